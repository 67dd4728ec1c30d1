"""Loading the firmware's modules only when they are wanted, and giving their heap back.

Frozen code stays in flash, but each module's classes and globals take some of the heap.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

loaded: set[str] = set()  # by `load`, and not since unloaded


def load(name: str) -> "Any":
    """Something in a module of the firmware, such as "screens.saved.SavedGames"."""
    module, _, thing = ("ocky_device." + name).rpartition(".")
    if module not in sys.modules:
        __import__(module)
        loaded.add(module)
    return getattr(sys.modules[module], thing)


def unload(prefixes: tuple[str, ...], kept: set[str]) -> None:
    for name in [name for name in sys.modules if name not in kept and name.startswith(prefixes)]:
        del sys.modules[name]
        loaded.discard(name)
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
