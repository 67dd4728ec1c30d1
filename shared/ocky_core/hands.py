"""A round that can be scored only once every player's figure is in."""

from ocky_core.rounds import RoundGame
from ocky_core.text import cells_for, first_word, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.game import Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup


class HandGame(RoundGame):
    """Figures arrive a seat at a time, or as the whole hand, which replaces any that came singly.

    The pad ends each hand with the whole event, so that one correction can move a trick or a mark
    from one player to another.
    """

    ROUND = "Hand"
    HELD = "points"
    TOOK = ""  # what the sheet says that a player did with their figure
    WHOLE, SINGLE = "round", "score"  # the events that give the figures

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.taken: tuple[int, ...] = ()  # the last hand's figures, by seat
        self.last_cells: tuple[str, ...] = ()  # the same, as they were written
        self.gains: tuple[int, ...] = ()  # from the last hand, by side

    def figure(self, seat: int, cell: str) -> int:
        what = f"{self.names[seat]}'s {self.HELD}"
        return whole_number(cell, what, self.LEAST, self.highest_cell())

    def score_hand(self) -> list[int]:
        """What each side gains from `taken`."""
        raise NotImplementedError

    def unscored(self) -> list[int]:
        """Partners each give their own figure."""
        done = [cell[0] for cell in self.cells]
        return [seat for seat in self.playing if seat not in done]

    def points(self, seat: int, cell: str) -> int:
        return self.figure(seat, cell)

    def credit(self, seat: int, cell: str) -> None:
        self.latest.append((seat, cell, self.points(seat, cell)))

    def on_round(self, text: str) -> None:
        self.cells = []
        super().on_round(text)

    def after_round(self) -> None:
        taken, cells = [0] * len(self.names), [""] * len(self.names)
        for seat, cell, figure in self.cells:
            taken[seat], cells[seat] = figure, cell
        self.taken, self.last_cells = tuple(taken), tuple(cells)
        self.gains = tuple(self.score_hand())
        self.totals = [total + gain for total, gain in zip(self.totals, self.gains)]
        super().after_round()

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
        return self.likely_cell()

    def is_last_figure(self) -> bool:
        """Whether the next figure makes the hand whole."""
        return len(self.unscored()) == 1

    def ask_score(self, ask: "Ask") -> str:
        seat, whole = ask.seat, self._whole(ask.old)
        figures = [0] * len(self.names)
        if whole:
            for at, cell in zip(self.playing, whole):
                figures[at] = self.figure(at, cell)
            self.ask_again(ask, figures)
        else:
            for at, _, figure in self.cells:
                figures[at] = figure
            old = ask.old and ask.old.split(" ", 2)[2]
            likely = self.figure(seat, old) if old else self.likely_figure(seat)
            figures[seat] = self.ask_figure(ask, seat, likely)
            if not self.is_last_figure():
                return f"{self.SINGLE} {seat + 1} {figures[seat]}"
        cells = self.ask_marks(ask, [figures[at] for at in self.playing], whole)
        return self.WHOLE + " " + " | ".join(cells)

    ask_round = ask_score

    def ask_figure(self, ask: "Ask", seat: int, likely: int) -> int:
        who, what = self.names[seat], self.round_name(self.round)
        return int(ask.number(who, what, self.LEAST, self.highest_cell(), likely, self.steps))

    def ask_again(self, ask: "Ask", figures: list[int]) -> None:
        """Corrects a whole hand's figures, which are by seat."""
        figures[ask.seat] = self.ask_figure(ask, ask.seat, figures[ask.seat])

    def ask_marks(self, ask: "Ask", figures: list[int], old: list[str]) -> list[str]:
        """The cells for a whole hand's figures. `old` are those that are being corrected."""
        return [str(figure) for figure in figures]

    def _whole(self, line: str) -> list[str]:
        """The cell of everyone who is playing, if that event would close the hand."""
        word, rest = first_word(line)
        if word not in (self.WHOLE, self.SINGLE):
            return []
        if "|" in rest:
            return cells_for([self.names[seat] for seat in self.playing], rest, "a hand")
        if len(self.unscored()) > 1:
            return []
        cells = {seat: cell for seat, cell, _ in self.cells}
        return [cells.get(seat, rest.partition(" ")[2]) for seat in self.playing]

    def swapped(self, line: str, seat: int, other: int) -> str:
        whole = self._whole(line)
        return super().swapped(self.WHOLE + " " + " | ".join(whole) if whole else line, seat, other)

    def entries_in(self, line: str) -> "list[Written]":
        if self.just_scored():
            return [(seat, self.TOOK, self.last_cells[seat]) for seat in self.playing]
        return [(seat, self.TOOK, cell) for seat, cell, _ in self.latest]

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word == self.WHOLE and "|" in rest:
            number = self.rounds_played + bool(self.cells)
            return f"the {self.HELD} of {self.ROUND.lower()} {number}"
        if word == self.SINGLE and self.TOOK:
            seat, _, cell = rest.partition(" ")
            return f"{self.names[self.seat(seat)]} {self.TOOK} {cell}"
        return super().describe(line)
