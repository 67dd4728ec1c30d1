"""rp2.DMA, uctypes.addressof and machine.mem32: memory to SPI, and the ADC to a ring."""

from ocky.sim.chip import adc
from ocky.sim.chip.adc import converter
from ocky.sim.chip.pins import buses
from ocky.sim.chip.wire import wire

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

SPI_BASES = (0x4003C000, 0x40040000)
DATA, STATUS = 8, 12
DREQ_SPI_TX, DREQ_ADC = (16, 18), 36
ADC_REGISTERS = (adc.CS, adc.FCS, adc.FIFO, adc.DIV)
WATCHDOG_SCRATCH = 0x4005800C
GPIO_CONTROLS, NO_FUNCTION = range(0x40014004, 0x400140F4, 8), 31
placed: "list[tuple[int, array[int]]]" = []


def addressof(buffer: "array[int]") -> int:
    for address, known in placed:
        if known is buffer:
            return address
    placed.append((0x20001230 + 0x8000 * len(placed), buffer))  # aligned as the heap aligns
    return placed[-1][0]


class Registers:
    def __init__(self) -> None:
        self._scratch = 0

    def __getitem__(self, address: int) -> int:
        if address == WATCHDOG_SCRATCH:
            return self._scratch
        if address in ADC_REGISTERS:
            return converter.read(address)
        if address in GPIO_CONTROLS:
            return NO_FUNCTION
        if address - STATUS not in SPI_BASES:
            wire.refuse(f"read of {address:#x}, which the fake chip does not model")
        return 0

    def __setitem__(self, address: int, value: int) -> None:
        if address in ADC_REGISTERS:
            converter.write(address, value)
        elif address == WATCHDOG_SCRATCH:
            self._scratch = value
        else:
            wire.refuse(f"write to {address:#x}, which the fake chip does not model")


class DMA:
    FIELDS = {
        "size": 2,
        "inc_read": 1,
        "inc_write": 1,
        "ring_size": 0,
        "ring_sel": 0,
        "treq_sel": 63,
    }

    def __init__(self) -> None:
        self.read: int | array[int] = 0
        self._write = 0
        self._count = 0
        self._control: dict[str, int] = {}
        self._active = False
        self._done = 0

    def pack_ctrl(self, **fields: int) -> dict[str, int]:
        for name in fields:
            if name not in DMA.FIELDS:
                raise TypeError("unexpected keyword argument")
        return dict(DMA.FIELDS, **fields)

    def config(
        self, write: int, ctrl: dict[str, int], read: int = 0, count: int = 0, trigger: bool = False
    ) -> None:
        self.read, self._write, self._control, self._count = read, write, ctrl, count
        if trigger:
            self.active(1)

    @property
    def count(self) -> int:
        return self._count

    @count.setter
    def count(self, count: int) -> None:
        self._count = count

    def active(self, on: "int | None" = None) -> bool:
        if on is None:
            if self._active and self.read != adc.FIFO:
                self._send()
        elif on:
            self._start()
        else:
            self._active = False
            if self._sample in wire.streams:
                wire.streams.remove(self._sample)
        return self._active

    def _start(self) -> None:
        control = self._control
        shape = tuple(control[name] for name in ("size", "inc_read", "inc_write", "treq_sel"))
        self._active = True
        self._done = 0
        if self.read == adc.FIFO:
            ring = 1 << control["ring_size"]
            if shape != (1, 0, 1, DREQ_ADC) or not control["ring_sel"] or self._write % ring:
                wire.refuse("DMA from the ADC needs 16-bit transfers into an aligned ring")
            if self._sample not in wire.streams:
                wire.streams.append(self._sample)
        elif self._write - DATA in SPI_BASES:
            bus = SPI_BASES.index(self._write - DATA)
            if isinstance(self.read, int) or not self._count:
                wire.refuse("DMA was started without a fresh buffer and count")
            if shape != (0, 1, 0, DREQ_SPI_TX[bus]):
                wire.refuse("DMA to SPI needs single bytes, paced by that bus")
            buses[bus].finish()
            buses[bus].streaming = self._send
        else:
            wire.refuse("the fake chip does not model this DMA transfer")

    def _send(self) -> None:
        """The bytes are read as late as could be, to catch a buffer that is reused too soon."""
        bus = buses[SPI_BASES.index(self._write - DATA)]
        data = bytes(memoryview(self.read))  # type: ignore[arg-type]
        if self._count > len(data):
            wire.refuse("DMA read past the end of its buffer")
        data = data[: self._count]
        self._active = False
        self.read, self._count = 0, 0  # the chip's registers have moved on, and must be set again
        bus.streaming = None
        bus.shift_out(data)

    def _sample(self) -> None:
        if converter.running_since is None or not self._active or self.read != adc.FIFO:
            return
        length = (1 << self._control["ring_size"]) // 2
        address, buffer = [place for place in placed if place[0] <= self._write][-1]
        first = (self._write - address) // 2
        if first + length > len(buffer):
            wire.refuse("the DMA ring runs past the end of its buffer")
        due = min(converter.position() - converter.running_since, self._done + self._count)
        self._count -= due - self._done
        done = max(self._done, due - length)
        while done < due:
            at = done % length
            piece = converter.signal(converter.running_since + done, min(due - done, length - at))
            buffer[first + at : first + at + len(piece)] = piece
            done += len(piece)
        self._done = due
