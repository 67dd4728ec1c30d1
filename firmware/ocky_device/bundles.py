"""Importing from the few large files that `ocky install` packs the code into.

littlefs takes about 20 ms to find one small module, and gives each a whole 4 KB block. So the
modules are served by this read-only file system instead. `code.index` has a record for each module
and folder: the CRC-32 of its path, then where it starts, and in which `code.N`.
"""

import io
import struct
import sys
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, BinaryIO, TypeVar

    Result = TypeVar("Result")

RECORD = "<IHBB"  # checksum, the offset's low and high parts, bundle
RECORD_SIZE = 8
NO_BUNDLE = 255  # a folder
MOUNT = "/ocky"
FOLDER, FILE = 0x4000, 0x8000
ENOENT = 2
DEEPEST = 6000  # bytes of stack
GET_BUFFER_SIZE, LARGEST_BUFFER = 11, 248
BUILT_IN = ("array", "binascii", "io", "json", "machine", "os", "select", "struct", "time")

before_import: "Callable[[], None] | None" = None
pending: list[str] = []  # while there is any, an import that is too deep raises TooDeep
build = 0  # differs from one installed firmware to the next


class TooDeep(Exception):
    pass


def load(name: str) -> object:
    """Imports a module, however long its chain of imports.

    The stack has 8 KB and each nested import takes 600 bytes. One that would go too deep is
    abandoned and made from here instead, and then the chain is tried again.
    """
    outer = len(pending)
    pending.append(name)
    try:
        while len(pending) > outer:
            try:
                __import__(pending[-1])
                pending.pop()
            except TooDeep as deep:
                pending.append(deep.args[0])
    finally:
        del pending[outer:]
    return sys.modules[name]


def patiently(action: "Callable[..., Result]", *args: object) -> "Result":
    """The same for an action that may import something on its way, and can be begun again."""
    pending.append("")
    try:
        while True:
            try:
                return action(*args)
            except TooDeep as deep:
                load(deep.args[0])
    finally:
        pending.pop()


class Borrowed(io.IOBase):
    """An open bundle for the importer, which reads only what it needs and then closes it."""

    def __init__(self, file: "Any") -> None:
        self._file = file

    def readinto(self, buffer: bytearray) -> "Any":
        return self._file.readinto(buffer)

    def ioctl(self, request: int, argument: int) -> int:
        return LARGEST_BUFFER if request == GET_BUFFER_SIZE else 0


class Bundles:
    def __init__(self, package: str, index: bytes) -> None:
        self._package = package
        self._index = index
        self._stack_use = __import__("micropython").stack_use
        self._open: tuple[int, BinaryIO] | None = None

    def mount(self, readonly: bool, mkfs: bool) -> None:
        pass

    def stat(self, path: str) -> tuple[int, ...]:
        """The importer never asks for a size, so the index need not hold any."""
        return (FOLDER if self._find(path)[3] == NO_BUNDLE else FILE,) + (0,) * 9

    def open(self, path: str, mode: str) -> object:
        if not path.endswith(".mpy"):  # fonts and the like stay ordinary files
            return open(self._package.rpartition("/")[0] + path, mode)
        _, low, high, bundle = self._find(path)
        if pending and self._stack_use() > DEEPEST:
            name = path[1:-4].replace("/__init__", "").replace("/", ".")
            if not any((wanted + ".").startswith(name + ".") for wanted in pending):
                raise TooDeep(name)
        if before_import:
            before_import()
        if self._open is None or self._open[0] != bundle:
            if self._open:
                self._open[1].close()
            self._open = (bundle, open(f"{self._package}/code.{bundle}", "rb"))
        self._open[1].seek(high << 16 | low)
        return Borrowed(self._open[1])

    def _find(self, path: str) -> tuple[int, ...]:
        key = struct.pack("<I", crc32(path.encode()))
        at = self._index.find(key)
        while at > 0 and at % RECORD_SIZE:
            at = self._index.find(key, at + 1)
        if at < 0:
            raise OSError(ENOENT)
        return struct.unpack_from(RECORD, self._index, at)


def mount() -> None:
    """Does nothing where the modules are separate files."""
    package = __file__[: __file__.rfind("bundles.") - 1]
    try:
        with open(package + "/code.index", "rb") as file:
            index = file.read()
    except OSError:
        return
    global build
    build = crc32(index)
    vfs: Any = __import__("vfs")
    vfs.mount(Bundles(package, index), MOUNT)
    # Each `import time` searches the whole path for a file of that name, unless it is listed.
    path, sys.path[:] = sys.path[:], []
    for name in BUILT_IN:
        sys.modules[name] = __import__(name)
    sys.path[:] = [MOUNT, ".frozen"] + path
    own: Any = sys.modules["ocky_device"]
    own.__path__ = MOUNT + "/ocky_device"
