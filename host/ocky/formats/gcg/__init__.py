"""GCG, the record that Scrabble programs share. docs/games/scrabble.md says what is read."""

from collections.abc import Iterator
from pathlib import Path

from ocky.errors import at_line, refusals_in
from ocky.formats import Hints
from ocky.formats.gcg.lines import parse
from ocky.formats.gcg.referee import referee
from ocky.formats.gcg.writer import write
from ocky.textfile import read_text
from ocky_core.match import Match

__all__ = ["read", "write"]


def read(path: Path, hints: Hints) -> Iterator[Match]:
    with refusals_in(path), at_line(1):
        yield referee(parse(read_text(path)), hints.options)
