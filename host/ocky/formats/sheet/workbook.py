"""The rows of each sheet of an Excel workbook, as the text that a CSV file would hold."""

import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Any

import openpyxl

from ocky.errors import Problem
from ocky.formats.sheet.grid import LINE_LENGTH, LINES, Row
from ocky_core.text import tidy

UNPACKED_BYTES = 50_000_000
SHEETS = 1_000
COLUMNS = 1_000
TOO_LARGE = f"may have {LINES:,} rows and {COLUMNS:,} columns"
FAR_CELL = re.compile(rb'<c r="[A-Z]+(?!100000")\d{6,}"[^>/]*><[^/]')  # filled, below row 100,000


def sheets(path: Path) -> list[tuple[str, list[Row]]]:
    try:
        with zipfile.ZipFile(path) as archive:
            parts = [one for one in archive.infolist() if "/media/" not in one.filename]
            if sum(part.file_size for part in parts) > UNPACKED_BYTES:
                raise Problem(f"{path}: a workbook may unpack to {UNPACKED_BYTES:,} bytes")
            if any(map(_has_too_many_rows, map(archive.read, parts))):
                raise Problem(f"{path}: a sheet {TOO_LARGE}")
        with warnings.catch_warnings(action="ignore"):  # about styles and other things not read
            return list(_sheets(path))
    except (Problem, FileNotFoundError, PermissionError):
        raise
    except Exception as error:  # openpyxl lets out whatever its parsers raise
        raise Problem(
            f"{path}: this is not an .xlsx workbook, or it is damaged or has a password; "
            "save it as CSV"
        ) from error


def _has_too_many_rows(xml: bytes) -> bool:
    """Seen without parsing, which would take many seconds to come to them."""
    return bool(FAR_CELL.search(xml)) or xml.count(b"</c></row>") > LINES


def _sheets(path: Path) -> Iterator[tuple[str, list[Row]]]:
    """A formula's value is the one that was saved with it. With none, the formula itself shows."""
    with (
        closing(openpyxl.load_workbook(path, True, data_only=True, keep_links=False)) as values,
        closing(openpyxl.load_workbook(path, True, keep_links=False)) as formulas,
    ):
        if len(values.worksheets) > SHEETS:
            raise Problem(f"{path}: a workbook may have {SHEETS:,} sheets")
        for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True):
            yield tidy(sheet.title), list(_rows(sheet, twin, f'{path}: sheet "{sheet.title}"'))


def _rows(values: Any, formulas: Any, where: str) -> Iterator[Row]:
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state them wrongly
    after_gap = False
    both = zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    for line, (row, typed) in enumerate(both, 1):
        cells = {
            column: text
            for column, (cell, formula) in enumerate(zip(row, typed, strict=True))
            if formula is not None and (text := _text(cell, formula))
        }
        if cells and (line > LINES or max(cells) >= COLUMNS):
            raise Problem(f"{where} {TOO_LARGE}")
        if cells:
            yield Row(line, cells, after_gap)
        elif line > 20 * LINES:  # past the last row that Excel has
            return
        after_gap = not cells


def _text(cell: Any, formula: object) -> str:
    value = cell.value
    if value is None:
        gave_empty_text = cell.data_type == "str"
        return "" if gave_empty_text else str(getattr(formula, "text", formula))
    if isinstance(value, datetime):
        return value.isoformat(" ", "minutes").removesuffix(" 00:00")
    if isinstance(value, float):
        text = f"{value:.9f}".rstrip("0").rstrip(".")
        return text + "0" * (text[-4:-3] == ".")  # 1.234 would be taken for thousands
    return tidy(unicodedata.normalize("NFC", str(value)[:LINE_LENGTH]))
