"""Which of a file's games are those that it held before, though some may have been mended."""

import re
from collections import Counter, defaultdict, deque
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from itertools import takewhile, zip_longest
from typing import NamedTuple

from ocky_core import copies

MOST_TRIED = 20  # earlier games, of each sort, for a game that is not there as it was
TELLING_CELLS = 6  # two games do not have so many like scores by chance


class Likeness(IntEnum):
    NONE = 0
    SLIGHT = 1  # enough, in its old place in a file that is plainly the same
    STRONG = 2
    CERTAIN = 3


class Outline(NamedTuple):
    day: tuple[int, ...]  # the same, whichever way round a date was read
    name: str
    players: list[str]
    rows: list[list[str]]  # each round's scores; in a game of moves, each move
    result: str

    @property
    def weight(self) -> int:
        """How many cells would have to agree by chance. Noughts and ones tell little."""
        cells = [cell for row in self.rows for cell in row]
        return len(cells) if set(cells) - {"0", "1"} else 1


@lru_cache(1024)
def outline(text: str) -> Outline:
    headers, events = copies.parts(text.split("\n")[:-1])
    day = sorted(int(one[-2:]) for one in re.findall("[0-9]+", headers.get("date", ""))[:3])
    players = [name.casefold() for key, name in headers.items() if key.startswith("player ")]
    play = list(takewhile(lambda line: not line.startswith(("end", "places", "winner")), events))
    rows = [line.removeprefix("round ").split(" | ") for line in play]
    name = headers.get("name", headers["game"].removeprefix("tally")).casefold()
    return Outline(tuple(day), name, players, rows, " ".join(events[len(play) :]))


def rounds_of(one: Outline, players: list[str]) -> list[list[str]]:
    seats = [one.players.index(name) for name in players]
    return [[row[x] for x in seats] if len(row) == len(one.players) else row for row in one.rows]


def likeness(old: Outline, new: Outline) -> Likeness:
    both = [name for name in old.players if name in new.players]
    renamed = min(len(old.players), len(new.players)) - len(both)
    rows = [one.rows if renamed else rounds_of(one, both) for one in (old, new)]
    scores = _gap(*sorted(rows, key=len))
    if not (old.rows and new.rows):
        scores = float(old.result != new.result and not (old.rows or new.rows))
    others = renamed + sum(bool(x and y and x != y) for x, y in zip(old[:2], new[:2], strict=True))
    if not scores and (not others or min(old.weight, new.weight) >= TELLING_CELLS):
        return Likeness.CERTAIN
    spelt = (" ".join([one.name, *one.players]) for one in (old, new))
    is_slip = old.day == new.day and SequenceMatcher(None, *spelt).ratio() > 0.85
    if (others, scores) == (0, 0.5) or (others == 1 and not scores and (old.weight > 1 or is_slip)):
        return Likeness.STRONG
    if not others and old.day and old.weight == 1:
        return Likeness.STRONG  # another winner of that day's game
    return Likeness.SLIGHT if others + scores < 2 else Likeness.NONE


def _gap(fewer: list[list[str]], more: list[list[str]]) -> float:
    """0 if one has only gone on from the other, a half if few scores differ, and otherwise 1."""
    pairs = [x for rows in zip(fewer, more, strict=False) for x in zip_longest(*rows)]
    wrong = sum(one != other for one, other in pairs)
    swapped = len(more) == 1 and sorted(map(sorted, fewer)) == sorted(map(sorted, more))
    same = next((at for at, row in enumerate(fewer) if row != more[at]), 0)
    inserted = len(fewer) > 2 and fewer[same:] == more[same + 1 :]
    is_near = swapped or inserted or wrong <= max(len(pairs) > 1, len(pairs) // 5)
    return 0.0 if not wrong else 0.5 if is_near else 1.0


def pair(old: list[str], new: list[str], in_order: bool) -> dict[int, int]:
    """For each new game, the old one that it is. Nothing, if it is plainly another file."""
    same = {at: at for at, (x, y) in enumerate(zip(old, new, strict=False)) if x == y}
    if len(old) != len(new):
        same = dict(takewhile(lambda both: both[0] == both[1], enumerate(same)))
        ends = range(1, min(len(old), len(new)) - len(same) + 1)
        same |= {len(new) - x: len(old) - x for x in takewhile(lambda x: old[-x] == new[-x], ends)}
    waiting, taken, counts = defaultdict(deque), set(same.values()), Counter(old + new)
    for at in (at for at in range(len(old)) if at not in taken):
        waiting[old[at]].append(at)
    moved = {at: waiting[x].popleft() for at, x in enumerate(new) if at not in same and waiting[x]}
    # Like games recur in an undated log, so one that has moved is little sign of the same file.
    all_there = not (in_order and any(waiting.values()))
    signs = len(same) + sum(all_there or counts[new[at]] == 2 for at in moved)
    same |= moved
    enough = 0.6 * min(len(old), len(new))
    is_plain = signs > enough or any("\ndate: " in new[at] for at in same)
    mended = _mended(old, new, same, Likeness.SLIGHT if is_plain else Likeness.STRONG, in_order)
    return same | mended if is_plain or signs + len(mended) > enough else {}


def _mended(
    old: list[str], new: list[str], same: dict[int, int], least: Likeness, in_order: bool
) -> dict[int, int]:
    gone = _marks(old, {at: at for at in same.values()})
    found = defaultdict(list)
    for at, marks in gone.items():
        for mark in marks:
            found[mark].append(at)
    choices = []
    for at, marks in _marks(new, same).items() if gone else ():
        in_place = {x for mark in marks[:2] for x in found[mark]}
        alike = [x for mark in marks[2:] for x in found[mark][:MOST_TRIED]]
        for earlier in in_place.union(alike, gone if len(gone) <= MOST_TRIED else ()):
            one, other = outline(old[earlier]), outline(new[at])
            may_move = len(gone) == 1 or not in_order or bool(one.day and one.day == other.day)
            needs = (
                least if earlier in in_place else Likeness.STRONG if may_move else Likeness.CERTAIN
            )
            if (how := likeness(one, other)) >= needs:
                choices.append((-how, earlier not in in_place, at, earlier))
    pairs: dict[int, int] = {}
    for _, _, at, earlier in sorted(choices):
        if at not in pairs and gone.pop(earlier, None):
            pairs[at] = earlier
    return pairs


def _marks(texts: list[str], anchors: dict[int, int]) -> dict[int, list[object]]:
    """Of each game that is no anchor: how far from the anchor on each side, its day, its scores."""
    marks: dict[int, list[object]] = {at: [] for at in range(len(texts)) if at not in anchors}
    for step in (1, -1):
        anchor, distance = -1, 0
        for at in range(len(texts))[::step]:
            anchor, distance = (anchors[at], 0) if at in anchors else (anchor, distance + step)
            marks.get(at, []).append((anchor, distance))
    for at, found in marks.items():
        found += [("day", outline(texts[at]).day), str(outline(texts[at]).rows)]
    return marks
