"""An emulated device that times what a player waits for, and can profile it."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from benchmarks.rig import Rig
from ocky.link.push import Outgoing, push
from ocky.sim.rp2040.profile import Profile, Sampler
from ocky.sim.script import Steps

HELD_MS = 70
PAUSE_MS = 120  # between presses: a quick player's
LONGEST_WAIT_MS = 120_000
UNTIL_TIDY_MS = 2600  # the pause in which the device does its chores
ARROWS = ("up", "down", "left", "right")
SPI_BITS_PER_MS = 62_500
PROGRESS_ROWS = 8  # a frame no taller than this is only the progress bar


class Sample(NamedTuple):
    value: float
    board: str
    game: str
    where: str


@dataclass
class Results:
    """By the kind of thing measured."""

    samples: dict[str, list[Sample]] = field(default_factory=lambda: defaultdict(list))
    profiles: dict[str, Profile] | None = None


class Stopwatch(Rig):
    def __init__(self, state: Path, board: str, results: Results) -> None:
        super().__init__(state, "rp2040", board)
        self.results = results
        self.game = ""
        self.frames: list[int] = []  # when each ended
        self.wire_ms = 0.0  # that the first of them needs at the least, for the pixels that it sent
        self._bars: list[int] = []
        self._pixels = 0
        self._sampler = None if results.profiles is None else Sampler(self)
        self._began = 0
        self.watchers.append(self._watch)

    def note(self, kind: str, value: float, where: str = "") -> None:
        self.results.samples[kind].append(Sample(value, self.profile.name, self.game, where))

    def note_time(self, kind: str, ms: float, where: str = "") -> None:
        """For the wait that ended last."""
        self.note(kind, ms, where)
        if self._sampler and self.results.profiles is not None:
            self.results.profiles[kind].add(self._sampler.found)

    def do(self, steps: str) -> None:
        for step in steps.split(";"):
            Steps(self).take(step)

    def screen_now(self) -> dict[str, Any]:
        found: dict[str, Any] = self.device.call("screen")
        return found

    def screen_name(self) -> str:
        return str(self.device.call("layout")["screen"]).removeprefix("ocky_device.")

    def send(self, text: str) -> float:
        """Saves that game on the device, and times only the change to it."""
        path = self.state / "game.ocky"
        path.write_text(text, "utf-8")
        sending = push(self.device, [Outgoing.read(path)], force=True, set_clock=False)
        next(sending)
        self.run(PAUSE_MS)
        self._begin()
        list(sending)
        return self._until_frame()

    def switch_on(self) -> float:
        self.power_on()
        self._begin()
        self.wait_until_lit()
        lit = self._until_frame()
        self.run(PAUSE_MS)
        return lit

    def tap(self, key: str, on_release: bool = False) -> float | None:
        """From the key's edge to the end of the first frame, or None if no pixel changed."""
        self.run(self.chance.below(2000) / 100)  # at any point of the firmware's own cycle
        self.key(key, True)
        if on_release:
            self.run(HELD_MS)
            self.key(key, False)
        self._begin()
        held = not on_release
        while not self.frames:
            idle = self.idle
            self.run(5)
            if held and self._waited() >= HELD_MS:
                self.key(key, held := False)
            elif not held and self._waited() >= HELD_MS and self.idle > idle:
                break
            elif self._waited() > LONGEST_WAIT_MS:
                raise RuntimeError(f"{self.game}: no answer to {key}")
        ms = self._end(self.frames[0]) if self.frames else None
        if held:
            self.run(max(0, HELD_MS - self._waited()))
            self.key(key, False)
        self.run(PAUSE_MS)
        return ms

    def acts_on_release(self, key: str, screen: dict[str, Any]) -> bool:
        """Where holding A turns to more keys, only letting go tells a tap from a hold."""
        return key == "a" and not set(screen["keys"]) <= set(screen["meanings"].values())

    def finish_work(self, key: str) -> tuple[float, float]:
        """Presses a key, and waits until the device is asleep again.

        Gives the whole wait, and the longest that the screen stood still in it.
        """
        self._begin()
        self.hold(key)
        while self.idle_share(50) < 50:
            if self._waited() > LONGEST_WAIT_MS:
                raise RuntimeError(f"{self.game}: still busy")
        times = sorted([self._began, *self.frames, *self._bars])
        still = max(later - earlier for earlier, later in pairwise(times))
        return self._end(times[-1]), still / 1000

    def _begin(self) -> None:
        self._began, self.frames, self._bars = self.now, [], []
        self._pixels = self.panel.pixels_sent
        if self._sampler:
            self._sampler.start()

    def _waited(self) -> float:
        return (self.now - self._began) / 1000

    def _until_frame(self) -> float:
        while not self.frames:
            if self._waited() > LONGEST_WAIT_MS:
                raise RuntimeError(f"{self.game}: nothing was drawn")
            self.run(5)
        return self._end(self.frames[-1])

    def _end(self, at: int) -> float:
        if self._sampler:
            self._sampler.stop()
        return (at - self._began) / 1000

    def _watch(self, word: str, numbers: list[int], _: bytes) -> None:
        """The display is deselected at the end of each frame."""
        if word == "pin" and numbers[1:] == [self.profile.cs, 1]:
            sent, self._pixels = self.panel.pixels_sent - self._pixels, self.panel.pixels_sent
            if sent > PROGRESS_ROWS * self.profile.width:
                self.wire_ms = self.wire_ms if self.frames else 16 * sent / SPI_BITS_PER_MS
                self.frames.append(self.panel.painted_at)
            elif sent:
                self._bars.append(self.panel.painted_at)


@contextmanager
def new_device(board: str, results: Results, flash: bytes = b"") -> Iterator[Stopwatch]:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / "flash.bin").write_bytes(flash)
        with Stopwatch(Path(folder), board, results) as device:
            yield device
