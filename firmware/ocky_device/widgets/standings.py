"""Names and totals, as large as their number allows."""

from ocky_device.gfx.canvas import HEIGHT, RIGHT, ROUND_BOX, wrap
from ocky_device.gfx.font import BODY, HUGE, LARGE, SMALL
from ocky_device.gfx.inks import CHOSEN, FAINT, PANEL, PANEL_FAINT, PLAIN
from ocky_device.widgets.dialogs import TITLE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

    # A name, a total, and a remark in ever shorter forms.
    Line = tuple[str, str, Sequence[str]]

MOST_IN_A_COLUMN = 6
TALL = 50  # a row with room for a remark in words


def _fitting(remarks: "Sequence[str]", width: int) -> str:
    for remark in remarks:
        if SMALL.width(remark) <= width:
            return remark
    return ""


class Standings:
    def __init__(self, lines: "Sequence[Line]", width: int, bottom: int = HEIGHT) -> None:
        self.lines = lines
        self._columns = 1 if len(lines) <= MOST_IN_A_COLUMN else 2
        self._rows = (len(lines) + self._columns - 1) // self._columns
        self._height = min(105, (bottom - TITLE_HEIGHT) // self._rows)
        self._width = (width - 2) // self._columns
        self._stacked = self._columns == 2 or self._height > 90
        widest = max([line[1] for line in lines], key=len)
        room = (
            self._width - (30 if self._columns == 2 else 48) if self._stacked else self._width // 2
        )
        tall = self._height - (SMALL.height if self._stacked else 0)
        self._font = BODY
        for font, margin in ((LARGE, 2), (HUGE, 0)):  # of blank rows, which may be cut off
            if font.height <= tall + margin and font.width(widest) <= room:
                self._font = font

    def targets(self) -> "Iterator[Target]":
        for index, line in enumerate(self.lines):
            column, row = divmod(index, self._rows)
            x, y = column * self._width, TITLE_HEIGHT + row * self._height
            yield line[0], x, y, self._width, self._height, index

    def draw_all(self, canvas: "Canvas") -> None:
        for index in range(len(self.lines)):
            self.draw(canvas, index)

    def draw(self, canvas: "Canvas", index: int, chosen: bool = False) -> None:
        name, total, remarks = self.lines[index]
        column, row = divmod(index, self._rows)
        x, y = column * self._width, TITLE_HEIGHT + row * self._height
        width, height, font = self._width - 2, self._height - 2, self._font
        ink, faint = (PANEL, PANEL_FAINT) if (row + column) & 1 == 0 else (PLAIN, FAINT)
        if chosen:
            ink = faint = CHOSEN
        if ink != PLAIN:
            canvas.box(x, y, width, height, ink, ROUND_BOX)
        x += 4
        width -= 8
        if self._columns == 2:
            spare = max(0, height - SMALL.height - font.height) // 2
            canvas.text(name, x, y + spare - 2, width, SMALL, ink)
            y += height - spare
            width -= canvas.text(total, x, y - font.height + 3, width, font, ink, RIGHT)
            canvas.text(
                _fitting(remarks, width), x, y - SMALL.height + 1, max(width, 12), SMALL, faint
            )
        elif self._stacked:
            canvas.text(name, x, y + 4, width, LARGE, ink)
            y += height - 6
            width -= canvas.text(total, x, y - font.height, width, font, ink, RIGHT) + 4
            lines = wrap(remarks[0], width, SMALL)
            lines = lines if len(lines) <= 2 else [_fitting(remarks, width)]
            for at, line in enumerate(lines, -len(lines)):
                canvas.text(line, x, y + at * SMALL.height, width, SMALL, faint)
        else:
            middle = y + height // 2
            width -= canvas.text(total, x, middle - font.height // 2, width, font, ink, RIGHT)
            width -= 6
            if self._height >= TALL:
                canvas.text(_fitting(remarks, width), x, middle + 3, width, SMALL, faint)
                middle -= 10
            elif sign := _fitting(remarks, max(width // 2, width - 4 - BODY.width(name))):
                width -= canvas.text(sign, x, middle - 10, width, SMALL, faint, RIGHT) + 4
            canvas.text(name, x, middle - 13, width, BODY, ink)
