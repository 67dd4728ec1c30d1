"""Answering a choice: figures in a grid, and words in a list."""

from ocky_core.errors import NotUnderstood
from ocky_device.gfx.canvas import HEIGHT
from ocky_device.gfx.font import BODY, LARGE, SMALL
from ocky_device.gfx.inks import ACCENT, CHOSEN, PANEL, PLAIN
from ocky_device.widgets.dialogs import TITLE_HEIGHT, title
from ocky_device.widgets.menu import Menu, Row
from ocky_device.widgets.screen import Screen, grid, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.pad.prompts import Prompt
    from ocky_device.games.pad.asking import Asking
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

FOOT = HEIGHT - 22
LONGEST_IN_GRID = 5  # letters


class Choosing(Screen):
    """What any screen for a choice does. A takes the option `at` the cursor."""

    KEY_ORDER: tuple[str, ...] = ("right", "left", "y", "x")
    SAVES = ("a", "y")

    def __init__(self, asking: "Asking", prompt: "Prompt") -> None:
        super().__init__(asking.app)
        self.asking, self.prompt, self.at = asking, prompt, int(prompt.answer)

    def labels(self) -> dict[str, str]:
        labels = stick(a="OK")
        if self.asking.can_take_back():
            labels["x"] = "Undo"
        if self.prompt.quick:
            labels["y"] = self.prompt.quick
        return labels

    def chosen(self) -> str:
        return self.prompt.options[self.at]

    def on_a(self) -> None:
        self.asking.answer(str(self.at))

    def on_b(self) -> None:
        self.asking.back()

    def on_x(self) -> None:
        self.asking.take_back()

    def on_y(self) -> None:
        self.asking.answer("0")


class ChoiceGrid(Choosing):
    """Up to 30 short options, all on the screen."""

    TAKES_NUMBER = True

    def __init__(self, asking: "Asking", prompt: "Prompt") -> None:
        super().__init__(asking, prompt)
        count = len(prompt.options)
        self._across = min(count, 3) if count <= 9 else 4 if count <= 16 else 6
        self._width = (self.app.keypad.width - 2) // self._across
        self._height = min(84, (FOOT - TITLE_HEIGHT) // -(-count // self._across))
        self._leap = max([0] + [step for step in prompt.steps if step < count])
        self._typing = ""
        if self._leap:
            self.KEY_ORDER = ("right", "y", "left", "x")

    def labels(self) -> dict[str, str]:
        labels = dict(super().labels(), left="Less", right="More")
        return dict(labels, y=f"+{self._leap}") if self._leap else labels

    def draw_static(self, canvas: "Canvas") -> None:
        title(canvas, self.prompt.who, self.prompt.what)
        for at in range(len(self.prompt.options)):
            self._draw_key(canvas, at, PANEL)

    def draw(self, canvas: "Canvas") -> None:
        if self._typing and not self._matches():
            canvas.centred(self._typing + "?", FOOT, SMALL, ACCENT)
        else:
            canvas.centred(self.prompt.note, FOOT, SMALL, PLAIN)
            self._draw_key(canvas, self.at, CHOSEN)

    def _draw_key(self, canvas: "Canvas", at: int, ink: int) -> None:
        row, column = divmod(at, self._across)
        x, y = column * self._width, TITLE_HEIGHT + row * self._height
        font = BODY if self._across > 4 else LARGE
        canvas.button(self.prompt.options[at], x, y, self._width - 2, self._height - 2, font, ink)

    def targets(self) -> "Iterator[Target]":
        return grid(self.prompt.options, 0, TITLE_HEIGHT, self._width, self._height, self._across)

    def go_to(self, place: int) -> None:
        self._typing, self.at = "", place % len(self.prompt.options)

    def move(self, across: int, down: int) -> None:
        self.go_to(self.at + across + down * (self._across if len(self.prompt.options) > 3 else 1))

    def text_so_far(self) -> str:
        return self._typing

    def typed(self, char: str) -> None:
        self._typing = self._typing[:-1] if char == "\b" else (self._typing + char)[:6].strip()
        if self._matches():
            self.at = int(self.prompt.read(self._typing))

    def _matches(self) -> bool:
        try:
            self.prompt.read(self._typing)
        except NotUnderstood:
            return False
        return True

    def on_a(self) -> None:
        typed, self._typing = self._typing, ""
        self.asking.answer(self.prompt.read(typed) if typed else str(self.at))

    def on_y(self) -> None:
        if self._leap:
            self.go_to(
                self.at
                + self._leap * (1 if self.at + self._leap < len(self.prompt.options) else -1)
            )
        else:
            super().on_y()


class ChoiceList(Menu):
    VERB = "OK"
    SAVES = ("a",)

    def __init__(self, asking: "Asking", prompt: "Prompt") -> None:
        rows = [Row(name, lambda: asking.answer(str(self.index))) for name in prompt.options]
        super().__init__(asking.app, prompt.who, rows)
        self.asking, self.aside, self.index = asking, prompt.what, int(prompt.answer)

    def labels(self) -> dict[str, str]:
        labels = super().labels()
        return dict(labels, x="Undo") if self.asking.can_take_back() else labels

    def on_b(self) -> None:
        self.asking.back()

    def on_x(self) -> None:
        self.asking.take_back()


def screen_for(asking: "Asking", prompt: "Prompt") -> Screen:
    """Figures and single letters go in a grid. The last option tells, as the first may be nil."""
    last, longest = prompt.options[-1], max([len(option) for option in prompt.options])
    in_grid = longest == 1 or (last.isdigit() and longest <= LONGEST_IN_GRID)
    return ChoiceGrid(asking, prompt) if in_grid else ChoiceList(asking, prompt)
