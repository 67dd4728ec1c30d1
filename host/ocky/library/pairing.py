"""Which of a file's games are those that it held before, though some may have been mended."""

import re
from collections import Counter, defaultdict, deque
from difflib import SequenceMatcher
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate, product, takewhile, zip_longest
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


@lru_cache(100_000)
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


def _renamed(old: Outline, new: Outline) -> int:
    return min(len(set(old.players) - set(new.players)), len(set(new.players) - set(old.players)))


def _scores_gap(old: Outline, new: Outline) -> float:
    if not (old.rows and new.rows):
        return float(old.result != new.result and not (old.rows or new.rows))
    both = [name for name in old.players if name in new.players]
    rows = [one.rows if _renamed(old, new) else rounds_of(one, both) for one in (old, new)]
    return _gap(*sorted(rows, key=len))


def likeness(old: Outline, new: Outline) -> Likeness:
    scores, others = _scores_gap(old, new), _renamed(old, new)
    others += sum(bool(x and y and x != y) for x, y in zip(old[:2], new[:2], strict=True))
    if not scores and (not others or min(old.weight, new.weight) >= TELLING_CELLS):
        return Likeness.CERTAIN
    if (others, scores) == (0, 0.5):
        return Likeness.STRONG
    if (others, scores) == (1, 0) and (old.weight > 1 or _is_respelt(old, new)):
        return Likeness.STRONG
    if not others and old.day and old.weight == 1:
        return Likeness.STRONG  # another winner of that day's game
    is_slight = others + scores < 2 or (others == 2 and not scores and old.weight > 1)
    return Likeness.SLIGHT if is_slight else Likeness.NONE


def _is_respelt(old: Outline, new: Outline) -> bool:
    one, other = (" ".join([game.name, *game.players]) for game in (old, new))
    return old.day == new.day and SequenceMatcher(None, one, other).ratio() > 0.85


def _gap(fewer: list[list[str]], more: list[list[str]]) -> float:
    """0 if one has only gone on from the other, a half if few scores differ, and otherwise 1."""
    pairs = [x for rows in zip(fewer, more, strict=False) for x in zip_longest(*rows)]
    wrong = sum(one != other for one, other in pairs)
    swapped = len(more) == 1 and sorted(map(sorted, fewer)) == sorted(map(sorted, more))
    same = next((at for at, row in enumerate(fewer) if row != more[at]), 0)
    inserted = len(fewer) > 2 and fewer[same:] == more[same + 1 :]
    is_near = swapped or inserted or wrong <= max(len(pairs) > 1, len(pairs) // 5)
    return 0.0 if not wrong else 0.5 if is_near else 1.0


def pair(old: list[str], new: list[str], in_order: bool, least: Likeness) -> dict[int, int]:
    """For each new game, the old one that it is. Nothing, if it is plainly another file.

    `least` is the likeness that will do for a game in its old place.
    """
    same = _aligned(old, new)
    waiting: dict[str, deque[int]] = defaultdict(deque)
    taken, counts = set(same.values()), Counter(old + new)
    for at in (at for at in range(len(old)) if at not in taken):
        waiting[old[at]].append(at)
    moved = {at: waiting[x].popleft() for at, x in enumerate(new) if at not in same and waiting[x]}
    # Like games recur in an undated log, so one that has moved is little sign of the same file.
    is_sorted_anew = not any(waiting.values()) and len(new) <= 2 * len(set(old))
    signs = len(same) + sum(is_sorted_anew or not in_order or counts[new[at]] == 2 for at in moved)
    size, anchors = min(len(old), len(new)), [same | moved, same]
    enough = max(size // 2 + 1, size - max(1, size // 4))
    is_plain = signs >= enough or any("\ndate: " in new[at] for at in anchors[0])
    mended = _mended(old, new, anchors, least, in_order)
    both = [(outline(old[was]), outline(new[at])) for at, was in mended.items()]
    strong = [one for one in both if not is_plain and likeness(*one) >= Likeness.STRONG]
    # A heading mends every game, but scores are mended a few at a time, and often agree by chance.
    rescored = sum(_scores_gap(*one) > 0 and not one[1].day and len(old) > 1 for one in strong)
    signs += len(strong) - max(0, rescored - min(signs, 1 + size // 8))
    return anchors[0] | mended if is_plain or signs >= enough else {}


def _aligned(old: list[str], new: list[str]) -> dict[int, int]:
    """The games that are unchanged and in step, with rows added or taken out at one place."""
    size, shift = min(len(old), len(new)), len(old) - len(new)
    starts = [(at, at) for at in range(size)]
    ends = [(at, at + shift) for at in range(len(new) - size, len(new))]
    gains = [
        (new[a] == old[b]) - (new[c] == old[d]) for (a, b), (c, d) in zip(starts, ends, strict=True)
    ]
    _, cut = max((gain, at) for at, gain in enumerate(accumulate(gains, initial=0)))
    return {at: was for at, was in starts[:cut] + ends[cut:] if new[at] == old[was]}


def _mended(
    old: list[str], new: list[str], anchors: list[dict[int, int]], least: Likeness, in_order: bool
) -> dict[int, int]:
    gone = _marks(old, [{at: at for at in some.values()} for some in anchors])
    found = defaultdict(list)
    for at, marks in gone.items():
        for mark in marks:
            found[mark].append(at)
    choices = []
    for at, marks in _marks(new, anchors).items() if gone else ():
        in_place = {x for mark in marks[:-2] for x in found[mark]}
        alike = {x for mark in marks[-2:] for x in found[mark][:MOST_TRIED]}
        elsewhere = alike.union(gone if len(gone) <= MOST_TRIED else ()) - in_place
        for earlier in [*in_place, *sorted(elsewhere)]:
            one, other = outline(old[earlier]), outline(new[at])
            may_move = len(gone) == 1 or not in_order or bool(one.day and one.day == other.day)
            how, needs = likeness(one, other), Likeness.STRONG if may_move else Likeness.CERTAIN
            if how >= (least if earlier in in_place else needs):
                choices.append((-how, earlier not in in_place, at, earlier))
                if earlier in in_place and how >= Likeness.STRONG and one.rows == other.rows:
                    break
    pairs: dict[int, int] = {}
    for _, _, at, earlier in sorted(choices):
        if at not in pairs and earlier in gone:
            pairs[at] = earlier
            del gone[earlier]
    return pairs


def _marks(texts: list[str], anchors: list[dict[int, int]]) -> dict[int, list[object]]:
    """Of each game that is no anchor: how far it is from those beside it, its day, its scores."""
    marks: dict[int, list[object]] = {at: [] for at in range(len(texts)) if at not in anchors[0]}
    for some, step in product(anchors, (1, -1)):
        anchor, distance = -1, 0
        for at in range(len(texts))[::step]:
            anchor, distance = (some[at], 0) if at in some else (anchor, distance + step)
            marks.get(at, []).append((anchor, distance))
    for at, found in marks.items():
        found += [("day", outline(texts[at]).day), str(outline(texts[at]).rows)]
    return marks
