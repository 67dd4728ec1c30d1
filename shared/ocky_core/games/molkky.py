"""Mölkky: knock down numbered pins, to make exactly 50."""

from ocky_core.errors import Illegal
from ocky_core.options import Choice, Number
from ocky_core.text import whole_number
from ocky_core.turns import TurnGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

PINS = 12
LIKELY = 5
MISSES = 3


class Rules(TurnGame):
    TITLE = "Mölkky"
    PLAYERS = (2, 12)
    EVENTS = ("throw",)
    ROUND = "Throw"
    OPTIONS = (
        Number("target", "Target", "50", 1, 999),
        Number("back", "Fall back to", "25", 0, 999),
        Choice("misses", "Misses to go out", "3", "never"),
    )
    HELP = ("One pin down scores its number. Several score how many fell.",)

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        aim = f"Exactly {options['target']} wins. Going past it falls back to {options['back']}."
        out = ("Three misses in a row put a side out. The last side left wins.",)
        return cls.HELP + (aim,) + out * (options["misses"] != "never")

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.target, self.back = int(setup.options["target"]), int(setup.options["back"])
        if self.back >= self.target:
            raise Illegal(f"the score to fall back to must be under the target, {self.target}")
        self.misses = [0] * len(self.totals)  # in a row

    def is_out(self, side: int) -> bool:
        return self.misses[side] == MISSES

    def on_throw(self, text: str) -> None:
        side, name, comment = self.side, self.side_names[self.side], ""
        score = whole_number(text, "a throw", 0, PINS)
        self.totals[side] += score
        if self.setup.options["misses"] != "never":
            self.misses[side] = 0 if score else self.misses[side] + 1
        if self.totals[side] == self.target:
            self.outcome = f"{name} made exactly {self.target}"
        elif self.totals[side] > self.target:
            self.totals[side] = self.back
            comment = f"Past {self.target}: {name} falls back to {self.back}"
        elif self.is_out(side):
            comment = f"Three misses: {name} is out"
            self.outcome = "the last side left" if len(self.sides_in()) == 1 else ""
        self.end_turn(score, comment)

    def standings(self) -> list[int]:
        """Those who are out come last."""
        return [self.is_out(side) * self.target - total for side, total in enumerate(self.totals)]

    def needs(self, side: int) -> int:
        return self.target - self.totals[side]

    def caption(self) -> str:
        return f"to {self.target}"

    def missed(self, side: int) -> list[str]:
        return ["missed " + "✕" * self.misses[side]] * bool(self.misses[side])

    def notes(self, side: int) -> list[str]:
        if self.is_out(side) or self.outcome:
            return ["out"] * self.is_out(side)
        return self.missed(side) + [f"needs {self.needs(side)}"] * (self.needs(side) <= PINS)

    def in_run(self) -> bool:
        """The totals are shown again when every side has thrown."""
        return self.side != min(self.sides_in())

    def ask_throw(self, ask: "Ask") -> str:
        needs, scores = self.needs(self.side), [str(score) for score in range(PINS + 1)]
        likely = whole_number(ask.old[6:], "the throw") if ask.old else min(LIKELY, needs)
        note = ", ".join([f"On {self.totals[self.side]}"] + self.missed(self.side))
        score = ask.choice(
            self.names[self.turn], f"needs {needs}", scores, likely, note, quick="Miss"
        )
        return f"throw {score}"
