"""The evening's points so far."""

from ocky_core.parts.evening import FIRST, LAST
from ocky_device.gfx.canvas import RIGHT, ROUND_BOX
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import CHOSEN, FAINT, PANEL, PLAIN
from ocky_device.widgets.dialogs import TITLE_HEIGHT, title
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.screens.evening.state import EveningState

ROWS, ROW_HEIGHT = 6, 28
RULE = f"A table's 1st gets {FIRST}, its last {LAST}. Ties get their average."


class Leaderboard(Screen):
    TAP_KEY = "a"

    def __init__(self, app: "App", evening: "EveningState") -> None:
        super().__init__(app)
        self.names = evening.names
        self._lines = evening.leaderboard()
        self._pages = (len(self._lines) + ROWS - 1) // ROWS
        self._page = 0

    def labels(self) -> dict[str, str]:
        more = {"a": "More", "up": "Up", "down": "Down"} if self._pages > 1 else {}
        return dict(more, b="Back")

    def draw(self, canvas: "Canvas") -> None:
        title(canvas, "Leaderboard", f"{self._page + 1}/{self._pages}" * (self._pages > 1))
        totals = [line[0] for line in self._lines]
        for row, (total, guest) in enumerate(self._lines[self._page * ROWS :][:ROWS]):
            place = totals.index(total) + 1
            y = TITLE_HEIGHT + row * ROW_HEIGHT
            ink = CHOSEN if place == 1 and total else PLAIN if row & 1 else PANEL
            if ink != PLAIN:
                canvas.box(0, y, canvas.width - 2, ROW_HEIGHT - 2, ink, ROUND_BOX)
            canvas.text(str(place), 2, y + 3, 22, SMALL, ink, RIGHT)
            room = canvas.width - 38
            points = str(total)
            name_room = room - BODY.width(points) - 6
            canvas.text(self.names[guest], 31, y, name_room, BODY, ink)
            canvas.text(points, 31, y, room, BODY, ink, RIGHT)
        canvas.paragraph(RULE, TITLE_HEIGHT + ROWS * ROW_HEIGHT, SMALL, FAINT)

    def move(self, across: int, down: int) -> None:
        self._page = (self._page + down) % self._pages

    def swiped(self, across: int, down: int) -> None:
        self.move(0, across + down)

    def on_a(self) -> None:
        self.move(0, 1)
