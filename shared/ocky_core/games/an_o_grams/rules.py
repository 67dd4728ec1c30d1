"""An-O-Grams. With real cards a cell is `IN FRONT / IN HAND`, or the score itself."""

from ocky_core.errors import Illegal
from ocky_core.games.grams.deck import DECK
from ocky_core.games.grams.scoring import CardValueRounds
from ocky_core.options import FIRST_DEALER, Number
from ocky_core.text import WENT_OUT, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

MOST_POINTS = 11_200  # two decks, doubled


def _hand(cell: str) -> str:
    return cell.partition("/")[2].strip()


class Rules(CardValueRounds):
    PLAYERS = (2, 8)
    OPTIONS = (
        Number("rounds", "Hands", "none", 1, 50).else_one_each(),
        FIRST_DEALER,
        DECK,
    )
    ROUND = "Hand"
    LEAST = -MOST_POINTS
    PLAY = "play"
    BOT = "bot"
    WORDS = True
    HELP = (
        "Deal 12. Lay a word of three letters or more; or add letters to any word, keeping its "
        "order, and take it; or draw and pass. Merely adding S, ED or ER is barred.",
        "An empty hand or stock stops play. Score the cards in front of you less those in hand. "
        "Going out before the stock is empty doubles those in front.",
        "House rules: highest wins after a deal each. Four or more use two decks. QU is one card. "
        "A joker is any card, keeps its letter, and is worth 100.",
    )

    @staticmethod
    def terms(setup: "Setup") -> "tuple[int | None, int | None]":
        return None, setup.number("rounds") or len(setup.players)

    def points(self, seat: int, cell: str) -> int:
        """A hand of `-` went out and doubles. One of 0 was emptied after the stock was."""
        name = self.names[seat]
        if "/" not in cell:
            what = name + "'s score (or in front / in hand)"
            return whole_number(cell, what, -MOST_POINTS, MOST_POINTS)
        in_front = self.read_values(seat, cell.partition("/")[0])
        if _hand(cell) not in WENT_OUT:
            return score(in_front, self.read_values(seat, _hand(cell)), False)
        for other, earlier, _ in self.cells:
            if _hand(earlier) in WENT_OUT:
                raise self.second_out(other, seat)
        if not in_front:
            raise Illegal(f"{name} went out, so must have a word in front")
        return score(in_front, 0, True)

    def ask_cell(self, ask: "Ask", old: str) -> str:
        if old and "/" not in old:
            return super().ask_cell(ask, old)
        parts = []
        for what, part in (("in front", old.partition("/")[0].strip()), ("in hand", _hand(old))):
            out = what == "in hand" and part != "0"
            figure = self.copy().read_values(ask.seat, part) if part and part not in WENT_OUT else 0
            name, most, zero = self.names[ask.seat], MOST_POINTS // 2, "Went out" * out
            parts.append(
                ask.number(name, what, 0, most, figure, self.steps, zero=zero, present=part)
            )
        return " / ".join(parts)

    def random_cell(self, chance: "Chance") -> str:
        return f"{10 * chance.below(25)} / {10 + 10 * chance.below(15)}"


def score(in_front: int, in_hand: int, out_before_the_stock: bool) -> int:
    return in_front * (2 if out_before_the_stock else 1) - in_hand
