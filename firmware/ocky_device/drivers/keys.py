"""Debounced keys, with repeat and long press.

A hard interrupt times each edge, so a tap made during a save or a collection counts once. Only
erasing flash holds the interrupt off, and then all the edges of that time arrive as one.
"""

from array import array
from time import ticks_add, ticks_diff, ticks_ms

from machine import Pin, disable_irq, enable_irq, mem32

PRESS, REPEAT, LONG, RELEASE = 0, 1, 2, 3
DEBOUNCE_MS = 15
STALL_MS = 70  # an erase, and the bounce that it may have hidden
FIRST_REPEAT_MS = 400
REPEAT_MS = 110
LONG_MS = 600
MOST_WAITING = 32
GPIO_CONTROL, FUNCTION, USB_DEBUG = 0x40014004, 31, 8


def _pulled_up(number: int) -> Pin:
    """On B0 and B1 chips the SDK borrows GP15 for a millisecond after a USB reset (RP2040-E5).

    It then puts back the settings that it found, so any made meanwhile would be lost.
    """
    while True:
        interrupts = disable_irq()
        try:
            if mem32[GPIO_CONTROL + 8 * number] & FUNCTION != USB_DEBUG:
                return Pin(number, Pin.IN, Pin.PULL_UP)
        finally:
            enable_irq(interrupts)


class Key:
    def __init__(self, name: str, number: int, keys: "Keys") -> None:
        self.name = name
        self.down = False
        self.presses = 0
        self._keys = keys
        self._code = 2 * len(keys.keys)
        self._repeat_at = 0
        self._long_at: int | None = None
        self._settled_at = -1  # the latest edge that `poll` knows to have ended its bounce
        pin = _pulled_up(number)
        # From here on, only the interrupt writes these.
        self._edge_at = ticks_ms()
        self._low = not pin.value()  # as the latest edge left it
        self._believed = self._may_change = False
        pin.irq(self._edge, Pin.IRQ_FALLING | Pin.IRQ_RISING, hard=True)

    def _edge(self, pin: Pin) -> None:
        """Believes one change after each quiet spell, at once, so debouncing adds no delay.

        It may not allocate, and calls nothing of ours, since the stack may be nearly full.
        """
        now = ticks_ms()
        quiet = ticks_diff(now, self._edge_at)
        is_new = self._settled_at == self._edge_at or quiet >= STALL_MS
        if is_new:  # no late report of the last bounce, so the key had come to rest
            self._believed = self._low
        if is_new or quiet >= DEBOUNCE_MS:
            self._may_change = True
        self._edge_at = now
        self._low = not pin.value()
        keys = self._keys
        # A new edge that leaves an unpressed key high is bounce, or a whole tap during an erase.
        if self._may_change and (self._low != self._believed or (is_new and not self._low)):
            self._may_change = False
            self._believed = not self._believed
            if (keys.put + 1) % MOST_WAITING != keys.taken:
                keys.changes[keys.put] = self._code + self._believed
                keys.times[keys.put] = now
                keys.put = (keys.put + 1) % MOST_WAITING
        keys.busy = True

    def change(self, down: bool, when: int) -> None:
        if down:  # the tap before may have been too short for its release to be believed
            self._become(False, when)
        self._become(down, when)

    def _become(self, down: bool, now: int) -> None:
        if down != self.down:
            self.down = down
            self.presses += down
            self._repeat_at = ticks_add(now, FIRST_REPEAT_MS)
            self._long_at = ticks_add(now, LONG_MS)
            self._keys.report(self.name, PRESS if down else RELEASE, now)

    def poll(self, now: int) -> bool:
        """Returns whether the key needs polling again."""
        if self._settled_at != self._edge_at:
            low = self._low  # read first, so that an edge just now shows in the time
            edge_at = self._edge_at
            if ticks_diff(now, edge_at) < DEBOUNCE_MS or self._keys.put != self._keys.taken:
                return True
            self._settled_at = edge_at
            self._become(low, edge_at)
        if self.down:
            if self._long_at is not None and ticks_diff(now, self._long_at) >= 0:
                self._long_at = None
                self._keys.report(self.name, LONG, now)
            if ticks_diff(now, self._repeat_at) >= 0:
                self._repeat_at = ticks_add(now, REPEAT_MS)
                self._keys.report(self.name, REPEAT, now)
        return self.down


class Keys:
    def __init__(self, pins: dict[str, int]) -> None:
        self.busy = True
        # A ring that the interrupts fill: twice the key's index, plus 1 if it went down.
        self.changes = bytearray(MOST_WAITING)
        self.times = array("i", bytes(4 * MOST_WAITING))
        self.put = self.taken = 0
        self.events: list[tuple[str, int, int]] = []  # key, what it did, and when
        self.keys: list[Key] = []
        for name, number in pins.items():
            self.keys.append(Key(name, number, self))

    def report(self, name: str, kind: int, now: int) -> None:
        if len(self.events) < MOST_WAITING:
            self.events.append((name, kind, now))

    def poll(self) -> None:
        """Needed only while `busy`."""
        self.busy = False
        while self.taken != self.put:
            code = self.changes[self.taken]
            self.keys[code >> 1].change(bool(code & 1), self.times[self.taken])
            self.taken = (self.taken + 1) % MOST_WAITING
        now = ticks_ms()
        for key in self.keys:
            if key.poll(now):
                self.busy = True
