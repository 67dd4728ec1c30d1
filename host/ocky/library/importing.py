"""Finding each of a file's games in the library, or a place for it there."""

import os
import re
from collections import defaultdict
from collections.abc import Hashable
from functools import cached_property
from pathlib import Path

from ocky.errors import Problem
from ocky.formats.bgstats.writer import ids_on_return
from ocky.formats.plays import FROM_BG_STATS, FROM_BGG, MODIFIED
from ocky.library import locking, pairing
from ocky.library.arrivals import Arrival, made_id
from ocky.library.edits import with_header
from ocky.library.entry import summarise
from ocky.library.folder import Library
from ocky.library.history import Earlier, History, as_imported
from ocky.library.journal import Write
from ocky.library.ledger import Ledger, Source
from ocky.library.mending import Mender, Outcome
from ocky.library.twins import Twins, result_key
from ocky.records import parse_kept
from ocky.terminal import first_few, plain
from ocky_core.text import counted
from ocky_stats.entry import Entry

# Any other id is kept in the record, but cannot be trusted to name a file on every system.
SAFE_ID = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,63}", re.IGNORECASE)
ORIGIN = re.compile(r"^(id|title): .*\n", re.MULTILINE)  # what an import adds to a game


class Shelf:
    """The library, as it will be once `writes` are made."""

    def __init__(self, root: Path, ledger: Ledger) -> None:
        self.root, self.ledger = root, ledger
        library = Library(root) if root.exists() else None
        self.entries = library.listed if library else []
        self.files = {entry.file for entry in library.files} if library else set()
        self.known = {entry.id: entry for entry in self.entries if entry.id}
        self.held = {game_id: entry.file for game_id, entry in self.known.items()}
        self.writes: dict[str, Write] = {}
        self.by_result: dict[Hashable, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            self.by_result[result_key(entry)].append(entry)

    @cached_property
    def returned(self) -> dict[str, str]:
        return {one: entry.file for one, entry in ids_on_return(self.entries)}

    def free_id(self, game_id: str) -> str:
        while game_id in self.held or f"{game_id}.ocky" in self.files:
            game_id = made_id(game_id)
        return game_id


class Importer:
    """For one file."""

    def __init__(self, shelf: Shelf, path: Path) -> None:
        self.shelf, self.path, self.held = shelf, path, shelf.held
        self.mender = Mender(shelf.root, shelf.writes)
        self.outcome = self.mender.outcome
        self.twins = Twins(shelf.root, shelf.by_result, path)
        self.history = History(shelf.root, shelf.ledger, shelf.entries)

    def add(self, games: list[Arrival], source: Source, is_whole: bool) -> Outcome:
        """Fills in `source` for the ledger. `is_whole` if no row or sheet was left unread."""
        top, inside = self.shelf.root.resolve(), self.path.resolve()
        file = inside.relative_to(top).as_posix() if inside.is_relative_to(top) else ""
        if file in self.shelf.files:
            self._give_id(file, games[0])
            return self.outcome
        self.twins.taken |= {self.held.get(one.own_id, "") for one in games}
        for one in (one for one in games if one.own_id):
            self._take_with_id(one)
        nameless = [one for one in games if not one.own_id]
        earlier = self.history.find(self.path, nameless, source)
        before = {at: earlier.source.games[x] for at, x in earlier.pairs.items()}
        self.twins.taken |= {self.held.get(game_id, "") for game_id, _ in before.values()}
        if earlier.is_same_name:
            self._see_to_the_rest(earlier, is_whole and earlier.is_misread)
        for at, one in enumerate(nameless):
            game_id, base = before.get(at, ("", ""))
            if game_id in self.held:
                base = "" if game_id in self.history.edited else base
                source.games.append([game_id, self.mender.mend(one, self.held[game_id], base)])
            else:
                source.games.append([self._take_new(one), one.text])
        is_copy = earlier.pairs and not earlier.is_same_name and self.outcome.same[len(games) - 1 :]
        if is_copy and not any(one.about.get("date") or one.written for one in games):
            self.outcome.notes.append(
                f"{self.path}: it has no date, and the same games as {earlier.source.name}; "
                "if they are other games, give --set date=DATE"
            )
        else:
            self.shelf.ledger.add(source, earlier.source if earlier.is_continued else None)
        return self.outcome

    def _see_to_the_rest(self, earlier: Earlier, was_misread: bool) -> None:
        """Games that the file gave before and does not now."""
        paired, kept = set(earlier.pairs.values()), []
        for at, (game_id, text) in enumerate(earlier.source.games):
            if at in paired or not (file := self.held.get(game_id)):
                continue
            may_go = was_misread and game_id not in self.history.edited
            draft = self.mender.open(file) if may_go else None
            if draft and ORIGIN.sub("", draft.text) == ORIGIN.sub("", text):
                self.shelf.writes[file] = Write(draft.contents, None)
                self.outcome.removed.append(self.held.pop(game_id))
                self.twins.taken.add(file)
            else:
                kept.append(Path(file).stem)
        if kept:
            self.outcome.notes.append(
                f"{self.path}: the library keeps {counted(len(kept), 'game')} that a file of this "
                f"name gave before, and this does not: {first_few(kept)}"
            )

    def _take_with_id(self, one: Arrival) -> None:
        file = self.held.get(one.own_id) or self.shelf.returned.get(one.own_id)
        base, modified = self.shelf.ledger.plays.get(one.play_key, ("", ""))
        entry = self.shelf.known.get(one.own_id) if MODIFIED in one.about else None
        if not file:
            base = one.text if self._take_new(one) == one.own_id else ""
        elif one.written:
            self.mender.merge_record(one, file)
        elif "" < one.about.get(MODIFIED, "") < modified:
            self.outcome.same.append(file)  # an older backup
        elif base:
            base = self.mender.mend(one, file, base)
        elif entry:  # a play that an earlier release imported
            text, is_certain = as_imported(self.shelf.root, entry, one)
            base = self.mender.mend(one, file, text if is_certain else "")
        else:  # an export, which never replaces the game that it tells of
            self.mender.mend(one, file, "")
        if base and not one.written:
            modified = max(modified, one.about.get(MODIFIED, ""))
            self.shelf.ledger.plays[one.play_key] = [base, modified]

    def _take_new(self, one: Arrival) -> str:
        """Adds it, unless it is a game that came in from elsewhere. Returns its id."""
        file = self.held.get(one.made_id)
        if file and file not in self.twins.taken and self._is_unmistakable(one):
            self.twins.taken.add(file)
            self.outcome.same.append(file)
            return one.made_id
        if self.shelf.entries and (twin := self.twins.take(summarise(x := one.match(), ""), x)):
            self.outcome.same.append(twin.file)
            return twin.id
        try:
            return self._place(one)
        except Problem as problem:
            self.outcome.problems.append(problem)
            return ""

    def _is_unmistakable(self, one: Arrival) -> bool:
        """A short undated game may be another evening's, unless it is from a sheet of its title."""
        titled = self.history.untold.get(one.about.get("title") or plain(self.path.stem), {})
        is_long = pairing.outline(one.text).weight >= pairing.TELLING_CELLS
        return bool(one.written or one.about.get("date")) or is_long or one.made_id in titled

    def _place(self, one: Arrival) -> str:
        text, stem = one.written or one.text, self.shelf.free_id(one.made_id)
        game_id = one.own_id or stem
        if not (one.written or one.own_id or one.about.get("title")):
            text = with_header(text, "title", plain(self.path.stem))
        if not one.own_id:
            text = with_header(text, "id", game_id)
        if not game_id.startswith((FROM_BG_STATS, FROM_BGG)):  # whose headers are cut to fit
            parse_kept(text, one.place)
        is_plain = SAFE_ID.fullmatch(game_id) and not game_id.startswith(FROM_BG_STATS)
        file = f"{game_id if is_plain else stem}.ocky"
        if file in self.shelf.writes or os.path.lexists(f"{self.shelf.root}/{file}"):
            raise Problem(f"{one.place}: {file} is in the way in the library, and is kept as it is")
        self.shelf.writes[file], self.held[game_id] = Write(None, text), file
        self.shelf.files.add(file)
        self.twins.taken.add(file)
        self.outcome.added.append(file)
        return game_id

    def _give_id(self, file: str, one: Arrival) -> None:
        """To a record that is in the library already. Two like files there are two games."""
        self.outcome.same.append(file)
        if not one.own_id:
            game_id = self.shelf.free_id(one.made_id)
            text = with_header(one.written, "id", game_id)
            self.shelf.writes[file] = Write(locking.contents(self.path), text)
            self.held[game_id] = file
