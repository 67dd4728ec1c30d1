"""Sending records to a device."""

import zlib
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path

from ocky.errors import Problem
from ocky.library import locking
from ocky.library.edits import Draft
from ocky.link.catalogue import as_last_synced, list_games, with_checksums, without_checksums
from ocky.link.client import Device
from ocky.link.library_files import LibraryFiles
from ocky.link.outgoing import Outgoing
from ocky.link.sync_state import SyncState
from ocky.records import parse_record
from ocky_core import copies
from ocky_core import games as registry

__all__ = ["Outgoing", "push"]

LARGEST_RECORD = 128 * 1024


def push(
    device: Device, games: list[Outgoing], force: bool = False, set_clock: bool = True
) -> Iterator[str]:
    """Sends each, saying what became of it, and makes the last the current game."""
    device.greet()
    if set_clock:
        device.set_clock()
    roots = [locking.library_of(game.path) for game in games]
    with ExitStack() as locks:
        libraries = {}
        for folder in sorted(set(filter(None, roots))):
            locks.enter_context(locking.writing_to(folder))
            libraries[folder] = LibraryFiles(folder, device.about["device"])
        present = {game.id: (game.number, game.crc) for game in list_games(device)}
        lacked_ids = []
        for game, root in zip(games, roots, strict=True):
            if root and locking.contents(game.path) != game.contents:
                raise locking.Changed(game.path)
            if not game.match.setup.about.get("id"):
                earlier = game.earlier_ids(device.about["device"]) if root else []
                known = next(filter(present.__contains__, earlier), "")
                game.match.setup.about["id"] = known or game.made_id(device.about["device"])
                lacked_ids += [game] if root else []
            _check_it_fits(device, game)
        for game in {game.path.resolve(): game for game in lacked_ids}.values():
            _save_id(game)
        number = 0
        for game, root in zip(games, roots, strict=True):
            identity = game.match.setup.about["id"]
            sync_state = _sync_state(game, libraries[root]) if root else None
            number, crc, what = _send(
                device, game, *present.get(identity, (0, 0)), sync_state, force
            )
            present[identity] = (number, crc)
            yield f"{game.path}: {what}"
    device.call("open", number)


def _check_it_fits(device: Device, game: Outgoing) -> None:
    if len(with_checksums(game.text())) > LARGEST_RECORD:
        raise Problem(f"{game.path}: the device takes records of up to {LARGEST_RECORD:,} bytes")
    if game.match.setup.game not in device.about["games"]:
        own = registry.is_own(game.match.setup.game)
        advice = "ocky games --send" if own else "ocky install to update it"
        raise Problem(f"{game.path}: the device lacks this game; run {advice}")


def _save_id(game: Outgoing) -> None:
    draft = Draft(game.path, game.source, game.contents)
    draft.set_header("id", game.match.setup.about["id"])
    draft.save()
    game.contents = draft.contents


def _sync_state(game: Outgoing, library: LibraryFiles) -> SyncState | None:
    """What was last synced says nothing about another copy of the game."""
    main = library.main_copy(game.match.setup.about["id"])
    return library.sync_state if main and main.samefile(game.path) else None


def _send(
    device: Device, game: Outgoing, number: int, crc: int, sync_state: SyncState | None, force: bool
) -> tuple[int, int, str]:
    """`number` and `crc` are those of the device's copy, if it has one."""
    text, identity = game.text(), game.match.setup.about["id"]
    what, ours, match = "already on the device", text, game.match
    if number and crc != zlib.crc32(with_checksums(text)) and not force:
        theirs = without_checksums(device.download("read", number)) or "unreadable\n"
        base = as_last_synced(theirs, sync_state.last_synced(identity)[1]) if sync_state else None
        if (text := _merged(game.path, ours, theirs, base)) == theirs:
            longer = "the device has played on from here, and keeps its longer game"
            return number, crc, longer + "; --force replaces it"
    data = with_checksums(text)
    if not number or crc != zlib.crc32(data):
        what = "replaced the device's copy" if number else "sent"
        if text != ours:
            match = parse_record(text, game.path)
            what, sync_state = "merged with the device's copy; ocky sync fetches the rest", None
        finished = int(bool(match.state.outcome))
        number = device.call("put", *device.upload(data), finished, number, crc)
    if sync_state:
        sync_state.mark_synced(identity, zlib.crc32(game.contents or b""), zlib.crc32(data))
        sync_state.save()
    return number, zlib.crc32(data), what


def _merged(path: Path, ours: str, theirs: str, base: list[str] | None) -> str:
    try:
        lines, disputed = copies.merge(ours.split("\n")[:-1], theirs.split("\n")[:-1], base)
        if not disputed:
            return "\n".join(lines) + "\n"
    except copies.Conflict as conflict:
        if isinstance(conflict, copies.Cut):
            return theirs
    raise Problem(
        f"{path}: this game has changed on the device too. "
        "Run ocky sync to see both; --force replaces the device's"
    )
