"""The evening's points so far."""

from ocky_core.parts.evening import FIRST, LAST
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import FAINT
from ocky_device.widgets.dialogs import TITLE_HEIGHT, title
from ocky_device.widgets.screen import Screen
from ocky_device.widgets.standings import Standings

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
        page = self._lines[self._page * ROWS :][:ROWS]
        lines = [(f"{totals.index(n) + 1}. {self.names[guest]}", str(n), ()) for n, guest in page]
        board = Standings(lines, canvas.width, TITLE_HEIGHT + len(page) * ROW_HEIGHT)
        for row, (total, _) in enumerate(page):
            board.draw(canvas, row, total == totals[0] > 0)
        canvas.paragraph(RULE, TITLE_HEIGHT + ROWS * ROW_HEIGHT, SMALL, FAINT)

    def move(self, across: int, down: int) -> None:
        self._page = (self._page + down) % self._pages

    def swiped(self, across: int, down: int) -> None:
        self.move(0, across + down)

    def on_a(self) -> None:
        self.move(0, 1)
