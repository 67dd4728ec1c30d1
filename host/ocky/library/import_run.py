"""One `ocky import`: each file is read, asked about if need be, and reported."""

import hashlib
import os
import sys
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from ocky import formats, places
from ocky.formats import Hints
from ocky.formats.plays import MOST_BYTES
from ocky.library import arrivals, asking, journal
from ocky.library.arrivals import Arrivals
from ocky.library.importing import Importer, Shelf
from ocky.library.ledger import Ledger, Source
from ocky.library.mending import Outcome, in_brief
from ocky.records import parse_kept
from ocky.terminal import say, warn, working
from ocky_common import VERSION

LISTED = 10  # more games than this are only counted


class Run:
    """Unless it is a dry run, use it inside `locking.writing_to` and `journal.noting`."""

    def __init__(self, root: Path, dry_run: bool) -> None:
        self.root, self.dry_run, self.ledger = root, dry_run, Ledger(root)
        self._shelf: Shelf | None = None  # which reads the whole library
        self._reports: list[tuple[Path, Source, Outcome]] = []

    def take(self, path: Path, hints: Hints, afresh: bool) -> None:
        source = Source(path.name.lower(), [], _checksum(path), hints.flags())
        if not afresh and (known := self._unchanged(source)):
            self._reports.append((path, known, Outcome(same=known.files)))
            return
        with working("Reading"):
            found = Arrivals(path, hints) if afresh else arrivals.read(path, hints, self.ledger)
        if found.unsure and sys.stdin.isatty() and sys.stdout.isatty():
            found = asking.settle(path, found)
        outcome = Outcome()
        if found.games:
            self._shelf = self._shelf or Shelf(self.root, self.ledger)
            is_whole = not (found.problems or found.hints.sheet)
            outcome = Importer(self._shelf, path).add(found.games, source, is_whole)
            arrivals.remember(path, found, self.ledger)
        outcome.problems[:0] = found.problems
        source.accounts, source.players = found.accounts, list(found.players.values())
        source.doubts = list(found.doubts)
        if not (outcome.problems or outcome.conflicts):
            source.files = outcome.added + outcome.changed + outcome.same
        self._reports.append((path, source, outcome))

    def _unchanged(self, source: Source) -> Source | None:
        """The same file, as it was last imported, if all its games are where they were put."""
        last = next((x for x in self.ledger.sources[::-1] if x.name == source.name), source)
        is_alike = last.contents == source.contents and source.flags in ([], last.flags)
        is_whole = last.files and all(os.access(f"{self.root}/{x}", os.F_OK) for x in last.files)
        return last if is_alike and is_whole and last.version == VERSION else None

    def finish(self) -> bool:
        """Saves the games, and only then tells of them. Returns whether all came in."""
        if self._shelf and not self.dry_run:
            with working("Saving"):
                journal.carry_out(self.root, self._shelf.writes, self.ledger)
        flags = ["--library", self.root] * (self.root != places.default_library())
        flags += ["--dry-run"] * self.dry_run
        for path, source, outcome in self._reports:
            for account in source.accounts:
                say(f"{path}: {account}")
            asking.say_players(source.players)
            for text in [formats.Doubt(*one).at(path) for one in source.doubts] + outcome.notes:
                warn(text)
            for problem in outcome.problems:
                warn(formats.explained(problem, "import", path, *flags))
            if source.players:
                say("\n".join(self._summary(path, outcome)))
        return not any(outcome.problems for _, _, outcome in self._reports)

    def _summary(self, path: Path, outcome: Outcome) -> Iterator[str]:
        counts = {"added": outcome.added, "changed": outcome.changed, "the same": outcome.same}
        rare = {"removed as misread before": outcome.removed, "in conflict": outcome.conflicts}
        counts |= {words: files for words, files in rare.items() if files}
        figures = ", ".join(f"{len(files)} {words}" for words, files in counts.items())
        yield f"{path}: {'would be ' * self.dry_run}{figures}"
        for verb in ("added", "changed"):
            for file in counts[verb] if len(counts[verb]) <= LISTED else ():
                if self._shelf and (text := self._shelf.writes[file].text):
                    yield f"  {verb} {Path(file).stem}: {in_brief(parse_kept(text, file))}"


def _checksum(path: Path) -> str:
    with suppress(OSError):
        if path.is_file() and path.stat().st_size <= MOST_BYTES:
            return hashlib.sha256(path.read_bytes()).hexdigest()
    return os.urandom(8).hex()  # like no other
