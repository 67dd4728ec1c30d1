"""'Thai' Patience, for one thumb: press to turn a card, and push the stick to remove three."""

from ocky_core import bots
from ocky_core.games.thai_patience import ends
from ocky_core.parts.cards import all_shown
from ocky_device.drivers.buzzer import SPLASH
from ocky_device.games.thai_patience import table_view
from ocky_device.gfx.font import BODY
from ocky_device.gfx.inks import FAINT
from ocky_device.widgets.curtain import Curtain
from ocky_device.widgets.dialogs import Reader, title
from ocky_device.widgets.menu import choose
from ocky_device.widgets.screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target


class PatienceCurtain(Curtain):
    PAUSE_MS = 500

    def reveal(self) -> None:
        self.app.open(PatienceTurn(self.app))

    def draw_waiting(self, canvas: "Canvas") -> None:
        table_view.draw_game(canvas, table_view.rules(self.app), self.app.match.undos, False)

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        state, app = table_view.rules(self.app), self.app
        rows: list[tuple[str, Callable[[], object]]] = []
        if state.row:
            whole = [all_shown(state.row)]
            rows.append(("Whole row", lambda: app.open(Reader(app, "The row", whole))))
        if state.moves and not self.app.match.setup.computers:
            rows.append(("Give up", lambda: app.play("stop")))
        return rows


class PatienceTurn(GameScreen):
    """Without a stick Y removes, and asks which three if there is a choice."""

    KEY_ORDER = ("x", "y")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._has_stick = app.keypad.has_stick
        self._ways: list[int] = []
        self._deal = ""

    def refresh(self) -> None:
        state = table_view.rules(self.app)
        self._ways, self.HINTS = state.ways(), bool(state.moves)
        self.work = self._find_deal() if state.undealt and not self._deal else None

    def _find_deal(self) -> "Iterator[None]":
        self._deal = yield from bots.think(self.app.match, "strong")
        self.static_layer = None

    def labels(self) -> dict[str, str]:
        state = table_view.rules(self.app)
        labels = {"b": "Menu", "x": "Undo"}
        if state.stock and (self._deal or not state.undealt):
            labels["a"] = "Turn"
        if self._has_stick and state.moves:
            labels["y"] = "Hint"
            for way in self._ways:
                labels[table_view.KEYS[way]] = "Remove"
        elif self._ways:
            labels["y"] = "Remove"
        return labels

    def draw_static(self, canvas: "Canvas") -> None:
        state = table_view.rules(self.app)
        if state.moves:
            table_view.draw_game(canvas, state, self.app.match.undos, self._has_stick)
            return
        title(canvas, "'Thai' Patience")
        if not state.undealt:
            words = "The pack is shuffled. Turn a card."
        elif self._deal:
            words = "This deal can be won. Turn a card."
        else:
            words = "Finding a deal that can be won..."
        canvas.paragraph(words, 90, BODY, FAINT)

    def on_a(self) -> None:
        state = table_view.rules(self.app)
        count = state.turns_to_removal() if state.setup.options["turning"] == "run" else 1
        event = self._deal if state.undealt else f"turn {count}" if count > 1 else "turn"
        goes_on = self.app.play(event) and not self.app.match.state.outcome
        if goes_on and self._ways not in ([], [ends.FIRST_THREE]):
            self.app.sound(SPLASH)  # so that a quick thumb does not run past the chance

    def press(self, key: str) -> None:
        if key in table_view.KEYS:
            self._remove(table_view.KEYS.index(key))
        else:
            super().press(key)

    def targets(self) -> "Iterator[Target]":
        width, height = self.app.keypad.width, table_view.WAY_HEIGHT
        for way in self._ways:
            y = table_view.WAYS_TOP + (3 - way) * height
            yield table_view.NAMES[way], 0, y, width, height, self._remover(way)
        yield "Row", 0, 0, width, table_view.WAYS_TOP - 2 * self.REACH, "a"

    def _remover(self, way: int) -> "Callable[[], None]":
        return lambda: self._remove(way)

    def _remove(self, way: int) -> None:
        self.app.play(ends.event(way))

    def on_y(self) -> None:
        ways = self._ways
        if self._has_stick:
            self.hint()
        elif len(ways) == 1:
            self._remove(ways[0])
        else:
            names = [table_view.NAMES[way] for way in ways]
            choose(self.app, "Remove", names, lambda index: self._remove(ways[index]))

    def point_to(self, event: str) -> str:
        ways = [way for way in self._ways if event == ends.event(way)]
        return "remove the " + ends.WAYS_IN_WORDS[ways[0]] if ways else "turn a card"
