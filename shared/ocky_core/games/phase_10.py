"""Phase 10: be the first to lay ten phases, one a hand."""

from ocky_core.errors import Illegal
from ocky_core.options import FIRST_DEALER, Choice
from ocky_core.rounds import RoundGame
from ocky_core.text import listing, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

PHASES = (
    "two sets of 3",
    "set of 3, run of 4",
    "set of 4, run of 4",
    "run of 7",
    "run of 8",
    "run of 9",
    "two sets of 4",
    "7 of one colour",
    "set of 5, set of 2",
    "set of 5, set of 3",
)
COURSES = {
    "all": (1, 2, 3, 4, 5, 6, 7, 8, 9, 10),
    "first-five": (1, 2, 3, 4, 5),
    "even": (2, 4, 6, 8, 10),
    "odd": (1, 3, 5, 7, 9),
}
LEAST_CARD = 5
VALUES = {"10": 10, "11": 10, "12": 10, "S": 15, "W": 25}  # the last two are Skip and Wild
HIGHEST = 8 * 25 + 2 * 15  # every Wild, and two Skips
UNLAID = 10 * LEAST_CARD  # the least that a whole hand can count


class Rules(RoundGame):
    TITLE = "Phase 10"
    PLAYERS = (2, 6)
    ROUND, MARK = "Hand", "made"
    GOES_OUT = True
    RANKS = ("1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "S", "W")
    LEAST = 0
    OPTIONS = (Choice("phases", "Phases", "all", "first-five", "even", "odd"), FIRST_DEALER)
    HELP = (
        "Whoever lays their phase moves on to the next. Everyone scores the cards left in their "
        "hand: 5 for a 1 to 9, 10 for a 10 to 12, 15 for a Skip and 25 for a Wild.",
        "The first to make the last phase wins; if several do in one hand, the lowest total.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        phases = [f"{phase}: {PHASES[phase - 1]}" for phase in COURSES[options["phases"]]]
        return cls.HELP + tuple(phases)

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.lowest_wins = True
        self.steps = (LEAST_CARD, 10, 25)
        self.course = COURSES[setup.options["phases"]]
        self.made = [0] * len(self.totals)  # how many phases

    def on_join(self, text: str) -> None:
        super().on_join(text)
        self.made += [0] * (len(self.totals) - len(self.made))

    def highest_cell(self) -> int:
        return HIGHEST

    def cell_for(self, cards: list[str]) -> str:
        return str(sum([VALUES.get(card, LEAST_CARD) for card in cards]))

    def went_out(self, cell: str) -> bool:
        return super().went_out(self.split_mark(cell)[0])

    def has_made(self, cell: str) -> bool:
        return self.went_out(cell) or self.split_mark(cell)[1]

    def points(self, seat: int, cell: str) -> int:
        if self.went_out(cell):
            for other, earlier, _ in self.cells:
                if self.went_out(earlier):
                    raise self.second_out(other, seat)
            return 0
        what = self.names[seat] + "'s points"
        points = whole_number(self.split_mark(cell)[0], what, 0, HIGHEST)
        if points % LEAST_CARD:
            raise Illegal(f"cards count in fives, so {what} cannot be {points}")
        return points

    def after_round(self) -> None:
        for seat, cell, _ in self.cells:
            self.made[seat] += self.has_made(cell)
        done = [self.names[seat] for seat in self.playing if self.made[seat] == len(self.course)]
        if done:
            self.outcome = f"{listing(done, 'and')} made phase {self.course[-1]}"

    def standings(self) -> list[int]:
        """By phase, and then by total."""
        phase = max(self.totals) - min(self.totals) + 1
        return [total - made * phase for total, made in zip(self.totals, self.made)]

    def phase(self, seat: int) -> int:
        return self.course[min(self.made[seat], len(self.course) - 1)]

    def remark(self, side: int) -> str:
        return "done" if self.made[side] == len(self.course) else f"phase {self.phase(side)}"

    def long_note(self, side: int) -> str:
        return PHASES[self.phase(side) - 1]

    def ask_cell(self, ask: "Ask", old: str) -> str:
        cell = super().ask_cell(ask, self.split_mark(old)[0])
        if self.went_out(cell):
            return cell
        points = self.points(ask.seat, cell)
        made = self.has_made(old) if old else points < UNLAID
        what = f"{points}, phase {self.phase(ask.seat)}"
        missed = ask.choice(self.names[ask.seat], what, ("Made it", "Not made"), int(not made))
        return cell if missed else cell + " made"
