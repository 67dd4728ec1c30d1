"""A person's turn. The cursor has two rows for each row of dots: lines across, then down."""

from ocky_core.errors import Illegal
from ocky_core.games.boxes.grid import ACROSS, BOTTOM, DOWN, LEFT, RIGHT, TOP
from ocky_device.games.boxes.grid_view import rules
from ocky_device.gfx.inks import CHOSEN, PLAIN
from ocky_device.widgets.grid_cursor import GridCursor
from ocky_device.widgets.screen import stick
from ocky_device.widgets.turn_screen import TurnScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    from ocky_core.game import Game
    from ocky_device.app import App
    from ocky_device.games.boxes.grid_view import GridView
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target


class BoxesTurn(TurnScreen):
    def __init__(self, app: "App", view: "GridView") -> None:
        super().__init__(app)
        self._view = view
        self._grid = grid = rules(app).grid
        self._cursor = GridCursor(grid.columns)
        self._cursor.go((grid.rows - 1) // 2 * 2 * grid.columns + (grid.columns - 1) // 2)
        self._state: Game | None = None

    def _line(self) -> int:
        half_row, column = divmod(self._cursor.at, self._grid.columns)
        return 2 * (half_row // 2 * self._grid.columns + column) + half_row % 2

    def _cursor_at(self, line: int) -> int:
        row, column = divmod(line >> 1, self._grid.columns)
        return (2 * row + (line & 1)) * self._grid.columns + column

    def begin_turn(self) -> None:
        state, columns = rules(self.app), self._grid.columns
        if state is self._state:
            return
        self._state = state
        rows = []
        for start in range(0, len(state.dots), columns):
            dots = state.dots[start : start + columns]
            rows.append(bytes([not dot & ACROSS for dot in dots[:-1]]) + b"\0")
            rows.append(bytes([not dot & DOWN for dot in dots]))
        near = self._cursor_at(state.last_line[1]) if state.last_line else self._cursor.at
        self._cursor.offer(b"".join(rows[:-1]), near)
        if state.last_line:
            self._go_to_closable(self._grid.boxes_beside(state.last_line[1]))
        self._view.scroll_to(self._line())

    def _go_to_closable(self, boxes: "Iterable[int]") -> bool:
        """Goes to a line that closes one of them, so that pressing A takes a whole chain."""
        dots = rules(self.app).dots
        for box in boxes:
            side = self._grid.open_sides(dots, box)
            if side in (TOP, LEFT, BOTTOM, RIGHT):
                self._go(self._grid.side_line(box, side))
                return True
        return False

    def _go(self, line: int) -> None:
        self._cursor.go(self._cursor_at(line))
        if self._view.scroll_to(line):
            self.static_layer = None

    def point_to(self, event: str) -> str:
        self._go(self._grid.read_line(event[len("line ") :]))
        return event[len("line ") :]

    def labels(self) -> dict[str, str]:
        return stick(a="Draw", b="Menu", x="Undo", y="To box")

    def chosen(self) -> str:
        return self._grid.line_name(self._line())

    def draw_static(self, canvas: "Canvas") -> None:
        self._view.draw_scores(canvas)
        self._view.draw(canvas)

    def draw(self, canvas: "Canvas") -> None:
        line = self._line()
        self._view.mark_line(canvas, line, CHOSEN, 5)
        self._view.mark_line(canvas, line, PLAIN, 2)  # hollow, as it is not yet drawn

    def move(self, across: int, down: int) -> None:
        self._cursor.move(across, down)
        if self._view.scroll_to(self._line()):
            self.static_layer = None

    def targets(self) -> "Iterator[Target]":
        return self._view.targets()

    def go_to(self, place: int) -> None:
        if rules(self.app).dots[place >> 1] & (DOWN if place & 1 else ACROSS):
            raise Illegal("that line is already drawn")
        self._cursor.go(self._cursor_at(place))

    def swiped(self, across: int, down: int) -> None:
        self._cursor.go_near(self._cursor_at(self._view.scroll(across, down)))
        self.static_layer = None

    def on_a(self) -> None:
        self.app.play("line " + self.chosen())

    def on_y(self) -> None:
        """To the next box that has three sides drawn."""
        size, here = len(rules(self.app).dots), self._line() >> 1
        if not self._go_to_closable((here + step) % size for step in range(1, size + 1)):
            self.app.say("No box can be closed yet")
