"""Reading a guest list as a spreadsheet saves it."""

import re
from dataclasses import dataclass
from pathlib import Path

from ocky.errors import at_line, refusals_in
from ocky.formats.sheet import grid
from ocky.party.catalogue import PartyGame
from ocky.party.columns import find, from_the_heading
from ocky.party.vocabulary import read_declines, read_notes, says_only_known_words
from ocky.textfile import read_text
from ocky_core.errors import NotUnderstood
from ocky_core.text import is_digits, new_name, quoted

FEWEST, MOST = 2, 40
MOST_LINES = 2_000
NO_GUEST = re.compile(r"# |```|[-_=: ]{3,}$|total\b[\s:\d]*(guests)?$|\d+ guests$", re.IGNORECASE)

Warnings = list[tuple[int, str]]  # each with its line


@dataclass(frozen=True)
class Guest:
    name: str
    line: int = 0
    declines: frozenset[str] = frozenset()
    notes: frozenset[str] = frozenset()

    @property
    def sits_out(self) -> bool:
        return "sits-out" in self.notes

    @property
    def avoids(self) -> frozenset[str]:
        """What they decline, and what their notes rule out."""
        for_teens = ("silly", "stakes") if "teen" in self.notes else ()
        return self.declines.union(for_teens, ["lively"] * self.sits_out)

    def plays(self, game: PartyGame) -> bool:
        return self.avoids.isdisjoint(game.words)


def read_guests(path: Path, encoding: str | None = None) -> tuple[list[Guest], list[str]]:
    """The guests, and a warning for each thing that was passed over."""
    text = read_text(path, encoding)
    warnings: Warnings = []
    with refusals_in(path):
        if text.count("\n") > MOST_LINES:
            raise NotUnderstood(f"a guest list may have {MOST_LINES:,} lines").at(MOST_LINES)
        guests = _guests(from_the_heading(text), warnings)
    return guests, [f"{path}:{line}: {warning}" for line, warning in warnings]


def _guests(rows: list[grid.Row], warnings: Warnings) -> list[Guest]:
    heading, *body = rows
    with at_line(heading.line):
        columns = find(heading, body)
    for column in sorted(heading.cells.keys() - columns.values()):
        warnings.append((heading.line, f"the column {quoted(heading.cells[column])} is not used"))
    guests: list[Guest] = []
    for row in body:
        (column, first), *others = row.cells.items()
        if is_digits(first) and not others and column not in columns.values():
            continue  # numbered, and never filled in
        if row.cells == heading.cells or NO_GUEST.match(first):
            warnings.append((row.line, f"the row {quoted(first)} is not taken for a guest"))
            continue
        with at_line(row.line):
            if len(guests) == MOST:
                raise NotUnderstood(f"an evening may have {MOST} guests, and this is one more")
            for column in sorted(row.cells.keys() - heading.cells.keys()):
                raise NotUnderstood(
                    f"{quoted(row.cells[column])} is in column {grid.column_name(column)}, which "
                    "has no heading; within a cell, put spaces between words"
                )
            cells = {kind: row.cells.get(column, "") for kind, column in columns.items()}
            guests.append(_guest(row.line, cells, guests, warnings))
    if len(guests) < FEWEST:
        few = f"an evening needs {FEWEST} to {MOST} guests, and this list has {len(guests)}"
        raise NotUnderstood(few).at(rows[-1].line)
    return guests


def _guest(line: int, cells: dict[str, str], others: list[Guest], warnings: Warnings) -> Guest:
    name = new_name(_name(cells), [])
    for other in others:
        if other.name.casefold() == name.casefold():
            raise NotUnderstood(f"{name} is also on line {other.line}; add an initial to one")
    notes, remarks = read_notes(cells.get("notes", ""), name)
    if remarks:
        unused = f"the note {quoted(remarks)} is not used; notes are teen, keen and sits-out"
        warnings.append((line, unused))
    return Guest(name, line, read_declines(cells.get("declines", "")), notes)


def _name(cells: dict[str, str]) -> str:
    if len(cells) > 1:
        return f"{cells['name']} {cells.get('surname', '')}".strip()
    # A lone heading shows no separator, so the whole row is here.
    row = cells["name"].rstrip(" ,;")
    if says_only_known_words("".join(re.split("[,;]", row, maxsplit=1)[1:])):
        raise NotUnderstood(f"{quoted(row)} is more than a name; head the list name,declines,notes")
    return row
