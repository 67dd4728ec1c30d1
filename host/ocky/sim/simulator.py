"""A whole simulated device on a virtual clock: a chip, and the parts wired to it."""

import random
import secrets
import subprocess
from array import array
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from filelock import FileLock, Timeout

from ocky.errors import Problem
from ocky.link.client import Declined, Device, Silent
from ocky.sim import backends
from ocky.sim.panel import Panel
from ocky.textfile import write_atomically
from ocky_common.boards import DEFAULT, PROFILES
from ocky_common.frames import REPLY

TAP_MS = 60
CHATTER_US = (50, 1500)  # the least and most between the edges of a bounce
LONGEST_START_MS = 60_000
LONGEST_SAVE_MS = 3000
LONGEST_JOB_MS = 120_000
CONSOLE_LINES = 200

RESTARTED = "MPY: soft reboot"
ROUTINE = (REPLY.decode(), RESTARTED)

Watcher = Callable[[str, list[int], bytes], None]


class Simulator:
    def __init__(
        self,
        state: Path,
        on: str = "cpython",
        board: str = DEFAULT,
        seed: int = 1,
        uf2: Path | None = None,
    ) -> None:
        self.state, self.on, self.uf2 = state.resolve(), on, uf2
        self.profile = PROFILES[board]
        self.flash = self.state / "flash.bin"
        self.watchers: list[Watcher] = []  # each sees every message from the chip
        self.console: list[str] = []  # what the firmware has printed, replies aside
        self.device = Device(self, "the simulated device")
        self.starts = 0  # from power-on
        self.restarts = 0  # by the firmware itself
        self.bounce_ms = 0.0  # for which each key chatters, as it goes down and as it comes up
        self._chatter = random.Random(seed)
        self._seed = seed
        self._child: subprocess.Popen[bytes] | None = None
        self._lock = FileLock(self.state / "lock", timeout=0, thread_local=False)

    def __enter__(self) -> Self:
        self.state.mkdir(parents=True, exist_ok=True)
        try:
            self._lock.acquire()
        except Timeout:
            raise Problem(
                f"{self.state}: another simulator is using it; stop that one, or give --state"
            ) from None
        try:
            backends.prepare(self.on, self.flash, self._unique_id(), self.profile.name, self.uf2)
            self.power_cycle()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.power_off()
        self._lock.release()

    def power_off(self) -> None:
        if self._child:
            self._child.kill()
            with suppress(OSError):
                self._child.communicate()
            self._child = None

    def power_cycle(self) -> None:
        """Returns once the first screen is lit."""
        self.power_on()
        self.wait_until_lit()

    def power_on(self) -> None:
        """Starts afresh, with no time yet passed."""
        if self._child and self.on == "rp2040":
            self.tell("power", self._seed)  # Node.js takes seconds to come up to speed
        else:
            self.power_off()
            command = backends.command(self.on, self.flash, self._unique_id(), self._seed)
            self._child = subprocess.Popen(
                command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
            )
        self._seed += 1
        self.starts += 1
        self.panel = Panel(self.profile.width, self.profile.height)
        self.now = self.idle = self.erases = 0
        self.backlight = 0.0
        self.tone = 0
        self._pins: dict[int, int] = {}
        self._edges: list[tuple[int, int, int]] = []  # still to come: time, pin and level
        self._serial = self._unread = b""

    def wait_until_lit(self) -> None:
        while not self.backlight:
            if self.now > LONGEST_START_MS * 1000:
                raise Problem("the firmware did not start:\n" + "\n".join(self.console))
            self.run(20)

    def tell(self, word: str, *numbers: int, payload: bytes = b"") -> None:
        assert self._child and self._child.stdin
        line = " ".join([word, *map(str, numbers), str(len(payload))])
        with suppress(OSError):  # `run` reports a chip that has died
            self._child.stdin.write(line.encode() + b"\n" + payload)
            if word == "run":
                self._child.stdin.flush()

    def run(self, ms: float) -> None:
        until, starts = self.now + max(1, round(ms * 1000)), self.starts
        while self.starts == starts and self.now < until:
            stop = min(until, self._edges[0][0]) if self._edges else until
            self._run(max(1, stop - self.now))
            while self._edges and self._edges[0][0] <= stop:
                self.tell("pin", *self._edges.pop(0)[1:])
            if stop == until:
                return

    def _run(self, us: int) -> None:
        assert self._child and self._child.stdout
        self.tell("run", us)
        while True:
            words = self._child.stdout.readline().decode(errors="replace").split()
            if words[:1] == ["cut"]:
                self.power_off()
                self.power_cycle()
                return
            if not words or not all(word.isdigit() for word in words[1:]) or len(words) < 3:
                self._child.kill()
                said = " ".join(words) + "\n" + self._child.stdout.read().decode(errors="replace")
                raise Problem(f"the {self.on} back end stopped: {said}".rstrip(": \n"))
            numbers = [int(word) for word in words[1:]]
            payload = self._child.stdout.read(numbers.pop())
            self._take(words[0], numbers, payload)
            for watcher in self.watchers:
                watcher(words[0], numbers, payload)
            if words[0] == "ran":
                return

    def key(self, name: str, down: bool) -> None:
        if name not in self.profile.keys:
            keys = ", ".join(self.profile.keys)
            raise Problem(f'the {self.profile.name} board has no key "{name}"; it has {keys}')
        pin, level = self.profile.keys[name], int(not down)
        self.tell("pin", pin, level)
        edges = [edge for edge in self._edges if edge[1] != pin]
        at, end = self.now, self.now + round(self.bounce_ms * 1000)
        if at < end:
            edges.append((end, pin, level))
            while (at := at + self._chatter.randint(*CHATTER_US)) < end - CHATTER_US[0]:
                level ^= 1
                edges.append((at, pin, level))
            edges.append((end - CHATTER_US[0], pin, int(down)))
        self._edges = sorted(edges)

    def hold(self, name: str, ms: float = TAP_MS) -> None:
        self.key(name, True)
        self.run(ms)
        self.key(name, False)
        self.run(TAP_MS)

    def wait_out_guard(self) -> None:
        """Waits until a press would not be taken for half of a double tap."""
        with suppress(Declined, Silent):  # an older image has no guard, and a halted one no link
            if ms := self.device.call("guard", patience=LONGEST_SAVE_MS / 1000):
                self.run(ms)

    def settle(self) -> None:
        """Lets a save or a restart finish, as a person would before pressing again."""
        for _ in range(LONGEST_SAVE_MS // 10):
            idle, painted = self.idle, self.panel.painted_at
            self.run(10)
            if self.backlight and self.idle > idle and self.panel.painted_at == painted:
                return

    def play(self, samples: "array[int]") -> None:
        """Queues samples for the sensor; they play as time passes."""
        self.tell("adc", payload=samples.tobytes())

    def screen(self) -> dict[str, Any]:
        """The `screen` request's answer, once the device has caught up."""
        started = self.now
        while (screen := self.device.call("screen"))["busy"]:
            if self.now - started > LONGEST_JOB_MS * 1000:
                break
            self.run(50)
        return dict(screen)

    def words(self) -> list[str]:
        return list(self.screen()["words"])

    def write(self, data: bytes) -> None:
        self.tell("serial", payload=data)

    def read(self, seconds: float) -> bytes:
        for _ in range(round(seconds * 200)):
            if self._unread:
                break
            self.run(5)
        data, self._unread = self._unread, b""
        return data

    def _unique_id(self) -> str:
        path = self.state / "id"
        with suppress(OSError, ValueError):
            if len(known := bytes.fromhex(path.read_text())) == 8:
                return known.hex()
        write_atomically(path, secrets.token_hex(8).encode())
        return path.read_text()

    def _take(self, word: str, numbers: list[int], payload: bytes) -> None:
        profile, now = self.profile, numbers[0]
        if word == "ran":
            self.now, self.idle, self.erases = numbers
        elif word == "spi" and numbers[1] == profile.spi and self._pins.get(profile.cs) == 0:
            self.panel.receive(now, payload, self._pins.get(profile.dc) == 1, *numbers[2:])
        elif word == "pin":
            self._pins[numbers[1]] = numbers[2]
            if numbers[1:] == [profile.reset, 1]:
                self.panel.reset(now)
        elif word == "pwm" and numbers[1] == profile.backlight:
            self.backlight = numbers[3] / 65535
        elif word == "pwm" and numbers[1] == profile.buzzer:
            self.tone = numbers[2] if numbers[3] else 0
        elif word == "serial":
            self._unread = (self._unread + payload)[-65536:]
            *lines, self._serial = (self._serial + payload).split(b"\n")
            printed = [line.decode(errors="replace").rstrip() for line in lines]
            self.console += [line for line in printed if not line.startswith(ROUTINE) and line]
            self.restarts += printed.count(RESTARTED)
            del self.console[:-CONSOLE_LINES]
        elif word == "reset":
            self.restarts += 1
        elif word == "fault":
            raise Problem(f"the firmware misused the chip: {payload.decode(errors='replace')}")
