"""Finding what the library had from a file before, even if the ledger does not tell of it."""

import re
from collections import defaultdict
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ocky.errors import Problem
from ocky.library import pairing
from ocky.library.arrivals import LENGTH, Arrival, made_id
from ocky.library.ledger import Ledger, Source
from ocky.library.twins import MADE_HERE
from ocky.records import read_kept
from ocky.terminal import plain
from ocky_stats.entry import Entry

DAY = re.compile(r"\d{1,4}[-._]\d\d?[-._]\d{1,4}|\b\d{8}\b")  # in a file's name
OPENING = re.compile(r"(?s).*?\n(round [^\n]*\n){3}")
MOST_SOURCES = 20  # of each sort, that a file is compared with
MOST_ALIKE, MOST_EDITS = 20, 10  # like games in a file, and lines added since, in `as_imported`


class Earlier(NamedTuple):
    source: Source
    pairs: dict[int, int]  # for each game of the file, its place in the source
    is_same_name: bool


def as_imported(root: Path, entry: Entry, like: Arrival | None) -> tuple[str, bool]:
    """The game as it was read, and whether that is certain: its id or file name is its checksum."""
    if like and like.made_id in (entry.id, entry.name):
        return LENGTH.sub("", like.text), True
    with suppress(Problem):
        lines = read_kept(root / entry.file).lines()
        if entry.id.startswith(MADE_HERE):
            lines.remove(f"id: {entry.id}")
        untitled = [line for line in lines if not line.startswith("title: ")]
        for cut in range(MOST_EDITS):
            for text in ("\n".join(x[: len(x) - cut]) + "\n" for x in (untitled, lines)):
                if any(made_id(text, x + 1) in (entry.id, entry.name) for x in range(MOST_ALIKE)):
                    return text, True
        return "\n".join(untitled) + "\n", False
    return "game: unreadable\n", False


class History:
    def __init__(self, root: Path, ledger: Ledger, entries: list[Entry]) -> None:
        self.root, self.ledger = root, ledger
        self.edited: set[str] = set()  # ids of games whose first text is lost
        told = {game_id for one in ledger.sources for game_id, _ in one.games}
        # What earlier releases imported has the file's name, or the sheet's title, as its title.
        self.untold: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            if entry.id.startswith(MADE_HERE) and entry.id not in told:
                self.untold[entry.title].append(entry)

    def find(self, path: Path, games: list[Arrival], contents: str) -> Earlier | None:
        """Of the files that it could be a later copy of, the one that has most of its games."""
        name, texts = path.name.lower(), [one.text for one in games]
        openings, ids = set(map(_opening, texts)), {one.made_id for one in games}
        sources = self.ledger.sources[::-1]
        named = [one for one in sources if one.name == name and one.games][:MOST_SOURCES]
        alike = [
            x
            for x in sources
            if x.name != name and any(_opening(y) in openings for _, y in x.games)
        ]
        titles = {one.about.get("title", "") for one in games} - {""} | {plain(path.stem)}
        if untold := [entry for title in sorted(titles) for entry in self.untold.get(title, [])]:
            named.append(self._source(name, untold, games))
        for title, entries in self.untold.items():
            if title not in titles and any(entry.id in ids for entry in entries):
                alike.append(self._source(title, entries, games))
        found = []
        for one in named + alike[:MOST_SOURCES]:
            old = [text for _, text in one.games]
            pairs = pairing.pair(old, texts, in_order=bool(one.contents))
            is_same_name = any(one is other for other in named)
            if is_same_name and (
                one.contents == contents or (not one.contents and _was_one_game(old, texts))
            ):
                return Earlier(one, pairs if one.contents else {}, True)
            if pairs and (is_same_name or _is_copy(one, name, texts, pairs)):
                found.append(Earlier(one, pairs, is_same_name))
        return max(found, key=lambda one: len(one.pairs), default=None)

    def _source(self, name: str, entries: list[Entry], games: list[Arrival]) -> Source:
        by_id, source = {one.made_id: one for one in games}, Source(name, [])
        for entry in entries:
            text, is_certain = as_imported(self.root, entry, by_id.get(entry.id))
            source.games.append([entry.id, text])
            self.edited |= set() if is_certain else {entry.id}
        return source


@lru_cache(100_000)
def _opening(text: str) -> str:
    found = OPENING.match(text)
    return found[0] if found else text


def _is_copy(source: Source, name: str, texts: list[str], pairs: dict[int, int]) -> bool:
    """Under another name, a few like games may well be another evening's."""
    both = [
        (pairing.outline(source.games[x][1]), pairing.outline(texts[at])) for at, x in pairs.items()
    ]
    weights = [
        one.weight
        for one, other in both
        if pairing.likeness(one, other) is pairing.Likeness.CERTAIN
    ]
    days = {"".join(DAY.findall(one)) for one in (name, source.name)} - {""}
    is_whole = len(weights) == len(texts) == len(source.games)
    is_telling = sum(weights) >= (4 if len(weights) > 1 else pairing.TELLING_CELLS)
    return is_telling or (is_whole and len(days) < 2)


def _was_one_game(old: list[str], new: list[str]) -> bool:
    """The first release read every sheet as one game, with a round for each row."""
    whole, games = pairing.outline(old[0]), [pairing.outline(text) for text in new]
    if len(old) > 1 or len(games) < 2 or len(whole.rows) <= len(games[0].rows):
        return False
    players = [name for name in games[0].players if name in whole.players]
    rows = [pairing.rounds_of(x, [y for y in players if y in x.players]) for x in games]
    scores = [
        [x for row in some for x in row if x != "0"]
        for some in (pairing.rounds_of(whole, players), sum(rows, []))
    ]
    return len(scores[0]) > 1 and scores[0] == scores[1][: len(scores[0])]
