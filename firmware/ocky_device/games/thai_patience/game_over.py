"""The end of a game: whether a lost one could have been won, and how."""

from ocky_core.games.thai_patience import ends, solver
from ocky_core.games.thai_patience.play import Rules
from ocky_core.text import counted
from ocky_device.games.thai_patience import table_view
from ocky_device.gfx.font import BODY, LARGE, SMALL
from ocky_device.gfx.inks import ACCENT, FAINT, GOOD, PLAIN
from ocky_device.widgets import cards
from ocky_device.widgets.screen import GameScreen, Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas


class PatienceGameOver(GameScreen):
    KEY_ORDER = ("x", "y")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        state = table_view.rules(app)
        self._in_evening = app.in_evening()
        self.GUARDED = () if self._in_evening else ("a",)  # A turned the last card, and deals anew
        self._verdict = self._advice = ""
        self._good_moves, self._win = 0, b""  # as `solver.last_chance` returns them
        if not (state.won() or state.undealt):
            self._verdict = "Could it be won?"
            self._advice = "Trying every way..."
            self.work = self._solve(state)

    def _solve(self, state: Rules) -> "Iterator[bool | None]":
        win = yield from solver.solve(b"", state.pack)
        if win is None:
            self._verdict, self._advice = "Unwinnable deal", "No way of playing it leaves one card."
            return
        self._verdict, self._advice = "It could be won", "Finding the last chance..."
        self._win = win
        yield True
        self._good_moves, self._win = yield from solver.last_chance(state.pack, state.moves, win)
        self._advice = solver.advice(state.pack, state.moves, self._good_moves, self._win)

    def labels(self) -> dict[str, str]:
        labels = {"a": "Next" if self._in_evening else "Again", "b": "Menu", "x": "Undo"}
        if self._win:
            labels["y"] = "How?"
        return labels

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        return [("QR code", lambda: self.app.show("screens.result_code.ResultCode"))]

    def draw_static(self, canvas: "Canvas") -> None:
        state, undos = table_view.rules(self.app), self.app.match.undos
        if state.won():
            canvas.centred("Won!", 24, LARGE, GOOD)
            cards.face(canvas, state.row[0], canvas.width // 2 - 22, 80, cards.CHOSEN, 44, 64)
            canvas.centred("One card left", 160, BODY, PLAIN)
        else:
            canvas.centred(counted(state.totals[0], "card") + " left", 0, BODY, ACCENT)
            table_view.draw_row(canvas, state.row, table_view.TOP)
        if undos:
            canvas.centred(counted(undos, "move") + " taken back", 219, SMALL, FAINT)

    def draw(self, canvas: "Canvas") -> None:
        canvas.centred(self._verdict, 132, BODY, GOOD if self._win else PLAIN)
        canvas.paragraph(self._advice, 159, SMALL, PLAIN)

    def on_a(self) -> None:
        if self._in_evening:
            self.app.show("screens.evening.overview.Evening")
        else:
            self.app.begin(self.app.match.state.rematch())

    def on_y(self) -> None:
        self.app.open(
            WinReplay(self.app, table_view.rules(self.app).moves[: self._good_moves], self._win)
        )


class WinReplay(Screen):
    """Steps through the win. Nothing here is saved."""

    TAP_KEY = "a"

    def __init__(self, app: "App", played: bytes, win: bytes) -> None:
        super().__init__(app)
        self._win = win
        self._state = Rules(app.match.setup)
        self._state.undealt = False
        self._state.pack = self._state.stock = table_view.rules(app).pack
        for move in played:
            self._state.apply(ends.event(move))

    def labels(self) -> dict[str, str]:
        return {"a": "Next" if self._win else "Done", "b": "Back"}

    def _turns(self) -> int:
        return len(self._win) - len(self._win.lstrip(bytes([ends.TURN])))

    def draw_static(self, canvas: "Canvas") -> None:
        canvas.centred(f"The win: {len(self._state.stock)} to turn", 0, BODY, ACCENT)
        row, marked, words = self._state.row, b"", "One card left: won"
        if self._turns():
            words = "Turn " + counted(self._turns(), "card")
        elif self._win:
            marked = ends.three(row, self._win[0])
            words = "Remove the " + ends.WAYS_IN_WORDS[self._win[0]]
        table_view.draw_row(canvas, row, table_view.TOP, marked)
        canvas.paragraph(words, 160, BODY, PLAIN)

    def on_a(self) -> None:
        if not self._win:
            self.app.back()
            return
        turns = self._turns()
        self._state.apply(f"turn {turns}" if turns else ends.event(self._win[0]))
        self._win = self._win[turns or 1 :]
        self.static_layer = None
