"""Many games' results, as CSV or JSON."""

import csv
import io
import json

from ocky.formats.sheet.cells import starts_formula
from ocky.library.entry import entry_json
from ocky_stats.entry import Entry

COLUMNS = ("file", "id", "date", "title", "place", "game", "mode", "finished")
SEAT_COLUMNS = ("seat", "player", "team", "score", "rank", "won")
LATER_COLUMNS = ("name", "note", "bgg", "counts", "left", "minutes", "wins", "scored")


def as_json(entries: list[Entry]) -> str:
    """One array, with a game on each line."""
    return "[" + ",".join("\n" + json.dumps(_whole(entry)) for entry in entries) + "\n]\n"


def _whole(entry: Entry) -> dict[str, object]:
    """With all that `ocky import` needs to give the same result."""
    left = [seat.name for seat in entry.seats if seat.left]
    more = {"bgg": entry.bgg or None, "wins": _wins(entry), "scored": entry.scored, "left": left}
    return entry_json(entry) | more


def _wins(entry: Entry) -> str:
    return "together" if entry.together else "lowest" if entry.lowest_wins else "highest"


def as_csv(entries: list[Entry]) -> str:
    """A row for each player in each game, which suits a pivot table."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS + SEAT_COLUMNS + LATER_COLUMNS)
    for entry in entries:
        about = [_inert(getattr(entry, key)) for key in COLUMNS[:-1]] + [int(bool(entry.outcome))]
        later = [*map(_inert, (entry.game_name, entry.note, entry.bgg)), int(entry.counts)]
        last = [entry.minutes or "", _wins(entry), int(entry.scored)]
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
