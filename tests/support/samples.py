"""The real recordings and game records, which are not part of the project."""

import os
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SAMPLES = Path(os.environ.get("OCKY_SAMPLES") or ROOT.parent / "shared" / "data")
NONE = "none"  # as OCKY_SAMPLES
ABSENT = "set OCKY_SAMPLES to the folder of real recordings"


def sample(name):
    path = SAMPLES / name
    if not path.exists():
        pytest.skip(f"no sample {name}: {ABSENT}")
    return path
