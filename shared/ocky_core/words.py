"""The released name of `ocky_core.text`. The word list is `ocky_core.parts.lexicon`."""

from ocky_core.text import *  # noqa: F403
