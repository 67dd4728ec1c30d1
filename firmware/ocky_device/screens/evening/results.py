"""The places at a table that the device scored, taken from its saved game."""

from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.parts.evening import guests_in_seats
from ocky_core.record import leading_headers, read_setup, split_header
from ocky_device.store import packs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.game import Game
    from ocky_core.parts.evening import Table
    from ocky_device.app import App
    from ocky_device.screens.evening.state import EveningState


class _Record:
    """A saved game's events, read from flash each time that a Match goes through them."""

    def __init__(self, app: "App", number: int) -> None:
        self._store = app.store
        self._number = number

    def __iter__(self) -> "Iterator[str]":
        return (line for line in self._store.lines(self._number) if split_header(line) is None)

    def append(self, line: str) -> None:
        raise NotImplementedError("the game is only read")


def catch_up(app: "App", evening: "EveningState") -> None:
    """Takes the places afresh from every game that has changed, however and whenever it did."""
    pack = -1
    entries: dict[int, packs.Entry] = {}
    for part in range(evening.parts - 1, -1, -1):
        tables = evening.kept(part)
        changed = False
        for at, table in enumerate(tables):
            if table.record:
                if pack != packs.pack_of(table.record):
                    pack = packs.pack_of(table.record)
                    entries = {entry.number: entry for entry in app.store.entries(pack)}
                entry = entries.get(table.record)
                if entry is None or entry.crc != table.checksum:
                    _read_again(app, evening, table, entry, evening.tag(part, at))
                    changed = True
        if changed:
            evening.keep(part, tables)
            if part == evening.part:
                evening.seat_guests()


def _read_again(
    app: "App", evening: "EveningState", table: "Table", entry: "packs.Entry | None", tag: str
) -> None:
    """Places picked by hand stand until the game has a result of its own."""
    if not table.by_hand:
        table.places = []
    headers = leading_headers(app.store.lines(table.record)) if entry else []
    if entry is None or ("evening", tag) not in [header[1:] for header in headers]:
        table.record = 0  # deleted, and its number may have gone to another
        return
    table.checksum = entry.crc
    if not entry.finished:
        return
    if app.store.is_live(entry.number) and app.session.match:
        _take_places(evening, table, app.match.state)
        return
    try:
        _take_places(evening, table, Match(read_setup(headers), _Record(app, entry.number)).state)
    except Refused:
        app.say(f"{evening.titles[table.game]} cannot be read, so it gives no points")


def _take_places(evening: "EveningState", table: "Table", state: "Game") -> None:
    """Guests may have joined the game since it began; others who did are passed over."""
    if not state.counts():
        if state.outcome and not table.by_hand:
            table.places = [0] * len(table.guests)
        return
    guests = guests_in_seats(state.names, len(state.setup.players), table, evening.names)
    ranks = [1] * len(guests) if state.drawn else state.side_ranks()
    placed = [(guest, rank) for guest, rank in zip(guests, ranks) if guest >= 0]
    if placed:
        table.guests = [guest for guest, _ in placed]
        table.places, table.by_hand = [rank for _, rank in placed], False
