"""How the totals went, with each line's name at its end."""

from ocky_core import progress
from ocky_core.text import counted
from ocky_device.gfx.canvas import CENTRE, RIGHT
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import ACCENT, FAINT, GOOD, NIGHT, PANEL, PLAIN, ink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.match import Match
    from ocky_device.gfx.canvas import Canvas

TOP, HEIGHT = 94, 118
NAMES_WIDTH = 44
MOST_POINTS = 40
INKS = (ACCENT, ink(0x5CC8FF, NIGHT), GOOD, ink(0xFF8FB8, NIGHT), PLAIN, ink(0xC4A1FF, NIGHT))


class Graph:
    """`sides` come best first; a page has six of them."""

    def __init__(self, match: "Match", sides: list[int], width: int) -> None:
        self._match = match
        self._sides = sides
        self._right = width - NAMES_WIDTH - 2
        self._left = 0  # the highest and lowest totals are written before it
        self._lines: list[bytes] = []
        self.page, self.pages = 0, -(-len(sides) // len(INKS))
        self._high = self._low = self._steps = ""

    def build(self) -> "Iterator[bool]":
        state = self._match.state
        points: list[tuple[int, list[int]]] = []  # a step's number, and the totals then
        every, step = 1, -1
        for totals in progress.steps(self._match):
            if totals is not None:
                step += 1
                if step % every == 0:
                    points.append((step, totals))
                if len(points) > MOST_POINTS:
                    every *= 2
                    points = [point for point in points if point[0] % every == 0]
            yield False
        if points[-1][0] != step:
            points.append((step, state.totals))
        low, high = min(min(p[1]) for p in points), max(max(p[1]) for p in points)
        self._high, self._low = state.score_text(high), state.score_text(low)
        self._steps = counted(step, progress.step_name(self._match))
        self._left = max(SMALL.width(self._high), SMALL.width(self._low)) + 8
        lines = []
        for side in self._sides:
            totals = [point[1][side] for point in points if side < len(point[1])]
            totals = totals[:1] * (len(points) - len(totals)) + totals  # a late joiner
            heights = [(high - total) * HEIGHT // max(1, high - low) for total in totals]
            lines.append(self._line([point[0] for point in points], heights))
            yield False
        self._lines = lines

    def _line(self, steps: list[int], heights: list[int]) -> bytes:
        last = self._right - self._left - 1
        line = bytearray(last + 1)
        for at in range(len(steps) - 1):
            start, stop = steps[at] * last // steps[-1], steps[at + 1] * last // steps[-1]
            height, rise = heights[at], heights[at + 1] - heights[at]
            for x in range(stop - start):
                line[start + x] = height + rise * x // (stop - start)
        line[last] = heights[-1]
        return bytes(line)

    def draw(self, canvas: "Canvas") -> None:
        if not self._lines:
            return
        left, width, floor = self._left, self._right - self._left, TOP + HEIGHT + 4
        canvas.box(left - 3, TOP - 4, 2, HEIGHT + 10, PANEL)
        canvas.box(left - 3, floor, width + 3, 2, PANEL)
        canvas.text(self._high, 0, TOP - 10, left - 5, SMALL, FAINT, RIGHT)
        if self._low != self._high:
            canvas.text(self._low, 0, floor - 14, left - 5, SMALL, FAINT, RIGHT)
        first = self.page * len(INKS)
        lines = self._lines[first : first + len(INKS)]
        which = f", ▼ {len(self._lines) - len(lines)} more" * (self.pages > 1)
        canvas.text(self._steps + which, 0, floor + 4, canvas.width - 2, SMALL, FAINT, CENTRE)
        for place in range(len(lines) - 1, -1, -1):
            canvas.trace(left, TOP, HEIGHT, lines[place], INKS[place])
        if len(self._lines) == 1:
            return
        ends = sorted((line[-1], place) for place, line in enumerate(lines))
        y = 0
        for index, (end, place) in enumerate(ends):
            y = min(max(y, TOP + end - 10), TOP + HEIGHT - 10 - 18 * (len(ends) - 1 - index))
            name = self._match.state.side_names[self._sides[first + place]]
            canvas.text(name, self._right + 3, y, NAMES_WIDTH - 1, SMALL, INKS[place])
            y += 18
