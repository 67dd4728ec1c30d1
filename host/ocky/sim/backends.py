"""The command line that starts each kind of chip, and the messages that they all speak.

A back end is a child process that stands for the RP2040 alone; the panel, keys, buzzer and sensor
are modelled once, in the parent. Killing the child is a power cut. A message is a line of words,
whose last counts the bytes that follow it. Times are microseconds since power-on.

To the chip:
    run US 0             lets that time pass, and answers `ran`. Time stands still otherwise
    pin N LEVEL 0        drives an input; a key is 0 while it is down
    adc BYTES            queues 12-bit samples for the sensor: 16 bits each, little-endian, 8 kHz
    rest LEVEL NOISE 0   what the sensor reads when nothing is queued; at first 2048 and 3
    cut N 0              loses power part-way through the Nth erase or program from now
    trace 0              reports each as `flash TIME ADDRESS BYTES`; not on the emulator
    serial BYTES         for the USB port; held until the chip has room

From the chip:
    spi TIME BUS HZ MODE BYTES   what a bus had finished sending, and its real clock rate
    pin TIME N LEVEL 0           an output changed
    pwm TIME N HZ DUTY 0         a PWM output changed; DUTY runs to 65535
    serial TIME BYTES            from the USB port
    fault TIME BYTES             what the firmware did that a chip would refuse
    cut TIME 0                   the power has failed, as planned, and the child exits
    reset TIME 0                 the chip has reset itself; only on the emulator
    ran TIME IDLE ERASES 0       with the time asleep and the blocks erased since power-on

The child is given the flash file, the board's unique id in hex, and a seed. The file is littlefs's
area, written through at every operation, so one folder serves every back end. Byte n of
`os.urandom` is the top byte of the nth `x = (x * 1664525 + 1013904223) % 2**32`, from the seed.
"""

import sys
from pathlib import Path

from ocky import places, words
from ocky.sim import flash_file, micropython_binary
from ocky.sim.rp2040 import child
from ocky.textfile import write_atomically

# Objects are twice their size on a 64-bit PC, and the fakes and the compiler live here too.
DESKTOP_HEAP = "2400K"
IMAGE = "image.bin"


def prepare(name: str, flash: Path, unique_id: str, board: str, uf2: Path | None) -> None:
    """Readies the flash file for that board, and for the emulator an image beside it."""
    if name == "rp2040":
        from ocky.sim.rp2040 import backend  # it brings the installer, which is slow to import

        write_atomically(flash.with_name(IMAGE), backend.prepare(flash, unique_id, board, uf2))
    else:
        flash_file.prepare(flash, board)


def command(name: str, flash: Path, unique_id: str, seed: int) -> list[str]:
    if name == "rp2040":
        return child.command(flash, unique_id, seed, flash.with_name(IMAGE))
    chip = [str(flash), unique_id, str(seed)]
    if name == "cpython":
        return [sys.executable, "-P", "-m", "ocky.sim.on_cpython", *chip, *_image_files()]
    start = (
        f"import sys; sys.path[:] = [{str(Path(places.__file__).parents[1])!r}]; "
        "import ocky.sim.chip.on_micropython"
    )
    sources = [places.firmware_main(), places.CORE.parent, places.FIRMWARE.parent]
    paths = [*map(str, sources), *_image_files()]
    binary = micropython_binary.find()
    return [str(binary), "-X", f"heapsize={DESKTOP_HEAP}", "-c", start, *chip, *paths]


def _image_files() -> list[str]:
    """A fake chip's image has room for any word list, so it is given the PC's."""
    words.lexicon()  # a damaged one is named now, and does not crash the firmware later
    return [str(words.in_use() if path == words.SHIPPED else path) for path in places.image_files()]
