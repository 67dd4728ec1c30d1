"""An option that is a list: a score pad's rows, or the keys' steps."""

from ocky_core.errors import Illegal
from ocky_core.options import Names, Numbers
from ocky_core.text import decimal_number, decimal_text
from ocky_device.widgets.keyboard import Keyboard
from ocky_device.widgets.menu import Menu, Row
from ocky_device.widgets.number import NumberEntry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.options import Option
    from ocky_device.app import App

STEP_KEYS = ("up, down", "X", "left, right")  # as NumberEntry shares out three or more


class OptionList(Menu):
    GUARDED = ("x",)

    def __init__(self, app: "App", options: dict[str, str], option: "Option") -> None:
        super().__init__(app, option.label)
        self._options = options
        self._option = option
        self.TAKES_TEXT = self._named = isinstance(option, Names)
        self._between = " | " if self._named else " "
        self._items: list[str] = []

    def build(self) -> list[Row]:
        text = self._options[self._option.key]
        self._items = items = text.split(self._between) if text else []
        rows = [Row(item, self._edit) for item in items]
        if not self._named and len(items) > 2:
            for at, row in enumerate(rows):
                row.value = STEP_KEYS[at] if at < len(STEP_KEYS) else "keypad"
        if len(items) < (Names.MOST if self._named else Numbers.MOST):
            rows.append(Row("Add a row" if self._named else "Add a step", self._edit))
        return rows + [Row("Done", self.app.back)]

    def labels(self) -> dict[str, str]:
        labels, count = super().labels(), len(self._items)
        if self.index < count and (self._named or count > 1):
            labels["x"] = "Drop"
            if self._named and count > 1:
                labels["y"] = "Move"
        return labels

    def typed(self, char: str) -> None:
        if char not in " \b":
            if self._named or self.index > len(self._items):
                self.index = len(self._items)
            self._edit()
            self.app.screens[-1].typed(char)

    def on_x(self) -> None:
        self._keep(self._items[: self.index] + self._items[self.index + 1 :])

    def on_y(self) -> None:
        items = self._items[:]
        item = items.pop(self.index)
        self.index = (self.index + 1) % len(self._items)
        items.insert(self.index, item)
        self._keep(items)

    def _keep(self, items: list[str]) -> None:
        self._options[self._option.key] = self._option.read(self._between.join(items))
        self.refresh()

    def _edit(self) -> None:
        app, at, items = self.app, self.index, self._items

        def done(item: str) -> None:
            if not item:
                raise Illegal("the row needs a name")
            self._keep(items[:at] + [item] + items[at + 1 :])
            if at == len(items):
                self.index = len(self._items)
            app.back()

        old = items[at] if at < len(items) else ""
        if self._named:
            app.open(Keyboard(app, f"Row {at + 1}", done, old))
            return
        places = int(self._options.get("decimals", "0"))
        unit = 10**places
        entry = NumberEntry(
            app,
            "Step",
            lambda step: done(decimal_text(step, places)),
            decimal_number(old or "1", "a step", 2) * unit // 100,
            (1, 5 * unit, 10 * unit),
            1,
            decimals=places,
        )
        app.open(entry)
