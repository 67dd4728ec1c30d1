"""From the board's keys to a screen's, and the labels drawn beside them."""

from ocky_device.drivers.keys import LONG, PRESS, RELEASE, REPEAT
from ocky_device.gfx.canvas import HEIGHT, ROUND_BOX, Canvas
from ocky_device.gfx.font import SIDE
from ocky_device.gfx.inks import FAINT, PANEL
from ocky_device.ui.base_screen import ARROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_common.boards import Profile
    from ocky_device.gfx.canvas import Shape
    from ocky_device.ui.base_screen import BaseScreen, Target

RAIL = 22
HOME = "home"  # what holding B gives
MORE = "more"  # and holding A, on a board with four keys


class Keypad:
    """With a stick, every key is itself. With four keys, X and Y take the screen's other keys
    two at a time, and holding A moves on to the next two."""

    def __init__(self, profile: "Profile") -> None:
        self._profile = profile
        self.has_stick = "up" in profile.keys
        self.left = 2 * RAIL - 4 if profile.left_keys else 0
        self.width = profile.width - self.left - RAIL
        self._screen: BaseScreen | None = None
        self.labels: dict[str, str] = {}
        self.meanings: dict[str, str] = {}  # the screen's key for each of the board's
        self._pages = 1
        self._page = 0
        self._a_pending = False
        self._shown: tuple[object, ...] = ()
        self.shapes: list[Shape] = []

    def follow(self, screen: "BaseScreen") -> None:
        labels = screen.labels()
        if screen is not self._screen:
            self._page = 0
        elif labels == self.labels:
            return
        self._screen = screen
        self.labels = dict(labels)
        self._assign(screen)

    def how_to_pick(self, what: str) -> str:
        """In words, since the stick's press has no label beside the screen."""
        return ("Press the stick on " if self.has_stick else "Press A on ") + what

    def how_to_press(self, label: str) -> str:
        """For the main key, which has that label."""
        return "press A"

    def release(self) -> None:
        self._screen = None

    def _assign(self, screen: "BaseScreen") -> None:
        labels = self.labels
        main = "centre" if "centre" in labels else "a"
        if self.has_stick:
            self.meanings = {key: key for key in labels}
            self.meanings["centre"] = main
        else:
            others = [key for key in screen.KEY_ORDER if key in labels and key != main]
            self._pages = max(1, (len(others) + 1) // 2)
            self._page %= self._pages
            pair = others[2 * self._page : 2 * self._page + 2]
            swapped = pair[:1] == ["y"] or pair[1:] == ["x"]  # so that X and Y stay themselves
            self.meanings = dict(zip("yx" if swapped else "xy", pair))
            self.meanings.update({"a": main, "b": "b"})
        self._draw()

    def turn_page(self) -> None:
        if self._screen:
            self._page += 1
            self._assign(self._screen)

    def targets(self) -> "Iterator[Target]":
        """The labels, in the whole screen's pixels."""
        profile = self._profile
        for x, keys in ((0, profile.left_keys), (profile.width - RAIL + 2, profile.right_keys)):
            for at, key in enumerate(keys):
                meaning, height = self.meanings.get(key, ""), HEIGHT // len(keys)
                if meaning in self.labels:
                    yield self.labels[meaning], x, at * height, RAIL - 2, height, meaning
        if self._pages > 1:
            yield "More keys", RAIL - 2, 0, self.left - RAIL + 2, HEIGHT // 2, MORE

    def translate(self, key: str, kind: int) -> str:
        """The screen's key, or "" for none."""
        if key == "a" and self._screen and (self._pages > 1 or self._a_pending):
            tapped = self._a_pending  # so far; only letting go tells a tap from a hold
            if kind != REPEAT:
                self._a_pending = kind == PRESS
            if kind == LONG and tapped:
                self.turn_page()
            if kind != RELEASE or not tapped:
                return ""
            kind = PRESS
        if key == "b" and kind == LONG:
            return HOME
        meaning = self.meanings.get(key, "")
        if meaning in self.labels and (kind == PRESS or (kind == REPEAT and meaning in ARROWS)):
            return meaning
        return ""

    def _draw(self) -> None:
        shown = [self.labels.get(self.meanings.get(key, ""), "") for key in "abxy"]
        if (shown, self._pages > 1) == self._shown:
            return
        self._shown = (shown, self._pages > 1)
        profile = self._profile
        canvas = Canvas(0, profile.width)
        for x, keys in ((0, profile.left_keys), (profile.width - RAIL + 2, profile.right_keys)):
            y = 0
            for key in keys:
                label, height = shown["abxy".index(key)], HEIGHT // len(keys)
                if label:
                    canvas.box(x, y + 1, RAIL - 2, height - 2, PANEL, ROUND_BOX)
                    canvas.downward(label, x + 1, y, height, SIDE, PANEL)
                y += height
        if self._pages > 1:
            canvas.downward("hold: more keys", RAIL - 1, 0, HEIGHT // 2, SIDE, FAINT)
        self.shapes = canvas.shapes
