"""Finding the games in a library, and replaying only those that have changed."""

import os
import re
import stat
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from ocky import places
from ocky.errors import Problem, refusals_in
from ocky.library import dates
from ocky.library.entry import summarise
from ocky.library.index import CachedEntry, Index, checksum
from ocky.records import read_kept
from ocky.terminal import first_few, progress, warn
from ocky.textfile import MOST_BYTES
from ocky_core import copies, games
from ocky_core.text import counted, quoted
from ocky_stats.entry import Entry

SET_ASIDE_BY_SYNC = ("conflicts", "damaged")
CLOCK_GRAIN_NS = 2_000_000_000  # FAT's. A file changed this lately can change again unnoticed
WORTH_A_PROGRESS_BAR = 500
TELLING_END = 6  # characters
# A device's serial number, or the game and day of `ocky play`; and then the rest.
MADE_NAME = re.compile(r"(?:[0-9a-f]{16}|[a-z-]+-\d{8})-([0-9a-f-]{6,})")
DIGITS = re.compile(r"\d+")


class Library:
    """`entries` run from the oldest game to the newest, with the undated ones first.

    `listed` has those too whose rules are not here.
    """

    def __init__(self, root: Path) -> None:
        if not root.is_dir() and (root.exists() or root != places.default_library()):
            raise Problem(f"{root}: there is no such folder of games")
        self.root = root
        self.faults: list[str] = []  # each names a file or folder that could not be read
        self.remarks: list[str] = []
        self._texts: dict[str, list[str]] = {}  # by checksum
        known = self._refresh() if root.is_dir() else {}
        self.files = [one.entry for one in known.values()]  # copies included
        self.listed = sorted(self._without_copies(known), key=_in_order)
        self.entries = [one for one in self.listed if not one.missing]
        for game, count in Counter(one.game for one in self.listed if one.missing).items():
            kept = f"{counted(count, 'record')} kept, with no result"
            self.remarks.append(f"{root}: {kept}: {games.missing(game)}")

    def path(self, entry: Entry) -> Path:
        return self.root / entry.file

    def none_found(self, what: str) -> str:
        advice = "" if self.listed else " Add some with ocky sync or ocky import."
        return f"No {what} found in {self.root}.{advice}"

    def short_names(self) -> dict[str, str]:
        """By file. A name that ocky made loses its start, where the rest is enough for `find`."""
        endings = Counter(
            ending
            for one in self.files
            for ending in {one.name.lower()[-TELLING_END:], one.id.lower()[-TELLING_END:]}
        )
        names = {}
        for one in self.files:
            made = MADE_NAME.fullmatch(one.name)
            is_alone = endings[one.name[-TELLING_END:]] == 1
            names[one.file] = made[1] if made and is_alone else one.name
        return names

    def find(self, wanted: str) -> Entry:
        """By its name or id, the start or end of either, its title, or the word `last`."""
        if not self.listed:
            raise Problem(self.none_found("games"))
        text = wanted.lower()
        if text == "last":
            return max(reversed(self.listed), key=lambda one: one.date or file_time(self.path(one)))
        ways: tuple[Callable[[Entry], bool], ...] = (
            lambda one: wanted in (one.name, one.file),
            lambda one: text in (one.name.lower(), one.id.lower()),
            lambda one: any(
                name.startswith(text) or name.endswith(text)
                for name in (one.name.lower(), one.id.lower())
            ),
            lambda one: text == one.title.lower(),
        )
        for fits in ways:
            found = [one for one in self.files if text and fits(one)]
            if len(found) == 1:
                return found[0]
            if found:
                some = first_few([one.name for one in found], "or")
                raise Problem(f"{self.root}: {quoted(wanted)} could be {some}")
        raise Problem(f"{self.root}: no game is called {quoted(wanted)}; see ocky list")

    def _refresh(self) -> dict[str, CachedEntry]:
        index = Index(self.root)
        before = index.load()
        files = list(record_files(self.root, self.faults))
        known = {}
        with ExitStack() as stack:
            steps = iter(files)
            if len(files) - len(before) >= WORTH_A_PROGRESS_BAR:
                bars = stack.enter_context(progress())
                steps = iter(bars.track(files, description="Reading games"))
            for file in steps:
                try:
                    known[file] = self._read(file, before.get(file))
                except Problem as problem:
                    self.faults.append(str(problem))
                except OSError as error:
                    self.faults.append(f"{error.filename or self.root}: {error.strerror}")
        if known != before:
            index.save(known)
        return known

    def _read(self, file: str, before: CachedEntry | None) -> CachedEntry:
        path = self.root / file
        facts = path.stat()
        if not stat.S_ISREG(facts.st_mode):
            raise Problem(f"{path}: this is not an ordinary file")
        stamp = f"{facts.st_size} {facts.st_mtime_ns} {facts.st_ctime_ns} {facts.st_ino}"
        if before and before.stamp == stamp:
            return before
        if time.time_ns() - max(facts.st_mtime_ns, facts.st_ctime_ns) < CLOCK_GRAIN_NS:
            stamp = ""
        with path.open("rb") as opened:
            digest = checksum(opened.read(min(facts.st_size, MOST_BYTES) + 1))
        if before and before.checksum == digest:
            return CachedEntry(stamp, digest, before.entry)
        with refusals_in(path):
            return CachedEntry(stamp, digest, summarise(read_kept(path), file))

    def _without_copies(self, known: dict[str, CachedEntry]) -> Iterator[Entry]:
        """Without an id, two files that are alike may well be two games."""
        by_id = defaultdict(list)
        for one in known.values():
            by_id[one.entry.id or "/" + one.entry.file].append(one)
        for entry in (entry for twins in by_id.values() for entry in self._distinct(twins)):
            if entry.date_doubt:
                self._remark(entry, f"{entry.date_doubt}, so the game is taken as undated")
            yield entry

    def _distinct(self, twins: list[CachedEntry]) -> list[Entry]:
        """Of files with one id, those that no other repeats or continues."""
        if len(twins) == 1:
            return [twins[0].entry]
        lines = {one.entry.file: self._lines(one) for one in twins}
        kept: list[Entry] = []
        # In this order a copy comes straight after those that continue it.
        by_name = sorted((one.entry for one in twins), key=lambda entry: len(entry.file))
        for entry in sorted(by_name, key=lambda x: copies.parts(lines[x.file])[1], reverse=True):
            with suppress(copies.Conflict):
                if kept and not copies.merge(lines[kept[-1].file], lines[entry.file])[1]:
                    what = (
                        "a copy" if lines[kept[-1].file] == lines[entry.file] else "an older copy"
                    )
                    self._remark(entry, f"{what} of {kept[-1].file}, so it is counted once")
                    continue
            if kept:
                self._remark(entry, f"{kept[0].file} has the same id but differs; both count")
            kept.append(entry)
        return kept

    def _lines(self, one: CachedEntry) -> list[str]:
        if one.checksum not in self._texts:
            lines = read_kept(self.path(one.entry)).lines()
            self._texts[one.checksum] = dates.without_sync_date(lines)
        return self._texts[one.checksum]

    def _remark(self, entry: Entry, text: str) -> None:
        self.remarks.append(f"{self.path(entry)}: {text}")


