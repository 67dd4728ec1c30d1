"""What the values on real cards may add up to."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.grams.deck import (
    JOKER_VALUE,
    JOKERS,
    LEAST_VALUE,
    LETTER_CARDS,
    MOST_VALUE,
    decks_for,
)
from ocky_core.rounds import RoundGame
from ocky_core.text import counted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup


class CardValueRounds(RoundGame):
    """A cell lists the values printed on real cards. A round cannot hold more than the decks."""

    LEAST = 0

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.steps = (10, 5, 50)
        self._counted = (0, 0, 0)  # letter cards, jokers and points, so far this hand
        decks_for(setup, len(self.names))

    def on_join(self, text: str) -> None:
        super().on_join(text)
        decks_for(self.setup, len(self.playing))

    def between_rounds(self) -> RoundGame:
        twin = super().between_rounds()
        assert isinstance(twin, CardValueRounds)
        twin._counted = (0, 0, 0)
        return twin

    def after_round(self) -> None:
        super().after_round()
        self._counted = (0, 0, 0)

    def read_values(self, seat: int, text: str) -> int:
        """What some cards add up to: given one by one, or as a sum already made."""
        name = self.names[seat]
        values = []
        for word in text.replace(",", " ").split():
            values.append(whole_number(word, name + "'s value"))
        if not values:
            raise NotUnderstood(f"{name}'s cards are missing: give their values, or the sum")
        total = sum(values)
        if len(values) == 1:
            if total and total < LEAST_VALUE:
                raise Illegal(f"{name} cannot hold {total}: no cards add up to that")
            values = []
        for value in values:
            if value != JOKER_VALUE and not LEAST_VALUE <= value <= MOST_VALUE:
                raise Illegal(f"no card is worth {value}: a letter is 10 to 50 and a joker 100")
        wild = values.count(JOKER_VALUE)
        letters, jokers, points = self._counted
        self._counted = (letters + len(values) - wild, jokers + wild, points + total)
        limits = (LETTER_CARDS, JOKERS, LETTER_CARDS * MOST_VALUE + JOKERS * JOKER_VALUE)
        decks = decks_for(self.setup, len(self.playing))
        for so_far, most, what in zip(self._counted, limits, ("letter cards", "jokers", "points")):
            if so_far > most * decks:
                room = f"{most * decks} at most in {counted(decks, 'deck')}"
                raise Illegal(f"{name}'s cards make {so_far} {what} this hand, with {room}")
        return total
