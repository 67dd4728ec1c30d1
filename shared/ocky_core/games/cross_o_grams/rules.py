"""Cross-O-Grams. With real cards a cell is the values left in a hand."""

from ocky_core.games.grams.deck import DECK
from ocky_core.games.grams.scoring import CardValueRounds
from ocky_core.options import FIRST_DEALER, Choice, Number
from ocky_core.text import WENT_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup


class Rules(CardValueRounds):
    PLAYERS = (2, 8)
    OPTIONS = (
        Choice("scoring", "Scoring", "penalty", "winner"),
        Number("target", "Penalty limit", "500", 1, 5000),
        Number("rounds", "Hands", "none", 1, 50),
        Choice("decks", "Decks", "auto", "1", "2"),
        FIRST_DEALER,
        DECK,
    )
    ROUND = "Hand"
    GOES_OUT = True
    RANKS = ("10", "20", "30", "40", "50", "15", "25", "35", "45", "100")
    PLAY = "play"
    BOT = "bot"
    WORDS = True
    HELP = (
        "Deal 12. Lay a word of two letters or more, or draw and pass. Each word must cross or "
        "extend the layout. Holding only X, Y or Z, you may discard one before drawing.",
        "An empty hand or stock stops play. Penalty: add your own hand; at 500 the lowest wins. "
        "Winner: collect the others' cards; highest wins when time is up.",
        "House rules: if nobody went out the lowest hand wins, and a tie collects nothing. Four "
        "or more use two decks. QU is one card. A joker is any card, and worth 100.",
    )

    @staticmethod
    def terms(setup: "Setup") -> "tuple[int | None, int | None]":
        rounds = setup.number("rounds")
        if by_penalty(setup):
            return setup.number("target"), rounds
        # At a real table the players watch the time. A dealt game has to end by itself.
        return None, rounds or (len(setup.players) if setup.mode == "play" else None)

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.lowest_wins = by_penalty(setup)
        self.HELD = "" if self.lowest_wins else "Lowest collects"
        self._held: list[tuple[int, int]] = []  # seat and value, so far this hand

    def points(self, seat: int, cell: str) -> int:
        return 0 if cell in WENT_OUT else self.read_values(seat, cell)

    def credit(self, seat: int, cell: str) -> None:
        held = self.points(seat, cell)
        for other, value in self._held:
            if held == value == 0:
                raise self.second_out(other, seat)
        self._held.append((seat, held))
        penalty = held if self.lowest_wins else 0
        self.totals[seat] += penalty
        self.latest.append((seat, cell, penalty))

    def after_round(self) -> None:
        if not self.lowest_wins:
            seats, held = zip(*self._held)
            gains = dict(zip(seats, collected(list(held))))
            for seat in seats:
                self.totals[seat] += gains[seat]
            self.latest = [(seat, cell, gains[seat]) for seat, cell, _ in self.latest]
        self._held = []
        super().after_round()

    def random_cell(self, chance: "Chance") -> str:
        return str(10 + 5 * chance.below(40))


def by_penalty(setup: "Setup") -> bool:
    return setup.options["scoring"] == "penalty"


def collected(held: list[int]) -> list[int]:
    """Under winner scoring the lowest hand takes everyone else's cards, unless it is tied."""
    lowest = min(held)
    gain = sum(held) - lowest if held.count(lowest) == 1 else 0
    return [gain if value == lowest else 0 for value in held]
