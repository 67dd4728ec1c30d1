"""Packs compiled modules into the bundles that `ocky_device.bundles` reads."""

import struct
import zlib
from pathlib import PurePosixPath

from ocky_device.bundles import NO_BUNDLE, RECORD

LIBRARY = "/lib"
HOME = "/lib/ocky_device"
LOADER = (f"{HOME}/__init__.mpy", f"{HOME}/bundles.mpy")
GROUPS = 8  # of games, so that an update sends only part of them and little flash is wasted


def bundled(files: dict[str, bytes]) -> dict[str, bytes]:
    modules = {
        path.removeprefix(LIBRARY): content
        for path, content in sorted(files.items())
        if path.endswith(".mpy") and path not in LOADER
    }
    bundles: dict[int, bytes] = {}
    records = {}
    for path, content in modules.items():
        number = _bundle_for(path)
        high, low = divmod(len(bundles.get(number, b"")), 1 << 16)
        records[path] = (low, high, number)
        bundles[number] = bundles.get(number, b"") + content
        records.update({str(folder): (0, 0, NO_BUNDLE) for folder in PurePosixPath(path).parents})
    index = {zlib.crc32(path.encode()): record for path, record in records.items()}
    assert len(index) == len(records), "two modules' names have one checksum"
    # One more record, so that the index differs whenever the code does.
    index[zlib.crc32(b"".join(modules.values()))] = (0, 0, NO_BUNDLE)
    packed = {f"{HOME}/code.{number}": content for number, content in bundles.items()}
    packed[f"{HOME}/code.index"] = b"".join(struct.pack(RECORD, k, *v) for k, v in index.items())
    loose = {
        path: data for path, data in files.items() if path.removeprefix(LIBRARY) not in modules
    }
    return packed | loose


def _bundle_for(path: str) -> int:
    parts = PurePosixPath(path).parts
    if parts[2] not in ("games", "parts") or parts[3] == "__init__.mpy":
        return 0
    return 1 + zlib.crc32(parts[3].removesuffix(".mpy").encode()) % GROUPS
