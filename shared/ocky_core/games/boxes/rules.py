"""Boxes: line by line on the device, or on paper with the boxes won entered after each game."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.boxes.grid import MOST_DOTS, Grid
from ocky_core.options import Choice, Number
from ocky_core.rounds import RoundGame
from ocky_core.text import first_word, quoted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup


def _is_letter(char: str) -> bool:
    """Latin, Greek or Cyrillic: those that fit a box, on the device and in a terminal."""
    return "A" <= char <= "Z" or "À" <= char <= "ž" or "Α" <= char <= "џ"


class GridSize(Choice):
    """Columns by rows. The device offers the usual sizes; a record may give any."""

    def read(self, text: str) -> str:
        sizes = text.lower().replace("×", "x").replace("by", "x").replace("*", "x").split("x")
        if len(sizes) != 2:
            raise NotUnderstood(f"dots is columns by rows, as in 10x10, not {quoted(text)}")
        numbers = [whole_number(size.strip(), "each side of dots", 2, MOST_DOTS) for size in sizes]
        return f"{numbers[0]}x{numbers[1]}"


class Rules(RoundGame):
    """The first event decides whether a record holds lines or rounds, whatever its mode."""

    PLAYERS = (2, 4)
    EVENTS: tuple[str, ...] = RoundGame.EVENTS + ("line",)
    OPTIONS = (
        GridSize("dots", "Dots", "10x10", "3x3", "4x4", "5x5", "6x6", "7x7", "8x8", "9x9"),
        Number("rounds", "Games", "none", 1, 999).only_in("table"),
        Number("dealer", "Starts", "1", 1, 4).only_in("table"),
    )
    ROUND = "Game"
    DEALS = "starts"
    LEAST = 0
    FIRST_MODE = "play"
    BOT = "bot"
    HELP = (
        "In turn, join two neighbouring dots, across or down.",
        "Closing a box wins it and marks it with your initial. Most boxes wins, once all the "
        "lines are drawn.",
        "House rule: whoever closes a box must draw another line, whether or not it closes one.",
        "A tip: near the end, leave the last two boxes of a long chain. The other player must "
        "then open the next chain for you.",
    )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        columns, rows = setup.options["dots"].split("x")
        self.grid = Grid(int(columns), int(rows))
        self.dots = bytearray(self.grid.columns * self.grid.rows)
        self.last_line: tuple[int, int, int] | None = None  # who drew it, which, and boxes won
        if setup.mode == "play":
            self._switch_to_lines()

    def _switch_to_lines(self) -> None:
        self.mode = "play"
        self.EVENTS = ("line",)
        self.in_rounds = False
        self.turn = 0

    def apply(self, line: str) -> None:
        super().apply(line)
        if self.in_rounds:
            self.EVENTS = RoundGame.EVENTS

    def on_line(self, text: str) -> None:
        if self.in_rounds:
            self._switch_to_lines()
        grid, seat = self.grid, self.turn or 0
        line = grid.read_line(text)
        if grid.is_drawn(self.dots, line):
            raise Illegal(f"{grid.line_name(line)} is already drawn")
        won = grid.draw(self.dots, line, seat)
        self.last_line = (seat, line, won)
        self.totals[seat] += won
        if not won:
            self.turn = (seat + 1) % len(self.names)
        elif sum(self.totals) == grid.boxes:
            self.outcome = "all the lines are drawn"

    def points(self, seat: int, cell: str) -> int:
        won = whole_number(cell, self.names[seat] + "'s boxes", 0)
        in_all = won + sum(earlier[2] for earlier in self.cells)
        if in_all > self.grid.boxes:
            dots = self.setup.options["dots"]
            raise Illegal(f"that makes {in_all} boxes, but {dots} dots have {self.grid.boxes}")
        return won

    def highest_cell(self) -> int:
        return self.grid.boxes - sum(earlier[2] for earlier in self.cells)

    def legal_moves(self) -> list[str]:
        if self.outcome or self.in_rounds:
            return []
        return ["line " + self.grid.line_name(line) for line in self.grid.free_lines(self.dots)]

    def random_move(self, chance: "Chance") -> str:
        if not self.in_rounds:
            return "line " + self.grid.line_name(chance.pick(self.grid.free_lines(self.dots)))
        endless = self.rounds is None
        return "end" if endless and not chance.below(20) else super().random_move(chance)

    def seen_by(self, seat: int) -> tuple[Grid, bytes, int]:
        return self.grid, bytes(self.dots), len(self.names)

    def rematch(self) -> "Setup":
        setup = super().rematch()
        setup.mode = "table" if self.in_rounds else "play"
        return setup

    def initials(self) -> str:
        """A letter for each seat, or its number where the letter would not tell it apart."""
        letters = [name[0].upper() if name[0] <= "z" else name[0] for name in self.names]
        return "".join(
            letter if _is_letter(letter) and letters.count(letter) == 1 else str(seat + 1)
            for seat, letter in enumerate(letters)
        )

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        if not self.in_rounds:
            seen["initials"] = initials = self.initials()
            seen["board"] = self.grid.picture(self.dots, initials)
        return seen

    def describe(self, line: str) -> str:
        if first_word(line)[0] == "line" and self.last_line:
            seat, drawn, won = self.last_line
            prize = ("", " and won a box", " and won two boxes")[won]
            return f"{self.names[seat]} drew {self.grid.line_name(drawn)}{prize}"
        return super().describe(line)
