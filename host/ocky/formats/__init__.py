"""Files that games are read from and written to. A format's module is imported when it is used.

A reader's module defines `read(path: Path, hints: Hints) -> Iterator[Found]`. It raises Problem for
a bad file; a file of many games may instead yield one for a bad game and go on. It may also yield
an Account of how it read the file, and a Doubt for each warning.
A writer's module defines `write(match: Match) -> str`, and `MANY_TO_A_FILE`.

A format of one game is read and written by `ocky.games.GAME.EXTENSION_format`. It is found by that
name, so that listing the formats imports none of them.
"""

import importlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ocky.errors import Problem
from ocky.terminal import shell_line
from ocky.textfile import SAVE_AS_CSV, WORKBOOK_SUFFIXES
from ocky_core.match import Match
from ocky_core.text import listing

if TYPE_CHECKING:
    from ocky.formats.sheet.reading import Reading

Pairs = tuple[tuple[str, str], ...]


class Format(NamedTuple):
    module: str
    game: str = ""  # the only one that it can hold


def _formats_of_games() -> dict[str, Format]:
    found = {}
    for path in sorted(Path(__file__).parents[1].glob("games/*/*_format*")):
        package = path.parent.name
        module = f"ocky.games.{package}.{path.stem}"
        found[path.stem.removesuffix("_format")] = Format(module, package.replace("_", "-"))
    return found


NATIVE, SHEET = Format("ocky.formats.native"), Format("ocky.formats.sheet")
WRITERS = {"ocky": NATIVE} | _formats_of_games()  # by name, which is also the extension
READERS = {f".{name}": one for name, one in WRITERS.items()}
READERS |= dict.fromkeys((".csv", ".tsv", ".xlsx", ".xlsm"), SHEET)
READERS |= dict.fromkeys((".json", ".bgsplay"), Format("ocky.formats.json_files"))
READERS |= {".xml": Format("ocky.formats.bgg"), ".zip": NATIVE}
RECORD_ENDINGS = (".ocky", ".ocky.txt")  # a phone shares only kinds of file that it knows


class Hints(NamedTuple):
    """What the command line says of a file that cannot say it itself."""

    game: str | None = None  # a game's id, or a tally's name
    options: Pairs = ()
    encoding: str | None = None
    rows: str | None = None  # "rounds" or "games"
    running_totals: bool = False
    skip: tuple[str, ...] = ()  # columns, rows or sheets
    dates: str | None = None  # "dmy" or "mdy"
    sheet: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    column: Pairs = ()  # a heading, a letter or "*", and its role
    remembered: Pairs = ()  # the same, of columns that need not be there

    def flags(self) -> list[str]:
        """As they are typed."""
        words: list[str] = []
        for field, value in self._asdict().items():
            name = {"options": "set", "remembered": "column"}.get(field, field.replace("_", "-"))
            for one in value if isinstance(value, tuple) else filter(None, [value]):
                text = "=".join(one) if isinstance(one, tuple) else one
                words += [f"--{name}"] if text is True else [f"--{name}", text]
        return words


class Account(NamedTuple):
    """How a file was read, in a line: "34 games, one a row; Date=date, Ann=player"."""

    text: str
    readings: Sequence["Reading"] = ()


class Unsure(Problem):
    """No game of the file is given. `likeliest` states a reading, and is not in doubt."""

    def __init__(self, why: str, likeliest: Hints, readings: Sequence["Reading"]) -> None:
        super().__init__(why)
        self.likeliest, self.readings = likeliest, readings


def explained(problem: Problem, *command: object) -> str:
    """With the command that gives the likeliest reading, if that is what is in doubt."""
    if not isinstance(problem, Unsure):
        return str(problem)
    line = shell_line(["ocky", *map(str, command), *problem.likeliest.flags()])
    return f"{problem}\nNo game is taken from this file. The likeliest reading is:\n  {line}"


class Doubt(NamedTuple):
    """A warning. The games still come in, and the exit status stays 0."""

    text: str
    line: int = 0

    def at(self, path: object) -> str:
        return f"{path}{f':{self.line}' if self.line else ''}: {self.text}"


Found = Match | Problem | Account | Doubt


def read(path: Path, hints: Hints) -> Iterator[Found]:
    """Each game in the file, or what is wrong in its place, and all that there is to say."""
    try:
        if path.is_dir():
            raise Problem(f"{path}: this is a folder; name the files in it")
        reader = NATIVE if holds_records(path) else READERS.get(path.suffix.lower())
        if reader is None:
            if path.suffix.lower() in WORKBOOK_SUFFIXES:
                raise Problem(f"{path}: {SAVE_AS_CSV} or .xlsx")
            known = listing(list(READERS))
            raise Problem(f"{path}: cannot tell what this file holds; its name must end in {known}")
        yield from importlib.import_module(reader.module).read(path, hints)
    except Problem as problem:
        yield problem
    except OSError as error:
        yield Problem(f"{path}: {error.strerror}")


def holds_records(path: Path) -> bool:
    return path.name.lower().endswith((*RECORD_ENDINGS, ".zip"))


def can_hold(format_name: str, game: str) -> bool:
    return WRITERS[format_name].game in ("", game)


def holds_many(format_name: str) -> bool:
    return bool(importlib.import_module(WRITERS[format_name].module).MANY_TO_A_FILE)


def write(format_name: str, match: Match) -> str:
    text: str = importlib.import_module(WRITERS[format_name].module).write(match)
    return text
