"""Finding text that cannot be read whole, from the device's `layout` reply."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import combinations, pairwise
from typing import Any

HEIGHT = 240
SLACK = 1  # pixels: a glyph's advance includes a little space


@dataclass(frozen=True)
class Area:
    left: int
    top: int
    right: int
    bottom: int
    words: str | None  # None for a fill

    @classmethod
    def inked(cls, x: int, y: int, width: int, height: int, words: str | None) -> "Area":
        """A line of text leaves about a fifth of its height blank, above and below."""
        blank = 0 if words is None else height // 5
        return cls(x, y + blank, x + width, y + height - blank, words)

    def meets(self, other: "Area") -> bool:
        across = min(self.right, other.right) - max(self.left, other.left)
        down = min(self.bottom, other.bottom) - max(self.top, other.top)
        return across > SLACK and down > SLACK

    def holds(self, other: "Area") -> bool:
        return (
            self.left - SLACK <= other.left
            and other.right <= self.right + SLACK
            and self.top - SLACK <= other.top
            and other.bottom <= self.bottom + SLACK
        )


def faults(layout: dict[str, Any]) -> Iterator[str]:
    still, moving, keys, overlay = layout["layers"]
    left, width = layout["room"]
    room = Area(left, 0, left + width, HEIGHT, None)
    for layer in (still + moving, overlay):  # a message is meant to cover what lies under it
        yield from _text_faults([Area.inked(*area) for area in layer], room)
    for cap, (_, y, _, length, label) in pairwise(keys):
        if label and cap[4] is None and not cap[1] <= y <= y + length <= cap[1] + cap[3]:
            yield f'"{label}" is too long for its key'


def _text_faults(areas: list[Area], room: Area) -> Iterator[str]:
    visible = []
    for at, text in enumerate(areas):
        if text.words is None:
            continue
        covers = [fill for fill in areas[at + 1 :] if fill.words is None and fill.meets(text)]
        if any(fill.holds(text) for fill in covers):
            continue
        visible.append(text)
        if text.words.endswith("…"):
            yield f'"{text.words}" is cut short'
        if not room.holds(text):
            yield f'"{text.words}" runs off the screen'
        if covers:
            yield f'"{text.words}" is partly covered'
    for one, other in combinations(visible, 2):
        if one.meets(other) and one != other:
            yield f'"{one.words}" runs into "{other.words}"'
