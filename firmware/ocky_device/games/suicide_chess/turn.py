"""A person's move: the cursor hops between the men that may move, then between their targets."""

from ocky_core.errors import Illegal
from ocky_core.games.suicide_chess import notation
from ocky_core.games.suicide_chess.position import square_name
from ocky_device.games.suicide_chess.board_view import BLACK, PITCH, rules
from ocky_device.gfx.canvas import ROUND_BOX
from ocky_device.gfx.inks import BLUE, CHOSEN, WHITE, ink
from ocky_device.widgets.grid_cursor import GridCursor
from ocky_device.widgets.menu import choose
from ocky_device.widgets.screen import stick
from ocky_device.widgets.turn_screen import TurnScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.game import Game
    from ocky_device.app import App
    from ocky_device.games.suicide_chess.board_view import BoardView
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

HELD = ink(WHITE, BLUE)


class ChessTurn(TurnScreen):
    def __init__(self, app: "App", board: "BoardView") -> None:
        super().__init__(app)
        self._board = board
        self._cursor = GridCursor(8)
        self._shown: tuple[Game, bool] | None = None
        self._moves: list[int] = []
        self._men: list[int] = []  # that can move
        self._victims: list[int] = []
        self._squares: dict[int, int] = {}  # those on offer, by cell
        self._held = 0  # the square of the man picked up

    def begin_turn(self) -> None:
        state = rules(self.app)
        if self._shown == (state, self._board.flipped):
            return
        self._shown = (state, self._board.flipped)
        position = state.position
        self._moves = moves = position.moves()
        self._men = list({move & 127 for move in moves})
        forced = position.victim(moves[0])
        self._victims = sorted({position.victim(move) for move in moves}) if forced else []
        middle = 45 if state.mover() else 75
        self._pick_up(
            self._men[0] if len(self._men) == 1 else 0, state.last_move >> 7 & 127 or middle
        )
        if state.grounds_for_draw():
            self.app.say("The menu can claim a draw")

    def _pick_up(self, man: int, near: int) -> None:
        self._held = man
        squares = [move >> 7 & 127 for move in self._moves if move & 127 == man] or self._men
        self._squares = {self._board.cell(square): square for square in squares}
        selectable = bytearray(64)
        for cell in self._squares:
            selectable[cell] = 1
        self._cursor.offer(bytes(selectable), self._board.cell(near))
        self.static_layer = None

    def point_to(self, event: str) -> str:
        if event == "claim":
            return "claim a draw"
        move = notation.read(rules(self.app).position, event[len("move ") :], "")
        self._pick_up(move & 127, move >> 7 & 127)
        return event[len("move ") :]

    def _can_put_back(self) -> bool:
        return bool(self._held) and len(self._men) > 1

    def labels(self) -> dict[str, str]:
        verb = ("Take" if self._victims else "Move") if self._held else "Pick"
        return stick(a=verb, b="Back" if self._can_put_back() else "Menu", x="Undo", y="Hint")

    def chosen(self) -> str:
        return square_name(self._squares[self._cursor.at])

    def draw_static(self, canvas: "Canvas") -> None:
        board, last = self._board, rules(self.app).last_written()
        board.draw_heading(canvas, "must take" if self._victims else last)
        board.draw(canvas, self._victims)
        for man in [self._held] if self._held else self._men if self._victims else []:
            x, y = board.corner(board.cell(man))
            canvas.outline(x, y, PITCH, PITCH, HELD)
        if self._held and not self._victims:
            for cell in sorted(self._squares):
                x, y = board.corner(cell)
                canvas.box(x + 9, y + 9, 7, 7, HELD, ROUND_BOX)

    def draw(self, canvas: "Canvas") -> None:
        x, y = self._board.corner(self._cursor.at)
        canvas.outline(x - 3, y - 3, PITCH + 6, PITCH + 6, BLACK, 1)
        canvas.outline(x - 2, y - 2, PITCH + 4, PITCH + 4, CHOSEN, 3)

    def move(self, across: int, down: int) -> None:
        self._cursor.move(across, down)

    def targets(self) -> "Iterator[Target]":
        for row in range(2, 10):
            for square in range(10 * row + 1, 10 * row + 9):
                x, y = self._board.corner(self._board.cell(square))
                yield square_name(square), x, y, PITCH, PITCH, square

    def go_to(self, place: int) -> None:
        """A tap on another man that can move picks that one up instead."""
        if self._board.cell(place) in self._squares:
            self._cursor.go(self._board.cell(place))
        elif place in self._men:
            self._pick_up(0, place)
        elif self._victims:
            raise Illegal("you must take a man on a red square")
        else:
            raise Illegal("it cannot go there" if self._held else "pick a man that can move")

    def on_a(self) -> None:
        square = self._squares[self._cursor.at]
        if not self._held:
            self._pick_up(square, square)
            return
        moves = [move for move in self._moves if move & 0x3FFF == self._held | square << 7]
        if len(moves) == 1:
            self._play(moves[0])
        else:
            kinds = [notation.KINDS[move >> 14] for move in moves]
            kinds = [kind[0].upper() + kind[1:] for kind in kinds]
            choose(self.app, "Promote to", kinds, lambda index: self._play(moves[index]))

    def _play(self, move: int) -> None:
        self.app.play(rules(self.app).event(move))

    def on_b(self) -> None:
        if self._can_put_back():
            self._pick_up(0, self._held)
        else:
            super().on_b()

    def on_y(self) -> None:
        self.hint()
