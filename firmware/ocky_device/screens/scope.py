"""What the sensor hears, live, and the verdict on each sound."""

from time import ticks_diff, ticks_ms

from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import CHOSEN, FAINT, GOOD, PANEL, PLAIN
from ocky_device.listener import SENSITIVITIES, trouble
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_common.knock.sound import Sound
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas

TOP, HEIGHT = 36, 132
TICKS_PER_FRAME = 3
READ_MS = 600
PIXELS_PER_DOUBLING = 12


def _depth(level: int) -> int:
    """Pixels down from the top of the plot, on a scale of doublings."""
    height = 0
    level *= PIXELS_PER_DOUBLING
    while level >= 2 * PIXELS_PER_DOUBLING:
        level >>= 1
        height += PIXELS_PER_DOUBLING
    return max(0, HEIGHT - height - max(0, level - PIXELS_PER_DOUBLING))


class Scope(Screen):
    LISTENS = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._detector = app.listener.detector
        self._detector.level()  # what it heard before now is not for this plot
        self._levels = bytes([HEIGHT] * (app.keypad.width - 8))
        self._ticks = self._heard_at = 0
        self._verdict = ""
        self._detail = "The bar marks a knock's level"
        self._ink = PLAIN

    def labels(self) -> dict[str, str]:
        return {"b": "Back", "up": "Keener", "down": "Duller"}

    def draw(self, canvas: "Canvas") -> None:
        title(canvas, "Scope", f"▲▼ sensitivity {self._detector.sensitivity}")
        canvas.box(4, TOP + HEIGHT + 3, len(self._levels), 2, PANEL)
        canvas.box(4, TOP + _depth(self._detector.threshold()), len(self._levels), 1, CHOSEN)
        canvas.trace(4, TOP, HEIGHT, self._levels, GOOD)
        fault = self.app.listener.fault()
        canvas.centred(self._verdict or "Listening" * (not fault), 182, BODY, self._ink)
        canvas.centred(trouble(fault) if fault else self._detail, 212, SMALL, FAINT)

    def tick(self, now: int) -> bool:
        self._levels = self._levels[1:] + bytes([_depth(self._detector.level())])
        self._ticks = (self._ticks + 1) % TICKS_PER_FRAME
        return not self._ticks

    def heard(self, sound: "Sound") -> None:
        now = ticks_ms()
        if not sound.knock and self._ink == GOOD and ticks_diff(now, self._heard_at) < READ_MS:
            return  # the talk round a knock must not wipe its verdict
        self._heard_at = now
        self._verdict = "Knock!" if sound.knock else "No: " + sound.reason
        self._detail = f"level {sound.peak}; a knock needs {self._detector.threshold()}"
        if sound.possible:
            self._detail = f"a possible knock, at level {sound.peak}"
        self._ink = GOOD if sound.knock else PLAIN
        self.app.user_active = True

    def move(self, across: int, down: int) -> None:
        level = max(1, min(SENSITIVITIES, self._detector.sensitivity - down))
        self.app.listener.set_sensitivity(level)
