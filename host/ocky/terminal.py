"""Printing. Users' text is never read as markup or as control codes."""

import json
import os
import re
import shlex
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from itertools import zip_longest
from typing import TYPE_CHECKING

import click

from ocky_core.text import listing

if TYPE_CHECKING:
    from rich.progress import Progress

GAP = "   "  # between columns
# Control codes, surrogates, line separators, and whatever overrides the direction of the text.
OBEYED = re.compile("[\0-\t\v-\x1f\x7f-\x9f\ud800-\udfff\u2028-\u202e\u2066-\u2069]")
DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f]")  # unseen, and usual in Arabic and Hebrew names


def plain(text: object) -> str:
    """The text with anything that a terminal would obey replaced."""
    return OBEYED.sub("\ufffd", DIRECTION_MARKS.sub("", str(text)))


def first_few(names: list[str], last: str = "and") -> str:
    return listing(names[:5] + ["others"] * (len(names) > 5), last)


def shell_line(words: Sequence[str]) -> str:
    """To be pasted into this system's shell."""
    if os.name == "nt":
        return " ".join(word if shlex.quote(word) == word else f'"{word}"' for word in words)
    return shlex.join(words)


def say(text: object) -> None:
    click.echo(plain(text))


def warn(text: object) -> None:
    click.echo(plain(text), err=True)


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


def say_table(columns: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """A column whose name starts with ">" is set flush right."""
    cells = [
        [plain(name).removeprefix(">") for name in columns],
        *(list(map(plain, x)) for x in rows),
    ]
    widths = [max(map(_width, column)) for column in zip_longest(*cells, fillvalue="")]
    whole = sum(widths) + len(GAP) * (len(widths) - 1)
    if sys.stdout.isatty() and whole > shutil.get_terminal_size().columns:
        from ocky.rich_output import folded_table  # late: rich is slow to import, and to draw

        click.echo(folded_table(list(map(plain, columns)), cells[1:], plain(title)), nl=False)
        return
    sides = [str.rjust if name[:1] == ">" else str.ljust for name in columns]
    lines = [
        GAP.join(
            pad(x, wide + len(x) - _width(x))
            for pad, wide, x in zip(sides, widths, row, strict=False)
        ).rstrip()
        for row in cells
    ]
    heading = [click.style(x, bold=True) for x in [plain(title)] * bool(title) + lines[:1]]
    click.echo("\n".join([*heading, "─" * whole, *lines[1:]]))


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len  # late, for the same reason

    return cell_len(text)


@contextmanager
def working(what: str) -> Iterator[None]:
    """At a terminal, shows that something of unknown length is going on."""
    with progress() if sys.stderr.isatty() else nullcontext() as bars:
        if bars:
            bars.add_task(what, total=None)
        yield


def progress() -> AbstractContextManager["Progress"]:
    """Progress bars on standard error, shown only on a terminal."""
    from ocky.rich_output import progress_bars  # late: rich is slow to import

    return progress_bars()
