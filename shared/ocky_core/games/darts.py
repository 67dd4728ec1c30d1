"""Darts: count down to exactly nothing, three darts a visit."""

from ocky_core.errors import Illegal
from ocky_core.options import Choice, Number
from ocky_core.text import counted, whole_number
from ocky_core.turns import TurnGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.game import Task
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

STEPS = (1, 5, 20)  # the beds that a dart aimed at 20 finds
MOST = 180
IMPOSSIBLE = (163, 166, 169, 172, 173, 175, 176, 178, 179)
HIGHEST_ON_DOUBLE = 170
NOT_ON_DOUBLE = (159, 162, 163, 165, 166, 168, 169)
BULL, OUTER = 50, 25
# Players like a double that halves again when they hit its single.
DOUBLES = (40, 32, 16, 36, 24, 20, 8, 28, 12, 4, 38, 34, 30, 26, 22, 18, 14, 10, 6, 2, BULL)
BUST = ", bust"


def can_score(total: int, bed: str = "any") -> bool:
    """Whether up to three darts can make it, with one of them in a bed of that kind."""
    if bed == "double":
        return 2 <= total <= HIGHEST_ON_DOUBLE and total not in NOT_ON_DOUBLE
    return (0 if bed == "any" else 2) <= total <= MOST and total not in IMPOSSIBLE


def checkout(left: int, out: str) -> list[str]:
    """The fewest darts that finish, such as T20 and D16, or none if three cannot."""
    if left and can_score(left, out):
        if way := in_two(left, out):
            return way
        for first in list(range(60, 0, -3)) + [BULL, OUTER]:
            if way := in_two(left - first, out):
                return [dart(first)] + way
    return []


def in_two(left: int, out: str) -> list[str]:
    trebles = tuple(range(60, 0, -3)) if out == "master" else ()
    lasts = range(1, 61) if out == "any" else DOUBLES + trebles
    name = dart if out == "any" else last_dart
    if left in lasts and name(left):
        return [name(left)]
    if left > 120:
        return []
    # Best is a single to set it up, then a treble, and last a double or the bull.
    best, way = 3, []
    for last in lasts:
        first = dart(left - last)
        if first and name(last):
            effort = 0 if left - last <= 20 else 1 if first[0] == "T" else 2
            if effort < best:
                best, way = effort, [first, name(last)]
            if not best:
                break
    return way


def last_dart(score: int) -> str:
    if score not in DOUBLES:
        return f"T{score // 3}"
    return "Bull" if score == BULL else f"D{score // 2}"


def dart(score: int) -> str:
    """The easiest bed that scores so much, or "" if there is none."""
    if 1 <= score <= 20 or score == OUTER:
        return str(score)
    if 20 < score <= 60 and score % 3 == 0:
        return f"T{score // 3}"
    return last_dart(score) if score in DOUBLES else ""


