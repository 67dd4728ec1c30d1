"""For a moment after a chime, one press says who knocked."""

from time import ticks_add, ticks_diff, ticks_ms

from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import CHOSEN, FAINT, PANEL
from ocky_device.widgets.dialogs import TITLE_HEIGHT, title
from ocky_device.widgets.screen import Screen, grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_common.knock.evidence import Heard
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

ASK_MS = 3500
LINGER_MS = 700  # for a second press, where players share a key
KEYS = ("up", "right", "down", "left", "centre", "x", "y")
SIGNS = "▲▶▼◀●XY"
TOP = TITLE_HEIGHT + 24


class WhoKnocked(Screen):
    """It lies over the scoreboard, which gets every key that names nobody."""

    KEY_ORDER = ("x", "y")

    def __init__(self, app: "App", heard: "Heard") -> None:
        super().__init__(app)
        self._heard = heard
        self._under = app.screens[-1]
        self._seats = app.match.state.playing
        self._first = 0 if app.keypad.has_stick else KEYS.index("x")
        self._keys = KEYS[self._first :][: len(self._seats)]
        self._columns = 1 + (len(self._seats) > 4)
        self._index = -1
        self._until = ticks_add(ticks_ms(), ASK_MS)

    def _names(self) -> list[str]:
        return [self.app.match.state.names[seat] for seat in self._seats]

    def labels(self) -> dict[str, str]:
        labels = {key: label for key, label in self._under.labels().items() if key in "abxy"}
        labels.update(dict.fromkeys(self._keys, "Who"))
        return labels

    def draw(self, canvas: "Canvas") -> None:
        title(canvas, "Knock!")
        canvas.centred("Who was it? Or play on", TITLE_HEIGHT + 2, SMALL, FAINT)
        for index, (name, x, y, width, height, _) in enumerate(self._places()):
            turns, key = divmod(index, len(self._keys))
            sign = SIGNS[self._first + key] + (f"×{turns + 1}" if turns else "")
            ink = CHOSEN if index == self._index else PANEL
            canvas.button(f"{sign} {name}", x + 2, y + 2, width - 4, height - 4, BODY, ink)

    def _places(self) -> "Iterator[Target]":
        rows = -(-len(self._seats) // self._columns)
        width, height = self.app.keypad.width // self._columns, (238 - TOP) // max(4, rows)
        return grid(self._names(), 0, TOP, width, height, self._columns)

    def targets(self) -> "Iterator[Target]":
        for index, (name, x, y, width, height, _) in enumerate(self._places()):
            yield name, x, y, width, height, lambda index=index: self._name(index)  # type: ignore[misc]

    def press(self, key: str) -> None:
        if key not in self._keys:
            self.app.back()
            self._under.press(key)
            return
        sharing = range(self._keys.index(key), len(self._seats), len(self._keys))
        following = self._index + len(self._keys)
        self._name(following if following in sharing else sharing[0])

    def _name(self, index: int) -> None:
        self._index, self._heard.seat = index, self._seats[index]
        self._until = ticks_add(ticks_ms(), LINGER_MS)

    def typed(self, char: str) -> None:
        self.app.back()
        self._under.typed(char)

    def tick(self, now: int) -> bool:
        over = ticks_diff(now, self._until) >= 0
        if over:
            self.app.back()
        return over
