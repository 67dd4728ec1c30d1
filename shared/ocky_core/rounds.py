"""What games scored in rounds have in common: the sheet, the deal, and coming and going."""

from ocky_core import limits
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.pad.game import PadGame
from ocky_core.text import (
    NOTHING,
    WENT_OUT,
    cells_for,
    counted,
    decimal_number,
    first_word,
    listing,
    new_name,
    quoted,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup


class RoundGame(PadGame):
    """A round arrives whole (`round 3 | 5`) or a seat at a time (`score 2 5`).

    A game says what a cell is worth in `points` and may say when play is over in `ending`.
    """

    EVENTS: tuple[str, ...] = ("round", "score", "dealer", "join", "leave")
    ROUND = "Round"
    SEATED: tuple[str, ...] = ("score", "add")
    GOES_OUT = False  # whether "-" is a cell
    LEAST = -limits.POINTS  # that the keys can make a cell
    HELD = ""  # what a cell counts, where the points are known only once the round is whole
    RANKS: tuple[str, ...] = ()  # the cards that a cell may list
    MARK = ""  # a word that may follow a cell's figure

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.round = 1
        self.dealer: int = setup.first_dealer()
        self.target, self.rounds = self.terms(setup)
        self.cells: list[tuple[int, str, int]] = []  # this round so far: seat, text, points
        self.latest: list[tuple[int, str, int]] = []  # the same, for the last event alone
        self.entries = 0  # cells that count, in all rounds
        self.in_rounds = True
        self._with_last_round: list[int] = []  # the totals, if `end` left a round out
        self.steps: tuple[int, ...] = (1, 5, 10)  # what the keys add

    @staticmethod
    def terms(setup: "Setup") -> "tuple[int | None, int | None]":
        """The total that ends the game, and the number of rounds that does."""
        return setup.number("target"), setup.number("rounds")

    def points(self, seat: int, cell: str) -> int:
        raise NotImplementedError

    def cell_for(self, cards: list[str]) -> str:
        """The cell that lists those of RANKS."""
        return " ".join(cards)

    def split_mark(self, cell: str) -> tuple[str, bool]:
        """The cell without MARK, and whether it had it."""
        marked = bool(self.MARK) and cell.lower().endswith(self.MARK.lower())
        return (cell[: -len(self.MARK)].strip() if marked else cell), marked

    def likely_cell(self) -> int:
        """What the next cell's entry opens on."""
        return 0

    def highest_cell(self) -> int:
        return limits.POINTS * int(10**self.decimals)

    def went_out(self, cell: str) -> bool:
        return cell in WENT_OUT

    def after_round(self) -> None:
        self.outcome = self.ending() or self.outcome

    def ending(self) -> str:
        """Why the round just scored was the last, if it was."""
        if self.target:
            most, seat = max([(self.totals[self.side_of[at]], -at) for at in self.playing])
            if most >= self.target:
                return f"{self.side_names[self.side_of[-seat]]} reached {self.target}"
        return self.out_of_rounds()

    def check_target(self, seats: list[int]) -> None:
        """Ends the game if one of those has reached it, as may happen in mid-round."""
        for side in [self.side_of[seat] for seat in seats]:
            if self.target is not None and self.past_target(self.totals[side]) >= 0:
                self.outcome = f"{self.side_names[side]} reached {self.score_text(self.target)}"
                return

    def past_target(self, total: int) -> int:
        """How far, from the side that the game started on. Negative if it is short."""
        if self.target is None:
            return -1
        return total - self.target if self.target > self.opening_total() else self.target - total

    def out_of_rounds(self) -> str:
        last = self.round == self.rounds
        return counted(self.round, self.ROUND.lower()) + " played" if last else ""

    def random_cell(self, chance: "Chance") -> str:
        """With none, random play goes through the pad."""
        return ""

    def apply(self, line: str) -> None:
        self.latest = []
        super().apply(line)

    def has_scores(self) -> bool:
        return bool(self.entries or self.rounds_played) or super().has_scores()

    def end_drops_round(self) -> bool:
        """Whether `end` would leave this round out, since those with no score would win by it."""
        if self.HELD:
            return bool(self.cells)
        return self.lowest_wins and any(points > 0 for _, _, points in self.cells)

    def end(self, text: str) -> None:
        if self.end_drops_round():
            self._with_last_round = self.totals[:]
            for seat, _, points in self.cells:
                self.totals[self.side_of[seat]] -= 0 if self.HELD else points
            self.entries = max(0, self.entries - len(self.cells))
            self.cells = []
        super().end(text)

    def _name_winner(self, seat: int) -> None:
        """The first release counted an unfinished round, and the tie may be one that it saw."""
        try:
            super()._name_winner(seat)
        except Illegal as refusal:
            whole = self.copy()
            whole.totals, whole._with_last_round = self._with_last_round, []
            if not whole.totals or self.named_winner is not None:
                raise
            try:
                whole._name_winner(seat)
            except Illegal:
                raise refusal
            self.totals, self._with_last_round = whole.totals, []
            super()._name_winner(seat)

    def unscored(self) -> list[int]:
        """Seats that this round still waits for. One cell serves a whole team."""
        side_of, done, waiting = self.side_of, 0, []  # plain loops, as every replay runs this
        for cell in self.cells:
            done |= 1 << side_of[cell[0]]
        for seat in self.playing:
            if not done >> side_of[seat] & 1:
                waiting.append(seat)
        return waiting

    def just_scored(self) -> bool:
        """Whether the last event ended a round."""
        return bool(self.latest) and not self.cells

    def between_rounds(self) -> "RoundGame":
        """A copy with no round under way, for trying out a cell of an earlier one."""
        twin = self.copy()
        twin.cells = []
        return twin

    def on_round(self, text: str) -> None:
        self._between_rounds("a whole round")
        names = [self.names[seat] for seat in self.playing]
        for seat, cell in zip(self.playing, cells_for(names, text, "a round")):
            self._enter(seat, cell)
        self.close_round()

    def on_score(self, text: str) -> None:
        number, _, cell = text.partition(" ")
        seat = self.playing_seat(number)
        waiting = self.unscored()
        if seat not in waiting:
            raise Illegal(f"{self.side_names[self.side_of[seat]]} is already scored this round")
        self._enter(seat, cell)
        in_teams = len(self.totals) < len(self.names)
        if len(waiting) == 1 or (in_teams and not self.unscored()):
            self.close_round()

    def on_dealer(self, text: str) -> None:
        self.dealer = self.playing_seat(text)

    def on_join(self, text: str) -> None:
        """`join Dee`, `join Dee | 40` with a total, or `join Dee | with 2` on seat 2's team."""
        name, bar, how = split_join(text)
        side = self._team_joined(how)
        self._between_rounds("joining")
        if len(self.playing) == self.PLAYERS[1]:
            raise Illegal(f"the table is full at {self.PLAYERS[1]} players")
        if name in self.names and self.names.index(name) not in self.playing:
            seat = self.names.index(name)
            if side not in (None, self.side_of[seat]):
                raise Illegal(f"{name} can come back only to the side that they left")
        elif len(self.names) == limits.PLAYERS:
            raise Illegal(f"a game has room for {limits.PLAYERS} names")
        else:
            seat = len(self.names)
            self.names.append(new_name(name, self.names))
            self.side_of.append(len(self.side_names) if side is None else side)
            if side is None:
                self.side_names.append(name)
                self.totals.append(self.opening_total())
        self.playing = sorted(self.playing + [seat])
        if bar and side is None:
            total = decimal_number(how, name + "'s opening total", self.decimals)
            self.totals[self.side_of[seat]] = total

    def teams(self) -> list[int]:
        """The sides that a substitute may join."""
        named = [team for team, _ in self.setup.teams]
        return [side for side, name in enumerate(self.side_names) if name in named]

    def _team_joined(self, how: str) -> "int | None":
        word, number = first_word(how)
        if word != "with":
            return None
        seat = self.seat(number)
        if self.side_of[seat] not in self.teams():
            raise Illegal(f"{self.names[seat]} is in no team")
        return self.side_of[seat]

    def on_leave(self, text: str) -> None:
        seat = self.playing_seat(text)
        if len(self.playing) == self.PLAYERS[0]:
            fewest = counted(self.PLAYERS[0], "player")
            raise Illegal(f"the game needs {fewest}; end it instead")
        self.playing.remove(seat)
        if self.cells and not self.unscored():
            self.close_round()
        elif self.dealer == seat:
            self._pass_deal()

    def second_out(self, first: int, seat: int, things: str = "cards") -> Illegal:
        out, name = self.names[first], self.names[seat]
        return Illegal(f"{out} went out, so {name} must still hold {things}")

    def opening_total(self) -> int:
        return 0

    def playing_seat(self, text: str) -> int:
        seat = self.seat(text)
        if seat not in self.playing:
            raise Illegal(f"{self.names[seat]} has left the game")
        return seat

    def credit(self, seat: int, cell: str) -> None:
        self.add_points(seat, cell, self.points(seat, cell))

    def add_points(self, seat: int, cell: str, points: int) -> None:
        side = self.side_of[seat]
        self.totals[side] += points
        if abs(self.totals[side]) > limits.TOTAL:
            raise Illegal(f"a total may not pass {limits.TOTAL}")
        self.latest.append((seat, cell, points))
        self.entries += 1

    def _enter(self, seat: int, cell: str) -> None:
        self.credit(seat, cell)
        self.cells.append(self.latest[-1])

    def _between_rounds(self, what: str) -> None:
        if self.cells:
            waiting = listing([self.names[seat] for seat in self.unscored()], "and")
            raise Illegal(f"score {waiting} before {what}")

    def close_round(self) -> None:
        self.after_round()
        self.cells = []
        self.rounds_played += 1
        if not self.outcome:
            self.round += 1
            self._pass_deal()

    def _pass_deal(self) -> None:
        later = [seat for seat in self.playing if seat > self.dealer]
        self.dealer = (later or self.playing)[0]

    def heading(self) -> str:
        if not self.in_rounds:
            return ""
        name, numbered = self.round_name(self.round), f"{self.ROUND} {self.round}"
        if not self.rounds:
            return name
        return f"{name}/{self.rounds}" if name == numbered else f"{name} {self.round}/{self.rounds}"

    def caption(self) -> str:
        return "" if self.target is None else "to " + self.score_text(self.target)

    def entered(self, side: int) -> "str | None":
        for seat, _, points in self.cells:
            if self.side_of[seat] == side:
                return "in" if self.HELD else self.gain_text(points)
        return "" if self.in_rounds else None

    def tasks(self) -> "list[Task]":
        return [] if self.outcome else [("Score", "score")]

    def waiting(self) -> list[int]:
        return self.unscored()

    def in_run(self) -> bool:
        return bool(self.cells and self.latest) and self.cells[-1] is self.latest[-1]

    def ask_score(self, ask: "Ask") -> str:
        if not ask.old:
            return f"{ask.word} {ask.seat + 1} {self.ask_cell(ask, '')}"
        place = self.playing.index(ask.seat)
        return with_cell(ask.old, place, self.ask_cell(ask, cell_of(ask.old, place)))

    ask_round = ask_score

    def ask_cell(self, ask: "Ask", old: str) -> str:
        """`old` is the cell that is being corrected, or ""."""
        out = bool(old) and self.GOES_OUT and self.went_out(old)
        figure = 0 if out else self.copy().points(ask.seat, old) if old else self.likely_cell()
        others = [cell[1] for cell in self.cells] + ask.old[len("round") :].split("|")
        taken = any(self.went_out(cell.strip()) for cell in others) or (old and not figure)
        cell = ask.number(
            self.side_names[self.side_of[ask.seat]],
            self.ADDED if ask.word == self.ADDS else self.round_name(self.round),
            self.LEAST * int(10**self.decimals),
            self.highest_cell(),
            figure,
            self.steps,
            self.HELD,
            self.decimals,
            "Went out" if out or (self.GOES_OUT and not taken) else "",
            self.RANKS,
            old,
        )
        return self.cell_for(cell[:-1].split()) if cell[-1:] == "," else cell

    def effect(self, before: PadGame, seat: int) -> str:
        if self.HELD and self.cells and isinstance(before, RoundGame):
            return f"= {before.copy().points(seat, self.cells[-1][1])}"
        return super().effect(before, seat)

    def entries_in(self, line: str) -> "list[Written]":
        what = self.ADDED if line.startswith("add") else ""
        return [(seat, what, cell) for seat, cell, _ in self.latest]

    def without(self, line: str, seat: int) -> str:
        return NOTHING if line.startswith("add") else ""

    def random_move(self, chance: "Chance") -> str:
        if type(self).random_cell is RoundGame.random_cell:
            return super().random_move(chance)
        if self.cells or chance.below(2):
            return f"score {chance.pick(self.unscored()) + 1} {self.random_cell(chance)}"
        return "round " + " | ".join(self.random_cell(chance) for _ in self.playing)

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        if self.in_rounds:
            seen.update({"round": self.round, "dealer": self.dealer, "unscored": self.unscored()})
        return seen

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word == "join":
            return split_join(rest)[0] + " joins"
        if word not in ("score", "add", "dealer", "leave") or word not in self.EVENTS:
            return super().describe(line)
        number, _, cell = rest.partition(" ")
        name = self.names[self.seat(number)]
        if word in ("score", "add"):
            name = self.side_names[self.side_of[self.seat(number)]]
            return name + " " + ("went out" if cell in WENT_OUT else cell)
        return name + " " + self.DEALS if word == "dealer" else word + " " + name


def split_join(text: str) -> tuple[str, str, str]:
    """Who joins, and then the bar and what follows it, if there is one."""
    name, bar, how = text.rpartition("|")
    return (name.strip(), bar, how.strip()) if bar else (text, "", "")


def cell_of(line: str, position: int) -> str:
    word, rest = first_word(line)
    return rest.split("|")[position].strip() if word == "round" else rest.partition(" ")[2]


def with_cell(line: str, position: int, cell: str) -> str:
    """A scoring event with one of its cells replaced, for use in a correction."""
    word, rest = first_word(line)
    if word == "round":
        cells = [old.strip() for old in rest.split("|")]
        cells[position] = cell
        return "round " + " | ".join(cells)
    if word not in ("score", "add"):
        raise NotUnderstood(f"{quoted(line)} holds no score")
    return f"{word} {rest.partition(' ')[0]} {cell}"