class Rules(TurnGame):
    TITLE = "Darts"
    EVENTS = ("throw",)
    ROUND = "Visit"
    OPTIONS = (
        Number("start", "Start at", "501", 2, 9999),
        Choice("out", "Finish on", "double", "any", "master"),
        Choice("in", "Begin on", "any", "double"),
        Number("legs", "Legs to win", "1", 1, 99),
    )
    HELP = (
        "Going below 0 is a bust, and the visit counts 0.",
        "The average is the points scored for each visit. A bust and a finish both count as "
        "three darts.",
        "A team shares one score, and its members throw in rotation.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        said = [f"Count down from {options['start']}, three darts a visit, to exactly 0."]
        if options["in"] == "double":
            said.append("Nothing counts until you hit a double.")
        if options["out"] != "any":
            beds = "a double, a treble" if options["out"] == "master" else "a double"
            said.append(
                f"The last dart must be {beds} or the bull. Leaving 1 is a bust, and so is "
                + "reaching 0 in another way: enter 0 for that."
            )
        if options["legs"] != "1":
            said.append(f"The first to {options['legs']} legs wins. Players begin them in turn.")
        return tuple(said) + cls.HELP

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        sides = len(self.totals)
        self.start = int(setup.options["start"])
        self.legs_to_win = int(setup.options["legs"])
        self.out = setup.options["out"]
        self.lowest_wins = True
        self.totals = [self.start] * sides
        self.legs = [0] * sides
        self.scored = [0] * sides

    def is_bust(self, needed: int, total: int) -> bool:
        left = needed - total
        return left < (0 if self.out == "any" else 2) if left else not can_score(total, self.out)

    def must_open(self) -> bool:
        return self.setup.options["in"] == "double" and self.totals[self.side] == self.start

    def on_throw(self, text: str) -> None:
        side, name = self.side, self.side_names[self.side]
        total = whole_number(text, "a visit of three darts", 0, MOST)
        if not can_score(total):
            raise Illegal(f"three darts cannot make {total}")
        if total and self.must_open() and not can_score(total, "double"):
            raise Illegal(f"{name} must begin on a double, which cannot give {total}")
        if self.is_bust(self.totals[side], total):
            self.end_turn(f"{total}{BUST}", f"Bust: {name} stays on {self.totals[side]}")
            return
        self.totals[side] -= total
        self.scored[side] += total
        self.end_turn(total, "" if self.totals[side] else name + " wins the leg")
        if not self.totals[side]:
            self.win_leg(side, total)

    def win_leg(self, side: int, total: int) -> None:
        self.legs[side] += 1
        self.rounds_played += 1
        if self.legs[side] < self.legs_to_win:
            self.totals = [self.start] * len(self.totals)
            self.give_turn(sum(self.legs) % len(self.totals))
        elif self.legs_to_win > 1:
            self.outcome = f"{self.side_names[side]} won {self.legs_to_win} legs"
        else:
            self.outcome = f"out on {total}, average {self.average(side)}"

    def has_scores(self) -> bool:
        return any(self.scored)

    def end(self, text: str) -> None:
        super().end(text)
        self.drawn = self.drawn or len(self.totals) == 1  # alone, only finishing wins

    def standings(self) -> list[int]:
        """Legs come before what is left in this one."""
        return [left - legs * (self.start + 1) for left, legs in zip(self.totals, self.legs)]

    def checkout(self) -> list[str]:
        return [] if self.must_open() else checkout(self.totals[self.side], self.out)

    def average(self, side: int) -> str:
        """For three darts, to one decimal place."""
        visits = self.turns[side] or 1
        tenths = (20 * self.scored[side] + visits) // (2 * visits)
        return f"{tenths // 10}.{tenths % 10}"

    def remark(self, side: int) -> str:
        return ", ".join(self.notes(side))

    def notes(self, side: int) -> list[str]:
        legs = [counted(self.legs[side], "leg")] * (self.legs_to_win > 1 and not self.outcome)
        return legs + ["avg " + self.average(side)] * bool(self.turns[side])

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
        way = self.checkout()
        return f"{self.names[self.turn]} needs {' '.join(way)}" if way else super().status()

    def tasks(self) -> "list[Task]":
        can_finish = not self.must_open() and can_score(self.totals[self.side], self.out)
        return super().tasks() + [("Out", "out")] * (can_finish and not self.outcome)

    def ask_throw(self, ask: "Ask") -> str:
        left = self.totals[self.side]
        figure = whole_number(ask.old[6:], "the visit") if ask.old else left * (ask.word == "out")
        return "throw " + ask.number(self.names[self.turn], f"needs {left}", 0, MOST, figure, STEPS)

    ask_out = ask_throw

    def cell_text(self, points: int, figures: list[str]) -> str:
        return "".join(figures).rpartition(" ")[2]

    def describe(self, line: str) -> str:
        for seat, _, entry in self.entries_in(line):
            if entry.endswith(BUST):
                return f"{self.names[seat]} bust with {entry[: -len(BUST)]}"
        return super().describe(line)
