"""A scrolling list to choose from."""

from ocky_device.gfx.canvas import HEIGHT, RIGHT, ROUND_BOX
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import CHOSEN, FAINT, PANEL, PLAIN
from ocky_device.widgets.dialogs import TITLE_HEIGHT, title
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

SCROLL_BAR = 14  # its width for a finger


class Row:
    """`act` is for A, and `adjust` takes -1 or 1 from the stick. `note` is a second line."""

    def __init__(
        self,
        label: str,
        act: "Callable[[], object] | None" = None,
        value: str = "",
        adjust: "Callable[[int], object] | None" = None,
        note: str = "",
    ) -> None:
        self.label = label
        self.act = act
        self.value = value
        self.adjust = adjust
        self.note = note


class Menu(Screen):
    """Give `rows`, or override `build` to have them made afresh after every change."""

    KEY_ORDER: tuple[str, ...] = ("up", "down", "x", "y", "left", "right")
    ROW_HEIGHT = 35
    VERB = "Select"
    EMPTY = ""

    def __init__(self, app: "App", heading: str = "", rows: "list[Row] | None" = None) -> None:
        super().__init__(app)
        self.heading = heading
        self.aside = ""
        self.rows = rows or []
        self.index = 0
        self._top = 0

    def build(self) -> list[Row]:
        return self.rows

    def count(self) -> int:
        return len(self.rows)

    def row(self, index: int) -> Row:
        return self.rows[index]

    def chosen(self) -> str:
        return self.row(self.index).label if self.count() else ""

    def refresh(self) -> None:
        self.rows = self.build()
        self.index = max(0, min(self.index, self.count() - 1))
        self.static_layer = None

    def labels(self) -> dict[str, str]:
        labels = {"b": "Back", "up": "Up", "down": "Down"}
        row = self.row(self.index) if self.count() else Row("")
        if row.adjust:
            labels.update({"a": "Change", "left": "Less", "right": "More"})
        if row.act:
            labels["a"] = self.VERB
        return labels

    def draw_static(self, canvas: "Canvas") -> None:
        title(canvas, self.heading, self.aside)
        count, visible = self.count(), self._visible()
        if not count:
            canvas.paragraph(self.EMPTY, 90, BODY, FAINT)
        self._top = self.index - self.index % visible
        for index in range(self._top, min(count, self._top + visible)):
            self._draw_row(canvas, index, PLAIN, FAINT)
        pages = (count + visible - 1) // visible
        if pages > 1:
            track = HEIGHT - TITLE_HEIGHT
            thumb = max(12, track // pages)
            y = TITLE_HEIGHT + (track - thumb) * (self._top // visible) // (pages - 1)
            canvas.box(canvas.width - 4, TITLE_HEIGHT, 3, track, PANEL)
            canvas.box(canvas.width - 4, y, 3, thumb, CHOSEN)

    def draw(self, canvas: "Canvas") -> None:
        if self.count():
            y = TITLE_HEIGHT + (self.index - self._top) * self.ROW_HEIGHT
            canvas.box(0, y, canvas.width - 6, self.ROW_HEIGHT - 1, CHOSEN, ROUND_BOX)
            self._draw_row(canvas, self.index, CHOSEN, CHOSEN)

    def _visible(self) -> int:
        return (HEIGHT - TITLE_HEIGHT) // self.ROW_HEIGHT

    def _draw_row(self, canvas: "Canvas", index: int, ink: int, faint: int) -> None:
        row = self.row(index)
        y = TITLE_HEIGHT + (index - self._top) * self.ROW_HEIGHT + 4
        room = canvas.width - 16
        if row.note:
            canvas.text(row.note, 5, y + 24, room, SMALL, faint)
        if row.value:
            kept = min(BODY.width(row.label) + 8, max(room // 2, room - SMALL.width(row.value)))
            room -= canvas.text(row.value, 5 + kept, y + 4, room - kept, SMALL, faint, RIGHT) + 8
        canvas.text(row.label, 5, y, room, BODY, ink)

    def move(self, across: int, down: int) -> None:
        if across:
            adjust = self.row(self.index).adjust
            if adjust:
                adjust(across)
                self.refresh()
        elif self.count():
            self.index = (self.index + down) % self.count()
            if not 0 <= self.index - self._top < self._visible():
                self.static_layer = None

    def targets(self) -> "Iterator[Target]":
        width, visible = self.app.keypad.width, self._visible()
        if self.count() > visible:
            track = HEIGHT - TITLE_HEIGHT
            yield "Next page", 0, 0, width, TITLE_HEIGHT - 4, self._pager(1)
            width -= SCROLL_BAR
            for name, half in (("Page up", 0), ("Page down", 1)):
                y = TITLE_HEIGHT + half * track // 2
                yield name, width, y, SCROLL_BAR, track // 2, self._pager(2 * half - 1)
        for index in range(self._top, min(self.count(), self._top + visible)):
            y = TITLE_HEIGHT + (index - self._top) * self.ROW_HEIGHT
            row, room = self.row(index), width
            if row.value and row.act and row.adjust:
                # Its value changes, and its label acts.
                room = max(width * 3 // 5, width - 24 - SMALL.width(row.value))
                yield row.value, room, y, width - room, self.ROW_HEIGHT, self._adjuster(index)
            yield row.label, 0, y, room, self.ROW_HEIGHT, index

    def _adjuster(self, index: int) -> "Callable[[], None]":
        def adjust() -> None:
            self.index = index
            self.move(1, 0)

        return adjust

    def _pager(self, down: int) -> "Callable[[], None]":
        return lambda: self.swiped(0, down)

    def go_to(self, place: int) -> None:
        self.index = place

    def swiped(self, across: int, down: int) -> None:
        visible = self._visible()
        if down and self.count() > visible:
            pages = (self.count() + visible - 1) // visible
            self.index = (self._top // visible + down) % pages * visible
            self.static_layer = None

    def on_a(self) -> None:
        act = self.row(self.index).act
        if not act:
            self.move(1, 0)
            return
        chosen = self.chosen()
        act()
        if self.app.screens[-1] is self and self.chosen() != chosen:
            self.app.guard.acted()  # the cursor has moved to a row that nobody chose


def choose(app: "App", heading: str, labels: list[str], then: "Callable[[int], object]") -> None:
    """Asks for one of the labels, closes, and passes its index on."""

    def row(index: int) -> Row:
        def act() -> None:
            app.back()
            then(index)

        return Row(labels[index], act)

    app.open(Menu(app, heading, [row(index) for index in range(len(labels))]))
