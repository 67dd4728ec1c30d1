"""Putting spelt cards on the crossword. With no cards, it is for looking around."""

from ocky_core.games.grams.crossword_search import Fitter
from ocky_core.games.grams.layout import GRID, SIZE, START
from ocky_core.parts.lexicon import mask_of
from ocky_device.games.grams.cards import HELD, draw_cards
from ocky_device.games.grams.crossword_view import PITCH, CrosswordView
from ocky_device.gfx.canvas import HEIGHT
from ocky_device.gfx.font import SMALL
from ocky_device.widgets.dialogs import TITLE_HEIGHT, title
from ocky_device.widgets.screen import Screen, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_core.games.cross_o_grams.play import Rules
    from ocky_core.games.grams.klondike import Klondike
    from ocky_device.games.grams.grams_screen import GramsScreen
    from ocky_device.gfx.canvas import Canvas, Shape
    from ocky_device.ui.base_screen import Target

HELD_CARD = bytes([HELD])


class PlacingScreen(Screen):
    """The cards go at once to a place where they make real words, and X tries the next such.

    `piles` ends the event. `at` is the place of a hint.
    """

    KEY_ORDER = ("x", "y", "right", "down", "left", "up")

    def __init__(
        self,
        game_screen: "GramsScreen",
        state: "Rules | Klondike",
        cards: str = "",
        piles: str = "",
        at: "tuple[int, bool] | None" = None,
    ) -> None:
        super().__init__(game_screen.app)
        self._game_screen, self._cards, self._piles = game_screen, cards, piles
        self._state = state
        layout = state.layout
        self._fitter = Fitter(game_screen.words(), layout)
        self._view = CrosswordView(
            layout, state.last_laid, game_screen.app.keypad.width, TITLE_HEIGHT, HEIGHT
        )
        self._fits: list[int] = []
        self._fit = 0
        self._squares: list[int] = []  # where the cards lie
        self._title: list[Shape] = []  # kept while the cards are steered
        self._title_for: object = None
        self._steered = False
        self._heading = "Hint" if at else "Place it" if cards else "The crossword"
        self._labels = stick(a="Lay", x="Next", y="Rotate") if cards else stick(a="Done")
        self._square, self._down = at or (
            layout[-3] * SIZE + layout[-2] if layout else START,
            False,
        )
        if cards:
            self._lay_out(self._square, self._down)
            self.work = None if at else self._find_fits()
        if at:
            del self._labels["x"]

    def refresh(self) -> None:
        if self._game_screen.state is not self._state:
            self.app.back()

    def labels(self) -> dict[str, str]:
        return self._labels

    def _find_fits(self) -> "Iterator[bool | None]":
        fitter, letters = self._fitter, mask_of(self._cards)
        openings = yield from fitter.openings(min(len(self._cards), 15))
        seen = []
        for opening in openings:
            # A single card that makes words both ways would be found twice.
            key = opening >> 5 if len(self._cards) == 1 else opening
            found = key not in seen and fitter.fits(opening, self._cards, letters)
            if found:
                seen.append(key)
                self._fits.append(opening)
                if len(seen) == 1 and not self._steered:
                    self._lay_out(opening >> 5, bool(opening & 16))
            yield found

    def _lay_out(self, square: int, down: bool) -> None:
        """Lays the cards out from that square, over the empty ones, and keeps them in view."""
        self._down = down
        self._squares = []
        while square >= 0 and len(self._squares) < len(self._cards):
            if square not in self._fitter.tiles:
                self._squares.append(square)
            square = GRID.step(square, down)
        self._square = self._squares[0] if self._squares else self._square
        for square in self._squares[-1:] + self._squares[:1]:
            if self._view.show(square):
                self.static_layer = None

    def draw_static(self, canvas: "Canvas") -> None:
        self._view.draw(canvas)

    def draw(self, canvas: "Canvas") -> None:
        progress = (self._fit, len(self._fits), not self.work)
        if progress != self._title_for:
            self._draw_title(canvas)
            self._title, self._title_for = canvas.shapes[:], progress
        else:
            canvas.shapes.extend(self._title)
        for card, square in zip(self._cards, self._squares):
            corner = self._view.corner(square)
            if corner:
                draw_cards(canvas, card, corner[0], corner[1], PITCH, SMALL, HELD_CARD)

    def _draw_title(self, canvas: "Canvas") -> None:
        aside = f"fit {self._fit + 1} of {len(self._fits)}" if self._fits else "no fit"
        if self.work and not self._fits:
            aside = "looking"
        title(canvas, self._heading, aside if "x" in self._labels else "")

    def move(self, across: int, down: int) -> None:
        if not self._cards:
            self._view.scroll(2 * across, 2 * down)
            self.static_layer = None
            return
        square = GRID.step(self._square, bool(down), across + down)
        while square in self._fitter.tiles:  # the first card hops over those that are down
            square = GRID.step(square, bool(down), across + down)
        self._steered = True
        if square >= 0:
            self._lay_out(square, self._down)

    def targets(self) -> "Iterator[Target]":
        view = self._view
        for row in range(max(0, view.row), min(SIZE, view.row + view.rows) * bool(self._cards)):
            for column in range(max(0, view.column), min(SIZE, view.column + view.columns)):
                x, y = view.x + (column - view.column) * PITCH, view.y + (row - view.row) * PITCH
                square = row * SIZE + column
                yield GRID.name(square), x, y, PITCH, PITCH, self._placer(square)

    def _placer(self, square: int) -> "Callable[[], None]":
        """A tap starts the cards on that square, or lays them if they start there already."""

        def place() -> None:
            if square == self._square:
                self.app.press("a")
            else:
                self._steered = True
                self._lay_out(square, self._down)

        return place

    def swiped(self, across: int, down: int) -> None:
        self._view.scroll(4 * across, 4 * down)
        self.static_layer = None

    def on_x(self) -> None:
        if self._fits:
            self._fit = (self._fit + (not self._steered)) % len(self._fits)
            self._steered = False
            self._lay_out(self._fits[self._fit] >> 5, bool(self._fits[self._fit] & 16))

    def on_y(self) -> None:
        self._steered = True
        self._lay_out(self._square, not self._down)

    def on_a(self) -> None:
        if not self._cards:
            self.app.back()
        elif len(self._squares) < len(self._cards):
            self.app.refuse("That runs off the edge of the table")
        else:
            event = self._fitter.event(self._squares[0], self._down, self._cards)
            self._game_screen.play(event + self._piles)
