"""How the totals went, with each line's name at its end."""

from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import ACCENT, FAINT, GOOD, NIGHT, PANEL, PLAIN, ink

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.match import Match
    from ocky_device.gfx.canvas import Canvas

TOP, HEIGHT = 92, 138
NAMES_WIDTH = 44
MOST_POINTS = 40
INKS = (ACCENT, ink(0x5CC8FF, NIGHT), GOOD, ink(0xFF8FB8, NIGHT), PLAIN, ink(0xC4A1FF, NIGHT))


class Graph:
    """`sides` come best first; the first six are named and coloured."""

    def __init__(self, match: "Match", sides: list[int], width: int) -> None:
        self._match = match
        self._sides = sides
        self._width = width - NAMES_WIDTH - 6
        self._lines: list[bytes] = []
        self._marks: list[tuple[str, int, int]] = []  # the highest and lowest totals, and where

    def build(self) -> "Iterator[bool]":
        points = [self._match.setup.start().totals]
        every = seen = 1
        for number, _, state in self._match.history():
            if not getattr(state, "cells", None):  # rounds are plotted whole
                if seen % every == 0:
                    points.append(list(state.totals))
                seen += 1
                if len(points) > MOST_POINTS:
                    points = [points[index] for index in range(0, len(points), 2)]
                    every *= 2
            if number % 8 == 0:
                yield False
        if len(points) < 2 or points[-1] != self._match.state.totals:
            points.append(self._match.state.totals)
        low, high = min(map(min, points)), max(map(max, points))
        lines = []
        for side in self._sides:
            totals = [point[side] for point in points if side < len(point)]
            totals = totals[:1] * (len(points) - len(totals)) + totals  # a late joiner
            lines.append(self._line([(high - t) * HEIGHT // max(1, high - low) for t in totals]))
            yield False
        self._lines = lines
        self._mark(high, -8)
        if low:
            self._mark(low, HEIGHT - 18)

    def _mark(self, total: int, y: int) -> None:
        """Writes a total at that height, in the first place that no line runs through."""
        width = SMALL.width(str(total)) + 4
        for x in range(2, self._width - width, 12):
            spans = [line[x : x + width] for line in self._lines]
            if all(min(span) > y + SMALL.height or max(span) < y for span in spans):
                self._marks.append((str(total), x + 6, TOP + y))
                return

    def _line(self, heights: list[int]) -> bytes:
        line = bytearray(self._width)
        last, spans = self._width - 1, len(heights) - 1
        for x in range(last):
            index, part = divmod(x * spans, last)
            line[x] = heights[index] + (heights[index + 1] - heights[index]) * part // last
        line[last] = heights[-1]
        return bytes(line)

    def draw(self, canvas: "Canvas") -> None:
        canvas.box(2, TOP - 4, 2, HEIGHT + 10, PANEL)
        canvas.box(2, TOP + HEIGHT + 4, self._width + 2, 2, PANEL)
        if not self._lines:
            return
        for text, x, y in self._marks:
            canvas.text(text, x, y, 90, SMALL, FAINT)
        for place in range(len(self._lines) - 1, -1, -1):
            colour = INKS[place] if place < len(INKS) else FAINT
            canvas.trace(4, TOP, HEIGHT, self._lines[place], colour)
        ends = sorted((line[-1], place) for place, line in enumerate(self._lines[: len(INKS)]))
        y = 0
        for index, (end, place) in enumerate(ends):
            y = min(max(y, TOP + end - 10), TOP + HEIGHT - 10 - 18 * (len(ends) - 1 - index))
            name = self._match.state.side_names[self._sides[place]]
            canvas.text(name, self._width + 7, y, NAMES_WIDTH - 1, SMALL, INKS[place])
            y += 18
