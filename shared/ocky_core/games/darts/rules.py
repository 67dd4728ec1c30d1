"""Darts: count down to exactly nothing, three darts a visit."""

from ocky_core.errors import Illegal
from ocky_core.games.darts.board import MOST, can_score, checkout
from ocky_core.options import Choice, Number
from ocky_core.pad.game import PadGame
from ocky_core.words import counted, first_word, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

STEPS = (1, 5, 20)  # the beds that a dart aimed at 20 finds


class Rules(PadGame):
    EVENTS = ("throw",)
    ROUND, DOING = "Visit", "throw"
    OPTIONS = (
        Number("start", "Start at", "501", 2, 9999),
        Choice("out", "Finish on", "double", "any"),
        Choice("in", "Begin on", "any", "double"),
        Number("legs", "Legs to win", "1", 1, 99),
    )
    HELP = (
        "Going below 0 is a bust, and the visit counts 0.",
        "The average is the points scored for each visit. A bust and a finish both count as "
        "three darts.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        said = [f"Count down from {options['start']}, three darts a visit, to exactly 0."]
        if options["in"] == "double":
            said.append("Nothing counts until you hit a double.")
        if options["out"] == "double":
            said.append(
                "The last dart must be a double or the bull. Leaving 1 is a bust, and so is "
                "reaching 0 without a double: enter 0 for that."
            )
        if options["legs"] != "1":
            said.append(f"The first to {options['legs']} legs wins. Players begin them in turn.")
        return tuple(said) + cls.HELP

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        count = len(self.names)
        self.start = int(setup.options["start"])
        self.legs_to_win = int(setup.options["legs"])
        self.on_double = setup.options["out"] == "double"
        self.lowest_wins = True
        self.totals = [self.start] * count
        self.legs = [0] * count
        self.scored = [0] * count
        self.visits = [0] * count
        self.visit = (0, 0, False)  # the latest: its seat, its total, and whether it was a bust
        self.turn: int = 0
        self.won_leg = False  # by that visit

    def is_bust(self, needed: int, total: int) -> bool:
        left = needed - total
        if self.on_double and not left:
            return not can_score(total, True)
        return left < (2 if self.on_double else 0)

    def on_throw(self, text: str) -> None:
        seat = self.turn
        total = whole_number(text, "a visit of three darts", 0, MOST)
        if not can_score(total):
            raise Illegal(f"three darts cannot make {total}")
        opening = self.setup.options["in"] == "double" and self.totals[seat] == self.start
        if opening and total and not can_score(total, True):
            raise Illegal(f"{self.names[seat]} must begin on a double, which cannot give {total}")
        bust = self.is_bust(self.totals[seat], total)
        self.visit = (seat, total, bust)
        self.visits[seat] += 1
        if not bust:
            self.totals[seat] -= total
            self.scored[seat] += total
        self.turn = (seat + 1) % len(self.names)
        self.won_leg = not self.totals[seat]
        if self.won_leg:
            self._win_leg(seat)

    def _win_leg(self, seat: int) -> None:
        self.legs[seat] += 1
        self.rounds_played += 1
        if self.legs[seat] < self.legs_to_win:
            self.totals = [self.start] * len(self.names)
            self.turn = sum(self.legs) % len(self.names)
        elif self.legs_to_win > 1:
            self.outcome = f"{self.names[seat]} won {self.legs_to_win} legs"
        else:
            self.outcome = f"out on {self.visit[1]}, average {self.average(seat)}"

    def has_scores(self) -> bool:
        return any(self.scored)

    def end(self, text: str) -> None:
        super().end(text)
        self.drawn = self.drawn or len(self.names) == 1  # alone, only finishing wins

    def standings(self) -> list[int]:
        """Legs come before what is left in this one."""
        return [left - legs * (self.start + 1) for left, legs in zip(self.totals, self.legs)]

    def checkout(self, seat: int) -> list[str]:
        if self.setup.options["in"] == "double" and self.totals[seat] == self.start:
            return []
        return checkout(self.totals[seat], self.on_double)

    def average(self, seat: int) -> str:
        """For three darts, to one decimal place."""
        visits = self.visits[seat] or 1
        tenths = (20 * self.scored[seat] + visits) // (2 * visits)
        return f"{tenths // 10}.{tenths % 10}"

    def remark(self, side: int) -> str:
        return ", ".join(self.notes(side))

    def notes(self, side: int) -> list[str]:
        legs = [counted(self.legs[side], "leg")] * (self.legs_to_win > 1 and not self.outcome)
        return legs + ["avg " + self.average(side)] * bool(self.visits[side])

    def score_of(self, side: int) -> str:
        """Once a leg has decided the game, the legs won."""
        return str((self.legs if self.outcome and any(self.legs) else self.totals)[side])

    def figures(self, side: int) -> tuple[int, float]:
        return self.legs[side], float(self.average(side))

    def heading(self) -> str:
        return f"Leg {sum(self.legs) + 1}" if self.legs_to_win > 1 else ""

    def caption(self) -> str:
        return f"first to {self.legs_to_win}" if self.legs_to_win > 1 else ""

    def status(self) -> str:
        way = self.checkout(self.turn)
        return f"{self.names[self.turn]} needs {' '.join(way)}" if way else ""

    def tasks(self) -> "list[Task]":
        can_finish = not self.outcome and self.checkout(self.turn)
        return super().tasks() + [("Out", "out")] * bool(can_finish)

    def ask_throw(self, ask: "Ask") -> str:
        left = self.totals[self.turn]
        figure = whole_number(ask.old[6:], "the visit") if ask.old else left * (ask.word == "out")
        return "throw " + ask.number(self.names[self.turn], f"needs {left}", 0, MOST, figure, STEPS)

    ask_out = ask_throw

    def comment(self) -> str:
        seat, _, bust = self.visit
        if bust:
            return f"Bust: {self.names[seat]} stays on {self.totals[seat]}"
        return f"{self.names[seat]} wins the leg" if self.won_leg else ""

    def entries_in(self, line: str) -> "list[Written]":
        seat, total, bust = self.visit
        return [(seat, "", f"{total}" + ", bust" * bust)] if line.startswith("throw") else []

    def cell_text(self, points: int, figures: list[str]) -> str:
        return "".join(figures).rpartition(" ")[2]

    def random_move(self, chance: "Chance") -> str:
        if self.checkout(self.turn) and not chance.below(3):
            return f"throw {self.totals[self.turn]}"
        return f"throw {chance.below(121)}"

    def describe(self, line: str) -> str:
        if first_word(line)[0] != "throw":
            return super().describe(line)
        seat, total, bust = self.visit
        return f"{self.names[seat]} {'bust with' if bust else 'threw'} {total}"
