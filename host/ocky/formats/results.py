"""Many games' results, as CSV or JSON."""

import csv
import io
import json
from pathlib import Path
from urllib.parse import quote

from ocky.formats.plays import RECORD_LINES
from ocky.formats.sheet.cells import starts_formula
from ocky.library.entry import entry_json
from ocky.records import read_record
from ocky_stats.entry import Entry

COLUMNS = ("file", "id", "date", "title", "place", "game", "mode", "finished")
SEAT_COLUMNS = ("seat", "player", "team", "score", "rank", "won")
LATER_COLUMNS = ("name", "note", "bgg", "counts", "left", "minutes", "wins", "scored", "record")
LONGEST_RECORD = 8_000  # characters, which leaves a row short enough to be read back


def as_json(entries: list[Entry], root: Path) -> str:
    """One array, with a game on each line."""
    return "[" + ",".join("\n" + json.dumps(_whole(entry, root)) for entry in entries) + "\n]\n"


def _whole(entry: Entry, root: Path) -> dict[str, object]:
    """With all that `ocky import` needs to give the same result."""
    left = [seat.name for seat in entry.seats if seat.left]
    more = {"bgg": entry.bgg or None, "wins": _wins(entry), "scored": entry.scored, "left": left}
    return entry_json(entry) | more | {"record": _record(entry, root) or None}


def _record(entry: Entry, root: Path) -> str:
    """No tally can hold legs and three-dart averages, so such a game goes whole, in one cell."""
    if not entry.counts or entry.seats[0].legs is None:
        return ""
    lines = read_record(root / entry.file).lines()
    text = RECORD_LINES.join(quote(line, safe=" :") for line in lines)
    return text if len(text) <= LONGEST_RECORD else ""


def _wins(entry: Entry) -> str:
    return "together" if entry.together else "lowest" if entry.lowest_wins else "highest"


def as_csv(entries: list[Entry], root: Path) -> str:
    """A row for each player in each game, which suits a pivot table."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS + SEAT_COLUMNS + LATER_COLUMNS)
    for entry in entries:
        about = [_inert(getattr(entry, key)) for key in COLUMNS[:-1]] + [int(bool(entry.outcome))]
        later = [*map(_inert, (entry.game_name, entry.note, entry.bgg)), int(entry.counts)]
        last = [entry.minutes or "", _wins(entry), int(entry.scored), _record(entry, root)]
        for number, seat in enumerate(entry.seats, 1):
            names = (_inert(seat.name), _inert(seat.team))
            result = (seat.score, seat.rank, int(seat.won))
            writer.writerow([*about, number, *names, *result, *later, int(seat.left), *last])
    return text.getvalue()


def _inert(text: str) -> str:
    """A leading apostrophe stops a spreadsheet from running the text as a formula.

    Where a spreadsheet expects semicolons, one in the text starts a new cell, so that counts too.
    """
    parts = text.split(";")
    return ";".join("'" + part if starts_formula(part) else part for part in parts)
