"""Tells an answer from the second half of a double tap."""

from time import ticks_add, ticks_diff, ticks_ms

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.ui.base_screen import BaseScreen

GUARD_MS = 450  # longer than a double tap, and shorter than reading a screen and answering it
SAME_SPOT = 16  # pixels
BRISK = "Turn"  # the label of a key that is pressed again and again, for card after card
LONG_AGO_MS = 60_000  # a time that seems further ahead than this is from before the clock wrapped


def _left(since: int, ms: int, now: int) -> int:
    passed = ticks_diff(now, since)
    return ms - passed if -LONG_AGO_MS < passed < ms else 0


class Guard:
    """For a moment it ignores:

    - a screen's `GUARDED` keys, once the screen has appeared;
    - a key that has just saved, or was guarded, whatever it means on the next screen;
    - a key that has just been pressed, if it would now undo, or is one of the screen's `SAVES`;
    - a tap on the spot where a tap has just changed the screen or the game.
    """

    def __init__(self) -> None:
        self.shown_at = self._pressed_at = self._tapped_at = ticks_add(ticks_ms(), -GUARD_MS)
        self._key = self._label = ""
        self._was_guarded = False
        self._spot = (0, 0)

    def allows(self, screen: "BaseScreen", key: str, label: str, when: int) -> bool:
        guarded = key in screen.GUARDED
        if guarded and _left(self.shown_at, GUARD_MS, when):
            return False
        if (
            key == self._key
            and self._repeats(screen, label)
            and _left(self._pressed_at, GUARD_MS, when)
        ):
            if self._label == "Erase":  # however long they go on erasing
                self._pressed_at = when
            return False
        self._key, self._label, self._pressed_at, self._was_guarded = key, label, when, guarded
        return True

    def _repeats(self, screen: "BaseScreen", label: str) -> bool:
        return self._was_guarded or label == "Undo" or self._key in screen.SAVES

    def acted(self) -> None:
        """The last key has done something that a second press must not follow."""
        self._was_guarded = self._was_guarded or self._label != BRISK

    def lift(self) -> None:
        """For when they have typed, and so have seen the screen."""
        self._key, self.shown_at = "", ticks_add(ticks_ms(), -GUARD_MS)

    def allows_tap(self, screen: "BaseScreen", x: int, y: int) -> bool:
        moved = max(abs(x - self._spot[0]), abs(y - self._spot[1])) > SAME_SPOT
        allowed = moved or screen.TAPS_TYPE or not _left(self._tapped_at, GUARD_MS, ticks_ms())
        self._key = "" if allowed else self._key  # a tap presses a key, but is no repeat of it
        return allowed

    def after_tap(self, x: int, y: int) -> None:
        self._spot, self._tapped_at = (x, y), ticks_ms()

    def wait(self, screen: "BaseScreen") -> int:
        """Milliseconds until no press or tap would be ignored."""
        now, labels = ticks_ms(), screen.labels()
        waits = [_left(self.shown_at, GUARD_MS, now) for key in screen.GUARDED if key in labels]
        if self._key in labels and self._repeats(screen, labels[self._key]):
            waits.append(_left(self._pressed_at, GUARD_MS, now))
        return max(waits + [_left(self._tapped_at, GUARD_MS, now)])
