"""Where ocky keeps things on the PC, and where its own firmware sources are."""

import os
from importlib.util import find_spec
from pathlib import Path

import platformdirs

import ocky_common
import ocky_core
import ocky_stats

CORE = Path(ocky_core.__file__).parent
COMMON = Path(ocky_common.__file__).parent
STATS = Path(ocky_stats.__file__).parent
_firmware = find_spec("ocky_device")  # found, not imported: only the simulator runs it
assert _firmware and _firmware.origin
FIRMWARE = Path(_firmware.origin).parent


def image_files() -> list[Path]:
    """The data that the firmware finds in `ocky_image.FILES`."""
    return [COMMON / "words.bin", *sorted((FIRMWARE / "gfx" / "fonts").glob("*.bin"))]


def firmware_main() -> Path:
    """The board's main.py, which a wheel carries inside this package."""
    packaged = Path(__file__).with_name("firmware_main.py")
    return packaged if packaged.exists() else FIRMWARE.parent / "main.py"


def board_dir() -> Path:
    """How MicroPython is built for ocky, which a wheel carries inside this package."""
    packaged = Path(__file__).with_name("firmware_board")
    return packaged if packaged.exists() else FIRMWARE.parent / "board"


def licences() -> list[Path]:
    """ocky's own, and those of what it ships. A wheel carries them in its metadata."""
    root = FIRMWARE.parents[1]
    if not (root / "licences").is_dir():
        root = next(FIRMWARE.parent.glob("ocky-*.dist-info")) / "licenses"
    return [root / "LICENSE", root / "CREDITS.md", *sorted((root / "licences").iterdir())]


def data_dir() -> Path:
    return Path(os.environ.get("OCKY_DATA") or platformdirs.user_data_dir("ocky", appauthor=False))


def cache_dir() -> Path:
    """For what can be fetched or built again."""
    return Path(
        os.environ.get("OCKY_CACHE") or platformdirs.user_cache_dir("ocky", appauthor=False)
    )


def default_library() -> Path:
    return data_dir() / "library"


def backups() -> Path:
    """Copies of boards' files, which `ocky install` makes."""
    return data_dir() / "backups"


def default_simulator() -> Path:
    return data_dir() / "simulator"


def user_file(name: str) -> Path:
    """The PC's copy of an owner's file, such as their word list or deck."""
    return data_dir() / "house" / name
