"""A hand whose figures must add up: the points of Hearts, or the tricks of Spades."""

from ocky_core.errors import Illegal
from ocky_core.rounds import RoundGame
from ocky_core.words import cells_for, first_word, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.pad.game import Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup


class TrickGame(RoundGame):
    """Figures arrive a seat at a time, or as the whole hand, which replaces any that came singly.

    The device ends each hand with the whole event, so that one correction can move a trick from
    one player to another.
    """

    EVENTS: tuple[str, ...] = ("round", "score", "dealer")
    ROUND = "Hand"
    LEAST = 0
    HELD = "points"
    STEPS: tuple[int, ...] = ()  # for keys, beyond one at a time
    LUMPS: tuple[int, ...] = ()  # in which a random hand falls, if not one at a time
    WHOLE, SINGLE = "round", "score"  # the events that give the figures

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.taken: tuple[int, ...] = ()  # in the last hand, by seat
        self.last_cells: tuple[str, ...] = ()  # the same, as they were written
        self.gains: tuple[int, ...] = ()  # from the last hand, by side

    def in_hand(self) -> int:
        """What this hand's figures add up to."""
        raise NotImplementedError

    def score_hand(self) -> list[int]:
        """What each side gains from `taken`."""
        raise NotImplementedError

    def order(self) -> list[int]:
        """The seats from the dealer's left round to the dealer."""
        return self.playing[self.dealer + 1 :] + self.playing[: self.dealer + 1]

    def unscored(self) -> list[int]:
        """Partners each give their own figure."""
        done = [cell[0] for cell in self.cells]
        return [seat for seat in self.playing if seat not in done]

    def left_over(self) -> int:
        return self.in_hand() - sum([cell[2] for cell in self.cells])

    def figure(self, seat: int, cell: str) -> int:
        return whole_number(cell, f"{self.names[seat]}'s {self.HELD}", 0, self.in_hand())

    def points(self, seat: int, cell: str) -> int:
        figure, left = self.figure(seat, cell), self.left_over()
        last = len(self.cells) == len(self.names) - 1
        if figure > left or (last and figure < left):
            rule = f"the {self.HELD} must total {self.in_hand()}"
            raise Illegal(
                f"{rule}, which leaves {self.names[seat]} {'at most ' * (not last)}{left}"
            )
        return figure

    def credit(self, seat: int, cell: str) -> None:
        self.latest.append((seat, cell, self.points(seat, cell)))

    def on_round(self, text: str) -> None:
        cells = cells_for(self.names, text, "a hand")
        total = sum([self.figure(seat, cell) for seat, cell in enumerate(cells)])
        if total != self.in_hand():
            raise Illegal(f"the {self.HELD} must total {self.in_hand()}, not {total}")
        self.cells = []
        super().on_round(text)

    def after_round(self) -> None:
        self.taken = tuple([cell[2] for cell in sorted(self.cells)])
        self.last_cells = tuple([cell[1] for cell in sorted(self.cells)])
        self.gains = tuple(self.score_hand())
        self.totals = [total + gain for total, gain in zip(self.totals, self.gains)]
        self.latest = [
            (seat, cell, self.gains[self.side_of[seat]]) for seat, cell, _ in self.latest
        ]
        super().after_round()

    def random_move(self, chance: "Chance") -> str:
        figures = [0] * len(self.names)
        for lump in self.LUMPS or (1,) * self.in_hand():
            figures[chance.below(len(figures))] += lump
        if not self.cells and not chance.below(3):
            return f"{self.SINGLE} {self.order()[0] + 1} {figures[0]}"
        return self.WHOLE + " " + " | ".join([str(figure) for figure in figures])

    def notes(self, side: int) -> list[str]:
        gain = [self.gain_text(self.gains[side])] if self.just_scored() and not self.outcome else []
        return super().notes(side) + gain

    def entered(self, side: int) -> "str | None":
        if side in [self.side_of[seat] for seat in self.unscored()]:
            return "" if self.cells else None
        return " & ".join(
            [cell for seat, cell, _ in sorted(self.cells) if self.side_of[seat] == side]
        )

    def waiting(self) -> list[int]:
        return [seat for _, seat in sorted([(self.side_of[at], at) for at in self.unscored()])]

    def likely_figure(self, seat: int) -> int:
        return 0

    def ask_score(self, ask: "Ask") -> str:
        """The last figure, or any that leaves nothing for the rest, gives the whole hand."""
        seat, left, whole = ask.seat, self.left_over(), self._whole(ask.old)
        if whole:
            figures = self._ask_again(ask, [self.figure(*pair) for pair in enumerate(whole)])
        elif left and len(self.unscored()) > 1:
            old = (
                self.figure(seat, ask.old.split(" ", 2)[2]) if ask.old else self.likely_figure(seat)
            )
            return f"{self.SINGLE} {seat + 1} {self._ask_figure(ask, seat, left, old, False)}"
        else:
            taken = {at: figure for at, _, figure in self.cells}
            taken[seat] = self._ask_figure(ask, seat, left, left, True)
            figures = [taken.get(at, 0) for at in self.playing]
        return self.WHOLE + " " + " | ".join(self.ask_marks(ask, figures, whole))

    ask_round = ask_score

    def _ask_again(self, ask: "Ask", figures: list[int]) -> list[int]:
        """Goes on round the table until the figures add up again."""
        left = self.in_hand()
        order = self.playing[ask.seat :] + self.playing[: ask.seat]
        for seat in order:
            last = seat == order[-1] or not left
            figures[seat] = self._ask_figure(ask, seat, left, figures[seat], last)
            left -= figures[seat]
            if sum(figures) == self.in_hand():
                break
        return figures

    def _ask_figure(self, ask: "Ask", seat: int, left: int, likely: int, fixed: bool) -> int:
        low = left if fixed else 0
        options = [str(figure) for figure in range(low, left + 1)]
        note = f"That makes {self.in_hand()}" if fixed else f"{left} left"
        likely = min(likely, left) - low if not fixed else 0
        return low + ask.choice(self.names[seat], "took", options, likely, note, self.STEPS)

    def ask_marks(self, ask: "Ask", figures: list[int], old: list[str]) -> list[str]:
        """The cells for a whole hand's figures. `old` are those that are being corrected."""
        return [str(figure) for figure in figures]

    def _whole(self, line: str) -> list[str]:
        """Every seat's cell, if that event would close the hand."""
        rest = first_word(line)[1]
        if "|" in rest:
            return cells_for(self.names, rest, "a hand")
        if not line or len(self.unscored()) > 1:
            return []
        cells = {seat: cell for seat, cell, _ in self.cells}
        return [cells.get(seat, rest.partition(" ")[2]) for seat in self.playing]

    def swapped(self, line: str, seat: int, other: int) -> str:
        whole = self._whole(line)
        return super().swapped(self.WHOLE + " " + " | ".join(whole) if whole else line, seat, other)

    def entries_in(self, line: str) -> "list[Written]":
        if self.just_scored():
            return [(seat, "took", cell) for seat, cell in enumerate(self.last_cells)]
        return [(seat, "took", cell) for seat, cell, _ in self.latest]

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word == self.WHOLE and "|" in rest:
            return f"the {self.HELD} of hand {self.round - (not self.outcome)}"
        if word == self.SINGLE:
            seat, _, cell = rest.partition(" ")
            return f"{self.names[self.seat(seat)]} took {cell}"
        return super().describe(line)
