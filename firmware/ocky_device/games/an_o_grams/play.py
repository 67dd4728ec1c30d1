"""An-O-Grams in Play mode."""

from ocky_core.games.grams.cards import written
from ocky_device.games.grams.table_words import TableWordsScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.games.grams.spelling import Action, SpellingScreen
    from ocky_device.gfx.canvas import Canvas


class AnOGramsScreen(TableWordsScreen):
    KEEPS_ORDER = True

    def draw_table(self, canvas: "Canvas", bottom: int) -> None:
        self.draw_words(canvas, self.draw_nearest_rival(canvas), bottom, [])

    def keys(self) -> "dict[str, Action]":
        keys = super().keys()
        if self.state.words:
            keys["a"] = ("Take", lambda: self.choose_word(self.state.words))
        return keys

    def play_word(self, spelling: "SpellingScreen") -> None:
        if not spelling.base:
            self.play("word " + written(spelling.word))
            return
        owner, old = spelling.base
        spelling.pick(len(spelling.cards) - 1, old[-1])  # the rest of the old word follows
        picked = zip(spelling.word, spelling.places)
        new = "".join([card if place < spelling.own else card.upper() for card, place in picked])
        self.play(f"take {written(old)} {written(new)} {owner + 1}")
