"""Casino-Grams in Play mode. The cards that are picked say which move is meant."""

from ocky_core.games.grams.cards import spelt, without
from ocky_device.games.grams.cards import LAID, draw_cards
from ocky_device.games.grams.table_words import TableWordsScreen
from ocky_device.gfx.font import BODY
from ocky_device.widgets.menu import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.casino_grams.play import Rules
    from ocky_device.games.grams.spelling import Action, SpellingScreen
    from ocky_device.gfx.canvas import Canvas


class CasinoScreen(TableWordsScreen):
    COLUMNS = 8
    LABELS_HAND = True

    state: "Rules"

    def table_cards(self) -> str:
        return self.state.loose

    def draw_table(self, canvas: "Canvas", bottom: int) -> None:
        if self.watching():
            for first in range(0, min(24, len(self.table_cards())), self.COLUMNS):
                cards = self.table_cards()[first : first + self.COLUMNS]
                bottom -= BODY.height + 1
                pitch = (canvas.width - 2) // self.COLUMNS
                draw_cards(canvas, cards, 2, bottom, pitch, BODY, bytes([LAID] * len(cards)))
        builds = [
            f"{spelt(word)} needs {' '.join([spelt(card) for card in needs])}"
            for word, needs in self.state.builds
        ]
        self.draw_words(canvas, 30, bottom, builds)

    def keys(self) -> "dict[str, Action]":
        keys: dict[str, Action] = {"y": ("Hint", self.hint)}
        theirs = [word for word in self.state.words if word[0] != self.seat()]
        if theirs:
            keys["a"] = ("Steal", lambda: self.choose_word(theirs))
        return keys

    def play_word(self, spelling: "SpellingScreen") -> None:
        word = spelt(spelling.word)
        mine = "".join([spelling.cards[place] for place in spelling.places if place < spelling.own])
        if spelling.base:
            self.play(f"steal {spelt(spelling.base[1])} {word} {spelling.base[0] + 1}")
        elif not mine:
            self.app.refuse("A move needs a card from your hand")
        elif mine == spelling.word:
            self._offer(self._hand_only_moves(mine, word))
        else:
            self._offer(_plays(word, mine))

    def _hand_only_moves(self, mine: str, word: str) -> "list[tuple[str, str]]":
        """Cards from the hand and none from the table go to a build, or one is left."""
        moves = []
        for built, needs in self.state.builds:
            if sorted(needs) == sorted(mine):
                moves += _plays(spelt(built), mine)
        if len(mine) == 1:
            moves.append(("Leave " + word, "leave " + word))
        return moves or _plays(word, mine)[:1]

    def _offer(self, moves: "list[tuple[str, str]]") -> None:
        if len(moves) == 1:
            self.play(moves[0][1])
            return
        choose(self.app, "Which?", [move[0] for move in moves], lambda at: self.play(moves[at][1]))


def _plays(word: str, mine: str) -> "list[tuple[str, str]]":
    """A label and an event for each card of `mine` that could be played toward the word."""
    if len(mine) == 1:
        return [("Take " + word, f"take {word} {mine}")]
    return [
        ("Build with " + spelt(card), f"build {word} {card} " + " ".join(without(mine, card)))
        for card in sorted(set(mine))
    ]
