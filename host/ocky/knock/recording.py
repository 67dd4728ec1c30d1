"""Saves what the device's sensor hears as a WAV file, which reads back to the very same samples."""

import wave
from pathlib import Path

import numpy as np

from ocky.errors import Problem
from ocky.knock.audio import MIDDLE
from ocky.link.client import connect
from ocky.terminal import progress
from ocky_common.knock.finder import RATE


def record(path: Path, seconds: int, port: str | None) -> float:
    """Returns the seconds recorded. If it is stopped early, what came so far is kept."""
    if path.exists():
        raise Problem(f"{path}: already exists; choose another name")
    count = 0
    try:
        with path.open("xb") as file, wave.open(file, "wb") as out:
            out.setparams((1, 2, RATE, 0, "NONE", ""))
            with connect(port) as device, progress() as bars:
                bar = bars.add_task("Recording: knock now", total=seconds * RATE)
                for block in device.record(seconds):
                    out.writeframes(((np.array(block, np.int16) - MIDDLE) * 16).tobytes())
                    count += len(block)
                    bars.advance(bar, len(block))
    except Problem as problem:
        if count:
            raise Problem(f"{problem}\n{path}: keeps the first {count / RATE:.1f} s") from None
        raise
    finally:
        if not count:
            path.unlink(missing_ok=True)
    return count / RATE
