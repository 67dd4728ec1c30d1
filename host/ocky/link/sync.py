"""Copying a device's games into the library without overwriting anyone's edit."""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path

from ocky.errors import Problem
from ocky.library import dates, locking
from ocky.library.edits import with_changes, with_header
from ocky.link.catalogue import Stored, as_last_synced, fetch, list_games, with_checksums
from ocky.link.client import Declined, Device
from ocky.link.library_files import LibraryFiles
from ocky.link.outgoing import Outgoing
from ocky.textfile import write_atomically
from ocky_core import copies
from ocky_core.text import counted

PASSES = 3
CUT = "lacks the device's last lines"
CHANGED_TWICE = "changed both here and on the device"
EDITED = "edited on this PC and kept; ocky push sends it to the device"


@dataclass
class Outcome:
    new: int = 0
    updated: int = 0
    unchanged: int = 0
    notes: list[str] = field(default_factory=list)


def sync(
    device: Device, library: Path, progress: Callable[[int, int], None] = lambda *_: None
) -> Outcome:
    with locking.writing_to(library):
        return _Sync(device, library).run(progress)


class _Sync:
    def __init__(self, device: Device, library: Path) -> None:
        device.greet()
        self._device, self._library = device, library
        self._files = LibraryFiles(library, device.about["device"])
        self._sync_state = self._files.sync_state
        self._outcome = Outcome()
        self._held: set[tuple[int, int]] = set()
        self._dates: dict[int, str] = {}  # for the games that have none, by number

    def run(self, progress: Callable[[int, int], None]) -> Outcome:
        self._device.set_clock()
        try:
            for _ in range(PASSES):  # again if a game changed or was mended as it was being read
                games = list_games(self._device)
                self._files.give_ids(games)
                self._dates = _approximate_dates(games, self._device.about["device"])
                missed = self._copy_all(games, progress)
                if not missed:
                    break
        finally:
            self._sync_state.save()
        self._acknowledge(games)
        self._copy_reports()
        if missed:
            fault = f"{self._device.name}: {counted(missed, 'game')} could not be read; try again"
            raise Problem("\n".join([*self._outcome.notes, fault]))
        return self._outcome

    def _copy_all(self, games: list[Stored], progress: Callable[[int, int], None]) -> int:
        missed = 0
        for done, game in enumerate(games):
            progress(done, len(games))
            if (game.number, game.crc) in self._held:
                continue
            with suppress(locking.Changed):  # saved from an editor just now; the next pass sees it
                if self._copy(game):
                    self._held.add((game.number, game.crc))
                    continue
            missed += 1
            try:
                self._device.call("verify", game.number)
            except Declined:
                missed -= 1  # it was deleted meanwhile
        return missed

    def _copy(self, game: Stored) -> bool:
        """Returns whether the PC now holds this version of the game."""
        usual = self._library / f"{game.stem()}.ocky"
        path = self._files.main_copy(game.id) or usual if game.id else usual
        contents = locking.contents(path)
        if contents is None:
            return self._copy_new(game, path)
        file_was, device_was = self._sync_state.last_synced(game.id)
        untouched = zlib.crc32(contents) == file_was
        if untouched and game.crc == device_was:
            self._outcome.unchanged += 1
            return True
        ours = _Ours(path, contents)
        if game.crc in map(_crc, ours.spellings):
            self._sync_state.mark_synced(game.id, zlib.crc32(contents), game.crc)
            self._outcome.unchanged += 1
            return True
        may_be_cut = any(len(with_checksums(text)) < game.size for text in ours.spellings)
        if game.crc == device_was and not may_be_cut:
            self._outcome.unchanged += 1
            self._note(path, EDITED)
            return True
        theirs = fetch(self._device, game)
        if theirs is None:
            return False
        unedited = untouched or device_was in list(map(_crc, ours.spellings))
        base = as_last_synced(theirs, device_was) or (ours.lines if unedited else None)
        its_lines, why = theirs.split("\n")[:-1], ""
        try:
            merged, disputed = copies.merge(ours.lines, its_lines, base)
        except copies.Conflict as conflict:
            merged, disputed = ours.lines, []
            why = CUT if isinstance(conflict, copies.Cut) else CHANGED_TWICE
        if merged is not ours.lines:
            text = ours.dated(with_changes(ours.source, ours.lines, merged), game)
            saved = locking.save(path, text, contents)
            if not disputed:  # with what the device lacks, the file still counts as edited
                file_crc = zlib.crc32(saved) if merged is its_lines else 0
                self._sync_state.mark_synced(game.id, file_crc, game.crc)
                self._sync_state.save()
            self._outcome.updated += 1
        if why or disputed or (unedited and merged is ours.lines):
            self._keep_both(game, path, ours.dated(theirs, game), why or CHANGED_TWICE)
        elif merged is ours.lines:
            self._outcome.unchanged += 1
            self._note(path, EDITED)
        return True

    def _copy_new(self, game: Stored, path: Path) -> bool:
        text = fetch(self._device, game)
        if text is None:
            return False
        saved = locking.save(path, _dated(text, game, self._dates.get(game.number, "")), None)
        self._sync_state.mark_synced(game.id, zlib.crc32(saved), game.crc)
        self._outcome.new += 1
        return True

    def _keep_both(self, game: Stored, path: Path, theirs: str, why: str) -> None:
        copy = self._library / "conflicts" / f"{game.stem()}-{game.crc:08x}.ocky"
        if not copy.exists():
            write_atomically(copy, theirs.encode())
        self._note(
            path,
            f"{why}. Yours is kept, and the device's is {copy}. "
            "Copy that over yours, or send yours with ocky push --force",
        )

    def _acknowledge(self, games: list[Stored]) -> None:
        held = [game for game in games if (game.number, game.crc) in self._held]
        for pack in sorted({game.pack for game in held if not game.synced}):
            self._device.call("synced", pack, [game.crc for game in held if game.pack == pack])

    def _copy_reports(self) -> None:
        for name in self._device.call("reports"):
            safe = re.sub(r"[^0-9A-Za-z-]", "_", f"{self._device.about['device']}-{name}")
            path = self._library / "damaged" / f"{safe[:100]}.txt"
            if path.exists() and name != "crashes":
                continue
            data = self._device.download("report", name)
            if not path.exists() or path.read_bytes() != data:
                write_atomically(path, data)
                what = "crash log" if name == "crashes" else "damaged file, which it set aside"
                self._note(path, f"the device's {what}")

    def _note(self, path: Path, text: str) -> None:
        self._outcome.notes.append(f"{path}: {text}")


