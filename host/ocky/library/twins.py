"""Knowing a game again when it comes back under no id, or under another program's."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterator
from contextlib import suppress
from pathlib import Path

from ocky import formats
from ocky.errors import Problem
from ocky.formats.plays import FROM_BG_STATS, FROM_BGG
from ocky.records import read_kept, read_record, record_text
from ocky_core.match import Match
from ocky_stats.entry import Entry

MADE_HERE = "pc-"  # starts an id that was made from a game's content


def result_key(entry: Entry) -> Hashable:
    is_void = entry.outcome and not entry.counts
    seats = frozenset((x.key, 0 if is_void else x.score or 0, x.won) for x in entry.seats)
    return entry.game_name.removesuffix(", Play mode").casefold(), bool(entry.outcome), seats


class Twins:
    """For one file's games. Each game in the library can answer for only one of them."""

    def __init__(self, root: Path, by_result: dict[Hashable, list[Entry]], source: Path) -> None:
        self.root, self.by_result = root, by_result
        self.format = "ocky" if formats.holds_records(source) else source.suffix.lower()[1:]
        self.taken: set[str] = set()
        self._by_mark: dict[Hashable, dict[Hashable, deque[Entry]]] = {}

    def take(self, entry: Entry, match: Match) -> Entry | None:
        key = result_key(entry)
        if key not in self.by_result:
            return None
        if key not in self._by_mark:
            self._by_mark[key] = defaultdict(deque)
            for held in self.by_result[key]:
                with suppress(Problem):  # such as a game that this format cannot hold
                    for mark in self._marks_held(held):
                        self._by_mark[key][mark].append(held)
        for mark in self._marks_sought(entry, match):
            while waiting := self._by_mark[key][mark]:
                if (twin := waiting.popleft()).file not in self.taken:
                    self.taken.add(twin.file)
                    return twin
        return None

    def _marks_held(self, held: Entry) -> Iterator[Hashable]:
        """What must agree, besides the result."""
        if self.format == "ocky":
            if not held.id:
                yield record_text(read_kept(self.root / held.file))
        elif self.format in formats.WRITERS:
            if formats.can_hold(self.format, held.game):
                moves = self._moves(read_record(self.root / held.file))
                yield from ((moves, held.date), (moves, ""))
        elif not held.id or held.id.startswith(MADE_HERE):
            yield held.date, "" if held.id else held.title, held.place, bool(held.id)
        elif held.id.startswith((FROM_BG_STATS, FROM_BGG)):
            yield held.id.startswith(FROM_BGG), held.date[:10]

    def _marks_sought(self, entry: Entry, match: Match) -> Iterator[Hashable]:
        if self.format == "ocky":
            yield record_text(match)
        elif self.format in formats.WRITERS:
            yield self._moves(match), entry.date
        elif entry.id.startswith((FROM_BG_STATS, FROM_BGG)):
            yield not entry.id.startswith(FROM_BGG), entry.date[:10]  # the app posts to the site
        elif not entry.id and match.state.rounds_played <= 1:
            yield entry.date, entry.title, entry.place, False  # an export of a record with no id
            if entry.date:
                yield entry.date, "", entry.place, True  # a game that another sheet has too

    def _moves(self, match: Match) -> str:
        """As this format writes them, without its tags."""
        lines = formats.write(self.format, match).splitlines()
        return "\n".join(line for line in lines if not line.startswith(("[", "#")))
