"""The requests by which a page works the device. None needs a key to wake it first."""

from time import ticks_diff, ticks_ms

from ocky_device.gfx.canvas import HEIGHT
from ocky_device.ui.base_screen import ARROWS
from ocky_device.ui.keypad import HOME, MORE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App

KEYS = ("a", "b", "x", "y", "up", "down", "left", "right", "centre", HOME, MORE)
KEY_LETTERS = "abxy "
WORD_MS = 700  # between the letters of a word


class Remote:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._stray_at: int | None = None  # when a letter last meant nothing

    def do_wake(self) -> None:
        self._app.user_active = True

    def do_guard(self) -> int:
        return self._app.guard.wait(self._app.screens[-1])

    def do_key(self, key: str) -> None:
        if key not in KEYS:
            raise ValueError("the keys are " + ", ".join(KEYS))
        self.do_wake()
        self._stray_at = None
        self._app.press(key)

    def do_type(self, text: str) -> None:
        app = self._app
        self.do_wake()
        app.guard.lift()
        for char in text:
            if char == "\b" or not (char < " " or "\x7f" <= char <= "\x9f"):
                app.type(char)

    def do_char(self, char: str) -> str:
        """One stroke of a PC's keyboard. Says what it was taken for: "text", "key" or ""."""
        if len(char) != 1:
            raise ValueError("give one character")
        app, letter, now = self._app, char.lower(), ticks_ms()
        is_text = app.typing if char == " " else not "a" <= letter <= "z"
        if is_text or app.screens[-1].takes(char):
            self.do_type(char)
            return "text"
        in_word = self._stray_at is not None and 0 <= ticks_diff(now, self._stray_at) < WORD_MS
        if letter in KEY_LETTERS and not in_word:
            self.do_key("centre" if char == " " else letter)
            return "key"
        self.do_wake()
        if in_word:  # the x of "Rex" is not a press of X
            app.refuse("Words cannot be typed here")
        if in_word or letter != "k":  # which a page takes for a knock
            self._stray_at = now
        return "text" if in_word else ""

    def do_tap(self, x: int, y: int) -> None:
        app, keypad = self._app, self._app.keypad
        if not (0 <= x < app.board.profile.width and 0 <= y < HEIGHT):
            raise ValueError(f"the screen is {app.board.profile.width} by {HEIGHT} pixels")
        self.do_wake()
        for _, left, top, width, height, key in keypad.targets():
            if left <= x < left + width and top <= y < top + height:
                self.do_key(str(key))
                return
        if not 0 <= x - keypad.left < keypad.width:
            return
        if y in app.overlay.rows():  # the finger is on the message, not on what that hides
            self._begin()
            app.guard.after_tap(x, y)
        elif app.guard.allows_tap(app.screens[-1], x, y):
            before = self._situation()
            self._begin()
            app.typing = app.mistyped = False
            app.attempt(app.screens[-1].tapped, x - keypad.left, y)
            if self._situation() != before:
                app.guard.after_tap(x, y)

    def do_swipe(self, way: str) -> None:
        """`way` is where the finger went, so "up" shows what lies below."""
        if way not in ARROWS:
            raise ValueError("a swipe goes up, down, left or right")
        self._begin()
        across, down = ARROWS[way]
        self._app.attempt(self._app.screens[-1].swiped, -across, -down)

    def do_targets(self) -> list[object]:
        keypad = self._app.keypad
        targets = self._app.screens[-1].targets()
        found: list[object] = [(t[0], t[1] + keypad.left) + t[2:5] for t in targets]
        if rows := self._app.overlay.rows():
            found.append(("Close the message", keypad.left, rows[0], keypad.width, len(rows)))
        return found + [target[:5] for target in keypad.targets()]

    def _begin(self) -> None:
        self._app.user_active = self._app.stale = True
        self._app.overlay.clear()

    def _situation(self) -> tuple[object, object]:
        match = self._app.session.match
        return self._app.screens[-1], match and match.state
