"""The hundred tiles. On a rack a blank is "?"; once laid it is its letter in lower case."""

from ocky_core.errors import Ambiguous, Illegal, NotUnderstood
from ocky_core.text import counted, quoted

KINDS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ?"
# fmt: off
VALUES = bytes((1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10, 0))
COUNTS = bytes((9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1, 2))
# fmt: on
BLANK = "?"
RACK = 7
BONUS = 50  # for using a whole rack


def value(tiles: str) -> int:
    total = 0
    for code in tiles.encode():
        if 65 <= code <= 90:
            total += VALUES[code - 65]
    return total


def on_rack(tile: str) -> str:
    return BLANK if tile >= "a" else tile


def in_order(tiles: str) -> str:
    return "".join(sorted(tiles))


def full_set() -> str:
    return "".join(kind * count for kind, count in zip(KINDS, COUNTS))


def without(tiles: str, taken: str) -> "str | None":
    """What is left, or None if those taken are not all there."""
    for tile in taken:
        if tile not in tiles:
            return None
        tiles = tiles.replace(tile, "", 1)
    return tiles


def check_count(kind: str, count: int) -> None:
    most = COUNTS[KINDS.index(kind)]
    if count > most:
        name = "blank" if kind == BLANK else kind + " tile"
        advice = "" if kind == BLANK else "; is one a blank?"
        raise Illegal(f"the set has only {counted(most, name)}{advice}")


def read_rack(text: str) -> str:
    tiles = "".join(text.replace(",", " ").upper().split())
    if not tiles or tiles.strip(KINDS):
        raise NotUnderstood(f"tiles are letters, with ? for a blank, not {quoted(text)}")
    if len(tiles) > RACK:
        raise Illegal(f"a rack holds {RACK} tiles, not {len(tiles)}")
    return tiles


def read_word(text: str, marks: str) -> str:
    """A word as laid. "?E" is a blank played as E, and `marks` may stand among the letters."""
    upper = text.upper()
    if text != upper and text[1:] != text[1:].lower():
        raise Ambiguous(f"write {quoted(text)} in one case, with ? before a blank's letter")
    parts = upper.split(BLANK)
    if not text or upper.strip(KINDS + marks) or not all("A" <= p[:1] <= "Z" for p in parts[1:]):
        raise NotUnderstood(f"{quoted(text)} is not a word; a blank played as E is written ?E")
    return parts[0] + "".join(part[0].lower() + part[1:] for part in parts[1:])


def written(word: str) -> str:
    """The reverse of `read_word`."""
    return "".join(BLANK + tile.upper() if tile >= "a" else tile for tile in word)
