"""Choosing one of the twenty kinds of card."""

from ocky_core.errors import NotUnderstood
from ocky_core.games.snoop.deck import COLOURS, KINDS, read_card
from ocky_device.games.snoop import card_view
from ocky_device.gfx.inks import NOTICE
from ocky_device.widgets.screen import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

COLUMNS, ROWS = 4, 5
TOP, ROW = 103, 28


def left(width: int) -> int:
    return (width - COLUMNS * card_view.FLAT_PITCH + card_view.CELL) // 2


class CardPicker:
    """Mixed into a screen, for a grid of cards in its lower part. The cursor wraps both ways."""

    app: "App"
    card = 0
    _letters = ""

    def draw_cards(self, canvas: "Canvas", copies: bytes) -> None:
        for row in range(ROWS):
            cards = bytes(range(row * COLUMNS, (row + 1) * COLUMNS))
            card_view.draw_flat(canvas, cards, left(canvas.width), TOP + row * ROW, copies)

    def draw(self, canvas: "Canvas") -> None:
        row, column = divmod(self.card, COLUMNS)
        x, y = left(canvas.width) + column * card_view.FLAT_PITCH, TOP + row * ROW
        canvas.outline(x - 4, y - 3, card_view.FLAT_WIDTH + 8, card_view.FLAT_HEIGHT + 6, NOTICE, 3)

    def move(self, across: int, down: int) -> None:
        row, column = divmod(self.card, COLUMNS)
        self.card = (row + down) % ROWS * COLUMNS + (column + across) % COLUMNS

    def go_to(self, place: int) -> None:
        self.card = place

    def targets(self) -> "Iterator[Target]":
        x = left(self.app.keypad.width) - card_view.CELL // 2
        return grid(KINDS, x, TOP - 3, card_view.FLAT_PITCH, ROW, COLUMNS)

    def chosen(self) -> str:
        return KINDS[self.card]

    def spells(self, char: str) -> bool:
        """Returns whether that was the third letter of a card, which is then the one chosen."""
        if char.upper() not in COLOURS:
            self._letters = ""
            if char not in " ,|\b":
                raise NotUnderstood("a card is three of the letters " + " ".join(COLOURS))
            return False
        self._letters += char
        if len(self._letters) < 3:
            return False
        word, self._letters = self._letters, ""
        self.card = read_card(word)
        return True
