"""Choosing a remembered player, or typing a new one."""

from ocky_core.text import new_name
from ocky_device.store import roster
from ocky_device.widgets.keyboard import Keyboard
from ocky_device.widgets.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_device.app import App


class PersonPicker(Menu):
    TAKES_TEXT = True
    GUARDED = ("x",)

    def __init__(
        self,
        app: "App",
        taken: list[str],
        then: "Callable[[str], object]",
        extra: "list[Row] | None" = None,
    ) -> None:
        super().__init__(app, "Who?")
        self._taken = taken
        self._then = then
        self._first_rows = [Row("Type a name", self._type)] + (extra or [])

    def build(self) -> list[Row]:
        self.names = names = [n for n in roster.names(self.app.store) if n not in self._taken]
        return self._first_rows + [Row(name, lambda: self._take(self.chosen())) for name in names]

    def labels(self) -> dict[str, str]:
        labels = super().labels()
        if self.index >= len(self._first_rows):
            labels["x"] = "Forget"
        return labels

    def takes(self, char: str) -> bool:
        return char != " "

    def typed(self, char: str) -> None:
        if char not in " \b":
            self._type()
            self.app.screens[-1].typed(char)

    def on_x(self) -> None:
        forgotten = self.chosen()
        roster.keep(self.app.store, [n for n in roster.names(self.app.store) if n != forgotten])
        self.refresh()
        self.app.say(forgotten + " is forgotten")

    def _type(self) -> None:
        def done(name: str) -> None:
            new_name(name, self._taken)
            self.app.back()
            self._take(name)

        self.app.open(Keyboard(self.app, "Name", done))

    def _take(self, name: str) -> None:
        new_name(name, self._taken)
        self.app.back()
        self._then(name)
