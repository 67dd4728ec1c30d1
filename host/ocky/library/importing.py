"""Deciding what a file's games add to the library, or change in it."""

import os
import re
from collections import defaultdict
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from ocky.errors import Problem
from ocky.formats.bgstats.writer import ids_on_return
from ocky.formats.plays import FROM_BG_STATS, FROM_BGG, MODIFIED
from ocky.library import dates, locking, pairing
from ocky.library.arrivals import Arrival, made_id
from ocky.library.edits import Draft, KeptDraft, with_changes, with_header
from ocky.library.entry import summarise
from ocky.library.folder import Library
from ocky.library.history import Earlier, History, as_imported
from ocky.library.index import checksum
from ocky.library.journal import Write
from ocky.library.ledger import Ledger, Source
from ocky.library.twins import Twins, result_key
from ocky.records import parse_kept
from ocky.terminal import plain
from ocky_core import copies
from ocky_core.match import Match
from ocky_core.words import counted, listing
from ocky_stats.entry import Entry

# Any other id is kept in the record, but cannot be trusted to name a file on every system.
SAFE_ID = re.compile(r"(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z0-9][a-z0-9_-]{0,63}", re.IGNORECASE)


@dataclass
class Outcome:
    """The library's files, by what became of them."""

    added: list[str] = field(default_factory=list)
    changed: list[str] = field(default_factory=list)
    same: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    conflicts: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


