"""Placing a word on the board: first its starting square, then its tiles one by one."""

from ocky_core.errors import Illegal, Refused
from ocky_core.games.scrabble import board, tiles
from ocky_core.games.scrabble.board import CENTRE, GRID, NO_TILE, SIZE
from ocky_core.games.scrabble.play import Rules as PlayRules
from ocky_device.games.scrabble import board_view
from ocky_device.games.scrabble.actions import play, rules, unlisted
from ocky_device.games.scrabble.board_view import CURSOR, RACK_TOP, ROW_HEIGHT, TILE_FONT
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import ACCENT, CHOSEN, FAINT, NOTICE, PLAIN
from ocky_device.widgets.screen import Screen, grid, stick
from ocky_device.widgets.wordlist import ask_to_allow

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_core.parts.crossword import Laying
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

KEYS_PER_ROW = 14  # when the whole alphabet is offered


def squares_from(square: int, down: bool) -> range:
    """From that square to the board's edge."""
    return range(square, SIZE * SIZE, SIZE) if down else range(square, (square // SIZE + 1) * SIZE)


def runs_down(cells: bytes, start: int) -> bool:
    """Guesses the direction: from a tile, across its word; from a space, towards a tile."""
    if cells[start] != NO_TILE:
        beside = (GRID.step(start, False, -1), GRID.step(start, False))
        return any(at >= 0 and cells[at] != NO_TILE for at in beside)
    across, down = (
        any(cells[at] != NO_TILE for at in squares_from(start, way)[: tiles.RACK + 1])
        for way in (False, True)
    )
    return down and not across


class SquareScreen(Screen):
    """Chooses the square on which a word begins. Play mode's turn screen builds on it."""

    KEY_ORDER = ("right", "down", "x", "y", "left", "up")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.state = rules(app)
        self.square = CENTRE

    def refresh(self) -> None:
        self.work = None
        if rules(self.app) is not self.state:
            self.app.home()

    def clock_text(self) -> str:
        return ""

    def labels(self) -> dict[str, str]:
        return stick(a="Spell")

    def chosen(self) -> str:
        return GRID.name(self.square)

    def draw_static(self, canvas: "Canvas") -> None:
        board_view.draw_board(canvas, self.state)
        note = "Where does it start?" if self.state.board_complete else "Some words are not here"
        canvas.centred(note, RACK_TOP + 2, SMALL, FAINT)

    def draw(self, canvas: "Canvas") -> None:
        self.draw_status(canvas)
        board_view.draw_cursor(canvas, self.square)

    def draw_status(self, canvas: "Canvas") -> None:
        state = self.state
        totals = state.names[state.turn] + ": " + board_view.scores(state, state.turn)
        board_view.draw_status(canvas, totals, ACCENT, self.clock_text() or self.chosen())

    def move(self, across: int, down: int) -> None:
        row, column = divmod(self.square, SIZE)
        self.square = (row + down) % SIZE * SIZE + (column + across) % SIZE

    def targets(self) -> "Iterator[Target]":
        return board_view.square_targets(self.app.keypad)

    def go_to(self, place: int) -> None:
        self.square = place

    def on_a(self) -> None:
        self.app.open(SpellingScreen(self))


class SpellingScreen(Screen):
    """Lays tiles from the rack, or at a real table from the alphabet, and shows their score."""

    KEY_ORDER = ("right", "a", "y", "x", "down", "left")
    TAKES_TEXT = True

    def __init__(self, start: SquareScreen) -> None:
        super().__init__(start.app)
        self._start = start
        self._board = cells = start.state.board
        self._rack, self._bag, self._checks_words = "", 0, False
        state = start.state
        if isinstance(state, PlayRules):
            self._rack, self._bag = state.racks[state.turn], len(state.bag)
            self._checks_words = not state.allows_challenges()
        self._naming_blank = False
        self._index = 0
        self.laid = ""
        self._said = ""  # of the letters that are down, just before the next free square
        self.down = runs_down(cells, start.square)

    def _line(self) -> list[int]:
        return list(squares_from(self._start.square, self.down))

    def refresh(self) -> None:
        if self.app.match.state is not self._start.state:
            return  # the word is played, and this screen is about to close
        self._free = [at for at in self._line() if self._board[at] == NO_TILE]
        self.laid = self.laid[: len(self._free)]
        rack = self._rack
        self._keys = tiles.KINDS[:26] if self._naming_blank else tiles.KINDS
        if rack and not self._naming_blank:
            self._keys = tiles.without(rack, "".join(map(tiles.on_rack, self.laid))) or ""
        self._index = max(0, min(self._index, len(self._keys) - 1))
        how = self.app.keypad.how_to_pick("tiles")
        self._status = "Which letter is it?" if self._naming_blank else how
        if self.laid and not self._naming_blank:
            try:
                laying = self._laying()
                self._status = f"{laying.spelt()[0]}: +{board.score(self._board, laying)}"
            except Refused:
                self._status = "Not joined yet" if len(self.laid) > 1 else self._status
        self.static_layer = None

    def _word(self) -> str:
        if not self.laid:
            raise Illegal("lay some tiles first")
        line = self._line()
        line = line[: line.index(self._free[len(self.laid) - 1]) + 1]
        return "".join(self.laid[self._free.index(at)] if at in self._free else "." for at in line)

    def _laying(self) -> "Laying":
        start = self._start
        return board.lay(
            self._board, start.square, self.down, self._word(), start.state.board_complete
        )

    def tick(self, now: int) -> bool:
        return self._start.tick(now)

    def labels(self) -> dict[str, str]:
        return stick(centre="Lay", a="Play", x="Erase", y="Rotate")

    def chosen(self) -> str:
        return self._keys[self._index : self._index + 1]

    def draw_static(self, canvas: "Canvas") -> None:
        board_view.draw_board(canvas, self._start.state)
        for square, sign in zip(self._free, self.laid + ("_" if self.down else ">")):
            x, y = board_view.corner(canvas, square)
            board_view.draw_sign(canvas, x, y, sign, NOTICE if sign in "_>" else CHOSEN)
        if len(self._keys) <= tiles.RACK:
            board_view.draw_rack(canvas, self._keys, self._bag)
            return
        x, wide = board_view.corner(canvas, 0)[0] + 7, board_view.pitch(canvas)
        for row in (0, 1):
            keys = self._keys[row * KEYS_PER_ROW : (row + 1) * KEYS_PER_ROW]
            y, inks = RACK_TOP + row * (ROW_HEIGHT - 1), bytes([PLAIN] * len(keys))
            canvas.signs(keys, x, y, wide, TILE_FONT, inks)

    def draw(self, canvas: "Canvas") -> None:
        board_view.draw_status(canvas, self._status, ACCENT, self._start.clock_text())
        if len(self._keys) > tiles.RACK:
            row, column = divmod(self._index, KEYS_PER_ROW)
            x = board_view.corner(canvas, column)[0] + 7
            board_view.draw_sign(
                canvas, x, RACK_TOP + row * (ROW_HEIGHT - 1), self.chosen(), CHOSEN
            )
        elif self._keys:
            board_view.draw_tiles(canvas, self._index, self.chosen(), CHOSEN)
            canvas.outline(1 + self._index * board_view.RACK_PITCH, RACK_TOP - 1, 28, 25, CURSOR)

    def move(self, across: int, down: int) -> None:
        count = len(self._keys)
        if count > tiles.RACK and down:
            self._index = min((self._index + KEYS_PER_ROW) % (2 * KEYS_PER_ROW), count - 1)
        elif count:
            self._index = (self._index + across) % count

    def targets(self) -> "Iterator[Target]":
        keypad = self.app.keypad
        if len(self._keys) > tiles.RACK:
            x, wide = board_view.corner(keypad, 0)[0] + 7, board_view.pitch(keypad)
            yield from grid(self._keys, x, RACK_TOP, wide, ROW_HEIGHT - 1, KEYS_PER_ROW)
        else:
            yield from grid(self._keys, 3, RACK_TOP, board_view.RACK_PITCH, 24, tiles.RACK)
        for square, target in enumerate(board_view.square_targets(keypad)):
            yield target[:5] + (self._starter(square),)

    def _starter(self, square: int) -> "Callable[[], None]":
        """A tap on the board moves the word there, and one on its first square turns it."""

        def start_there() -> None:
            turned = square == self._start.square
            self.down = not self.down if turned else runs_down(self._board, square)
            self._start.square, self._said = square, ""
            self.refresh()

        return start_there

    def go_to(self, place: int) -> None:
        self._index = place

    def takes(self, char: str) -> bool:
        return char != " "

    def on_centre(self) -> None:
        if self._keys and (self._rack or not self._spells_through(self.chosen())):
            self._lay(self.chosen())

    def _spells_through(self, letter: str) -> bool:
        """A word may be spelt whole, with the letters that are down, or by its new tiles alone."""
        line, free, laid = self._line(), self._free, len(self.laid)
        start = line.index(free[laid - 1]) + 1 if laid else 0
        stop = line.index(free[laid]) if laid < len(free) else len(line)
        down = "".join([chr(self._board[at]) for at in line[start:stop]]).upper()
        said, self._said = self._said, ""
        if down.startswith(said + letter) and not self._naming_blank:
            self._said = said + letter
        elif said != down:  # so those were new tiles after all
            for tile in said:
                self._lay_typed(tile)
        return bool(self._said)

    def typed(self, char: str) -> None:
        if char == "\b":
            self.on_x()
        elif not self._spells_through(char.upper()):
            self._lay_typed(char)

    def _lay_typed(self, char: str) -> None:
        if char.upper() in self._keys:
            self._lay(char.upper())
        elif "A" <= char.upper() <= "Z" and tiles.BLANK in self._keys:
            self._lay(tiles.BLANK)
            self._lay(char.upper())
        else:
            raise Illegal(f"there is no {char.upper()} tile to lay")

    def _lay(self, tile: str) -> None:
        if len(self.laid) == min(tiles.RACK, len(self._free)):
            raise Illegal("there is no room for more tiles")
        self._said = ""
        if tile != tiles.BLANK:
            self.laid += tile.lower() if self._naming_blank else tile
        if self._naming_blank or tile == tiles.BLANK:
            self._naming_blank, self._index = not self._naming_blank, 0
        self.refresh()

    def on_x(self) -> None:
        if self._said:
            self._said = self._said[:-1]
        elif not self._naming_blank:
            self.laid = self.laid[:-1]
        self._naming_blank = False
        self.refresh()

    def on_y(self) -> None:
        self.down, self._said = not self.down, ""
        self.refresh()

    def on_a(self) -> None:
        app, laying = self.app, self._laying()
        word = "".join(
            tile if self._board[at] == NO_TILE else tile.upper() for at, tile in laying.words[0]
        )
        event = f"play {GRID.name(laying.words[0][0][0], laying.down)} {tiles.written(word)}"
        unknown = unlisted(app, laying.spelt()) if self._checks_words else []
        if unknown:
            ask_to_allow(app, unknown, lambda: play(app, event))
        else:
            play(app, event)
