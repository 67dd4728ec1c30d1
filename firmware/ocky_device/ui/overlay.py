"""A message that lies over the screen for a moment."""

from time import ticks_add, ticks_diff, ticks_ms

from ocky_device.gfx.canvas import HEIGHT, ROUND_BOX, Canvas, wrap
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import CHOSEN, PANEL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.gfx.canvas import Shape

BAR = 6
SHORTEST_MS = 1800
MS_PER_LETTER = 45


class Overlay:
    def __init__(self, left: int, width: int) -> None:
        self._left = left
        self._width = width
        self._nothing: list[Shape] = []
        self.shapes = self._nothing
        self._until = 0
        self._rows = range(0)

    def banner(self, text: str, ink: int) -> None:
        """In place of the title, leaving the scores in view."""
        canvas = self._begin(2 * SHORTEST_MS)
        self._rows = range(28)
        canvas.button(text, 0, 0, self._width, 28, BODY, ink)

    def toast(self, text: str, ink: int, at_top: bool = False) -> None:
        canvas = self._begin(SHORTEST_MS + MS_PER_LETTER * len(text))
        lines = wrap(text, self._width - 12, SMALL)[:10]
        height = 8 + SMALL.height * len(lines)
        top = 0 if at_top else HEIGHT - height
        self._rows = range(top, top + height)
        canvas.box(0, top, self._width, height, ink, ROUND_BOX)
        for index, line in enumerate(lines):
            canvas.centred(line, top + 4 + index * SMALL.height, SMALL, ink)

    def with_bar(self, done: int, total: int) -> "list[Shape]":
        canvas = Canvas(self._left, self._width)
        canvas.box(0, HEIGHT - BAR, self._width, BAR, PANEL)
        canvas.box(0, HEIGHT - BAR, self._width * min(done, total) // total, BAR, CHOSEN)
        return self.shapes + canvas.shapes

    def rows(self) -> range:
        """Those of the screen that it hides."""
        return self._rows if self.shapes else range(0)

    def clear(self) -> None:
        self.shapes = self._nothing

    def expire(self, now: int) -> bool:
        if self.shapes and ticks_diff(now, self._until) >= 0:
            self.clear()
            return True
        return False

    def _begin(self, ms: int) -> Canvas:
        canvas = Canvas(self._left, self._width)
        self.shapes = canvas.shapes
        self._until = ticks_add(ticks_ms(), ms)
        return canvas
