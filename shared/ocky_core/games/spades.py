"""Spades: two partnerships bid for tricks, and pay for taking too many."""

from ocky_core.bidding import BiddingGame
from ocky_core.errors import Illegal
from ocky_core.options import FIRST_DEALER, Choice, Number
from ocky_core.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup

TRICKS = 13
PER_TRICK = 10
PER_BAG = 10  # what each costs, once the limit is reached
NIL, BLIND_NIL = 0, -1


class Rules(BiddingGame):
    TITLE = "Spades"
    PLAYERS = (4, 4)
    PARTNERS = True
    OPTIONS = (
        Number("target", "Target", "500", 1),
        Number("nil", "Nil is worth", "100", 1, 1000),
        Choice("blind", "Blind nil", "no", "yes"),
        Number("bags", "Bags cost at", "10", 1, 99).or_none("never"),
        Number("floor", "Lose at minus", "none", 1),
        Number("rounds", "Hands", "none", 1, 999),
        Number(FIRST_DEALER.key, FIRST_DEALER.label, "1", 1, 4),
    )
    HELP = (
        "Seats 1 and 3 play against 2 and 4. From the dealer's left, everyone bids 0 to 13 "
        "tricks. A side's contract is its two bids together.",
        "Made, it scores 10 a trick bid, and 1 for each trick over, called a bag. Failed, it "
        "loses 10 a trick bid.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        nil, bags, floor = options["nil"], options["bags"], options["floor"]
        said = [
            f"A bid of 0 is nil: {nil} if that player takes no trick, and -{nil} otherwise. Their "
            + "tricks do not help the contract, and are always bags."
        ]
        if options["blind"] == "yes":
            said.append("A blind nil, bid before looking, counts double.")
        if bags != "never":
            said.append(f"Every {bags} bags cost {int(bags) * PER_BAG}, and the rest carry over.")
        end = f"reaches {options['target']}" + f" or falls to -{floor}" * (floor != "none")
        return cls.HELP + tuple(said) + (f"The higher side wins once one {end}. Level, play on.",)

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.bags = [0, 0]
        self.bag_limit = setup.number("bags")

    def in_hand(self) -> int:
        return TRICKS

    def lowest_bid(self) -> int:
        return BLIND_NIL if self.setup.options["blind"] == "yes" else NIL

    def read_bid(self, seat: int, cell: str) -> int:
        if cell.lower() == "nil":
            return NIL
        if cell.lower() != "blind":
            return super().read_bid(seat, cell)
        if self.lowest_bid() != BLIND_NIL:
            raise Illegal("blind nil is not played in this game; it needs blind: yes")
        return BLIND_NIL

    def bid_text(self, bid: int) -> str:
        return "nil" if bid == NIL else "blind" if bid == BLIND_NIL else str(bid)

    def score_hand(self) -> list[int]:
        return [self._score_side(0), self._score_side(1)]

    def _score_side(self, side: int) -> int:
        score = contract = won = bags = 0
        for seat in (side, side + 2):
            bid, taken = self.bids[seat], self.taken[seat]
            if bid > NIL:
                contract += bid
                won += taken
            else:
                worth = int(self.setup.options["nil"]) * (2 if bid == BLIND_NIL else 1)
                score += -worth if taken else worth
                bags += taken
        if won >= contract:
            score += PER_TRICK * contract
            bags += won - contract
        else:
            score -= PER_TRICK * contract
        if self.bag_limit:
            penalties, self.bags[side] = divmod(self.bags[side] + bags, self.bag_limit)
            score -= penalties * self.bag_limit * PER_BAG
        return score + bags

    def ending(self) -> str:
        high, low, floor = max(self.totals), min(self.totals), self.setup.number("floor")
        if high > low and self.target and high >= self.target:
            return f"{self.side_names[self.totals.index(high)]} reached {self.target}"
        if high > low and floor and low <= -floor:
            return f"{self.side_names[self.totals.index(low)]} fell to -{floor}"
        return self.out_of_rounds()

    def remark(self, side: int) -> str:
        return counted(self.bags[side], "bag") if self.bag_limit else ""
