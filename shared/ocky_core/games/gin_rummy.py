"""Gin Rummy: knock when your deadwood is low, and hope that theirs is higher."""

from ocky_core.deals import DealGame
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import Choice, Number
from ocky_core.text import cells_for, nothing_follows, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

MOST_DEADWOOD = 98  # two each of K, Q, J, 10 and 9
LIKELY_KNOCK, LIKELY_DEADWOOD = 5, 15
BIG = -1  # the deadwood of a big gin, which melds the eleventh card too


class Rules(DealGame):
    TITLE = "Gin Rummy"
    PLAYERS = (2, 2)
    EVENTS = ("knock", "draw", "dealer")
    ROUND = "Hand"
    OPTIONS = (
        Number("target", "Target", "100", 1),
        Number("gin", "Gin", "25", 0, 999),
        Number("big-gin", "Big gin", "never", 0, 999).or_none("never"),
        Number("undercut", "Undercut", "25", 0, 999),
        Number("game-bonus", "Game bonus", "100", 0, 9999),
        Number("box", "Each hand won", "25", 0, 999),
        Choice("shutout", "Shutout", "no", "double"),
        Number("dealer", "First dealer", "1", 1, 2),
    )
    HELP = (
        "A knock needs deadwood of 10 or less. Enter both players' after laying off. The knocker "
        "scores the difference.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        gin, big, undercut = options["gin"], options["big-gin"], options["undercut"]
        target, bonus, box = options["target"], options["game-bonus"], options["box"]
        shutout = " If the loser won no hand, the winner's points are doubled first."
        return cls.HELP + (
            f"Gin, with no deadwood, scores {gin} more."
            + f" Big gin, with all eleven cards, scores {big} more." * (big != "never"),
            "Otherwise an opponent with no more than the knocker undercuts, and scores the "
            + f"difference and {undercut}.",
            f"The first to {target} wins, and adds {bonus}. Then each adds {box} a hand won."
            + shutout * (options["shutout"] == "double"),
        )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.won = [0, 0]  # hands
        self.winner = -1

    def worth(self, option: str) -> int:
        return self.setup.number(option) or 0

    def read_knock(self, text: str) -> tuple[int, int, int]:
        """The knocker's seat and deadwood, and the opponent's deadwood."""
        number, _, rest = text.partition(" ")
        if "|" not in rest:
            raise NotUnderstood("give who knocked and each seat's deadwood, as in knock 1 4 | 30")
        seat, cells = self.seat(number), cells_for(self.names, rest, "a knock")
        own, other = [self.names[at] + "'s deadwood" for at in (seat, 1 - seat)]
        theirs = whole_number(cells[1 - seat], other, 0, MOST_DEADWOOD)
        if cells[seat].lower() == "big":
            if self.setup.number("big-gin") is None:
                raise Illegal("big gin is not played in this game; it needs big-gin: 31")
            return seat, BIG, theirs
        deadwood = whole_number(cells[seat], own, 0, MOST_DEADWOOD)
        if deadwood > 10:
            raise Illegal(f"a knock needs 10 or less, and {self.names[seat]} has {deadwood}")
        return seat, deadwood, theirs

    def on_knock(self, text: str) -> None:
        seat, deadwood, theirs = self.read_knock(text)
        points, comment = theirs - deadwood, ""
        entry = f"knocked, {deadwood} to {theirs}"
        if deadwood <= 0:
            points = theirs + self.worth("big-gin" if deadwood == BIG else "gin")
            entry = f"{'big ' * (deadwood == BIG)}gin, to {theirs}"
        elif points <= 0:
            seat, points = 1 - seat, self.worth("undercut") - points
            entry = f"undercut, {theirs} to {deadwood}"
            comment = f"{self.names[seat]} undercuts, for {points}"
        self.won[seat] += 1
        self.end_deal(seat, points, entry, comment)

    def on_draw(self, text: str) -> None:
        nothing_follows("draw", text)
        self.end_deal(None, 0, "drawn", again=True)

    def after_round(self) -> None:
        super().after_round()
        if self.outcome:
            self.winner = winner = self.totals.index(max(self.totals))
            if self.setup.options["shutout"] == "double" and not self.won[1 - winner]:
                self.totals[winner] *= 2
            self.totals[winner] += self.worth("game-bonus")
            self.totals = [one + won * self.worth("box") for one, won in zip(self.totals, self.won)]

    def standings(self) -> list[int]:
        """The first to the target wins, even if the boxes then give the other more."""
        return super().standings() if self.winner < 0 else [self.winner, 1 - self.winner]

    def remark(self, side: int) -> str:
        return f"won {self.won[side]}" if self.won[side] else ""

    def ask_knock(self, ask: "Ask") -> str:
        seat, deadwood, theirs = ask.seat, LIKELY_KNOCK, LIKELY_DEADWOOD
        if ask.old.startswith("knock"):
            seat, deadwood, theirs = self.read_knock(ask.old[6:])
        seat = ask.choice(
            "Who knocked?", "", self.names + ["Nobody"], 2 if ask.old == "draw" else seat
        )
        if seat == 2:
            return "draw"
        least = 0 if self.setup.number("big-gin") is None else BIG
        held = ["big", "gin"][least - BIG :] + [str(count) for count in range(1, 11)]
        at = ask.choice(self.names[seat], "deadwood", held, deadwood - least, zero="gin")
        cells = ["0" if held[at] == "gin" else held[at]] * 2
        cells[1 - seat] = ask.number(self.names[1 - seat], "deadwood", 0, MOST_DEADWOOD, theirs)
        return f"knock {seat + 1} {cells[0]} | {cells[1]}"
