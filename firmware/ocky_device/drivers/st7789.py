"""The ST7789 display controller, with pixels sent by DMA so that drawing can go on meanwhile."""

import struct
import time

import rp2
from machine import PWM, SPI, Pin, mem32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array
    from typing import Any

    from ocky_common.boards import Profile

SPI_HZ = 62_500_000  # the most that the panel takes. The 200 MHz clock divides to 50 MHz
SPI_BASES = (0x4003C000, 0x40040000)
SPI_TX_DREQS = (16, 18)
SSPDR, SSPSR, BUSY = 0x08, 0x0C, 0x10

SWRESET, SLPOUT, NORON, INVON, DISPON = 0x01, 0x11, 0x13, 0x21, 0x29
CASET, RASET, RAMWR, MADCTL, COLMOD, RAMCTRL = 0x2A, 0x2B, 0x2C, 0x36, 0x3A, 0xB0
RGB565 = b"\x05"
# Left alone, the panel copies green's lowest bit into red and blue, which greys dark colours.
PAD_WITH_ZEROS = b"\x00\xc0"
RESET_MS = 120  # before the panel may be told to leave sleep


class Display:
    def __init__(self, profile: "Profile") -> None:
        """Starts the panel's reset, which runs while the game loads."""
        self.width = profile.width
        self._profile = profile
        self._light = PWM(Pin(profile.backlight), freq=20_000, duty_u16=0)
        # Mode 3 has no gap between bytes. The bus's default MISO pin is DC on both boards, so
        # DC is claimed afterwards.
        sck, mosi = Pin(profile.sck), Pin(profile.mosi)
        self._spi = SPI(profile.spi, SPI_HZ, polarity=1, phase=1, sck=sck, mosi=mosi)
        self._cs = Pin(profile.cs, Pin.OUT, value=1)
        self._dc = Pin(profile.dc, Pin.OUT, value=1)
        self._status = SPI_BASES[profile.spi] + SSPSR
        self._dma: Any = rp2.DMA()  # the stubs lack its registers
        control = self._dma.pack_ctrl(size=0, inc_write=False, treq_sel=SPI_TX_DREQS[profile.spi])
        self._dma.config(write=SPI_BASES[profile.spi] + SSPDR, ctrl=control)
        if profile.reset is not None:
            reset = Pin(profile.reset, Pin.OUT, value=0)
            time.sleep_ms(1)
            reset.value(1)
            time.sleep_ms(6)
        self._command(SWRESET)
        self.finish()
        self._reset_at = time.ticks_ms()

    def wake(self) -> None:
        time.sleep_ms(max(0, RESET_MS + 1 - time.ticks_diff(time.ticks_ms(), self._reset_at)))
        self._command(SLPOUT)
        time.sleep_ms(6)
        self._command(COLMOD, RGB565)
        self._command(RAMCTRL, PAD_WITH_ZEROS)
        self._command(MADCTL, bytes([self._profile.madctl]))
        for command, data in self._profile.tuning:
            self._command(command, data)
        for command in (INVON, NORON, DISPON):  # these IPS panels show true colour inverted
            self._command(command)
        self.finish()

    def light(self, percent: int) -> None:
        self._light.duty_u16(65535 * percent // 100)

    def begin(self, left: int, top: int, right: int, bottom: int) -> None:
        """Opens that window for `send`."""
        self._command(CASET, struct.pack(">2H", left, right - 1))
        self._command(RASET, struct.pack(">2H", top, bottom - 1))
        self._command(RAMWR)

    def send(self, pixels: "array[int]", size: int) -> None:
        """Returns while the bytes are still going out; leave them alone until the next call."""
        dma = self._dma
        while dma.active():
            pass
        dma.read = pixels
        dma.count = size
        dma.active(1)

    def finish(self) -> None:
        self._drain()
        self._cs.value(1)

    def _drain(self) -> None:
        while self._dma.active() or mem32[self._status] & BUSY:
            pass

    def _command(self, command: int, data: bytes = b"") -> None:
        self._drain()
        self._cs.value(0)
        self._dc.value(0)
        self._spi.write(bytes([command]))
        self._dc.value(1)
        if data:
            self._spi.write(data)
