"""A grid of keys on the screen: the stick moves, its press picks, X rubs out and A is done."""

from ocky_device.gfx.canvas import CENTRE, HEIGHT
from ocky_device.gfx.font import BODY, LARGE, SMALL
from ocky_device.gfx.inks import CHOSEN, FAINT, PANEL, PLAIN
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.screen import Screen, grid, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

TOP = 76


class Picker(Screen):
    KEY_ORDER: tuple[str, ...] = ("right", "down", "a", "x", "y")
    TAPS_TYPE = True
    ITEM = "a letter"

    def __init__(self, app: "App", heading: str, keys: "Sequence[str]", columns: int) -> None:
        super().__init__(app)
        self.heading = heading
        self.keys = keys
        self.columns = columns
        self.index = 0

    def shown(self) -> str:
        raise NotImplementedError

    def pick(self, key: str) -> None:
        raise NotImplementedError

    def chosen(self) -> str:
        return self.keys[self.index]

    def aside(self) -> str:
        return ""

    def labels(self) -> dict[str, str]:
        return stick(centre="Pick", a="Done", x="Erase")

    def draw_static(self, canvas: "Canvas") -> None:
        rows, pitch, height = self._layout()
        for row in range(rows):
            keys = self.keys[row * self.columns : (row + 1) * self.columns]
            y, inks = TOP + row * height, bytes([PANEL] * len(keys))
            canvas.cells(2, y, pitch, pitch - 2, height - 2, inks)
            y += (height - 2 - BODY.height) // 2
            canvas.signs(
                "".join(key if len(key) == 1 else " " for key in keys), 1, y, pitch, BODY, inks
            )
            for column, key in enumerate(keys):
                if len(key) > 1:
                    canvas.text(key, 3 + column * pitch, y, pitch - 4, BODY, PANEL, CENTRE)

    def draw(self, canvas: "Canvas") -> None:
        title(canvas, self.heading, self.aside())
        shown = self.shown()
        while BODY.width(shown) > canvas.width - 4:  # keep the end, where the typing is, in view
            shown = shown[1:]
        if shown in ("", "|"):
            canvas.centred(self.app.keypad.how_to_pick(self.ITEM), 42, SMALL, FAINT)
        else:
            canvas.centred(shown, 34, LARGE, PLAIN)
        _, pitch, height = self._layout()
        row, column = divmod(self.index, self.columns)
        x, y = 2 + column * pitch, TOP + row * height
        canvas.button(self.keys[self.index], x, y, pitch - 2, height - 2, BODY, CHOSEN)

    def _layout(self) -> tuple[int, int, int]:
        rows = (len(self.keys) + self.columns - 1) // self.columns
        return rows, (self.app.keypad.width - 2) // self.columns, min(54, (HEIGHT - TOP) // rows)

    def move(self, across: int, down: int) -> None:
        row, column = divmod(self.index, self.columns)
        in_row = min(self.columns, len(self.keys) - row * self.columns)
        in_column = (len(self.keys) - column + self.columns - 1) // self.columns
        self.index = (row + down) % in_column * self.columns + (column + across) % in_row

    def targets(self) -> "Iterator[Target]":
        _, pitch, height = self._layout()
        return grid(self.keys, 1, TOP - 1, pitch, height, self.columns)

    def go_to(self, place: int) -> None:
        self.index = place

    def on_centre(self) -> None:
        self.pick(self.keys[self.index])

    def on_x(self) -> None:
        self.typed("\b")
