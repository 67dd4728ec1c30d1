"""A keypad for large numbers."""

from ocky_device.widgets.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App
    from ocky_device.widgets.number import NumberEntry


class Digits(Picker):
    """Also holds any steps beyond the three that have keys."""

    def __init__(self, app: "App", entry: "NumberEntry") -> None:
        keys = list("123456789") + ["+/-", "0", "00"] + [f"+{step}" for step in entry.steps[3:]]
        super().__init__(app, entry.heading, keys, 3)
        self._entry = entry
        self.index = 4

    def shown(self) -> str:
        return self._entry.typing if self._entry.typing == "-" else str(self._entry.value)

    def pick(self, key: str) -> None:
        if key == "+/-":
            self.typed("-")
        elif key[0] == "+":
            self._entry.add(int(key[1:]))
        else:
            for digit in key:
                self.typed(digit)

    def typed(self, char: str) -> None:
        self._entry.typed(char)

    def on_a(self) -> None:
        self.app.back()
        self._entry.on_a()
