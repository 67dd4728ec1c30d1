"""Files that games are read from and written to. A format's module is imported when it is used.

A reader's module defines `read(path: Path, hints: Hints) -> Iterator[Match | Problem]`. It raises
Problem for a bad file; a file of many games may instead yield one for a bad game and go on.
A writer's module defines `write(match: Match) -> str`.
"""

import importlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from ocky.errors import Problem
from ocky.textfile import SAVE_AS_CSV, WORKBOOK_SUFFIXES
from ocky_core.match import Match
from ocky_core.words import listing

READERS = {  # extension: module
    ".ocky": "native",
    ".csv": "sheet",
    ".tsv": "sheet",
    ".gcg": "gcg",
    ".pgn": "pgn",
}
WRITERS = {  # format, which is also the extension: module, and the one game it can hold, if so
    "ocky": ("native", ""),
    "gcg": ("gcg", "scrabble"),
    "pgn": ("pgn", "suicide-chess"),
}
MANY_TO_A_FILE = ("pgn",)


class Hints(NamedTuple):
    """What the command line says of a file that cannot say it itself."""

    game: str | None = None
    options: tuple[tuple[str, str], ...] = ()


def read(path: Path, hints: Hints) -> Iterator[Match | Problem]:
    """Each game in the file, or what is wrong in its place."""
    try:
        if path.is_dir():
            raise Problem(f"{path}: this is a folder; name the files in it")
        if path.suffix.lower() in WORKBOOK_SUFFIXES:
            raise Problem(f"{path}: {SAVE_AS_CSV}")
        if path.suffix.lower() not in READERS:
            known = listing(list(READERS))
            raise Problem(f"{path}: cannot tell what this file holds; its name must end in {known}")
        module = importlib.import_module(f"{__name__}.{READERS[path.suffix.lower()]}")
        yield from module.read(path, hints)
    except Problem as problem:
        yield problem
    except OSError as error:
        yield Problem(f"{path}: {error.strerror}")


def can_hold(format_name: str, game: str) -> bool:
    return WRITERS[format_name][1] in ("", game)


def write(format_name: str, match: Match) -> str:
    text: str = importlib.import_module(f"{__name__}.{WRITERS[format_name][0]}").write(match)
    return text
