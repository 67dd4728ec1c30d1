"""Printing. Users' text is never read as markup or as control codes."""

import json
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from rich.progress import Progress

UNFOLDED = 2_000  # columns


def plain(text: object) -> str:
    """The text with anything that a terminal would obey replaced."""
    return "".join(
        "\ufffd" if char != "\n" and unicodedata.category(char) in ("Cc", "Cs") else char
        for char in str(text)
    )


def say(text: object) -> None:
    click.echo(plain(text))


def warn(text: object) -> None:
    click.echo(plain(text), err=True)


def say_json(value: object) -> None:
    click.echo(json.dumps(value))


def say_table(columns: Sequence[str], rows: Iterable[Sequence[object]], title: str = "") -> None:
    """A column whose name starts with ">" is set flush right."""
    # Imported here because `--json` runs should not wait for it.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for name in columns:
        heading = Text(plain(name.removeprefix(">")))
        table.add_column(heading, justify="right" if name[:1] == ">" else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(plain(cell)) for cell in row))
    # In a pipe a row stays on one line, for grep and its like.
    console = Console(highlight=False, width=None if sys.stdout.isatty() else UNFOLDED)
    with console.capture() as drawn:
        if title:
            console.print(Text(plain(title), style="bold"))
        console.print(table)
    click.echo("\n".join(line.rstrip(" ") for line in drawn.get().split("\n")), nl=False)


@contextmanager
def progress() -> Iterator["Progress"]:
    """Progress bars on standard error, shown only on a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bars:
        yield bars
