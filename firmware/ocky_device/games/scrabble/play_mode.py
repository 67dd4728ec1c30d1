"""Play mode: a curtain, and behind it the board and one player's rack."""

from ocky_core import bots
from ocky_core.errors import Illegal
from ocky_core.games.scrabble import board, tiles
from ocky_core.games.scrabble.play import Rules
from ocky_device.games.scrabble import board_view
from ocky_device.games.scrabble.actions import challenge, play, unlisted, word_list
from ocky_device.games.scrabble.clock import Clock
from ocky_device.games.scrabble.references import reference_rows
from ocky_device.games.scrabble.word_placing import SpellingScreen, SquareScreen
from ocky_device.gfx.canvas import ROUND_BOX
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import ACCENT, CHOSEN, FAINT, GOOD, NOTICE, PLAIN
from ocky_device.widgets.curtain import Curtain
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.menu import Menu, Row
from ocky_device.widgets.screen import Screen, grid, state_as, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

rules = state_as(Rules)


class ScrabbleCurtain(Curtain):
    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.clock = Clock(app)

    def refresh(self) -> None:
        self.clock.follow_turn()
        super().refresh()

    def reveal(self) -> None:
        self.app.open(ScrabbleTurn(self.app, self.clock))

    def words(self) -> object:
        return word_list(self.app)

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        return reference_rows(self.app)

    def draw_waiting(self, canvas: "Canvas") -> None:
        state, onlooker = rules(self.app), self.onlooker()
        totals = board_view.scores(state, onlooker or 0) if len(state.names) == 2 else ""
        board_view.draw_status(canvas, state.names[state.turn] + " is thinking", ACCENT, totals)
        board_view.draw_board(canvas, state)
        board_view.draw_rack(
            canvas, "" if onlooker is None else state.racks[onlooker], len(state.bag)
        )


class ScrabbleTurn(SquareScreen):
    """A person's turn. The last event stays on the top line until a key is pressed."""

    HINTS = True
    state: Rules

    def __init__(self, app: "App", clock: Clock) -> None:
        super().__init__(app)
        self._clock = clock
        self._rack = self.state.racks[self.state.turn]
        self._news = self.state.news

    def tick(self, now: int) -> bool:
        return self._clock.tick(now)

    def clock_text(self) -> str:
        return self._clock.text()

    def labels(self) -> dict[str, str]:
        return stick(a="Accept" if self.state.gone_out() else "Spell", b="Menu", x="Undo", y="More")

    def draw_static(self, canvas: "Canvas") -> None:
        board_view.draw_board(canvas, self.state)
        board_view.draw_rack(canvas, self._rack, len(self.state.bag))

    def draw_status(self, canvas: "Canvas") -> None:
        if self._news:
            board_view.draw_status(canvas, self._news, GOOD, self.clock_text())
        else:
            super().draw_status(canvas)

    def move(self, across: int, down: int) -> None:
        self._news = ""
        super().move(across, down)

    def targets(self) -> "Iterator[Target]":
        if not self.state.gone_out():  # when A accepts the word, which a stray tap must not do
            yield from super().targets()

    def on_a(self) -> None:
        self._news = ""
        if self.state.gone_out():
            play(self.app, "pass")
        else:
            super().on_a()

    def on_b(self) -> None:
        self._news = ""
        self.app.open_game_menu()

    def on_x(self) -> None:
        self.app.undo()

    def on_y(self) -> None:
        """Offers whatever a turn can be besides a word."""
        app, state = self.app, self.state
        self._news = ""
        rows = [Row("Challenge", self._challenge)] if state.open_words() else []
        if len(state.bag) >= tiles.RACK:
            rows.append(Row("Exchange", lambda: app.open(ExchangeScreen(app, self._rack))))
        rows += [Row("Pass", lambda: play(app, "pass")), Row("Hint", self._hint_from_menu)]
        rows += [Row(label, act) for label, act in reference_rows(app, self._rack)]
        app.open(Menu(app, state.names[state.turn], rows))

    def _challenge(self) -> None:
        lacking = unlisted(self.app, self.state.last_words())
        challenge(self.app, "won" if lacking else "lost", True)  # asking gives no verdict away

    def _hint_from_menu(self) -> None:
        self.app.back()
        self.hint()

    def hint(self) -> None:
        self.work, self._news = self._find_hint(), "Looking for a hint"

    def _find_hint(self) -> "Iterator[None]":
        """Lays out the strong computer player's word, ready to play."""
        app = self.app
        event = yield from bots.hint(app.match, word_list(app))
        self._news = ""
        if not event.startswith("play"):
            app.say("Hint: " + event.replace(" won", ""), at_top=True)
            return
        self.square, down, word = board.read_play(event[len("play ") :])
        placed = board.lay(self.state.board, self.square, down, word).placed
        spelling = SpellingScreen(self)
        spelling.down, spelling.laid = down, "".join(tile for _, tile in placed)
        app.open(spelling)


class ExchangeScreen(Screen):
    """Marks the tiles to give back."""

    KEY_ORDER = ("right", "a", "left")
    TAKES_TEXT = True

    def __init__(self, app: "App", rack: str) -> None:
        super().__init__(app)
        self._rack = rack
        self._index = self._marked = 0

    def labels(self) -> dict[str, str]:
        return {"centre": "Mark", "a": "Swap", "b": "Back", "left": "Left", "right": "Right"}

    def _returned(self) -> str:
        return "".join(tile for at, tile in enumerate(self._rack) if self._marked >> at & 1)

    def draw(self, canvas: "Canvas") -> None:
        title(canvas, "Exchange", f"{len(self._returned())} marked")
        canvas.centred("Back into the bag", 48, SMALL, ACCENT)
        canvas.centred("Kept", 172, SMALL, PLAIN)
        canvas.centred(self.app.keypad.how_to_pick("a tile"), 214, SMALL, FAINT)
        wide = (canvas.width - 4) // tiles.RACK
        canvas.box(2 + self._index * wide, 76, wide, 90, CHOSEN, ROUND_BOX)
        for at, tile in enumerate(self._rack):
            y = 80 if self._marked >> at & 1 else 126
            canvas.button(tile, 4 + at * wide, y, wide - 4, 36, BODY, NOTICE)

    def move(self, across: int, down: int) -> None:
        self._index = (self._index + across) % len(self._rack)

    def targets(self) -> "Iterator[Target]":
        wide = (self.app.keypad.width - 4) // tiles.RACK
        return grid(self._rack, 2, 76, wide, 90, tiles.RACK)

    def go_to(self, place: int) -> None:
        self._index = place

    def takes(self, char: str) -> bool:
        return char != " "

    def typed(self, char: str) -> None:
        if char == "\b":
            self._marked = 0
            return
        for at, tile in enumerate(self._rack):
            if tile == char.upper() and not self._marked >> at & 1:
                self._marked |= 1 << at
                return
        raise Illegal(f"you have no {char.upper()} left to mark")

    def on_centre(self) -> None:
        self._marked ^= 1 << self._index

    def on_a(self) -> None:
        if self._marked:
            play(self.app, "exchange " + self._returned())
        else:
            self.app.refuse("Mark the tiles to give back")
