"""Showing a reading at a terminal, and taking corrections to it."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from ocky.errors import Problem
from ocky.formats import Hints
from ocky.formats.roles import ROLES, read_statement
from ocky.library.arrivals import Arrivals
from ocky.options import typed
from ocky.terminal import say, say_table
from ocky_core.errors import Refused

if TYPE_CHECKING:
    from ocky.formats.sheet.reading import Reading

SHOWN_ROWS, SHOWN_COLUMNS, WIDEST_CELL = 4, 5, 14
HOW = (
    "Type y to import it so, or n to leave it. Or type a change, such as B=name:1, rows=games, "
    "rows=rounds, absent=0 or wins=highest; ? lists the roles."
)


def say_players(players: Iterable[tuple[str, int, int]]) -> None:
    if rows := sorted(players, key=lambda one: -one[1]):
        say_table(("Player", ">Games", ">Wins"), rows)


def settle(path: Path, found: Arrivals) -> Arrivals:
    """The file as the user says that it is to be read; or with no games, if they leave it."""
    assert found.unsure
    say(found.unsure)
    hints, readings = found.unsure.likeliest, found.readings
    while True:
        found = Arrivals(path, hints)
        if found.unsure:  # about something that the change has brought to light
            say(found.unsure)
            found = Arrivals(path, hints := found.unsure.likeliest)
        readings = found.readings or readings
        for reading in readings[:3]:
            _show(reading, dict(hints.column))
        doubts = [doubt.at(path) for doubt in found.doubts[:3]]
        say("\n".join([*found.accounts, *map(str, found.problems[:3]), *doubts]))
        say_players(found.players.values())
        while (changed := _answer(hints, readings, bool(found.games))) is None:
            say(HOW)
        if changed is hints:
            return found
        if isinstance(changed, Problem):
            found.games, found.accounts, found.players, found.doubts = [], [], {}, []
            found.problems = [Problem(f"{path}: {changed}")]
            return found
        hints = changed


def _show(reading: "Reading", stated: dict[str, str]) -> None:
    rows = [reading.table.heading, *reading.table.body[:SHOWN_ROWS]]
    for start in range(0, len(reading.columns), SHOWN_COLUMNS):
        some = reading.columns[start : start + SHOWN_COLUMNS]
        say("")
        roles = [f"{one.letter}={stated.get(one.name, one.statement[1])}" for one in some]
        say_table(roles, [[one.cell(row)[:WIDEST_CELL] for one in some] for row in rows])
    say("")


def _answer(hints: Hints, readings: "list[Reading]", can_import: bool) -> Hints | Problem | None:
    """The same hints to accept them, or others. None if the answer was neither."""
    answer = typed(click.prompt("Import it so? y, n, a change, or ?", "", show_default=False))
    key, _, value = (part.strip() for part in answer.lower().partition("="))
    if key in ("n", "no", "q") and not value:
        return Problem("left as it is; no game is taken from it")
    if key in ("y", "yes") and not value:
        return hints if can_import else None
    if key == "rows" and value in ("rounds", "games"):
        return hints._replace(rows=value)
    if key == "absent":
        return hints._replace(absent=(value,) * bool(value))
    if key == "wins" and value in ("highest", "lowest"):
        return hints._replace(options=tuple((dict(hints.options) | {key: value}).items()))
    if key == "?":
        say_table(("Role", "The column holds"), ROLES.items())
    try:
        heading, role = read_statement(answer)
    except Refused as refusal:
        say(refusal) if value else None
        return None
    # By the name that the other statements use, whether its letter or its heading was typed.
    for one in (column for reading in readings for column in reading.columns):
        if heading.lower() in one.spellings:
            return hints._replace(column=tuple((dict(hints.column) | {one.name: role}).items()))
    say(f"No column is called {heading}.")
    return None
