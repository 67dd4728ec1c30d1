"""Images as they lie in a Pico's flash. Each is built on first use, and then cached."""

from collections.abc import Callable
from pathlib import Path

from ocky.errors import Problem
from ocky.image import builder, frozen, loops, stamp
from ocky.image.build_cache import digest, made_once, prune
from ocky_common.boards import PROFILES
from ocky_common.flash_map import FILES_START, FLASH_SIZE, STOCK_FILES_SIZE

PACKAGED = Path(__file__).with_name("packaged")  # only a release wheel has this
IMAGES_KEPT = 8


def firmware(board: str, checkout: Path | None = None) -> bytes:
    """MicroPython with ocky's code, fonts and words in it."""
    if board not in PROFILES:
        raise Problem(f"no board is called {board!r}: choose {' or '.join(PROFILES)}")
    packaged = PACKAGED / "firmware.bin"
    path = packaged if packaged.exists() and not checkout else _firmware(checkout) / "firmware.bin"
    return stamp.with_board(_within(FILES_START, path.read_bytes()), board)


def symbols() -> Path:
    """The ELF file of `firmware`, for a profiler."""
    return _firmware(None) / "firmware.elf"


def rescue(checkout: Path | None = None) -> bytes:
    """A prompt that mounts nothing, and ends before where any MicroPython keeps its files."""
    path = PACKAGED / "rescue.bin"
    if checkout or not path.exists():
        code = loops.compiled(frozen.RESCUE)
        name = digest({"runtime": builder.runtime_digest(checkout).encode(), **code})
        path = _built(name, lambda: code, checkout) / "firmware.bin"
    return _within(FLASH_SIZE - STOCK_FILES_SIZE, path.read_bytes())


def stock() -> bytes:
    """A plain MicroPython for the Pico, as a board has before it is upgraded."""
    return made_once("micropython-1.25-RPI_PICO.bin", builder.build_stock).read_bytes()


def _firmware(checkout: Path | None) -> Path:
    code, data = loops.compiled(frozen.code()), frozen.data()
    name = frozen.build_name(builder.runtime_digest(checkout), code, data)
    return _built(name, lambda: code | {"ocky_image.py": frozen.image_module(name, data)}, checkout)


def _built(name: str, modules: Callable[[], dict[str, bytes]], checkout: Path | None) -> Path:
    def make(scratch: Path) -> Path:
        builder.build(modules(), scratch, checkout)
        prune("ocky-*", IMAGES_KEPT)
        return scratch

    folder = made_once(f"ocky-{name}", make)
    folder.touch()
    return folder


def _within(room: int, image: bytes) -> bytes:
    if len(image) > room:
        raise Problem(
            f"the image is {len(image) - room:,} bytes too big: it has {room // 1024} KB, "
            "and any more would overwrite the saved games"
        )
    return image
