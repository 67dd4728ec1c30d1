"""The device's files, which the page keeps. As in littlefs, a write shows when its file closes."""

import json
from io import BytesIO

import page
from uctypes import addressof

ROOM = 32 << 20  # bytes, all of which are read into memory at each start
BLOCK = 4096
FOLDER, MISSING = -1, -2  # in place of a size
ENOENT, EEXIST, ENOSPC = 2, 17, 28
# Each look-up in JavaScript is slow.
_size, _read, _write, _used = page.size, page.read, page.write, page.used


changes: dict[str, int] = {}  # how often each folder's files have been renamed into it, or removed


def contents(path: str) -> bytes:
    """Empty if there is no such file."""
    data = bytes(max(0, _size(path)))
    if data:
        _read(path, addressof(data))
    return data


def _note_change(path: str) -> None:
    folder = path.rpartition("/")[0]
    changes[folder] = changes.get(folder, 0) + 1


class Writer:
    def __init__(self, path: str, start: "bytes | bytearray") -> None:
        self._path = path
        self._data: bytearray | None = bytearray(start)

    def __enter__(self) -> "Writer":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def write(self, data: bytes) -> None:
        if self._data is None:
            raise ValueError("the file is closed")
        self._data.extend(data)

    def close(self) -> None:
        data, self._data = self._data, None
        if data is None:
            return
        if _used() + len(data) > ROOM:
            raise OSError(ENOSPC, self._path)
        _write(self._path, addressof(data), len(data))


def open_file(path: str, mode: str) -> "BytesIO | Writer":
    if mode == "rb":
        stat(path)
        return BytesIO(contents(path))
    if mode not in ("wb", "ab"):
        raise ValueError("the phone's files have no mode " + mode)
    return Writer(path, contents(path) if mode == "ab" else b"")


def stat(path: str) -> tuple[int, ...]:
    size = _size(path)
    if size == MISSING:
        raise OSError(ENOENT, path)
    return (0x4000 if size == FOLDER else 0x8000, 0, 0, 0, 0, 0, max(0, size), 0, 0, 0)


def listdir(path: str) -> list[str]:
    stat(path)
    names: list[str] = json.loads(page.names(path))
    return names


def mkdir(path: str) -> None:
    if _size(path) != MISSING:
        raise OSError(EEXIST, path)
    page.mkdir(path)


def remove(path: str) -> None:
    stat(path)
    page.remove(path)
    _note_change(path)


def rename(old: str, new: str) -> None:
    stat(old)
    page.rename(old, new)
    _note_change(new)


def statvfs(_: str) -> tuple[int, ...]:
    free = (ROOM - page.used()) // BLOCK
    return (BLOCK, BLOCK, ROOM // BLOCK, free, free, 0, 0, 0, 0, 255)