def _in_order(entry: Entry) -> tuple[str, int, str]:
    """By date, then as on the device, then by name with "game 2" before "game 10"."""
    return entry.date, entry.number, DIGITS.sub(lambda digits: digits[0].zfill(12), entry.file)


def record_files(root: Path, faults: list[str]) -> Iterator[str]:
    """Their paths from the root. A folder that cannot be read is named in `faults`."""

    def cannot_read(error: OSError) -> None:
        faults.append(f"{error.filename or root}: {error.strerror}")

    for folder, folders, names in os.walk(root, onerror=cannot_read):
        inside = Path(folder).relative_to(root)
        skipped = () if inside.parts else SET_ASIDE_BY_SYNC
        folders[:] = sorted(one for one in folders if one[0] != "." and one not in skipped)
        prefix = "".join(part + "/" for part in inside.parts)
        for name in sorted(names):
            if name.lower().endswith(".ocky") and name[0] != ".":
                yield prefix + name


def file_time(path: Path) -> str:
    """When the file was written, which stands in for the date of a game that has none."""
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(path.stat().st_mtime))


@contextmanager
def open_library(root: Path) -> Iterator[Library]:
    """For commands that use every game: they do their work, then fail if any was left out."""
    library = Library(root)
    for line in library.faults + library.remarks:
        warn(line)
    yield library
    if library.faults:
        raise Problem(f"{root}: {counted(len(library.faults), 'unreadable file')} left out")


def find_record(root: Path, wanted: str) -> Path:
    return next(find_records(root, [wanted]))


def find_records(root: Path, names: Iterable[str]) -> Iterator[Path]:
    """Games in the library, or any records by their paths. Their files need not be readable."""
    library = None
    for wanted in names:
        for path in (Path(wanted), root / wanted, root / f"{wanted}.ocky"):
            if path.suffix.lower() == ".ocky" and path.is_file():
                yield path
                break
        else:
            if library is None:
                library = Library(root)
                for fault in library.faults:
                    warn(fault)
            yield library.path(library.find(wanted))
