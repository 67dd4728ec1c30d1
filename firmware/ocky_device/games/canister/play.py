"""Canister Solitaire in Play mode."""

from ocky_core.games.grams.cards import spelt
from ocky_core.games.grams.solitaire import top_cards
from ocky_device.games.grams.cards import LAID, draw_cards
from ocky_device.games.grams.grams_screen import GramsScreen
from ocky_device.gfx.font import BODY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.canister.play import Rules
    from ocky_device.games.grams.spelling import Action, SpellingScreen
    from ocky_device.gfx.canvas import Canvas


class CanisterScreen(GramsScreen):
    COLUMNS = 8

    state: "Rules"

    def aside(self) -> str:
        return f"{self.state.totals[0]} left"

    def draw_table(self, canvas: "Canvas", bottom: int) -> None:
        """Each column rises from its foot, which the spelling screen draws on a player's turn."""
        pitch = (canvas.width - 2) // self.COLUMNS
        for covered in range(0 if self.watching() else 1, 7):
            cards = top_cards(
                tuple([one[: max(0, len(one) - covered)] for one in self.state.columns])
            )
            inks = bytes([0 if card == " " else LAID for card in cards])
            bottom -= BODY.height + 1
            draw_cards(canvas, cards, 2, bottom, pitch, BODY, inks)

    def keys(self) -> "dict[str, Action]":
        return {"y": ("Hint", self.hint)}

    def play_word(self, spelling: "SpellingScreen") -> None:
        self.play(
            f"word {spelt(spelling.word)} " + " ".join([str(at + 1) for at in spelling.places])
        )
