"""The board that the firmware finds on a phone: shapes, tunes and messages go to the page."""

import time
from array import array

import page
from uctypes import addressof

from ocky_common.boards import DEFAULT, PROFILES
from ocky_device.drivers.sensor import RATE, RING
from ocky_device.gfx.inks import ALERT
from ocky_device.ui.keypad import Keypad
from ocky_device.ui.overlay import Overlay

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ocky_device.gfx.canvas import Shape

clock: "Any" = time  # with MicroPython's ticks
SILENT = 2048  # a level that never moves, which the detector knows for no microphone
LATE_MS = 400  # after which a microphone that has sent nothing is taken to be off


class Microphone:
    """The knock sensor. While the page sends no sound, it gives silence in time with the clock."""

    first = 0

    def __init__(self) -> None:
        self.samples = array("H", bytes(2 * RING))
        self._taken = self._fed_at = 0

    def start(self) -> None:
        self._taken, self._fed_at = 0, clock.ticks_ms()

    def stop(self) -> None:
        pass

    def taken(self) -> int:
        return self._taken

    def take(self, count: int) -> None:
        """Has the page write so many samples into the ring, after silence for any gap."""
        self.fill_silence(clock.ticks_ms())
        page.samples(addressof(self.samples), self._taken % RING, RING)
        self._taken, self._fed_at = self._taken + count, clock.ticks_ms()

    def fill_silence(self, now: int) -> None:
        late = clock.ticks_diff(now, self._fed_at)
        if late >= LATE_MS:
            page.silence(addressof(self.samples), RING, SILENT)
            self._taken, self._fed_at = self._taken + late * RATE // 1000, now


class Buzzer:
    tune: tuple[int, ...] = ()  # until the page takes it

    def play(self, tune: tuple[int, ...]) -> None:
        self.tune = tune

    def poll(self, now: int) -> None:
        pass


class Painter:
    def __init__(self) -> None:
        self._layers: list[list[Shape]] = []

    def show(self, layers: "list[list[Shape]]") -> None:
        self._layers = layers

    def shapes(self) -> "list[list[Shape]]":
        return self._layers


class Board:
    profile = PROFILES[DEFAULT]

    def __init__(self, identity: str) -> None:
        self.id = identity
        self.sensor, self.buzzer, self.painter = Microphone(), Buzzer(), Painter()

    def random_seed(self) -> int:
        return int(page.random())

    def date(self) -> str:
        return str(page.date())


class Buttons(Keypad):
    """The page draws the keys, as buttons."""

    def how_to_pick(self, what: str) -> str:
        return "Tap " + what

    def how_to_press(self, label: str) -> str:
        return "tap " + label

    def _draw(self) -> None:
        pass


class Messages(Overlay):
    """The page has a line of its own for them, so that they hide nothing."""

    def __init__(self) -> None:
        super().__init__(0, 0)
        self._count = 0
        self.said: dict[str, object] | None = None

    def banner(self, text: str, ink: int) -> None:
        self._count += 1
        self.said = {"text": for_a_phone(text), "alert": ink == ALERT, "count": self._count}

    def toast(self, text: str, ink: int, at_top: bool = False) -> None:
        self.banner(text, ink)

    def clear(self) -> None:
        self.said = None


def for_a_phone(text: str) -> str:
    """Without the advice to sync, which only a board can follow."""
    kept = [sentence for sentence in text.split(". ") if "ocky sync" not in sentence]
    return ". ".join(kept) + "." * ("ocky sync" in text and not kept[-1].endswith("."))
