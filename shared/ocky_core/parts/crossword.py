"""Laying tiles as in a crossword. Nothing here knows a score or a dictionary.

A tile is a string, so one square may read "QU". The game stores the layout as it likes, and gives
`tile_at(square)`, which is "" for an empty one. A square is `row * width + column`.
"""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.text import is_digits, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    TileAt = Callable[[int], str]
    Placed = list[tuple[int, str]]  # squares and their tiles

THROUGH = "."  # stands for whichever tile is already on that square
_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"


class Laying:
    """`placed` holds the new tiles. `words` holds the main word, then each cross-word."""

    def __init__(self, placed: "Placed", words: "list[Placed]", down: bool) -> None:
        self.placed = placed
        self.words = words
        self.down = down  # the way that the main word runs

    def spelt(self) -> list[str]:
        return ["".join(tile for _, tile in word).upper() for word in self.words]


class Grid:
    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self.height = height

    def name(self, square: int, down: bool = True) -> str:
        """H8; or 8H, the start of a word across. Columns after Z are AA, AB and so on."""
        row, column = divmod(square, self.width)
        letters = (_LETTERS[column // 26 - 1] if column >= 26 else "") + _LETTERS[column % 26]
        return f"{letters}{row + 1}" if down else f"{row + 1}{letters}"

    def read_place(self, text: str) -> tuple[int, bool]:
        """A word's first square, and whether it runs down: 8H is across, and H8 is down."""
        upper = text.upper()
        digits = upper.strip(_LETTERS)
        letters = upper.strip("0123456789")
        if not is_digits(digits) or not 1 <= len(letters) <= 2 or letters.strip(_LETTERS):
            raise NotUnderstood(f"{quoted(text)} is not a place: 8H runs across, and H8 down")
        row, column = int(digits) - 1, 0
        for letter in letters:
            column = column * 26 + ord(letter) - 64
        if not (0 <= row < self.height and column <= self.width):
            last = self.name(self.width * self.height - 1)
            raise Illegal(f"{quoted(text)} is off the board, which runs from A1 to {last}")
        return row * self.width + column - 1, upper[0] in _LETTERS

    def step(self, square: int, down: bool, by: int = 1) -> int:
        """The square that far along the line, or -1 if that is off the grid."""
        if down:
            square += by * self.width
            return square if 0 <= square < self.width * self.height else -1
        return square + by if 0 <= square % self.width + by < self.width else -1

    def beside(self, tile_at: "TileAt", square: int, down: bool, by: int) -> "Placed":
        """The unbroken run of tiles before (-1) or after (1) a square, in reading order."""
        run = []
        square = self.step(square, down, by)
        while square >= 0:
            tile = tile_at(square)
            if not tile:
                break
            run.append((square, tile))
            square = self.step(square, down, by)
        if by < 0:
            run.reverse()
        return run

    def lay(
        self, tile_at: "TileAt", start: int, down: bool, tiles: "Sequence[str]", first: bool
    ) -> Laying:
        """Checks tiles laid on consecutive squares, and finds the words that they make.

        A tile that is there already is given again or as THROUGH; at either end it may be left
        out. Only the `first` word need not join the others.
        """
        if self.step(start, down, len(tiles) - 1) < 0:
            raise Illegal(f"a word that long from {self.name(start)} runs off the board")
        stride = self.width if down else 1
        placed, crossing = [], []
        main = self.beside(tile_at, start, down, -1)
        square = start - stride
        for tile in tiles:
            square += stride
            there = tile_at(square)
            if there and tile != THROUGH and tile.upper() != there.upper():
                raise Illegal(f"{self.name(square)} holds {there.upper()}, not {tile.upper()}")
            main.append((square, there or tile))
            if not there:
                if tile == THROUGH:
                    raise Illegal(f"there is no tile at {self.name(square)} to play through")
                placed.append(main[-1])
                before = self.beside(tile_at, square, not down, -1)
                after = self.beside(tile_at, square, not down, 1)
                if before or after:
                    crossing.append(before + [main[-1]] + after)
        if not placed:
            raise Illegal("a word must add at least one letter to the layout")
        main += self.beside(tile_at, square, down, 1)
        if not (first or crossing or len(main) > len(placed)):
            raise Illegal("a word must cross, extend or lie alongside those already down")
        if len(main) > 1 or (len(main[0][1]) > 1 and not crossing):
            return Laying(placed, [main] + crossing, down)
        if not crossing:
            raise Illegal("a word has at least two letters")
        return Laying(placed, crossing, not down)
