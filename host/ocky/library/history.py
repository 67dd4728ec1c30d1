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
from ocky.library.pairing import Likeness, outline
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
    is_same_name: bool = False
    is_misread: bool = False  # it is the very same sheet, and was read another way

    @property
    def is_continued(self) -> bool:
        return self.is_same_name and (self.is_misread or bool(self.pairs))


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
        self.untold: dict[str, dict[str, Entry]] = defaultdict(dict)
        for entry in entries:
            if entry.id.startswith(MADE_HERE) and entry.id not in told:
                self.untold[entry.title][entry.id] = entry

    def find(self, path: Path, games: list[Arrival], source: Source) -> Earlier:
        """Of the files that it could be a later copy of, the one that has most of its games."""
        nothing = Earlier(Source("", []), {})
        if not games:
            return nothing
        name, texts = path.name.lower(), [one.text for one in games]
        openings, by_id = set(map(_opening, texts)), {one.made_id: one for one in games}
        sources = [one for one in self.ledger.sources[::-1] if one.games]
        if source.given_date:  # the user says that these are another day's games
            sources = [one for one in sources if one.given_date in ("", source.given_date)]
        named = [one for one in sources if one.name == name][:MOST_SOURCES]
        alike = [x for x in sources if any(_opening(text) in openings for _, text in x.games)]
        titles = {one.about["title"] for one in games if one.about.get("title")}
        titles.add(plain(path.stem))
        if untold := [x for title in sorted(titles) for x in self.untold.get(title, {}).values()]:
            named.append(self._source(name, untold, by_id))
        for title, entries in self.untold.items():
            if title not in titles and entries.keys() & by_id.keys():
                alike.append(self._source(title, list(entries.values()), by_id))
        found = []
        for one in named:
            old = [text for _, text in one.games]
            if not one.contents and (_was_one_game(old, texts) or _had_other_players(old, texts)):
                return Earlier(one, {}, True, True)
            pairs = pairing.pair(old, texts, bool(one.contents), Likeness.SLIGHT)
            if one.contents == source.contents:
                return Earlier(one, pairs, True, True)
            found.append(Earlier(one, pairs, True))
        for one in [x for x in alike if x.name != name][:MOST_SOURCES]:
            old = [text for _, text in one.games]
            pairs = pairing.pair(old, texts, bool(one.contents), Likeness.STRONG)
            if pairs and _is_copy(one, name, texts, pairs):
                found.append(Earlier(one, pairs))
        return max(found, key=lambda one: len(one.pairs), default=nothing)

    def _source(self, name: str, entries: list[Entry], by_id: dict[str, Arrival]) -> Source:
        source = Source(name, [])
        for entry in entries:
            text, is_certain = as_imported(self.root, entry, by_id.get(entry.id))
            source.games.append([entry.id, text])
            if not is_certain:
                self.edited.add(entry.id)
        return source


@lru_cache(100_000)
def _opening(text: str) -> str:
    found = OPENING.match(text)
    return found[0] if found else text


def _is_copy(source: Source, name: str, texts: list[str], pairs: dict[int, int]) -> bool:
    """Under another name, a few like games may well be another evening's."""
    both = [(outline(source.games[old][1]), outline(texts[new])) for new, old in pairs.items()]
    weights = [one[0].weight for one in both if pairing.likeness(*one) is Likeness.CERTAIN]
    days = {"".join(DAY.findall(one)) for one in (name, source.name)} - {""}
    is_whole = len(weights) == len(texts) == len(source.games)
    is_telling = sum(weights) >= (4 if len(weights) > 1 else pairing.TELLING_CELLS)
    return is_telling or (is_whole and len(days) < 2)


def _had_other_players(old: list[str], new: list[str]) -> bool:
    """The very same scores, which were taken for those of "red" and "yellow" or the like."""
    if not len(old) == len(new) > 2:
        return False
    both = [list(map(outline, texts)) for texts in (old, new)]
    then, now = ({name for game in games for name in game.players} for games in both)
    scores = [sorted(_scores(game, game.players) for game in games) for games in both]
    return not then & now and scores[0] == scores[1] and any(scores[0])


def _was_one_game(old: list[str], new: list[str]) -> bool:
    """The first release read every sheet as one game, with a round for each row."""
    if len(old) > 1 or len(new) < 2 or len(outline(old[0]).rows) <= len(outline(new[0]).rows):
        return False
    whole, games = outline(old[0]), list(map(outline, new))
    players = [name for name in games[0].players if name in whole.players]
    then, now = _scores(whole, players), [x for game in games for x in _scores(game, players)]
    return len(then) > 1 and then == now[: len(then)]


def _scores(game: pairing.Outline, players: list[str]) -> list[str]:
    """Those players' cells, without the noughts that stand for blanks and partners."""
    rows = pairing.rounds_of(game, [name for name in players if name in game.players])
    return [cell for row in rows for cell in row if cell != "0"]
