"""The bottom screen of a dealt game. Each game says what its table looks like and what keys do."""

from ocky_core import bots
from ocky_core.game import Game
from ocky_core.games.grams.dealt import DealtGame
from ocky_device.games.grams.spelling import SpellingScreen
from ocky_device.gfx.canvas import HEIGHT
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import FAINT
from ocky_device.widgets.curtain import Curtain
from ocky_device.widgets.dialogs import Confirm, Reader, title
from ocky_device.widgets.judge import Judge
from ocky_device.widgets.wordlist import ask_to_allow, open_lexicon

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.parts.lexicon import Lexicon
    from ocky_device.app import App
    from ocky_device.games.grams.spelling import Action
    from ocky_device.gfx.canvas import Canvas

PRESENT = {
    "laid": "lay", "made": "make", "took": "take", "stole": "steal", "built": "build",
    "left": "leave", "drew": "draw", "discarded": "discard", "turned": "turn", "passed": "pass",
    "gave": "give",
}  # fmt: skip


class GramsScreen(Curtain):
    COLUMNS = 6  # of the cards to spell with; six leaves room for their values
    SPELLING_KEY_ORDER: tuple[str, ...] = ("right", "a", "y", "x", "down", "left")
    KEEPS_ORDER = False  # of a word that is added to
    LABELS_HAND = False  # whether a hand is short enough to have its label beside it

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._words: Lexicon | None = None
        self._round = self.state.round
        self.hinting = False

    @property
    def state(self) -> DealtGame:
        state = self.app.match.state
        assert isinstance(state, DealtGame)
        return state

    def table_cards(self) -> str:
        """Cards on the table that anyone may spell with."""
        return ""

    def aside(self) -> str:
        """What the title shows beside the player's name."""
        raise NotImplementedError

    def draw_table(self, canvas: "Canvas", bottom: int) -> None:
        raise NotImplementedError

    def empty_table_text(self) -> str:
        return "No words yet" if self.watching() else self.app.keypad.how_to_pick("cards")

    def draw_nearest_rival(self, canvas: "Canvas") -> int:
        """A line on whoever else is nearest to going out. Returns the y below it."""
        state, mine = self.state, self.seat()
        held, seat = min([(state.cards_left(at), at) for at in state.playing if at != mine])
        canvas.text(f"{state.names[seat]} holds {held}", 4, 25, canvas.width - 8, SMALL, FAINT)
        return 45

    def keys(self) -> "dict[str, Action]":
        """What A and Y do before a card is picked."""
        return {"y": ("Draw", lambda: self.play("draw"))}

    def play_word(self, spelling: "SpellingScreen") -> None:
        """Plays what has been spelt."""
        raise NotImplementedError

    def show_hint(self, event: str) -> None:
        move = self.preview(event).last_move[len(self.state.names[self.seat()] + ": ") :]
        verb, space, rest = move.partition(" ")
        rest = "the cards" if verb == "turned" else rest  # and not which would come up
        text = "Hint: " + PRESENT.get(verb, verb) + space + rest
        self.app.open(Confirm(self.app, "Play", text, lambda: self.play(event)))

    def words(self) -> "Lexicon":
        self._words = self._words or open_lexicon()
        return self._words

    def preview(self, event: str) -> DealtGame:
        """The state after the move, before any scoring and dealing that it leads to."""
        state = self.state.copy()
        Game.apply(state, event)
        return state

    def play(self, event: str) -> None:
        """Asks the table first if the move makes a word that the word list lacks."""
        unlisted = [word for word in self.preview(event).words_made if word not in self.words()]
        if unlisted:
            ask_to_allow(self.app, unlisted, lambda: self._save(event))
        else:
            self._save(event)

    def _save(self, event: str) -> None:
        del self.app.screens[1:]
        if not self.app.play(event):
            self.app.home()

    def spell(self, own: str, shared: str, base: "tuple[int, str] | None" = None) -> None:
        self.app.open(SpellingScreen(self, own, shared, base))

    def refresh(self) -> None:
        before, self._round = self._round, self.state.round
        self.hinting = False
        self._words = None  # a PC may have sent another list
        if self._round > before:
            self.work, self._move = None, ""
            self._show_round_scores()
        else:
            super().refresh()

    def reveal(self) -> None:
        state = self.state
        self.spell(state.playable(self.seat()), self.table_cards())
        if state.setup.computers and state.last_move and not state.hand_ending:
            self.app.say(state.last_move, at_top=True)

    def hint(self) -> None:
        del self.app.screens[1:]
        self.hinting, self.static_layer, self.work = True, None, self._hint()

    def _hint(self) -> "Iterator[None]":
        event = yield from bots.hint(self.app.match, self.words())
        self.stop_hinting()
        self.show_hint(event)

    def stop_hinting(self) -> None:
        self.hinting, self.work = False, None
        self.reveal()
        self.app.overlay.clear()

    def labels(self) -> dict[str, str]:
        return {"b": "Stop"} if self.hinting else super().labels()

    def on_b(self) -> None:
        if self.hinting:
            self.stop_hinting()
        else:
            super().on_b()

    def watching(self) -> bool:
        """Whether the table is shown with no cards to spell with below it."""
        return self.hinting or bool(self._level())

    def draw_static(self, canvas: "Canvas") -> None:
        if self.hinting:
            title(canvas, "Looking for a hint")
            self.draw_table(canvas, HEIGHT)
        else:
            super().draw_static(canvas)

    def draw_waiting(self, canvas: "Canvas") -> None:
        title(canvas, self.state.names[self.seat()], "is thinking")
        self.draw_table(canvas, HEIGHT)

    def extras(self) -> "list[Action]":
        app = self.app
        rows: list[Action] = [("Word judge", lambda: app.open(Judge(app)))]
        if len(self.state.names) > 1:
            rows.append(("Scores", self._show_totals))
        elif app.screens[1].HINTS:  # the menu was opened on the player's own turn
            rows.append(("Give up", lambda: self.play("stuck")))
        return rows

    def _show_totals(self) -> None:
        state = self.state
        rows = [
            f"{name}: {state.totals[seat]}, holding {state.cards_left(seat)}"
            for seat, name in enumerate(state.names)
        ]
        self.app.open(Reader(self.app, "Scores", rows))

    def _show_round_scores(self) -> None:
        state = self.state
        rows = [f"{state.last_move}. {state.hand_ending}."]
        for seat, _, gain in state.latest:
            rows.append(f"{state.names[seat]} {gain:+d}, now {state.totals[seat]}")
        self.app.open(Reader(self.app, f"{state.ROUND} {state.round - 1} is over", rows))
