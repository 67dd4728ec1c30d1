"""Bridge, as Chicago: four deals, each scored as in duplicate."""

from ocky_core.deals import DealGame
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import Choice, Number
from ocky_core.text import nothing_follows, quoted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

BOOK, TRICKS = 6, 13
LEVELS = ("1", "2", "3", "4", "5", "6", "7")
STRAINS = ("C", "D", "H", "S", "NT")
SIGNS = ("♣", "♦", "♥", "♠", "NT")
NAMES = ("Clubs", "Diamonds", "Hearts", "Spades", "No trumps")
DOUBLINGS = ("Not doubled", "Doubled", "Redoubled")
HEARTS, SPADES, NO_TRUMPS = 2, 3, 4
GAME = 100  # trick points


def read_contract(text: str) -> tuple[int, int, int]:
    """Its level, its strain, and how many times it is doubled."""
    bid = text.upper().rstrip("X")
    strain, doubles = "NT" if bid[1:] == "N" else bid[1:], len(text) - len(bid)
    if bid[:1] not in LEVELS or strain not in STRAINS + SIGNS or doubles > 2:
        raise NotUnderstood(
            f"{quoted(text)} is no contract: write 1 to 7, then C, D, H, S or NT, and X or XX"
        )
    return int(bid[0]), (STRAINS + SIGNS).index(strain) % len(STRAINS), doubles


def making(level: int, strain: int, doubles: int, vulnerable: bool, over: int) -> int:
    each = 30 if strain >= HEARTS else 20
    score = (each * level + 10 * (strain == NO_TRUMPS)) << doubles
    score += (500 if vulnerable else 300) if score >= GAME else 50
    if level >= 6:  # a small slam, and twice as much for a grand one
        score += (750 if vulnerable else 500) * (level - 5)
    if doubles:
        return score + doubles * (50 + over * (200 if vulnerable else 100))
    return score + over * each


def penalty(doubles: int, vulnerable: bool, down: int) -> int:
    if not doubles:
        return down * (100 if vulnerable else 50)
    if vulnerable:
        return doubles * (200 + 300 * (down - 1))
    return doubles * (100 + 200 * (down - 1) + 100 * max(0, down - 3))


class Rules(DealGame):
    TITLE = "Bridge"
    PLAYERS = (4, 4)
    PARTNERS = True
    EVENTS = ("contract", "pass", "dealer")
    OPTIONS = (
        Number("rounds", "Deals", "4", 4, 96),
        Choice("vulnerable", "At risk on 2, 3", "dealer", "others"),
        Choice("passed", "Passed out", "counts", "redeal"),
        Number("dealer", "First dealer", "1", 1, 4),
    )
    HELP = (
        "Seats 1 and 3 play against 2 and 4. Each deal is scored as in duplicate, to the side that "
        "earned it. Highest after the last deal wins.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        who = "the dealer's side" if options["vulnerable"] == "dealer" else "the dealer's opponents"
        passed = "scores nothing" if options["passed"] == "counts" else "is dealt again"
        return cls.HELP + (
            f"Of each four deals, nobody is vulnerable on the first, {who} on the second and "
            + "third, and both on the fourth.",
            f"A deal that is passed out {passed}.",
        )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        if int(setup.options["rounds"]) % 4:
            raise Illegal(f"Chicago is played in fours, so not {self.rounds} deals")

    def is_vulnerable(self, side: int) -> bool:
        deals = side == self.side_of[self.dealer]
        at_risk = deals == (self.setup.options["vulnerable"] == "dealer")
        return (False, at_risk, at_risk, True)[(self.round - 1) % 4]

    def read_deal(self, text: str) -> tuple[int, int, int, int, int]:
        """The declarer's seat, the three parts of the contract, and the tricks taken."""
        words = text.split()
        if len(words) < 3:
            raise NotUnderstood(
                "give the declarer's seat, the contract and the tricks, as in contract 2 3NTX 7"
            )
        level, strain, doubles = read_contract("".join(words[1:-1]))
        tricks = whole_number(words[-1], "the tricks taken", 0, TRICKS)
        return self.seat(words[0]), level, strain, doubles, tricks

    def on_contract(self, text: str) -> None:
        seat, level, strain, doubles, tricks = self.read_deal(text)
        over, vulnerable = tricks - BOOK - level, self.is_vulnerable(self.side_of[seat])
        bid = f"{level}{SIGNS[strain]}{'X' * doubles}"
        if over < 0:
            self.end_deal(
                (seat + 1) % 4, penalty(doubles, vulnerable, -over), f"beat {bid} by {-over}"
            )
        else:
            entry = f"made {bid}" + f" +{over}" * bool(over)
            self.end_deal(seat, making(level, strain, doubles, vulnerable, over), entry)

    def on_pass(self, text: str) -> None:
        nothing_follows("pass", text)
        self.end_deal(None, 0, "passed out", again=self.setup.options["passed"] == "redeal")

    def remark(self, side: int) -> str:
        return "vulnerable" if self.is_vulnerable(side) and not self.outcome else ""

    def ask_contract(self, ask: "Ask") -> str:
        old = self.read_deal(ask.old[9:]) if ask.old.startswith("contract") else None
        seat = old[0] if old else len(self.names) if ask.old else ask.seat
        seat = ask.choice("Declarer", "", self.names + ["Passed out"], seat)
        if seat == len(self.names):
            return "pass"
        name = self.names[seat]
        level = 1 + ask.choice(name, "bid", LEVELS, old[1] - 1 if old else 2)
        likely = old[2] if old else NO_TRUMPS if level in (1, 3) else SPADES
        strain = ask.choice(name, f"bid {level}", NAMES, likely)
        bid = f"{level}{SIGNS[strain]}"
        doubled = "X" * ask.choice(name, bid, DOUBLINGS, old[3] if old else 0)
        counts, needed = [str(count) for count in range(TRICKS + 1)], BOOK + level
        note = f"{bid}{doubled} needs {needed}"
        tricks = ask.choice(name, "took", counts, old[4] if old else needed, note)
        return f"contract {seat + 1} {level}{STRAINS[strain]}{doubled} {tricks}"
