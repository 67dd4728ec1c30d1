"""The three solitaires: words come from the cards that show at the ends of piles."""

from ocky_core.errors import Illegal
from ocky_core.games.grams.cards import JOKER, find_cards, spelt
from ocky_core.games.grams.dealt import DealtGame, split_event
from ocky_core.text import counted, whole_number


def top_cards(piles: "tuple[str, ...]") -> str:
    """A card for each pile, or a space if it is empty."""
    return "".join([pile[-1:] or " " for pile in piles])


def take_from_piles(
    piles: "tuple[str, ...]", wanted: str, named: list[str]
) -> "tuple[tuple[str, ...], str]":
    """The piles without those cards, and the cards as laid.

    Each comes from the pile `named` for it. With none named, it is the leftmost that shows.
    """
    tops = top_cards(piles)
    if not named:
        places, laid = find_cards(tops, wanted, "the cards showing have")
    elif len(named) != len(wanted):
        raise Illegal(f"name a pile for each of the {len(wanted)} cards laid, or for none")
    else:
        places, laid = [whole_number(text, "a pile", 1, len(piles)) - 1 for text in named], ""
        if len(set(places)) < len(places):
            raise Illegal("a word uses only cards that were showing when it was begun")
        for place, card in zip(places, wanted):
            if tops[place] not in (card, JOKER):
                raise Illegal(f"pile {place + 1} does not show {spelt(card)}")
            laid += card.lower() if tops[place] == JOKER else card
    return tuple([pile[:-1] if at in places else pile for at, pile in enumerate(piles)]), laid


class Solitaire(DealtGame):
    """Alone, the score is the cards left, and only using them all wins."""

    def score_cards_left(self, left: int) -> None:
        self.lowest_wins = True
        self.totals[0] = left
        self.drawn = left > 0
        if not left:
            self.outcome = "every card is used"

    def on_stuck(self, text: str) -> None:
        split_event(text, 0, 0, "stuck")
        self.note_move("gave up")
        self.outcome = f"stuck with {counted(self.totals[0], 'card')} left"