class Importer:
    def __init__(self, root: Path, ledger: Ledger) -> None:
        self.root, self.ledger = root, ledger
        library = Library(root) if root.exists() else None
        self.entries = library.listed if library else []
        self.files = {entry.file for entry in library.files} if library else set()
        self.known = {entry.id: entry for entry in self.entries if entry.id}
        self.held = {game_id: entry.file for game_id, entry in self.known.items()}
        self.writes: dict[str, Write] = {}
        self.outcome = Outcome()

    @cached_property
    def returned(self) -> dict[str, str]:
        return {one: entry.file for one, entry in ids_on_return(self.entries)}

    @cached_property
    def by_result(self) -> dict[Hashable, list[Entry]]:
        found = defaultdict(list)
        for entry in self.entries:
            found[result_key(entry)].append(entry)
        return found

    def add(self, path: Path, games: list[Arrival], source: Source) -> Outcome:
        """Fills in `source`, and puts it in the ledger. It writes nothing, but adds to `writes`."""
        self.outcome, self.path = Outcome(), path
        self.twins = Twins(self.root, self.by_result, path)
        top, inside = self.root.resolve(), path.resolve()
        if (
            inside.is_relative_to(top)
            and (file := inside.relative_to(top).as_posix()) in self.files
        ):
            self._give_id(file, games)
            return self.outcome
        nameless = [one for one in games if not one.own_id]
        history = History(self.root, self.ledger, self.entries)
        earlier = history.find(path, nameless, source.contents) if nameless else None
        before = {at: earlier.source.games[x] for at, x in earlier.pairs.items()} if earlier else {}
        self.twins.taken |= {self.held[x] for x, _ in before.values() if x in self.held}
        self.twins.taken |= {self.held[x.own_id] for x in games if x.own_id in self.held}
        if earlier:
            self._see_to_the_rest(earlier, source, history)
        for one in (one for one in games if one.own_id):
            self._take_with_id(one)
        for at, one in enumerate(nameless):
            game_id, base = before.get(at, ("", ""))
            if game_id in self.held:
                base = self._mend(one, self.held[game_id], base * (game_id not in history.edited))
            else:
                game_id, base = self._take_new(one), one.text
            source.games.append([game_id, base])
        is_copy = earlier and not earlier.is_same_name and len(self.outcome.same) == len(games)
        if earlier and is_copy and not any(one.about.get("date") or one.written for one in games):
            self.outcome.notes.append(
                f"{path}: it has no date, and the same games as {earlier.source.name}; "
                "if they are other games, give --set date=DATE"
            )
        else:
            replaced = earlier.source if earlier and earlier.is_same_name else None
            self.ledger.sources = [
                x
                for x in self.ledger.sources
                if x is not replaced and (x.games or x.name != source.name)
            ] + [source]
        return self.outcome

    def _see_to_the_rest(self, earlier: Earlier, source: Source, history: History) -> None:
        """Games that the file gave before and does not now. They go only if it was misread."""
        old, paired = earlier.source, set(earlier.pairs.values())
        reread = old.contents == source.contents and not {"--sheet"} & set(source.flags) - set(
            old.flags
        )
        kept = []
        for game_id, text in (game for at, game in enumerate(old.games) if at not in paired):
            if earlier.is_same_name and (file := self.held.get(game_id)):
                draft = self._open(file)
                misread = (reread or not (old.contents or paired)) and game_id not in history.edited
                if misread and _without_origin(draft.match.lines()) == _without_origin(
                    text.split("\n")[:-1]
                ):
                    self.writes[file] = Write(draft.contents, None)
                    self.outcome.removed.append(self.held.pop(game_id))
                    self.twins.taken.add(file)
                else:
                    kept.append(Path(file).stem)
        if kept:
            some = listing(kept[:5] + ["others"] * (len(kept) > 5), "and")
            self.outcome.notes.append(
                f"{self.path}: it no longer gives {counted(len(kept), 'game')} that it did, "
                f"which the library keeps: {some}"
            )

    def _take_with_id(self, one: Arrival) -> None:
        file = self.held.get(one.own_id) or self.returned.get(one.own_id)
        base, modified = self.ledger.plays.get(one.play_key, ("", ""))
        entry = self.known.get(one.own_id) if MODIFIED in one.about else None
        if not file:
            base = one.text * (self._take_new(one) == one.own_id)
        elif one.written:
            self._merge_record(one, file)
        elif "" < one.about.get(MODIFIED, "") < modified:
            self.outcome.same.append(file)  # an older backup
        elif entry and not base:
            text, is_certain = as_imported(self.root, entry, one)
            base = self._mend(one, file, text * is_certain)
        else:
            base = self._mend(one, file, base) * bool(base)
        if base and not one.written:
            self.ledger.plays[one.play_key] = [base, max(modified, one.about.get(MODIFIED, ""))]

    def _take_new(self, one: Arrival) -> str:
        """Adds it, unless it is a game that came in from elsewhere. Returns its id."""
        file = self.held.get(one.made_id)
        is_telling = (
            one.written
            or one.about.get("date")
            or (file and pairing.outline(one.text).weight >= pairing.TELLING_CELLS)
        )
        if file and is_telling and file not in self.twins.taken:
            self.twins.taken.add(file)
            self.outcome.same.append(file)
            return one.made_id
        if self.entries:
            match = one.match()
            if twin := self.twins.take(summarise(match, ""), match):
                self.outcome.same.append(twin.file)
                return twin.id
        stem = one.made_id
        while stem in self.held or f"{stem}.ocky" in self.files:
            stem = made_id(stem)
        text, game_id = one.written or one.text, one.own_id or stem
        if not (one.written or one.own_id or one.about.get("title")):
            text = with_header(text, "title", plain(self.path.stem))
        text = text if one.own_id else with_header(text, "id", game_id)
        is_plain = SAFE_ID.fullmatch(game_id) and not game_id.startswith(FROM_BG_STATS)
        file = f"{game_id if is_plain else stem}.ocky"
        try:
            if not game_id.startswith((FROM_BG_STATS, FROM_BGG)):  # whose headers are cut to fit
                parse_kept(text, one.place)
            if file in self.writes or os.path.lexists(f"{self.root}/{file}"):
                raise Problem(
                    f"{one.place}: {self.root / file} is in the way, and is kept as it is"
                )
        except Problem as problem:
            self.outcome.problems.append(problem)
            return ""
        self.writes[file], self.held[game_id] = Write(None, text), file
        self.files.add(file)
        self.twins.taken.add(file)
        self.outcome.added.append(file)
        return game_id

    def _merge_record(self, one: Arrival, file: str) -> None:
        draft = self._open(file)
        try:
            self._merge(one, draft, file, "")
        except copies.Conflict:
            self.outcome.conflicts.append(file)
            self.outcome.problems.append(
                Problem(self._keep_both(one, draft, "has the same id but differs"))
            )

    def _mend(self, one: Arrival, file: str, base: str) -> str:
        """`base` is the game as it was read before, if that is known. Returns the next one."""
        if one.text == base:
            self.outcome.same.append(file)
            return base
        draft = self._open(file)
        if base and _has_lost_rounds(base, one.text):
            why = "has more rounds"
        else:
            with suppress(copies.Conflict):
                if base:
                    self._merge(one, draft, file, base)
                    return one.text
            why, base = "has another result, which may be a correction", one.text
            if _results_agree(draft.match, one.match()):
                self.outcome.same.append(file)
                return base
        self.outcome.conflicts.append(file)
        self.outcome.notes.append(self._keep_both(one, draft, why))
        return base

    def _merge(self, one: Arrival, draft: Draft, file: str, base: str) -> None:
        ours, theirs = draft.match.lines(), dates.without_sync_date(one.text.split("\n")[:-1])
        merged, disputed = copies.merge(ours, theirs, base.split("\n")[:-1], mended=bool(base))
        if merged is not ours:
            self._write(draft, file, with_changes(draft.text, ours, merged))
        (self.outcome.same if merged is ours else self.outcome.changed).append(file)
        if disputed:
            what = listing([key.replace("player", "name for player") for key in disputed], "and")
            self.outcome.notes.append(self._keep_both(one, draft, f"has another {what}"))

    def _keep_both(self, one: Arrival, draft: Draft, why: str) -> str:
        text = with_header(one.written or one.text, "id", draft.match.setup.about.get("id", ""))
        copy = f"conflicts/{draft.path.stem}-{checksum(text.encode())[:8]}.ocky"
        if not (self.root / copy).exists():
            self.writes[copy] = Write(None, text)
        return (
            f"{one.place}: {draft.path} {why}. Both are kept:\n"
            f"  the library's, which counts: {told(draft.match)}\n"
            f"  the file's, as {self.root / copy}: {told(one.match())}"
        )

    def _open(self, file: str) -> Draft:
        was, text = self.writes.get(file, (None, None))
        return KeptDraft(self.root / file, text, was) if text else KeptDraft.open(self.root / file)

    def _write(self, draft: Draft, file: str, text: str) -> None:
        parse_kept(text, draft.path)
        self.writes[file] = Write(draft.contents, text)

    def _give_id(self, file: str, games: list[Arrival]) -> None:
        """To a record that is in the library already. Two like files there are two games."""
        self.outcome.same.append(file)
        for one in (one for one in games if not one.own_id):
            game_id = one.made_id
            while game_id in self.held:
                game_id = made_id(game_id)
            draft = KeptDraft(self.root / file, one.written, locking.contents(self.root / file))
            self._write(draft, file, with_header(one.written, "id", game_id))
            self.held[game_id] = file


def _without_origin(lines: list[str]) -> list[str]:
    return [line for line in lines if not line.startswith(("id: ", "title: "))]


def _has_lost_rounds(before: str, now: str) -> bool:
    old, new = pairing.outline(before).rows, pairing.outline(now).rows
    return 0 < len(new) < len(old) and old[: len(new)] == new


def _results_agree(one: Match, other: Match) -> bool:
    """By name, or by seat if someone has been renamed."""
    both = [{x.key: (x.score or 0, x.won) for x in summarise(y, "").seats} for y in (one, other)]
    by_seat = list(both[0].values()) == list(both[1].values())
    return both[0] == both[1] if both[0].keys() == both[1].keys() else by_seat


def told(match: Match) -> str:
    entry = summarise(match, "")
    seats = [f"{x.name} {entry.result_of(x)}".strip() + " (won)" * x.won for x in entry.seats]
    return ", ".join(filter(None, [entry.game_name, entry.day, *seats]))
