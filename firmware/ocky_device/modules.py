"""Loading the firmware's modules only when they are wanted, and giving their heap back.

Frozen code stays in flash, but each module's classes and globals take some of the heap.
"""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def load(name: str) -> "Any":
    __import__("ocky_device." + name)
    return sys.modules["ocky_device." + name]


def unload(prefixes: tuple[str, ...], kept: set[str]) -> None:
    for name in [name for name in sys.modules if name not in kept and name.startswith(prefixes)]:
        del sys.modules[name]
        parent, _, child = name.rpartition(".")
        if hasattr(sys.modules.get(parent), child):
            delattr(sys.modules[parent], child)
