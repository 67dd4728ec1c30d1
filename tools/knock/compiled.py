"""Makes the detector's own loops hundreds of times quicker, for fitting and for benchmarks."""

import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType

import numba

from ocky_common.knock import bands, detail, ear, network, scans, shape

LOOPS: tuple[Callable[..., int], ...] = (
    bands.decibels,
    bands.measure,
    detail._level,
    detail._peaks,
    detail._tapered_steps,
    detail._likeness,
    detail._slowed,
    detail._repeats,
    detail._overtones,
    ear.listen,
    scans.highest,
    scans.first_above,
    shape.describe,
    shape.distance,
    network._compare,
    network._layer,
)


@cache
def speed_up() -> None:
    """Replaces each loop wherever it has been imported so far."""
    users = [module for name, module in sys.modules.items() if name.startswith("ocky_common.knock")]
    for loop in LOOPS:
        # Numba's own int() would leave a byte unsigned, and so a difference of two.
        quick = numba.njit(FunctionType(loop.__code__, loop.__globals__ | {"int": numba.int64}))
        for module in users:
            if getattr(module, loop.__name__, None) is loop:
                setattr(module, loop.__name__, quick)