class _Ours:
    """A library file, and the ways in which the device might hold the same record."""

    def __init__(self, path: Path, contents: bytes) -> None:
        self.source = contents.decode(errors="replace")
        as_synced = "\n".join(dates.without_sync_date(self.source.split("\n")))
        self.spellings = [as_synced] if as_synced.endswith("\n") else []
        self.sync_date = ""
        with suppress(Problem):
            record = Outgoing.read(path)
            self.source = record.source.removesuffix("\n") + "\n"
            self.spellings.append(record.text())
            date = record.match.setup.about.get("date", "")
            self.sync_date = date if dates.BY_SYNC.fullmatch(date) else ""
        self.lines = "".join(self.spellings[-1:]).split("\n")[:-1]

    def dated(self, text: str, game: Stored) -> str:
        return _dated(text, game, self.sync_date)


def _crc(text: str) -> int:
    return zlib.crc32(with_checksums(text))


def _dated(text: str, game: Stored, date: str) -> str:
    return with_header(text, "date", date) if date and not game.date else text


def _approximate_dates(games: list[Stored], device_id: str) -> dict[int, str]:
    """An undated game was begun before now, and before any later one that the device dated."""
    found = {}
    latest = f"{datetime.now():%Y-%m-%d %H:%M}"
    for game in sorted(games, key=lambda one: -one.number):
        if not game.date:
            found[game.number] = dates.by_sync(latest, game.number)
        elif game.id.startswith(f"{device_id}-{game.number}-") and dates.MINUTE.fullmatch(
            game.date
        ):
            latest = min(latest, game.date)
    return found
