"""Puts the browser in place of the chip. This must run before any of the firmware is imported."""

import builtins
import gc
import json
import sys
import time

import page

from ocky.phone.engine import files
from ocky_core import games
from ocky_stats import spelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

GARBAGE = 4 << 20  # bytes between collections, which can happen only between the page's calls
DATA = "/app/data/"
MOST_FOR_A_GAME, MEASURE_EVERY_MS = 12 << 20, 20


class Members:
    def __init__(self, members: "dict[str, object]") -> None:
        for name, member in members.items():
            setattr(self, name, member)


class ImageFiles:
    """The fonts and the word list, each read when it is first wanted."""

    def __init__(self) -> None:
        self._open = open

    def __getitem__(self, name: str) -> bytes:
        with self._open(DATA + name, "rb") as file:
            return file.read()


class Hoarding:
    """Stops a game long before the heap is full, when every allocation would take an age."""

    def __init__(self) -> None:
        self._looked_at = self._used = 0

    def look(self, first: bool) -> None:
        """Measuring the heap is slow, so only a game that has run for a while is measured."""
        clock: Any = time
        memory: Any = gc
        now = clock.ticks_ms()
        if first:
            self._looked_at, self._used = now, 0
        elif clock.ticks_diff(now, self._looked_at) >= MEASURE_EVERY_MS:
            used = memory.mem_alloc()
            self._looked_at, self._used = clock.ticks_ms(), self._used or used
            if used - self._used > MOST_FOR_A_GAME:
                raise MemoryError


class InTheApp(games.OwnGames):
    """Those that the PC had when it made the app. Nothing else can bring one in."""

    def __init__(self, listed: bytes) -> None:
        self._sources: dict[str, list[str]] = json.loads(listed)
        self._loaded: dict[str, object] = {}

    def ids(self) -> list[str]:
        return sorted(self._sources)

    def title(self, game: str) -> str:
        return self._sources[game][0]

    def load(self, game: str) -> object:
        if game not in self._loaded:
            rules: Any = __import__("ocky_core.own_rules").own_rules
            rules.watch = Hoarding().look
            self._loaded[game] = rules.load(game, self._sources[game][1])
        return self._loaded[game]


def _measuring_any_script() -> None:
    """The browser draws the letters, so a name needs no stand-in for those that a font lacks."""
    glyphs: Any = __import__("ocky_device.gfx.glyphs").gfx.glyphs
    measure = glyphs.measure

    def any_script(font: bytes, text: bytes, count: int) -> int:
        width: int = measure(font, text, count)
        if width >= 0:
            return width
        letters = [letter.encode() for letter in text.decode()]
        widths = [measure(font, letter, len(letter)) for letter in letters]
        return sum([one if one >= 0 else font[5] * 3 // 4 for one in widths])  # 5 is its height

    glyphs.measure = any_script


def prepare() -> None:
    memory: Any = gc
    memory.threshold(GARBAGE)
    loaded: Any = sys.modules
    # No bookmark has this build, so none that an older app left is trusted.
    loaded["ocky_image"] = Members({"BUILD": "phone", "FILES": ImageFiles()})
    games.use(InTheApp(ImageFiles()["games.json"]))
    # The drivers are imported only for their constants.
    loaded["machine"] = Members(
        dict.fromkeys(("PWM", "Pin", "ADC", "mem32", "disable_irq", "enable_irq"))
    )
    loaded["rp2"] = Members({})
    loaded["os"] = files
    shared: Any = builtins
    shared.open = files.open_file
    # The board gives a game's heap back by unloading its code. A phone has room for it all.
    modules: Any = __import__("ocky_device.modules").modules
    modules.unload = lambda prefixes, kept: None
    spelling.player_key, spelling.game_key = page.lower, page.fold
    _measuring_any_script()
