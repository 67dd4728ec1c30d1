"""Runs the firmware on the fake chip, a turn of its loop at a time. engine.js calls `Phone`."""

import builtins
import json
import os
import sys
from array import array
from binascii import unhexlify

import page
from uctypes import addressof

from ocky.sim.browser import drivers, files
from ocky.sim.browser.games import Games
from ocky.sim.chip import modules
from ocky.sim.chip.adc import converter
from ocky.sim.chip.wire import wire
from ocky.sim.controls import NO_MICROPHONE, Controls
from ocky_common import frames
from ocky_common.boards import DEFAULT, PROFILES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

PROFILE = PROFILES[DEFAULT]
DATA = "/app/data/"
MOST_TURNS = 200  # that a request waits for its answer


class Clock:
    """machine.RTC, which on a phone is always right."""

    def datetime(self, value: object = None) -> "Any":
        return tuple(json.loads(page.datetime()))


class Phone(Controls):
    def __init__(self, unique_id: str, seed: int) -> None:
        with open("/app/knock.bin", "rb") as file:
            super().__init__(PROFILE.keys, array("H", file.read()))
        self._games = Games(self._call)
        self._held: set[str] = set()
        self._tag = 0
        self._ahead = 0  # milliseconds by which the chip's clock leads the phone's
        self._naps: Iterator[int] | None = None
        wire.run_free(self._from_chip)
        wire.handlers["rest"](list(NO_MICROPHONE), b"")
        modules.provide_image([DATA + name for name in os.listdir(DATA)])
        modules.install(unhexlify(unique_id), seed, files, sys.print_exception)  # type: ignore[attr-defined]
        loaded: Any = sys.modules
        loaded["machine"].RTC = Clock
        with open("/app/build.txt") as stamp:  # so that an update trusts no older bookmark
            loaded["ocky_image"].BUILD = stamp.read()
        shared: Any = builtins
        shared.open = files.open_file

    def turn(self) -> int:
        """One turn of the firmware's loop. Gives 0 if it has more to do at once."""
        try:
            if self._naps is None:
                for name in ("st7789", "serial"):
                    sys.modules["ocky_device.drivers." + name] = drivers
                self._naps = __import__("ocky_device.start").start.naps()
            return next(self._naps, 1000)  # it ends only if the firmware halts
        except modules.SoftReset:
            modules.reset()
            self._naps = None
            return 0

    def pass_time(self, ms: int) -> None:
        made_up = min(ms, self._ahead)
        self._ahead -= made_up
        wire.spend(1000 * (ms - made_up), True)

    def listening(self) -> bool:
        return converter.running_since is not None

    def take(self, message: str) -> None:
        self.obey(message, self._held)

    def take_samples(self, count: int) -> None:
        samples = array("H", bytes(2 * count))
        page.samples(addressof(samples))
        self.hear(samples, wire.now)

    def described(self) -> str:
        return json.dumps(self.describe())

    def games(self, method: str, *args: object) -> str:
        try:
            return json.dumps({"answer": getattr(self._games, method)(*args)})
        except ValueError as error:
            return json.dumps({"refusal": str(error)})

    def ask(self, command: str, *args: object) -> "Any":
        try:
            return self._call(command, *args)
        except ValueError:
            return None

    def set_key(self, name: str, down: bool) -> None:
        wire.handlers["pin"]([PROFILE.keys[name], int(not down)], b"")

    def run(self, ms: int) -> None:
        wire.spend(1)  # in which a key's interrupt is served
        self.turn()
        wire.spend(1000 * ms, True)
        self._ahead += ms

    def play(self, samples: "array[int]") -> None:
        wire.handlers["adc"]([], bytes(samples))

    def _call(self, command: str, *args: object) -> "Any":
        self._tag += 1
        request = frames.wrap(frames.REQUEST, json.dumps((self._tag, command) + args))
        drivers.requests[:] = [request.strip()]
        for _ in range(MOST_TURNS):
            self.turn()
            if not drivers.requests:
                break
        reply = frames.unwrap(frames.REPLY, b"".join(drivers.replies).strip())
        drivers.requests.clear()
        drivers.replies.clear()
        if not reply or reply[1] != "ok":
            raise ValueError(reply[2] if reply else "ocky did not answer; reload the page")
        return reply[2]

    def _from_chip(self, word: str, numbers: tuple[int, ...], payload: bytes) -> None:
        if word == "pwm" and numbers[0] == PROFILE.buzzer:
            page.tone(numbers[1] if numbers[2] else 0, wire.now / 1e6)
        elif word in ("serial", "fault"):
            page.log(payload.decode())
