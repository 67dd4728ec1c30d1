"""The bottom screen of the three games that build a crossword."""

from ocky_core.games.grams.layout import read_laying
from ocky_device.games.grams.crossword_view import CrosswordView
from ocky_device.games.grams.grams_screen import GramsScreen
from ocky_device.games.grams.placing import PlacingScreen
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import FAINT
from ocky_device.widgets.dialogs import TITLE_HEIGHT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.cross_o_grams.play import Rules
    from ocky_core.games.grams.klondike import Klondike
    from ocky_device.games.grams.spelling import SpellingScreen
    from ocky_device.gfx.canvas import Canvas


class CrosswordScreen(GramsScreen):
    SPELLING_KEY_ORDER = ("right", "y", "a", "x", "down", "left")

    state: "Rules | Klondike"

    def draw_table(self, canvas: "Canvas", bottom: int) -> None:
        state = self.state
        top = TITLE_HEIGHT - 2
        if state.SECRETS:
            top = self.draw_nearest_rival(canvas)
        if state.layout:
            CrosswordView(state.layout, state.last_laid, canvas.width, top, bottom).draw(canvas)
        else:
            canvas.centred(self.empty_table_text(), (top + bottom) // 2 - 10, SMALL, FAINT)

    def place(self, cards: str = "", piles: str = "", at: "tuple[int, bool] | None" = None) -> None:
        self.app.open(PlacingScreen(self, self.state, cards, piles, at))

    def play_word(self, spelling: "SpellingScreen") -> None:
        self.place(spelling.word)

    def show_hint(self, event: str) -> None:
        parts = event.split()[1:]
        if not event.startswith("word "):
            super().show_hint(event)
            return
        down = parts[0][0] > "9"
        squares, cards, _ = read_laying(self.state.layout, parts)
        self.place(cards, " " + " ".join(parts), (squares[0], down))
