"""A hand as a line of time: a bar for each sound, taller as it is surer."""

from ocky_device.gfx.canvas import RIGHT
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import ALERT, CHEER, CHOSEN, FAINT, NIGHT, PANEL, STEEL, ink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_common.knock.evidence import Evidence
    from ocky_device.gfx.canvas import Canvas

TOP, BASE, BOTTOM = 30, 70, 96
MARGIN = 6
SHORTEST = 4
UNSURE = ink(NIGHT, STEEL)


def span(ms: int) -> str:
    seconds = ms // 1000
    if seconds >= 6000:
        return f"{seconds // 3600} h {seconds // 60 % 60} min"
    return f"{seconds} s" if seconds < 100 else f"{seconds // 60} min {seconds % 60} s"


class Timeline:
    """The evidence as it stood when this was made."""

    def __init__(self, evidence: "Evidence", width: int) -> None:
        self.now = evidence.now
        self.sounds = list(evidence.sounds)
        self.gaps = [(start, end) for start, end in evidence.gaps]
        self._length = width - 2 * MARGIN
        self._pitch = pitch = min(7, self._length // max(1, len(self.sounds)))
        # Bars that would overlap are nudged apart, and keep their order.
        self._places = places = [self._x(each.at) for each in self.sounds]
        limit = MARGIN + self._length
        for index in range(len(places) - 1, -1, -1):
            limit = places[index] = max(MARGIN + index * pitch, min(places[index], limit - pitch))

    def _x(self, at: int) -> int:
        return MARGIN + self._length * (at >> 4) // max(1, self.now >> 4)

    def draw_all(self, canvas: "Canvas") -> None:
        canvas.box(MARGIN, BASE, self._length, 4, PANEL)
        for start, end in self.gaps:
            width = max(2, self._x(end) - self._x(start))
            canvas.box(self._x(end) - width, BASE, width, 4, ALERT)
        for index, heard in enumerate(self.sounds):
            self._bar(canvas, index, CHEER if heard.knock else UNSURE)
        canvas.text(span(self.now), MARGIN, BASE + 6, self._length, SMALL, FAINT)
        canvas.text("now", MARGIN, BASE + 6, self._length, SMALL, FAINT, RIGHT)

    def draw_chosen(self, canvas: "Canvas", index: int) -> None:
        self._bar(canvas, index, CHOSEN)

    def bars(self) -> "Iterator[tuple[int, int, int, int]]":
        """Where a finger can choose each sound."""
        for x in self._places:
            yield x, TOP, self._pitch, BOTTOM - TOP

    def _bar(self, canvas: "Canvas", index: int, colour: int) -> None:
        height = SHORTEST + (BASE - TOP - SHORTEST) * self.sounds[index].sureness // 100
        width = max(2, self._pitch - 2)
        canvas.box(self._places[index], BASE - height, width, height, colour)
