"""A player's turn: the table above, and below it the cards to spell a word with."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.grams.cards import JOKER, spelt
from ocky_core.parts.lexicon import ALPHABET
from ocky_device.games.grams.cards import FACE, HELD, LAID, draw_letters
from ocky_device.gfx.canvas import HEIGHT, RIGHT
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import FAINT, PANEL, PLAIN
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.picker import Picker
from ocky_device.widgets.screen import GameScreen, grid, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Protocol

    from ocky_core.games.grams.dealt import DealtGame
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas, Shape
    from ocky_device.ui.base_screen import Target

    Action = tuple[str, Callable[[], object]]

    class Table(Protocol):
        """What spelling needs of the game's screen under it."""

        app: App
        COLUMNS: int
        SPELLING_KEY_ORDER: tuple[str, ...]
        KEEPS_ORDER: bool
        LABELS_HAND: bool

        @property
        def state(self) -> DealtGame: ...
        def seat(self) -> int: ...
        def aside(self) -> str: ...
        def draw_table(self, canvas: Canvas, bottom: int) -> None: ...
        def keys(self) -> dict[str, Action]: ...
        def play_word(self, spelling: "SpellingScreen") -> None: ...
        def hint(self) -> None: ...


ROW = BODY.height + 1
ZERO = ord("0")
MOST_ROWS = 3  # more cards than that scroll


