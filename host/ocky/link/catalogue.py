"""The games on a device, and their records."""

import re
import zlib
from dataclasses import dataclass

from ocky.errors import Problem
from ocky.link.client import Declined, Device
from ocky_common.checksums import add_checksum, checked_text


@dataclass(frozen=True)
class Stored:
    number: int
    size: int
    crc: int
    finished: bool
    id: str
    game: str
    date: str
    players: str
    pack: int
    synced: bool
    live: bool

    def stem(self) -> str:
        return file_stem(self.id) if self.id else f"game-{self.crc:08x}"


def file_stem(identity: str) -> str:
    """A file name that no id can turn into a path, a device name or another id's name."""
    if re.fullmatch(r"[0-9a-f]{8}[0-9a-z-]{1,60}", identity):
        return identity
    return f"game-{zlib.crc32(identity.encode()):08x}"


def list_games(device: Device) -> list[Stored]:
    found, pack = [], 0
    while page := device.call("list", pack):
        for fields in page["games"]:
            marks = (page["pack"], fields[2] in page["synced"], fields[0] == page["live"])
            found.append(Stored(*fields[:8], *marks))  # type: ignore[call-arg]
        pack = page["pack"] + 1
    return found


def with_checksums(text: str) -> bytes:
    return b"".join(add_checksum(line) for line in text.split("\n") if line)


def without_checksums(data: bytes) -> str | None:
    *whole, rest = data.split(b"\n")
    lines = [checked_text(line + b"\n") for line in whole]
    return None if rest or None in lines else "".join(f"{line}\n" for line in lines)


def fetch(device: Device, game: Stored) -> str | None:
    """The record as it was when listed, or None if it has since changed or is damaged."""
    try:
        data = device.download("read", game.number, game.size)
    except Declined:
        return None
    return without_checksums(data) if zlib.crc32(data) == game.crc else None


def live_record(device: Device) -> tuple[Stored, str]:
    for game in list_games(device):
        if game.live and (text := fetch(device, game)):
            return game, text
    raise Problem("no game is open on the device")


def as_last_synced(text: str, crc: int | None) -> list[str] | None:
    """The lines that a device's record had when its checksum was that, if it has only grown."""
    lines, so_far = text.split("\n")[:-1], 0
    for count, line in enumerate(lines, 1):
        so_far = zlib.crc32(with_checksums(line + "\n"), so_far)
        if so_far == crc:
            return lines[:count]
    return None
