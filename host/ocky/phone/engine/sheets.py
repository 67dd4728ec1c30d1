"""The whole score sheet, kept up an entry at a time so that a tap needs no replay."""

import json

from ocky_core import limits
from ocky_core.bots import finish
from ocky_core.pad.sheet import Sheet

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.match import Match

MOST_KEPT = 40  # for undos


class Sheets:
    def __init__(self, match: "Match") -> None:
        self.match = match
        self._length = match.length
        self._kept: list[tuple[int, Sheet, list[str]]] = []  # its events, it, and its rows' JSON

    def latest(self, corrected: bool) -> "tuple[Sheet, list[str]]":
        """`corrected` is whether the log's last line was a correction, or the undo of one."""
        match, kept = self.match, self._kept
        moved, self._length = match.length - self._length, match.length
        if moved > 1 or (moved and corrected):
            del kept[:]
        while kept and kept[-1][0] > match.events:
            kept.pop()
        if not kept or kept[-1][0] < match.events:
            sheet, rows = Sheet(match, limits.LOG_LINES, 0), []
            if kept:
                _, earlier, texts = kept[-1]
                sheet.follow(earlier)
            finish(sheet.read())
            if kept:
                rows = texts[: _unchanged(earlier, sheet)]
            count = _rows_shown(sheet)
            rows += [json.dumps(_row(sheet, at)) for at in range(len(rows), count)]
            kept.append((match.events, sheet, rows))
            del kept[:-MOST_KEPT]
        return kept[-1][1:]


def _unchanged(earlier: Sheet, sheet: Sheet) -> int:
    """How many of the first rows are as they were."""
    count = max(0, earlier.count - 2)
    return count if count and earlier.rows.get(count - 1, 0) is sheet.rows.get(count - 1) else 0


def _rows_shown(sheet: Sheet) -> int:
    """With a blank one for what comes next, unless the last has room for it."""
    state = sheet.state
    if state.ROWS or state.mode != "table" or not (state.tasks() and state.keeps_scores):
        return sheet.count
    if sheet.in_rounds:
        return max(sheet.count, state.rounds_played + 1)
    last, turn = sheet.row(sheet.count - 1).totals, state.turn
    return sheet.count + (not sheet.count or turn is None or last[state.side_of[turn]] is not None)


def seat_to_fill(sheet: Sheet, row: int, side: int) -> "int | None":
    """Besides what the pad offers, the blank cells at the foot of a sheet that has no rounds."""
    state = sheet.state
    if state.mode != "table":
        return None
    if sheet.in_rounds or state.ROWS or row != _rows_shown(sheet) - 1 or not state.tasks():
        return sheet.seat_to_fill(row, side)
    seats = [seat for seat in state.waiting() if state.side_of[seat] == side]
    return seats[0] if seats else None


def _row(sheet: Sheet, at: int) -> list[object]:
    """Its name, its label, and each cell's text, note, and whether a tap changes or fills it."""
    state, name, cells = sheet.state, sheet.row(at).name, []
    for side in range(len(state.totals)):
        written = bool(sheet.entries(at, side))
        fills = not written and seat_to_fill(sheet, at, side) is not None
        tap = "change" if written and state.mode == "table" else "fill" * fills
        cells.append((sheet.text(at, side), sheet.note(at, side) if written else "", tap))
    numbered = name.startswith(("Row ", state.ROUND + " "))
    return [name, name.rpartition(" ")[2] if numbered else name, cells]
