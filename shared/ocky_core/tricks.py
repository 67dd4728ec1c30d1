"""A hand whose figures must add up: the points of Hearts, or the tricks of Spades."""

from ocky_core.errors import Illegal
from ocky_core.hands import HandGame
from ocky_core.text import cells_for

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.prompts import Ask


class TrickGame(HandGame):
    EVENTS: tuple[str, ...] = ("round", "score", "dealer")
    LEAST = 0
    TOOK = "took"
    STEPS: tuple[int, ...] = ()  # for keys, beyond one at a time
    MAY_FALL_SHORT = False  # of `in_hand`

    def in_hand(self) -> int:
        """What this hand's figures add up to."""
        raise NotImplementedError

    def highest_cell(self) -> int:
        return self.in_hand()

    def order(self) -> list[int]:
        """The seats from the dealer's left round to the dealer."""
        return self.playing[self.dealer + 1 :] + self.playing[: self.dealer + 1]

    def left_over(self) -> int:
        left = self.in_hand()
        for cell in self.cells:  # a plain loop, as every replay runs this
            left -= cell[2]
        return left

    def _must_total(self) -> str:
        return f"the {self.HELD} must total {'at most ' * self.MAY_FALL_SHORT}{self.in_hand()}"

    def points(self, seat: int, cell: str) -> int:
        figure, left = self.figure(seat, cell), self.left_over()
        fixed = len(self.cells) == len(self.names) - 1 and not self.MAY_FALL_SHORT
        if figure > left or (fixed and figure < left):
            leaves = f"{self.names[seat]} {'at most ' * (not fixed)}{left}"
            raise Illegal(f"{self._must_total()}, which leaves {leaves}")
        return figure

    def on_round(self, text: str) -> None:
        try:
            super().on_round(text)
        except Illegal:  # the sum says more, and is worked out only now, to keep replays quick
            cells = cells_for(self.names, text, "a hand")
            total = sum([self.figure(seat, cell) for seat, cell in enumerate(cells)])
            if total > self.in_hand() or (total < self.in_hand() and not self.MAY_FALL_SHORT):
                raise Illegal(f"{self._must_total()}, not {total}")
            raise

    def is_last_figure(self) -> bool:
        """So is any that has nothing left for it."""
        return super().is_last_figure() or not self.left_over()

    def ask_figure(self, ask: "Ask", seat: int, likely: int) -> int:
        left, last = self.left_over(), self.is_last_figure()
        return self._ask_share(ask, seat, left, left if last else likely, last)

    def ask_again(self, ask: "Ask", figures: list[int]) -> None:
        """Goes on round the table until the figures add up again."""
        left = self.in_hand()
        order = self.playing[ask.seat :] + self.playing[: ask.seat]
        for seat in order:
            last = seat == order[-1] or not left
            figures[seat] = self._ask_share(ask, seat, left, figures[seat], last)
            left -= figures[seat]
            if sum(figures) == self.in_hand():
                break

    def _ask_share(self, ask: "Ask", seat: int, left: int, likely: int, last: bool) -> int:
        low = left if last and not self.MAY_FALL_SHORT else 0
        options = [str(figure) for figure in range(low, left + 1)]
        note = f"That makes {self.in_hand()}" if last and low == left else f"{left} left"
        at = max(0, min(likely, left) - low)
        return low + ask.choice(self.names[seat], self.TOOK, options, at, note, self.STEPS)
