"""Makes the detector's own loops hundreds of times quicker, for fitting and for benchmarks."""

import sys
from collections.abc import Callable
from functools import cache
from types import FunctionType

import numba
import numpy as np

from ocky.knock.audio import MIDDLE, to_counts
from ocky.knock.hearing import sounds
from ocky_common.knock import bands, detail, ear, network, scans, shape
from ocky_common.knock.detector import Detector
from ocky_common.knock.profile import Profile
from tools.knock import acoustics
from tools.knock.recordings import at_peak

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


def _verdicts() -> list[dict[str, object]]:
    random = np.random.default_rng(0)
    blows = [at_peak(acoustics.modal_table(random)(), peak) for peak in (300, 1200, 9000)]
    samples = to_counts(np.concatenate(blows) / MIDDLE)
    taught = Detector(Profile(60, 0, bytes(range(shape.TONE))))
    return [vars(sound) for _, sound in sounds([samples], taught)]


@cache
def speed_up() -> None:
    """Replaces each loop wherever it has been imported so far."""
    plain = _verdicts()
    users = [module for name, module in sys.modules.items() if name.startswith("ocky_common.knock")]
    for loop in LOOPS:
        # Numba's own int() would leave a byte unsigned, and so a difference of two.
        quick = numba.njit(FunctionType(loop.__code__, loop.__globals__ | {"int": numba.int64}))
        for module in users:
            if getattr(module, loop.__name__, None) is loop:
                setattr(module, loop.__name__, quick)
    if _verdicts() != plain:
        raise SystemExit("the compiled loops judge differently from the detector's own")
