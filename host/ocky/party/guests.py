"""Reading a guest list as a spreadsheet saves it."""

import difflib
import re
from dataclasses import dataclass
from pathlib import Path

from ocky.errors import at_line, refusals_in
from ocky.formats.sheet import grid
from ocky.party.catalogue import Pastime
from ocky.party.vocabulary import bare, read_declines, read_notes
from ocky.textfile import read_text
from ocky_core.errors import NotUnderstood
from ocky_core.words import new_name, quoted

FEWEST, MOST = 2, 40
MOST_LINES = 2_000
HEADINGS = {
    "name": ("name", "names", "guest", "guests", "guestname", "fullname", "player", "players"),
    "declines": ("declines", "decline", "declined"),
    "notes": ("notes", "note"),
}
NO_GUEST = re.compile(r"# |```|[-_=: ]{3,}$|total\b[\s:\d]*(guests)?$", re.IGNORECASE)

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

    def plays(self, game: Pastime) -> bool:
        return self.avoids.isdisjoint(game.words)


def read_guests(path: Path) -> tuple[list[Guest], list[str]]:
    """The guests, and a warning for each thing that was passed over."""
    text = read_text(path)
    warnings: Warnings = []
    with refusals_in(path):
        if text.count("\n") > MOST_LINES:
            raise NotUnderstood(f"a guest list may have {MOST_LINES:,} lines").at(MOST_LINES)
        guests = _guests(_rows(text), warnings)
    return guests, [f"{path}:{line}: {warning}" for line, warning in warnings]


def _rows(text: str) -> list[grid.Row]:
    """From the heading on. Most rows hold a name alone, so the heading shows the separator."""
    lines = text.replace("\ufeff", "").split("\n")
    for number, line in enumerate(lines):
        marks = sorted(grid.SEPARATORS, key=lambda mark: -line.count(mark))
        if any(bare(cell) in HEADINGS["name"] for cell in line.split(marks[0])):
            if _is_title(line, lines[number + 1 :]):
                continue
            mark = marks[0] if marks[0] in line else "\t"
            return grid.split("\n" * number + "\n".join(lines[number:]), mark)[0]
    raise NotUnderstood('no column is headed "name"; begin with the row name,declines,notes').at(1)


def _is_title(line: str, later: list[str]) -> bool:
    """A lone "Guests" above the real heading."""
    cells = [bare(cell) for row in later[:5] for cell in re.split(r"[\t;|,]", row)]
    return bare(line) in HEADINGS["name"][1:] and "name" in cells


def _columns(heading: grid.Row, warnings: Warnings) -> dict[str, int]:
    columns: dict[str, int] = {}
    for column, text in heading.cells.items():
        kind = next((kind for kind, words in HEADINGS.items() if bare(text) in words), None)
        if kind in columns:
            letters = f"{grid.column_name(columns[kind])} and {grid.column_name(column)}"
            raise NotUnderstood(f"columns {letters} both hold the {kind}").at(heading.line)
        if kind:
            columns[kind] = column
        elif difflib.get_close_matches(bare(text), HEADINGS["declines"], 1, 0.75):
            raise NotUnderstood(f"is the column {quoted(text)} meant as declines?").at(heading.line)
        else:
            warnings.append((heading.line, f"the column {quoted(text)} is not used"))
    if "name" not in columns:
        raise NotUnderstood('no column is headed "name"').at(heading.line)
    return columns


def _guests(rows: list[grid.Row], warnings: Warnings) -> list[Guest]:
    heading = rows[0]
    columns = _columns(heading, warnings)
    guests: list[Guest] = []
    for row in rows[1:]:
        first = next(iter(row.cells.values()))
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
    name = new_name(cells["name"], [])
    for other in others:
        if other.name.casefold() == name.casefold():
            raise NotUnderstood(f"{name} is also on line {other.line}; add an initial to one")
    notes, remarks = read_notes(cells.get("notes", ""), name)
    if remarks:
        unused = f"the note {quoted(remarks)} is not used; notes are teen, keen and sits-out"
        warnings.append((line, unused))
    return Guest(name, line, read_declines(cells.get("declines", "")), notes)
