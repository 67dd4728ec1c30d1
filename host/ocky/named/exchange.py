"""Bringing the PC's named games and a device's into step, so that neither side loses a change."""

import base64
import zlib
from collections.abc import Collection

from ocky.errors import Problem
from ocky.link.client import Device
from ocky.named.kept import Definitions, Kept, by_name
from ocky_common.checksums import add_checksum, checked_text
from ocky_core import named
from ocky_core.text import listing

LARGEST_LIST = named.MOST * 4096


def rules_text(definition: list[str]) -> str:
    return ", ".join(definition[1:]) or "plain scores"


def exchange(
    device: Device, kept: Kept, asked: Collection[bytes], sending: bool, keep: str | None
) -> list[str]:
    """Changes `kept`, and the device if `sending`. Returns what was done, a line for each game.

    `asked` are the games that this command sets or forgets. `keep` settles a game changed on both.
    """
    data = _download(device)
    held = by_name((checked_text(line) or "").split("\t") for line in data.splitlines(True))
    agreed = kept.agreed.setdefault(device.about["device"], {})
    wanted, done, clashes = dict(held), [], []
    for key in sorted({*held, *kept.games, *agreed}):
        ours, theirs, before = kept.games.get(key), held.get(key), agreed.get(key)
        name = named.name_of(ours or theirs or agreed[key])
        ours_changed = ours != before or key in asked
        if ours == theirs:
            _put(agreed, key, ours)
        elif theirs is None and not ours_changed:
            done.append(f"{name} was forgotten on the device, and stays on this PC only.")
        elif theirs and theirs != before and (not ours_changed or keep == "device"):
            if replaced := ours or named.shipped(name):
                kept.outdated.setdefault(key, replaced)
            kept.games[key] = agreed[key] = theirs
            done.append(f"Fetched {name}: {rules_text(theirs)}")
        elif theirs and theirs != before and not keep and (ours or key not in asked):
            here = rules_text(ours) if ours else "forgotten"
            clashes.append(f"{name} (this PC: {here}; the device: {rules_text(theirs)})")
        elif sending:
            _put(wanted, key, ours)
            _put(agreed, key, ours)
            was = f" (it was {rules_text(theirs)})" if theirs else ""
            what = f"Sent {name}: {rules_text(ours)}" if ours else f"Took {name} off the device"
            done.append(what + was)
    if clashes:
        raise Problem(
            f"{device.name}: the table has changed {listing(clashes, 'and')}. "
            "Nothing was done: add --keep pc or --keep device"
        )
    if len(wanted) > named.MOST:
        raise Problem(f"{device.name}: the device takes {named.MOST} named games; --forget some")
    if wanted != held:
        upload = device.upload(b"".join(add_checksum("\t".join(one)) for one in wanted.values()))
        device.call("set-named", *upload, zlib.crc32(data))
    return done or ["The device has nothing new." if not sending else "The device is up to date."]


def _put(definitions: Definitions, key: bytes, definition: list[str] | None) -> None:
    if definition:
        definitions[key] = definition
    else:
        definitions.pop(key, None)


def _download(device: Device) -> bytes:
    data = b""
    while len(data) < LARGEST_LIST and (piece := device.call("named", len(data))):
        data += base64.b64decode(piece)
    if not all(map(checked_text, data.splitlines(True))):
        raise Problem(f"{device.name}: the named games changed on the device meanwhile; try again")
    return data
