"""Cross-O-Gram Solitaire and Double Solitaire."""

from ocky_device.games.grams.crossword import CrosswordScreen
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import FAINT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.grams.klondike import Klondike
    from ocky_device.games.grams.spelling import Action, SpellingScreen
    from ocky_device.gfx.canvas import Canvas


class KlondikeScreen(CrosswordScreen):
    COLUMNS = 8
    PAUSE_MS = 500  # the computer may turn its stock many times running

    state: "Klondike"

    def aside(self) -> str:
        return f"stock {len(self.state.stocks[self.seat()])}"

    def draw_table(self, canvas: "Canvas", bottom: int) -> None:
        """Over each pile is the number of cards that it hides, and over the turned cards an S."""
        if not self.watching():
            bottom -= SMALL.height - 2
            piles = self.state.piles[self.seat()][:-1]
            signs = "".join([str(len(pile) - 1) if pile[1:] else " " for pile in piles]) + "S"
            pitch = (canvas.width - 2) // self.COLUMNS
            canvas.signs(signs, 1, bottom, pitch, SMALL, bytes([FAINT] * self.COLUMNS))
        super().draw_table(canvas, bottom)

    def keys(self) -> "dict[str, Action]":
        keys: dict[str, Action] = {"a": ("Look", self.place)} if self.state.layout else {}
        if len(self.state.names) > 1:
            keys["a"] = ("Pass", lambda: self.play("pass"))
        if self.state.can_turn():
            keys["y"] = ("Turn", lambda: self.play("turn"))
        return keys

    def extras(self) -> "list[Action]":
        return super().extras() + [("The crossword", self.place)] * bool(self.state.layout)

    def play_word(self, spelling: "SpellingScreen") -> None:
        self.place(spelling.word, "".join([f" {pile + 1}" for pile in spelling.places]))
