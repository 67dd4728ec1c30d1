"""Tally in the terminal."""

from ocky.games import HostGame

GAME = HostGame(
    hint="Type a name and a score (Ann 12), a round (12 | 0 | 5), or places 2 | 1 | 3.",
)
