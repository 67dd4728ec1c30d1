"""The party's programme, a part at a time."""

from ocky_core.errors import Refused
from ocky_device import heap, modules
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.names import some_of
from ocky_device.screens.evening.book import Book
from ocky_device.store import packs
from ocky_device.ui.dialogs import Confirm
from ocky_device.widgets.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.app import App

ROOM = 58 * 1024  # of heap, short of which the game underneath is put away until B is pressed
INNER = "ocky_device.screens.evening."
PASSING = ("results", "seating", "places", "guests", "leaderboard")


def catch_up(app: "App", book: Book) -> None:
    """Takes the places afresh from every game that has changed, however and whenever it did."""
    pack = -1
    entries: dict[int, packs.Entry] = {}
    for part in range(book.programme.parts - 1, -1, -1):  # the live game first, while it is loaded
        tables = book.kept(part)
        changed = False
        for at, table in enumerate(tables):
            if table.record:
                if pack != packs.pack_of(table.record):
                    pack = packs.pack_of(table.record)
                    entries = {entry.number: entry for entry in app.store.entries(pack)}
                entry = entries.get(table.record)
                if entry is None or entry.crc != table.checksum:
                    from ocky_device.screens.evening.results import read_again

                    read_again(app, book, table, entry, book.tag(part, at))
                    changed = True
        if changed:
            book.keep(part, tables)
            if part == book.part:
                book.seat_guests()


class Evening(Menu):
    KEY_ORDER = ("up", "down", "y", "x", "left", "right")
    ROW_HEIGHT = 52

    def __init__(self, app: "App") -> None:
        super().__init__(app, "The evening")
        self._book: Book | None = None
        self._shown: list[int] = []  # the tables that anyone is at
        self._placed = -1

    @property
    def book(self) -> Book:
        assert self._book
        return self._book

    def refresh(self) -> None:
        if self._book is None:
            self.work = self._open_book()
        else:
            self._show_book()

    def _open_book(self) -> "Iterator[bool]":
        """As a job, since it may replay games and the stack is nearly empty there."""
        try:
            book = Book(self.app.store)
        except Refused as refusal:
            self._show_fault(refusal)
        else:
            self.app.attempt(catch_up, self.app, book)
            self._book = book
            self._make_room()
            self._show_book()
        self.work = None
        yield True

    def _show_fault(self, refusal: Refused) -> None:
        self._book, self.rows, self.EMPTY, self.still = None, [], str(refusal), None

    def _show_book(self) -> None:
        try:
            modules.drop_loaded(*[INNER + name for name in PASSING])
            super().refresh()
        except Refused as refusal:
            self._show_fault(refusal)
            return
        placed = [bool(self.book.tables[at].places) for at in self._shown] + [False]
        if self._placed != sum(placed):  # on to whatever is to be done next
            self._placed = sum(placed)
            self.index = placed.index(False)

    def _make_room(self) -> None:
        if self.app.session.match and heap.free() < ROOM:
            self.app.prepare("")

    def build(self) -> list[Row]:
        book = self.book
        parts = book.programme.parts
        self.heading = f"Part {book.part + 1}/{parts}"
        self.aside = f"{book.kind} {book.minutes} min"
        self._shown = [at for at, table in enumerate(book.tables) if table.guests]
        rows = [self._table_row(at) for at in self._shown]
        if book.part + 1 < parts:
            kind, minutes, _ = book.programme.part(book.part + 1)
            rows.append(Row("Next part", lambda: self._turn(1), note=f"{kind}, {minutes} minutes"))
        rows.append(Row("Leaderboard", self.on_x, note="points for places"))
        here = f"{len(book.names) - len(book.away)} here"
        here += f", {len(book.waiting)} waiting" if book.waiting else ""
        rows.append(Row("Guests", lambda: self.app.visit("evening.guests.Guests", book), note=here))
        if book.part:
            rows.append(Row("Earlier part", lambda: self._turn(-1), note="to change its places"))
        return rows + [Row("End the evening", self._end, note="clears the programme")]

    def _table_row(self, at: int) -> Row:
        book, table = self.book, self.book.tables[at]
        names = [book.names[guest] for guest in table.guests]
        lead = ""
        if table.places:
            lead = "✓ "
            names = [name for name, place in zip(names, table.places) if place == 1] or names
        elif table.record:
            lead = "▶ "
        note = f"{at + 1}: {lead}"
        note += some_of(names, self.app.keypad.width - 16 - SMALL.width(note))
        return Row(book.titles[table.game], lambda: self._open("seating.Seating"), note=note)

    def labels(self) -> dict[str, str]:
        if self._book is None:
            return {"b": "Back"}
        labels = super().labels()
        labels.update({"x": "Leaders", "left": "Earlier", "right": "Later"})
        if self.index < len(self._shown):
            labels["y"] = "Places"
        return labels

    def move(self, across: int, down: int) -> None:
        if across:
            self._turn(across)
        else:
            super().move(0, down)

    def on_x(self) -> None:
        self.app.visit("evening.leaderboard.Leaderboard", self.book)

    def on_y(self) -> None:
        table = self.book.tables[self._shown[self.index]]
        self._open("seating.Seating" if table.record and table.places else "places.Places")

    def _open(self, screen: str) -> None:
        self.app.visit("evening." + screen, self.book, self._shown[self.index])

    def _turn(self, step: int) -> None:
        if 0 <= self.book.part + step < self.book.programme.parts:
            self.book.turn_to(self.book.part + step)
            self._placed = -1
            self.refresh()

    def _end(self) -> None:
        def end() -> None:
            self.app.change_game(self.book.close)

        text = "The programme and the leaderboard go. The saved games stay."
        self.app.open(Confirm(self.app, "End", text, end))
