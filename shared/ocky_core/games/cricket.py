"""Cricket, the darts game: close 15 to 20 and the bull, and score on what others have open."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import Choice
from ocky_core.text import WENT_OUT, counted, is_digits, quoted
from ocky_core.turns import TurnGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.game import PadGame
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

BULL = 25
NUMBERS = (20, 19, 18, 17, 16, 15, BULL)
CLOSED = 3  # marks
SIGNS = ("", "/", "✕", "●")
RINGS = ("S", "D", "T")
LABELS = ("20", "19", "18", "17", "16", "15", "B")
DARTS = (
    "20", "19", "18", "17", "16", "15",
    "D20", "D19", "D18", "D17", "D16", "D15",
    "T20", "T19", "T18", "T17", "T16", "T15",
    "B", "DB", "0",
)  # fmt: skip
SCORING = {
    "points": "Further marks score the number, or 25 for the bull, while an opponent has it open. "
    "The first to close everything, with at least as many points as anyone, wins.",
    "cut-throat": "Further marks give the number, or 25 for the bull, to each opponent who has it "
    "open. The first to close everything, with no more points than anyone, wins.",
    "none": "There are no points. The first to close everything wins.",
}


def read_dart(text: str) -> tuple[int, int]:
    """Its number and its marks."""
    dart = "DB" if text == "50" else text.upper()
    if dart in WENT_OUT or dart in ("0", "MISS"):
        return 0, 0
    marks = RINGS.index(dart[0]) + 1 if dart[0] in RINGS else 1
    bed = dart[1:] if dart[0] in RINGS else dart
    if bed in ("B", "25") and marks < 3:
        return BULL, marks
    if is_digits(bed) and 1 <= int(bed) <= 20:
        return int(bed), marks
    raise NotUnderstood(f"{quoted(text)} is no dart: write 20, D20, T20, B, DB, or - for a miss")


class Rules(TurnGame):
    TITLE = "Cricket"
    PLAYERS = (2, 4)
    EVENTS = ("darts",)
    ROUND = "Visit"
    OPTIONS = (Choice("scoring", "Scoring", "points", "cut-throat", "none"),)
    HELP = (
        "Three marks close each of 15 to 20 and the bull. A double is two marks, and a treble "
        "three. Enter only the darts that count, or 0 if none does.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        return cls.HELP + (SCORING[options["scoring"]],)

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.scoring = setup.options["scoring"]
        self.lowest_wins = self.scoring == "cut-throat"
        self.marks = [0] * (len(NUMBERS) * len(self.totals))  # each side's seven, in a run
        self.winner = -1

    def marks_of(self, side: int) -> list[int]:
        return self.marks[side * len(NUMBERS) : (side + 1) * len(NUMBERS)]

    def on_darts(self, text: str) -> None:
        darts = [read_dart(word) for word in text.replace(",", " ").split()]
        if not 1 <= len(darts) <= 3:
            raise Illegal("a visit has one to three darts, as in darts T20 D19 5")
        for number, marks in darts:
            if number in NUMBERS and not self.outcome:
                self.mark(NUMBERS.index(number), marks)
                self.look_for_winner()
        self.end_turn(text.upper() if max(darts)[0] else "miss")

    def mark(self, target: int, marks: int) -> None:
        place = self.side * len(NUMBERS) + target
        spare = self.marks[place] + marks - CLOSED
        self.marks[place] = CLOSED + min(spare, 0)
        if spare <= 0 or self.scoring == "none":
            return
        still_open = [side for side in self.sides_in() if self.marks_of(side)[target] < CLOSED]
        for side in still_open if self.lowest_wins else [self.side] * bool(still_open):
            self.totals[side] += spare * NUMBERS[target]

    def look_for_winner(self) -> None:
        """In cut-throat, points given to the leader can hand the game to someone else."""
        best = min(self.totals) if self.lowest_wins else max(self.totals)
        for side in [self.side] + self.sides_in() * self.lowest_wins:
            if self.totals[side] == best and min(self.marks_of(side)) == CLOSED:
                self.winner, self.outcome = side, self.side_names[side] + " closed everything"
                return

    def standings(self) -> list[int]:
        """By points or, where there are none, by marks. Whoever closed out comes first."""
        order = super().standings()
        if self.scoring == "none":
            order = [-sum(self.marks_of(side)) for side in range(len(order))]
        return [min(order) - 1 if side == self.winner else one for side, one in enumerate(order)]

    def marks_grid(self) -> list[list[str]]:
        sides = [self.marks_of(side) for side in range(len(self.totals))]
        return [[LABELS[at]] + [SIGNS[marks[at]] for marks in sides] for at in range(len(NUMBERS))]

    def effect(self, before: "PadGame", seat: int) -> str:
        points = max([now - was for now, was in zip(self.totals, before.totals)])
        return counted(points, "point") if points else "no points"

    def ask_darts(self, ask: "Ask") -> str:
        """The cursor starts on the highest number that is still to close."""
        marks = self.marks_of(self.side)
        aim = [label for label, count in zip(LABELS, marks) if count < CLOSED] or LABELS
        present = ["0" if dart in WENT_OUT else dart for dart in ask.old.split()[1:]]
        darts = ask.pieces(self.names[self.turn], "darts", DARTS, present, DARTS.index(aim[0]), 6)
        return "darts " + " ".join(["-" if dart == "0" else dart for dart in darts])
