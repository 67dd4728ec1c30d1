"""Bringing a game in the library up to date with a file, and never over a correction."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from ocky.errors import Problem
from ocky.library import dates, pairing
from ocky.library.arrivals import Arrival
from ocky.library.edits import Draft, KeptDraft, with_changes, with_header
from ocky.library.entry import summarise
from ocky.library.index import checksum
from ocky.library.journal import Write
from ocky.records import parse_kept
from ocky_core import copies
from ocky_core.match import Match
from ocky_core.text import listing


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


class Mender:
    """It writes nothing, but adds to `writes`."""

    def __init__(self, root: Path, writes: dict[str, Write]) -> None:
        self.root, self.writes, self.outcome = root, writes, Outcome()

    def open(self, file: str) -> Draft:
        was, text = self.writes.get(file, (None, None))
        return KeptDraft(self.root / file, text, was) if text else KeptDraft.open(self.root / file)

    def merge_record(self, one: Arrival, file: str) -> None:
        try:
            self._merge(one, file, "")
        except copies.Conflict:
            self.outcome.conflicts.append(file)
            note = self._keep_both(one, file, "has the same id but differs")
            self.outcome.problems.append(Problem(note))

    def mend(self, one: Arrival, file: str, base: str) -> str:
        """`base` is the game as it was read before, or "" if that is not known. Gives the next."""
        if one.text == base:
            self.outcome.same.append(file)
            return base
        why, is_older = "has more rounds", bool(base) and _has_lost_rounds(base, one.text)
        if not is_older:
            with suppress(copies.Conflict):
                if base:
                    self._merge(one, file, base)
                    return one.text
            if _results_agree(self.open(file).match, one.match()):
                self.outcome.same.append(file)
                return one.text
            why = "has another result, which may be a correction"
        self.outcome.conflicts.append(file)
        self.outcome.notes.append(self._keep_both(one, file, why))
        return base if is_older else one.text

    def _merge(self, one: Arrival, file: str, base: str) -> None:
        draft = self.open(file)
        ours, theirs = draft.match.lines(), dates.without_sync_date(one.text.split("\n")[:-1])
        merged, disputed = copies.merge(ours, theirs, base.split("\n")[:-1], mended=bool(base))
        if merged is not ours:
            text = with_changes(draft.text, ours, merged)
            parse_kept(text, draft.path)
            self.writes[file] = Write(draft.contents, text)
        (self.outcome.same if merged is ours else self.outcome.changed).append(file)
        if disputed:
            what = listing([key.replace("player", "name for player") for key in disputed], "and")
            self.outcome.notes.append(self._keep_both(one, file, f"has another {what}"))

    def _keep_both(self, one: Arrival, file: str, why: str) -> str:
        ours = self.open(file).match
        text = with_header(one.written or one.text, "id", ours.setup.about.get("id", ""))
        copy = f"conflicts/{Path(file).stem}-{checksum(text.encode())[:8]}.ocky"
        if not (self.root / copy).exists():
            self.writes[copy] = Write(None, text)
        return (
            f"{one.place}: {self.root / file} {why}. Both are kept:\n"
            f"  the library's, which counts: {in_brief(ours)}\n"
            f"  the file's, as {self.root / copy}: {in_brief(one.match())}"
        )


def _has_lost_rounds(before: str, now: str) -> bool:
    old, new = pairing.outline(before).rows, pairing.outline(now).rows
    return 0 < len(new) < len(old) and old[: len(new)] == new


def _results_agree(ours: Match, theirs: Match) -> bool:
    """By name, or by seat if someone has been renamed."""
    if ours.state.abandoned and theirs.state.abandoned:
        return True
    seats = (summarise(match, "").seats for match in (ours, theirs))
    one, other = ({seat.key: (seat.score or 0, seat.won) for seat in some} for some in seats)
    return one == other if one.keys() == other.keys() else [*one.values()] == [*other.values()]


def in_brief(match: Match) -> str:
    entry = summarise(match, "")
    seats = [f"{x.name} {entry.result_of(x)}".strip() + " (won)" * x.won for x in entry.seats]
    return ", ".join(filter(None, [entry.game_name, entry.day, *seats]))
