"""Plain scores for any game."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import FIRST_DEALER, Choice, Names, Number, Numbers, Text
from ocky_core.rounds import RoundGame, with_cell
from ocky_core.text import (
    cells_for,
    counted,
    decimal_number,
    first_word,
    ordinal,
    quoted,
    whole_number,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.pad.game import Task
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup


EVERYONE = "Everyone"


class Rules(RoundGame):
    TEAMS = True
    ADDS = "add"
    EVENTS = ("add", "places") + RoundGame.EVENTS
    OPTIONS = (
        Text("name", "Name"),
        Choice("wins", "Winner", "highest", "lowest", "together"),
        Number("start", "Start at", "0"),
        Number("target", "Target", "none"),
        Number("rounds", "Rounds", "none", 1, 9999),
        Choice("exact", "Exact finish", "no", "yes"),
        Names("rows", "Rows"),
        Choice("decimals", "Decimals", "0", "1", "2"),
        Numbers("steps", "Key steps", "1 5 10"),
        Choice("entry", "Score in", "rounds", "any-order", "places"),
        FIRST_DEALER,
    )
    HELP = (
        "Keeps plain scores for any game, for players or teams.",
        "The game ends when a total reaches or passes the target, after the set number of "
        "rounds, or when you end it from the menu.",
        "Equal totals share a place. The table may name the winner of a tie.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        together, target = options["wins"] == "together", options["target"]
        if options["entry"] == "places":
            how = "whether you won or lost" if together else "who came first, second and so on"
            return (f"There are no scores. When the game is over, say {how}.",)
        ends = []
        if target != "none":
            exactly = "lands exactly on" if options["exact"] == "yes" else "reaches or passes"
            when = "at once if" if options["entry"] == "any-order" else "with the round in which"
            ends.append(f"{when} a total {exactly} {target}")
        if options["rows"]:
            ends.append("after these rows: " + options["rows"].replace(" | ", ", "))
        elif options["rounds"] != "none" and options["entry"] == "rounds":
            ends.append("after " + counted(int(options["rounds"]), "round"))
        ending = ", or ".join(ends) or "when you end it from the menu"
        lines = [f"Totals start at {options['start']}. The game ends {ending}."]
        if options["exact"] == "yes" and target != "none":
            lines.append(f"A score that would pass {target} is a bust, and counts 0.")
        if not together:
            lines.append(f"The {options['wins']} total wins. " + cls.HELP[-1])
        elif target == "none":
            lines.append("Everyone shares one score, and wins or loses as one. You say which.")
        else:
            lines.append(f"Everyone shares one score. Reach {target} and you all win.")
        return tuple(lines)

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.lowest_wins = setup.options["wins"] == "lowest"
        self.in_rounds = setup.options["entry"] == "rounds"
        self.keeps_scores = setup.options["entry"] != "places"
        self.together = setup.options["wins"] == "together"
        self.exact = setup.options["exact"] == "yes"
        self.decimals = int(setup.options["decimals"])
        self.rows = setup.options["rows"].split(" | ") if setup.options["rows"] else []
        self.rounds = len(self.rows) or self.rounds
        self.shows_dealer = not self.rows  # a score pad is filled in after the game
        self.ROUND, self.ADDED = ("Round", "extra") if self.in_rounds else ("Row", "")
        self.busts: list[int] = []  # sides whose latest score was one
        self.undecided = False  # over, and the table has still to say whether it was won
        if self.target == int(setup.options["start"]):
            raise Illegal(f"the target must differ from the start, which is also {self.target}")
        if self.rows and not self.in_rounds:
            raise Illegal("rows are scored in rounds: drop the rows, or choose to score in rounds")
        unit = int(10**self.decimals)
        steps = setup.options["steps"].split()
        if any(len(step.partition(".")[2]) > self.decimals for step in steps):
            raise Illegal(f"steps of {setup.options['steps']} need more decimals")
        self.steps = tuple([decimal_number(step, "a step", self.decimals) for step in steps])
        self.start: int = int(setup.options["start"]) * unit
        self.target = None if self.target is None else self.target * unit
        if self.together and len(self.side_names) > 1:
            self.side_names, self.side_of = [EVERYONE], [0] * len(self.names)
        self.totals = [self.start] * len(self.side_names)

    def round_name(self, number: int) -> str:
        return self.rows[number - 1] if number <= len(self.rows) else super().round_name(number)

    def opening_total(self) -> int:
        return self.start

    def teams(self) -> list[int]:
        return [0] if self.together else super().teams()

    def _team_joined(self, how: str) -> "int | None":
        if self.together and how and first_word(how)[0] != "with":
            raise Illegal("everyone shares one score, so a newcomer has no total of their own")
        return 0 if self.together else super()._team_joined(how)

    def points(self, seat: int, cell: str) -> int:
        return decimal_number(cell, self.names[seat] + "'s score", self.decimals)

    def is_bust(self, total: int) -> bool:
        return self.exact and self.past_target(total) > 0

    def credit(self, seat: int, cell: str) -> None:
        points, side = self.points(seat, cell), self.side_of[seat]
        if side in self.busts:
            self.busts.remove(side)
        if self.exact and self.is_bust(self.totals[side] + points):
            self.busts.append(side)
            points = 0
        self.add_points(seat, cell, points)

    def remark(self, side: int) -> str:
        return "bust" if side in self.busts else ""

    def on_add(self, text: str) -> None:
        number, _, cell = text.partition(" ")
        seat = self.playing_seat(number)
        self.credit(seat, cell)
        self.check_target([seat])

    def on_places(self, text: str) -> None:
        """Finishes the game, whatever the totals."""
        names = [self.names[seat] for seat in self.playing]
        self.places = [0] * len(self.totals)
        for seat, cell in zip(self.playing, cells_for(names, text, "places")):
            side = self.side_of[seat]
            place = whole_number(cell, self.names[seat] + "'s place", 1, 99)
            if self.places[side] not in (0, place):
                raise Illegal(f"all of {self.side_names[side]} must have the same place")
            self.places[side] = place
        self.cells = []
        self.outcome = "places were given"

    def after_round(self) -> None:
        self.check_target(self.playing)
        if not self.outcome and self.round == self.rounds:
            self.outcome = counted(self.round, "row" if self.rows else "round") + " played"
            self._fell_short()

    def _fell_short(self) -> None:
        """With no opponent, missing the target loses. Together with none, the table must say."""
        if len(self.totals) == 1 and self.target is not None:
            self.drawn = True
        self.undecided = self.together and self.target is None
        self.drawn = self.drawn or self.undecided

    def apply(self, line: str) -> None:
        word, rest = first_word(line)
        if self.undecided and word == "end" and rest:
            self.latest = []
            self.end(rest)
        else:
            super().apply(line)

    def end(self, text: str) -> None:
        """`end won` and `end lost` are for one side alone. After `end drawn`, nobody has won."""
        verdict = text.lower()
        if not verdict:
            super().end(text)
            self._fell_short()
            return
        if verdict not in ("won", "lost", "drawn"):
            raise NotUnderstood(f"only won, lost or drawn may follow end, not {quoted(text)}")
        if verdict != "drawn" and len(self.totals) > 1:
            raise Illegal(f"only a solo or co-operative game is {verdict} as a whole; use places")
        self.outcome = "the game was " + verdict
        self.drawn, self.undecided, self.abandoned = verdict != "won", False, False

    def describe(self, line: str) -> str:
        word = first_word(line)[0]
        if word in ("score", "add") and self.side_of[self.latest[0][0]] in self.busts:
            return super().describe(line) + ", a bust"
        return "the places" if word == "places" else super().describe(line)

    def tasks(self) -> "list[Task]":
        if self.undecided or not (self.keeps_scores or self.outcome):
            return [("Result", self.rare_tasks()[0][1])]
        return [] if self.outcome else [("Score", "score" if self.in_rounds else "add")]

    def rare_tasks(self) -> "list[Task]":
        return [("Finishing places", "places") if len(self.totals) > 1 else ("Won or lost", "end")]

    ask_add = RoundGame.ask_score

    def ask_end(self, ask: "Ask") -> str:
        who = "We" if len(self.playing) > 1 else "I"
        score = self.score_of(0) if self.has_scores() else ""
        return ("end won", "end lost")[
            ask.choice(self.title(), score, [who + " won", who + " lost"])
        ]

    def ask_places(self, ask: "Ask") -> str:
        left = sorted({self.side_of[seat] for seat in self.playing})
        places: dict[int, int] = {}
        place = 0
        while left:
            names, tie = [self.side_names[side] for side in left], ["A tie"] * bool(places)
            at = ask.choice(f"Who came {ordinal(len(places) + 1)}?", "", names + tie)
            if at < len(left):
                place = len(places) + 1
            elif len(left) > 1:
                at = ask.choice(f"Who is {ordinal(place)} too?", "", names)
            places[left.pop(at % len(left))] = place
        return "places " + " | ".join([str(places[self.side_of[seat]]) for seat in self.playing])

    def comment(self) -> str:
        sides = [self.side_of[seat] for seat, _, _ in self.latest]
        bust = [side for side in sides if side in self.busts]
        if not bust or self.target is None:
            return ""
        name, needs = self.side_names[bust[0]], self.score_text(self.target - self.totals[bust[0]])
        return f"Bust: {name} stays on {self.score_of(bust[0])}, and needs {needs}"

    def without(self, line: str, seat: int) -> str:
        return super().without(line, seat) or with_cell(line, self.playing.index(seat), "0")

    def random_cell(self, chance: "Chance") -> str:
        return str(chance.below(80) - 20)

    def random_move(self, chance: "Chance") -> str:
        if chance.below(4):
            return super().random_move(chance)
        return f"add {chance.pick(self.playing) + 1} {self.random_cell(chance)}"
