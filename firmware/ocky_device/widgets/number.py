"""Entering a number in a few presses."""

from ocky_core import limits
from ocky_core.errors import Illegal, Refused
from ocky_core.pad.sums import read_sum
from ocky_core.text import decimal_text
from ocky_device.gfx.font import BODY, HUGE, LARGE, SMALL
from ocky_device.gfx.inks import ACCENT, FAINT, GOOD, PANEL, PLAIN
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.picker import Picker
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

LONGEST_SUM = 60


class NumberEntry(Screen):
    """Up and down take the first step, X the second, and left and right the third.

    `done` gets the number while this screen is still open, and may refuse it. With `decimals`,
    that number, `value`, `steps`, `low` and `high` are all in units of 10 ** -decimals.
    """

    KEY_ORDER: tuple[str, ...] = ("right", "up", "left", "down", "x", "y")
    SAVES = ("a",)
    TAKES_NUMBER = True

    def __init__(
        self,
        app: "App",
        heading: str,
        done: "Callable[[int], object]",
        value: int = 0,
        steps: tuple[int, ...] = (1, 5, 10),
        low: int = -limits.POINTS,
        high: int = limits.POINTS,
        decimals: int = 0,
    ) -> None:
        super().__init__(app)
        self.heading = heading
        self.aside = ""
        self.zero = ""  # a word for 0, where it has a meaning
        self.done = done
        self.value = value
        self.steps = steps
        self.low = low
        self.high = high
        self.decimals = decimals
        self.typing = ""
        self.problem = ""  # why what is typed cannot be taken
        self._on_x: Callable[[], object] | None = None
        self._small = steps[0]
        self._large = steps[:3][-1]
        self._labels = {
            "a": "OK",
            "b": "Back",
            "y": "Keypad",
            "up": "+" + self.written(self._small),
            "down": "-" + self.written(self._small),
            "right": "+" + self.written(self._large),
            "left": "-" + self.written(self._large),
        }
        if len(steps) > 2:
            self._labels["x"] = "+" + self.written(steps[1])
        if self._large > 10 * self._small and len(steps) > 2:  # the least step would be slow
            self.KEY_ORDER = ("right", "x", "up", "down", "left", "y")

    def labels(self) -> dict[str, str]:
        return self._labels

    def written(self, value: int) -> str:
        return decimal_text(value, self.decimals)

    def text_so_far(self) -> str:
        return self.typing

    def offer(self, label: str, action: "Callable[[], object]") -> None:
        """Gives X another job."""
        self._labels["x"] = label
        self._on_x = action

    def footnote(self) -> str:
        return ""

    def draw_static(self, canvas: "Canvas") -> None:
        title(canvas, self.heading, self.aside)
        for name, x, y, width, height, _ in self._buttons():
            canvas.button(name, x, y, width, height, SMALL, PANEL)

    def _buttons(self) -> "Iterator[Target]":
        if self.app.keypad.has_stick:
            labels, third = self._labels, self.app.keypad.width // 3
            yield "▲ " + labels["up"], third, 150, third, 28, "up"
            yield "◀ " + labels["left"], 2, 180, third, 28, "left"
            yield labels["right"] + " ▶", 2 * third - 2, 180, third, 28, "right"
            yield "▼ " + labels["down"], third, 210, third, 28, "down"

    def targets(self) -> "Iterator[Target]":
        yield "Number", 0, 40, self.app.keypad.width, 95, self.open_keypad
        yield from self._buttons()

    def draw(self, canvas: "Canvas") -> None:
        if self.zero and not self.value and not self.problem:
            canvas.centred(self.zero, 62, LARGE, GOOD)
        elif self.problem:
            canvas.centred(_end_of(self.typing, canvas.width), 62, LARGE, PLAIN)
        else:
            shown = self.written(self.value)
            canvas.centred(shown, 56, HUGE, PLAIN)
            if self.typing not in ("", shown):
                canvas.centred(_end_of(self.typing, canvas.width), 32, SMALL, FAINT)
        if self.problem:
            canvas.paragraph(self.problem, 108, SMALL, ACCENT, bottom=150)
        else:
            canvas.paragraph(self.footnote(), 108, BODY, FAINT, bottom=150)

    def set(self, value: int) -> None:
        self.value = max(self.low, min(self.high, value))

    def add(self, step: int) -> None:
        """A step past the limit is shown and refused, not rounded down to a maximum."""
        if self.value <= self.high < self.value + step:
            self.retype(self.written(self.value + step))
        elif self.value + step <= self.high or step < 0:
            self.typing = self.problem = ""
            self.set(self.value + step)

    def move(self, across: int, down: int) -> None:
        self.add(across * self._large - down * self._small)

    def takes(self, char: str) -> bool:
        """A stray letter is kept, to be refused: 1O5 is not 15, nor 3x4 a press of X."""
        return bool(self.typing) and char.lower() not in "aby "

    def typed(self, char: str) -> None:
        if char == "\b":
            self.retype((self.typing or self.written(self.value))[:-1])
        elif self.typing or char != " ":
            self.retype(self.typing + char)

    def retype(self, text: str) -> None:
        if len(text) > LONGEST_SUM:
            raise Illegal(f"there is room for {LONGEST_SUM} characters")
        self.typing, self.problem, self.value = text, "", 0
        try:
            self.value = read_sum(text, self.decimals)
            if text and not self.low <= self.value <= self.high:
                raise Illegal(f"must be from {self.written(self.low)} to {self.written(self.high)}")
        except Refused as error:
            self.problem = str(error)[:1].upper() + str(error)[1:]
        if not text:
            self.set(0)

    def on_x(self) -> None:
        if self._on_x:
            self._on_x()
        else:
            self.add(self.steps[1])

    def on_y(self) -> None:
        self.open_keypad()

    def open_keypad(self) -> None:
        self.app.open(Digits(self.app, self))

    def on_a(self) -> None:
        if self.problem:
            self.app.refuse(self.problem)
        else:
            self.done(self.value)


def _end_of(text: str, width: int) -> str:
    while SMALL.width(text) > width - 4:
        text = text[1:]
    return text


class Digits(Picker):
    """A keypad for large numbers, and for any steps beyond the three that have keys."""

    SAVES = ("a",)
    TAKES_NUMBER = True

    def __init__(self, app: "App", entry: NumberEntry) -> None:
        keys = list("123456789") + ["+/-", "0", "." if entry.decimals else "00"]
        self._steps = {"+" + entry.written(step): step for step in entry.steps[3:]}
        keys += ["+" + entry.written(step) for step in entry.steps[3:]]
        super().__init__(app, entry.heading, keys, 3)
        self._entry = entry
        self.index = 4

    def shown(self) -> str:
        return self._entry.typing or self._entry.written(self._entry.value)

    def text_so_far(self) -> str:
        return self._entry.typing

    def pick(self, key: str) -> None:
        entry = self._entry
        if key == "+/-":
            text = entry.typing or entry.written(entry.value) * bool(entry.value)
            entry.retype(text[1:] if text[:1] == "-" else "-" + text)
        elif key in self._steps:
            entry.add(self._steps[key])
        else:
            entry.retype(entry.typing + key)

    def takes(self, char: str) -> bool:
        return self.app.typing and self._entry.takes(char)

    def typed(self, char: str) -> None:
        self._entry.typed(char)

    def on_a(self) -> None:
        if not self._entry.problem:
            self.app.back()
        self._entry.on_a()