class SpellingScreen(GameScreen):
    """`shared` cards lie on the table, and start a row of their own. `base` is a word to add to."""

    TAKES_TEXT = HINTS = True

    def __init__(
        self,
        game_screen: "Table",
        own: str,
        shared: str = "",
        base: "tuple[int, str] | None" = None,
    ) -> None:
        super().__init__(game_screen.app)
        self.game_screen = game_screen
        self.KEY_ORDER = game_screen.SPELLING_KEY_ORDER
        self.base = base
        self._columns = columns = game_screen.COLUMNS
        self.own = len(own)
        self.cards = own + " " * (-len(own) % columns) + shared if shared else own
        self.places: list[int] = []  # of the cards picked
        self.word = ""
        self._state = game_screen.state
        self._keys = {} if base else game_screen.keys()
        self._rows = min(MOST_ROWS, (len(self.cards) + columns - 1) // columns)
        self._top_row = 0
        self._pitch = (game_screen.app.keypad.width - 2) // columns
        self._cursor = -1
        self._word_shapes: list[Shape] = []  # the title and the gaps, kept until a pick
        self.move(1, 0)
        self._word_changed()

    def refresh(self) -> None:
        if self.game_screen.state is not self._state:
            self.app.back()

    def labels(self) -> dict[str, str]:
        return self._labels

    def chosen(self) -> str:
        return spelt(self.cards[self._cursor])

    def _word_changed(self) -> None:
        self._word_shapes = []
        self._labels = labels = stick(centre="Pick", b="Back" if self.base else "Menu")
        if self.word:
            labels.update({"a": "Play", "x": "Erase"})
        elif not self.base:
            labels["x"] = "Undo"
            for key, (label, _) in self._keys.items():
                labels[key] = label

    def draw_static(self, canvas: "Canvas") -> None:
        self._word_shapes = []
        self.game_screen.draw_table(canvas, HEIGHT - self._rows * ROW - 2)
        for row in range(self._top_row, self._top_row + self._rows):
            first = row * self._columns
            cards = self.cards[first : first + self._columns]
            self._draw_cards(canvas, first, cards, FACE if first < self.own else LAID)
        if self.game_screen.LABELS_HAND and len(self.cards) > self.own and not self._top_row:
            y = HEIGHT - self._rows * ROW + 3
            canvas.text("◀ your hand", 0, y, canvas.width - 4, SMALL, FAINT, RIGHT)
        if (self._top_row + self._rows) * self._columns < len(self.cards):
            canvas.text("▼", canvas.width - 18, HEIGHT - self._rows * ROW - 21, 18, SMALL, PLAIN)

    def _draw_cards(self, canvas: "Canvas", first: int, cards: str, ink: int) -> None:
        pitch = self._pitch
        row, column = divmod(first, self._columns)
        x, y = 2 + column * pitch, HEIGHT - (self._rows + self._top_row - row) * ROW
        inks = bytes([0 if card == " " else ink for card in cards])
        canvas.cells(x, y, pitch, pitch - 2, ROW - 2, inks)
        room = pitch - 1 if self._columns > 6 else pitch - 18
        draw_letters(canvas, cards, x, y, pitch, room, BODY, inks)
        if self._columns <= 6:
            tens, units = bytearray(b" " * len(cards)), bytearray(b" " * len(cards))
            for at, card in enumerate(cards):
                if "A" <= card <= "Z":
                    value = self._state.values[card]
                    tens[at], units[at] = ZERO + value // 10, ZERO + value % 10
            canvas.signs(tens.decode(), x + pitch // 2 - 15, y + 4, pitch, SMALL, inks)
            canvas.signs(units.decode(), x + pitch // 2 - 7, y + 4, pitch, SMALL, inks)

    def draw(self, canvas: "Canvas") -> None:
        if self._word_shapes:
            canvas.shapes.extend(self._word_shapes)
        else:
            self._draw_spelling(canvas)
            self._word_shapes = canvas.shapes[:]
        if self.cards[self._cursor] != " " and self._cursor not in self.places:
            self._draw_cards(canvas, self._cursor, self.cards[self._cursor], HELD)

    def _draw_spelling(self, canvas: "Canvas") -> None:
        if self.word:
            canvas.centred(self.word.replace("Q", "QU").replace("q", "qu") + "_", 1, BODY, PLAIN)
        elif self.base:
            title(canvas, spelt(self.base[1]), "add to it")
        else:
            title(canvas, self._state.names[self.game_screen.seat()], self.game_screen.aside())
        for place in self.places:
            row, column = divmod(place, self._columns)
            if 0 <= row - self._top_row < self._rows:
                y = HEIGHT - (self._rows + self._top_row - row) * ROW
                canvas.box(2 + column * self._pitch, y, self._pitch - 2, ROW - 2, PANEL)

    def move(self, across: int, down: int) -> None:
        """Passes over empty places and cards already picked."""
        count, columns = len(self.cards), self._columns
        size = count + -count % columns
        at = self._cursor + down * columns
        step = across or 1
        for _ in range(size):
            at = (at + across) % size
            if at < count and self.cards[at] != " " and at not in self.places:
                break
            across = step if at < count or across else -1
        else:
            at = max(0, self._cursor)
        self._cursor = at
        top = max(min(self._top_row, at // columns), at // columns - self._rows + 1)
        if top != self._top_row:
            self._top_row, self.static_layer = top, None

    def targets(self) -> "Iterator[Target]":
        columns, top = self._columns, HEIGHT - self._rows * ROW
        first = self._top_row * columns
        in_view = range(first, min(len(self.cards), first + self._rows * columns))
        names = ["" if at in self.places else spelt(self.cards[at]).strip() for at in in_view]
        yield from grid(names, 1, top, self._pitch, ROW, columns, first)
        if first or in_view[-1] < len(self.cards) - 1:
            down = 1 if in_view[-1] < len(self.cards) - 1 else -len(self.cards)
            x = self.app.keypad.width - 30
            yield "More cards", x, top - 26, 30, 24, lambda: self.swiped(0, down)

    def go_to(self, place: int) -> None:
        self._cursor = place

    def swiped(self, across: int, down: int) -> None:
        last_top = (len(self.cards) - 1) // self._columns + 1 - self._rows
        top = max(0, min(last_top, self._top_row + 2 * down))
        if top != self._top_row:
            self._top_row, self._cursor, self.static_layer = top, top * self._columns, None
            self.move(0, 0)

    def on_centre(self) -> None:
        if self.cards[self._cursor] == JOKER and self._cursor not in self.places:
            self.app.open(
                JokerPicker(self.app, lambda letter: self.pick(self._cursor, letter.lower()))
            )
        else:
            self.pick(self._cursor, self.cards[self._cursor])

    def pick(self, place: int, card: str) -> None:
        """Where the word's order is kept, a card of `base` brings along those before it."""
        first = self.own if self.base and self.game_screen.KEEPS_ORDER else place
        for at in range(min(first, place), place + 1):
            if self.cards[at] != " " and at not in self.places:
                self.places.append(at)
                self.word += card if at == place else self.cards[at]
        self._word_changed()
        if self._cursor in self.places:
            self.move(1, 0)

    def takes(self, char: str) -> bool:
        """X and Y are keys, unless a word is begun or could begin with them."""
        if char in "xXyY" and not self.word:
            return char.upper() in self.cards.upper() or JOKER in self.cards
        return char != " "

    def typed(self, char: str) -> None:
        """A table card is taken before one's own, and a joker last. The U of QU may be typed."""
        card = char.upper()
        if char == "\b" and self.word:
            self.on_x()
        elif "A" <= card <= "Z" and not (card == "U" and self.word[-1:] in ("Q", "q")):
            places = list(range(self.own, len(self.cards))) + list(range(self.own))
            for wanted, laid in ((card, card), (JOKER, card.lower())):
                for place in places:
                    if self.cards[place].upper() == wanted and place not in self.places:
                        self.pick(place, laid)
                        return
            raise Illegal(f"no {card} is left to spell with")
        elif card not in "U \b":
            raise NotUnderstood("a word has only the letters A to Z")

    def on_x(self) -> None:
        if self.word:
            self._cursor, self.word = self.places.pop(), self.word[:-1]
            self._word_changed()
            self.move(0, 0)
        else:
            super().on_x()

    def on_a(self) -> None:
        if self.word:
            self.game_screen.play_word(self)
        else:
            self._keys["a"][1]()

    def on_y(self) -> None:
        self._keys["y"][1]()

    def hint(self) -> None:
        self.game_screen.hint()

    def on_b(self) -> None:
        if self.base:
            self.app.back()
        else:
            super().on_b()


class JokerPicker(Picker):
    """Asks which letter a joker stands for."""

    TAKES_TEXT = True

    def __init__(self, app: "App", then: "Callable[[str], object]") -> None:
        super().__init__(app, "The joker is", ["Qu" if key == "Q" else key for key in ALPHABET], 7)
        self._then = then

    def labels(self) -> dict[str, str]:
        return stick(a="Pick")

    def shown(self) -> str:
        return "? = " + self.chosen()

    def pick(self, key: str) -> None:
        self.app.back()
        self._then(key[0])

    def takes(self, char: str) -> bool:
        return char != " "

    def typed(self, char: str) -> None:
        if "A" <= char.upper() <= "Z":
            self.pick(char)

    def on_a(self) -> None:
        self.on_centre()
