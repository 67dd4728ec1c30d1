"""Skull King: bid your tricks exactly, over ten ever larger hands."""

from ocky_core.bidding import BiddingGame
from ocky_core.errors import Illegal
from ocky_core.options import FIRST_DEALER, Choice, Number
from ocky_core.text import cells_for, counted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

MOST_CARDS, PACK = 10, 70
MOST_BONUS = 999
BONUS_STEPS = (10, 20, 30)
SCORING = {
    "classic": "An exact bid scores 20 a trick, and its bonus. Any other loses 10 for each trick "
    "out. A bid of 0 wins or loses 10 for each card dealt.",
    "rascal": "An exact bid scores 10 for each card dealt, and its bonus. One trick out scores "
    "half of both, and any other nothing.",
}


class Rules(BiddingGame):
    TITLE = "Skull King"
    PLAYERS = (2, 8)
    EVENTS = ("bid", "tricks", "bonus", "dealer")
    ROUND = "Round"
    MAY_FALL_SHORT = True
    OPTIONS = (
        Number("rounds", "Rounds", "10", 1, 99),
        Choice("scoring", "Scoring", "classic", "rascal"),
        FIRST_DEALER,
    )
    HELP = (
        "The first round has one card each, and each round one more, up to ten; eight players "
        "stop at eight. Everyone bids at once. Highest after the last round wins.",
        "The tricks total the cards dealt, unless the Kraken or the White Whale destroyed one.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        return cls.HELP + (SCORING[options["scoring"]],)

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.rascal = setup.options["scoring"] == "rascal"
        self.most_cards = min(MOST_CARDS, PACK // len(self.names))
        self.bonuses: tuple[int, ...] = ()  # in the last round, by seat

    def in_hand(self) -> int:
        return self.round if self.round < self.most_cards else self.most_cards

    def awaits_bonuses(self) -> bool:
        return len(self.cells) == len(self.names)

    def close_round(self) -> None:
        """The tricks leave it open for the bonuses."""

    def on_bonus(self, text: str) -> None:
        if not self.awaits_bonuses():
            raise Illegal("the bonuses come after the bids and the tricks")
        self.bonuses = self.read_bonuses(text)
        self.latest = self.cells[:]
        super().close_round()

    def read_bonuses(self, text: str) -> tuple[int, ...]:
        cells = zip(self.names, cells_for(self.names, text, "the bonuses"))
        most = MOST_BONUS
        return tuple([whole_number(cell, name + "'s bonus", -most, most) for name, cell in cells])

    def score_hand(self) -> list[int]:
        return [self.score(*one) for one in zip(self.bids, self.taken, self.bonuses)]

    def score(self, bid: int, taken: int, bonus: int) -> int:
        out, by_cards = abs(taken - bid), 10 * self.in_hand()
        if self.rascal:
            return (by_cards + bonus) // (out + 1) if out < 2 else 0
        if out:
            return -10 * out if bid else -by_cards
        return (20 * bid or by_cards) + bonus

    def bonus_counts(self, bid: "int | None", taken: int) -> bool:
        return abs(taken - (bid or 0)) <= self.rascal

    def caption(self) -> str:
        return counted(self.in_hand(), "card")

    def comment(self) -> str:
        short = self.left_over() if self.awaits_bonuses() else 0
        return f"Nobody took {counted(short, 'trick')}: the Kraken?" if short else ""

    def tasks(self) -> "list[Task]":
        return [("Bonus", "bonus")] if self.awaits_bonuses() else super().tasks()

    def waiting(self) -> list[int]:
        return self.playing if self.awaits_bonuses() else super().waiting()

    def entered(self, side: int) -> "str | None":
        return None if self.awaits_bonuses() else super().entered(side)

    def ask_marks(self, ask: "Ask", figures: list[int], old: list[str]) -> list[str]:
        if short := self.in_hand() - sum(figures):
            ask.check("Go on", f"That is {counted(short, 'trick')} short. Was the Kraken played?")
        return super().ask_marks(ask, figures, old)

    def ask_bonus(self, ask: "Ask") -> str:
        """Only those are asked whose bonus would count."""
        bonuses = list(self.read_bonuses(ask.old[6:])) if ask.old else [0] * len(self.names)
        for seat, _, taken in sorted(self.cells):
            if seat == ask.seat if ask.old else self.bonus_counts(self.bid_of(seat), taken):
                name, most = self.names[seat], MOST_BONUS
                bonuses[seat] = int(
                    ask.number(name, "bonus", -most, most, bonuses[seat], BONUS_STEPS)
                )
        return "bonus " + " | ".join([str(bonus) for bonus in bonuses])

    def entries_in(self, line: str) -> "list[Written]":
        if not line.startswith("bonus"):
            return super().entries_in(line)
        seats = [
            seat
            for seat in self.playing
            if self.bonuses[seat] or self.bonus_counts(self.bids[seat], self.taken[seat])
        ]
        return [(seat, "bonus", str(self.bonuses[seat])) for seat in seats or self.playing]

    def describe(self, line: str) -> str:
        if line.startswith("bonus"):
            return f"the bonuses of round {self.rounds_played}"
        return super().describe(line)
