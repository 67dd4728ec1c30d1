"""A double-six set. A tile is one byte, 8 * its higher end + its lower."""

from ocky_core.errors import NotUnderstood
from ocky_core.text import quoted

SET = bytes([high << 3 | low for high in range(7) for low in range(high + 1)])


def tile_of(one: int, other: int) -> int:
    return one << 3 | other if one > other else other << 3 | one


def spots(tiles: bytes) -> int:
    return sum([(tile >> 3) + (tile & 7) for tile in tiles])


def matching(tiles: bytes, end: int) -> bytes:
    return bytes([tile for tile in tiles if tile >> 3 == end or tile & 7 == end])


def far_end(tile: int, near: int) -> int:
    return (tile >> 3) + (tile & 7) - near


def name(tile: int) -> str:
    return f"{tile >> 3}-{tile & 7}"


def read_tile(text: str) -> int:
    """Either end may come first."""
    if len(text) != 3 or text[1] not in "-–/:" or (text[0] + text[2]).strip("0123456"):
        raise NotUnderstood(f"{quoted(text)} is not a tile: give both ends, 0 to 6, as in 6-4")
    return tile_of(int(text[0]), int(text[2]))
