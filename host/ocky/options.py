"""Flags and arguments that several commands share."""

import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from ocky.places import default_library
from ocky_core import games
from ocky_core.errors import Refused
from ocky_core.text import decimal_number, decimal_text, quoted, tidy
from ocky_stats.league import USUAL_POINTS

# Whoever opens it says what is wrong, so that a bad file is bad input and not wrong usage.
PATH = click.Path(path_type=Path, readable=False)


def typed(text: str) -> str:
    """Text from the command line, as it would read from a file."""
    return tidy(unicodedata.normalize("NFC", text.encode(errors="replace").decode()))


class GameOrName(click.Choice):  # type: ignore[type-arg]
    """Any text will do, as it may be a tally's name. The games' ids are offered for completion."""

    def __init__(self) -> None:
        super().__init__([game for game, _, _ in games.GAMES], case_sensitive=False)

    def convert(self, value: str, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return typed(value)


def _pairs(
    ctx: click.Context, param: click.Parameter, given: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    pairs = [text.partition("=") for text in given]
    if not all(equals for _, equals, _ in pairs):
        raise click.BadParameter("write KEY=VALUE, as in wins=lowest")
    return tuple((key.strip().lower(), typed(value)) for key, _, value in pairs)


def _columns(
    ctx: click.Context, param: click.Parameter, given: tuple[str, ...]
) -> tuple[tuple[str, str], ...]:
    from ocky.formats.roles import read_statement  # late: most commands read no such file

    try:
        return tuple(read_statement(typed(text)) for text in given)
    except Refused as refusal:
        raise click.BadParameter(str(refusal)) from refusal


def _texts(flag: str, metavar: str, what: str) -> Callable[..., Any]:
    return click.option(
        flag,
        multiple=True,
        metavar=metavar,
        callback=lambda ctx, param, texts: tuple(map(typed, texts)),
        help=what + " May be repeated.",
    )


def _encoding(ctx: click.Context, param: click.Parameter, name: str | None) -> str | None:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError) as error:
        raise click.BadParameter(
            f"{quoted(name or '')} is not a code page such as cp1250, mac-roman or shift-jis"
        ) from error
    return name


encoding = click.option(
    "--encoding",
    metavar="NAME",
    callback=_encoding,
    help="The file's code page, such as cp1250. Not needed for UTF-8, UTF-16 or Windows-1252.",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Print one JSON object a line.")
port = click.option(
    "--port",
    metavar="PORT",
    help="A serial port or pyserial URL. Without it, the device is found by itself.",
)
send = click.option("--send", is_flag=True, help="Put it on the device too. --port implies this.")
no_browser = click.option(
    "--no-browser", is_flag=True, help="Serve the page and only print its address."
)
library = click.option(
    "--library",
    type=PATH,
    metavar="DIR",
    default=default_library,
    help="The folder of .ocky files. Defaults to one in your data directory.",
)
files = click.argument("files", nargs=-1, required=True, metavar="FILE...", type=PATH)
headers = click.option(
    "--set",
    "--option",
    "headers",
    multiple=True,
    metavar="KEY=VALUE",
    callback=_pairs,
    help="An option or header, such as wins=lowest or date=2026-05-01. May be repeated.",
)


def _read_points(ctx: click.Context, param: click.Parameter, text: str) -> tuple[int, ...]:
    words = text.replace(",", " ").replace(";", " ").split()
    if not words:
        raise click.BadParameter('give the points for each place, as in "10 6 4"')
    try:
        return tuple(decimal_number(word, "a place's points", 2) for word in words)
    except Refused as refusal:
        raise click.BadParameter(str(refusal)) from refusal


points = click.option(
    "--points",
    metavar="LIST",
    default=" ".join(decimal_text(amount, 2) for amount in USUAL_POINTS),
    show_default=True,
    callback=_read_points,
    help="League points for first place, second and so on. Later places score 0.",
)


def reading(command: Callable[..., Any]) -> Callable[..., Any]:
    """The flags that say how to read a file. They are the fields of `formats.Hints`."""
    flags = (
        click.option(
            "--game",
            type=GameOrName(),
            metavar="GAME",
            help="What a score sheet records: one of ocky's games, or a name for a tally.",
        ),
        headers,
        click.option(
            "--rows",
            type=click.Choice(("rounds", "games"), case_sensitive=False),
            help="What one row of a sheet is.",
        ),
        click.option("--running-totals", is_flag=True, help="Each cell is the total so far."),
        _texts("--skip", "COLUMN", 'A column that is no player, or a row ("row 7") or sheet.'),
        click.option(
            "--column",
            multiple=True,
            metavar="HEADING=ROLE",
            callback=_columns,
            help="What a column holds: player, player:Ann, name, score, name:1, score:1, names, "
            "game, round, title, date, location, note, team, winner, place or skip. HEADING may "
            "be a letter, or * for all the others. May be repeated.",
        ),
        _texts("--sheet", "NAME", "Read only this sheet of a workbook."),
        _texts("--absent", "CELL", "A score written so, such as 0, is of one who did not play."),
        click.option(
            "--dates",
            type=click.Choice(("dmy", "mdy"), case_sensitive=False),
            help="Whether a sheet's 01/02/2026 starts with the day or the month.",
        ),
        encoding,
    )
    for flag in reversed(flags):
        command = flag(command)
    return command
