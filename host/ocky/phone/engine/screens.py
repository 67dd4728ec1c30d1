"""The device's own screens, for games with a board or dealt cards: shapes, keys and taps."""

from ocky.phone.engine.table import has_pad
from ocky_core.pad.game import PadGame
from ocky_device.gfx import inks
from ocky_device.gfx.canvas import CELLS, ROUND_BOX, TEXT, TRACE
from ocky_device.link.remote import Remote
from ocky_device.modules import load
from ocky_device.ui.base_screen import ARROWS
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky.phone.engine.asking import Offer
    from ocky_common.knock.sound import Sound
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Shape
    from ocky_device.ui.base_screen import BaseScreen

KEYS = ("x", "y", "centre", "b", "left", "right", "up", "down", "a")  # the main one comes last
THE_PAGES_OWN = ("Menu", "Undo", "Result", "Again")  # keys for which the page has a button
PLAIN_ARROWS = ("Up", "Down", "Left", "Right", "Less", "More")


class Blank(Screen):
    """Lies under the phone's own pages. In Twitch it listens."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        state = app.session.match.state if app.session.match else None
        self.LISTENS = bool(state and state.KNOCKS and not state.outcome)
        self._latest_hand = state.rounds_played if state else 0

    def refresh(self) -> None:
        """A hand that is reached again, after Undo, has been going on all the while."""
        hand = self.app.match.state.rounds_played if self.LISTENS else self._latest_hand
        if hand > self._latest_hand:
            self._latest_hand = hand
            self.app.listener.forget(new_hand=True)
        elif hand < self._latest_hand:
            self.app.listener.evidence.whole_hand = False

    def heard(self, sound: "Sound") -> None:
        if sound.knock:
            self.app.announce_knock()


class Screens:
    app: "App"

    def __init__(self) -> None:
        self._board_for: object = None  # the game whose Table mode has been asked for its board

    def bottom(self, app: "App") -> "BaseScreen":
        match = app.session.match
        if match is None or (has_pad(match.state) and not self._on_board(app)):
            return Blank(app)
        screen: BaseScreen = load("game_screens.screen_for")(
            match.state, "over" if match.state.outcome else ""
        )(app)
        return screen

    def _on_board(self, app: "App") -> bool:
        return self._board_for == app.match.setup.about.get("id") and not app.match.state.outcome

    def showing(self) -> bool:
        """The device's last screen is the result, for which the page has its own."""
        app = self.app
        if not isinstance(app.screens[-1], Blank) and isinstance(
            app.screens[-1], load("screens.result.Result")
        ):
            app.screens = [Blank(app)]
        return not isinstance(app.screens[-1], Blank)

    def offers(self) -> "list[Offer]":
        app, state = self.app, self.app.match.state
        found: list[Offer] = []
        if self.showing() and app.screens[-1].labels().get("b") != "Menu":
            return found  # the device's menu cannot be opened from here either
        if app.screens[-1].HINTS:
            found.append(("Hint", app.screens[-1].hint))
        extras = [extra for extra in app.screens[0].extras() if extra[0] != "QR code"]
        rare = state.rare_tasks() if isinstance(state, PadGame) else []
        taken = [label for label, _ in rare]
        found += [(label, self._from_menu(act)) for label, act in extras if label not in taken]
        if has_pad(state) and not state.outcome:
            own = [key for key, _ in load("game_screens.SCREENS")]
            if state.WORDS and state.setup.game + " table" in own:
                found.append(("Score pad" if self._on_board(app) else "Board", self._switch))
            elif state.WORDS:
                found.append(("Word judge", lambda: app.show("widgets.judge.Judge")))
        if state.KNOCKS and not state.outcome:
            found.append(("Knock sensor", lambda: app.show("screens.sensor.SensorSettings")))
        return found

    def _from_menu(self, act: "Callable[[], object]") -> "Callable[[], None]":
        """A screen's extra rows expect the game's menu to be open over it."""

        def run() -> None:
            menu = Blank(self.app)
            self.app.screens.append(menu)
            try:
                act()
            finally:
                if menu in self.app.screens:
                    self.app.screens.remove(menu)

        return run

    def _switch(self) -> None:
        app = self.app
        self._board_for = None if self._on_board(app) else app.match.setup.about.get("id")
        app.show_game()

    def tap(self, x: int, y: int) -> None:
        Remote(self.app).do_tap(x, y)

    def swipe(self, way: str) -> None:
        Remote(self.app).do_swipe(way)

    def press(self, key: str) -> None:
        Remote(self.app).do_key(key)

    def type(self, text: str) -> None:
        Remote(self.app).do_type(text)

    def view(self) -> dict[str, object]:
        app, top = self.app, self.app.screens[-1]
        app.draw()
        targets, labels = list(top.targets()), top.labels()
        has_cursor_targets = any(not isinstance(target[5], str) for target in targets)
        keys = [
            (key, labels[key])
            for key in KEYS
            if key in labels
            and labels[key] not in THE_PAGES_OWN
            and not (has_cursor_targets and key == "centre")
            and not (has_cursor_targets and key in ARROWS and labels[key] in PLAIN_ARROWS)
        ]
        undo = [key for key in labels if labels[key] == "Undo"]
        return {
            "width": app.keypad.width,
            "inks": inks.PAIRS,
            "shapes": [_plain(shape) for layer in app.board.painter.shapes() for shape in layer],
            "targets": [target[:5] for target in targets],
            "keys": keys,
            "canGoBack": labels.get("b") == "Back",
            "undo": undo[0] if undo else "menu" * (labels.get("b") == "Menu"),
            "chosen": top.chosen(),
            "keyboard": "text" if top.TAKES_TEXT else "number" * top.TAKES_NUMBER,
            "text": top.text_so_far(),
        }


def _plain(shape: "Shape") -> list[object]:
    kind, x, y = shape[1:4]
    if kind == TEXT:
        font, codes, pitch, ink, words, width = shape[4:]
        name, text = font.name, codes.decode()
        return ["text", x, y, name, text, pitch, list(ink) if pitch else [ink], words, width]
    if kind == CELLS:
        return ["cells", x, y, shape[4], shape[5], list(shape[6]), shape[7], 0]
    if kind == TRACE:
        return ["trace", x, y, list(shape[4]), shape[5]]
    return ["cells", x, y, shape[4], shape[5], [shape[6]], 0, 3 * (kind == ROUND_BOX)]
