"""Dropping code that is no longer needed: on the board, loaded modules live in the heap."""

import sys


def drop(*prefixes: str) -> list[str]:
    """Returns the names of the modules dropped."""
    dropped = []
    for name in list(sys.modules):
        for prefix in prefixes:
            if name.startswith(prefix) and name in sys.modules:
                del sys.modules[name]
                dropped.append(name)
                parent, _, child = name.rpartition(".")
                if hasattr(sys.modules.get(parent), child):
                    delattr(sys.modules[parent], child)
    return dropped


def drop_loaded(*names: str) -> None:
    """Quicker for whole names that are seldom loaded, as each prefix costs a pass over all."""
    loaded = [name for name in names if name in sys.modules]
    if loaded:
        drop(*loaded)
