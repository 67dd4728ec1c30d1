"""Finds desktop MicroPython, fetching conda-forge's build the first time if there is none."""

import os
import re
import shutil
import subprocess
from pathlib import Path

from filelock import FileLock

from ocky import conda
from ocky.errors import Problem
from ocky.places import cache_dir
from ocky.terminal import warn

OLDEST = (1, 25)


def find() -> Path:
    chosen = os.environ.get("OCKY_MICROPYTHON")
    if chosen:
        if not _usable(chosen):
            raise Problem(f"OCKY_MICROPYTHON: {chosen} is not MicroPython 1.25 or later")
        return Path(chosen)
    on_path = shutil.which("micropython")
    if on_path and _usable(on_path):
        return Path(on_path)
    prefix = cache_dir() / "micropython"
    binary = prefix / "bin" / "micropython"
    prefix.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(prefix.with_suffix(".lock")):
        if not _usable(str(binary)):
            _fetch(prefix)
    return binary


def _usable(binary: str) -> bool:
    try:
        done = subprocess.run([binary, "--version"], capture_output=True, text=True, timeout=20)
        if done.returncode == 0 and "MicroPython" in done.stdout:
            probe = [binary, "-c", "import sys; print(sys.implementation.version)"]
            version = subprocess.run(probe, capture_output=True, text=True, timeout=20).stdout
            return tuple(map(int, re.findall(r"\d+", version)[:2])) >= OLDEST
    except (OSError, subprocess.TimeoutExpired):
        pass
    return False


def _fetch(prefix: Path) -> None:
    warn("Fetching desktop MicroPython from conda-forge (once only)")
    try:
        conda.install("micropython>=1.25", prefix)
    except Problem as error:
        raise Problem(
            f"could not fetch MicroPython ({error}). Install version 1.25 or later, "
            "and put it on PATH or name it in OCKY_MICROPYTHON"
        ) from error
