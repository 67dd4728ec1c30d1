"""Splitting a sheet's text into cells, whichever separator it was saved with."""

import csv
import io
import re
from typing import NamedTuple

from ocky.textfile import separator_of
from ocky_core.errors import NotUnderstood
from ocky_core.text import tidy

LINE_LENGTH = 10_000
LINES = 100_000


class Row(NamedTuple):
    line: int
    cells: dict[int, str]  # the filled ones, by column
    after_gap: bool

    def get(self, column: int) -> str:
        return self.cells.get(column, "")

    @property
    def first(self) -> str:
        return next(iter(self.cells.values()))


def split(text: str, separator: str = "") -> tuple[list[Row], str]:
    """The rows that hold anything, and their separator, which is found if it is not given."""
    lines = text.replace("\ufeff", "").split("\n", LINES)
    if len(lines) > LINES:
        raise NotUnderstood(f"a score sheet may have {LINES:,} lines").at(LINES)
    for number, line in enumerate(lines, 1):
        if len(line) > LINE_LENGTH:
            raise NotUnderstood(f"a line may have {LINE_LENGTH:,} characters").at(number)
    declared = re.fullmatch(r'"?sep=([^"])"?[,;\s]*', lines[0], re.IGNORECASE)
    if declared:
        lines[0] = ""
    separator = separator or (declared[1] if declared else separator_of(text))
    return _rows(lines, separator), separator


def _rows(lines: list[str], separator: str) -> list[Row]:
    reader = csv.reader(io.StringIO("\n".join(lines)), delimiter=separator, skipinitialspace=True)
    rows = []
    line, after_gap = 1, False
    try:
        for values in reader:
            if "".join(lines[line - 1 : reader.line_num]).count('"') % 2 and "\n" in values[-1]:
                raise NotUnderstood("a quotation mark opens here and is never closed").at(line)
            cells = {column: tidy(value) for column, value in enumerate(values) if value.strip()}
            if cells:
                rows.append(Row(line, cells, after_gap))
            line, after_gap = reader.line_num + 1, not cells
    except csv.Error as error:
        raise NotUnderstood(f"this row cannot be split into cells: {error}").at(line) from error
    return rows


def column_name(column: int) -> str:
    """As a spreadsheet letters it."""
    more, last = divmod(column, 26)
    return (column_name(more - 1) if more else "") + chr(ord("A") + last)
