"""The chip's virtual clock, and its messages to and from the simulator: see ../backends.py."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

MOST_HELD = 1 << 15  # bytes
_input = sys.stdin.buffer
_output = sys.stdout.buffer


def _leave() -> None:
    raise SystemExit(1)


class Wire:
    def __init__(self) -> None:
        self.now = 0  # microseconds
        self.erases = 0
        self.handlers: dict[str, Callable[[list[int], bytes], None]] = {}
        self.pending: list[Callable[[], None]] = []  # interrupts not yet served
        self.streams: list[Callable[[], None]] = []  # DMA that goes on as time passes
        self.leave = _leave  # called once the simulator has gone
        self._idle = 0
        self._until = 0
        self._running = False
        self._unsent: list[bytes] = []
        self._unsent_bytes = 0

    def send(self, word: str, numbers: tuple[int, ...], payload: bytes = b"") -> None:
        """Messages go in batches, since standard output may have no buffer of its own."""
        line = f"{word} {self.now} {' '.join(map(str, numbers))} {len(payload)}\n"
        self._unsent += (line.encode(), payload)
        self._unsent_bytes += len(line) + len(payload)
        if word in ("ran", "cut") or self._unsent_bytes > MOST_HELD:
            self._flush()

    def _flush(self) -> None:
        data = memoryview(b"".join(self._unsent))
        self._unsent, self._unsent_bytes = [], 0
        try:
            while len(data):
                data = data[_output.write(data) :]
            _output.flush()
        except OSError:
            self.leave()

    def refuse(self, what: str) -> None:
        """For what a real chip would get wrong without a word."""
        self.send("fault", (), what.encode())

    def cut_power(self) -> None:
        """The simulator kills this process and starts another."""
        self.send("cut", ())
        self.spend(1 << 60, interrupts=False)

    def spend(self, us: int, idle: bool = False, interrupts: bool = True) -> None:
        if self.now + us <= self._until and not (idle or self.pending or self.streams):
            self.now += us  # the usual case, and the bulk of a simulator's work
            return
        while True:
            step = min(us, self._until - self.now)
            self.now += step
            self._idle += step if idle else 0
            us -= step
            for stream in self.streams:
                stream()
            if us:
                self._await_run()
            while self.pending and (interrupts or not us):  # held off only until the end
                self.pending.pop(0)()
            if not us:
                return

    def _await_run(self) -> None:
        if self._running:
            self.send("ran", (self._idle, self.erases))
        while True:
            line = _input.readline()
            if not line.endswith(b"\n"):
                self.leave()
            words = line.decode().split()
            numbers = [int(word) for word in words[1:]]
            payload = _input.read(numbers.pop()) if numbers[-1] else b""
            if words[0] == "run":
                self._running = True
                self._until = self.now + numbers[0]
                return
            self.handlers[words[0]](numbers, payload)


wire = Wire()
