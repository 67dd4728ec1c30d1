"""Finding a guest list's heading, and what each column holds."""

import difflib
import re

from ocky.formats.sheet import grid
from ocky.party.vocabulary import bare, says_only_declines
from ocky.textfile import separator_of
from ocky_core.errors import NotUnderstood
from ocky_core.text import quoted

HEADINGS = {
    "name": (
        *("name", "names", "guest", "guests", "guestname", "fullname", "player", "players"),
        *("firstname", "forename", "givenname"),
    ),
    "surname": ("surname", "lastname", "familyname"),
    "declines": ("declines", "decline", "declined"),
    "notes": ("notes", "note"),
}
TITLE_TO_HEADING = 5  # lines, at most


def from_the_heading(text: str) -> list[grid.Row]:
    """Most rows hold a name alone, so it is the heading that shows the separator."""
    lines = text.replace("\ufeff", "").split("\n")
    for number, line in enumerate(lines):
        if "name" in map(_kind, _cells(line)) and not _is_title(line, lines[number + 1 :]):
            mark = separator_of(line, "\t")  # under a lone heading, a name may hold a comma
            return grid.split("\n" * number + "\n".join(lines[number:]), mark)[0]
    raise NotUnderstood('no column is headed "name"; begin with the row name,declines,notes').at(1)


def find(heading: grid.Row, body: list[grid.Row]) -> dict[str, int]:
    """The column of each kind that the list has."""
    columns: dict[str, int] = {}
    for column, text in heading.cells.items():
        kind = _kind(text)
        if kind in columns:
            letters = f"{grid.column_name(columns[kind])} and {grid.column_name(column)}"
            raise NotUnderstood(f"columns {letters} both hold the {kind}")
        if kind:
            columns[kind] = column
    if "name" not in columns:
        raise NotUnderstood('no column is headed "name"')
    for column, text in heading.cells.items():
        cells = [row.cells[column] for row in body if column in row.cells]
        holds_them = "declines" not in columns and cells and all(map(says_only_declines, cells))
        misspelt = difflib.get_close_matches(bare(text), HEADINGS["declines"], 1, 0.75)
        if column not in columns.values() and (holds_them or misspelt):
            raise NotUnderstood(f"is the column {quoted(text)} meant as declines? Head it so")
    return columns


def _cells(line: str) -> list[str]:
    """Of a line that could be the heading; finding the separator of every line would be slow."""
    could_be = any(word in bare(line) for word in HEADINGS["name"])
    return line.split(separator_of(line)) if could_be else []


def _kind(heading: str) -> str:
    word = bare(re.sub(r"\(.*\)", "", heading))
    return next((kind for kind, words in HEADINGS.items() if word in words), "")


def _is_title(line: str, later: list[str]) -> bool:
    """A lone "Guests" above the real heading."""
    cells = [bare(cell) for row in later[:TITLE_TO_HEADING] for cell in _cells(row)]
    return bare(line) in HEADINGS["name"][1:] and "name" in cells
