"""Dots, lines and boxes.

A game is a byte for each dot, row by row: whether the lines across and down from it are drawn, and
who owns the box at its lower right. A line is twice its first dot, plus 1 if it runs down.
"""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.text import is_digits, quoted

COLUMNS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
MOST_DOTS = len(COLUMNS)
ACROSS, DOWN = 1, 2
OWNER = 2  # a dot's byte >> OWNER is the seat that owns its box, from 1, or else 0
TOP, LEFT, BOTTOM, RIGHT = 1, 2, 4, 8  # a box's sides


class Grid:
    def __init__(self, columns: int, rows: int) -> None:
        self.columns = columns
        self.rows = rows
        self.boxes = (columns - 1) * (rows - 1)

    def __eq__(self, other: object) -> bool:
        """Equal to a new game's, the grid is left out of a saved snapshot of the state."""
        return isinstance(other, Grid) and (other.columns, other.rows) == (self.columns, self.rows)

    def read_dot(self, text: str) -> int:
        column, row = COLUMNS.find(text[:1]), text[1:]
        if not (is_digits(row) and 0 <= column < self.columns and 1 <= int(row) <= self.rows):
            last = self.dot_name(self.columns * self.rows - 1)
            raise NotUnderstood(f"{quoted(text)} is not a dot: they run from A1 to {last}")
        return (int(row) - 1) * self.columns + column

    def read_line(self, text: str) -> int:
        ends = text.upper().replace("–", " ").replace("—", " ").replace("-", " ").split()
        if len(ends) != 2:
            raise NotUnderstood("a line joins two dots, as in line A1-B1")
        one, other = self.read_dot(ends[0]), self.read_dot(ends[1])
        first, gap = min(one, other), abs(one - other)
        if gap == self.columns:
            return 2 * first + 1
        if gap == 1 and (first + 1) % self.columns:
            return 2 * first
        raise Illegal(f"{ends[0]} and {ends[1]} are not neighbours, across or down")

    def dot_name(self, dot: int) -> str:
        return COLUMNS[dot % self.columns] + str(dot // self.columns + 1)

    def line_name(self, line: int) -> str:
        dot = line >> 1
        return self.dot_name(dot) + "-" + self.dot_name(dot + (self.columns if line & 1 else 1))

    def is_drawn(self, dots: "bytes | bytearray", line: int) -> bool:
        return bool(dots[line >> 1] & (DOWN if line & 1 else ACROSS))

    def is_free(self, dots: "bytes | bytearray", line: int) -> bool:
        """Whether the line is on the grid, and still to be drawn."""
        dot = line >> 1
        if line & 1:
            return not dots[dot] & DOWN and dot + self.columns < len(dots)
        return not dots[dot] & ACROSS and (dot + 1) % self.columns > 0

    def free_lines(self, dots: "bytes | bytearray") -> list[int]:
        return [line for line in range(2 * len(dots)) if self.is_free(dots, line)]

    def open_sides(self, dots: "bytes | bytearray", box: int) -> int:
        """The sides not yet drawn of the box whose top left is that dot; -1 if there is none."""
        below = box + self.columns
        if box < 0 or below >= len(dots) or (box + 1) % self.columns == 0:
            return -1
        return 15 ^ (dots[box] & 3 | (dots[below] & ACROSS) << 2 | (dots[box + 1] & DOWN) << 2)

    def side_line(self, box: int, side: int) -> int:
        if side == RIGHT:
            return 2 * box + 3
        return 2 * (box + self.columns) if side == BOTTOM else 2 * box + (side == LEFT)

    def boxes_beside(self, line: int) -> tuple[int, int]:
        """At the edge, one of the two is off the grid."""
        return line >> 1, (line >> 1) - (1 if line & 1 else self.columns)

    def draw(self, dots: bytearray, line: int, seat: int) -> int:
        """Returns the number of boxes that the line closes."""
        dots[line >> 1] |= DOWN if line & 1 else ACROSS
        won = 0
        for box in self.boxes_beside(line):
            if self.open_sides(dots, box) == 0:
                dots[box] |= seat + 1 << OWNER
                won += 1
        return won

    def picture(self, dots: bytearray, initials: str) -> list[str]:
        lines = []
        for at in range(0, len(dots), self.columns):
            row = dots[at : at + self.columns]
            lines.append("".join(["+---" if dot & ACROSS else "+   " for dot in row])[:-3])
            boxes = [" |"[dot >> 1 & 1] + " " + (" " + initials)[dot >> OWNER] for dot in row]
            lines.append(" ".join(boxes)[:-2])
        return lines[:-1]
