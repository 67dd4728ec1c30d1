"""GCG, the record that Scrabble programs share. docs/reference/library.md says what is read."""

from collections.abc import Iterator
from pathlib import Path

from ocky.errors import at_line, refusals_in
from ocky.formats import Hints
from ocky.games.scrabble.gcg_format.lines import parse
from ocky.games.scrabble.gcg_format.referee import referee
from ocky.games.scrabble.gcg_format.writer import write
from ocky.textfile import read_text
from ocky_core.match import Match

__all__ = ["read", "write"]
MANY_TO_A_FILE = False


def read(path: Path, hints: Hints) -> Iterator[Match]:
    with refusals_in(path), at_line(1):
        yield referee(parse(read_text(path, hints.encoding)), hints.options)
