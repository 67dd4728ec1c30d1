"""Puts the fakes in place of MicroPython's modules. What is not listed here does not exist."""

import builtins
import sys

from ocky.sim.chip import dma, pins
from ocky.sim.chip.adc import ADC
from ocky.sim.chip.wire import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

TICKS = 1 << 30
FIRST_TICK = TICKS - 15_000  # so that every run meets the wrap
POLL_US = 40
CTRL_C = 3
MONTH_SHIFTS = (0, 3, 2, 5, 0, 3, 5, 1, 4, 6, 2, 4)
DAYS_IN_MONTH = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)


class Module:
    def __init__(self, **members: object) -> None:
        for name, member in members.items():
            setattr(self, name, member)


def provide(name: str, **members: object) -> None:
    loaded: Any = sys.modules
    loaded[name] = Module(**members)


def ticks_diff(later: int, earlier: int) -> int:
    return (later - earlier + TICKS // 2) % TICKS - TICKS // 2


def freq(system: int, peripheral: int = 48_000_000) -> None:
    if peripheral not in (system, 48_000_000):
        raise ValueError("peripheral freq must be 48_000_000 or the same as the MCU freq")
    pins.clocks.update({"system": system, "peripheral": peripheral})


class SoftReset(BaseException):
    pass


def soft_reset() -> None:
    raise SoftReset


class RTC:
    _set = (2021, 1, 1, 4, 0, 0, 0, 0)
    _set_at = 0

    def datetime(self, value: "Any" = None) -> "Any":
        if value is not None:
            RTC._set, RTC._set_at = value, wire.now
            return None
        year, month, day, _, hour, minute, second, _ = RTC._set
        second += (wire.now - RTC._set_at) // 1_000_000 + 60 * minute + 3600 * hour
        for _day in range(second // 86400):
            day += 1
            if day > DAYS_IN_MONTH[month - 1] + (month == 2 and year % 4 == 0):
                year, month, day = year + month // 12, month % 12 + 1, 1
        early = year - (month < 3)
        leaps = early // 4 - early // 100 + early // 400
        weekday = (early + leaps + MONTH_SHIFTS[month - 1] + day - 1) % 7
        return year, month, day, weekday, second // 3600 % 24, second // 60 % 60, second % 60, 0


class Entropy:
    def __init__(self, seed: int) -> None:
        self._state = seed

    def urandom(self, count: int) -> bytes:
        found = []
        for _ in range(count):
            self._state = (self._state * 1664525 + 1013904223) & 0xFFFFFFFF
            found.append(self._state >> 24)
        return bytes(found)


class UsbSerial:
    """sys.stdin, sys.stdout and select.poll in one."""

    def __init__(self) -> None:
        self.buffer = self
        self._received = b""
        self._taken = 0
        self._interrupt = CTRL_C
        wire.handlers["serial"] = self._receive

    def _receive(self, _: list[int], payload: bytes) -> None:
        self._received = self._received[self._taken :] + payload
        self._taken = 0
        if self._interrupt >= 0 and bytes([self._interrupt]) in payload:
            raise KeyboardInterrupt

    def kbd_intr(self, char: int) -> None:
        self._interrupt = char

    def register(self, stream: object, events: int) -> None:
        if stream is not self:
            raise OSError("stream operation not supported")

    def ipoll(self, timeout: int) -> "tuple[tuple[object, int], ...]":
        wire.spend(POLL_US)  # so that time passes even in a loop that never sleeps
        return ((self, 1),) if self._taken < len(self._received) else ()

    def readinto(self, buffer: bytearray) -> int:
        for index in range(len(buffer)):
            while self._taken == len(self._received):
                wire.spend(1000)
            buffer[index] = self._received[self._taken]
            self._taken += 1
        return len(buffer)

    def write(self, data: bytes) -> None:
        wire.send("serial", (), bytes(data))

    def print(self, *values: object) -> None:
        text = " ".join(str(value) for value in values) + "\n"
        self.write(text.replace("\n", "\r\n").encode())


def provide_image(paths: "list[str]") -> None:
    """Call while `open` still reaches the PC's files."""
    contents = {}
    for path in paths:
        with open(path, "rb") as file:
            name = path.replace("\\", "/").rpartition("/")[2]
            contents[name if "." in name else name + ".bin"] = file.read()  # the owner's "words"
    provide("ocky_image", BOARD="waveshare", BUILD="source", FILES=contents)


def install(unique_id: bytes, seed: int, files: "Any", print_exception: object) -> None:
    """`files` has the file functions of MicroPython's os."""
    serial = UsbSerial()
    shared: Any = builtins
    shared.print = serial.print
    provide(
        "machine",
        Pin=pins.Pin,
        PWM=pins.PWM,
        SPI=pins.SPI,
        ADC=ADC,
        RTC=RTC,
        mem32=dma.Registers(),
        freq=freq,
        disable_irq=lambda: 0,  # one is served only as time passes
        enable_irq=lambda state: None,
        soft_reset=soft_reset,
        unique_id=lambda: unique_id,
    )
    provide("rp2", DMA=dma.DMA)
    provide("uctypes", addressof=dma.addressof)
    provide("select", poll=lambda: serial, POLLIN=1)
    provide("micropython", kbd_intr=serial.kbd_intr)
    provide(
        "time",
        ticks_ms=lambda: (FIRST_TICK + wire.now // 1000) % TICKS,
        ticks_add=lambda ticks, delta: (ticks + delta) % TICKS,
        ticks_diff=ticks_diff,
        sleep_ms=lambda ms: wire.spend(1000 * ms, True),
    )
    functions = ("listdir", "mkdir", "remove", "rename", "stat", "statvfs")
    provide("os", urandom=Entropy(seed).urandom, **{f: getattr(files, f) for f in functions})
    provide(
        "sys",
        modules=sys.modules,
        path=sys.path,
        stdin=serial,
        stdout=serial,
        print_exception=print_exception,
    )


def run_main(source: str) -> None:
    """Runs the board's main.py. Where a board would show its prompt, the fake one restarts."""
    while True:
        try:
            exec(source, {"__name__": "__main__"})
            while True:
                wire.spend(1_000_000, True)
        except KeyboardInterrupt:
            print("This simulated board has no prompt; --on rp2040 does.")
        except SoftReset:
            print("MPY: soft reboot")
        reset()


def reset() -> None:
    wire.streams.clear()
    dma.placed.clear()
    for name in list(sys.modules):
        if name.startswith(("ocky_core", "ocky_common", "ocky_device")):
            del sys.modules[name]
