"""The detector's loops as C, as the image has them: hundreds of times quicker than Python's."""

import ctypes
import inspect
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import cache
from typing import Any

import numpy as np

from ocky.image.loops import ToC
from ocky.knock.audio import MIDDLE, to_counts
from ocky.knock.hearing import sounds
from ocky.viper import Function
from ocky_common.knock import bands, detail, ear, network, scans, shape
from ocky_common.knock.detector import Detector
from ocky_common.knock.profile import Profile
from tools.knock import acoustics
from tools.knock.recordings import at_peak

MODULES = (bands, scans, ear, shape, detail, network)  # each after those that it calls
ITEM_SIZES = {"ptr8": 1, "ptr16": 2, "ptr32": 4}
PREAMBLE = """#include <stdint.h>
#define static
#define LOOP(...)
#define multiply(a, b) ((a) * (b))
int divide(int a, int b) { return a / b - (a % b != 0 && (a < 0) != (b < 0)); }
"""
Loop = Callable[..., int]
Setter = Callable[[Any, str, Any], None]


class Listing(ToC):
    def __init__(self) -> None:
        super().__init__()
        self.functions: list[Function] = []

    def define(self, function: Function, body: str) -> list[str]:
        self.functions.append(function)
        return super().define(function, body)


def _address(buffer: Any, kind: str) -> ctypes.c_void_p:
    if memoryview(buffer).itemsize != ITEM_SIZES[kind]:
        raise TypeError(f"this is no {kind}")
    return ctypes.c_void_p(np.frombuffer(buffer, np.uint8).__array_interface__["data"][0])


def _caller(compiled: Loop, kinds: list[str]) -> Loop:
    def call(*arguments: Any) -> int:
        pairs = zip(arguments, kinds, strict=True)
        return compiled(
            *[int(one) if kind == "int" else _address(one, kind) for one, kind in pairs]
        )

    return call


@cache
def _loops() -> dict[Loop, Loop]:
    """Each loop in Python, and the same in C."""
    listing = Listing()
    plain: list[Loop] = []
    for module in MODULES:
        listing.module(module.__name__, inspect.getsource(module))
        plain += [getattr(module, one.python_name) for one in listing.functions[len(plain) :]]
    with tempfile.TemporaryDirectory() as folder:
        path = f"{folder}/loops.so"
        command = ["cc", "-O2", "-fwrapv", "-fno-strict-aliasing", "-shared", "-fPIC", "-o", path]
        subprocess.run([*command, "-xc", "-"], input=PREAMBLE + listing.code, text=True, check=True)
        library = ctypes.CDLL(path)
    return {
        loop: _caller(library[function.name], list(function.arguments.values()))
        for loop, function in zip(plain, listing.functions, strict=True)
    }


def _verdicts() -> list[dict[str, object]]:
    random = np.random.default_rng(0)
    blows = [at_peak(acoustics.modal_table(random)(), peak) for peak in (300, 1200, 9000)]
    samples = to_counts(np.concatenate(blows) / MIDDLE)
    taught = Detector(Profile(60, 0, bytes(range(shape.TONE))))
    return [vars(sound) for _, sound in sounds([samples], taught)]


def replace_loop(loop: Loop, other: Loop, replace: Setter) -> None:
    """Wherever it has been imported so far."""
    for name, module in list(sys.modules.items()):
        if name.startswith("ocky_common.knock") and getattr(module, loop.__name__, None) is loop:
            replace(module, loop.__name__, other)


def speed_up(replace: Setter = setattr) -> None:
    """This needs a C compiler."""
    plain = _verdicts()
    for loop, quick in _loops().items():
        replace_loop(loop, quick, replace)
    if _verdicts() != plain:
        raise SystemExit("the compiled loops judge differently from the detector's own")
