"""The whole score sheet, as on paper, from which any entry can be changed."""

from ocky_core.pad.sheet import Sheet
from ocky_device.gfx.canvas import CENTRE, HEIGHT, ROUND_BOX
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import ACCENT, CHOSEN, FAINT, PANEL, PANEL_FAINT, PLAIN
from ocky_device.gfx.names import short_name
from ocky_device.modules import load
from ocky_device.widgets.screen import Screen, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

ROWS, PITCH, TOP = 7, 24, 46
NARROWEST, WIDEST_LABEL = 44, 76
ENTRIES_KEPT = 60  # so that a long game takes no more heap


def _page(first: int, cursor: int, size: int, count: int) -> int:
    """The first line in view. It moves a page at a time, as that redraws the whole screen."""
    if not first <= cursor < first + size:
        first = cursor if cursor > first else cursor - size + 1
    return max(0, min(first, count - size))


class SheetScreen(Screen):
    KEY_ORDER = ("up", "down", "left", "right", "y")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._row, self._side = -1, 0  # the cursor, which begins on the latest entry
        self._top = self._left = 0
        self._margin = self._width = self._columns = 1
        self._size = max(ROWS, ENTRIES_KEPT // len(app.match.state.names))
        self._look(-1)

    def refresh(self) -> None:
        if self._sheet.state is not self.app.match.state:
            self._look(self._top)

    def _look(self, top: int) -> None:
        first = max(0, top - (self._size - ROWS) // 2) if top >= 0 else -1
        self._sheet, self._first = Sheet(self.app.match, self._size, first), first
        self._ready, self.static_layer, self.work = False, None, self._read()

    def _read(self) -> "Iterator[None]":
        sheet = self._sheet
        yield from sheet.read()
        if self._row < 0:
            entries = [(entry, at) for at, row in sheet.rows.items() for entry in row.entries]
            entry, self._row = max(entries) if entries else ((0, 0, "", ""), sheet.count - 1)
            self._side, self._first = sheet.state.side_of[entry[1]], sheet.count - self._size
            self._row *= bool(entries) or not sheet.state.ROWS
        self._row = max(0, min(self._row, sheet.count - 1))
        self._side = min(self._side, len(sheet.state.totals) - 1)
        self._ready, self.static_layer = bool(sheet.count), None

    def _row_label(self, row: int) -> str:
        name = self._sheet.row(row).name
        if name.startswith(("Row ", self._sheet.state.ROUND + " ")):
            return name.rpartition(" ")[2]
        while SMALL.width(name) > WIDEST_LABEL:
            name = name.rstrip(".")[:-1].rstrip() + "."
        return name

    def labels(self) -> dict[str, str]:
        if self.work or not self._ready or self._sheet.state.mode != "table":
            return stick()
        if self._sheet.entries(self._row, self._side):
            return stick(a="Correct", y="More")
        return (
            stick() if self._sheet.seat_to_fill(self._row, self._side) is None else stick(a="Fill")
        )

    def chosen(self) -> str:
        row = self._sheet.row(max(self._row, 0))
        return f"{row.name}, {self._sheet.state.side_names[self._side]}"

    def _lay_out(self, width: int, rows: range) -> None:
        sheet, state = self._sheet, self._sheet.state
        self._margin = max([20] + [SMALL.width(self._row_label(row)) for row in rows]) + 6
        scores = state.totals[:]
        for row in rows:
            scores += sheet.row(row).points
        texts = [state.score_text(min(scores)), state.score_text(max(scores))]
        needed = max(NARROWEST, SMALL.width(max(texts, key=len)) + 6)
        room, sides = width - self._margin - 5, len(state.totals)
        self._columns = max(1, min(sides, room // needed))
        self._width = room // self._columns
        self._left = _page(self._left, self._side, self._columns, sides)
        self._font = BODY if self._width >= needed * 4 // 3 else SMALL

    def draw_static(self, canvas: "Canvas") -> None:
        if not self._ready:
            words = "Looking back..." if self.work else "Nothing is scored yet"
            canvas.centred(words, 90, BODY, FAINT)
            return
        sheet, state, count = self._sheet, self._sheet.state, self._sheet.count
        self._top = _page(self._top, self._row, ROWS, count)
        rows = range(self._top, min(count, self._top + ROWS))
        self._lay_out(canvas.width, rows)
        shown, width = range(self._left, self._left + self._columns), self._width
        for row in rows:
            y = TOP + (row - self._top) * PITCH
            ink, faint = (PLAIN, FAINT) if row & 1 else (PANEL, PANEL_FAINT)
            if ink == PANEL:
                canvas.box(0, y, canvas.width - 5, PITCH, PANEL)
            canvas.text(self._row_label(row), 3, y + 2, self._margin - 3, SMALL, faint)
            for side in shown:
                self._write(canvas, sheet.text(row, side), side, y, ink)
        for side in shown:
            name = self._name(side, width - 3)
            canvas.text(name, self._x(side), TOP - 21, width, SMALL, ACCENT, CENTRE)
            self._write(canvas, state.score_text(state.totals[side]), side, HEIGHT - 25, ACCENT)
        canvas.text("=", 3, HEIGHT - 23, 20, SMALL, FAINT)
        if count > ROWS:
            thumb = max(12, ROWS * ROWS * PITCH // count)
            y = TOP + (ROWS * PITCH - thumb) * self._top // (count - ROWS)
            canvas.box(canvas.width - 3, y, 3, thumb, CHOSEN)
        if self._columns < len(state.totals):
            each = width * self._columns // len(state.totals)
            canvas.box(self._margin + each * self._left, TOP - 24, each * self._columns, 2, CHOSEN)

    def _name(self, side: int, width: int) -> str:
        name = SMALL.readable(self._sheet.state.side_names[side])
        if SMALL.width(name) <= width:
            return name
        if " & " in name:
            return "&".join([short_name(one, width // 2 - 6) for one in name.split(" & ", 1)])
        return short_name(name, width)

    def _x(self, side: int) -> int:
        return self._margin + (side - self._left) * self._width

    def _write(self, canvas: "Canvas", text: str, side: int, y: int, ink: int) -> None:
        if text:
            y += (PITCH - self._font.height) // 2
            canvas.text(text, self._x(side), y, self._width, self._font, ink, CENTRE)

    def draw(self, canvas: "Canvas") -> None:
        if not self._ready:
            return
        sheet, row, side, room = self._sheet, self._row, self._side, canvas.width - 6
        y = TOP + (row - self._top) * PITCH
        canvas.box(self._x(side), y, self._width, PITCH, CHOSEN, ROUND_BOX)
        self._write(canvas, sheet.text(row, side), side, y, CHOSEN)
        note, total = sheet.note(row, side), sheet.total(row, side)
        for said in (", ".join(filter(None, (note, total))), note, total, ""):
            if SMALL.width(said) <= room - NARROWEST:
                break
        said = ": " + said if said else ""
        top = "Looking back..." if self.work else self._name(side, room - SMALL.width(said)) + said
        canvas.text(top, 3, 0, room, SMALL, PLAIN)

    def targets(self) -> "Iterator[Target]":
        sheet = self._sheet
        for row in range(self._top, min(sheet.count, self._top + ROWS) if self._ready else 0):
            y = TOP + (row - self._top) * PITCH
            for side in range(self._left, self._left + self._columns):
                name = f"{sheet.row(row).name}, {sheet.state.side_names[side]}"
                yield name, self._x(side), y, self._width, PITCH, self._tap_on(row, side)

    def _tap_on(self, row: int, side: int) -> "str | Callable[[], object]":
        """The first tap chooses a cell, and a second acts on it."""
        return "a" if (row, side) == (self._row, self._side) else lambda: self._go(row, side)

    def swiped(self, across: int, down: int) -> None:
        last = len(self._sheet.state.totals) - 1
        row = self._top + (ROWS if down > 0 else -1) if down else self._row
        side = self._left + (self._columns if across > 0 else -1) if across else self._side
        self._go(max(0, min(row, self._sheet.count - 1)), max(0, min(side, last)))

    def move(self, across: int, down: int) -> None:
        sides = len(self._sheet.state.totals)
        self._go((self._row + down) % max(1, self._sheet.count), (self._side + across) % sides)

    def _go(self, row: int, side: int) -> None:
        if self.work or not self._ready:
            return
        self._row, self._side = row, side
        top = _page(self._top, row, ROWS, self._sheet.count)
        if top != self._top or not 0 <= side - self._left < self._columns:
            self._top, self.static_layer = top, None
        if not (self._sheet.state.ROWS or 0 <= top - self._first <= self._size - ROWS):
            self._look(top)

    def on_a(self, more: bool = False) -> None:
        sheet, row, side = self._sheet, self._row, self._side
        if entries := sheet.entries(row, side):
            load("games.pad.correcting.change_cell")(self.app, sheet, row, entries, more)
        else:
            load("games.pad.correcting.fill_cell")(
                self.app, sheet, row, sheet.seat_to_fill(row, side)
            )

    def on_y(self) -> None:
        self.on_a(True)
