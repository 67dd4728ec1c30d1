"""What every screen is built on."""

from ocky_core import bots
from ocky_device.gfx.canvas import HEIGHT
from ocky_device.ui.base_screen import BaseScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import TypeVar

    from ocky_common.knock.sound import Sound
    from ocky_device.app import App
    from ocky_device.ui.base_screen import Target

    Rules = TypeVar("Rules")


def stick(**labels: str) -> dict[str, str]:
    """Labels for a screen that is steered all four ways."""
    found = {"up": "Up", "down": "Down", "left": "Left", "right": "Right", "b": "Back"}
    found.update(labels)
    return found


def grid(
    names: "Sequence[str]", x: int, y: int, width: int, height: int, columns: int, first: int = 0
) -> "Iterator[Target]":
    """Targets of that size, in rows. Their places count from `first`; "" leaves a gap."""
    for at, name in enumerate(names):
        if name:
            row, column = divmod(at, columns)
            yield name, x + column * width, y + row * height, width, height, first + at


def state_as(kind: "type[Rules]") -> "Callable[[App], Rules]":
    """Makes the function by which a game's screens get the state, typed as their own rules."""

    def rules(app: "App") -> "Rules":
        state = app.match.state
        assert isinstance(state, kind)
        return state

    return rules


class Screen(BaseScreen):
    """A screen that can reach the app. B goes back."""

    REACH = 6  # pixels by which a tap may miss its target
    TAP_KEY = ""  # for a tap anywhere, on a screen that has one thing to do

    def __init__(self, app: "App") -> None:
        super().__init__()
        self.app = app

    def on_b(self) -> None:
        self.app.back()

    def targets(self) -> "Iterator[Target]":
        label = self.labels().get(self.TAP_KEY)
        if label:
            yield label, 0, 0, self.app.keypad.width, HEIGHT, self.TAP_KEY

    def tapped(self, x: int, y: int) -> None:
        """Uses the nearest target, and of those that overlap the first."""
        nearest, use = self.REACH + 1, None
        for _, left, top, width, height, what in self.targets():
            miss = max(0, left - x, x + 1 - left - width, top - y, y + 1 - top - height)
            if miss < nearest:
                nearest, use = miss, what
        if isinstance(use, str):
            self.app.press(use)
        elif isinstance(use, int):
            self.go_to(use)
            self.app.press("centre")
        elif use:
            use()

    def heard(self, sound: "Sound") -> None:
        if sound.knock:
            self.app.announce_knock()


class GameScreen(Screen):
    """A screen of play. B opens the menu and X undoes, in every game."""

    def on_b(self) -> None:
        self.app.open_game_menu()

    def on_x(self) -> None:
        self.app.undo()

    def hint(self) -> None:
        self.work = self._find_hint()

    def _find_hint(self) -> "Iterator[None]":
        event = yield from bots.think(self.app.match, "strong")
        self.app.say("Hint: " + self.point_to(event), at_top=True)

    def point_to(self, event: str) -> str:
        """Puts the cursor on a suggested move, and gives the move in words."""
        raise NotImplementedError
