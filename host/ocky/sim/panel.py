"""An ST7789 and its glass: SPI bytes in, pixels out. It objects to what the data sheet forbids."""

import struct

import numpy as np
from numpy.typing import NDArray

from ocky.errors import Problem

COLUMNS, ROWS = 240, 320
FASTEST_HZ = 62_500_000
SETTLE_US = 5_000  # after a reset or leaving sleep, before any command
RESET_US = 120_000  # after a reset, before leaving sleep
MIRROR_ROWS, MIRROR_COLUMNS, EXCHANGE, BGR = 0x80, 0x40, 0x20, 0x08
MOUNTED = MIRROR_COLUMNS | EXCHANGE  # the address mode that is upright on both boards

SWRESET, SLPIN, SLPOUT, NORON, INVOFF, INVON = 0x01, 0x10, 0x11, 0x13, 0x20, 0x21
DISPOFF, DISPON, CASET, RASET, RAMWR, MADCTL, COLMOD = 0x28, 0x29, 0x2A, 0x2B, 0x2C, 0x36, 0x3A
RAMCTRL = 0xB0
VCOMS, VRHS = 0xBB, 0xC3  # voltages, which change only the contrast
PARAMETERS = {CASET: 4, RASET: 4, MADCTL: 1, COLMOD: 1, RAMCTRL: 2, VCOMS: 1, VRHS: 1}
SIMPLE = (SWRESET, SLPIN, SLPOUT, NORON, INVOFF, INVON, DISPOFF, DISPON, RAMWR)


class PanelFault(Problem):
    def __init__(self, what: str) -> None:
        super().__init__(f"the firmware misused the display: {what}")


class Panel:
    def __init__(self, width: int, height: int) -> None:
        self.width, self.height = width, height
        self._memory = np.random.default_rng(0).integers(0, 1 << 16, (ROWS, COLUMNS), np.uint16)
        self.painted_at = 0  # when pixels last arrived
        self.pixels_sent = 0
        self.reset(-RESET_US)

    def reset(self, now: int) -> None:
        self._reset_at = now
        self._ready_at = now + SETTLE_US
        self._awake = self._on = self._inverted = self._rgb565 = self._padded = False
        self._mode = self._command = self._written = 0
        self._window = {CASET: (0, COLUMNS - 1), RASET: (0, ROWS - 1)}
        self._held = b""

    def receive(self, now: int, data: bytes, is_data: bool, hz: int, mode: int) -> None:
        if hz > FASTEST_HZ or mode not in (0, 3):
            raise PanelFault(f"SPI at {hz} Hz in mode {mode}")
        if not is_data:
            for command in data:
                self._begin(now, command)
        elif self._command == RAMWR:
            self._write(self._held + data)
            self.painted_at = now
        else:
            self._parameters(self._held + data)

    def rgb565(self) -> NDArray[np.uint16]:
        glass = self._addressed(MOUNTED)[: self.height, : self.width]
        if not (self._awake and self._on):
            return np.zeros_like(glass)
        shown = glass.copy() if self._inverted else ~glass  # the glass itself inverts
        if self._mode & BGR:
            return (shown << 11 | shown & 0x07E0 | shown >> 11).astype(np.uint16)
        return shown

    def rgb(self) -> NDArray[np.uint8]:
        pixels = self.rgb565().astype(np.uint32)
        parts = (
            (pixels >> 11) * 255 // 31,
            (pixels >> 5 & 63) * 255 // 63,
            (pixels & 31) * 255 // 31,
        )
        return np.dstack(parts).astype(np.uint8)

    def _addressed(self, mode: int) -> NDArray[np.uint16]:
        rows = -1 if mode & MIRROR_ROWS else 1
        columns = -1 if mode & MIRROR_COLUMNS else 1
        view = self._memory[::rows, ::columns]
        return view.T if mode & EXCHANGE else view

    def _begin(self, now: int, command: int) -> None:
        if command not in SIMPLE and command not in PARAMETERS:
            raise PanelFault(f"command {command:#04x} is not modelled")
        if now < self._ready_at or (command == SLPOUT and now < self._reset_at + RESET_US):
            raise PanelFault(f"command {command:#04x} came too soon after a reset or waking")
        self._command, self._held, self._written = command, b"", 0
        if command == SWRESET:
            self.reset(now)
        elif command in (SLPIN, SLPOUT):
            self._awake = command == SLPOUT
            self._ready_at = now + SETTLE_US
        elif command in (INVOFF, INVON):
            self._inverted = command == INVON
        elif command in (DISPOFF, DISPON):
            self._on = command == DISPON

    def _parameters(self, data: bytes) -> None:
        self._held = data
        wanted = PARAMETERS.get(self._command, 0)
        if len(data) > wanted:
            raise PanelFault(f"too many bytes for command {self._command:#04x}")
        if len(data) < wanted:
            return
        if self._command == MADCTL:
            self._mode = data[0]
        elif self._command == COLMOD:
            self._rgb565 = data[0] & 7 == 5
        elif self._command == RAMCTRL:
            self._padded = data == b"\x00\xc0"  # high byte first, and widened with zeros
        elif self._command in self._window:
            self._window[self._command] = struct.unpack(">2H", data)

    def _write(self, data: bytes) -> None:
        (left, right), (top, bottom) = self._window[CASET], self._window[RASET]
        window = self._addressed(self._mode)[top : bottom + 1, left : right + 1]
        pixels = np.frombuffer(data, ">u2", len(data) // 2)
        stop = self._written + len(pixels)
        if not self._rgb565:
            raise PanelFault("pixels were sent before 16-bit colour was chosen")
        if not self._padded:
            raise PanelFault("pixels were sent before RAMCTRL was set, so dark colours would band")
        if window.shape != (bottom + 1 - top, right + 1 - left) or stop > window.size:
            raise PanelFault("pixels were sent outside the window or the memory")
        width = window.shape[1]
        if self._written % width or stop % width:
            window.flat[self._written : stop] = pixels
        else:  # whole rows, which is many times quicker
            window[self._written // width : stop // width] = pixels.reshape(-1, width)
        self._written, self._held = stop, data[2 * len(pixels) :]
        self.pixels_sent += len(pixels)
