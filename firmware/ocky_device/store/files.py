"""Checksummed lines, and the few file operations that the store is built on.

littlefs shows a write only once the file is closed, and renames in one step. Everything here
relies on those two facts.
"""

import os
from binascii import crc32

from ocky_common.checksums import checked_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

ROOT = "/data"
DRAFT = ROOT + "/draft"
INCOMING = ROOT + "/incoming"
DAMAGED = ROOT + "/damaged"
CHUNK = 512
LONGEST_LINE = 4096
ENOENT, ENOSPC = 2, 28


class Damaged(Exception):
    """Its argument is the path of a file that does not read back as it was written."""


def raw_lines(path: str) -> "Iterator[bytes]":
    return lines_in(chunks(path))


def lines_in(pieces: "Iterable[bytes]") -> "Iterator[bytes]":
    rest = b""
    for chunk in pieces:
        lines = (rest + chunk).split(b"\n")
        rest = lines.pop()[-LONGEST_LINE:]
        for line in lines:
            yield line + b"\n"
    if rest:
        yield rest


def good_lines(path: str) -> "Iterator[str]":
    """All that can be trusted in a damaged file, even a line whose neighbour lost its end."""
    try:
        for line in raw_lines(path):
            for start in range(max(1, len(line) - 5)):
                text = checked_text(line[start:]) if line[start + 4 : start + 5] == b" " else None
                if text is not None:
                    yield text
                    break
    except OSError:
        return


def chunks(path: str, start: int = 0, count: int = 1 << 29) -> "Iterator[bytes]":
    with open(path, "rb") as file:
        file.seek(start)
        while count > 0:
            chunk = file.read(min(CHUNK, count))
            if not chunk:
                return
            count -= len(chunk)
            yield chunk


def checksum(pieces: "Iterable[bytes]") -> tuple[int, int]:
    """Their size and CRC-32."""
    size = crc = 0
    for piece in pieces:
        size += len(piece)
        crc = crc32(piece, crc)
    return size, crc


def write(path: str, pieces: "Iterable[bytes]", rename_to: str = "") -> None:
    """A power cut may leave it empty. Any other failure leaves no file."""
    try:
        with open(path, "wb") as file:
            for piece in pieces:
                file.write(piece)
        if rename_to:
            os.rename(path, rename_to)
    except Exception:
        remove(path)
        raise


def replace(path: str, pieces: "Iterable[bytes]") -> None:
    """Leaves the old file or the whole of the new one, whenever the power goes."""
    write(DRAFT, pieces, path)


def size_of(path: str) -> int:
    """0 if there is no such file."""
    try:
        return os.stat(path)[6]
    except OSError as error:
        if error.errno != ENOENT:
            raise
        return 0


def remove(path: str) -> None:
    try:
        os.remove(path)
    except OSError as error:
        if error.errno != ENOENT:
            raise


def make_folder(path: str) -> None:
    try:
        os.stat(path)
    except OSError:
        os.mkdir(path)


def free_bytes() -> int:
    status = os.statvfs(ROOT)
    return status[0] * status[3]


def set_aside(path: str) -> None:
    """Keeps a copy of a damaged file, under a name that its contents decide."""

    def readable() -> "Iterator[bytes]":
        try:
            yield from chunks(path)
        except OSError:
            return

    make_folder(DAMAGED)
    name = path[len(ROOT) + 1 :].replace("/", "-")
    replace(f"{DAMAGED}/{name}-{checksum(readable())[1]:08x}", readable())


def damaged_files() -> list[str]:
    try:
        return sorted(os.listdir(DAMAGED))
    except OSError:
        return []
