"""Games in which the sides score in turn, one event each."""

from ocky_core.errors import Illegal
from ocky_core.pad.game import PadGame
from ocky_core.text import first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.game import Written
    from ocky_core.setup import Setup


class TurnGame(PadGame):
    """An event scores for `side`, and then calls `end_turn`. A team's members go in rotation."""

    TEAMS = BY_TURNS = True
    ROUND, DOING = "Turn", "throw"
    DID = "threw"

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        if len(self.totals) < self.PLAYERS[0]:
            raise Illegal(f"{self.title()} needs {self.PLAYERS[0]} sides, so not all in one team")
        self.turn: int = 0  # the seat
        self.side = 0
        self.turns = [0] * len(self.totals)  # that each side has taken
        self._last = (0, "", "")  # the latest turn's seat, entry and comment

    def is_out(self, side: int) -> bool:
        """Whether it takes no more turns."""
        return False

    def sides_in(self) -> list[int]:
        """Those that are not out, from the next round to this one."""
        count = len(self.totals)
        order = [(self.side + step + 1) % count for step in range(count)]
        return [side for side in order if not self.is_out(side)]

    def end_turn(self, entry: object, comment: str = "") -> None:
        """The entry goes on the sheet, and the table is told the comment."""
        self._last = (self.turn, str(entry), comment)
        self.turns[self.side] += 1
        self.give_turn((self.sides_in() or [self.side])[0])

    def give_turn(self, side: int) -> None:
        seats = [seat for seat in self.playing if self.side_of[seat] == side]
        self.side, self.turn = side, seats[self.turns[side] % len(seats)]

    def has_scores(self) -> bool:
        return any(self.turns)

    def status(self) -> str:
        name = self.names[self.turn]
        return "" if name == self.side_names[self.side] else f"{name} to {self.DOING}"

    def comment(self) -> str:
        return self._last[2]

    def entries_in(self, line: str) -> "list[Written]":
        return [(self._last[0], "", self._last[1])] if first_word(line)[0] in self.EVENTS else []

    def describe(self, line: str) -> str:
        if first_word(line)[0] not in self.EVENTS:
            return super().describe(line)
        return f"{self.names[self._last[0]]} {self.DID} {self._last[1]}"
