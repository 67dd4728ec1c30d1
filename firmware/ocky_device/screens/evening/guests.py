"""Who has come to the evening, and who has gone."""

from ocky_core.parts.evening import GUESTS, KINDS
from ocky_core.text import new_name
from ocky_device.widgets.keyboard import Keyboard
from ocky_device.widgets.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App
    from ocky_device.screens.evening.state import EveningState


class Guests(Menu):
    VERB = "Change"

    def __init__(self, app: "App", evening: "EveningState") -> None:
        super().__init__(app, "Guests")
        self._evening, self.names = evening, evening.names
        self._away: list[int] = []

    def refresh(self) -> None:
        self._away = self._evening.away()
        super().refresh()

    def count(self) -> int:
        return len(self._evening.names) + 1

    def row(self, index: int) -> Row:
        evening, guest = self._evening, index - 1
        if not index:
            return Row("Add a guest", self._add)
        where = "away" if guest in self._away else "waiting" if guest in evening.waiting else "here"
        for at, table in enumerate(evening.tables):
            if where == "here" and guest in table.guests:
                where = f"table {at + 1}"
        return Row(evening.names[guest], self._toggle, where)

    def labels(self) -> dict[str, str]:
        verb = "Arrives" if self.index - 1 in self._away else "Leaves"
        return dict(super().labels(), a=verb if self.index else "Add")

    def _toggle(self) -> None:
        self._evening.come_or_go(self.index - 1)
        self.refresh()

    def _add(self) -> None:
        def named(name: str) -> None:
            new_name(name, self._evening.names)
            self.app.back()
            self.app.open(Declines(self.app, self._evening, name))

        if len(self._evening.names) >= GUESTS:
            self.app.refuse(f"An evening has room for {GUESTS} names")
        else:
            self.app.open(Keyboard(self.app, "Name", named))


class Declines(Menu):
    def __init__(self, app: "App", evening: "EveningState", name: str) -> None:
        super().__init__(app, name)
        self._evening, self.names = evening, [name]
        self._declined: list[str] = []

    def build(self) -> list[Row]:
        rows = [Row("Take a seat", self._seat)]
        for kind in KINDS:
            answer = "declines" if kind in self._declined else "plays"
            rows.append(Row(kind[0].upper() + kind[1:], None, answer, self._change))
        return rows

    def _change(self, _: int) -> None:
        kind = KINDS[self.index - 1]
        self._declined = list(set(self._declined) ^ {kind})

    def _seat(self) -> None:
        evening = self._evening
        evening.welcome(self.heading, self._declined)
        self.app.back()
        guest = len(evening.names) - 1
        at = [at + 1 for at, table in enumerate(evening.tables) if guest in table.guests]
        self.app.say(f"{self.heading} joins " + (f"table {at[0]}" if at else "at a later part"))
