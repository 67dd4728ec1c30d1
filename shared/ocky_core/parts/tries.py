"""A solitaire played with real cards: the device keeps the cards left after each try."""

from ocky_core.errors import Illegal
from ocky_core.options import TRIES
from ocky_core.rounds import RoundGame
from ocky_core.text import counted, first_word, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.options import Option
    from ocky_core.pad.game import PadGame, Task
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

MOST_TRIES = 999


class TriesGame(RoundGame):
    """`round 7` is a try that left seven cards. The score is the best try's.

    A win ends the game; so does the last try allowed, or the table, and then nobody has won.
    A game with options of its own lists `TRIES` among them.
    """

    PLAYERS = (1, 1)
    EVENTS: tuple[str, ...] = ("round", "score")
    OPTIONS: "tuple[Option, ...]" = (TRIES,)
    ROUND = "Try"
    CARDS = 52  # the most that a try can leave
    WON = 0  # what a winning try leaves
    STEP = 1  # cards are removed in multiples of this

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.lowest_wins = True
        self.totals = [self.CARDS]
        self.tries = b""  # the cards left by each

    def points(self, seat: int, cell: str) -> int:
        if cell == "-":
            return self.WON
        left = whole_number(cell, "the number of cards left", self.WON, self.CARDS)
        odd = (left - self.WON) % self.STEP
        if odd:
            raise Illegal(
                f"cards go {self.STEP} at a time, so {left} cannot be left: "
                f"{left - odd} or {left - odd + self.STEP} can"
            )
        return left

    def credit(self, seat: int, cell: str) -> None:
        left = self.points(seat, cell)
        self.tries += bytes([left])
        self.totals[0] = min(self.totals[0], left)
        self.latest.append((seat, cell, left))

    def after_round(self) -> None:
        if self.totals[0] == self.WON:
            self.outcome = f"won on try {self.round}"
        elif self.round == (self.setup.number("tries") or MOST_TRIES):
            self.outcome = "not won in " + ("1 try" if self.round == 1 else f"{self.round} tries")

    def apply(self, line: str) -> None:
        super().apply(line)
        self.drawn = bool(self.outcome) and self.totals[0] != self.WON

    def heading(self) -> str:
        most = self.setup.number("tries")
        return f"Try {self.round}" + (f"/{most}" if most else "")

    def notes(self, side: int) -> list[str]:
        if not self.tries:
            return []
        tenths = (20 * sum(self.tries) + len(self.tries)) // (2 * len(self.tries))
        return ["the best", f"mean {tenths // 10}.{tenths % 10}"]

    def status(self) -> str:
        latest = ", ".join([str(left) for left in self.tries[-5:]])
        return "Left: " + latest if latest else "Score the cards that are left"

    def entered(self, side: int) -> None:
        return None

    def tasks(self) -> "list[Task]":
        return [] if self.outcome else [("Score", "round")]

    def ask_round(self, ask: "Ask") -> str:
        """It opens on a loss, so that a press too many does not claim a win."""
        left = self.points(0, ask.old.split()[-1]) if ask.old else self.WON + self.STEP
        steps = (self.STEP, 3 * self.STEP, 5 * self.STEP) if self.STEP > 1 else self.steps
        name = self.round_name(self.round)
        return "round " + ask.number("Cards left", name, self.WON, self.CARDS, left, steps)

    ask_score = ask_round

    def effect(self, before: "PadGame", seat: int) -> str:
        return "A win" if self.totals[0] == self.WON else ""

    def cell_text(self, points: int, figures: list[str]) -> str:
        return str(self.points(0, figures[0]))

    def random_cell(self, chance: "Chance") -> str:
        return str(self.WON + self.STEP * chance.below((self.CARDS - self.WON) // self.STEP + 1))

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen["tries"] = list(self.tries)
        return seen

    def describe(self, line: str) -> str:
        if first_word(line)[0] in self.EVENTS:
            return f"try {len(self.tries)} left {counted(self.tries[-1], 'card')}"
        return super().describe(line)
