"""Oh Hell, and Wizard's scoring: bid exactly the tricks that you will take."""

from ocky_core.bidding import BiddingGame
from ocky_core.errors import Illegal
from ocky_core.options import FIRST_DEALER, Choice, Number
from ocky_core.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup

PACK, WIZARD_PACK = 52, 60
SCORING = {
    "tricks": "Each trick scores 1, and an exact bid 10 more.",
    "exact": "An exact bid scores 10, and 1 a trick. Any other scores 0.",
    "wizard": "An exact bid scores 20, and 10 a trick. Any other loses 10 for each trick out.",
}


def hand_sizes(setup: "Setup") -> bytes:
    down = list(range(int(setup.options["cards"]), 0, -1))
    up = sorted(down)
    runs = {"down-up": down + up[1:], "down": down, "up": up, "up-down": up + down[1:]}
    return bytes(runs[setup.options["hands"]])


class Rules(BiddingGame):
    TITLE = "Oh Hell"
    PLAYERS = (3, 7)
    OPTIONS = (
        Number("cards", "Most cards", "7", 1, WIZARD_PACK // 3),
        Choice("scoring", "Scoring", "tricks", "exact", "wizard"),
        Choice("hook", "Dealer's hook", "yes", "no"),
        Choice("hands", "Hands go", "down-up", "down", "up", "up-down"),
        FIRST_DEALER,
    )
    HELP = (
        "From the dealer's left, everyone bids the tricks that they will take. Highest after the "
        "last hand wins.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        way = options["hands"].replace("-", ", then back ")
        hands = f"The hands go {way}, between one card each and {options['cards']}."
        hook = ("The dealer may not make the bids total the cards dealt.",)
        return cls.HELP + hook * (options["hook"] == "yes") + (hands, SCORING[options["scoring"]])

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.sizes = hand_sizes(setup)
        pack = WIZARD_PACK if setup.options["scoring"] == "wizard" else PACK
        most = pack // len(self.names)
        if max(self.sizes) > most:
            raise Illegal(f"{pack} cards give {len(self.names)} players at most {most} each")

    @staticmethod
    def terms(setup: "Setup") -> "tuple[int | None, int | None]":
        return None, len(hand_sizes(setup))

    def in_hand(self) -> int:
        return self.sizes[self.round - 1]

    def caption(self) -> str:
        return counted(self.in_hand(), "card")

    def barred_bid(self) -> "int | None":
        if self.turn != self.dealer or self.setup.options["hook"] == "no":
            return None
        barred = self.in_hand() - self.tricks_bid()
        return barred if barred >= 0 else None

    def score_hand(self) -> list[int]:
        return [self._score(bid, taken) for bid, taken in zip(self.bids, self.taken)]

    def _score(self, bid: int, taken: int) -> int:
        scoring = self.setup.options["scoring"]
        if scoring == "wizard":
            return 20 + 10 * taken if taken == bid else -10 * abs(taken - bid)
        if taken == bid:
            return 10 + taken
        return taken if scoring == "tricks" else 0
