"""Keeping MicroPython's heap quick."""

import gc

from ocky_common.viper import const, micropython

_MOST_HOLES = const(1500)


def free() -> int:
    gc.collect()
    return gc.mem_free()


def make_way() -> None:
    """Call before loading what will stay, so that it fills low holes and leaves long runs free."""
    gc.collect()


@micropython.native
def collect() -> None:
    """Collects, then fills the small holes that this leaves with fresh garbage.

    Every allocation of more than 16 bytes, a large function's frame included, searches from the
    first free block, and takes up to 1 ms while a tiny hole lies low in the heap. With the holes
    filled it takes microseconds. Call it from a frame that will not itself be freed.
    """
    gc.collect()
    address = id  # built-ins are slow to look up
    past_the_holes = address((None,) * 384)
    holes = 0
    while holes < _MOST_HOLES and address((holes,)) < past_the_holes:
        holes += 1
