"""The places at a table that kept its own score."""

from ocky_core.text import ordinal
from ocky_device.screens.evening.results import catch_up
from ocky_device.widgets.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_device.app import App
    from ocky_device.screens.evening.state import EveningState
    from ocky_device.ui.base_screen import Target

TIE_WIDTH = 44


class Places(Menu):
    """Pick the guests from first to last.

    Each pick is saved at once, and any who are not picked share the last place.
    """

    def __init__(self, app: "App", evening: "EveningState", at: int) -> None:
        super().__init__(app)
        self._evening, self.names = evening, evening.names
        self._at, self._table = at, evening.tables[at]
        self.aside = f"Table {at + 1}"

    def _places(self) -> list[int]:
        return self._table.places[:] or [0] * len(self._table.guests)

    def _next_place(self) -> int:
        return len(self._table.guests) - self._places().count(0) + 1

    def build(self) -> list[Row]:
        places = self._places()
        self.heading = ordinal(self._next_place()) + " is?" if 0 in places else "Places"
        tie = "tie" * any(places)
        return [
            Row(self.names[guest], None, ordinal(place) if place else tie)
            for guest, place in zip(self._table.guests, places)
        ]

    def targets(self) -> "Iterator[Target]":
        for name, x, y, width, height, what in super().targets():
            if isinstance(what, int) and self.rows[what].value == "tie":
                width -= TIE_WIDTH
                yield name + " ties", width, y, TIE_WIDTH, height, self._tying(what)
            yield name, x, y, width, height, what

    def _tying(self, index: int) -> "Callable[[], None]":
        def tie() -> None:
            self.index = index
            self.on_y()

        return tie

    def labels(self) -> dict[str, str]:
        labels, places = super().labels(), self._places()
        if not places[self.index]:
            labels["a"] = ordinal(self._next_place())
        elif 0 not in places:
            labels["a"] = "Done"
        if any(places):
            labels["x"] = "Undo"
            if not places[self.index]:
                labels["y"] = "Tie"
        return labels

    def on_a(self) -> None:
        if 0 in self._places():
            self._give(self._next_place())
        else:
            self.app.back()

    def on_y(self) -> None:
        self._give(max(self._places()))

    def on_x(self) -> None:
        places = self._places()
        last = max(places)
        if places[self.index] != last:
            self.index = len(places) - 1 - places[::-1].index(last)
        places[self.index] = 0
        self._keep(places)

    def _give(self, place: int) -> None:
        places = self._places()
        places[self.index] = place
        if 0 in places:
            self.index = places.index(0)
        self._keep(places)
        self.app.guard.acted()

    def _keep(self, places: list[int]) -> None:
        """A table that has been started stays tied to its game."""
        evening, table = self._evening, self._table
        before = table.places, table.by_hand, table.checksum
        table.places, table.by_hand = places if any(places) else [], any(places)
        if not table.by_hand:
            table.checksum = 0  # so that its game is read again
        try:
            evening.keep(evening.part, evening.tables)
        except OSError:
            table.places, table.by_hand, table.checksum = before
            raise
        if table.record and not table.by_hand:
            catch_up(self.app, evening)
            self._table = evening.tables[self._at]
        self.refresh()
