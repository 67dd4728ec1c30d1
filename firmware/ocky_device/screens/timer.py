"""A turn timer for any game."""

from time import ticks_diff, ticks_ms

from ocky_device.drivers.buzzer import FANFARE
from ocky_device.gfx.font import BODY, HUGE
from ocky_device.gfx.inks import ACCENT, CHEER, FAINT, PANEL, PLAIN
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas

LENGTHS = (10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600)  # seconds
USUAL = 60


def _clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02d}"


class Timer(Screen):
    """A starts each turn."""

    KEY_ORDER = ("up", "down")
    TAP_KEY = "a"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        length = app.settings.get("timer", USUAL)
        self._length = self._left = length if length in LENGTHS else USUAL
        self._since: int | None = None

    def labels(self) -> dict[str, str]:
        start = "Start" if self._since is None else "Next"
        return {"a": start, "b": "Back", "up": "More", "down": "Less"}

    def draw(self, canvas: "Canvas") -> None:
        title(canvas, "Turn timer", _clock(self._length) + " each")
        canvas.centred(_clock(self._left), 76, HUGE, PLAIN if self._left else ACCENT)
        canvas.centred("" if self._left else "Time is up", 140, BODY, ACCENT)
        canvas.centred("▲ ▼ change the time" * (self._since is None), 140, BODY, FAINT)
        room = canvas.width - 16
        canvas.box(8, 196, room, 12, PANEL)
        if self._left:
            canvas.box(8, 196, max(1, room * self._left // self._length), 12, CHEER)

    def tick(self, now: int) -> bool:
        if self._since is None or not self._left:
            return False
        left = max(0, self._length - max(0, ticks_diff(now, self._since)) // 1000)
        changed, self._left = left != self._left, left
        self.app.user_active |= changed
        if not left:
            self.app.sound(FANFARE)
        return changed

    def move(self, across: int, down: int) -> None:
        at = max(0, min(len(LENGTHS) - 1, LENGTHS.index(self._length) - down))
        self._length, self._left, self._since = LENGTHS[at], LENGTHS[at], None

    def on_a(self) -> None:
        self._since, self._left = ticks_ms(), self._length
        self.app.settings.set("timer", self._length)
