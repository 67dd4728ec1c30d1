"""What `ocky web` writes, and the parts of the app that need no browser."""

import ast
import filecmp
import json
import os
import shutil
import subprocess
import sys
import urllib.request
import zipfile
from array import array
from random import Random

from hatchling.builders.wheel import WheelBuilder

from ocky.phone import build, parts
from ocky.phone.loops import ToJavaScript
from ocky.sim.rp2040.parts import node
from tests.knock.waves import made_up_verdicts
from tests.support.cli import ocky
from tests.support.device import running
from tests.support.samples import ROOT

SUMS = '''
from ocky_common.viper import const, micropython, ptr8, ptr16, ptr32
_STEP = const(1 << 2)
_BACK = const(0 - _STEP)

@micropython.viper
def half(number: int) -> int:
    return number >> 1 if number else -1

@micropython.viper
def mix(small: ptr8, middle: ptr16, large: ptr32, seed: int) -> int:
    """Each thing that the compiler knows."""
    at = total = 0
    while True:
        at += 1
        if at >= 8:
            break
        elif not small[at] & 3 or (seed < 0 and at == 2):
            continue
        total += large[at] // _STEP + large[at] % 7 - middle[at] * _BACK ^ ~seed
        large[at] = total - (small[at] << 3) + int(half(total)) + int(at != 3)
        middle[at] ^= total & 0xFFFF | 1
        small[at] = total & 0xFF
    return total
'''
RUN_SUMS = """
import { readFileSync } from "node:fs";
const memory = new ArrayBuffer(64);
const [small, middle, large] = [Uint8Array, Uint16Array, Int32Array].map((Of) => new Of(memory));
attach({ HEAPU8: small, HEAPU16: middle, HEAP32: large });
console.log(JSON.stringify(JSON.parse(readFileSync(0)).map(([bytes, seed]) => {
  small.set(bytes);
  return [functions.sums_mix(8, 16, 32, seed), [...small]];
})));
"""
RUN_PROGRAM = """
import { readFileSync } from "node:fs";
import { loadMicroPython } from "./micropython.js";
import * as viper from "./viper.js";
const [python, [files, program]] = [await loadMicroPython(), JSON.parse(readFileSync(0))];
for (const [name, source] of Object.entries(files)) {
  python.FS.mkdirTree("/lib/" + name.slice(0, name.lastIndexOf("/")));
  python.FS.writeFile("/lib/" + name, source);
}
viper.attach(python._module);
python.runPython("import sys, uctypes; addressof = uctypes.addressof");
for (const [name, loop] of Object.entries(viper.functions)) python.globals.set(name, loop);
python.runPython("sys.modules['viper'] = __import__('__main__')\\n" + program);
"""


def test_viper_compiled_to_javascript_does_as_python_does(built, tmp_path):
    compiler, python, chance = ToJavaScript(), {}, Random(1)
    assert compiler.module("sums", SUMS).count("\n") == SUMS.count("\n")
    (tmp_path / "sums.mjs").write_text(compiler.code + RUN_SUMS)
    exec(SUMS, python)
    cases, wanted = [], []
    for _ in range(200):
        small, middle = bytearray(chance.randbytes(8)), array("H", chance.randbytes(16))
        large = array("i", [chance.randint(-(1 << 20), 1 << 20) for _ in range(8)])
        seed = chance.randint(-99, 99)
        cases.append([list(b"".join([bytes(8), small, middle, large])), seed])
        total = python["mix"](small, middle, large, seed)
        wanted.append([total, list(b"".join([bytes(8), small, middle, large]))])
    printed = subprocess.check_output(
        [node(), tmp_path / "sums.mjs"], input=json.dumps(cases).encode()
    )
    assert json.loads(printed) == wanted


def test_the_phones_detector_does_just_as_python_does(built, tmp_path):
    program, expected = made_up_verdicts()
    shutil.copytree(built, tmp_path / "app")
    (tmp_path / "package.json").write_text('{"type": "module"}')
    sources = build.firmware(ToJavaScript())
    files = {
        name: code.decode() for name, code in sources.items() if name.startswith("ocky_common")
    }
    printed = subprocess.check_output(
        [node(), "--input-type=module", "--eval", RUN_PROGRAM],
        input=json.dumps([files, program]).encode(),
        cwd=tmp_path / "app",
    )
    assert ast.literal_eval(printed.decode()) == expected


def test_every_viper_function_is_compiled_and_one_that_cannot_be_stays_python():
    compiler = ToJavaScript()
    build.firmware(compiler)
    assert compiler.left_as_python == []
    source = "@micropython.viper\ndef size(text: ptr8) -> int:\n    return int(len(text))\n"
    exec(compiler.module("odd", source), python := {"ptr8": bytes})
    assert python["size"](b"four") == 4
    assert compiler.left_as_python == ["odd.size: len(text)"]


def test_the_pages_are_checked_against_the_versions_that_they_ship_with():
    checked = json.loads((ROOT / "package.json").read_text())["devDependencies"]
    shipped = {one.name: one.version for one in parts.PACKAGES if not one.name.startswith("@")}
    assert shipped.items() <= checked.items() and len(shipped) == 4


def test_a_wheel_carries_the_pages_and_builds_the_same_app(built, tmp_path):
    wheel = next(WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"]))
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "site")
    script = "import ocky, sys; assert ocky.__file__.startswith(sys.path[1]); import ocky.__main__"
    command = [sys.executable, "-c", script, "web", "--output", tmp_path / "app"]
    subprocess.run(command, check=True, env=os.environ | {"PYTHONPATH": str(tmp_path / "site")})
    names = sorted(path.name for path in built.iterdir())
    assert filecmp.cmpfiles(built, tmp_path / "app", names, shallow=False)[0] == names


def test_the_app_is_the_same_each_time_and_writes_over_no_other_site(built, tmp_path):
    for _ in range(2):
        ocky("web", "--output", tmp_path / "app")
    written = {path.name: path.read_bytes() for path in (tmp_path / "app").iterdir()}
    assert written == {path.name: path.read_bytes() for path in built.iterdir()}
    for holder in (
        "Damien P. George",
        "Arjun Barrett",
        "Kevin Atkinson",
        "Bitstream",
        "Emscripten",
        "Jason Miller",
        "Leon Sorokin",
        "SIL OPEN FONT LICENSE",
    ):
        assert holder in written["licences.txt"].decode()
    (tmp_path / "index.html").write_text("mine")
    assert "index.html is in the way" in ocky("web", "--output", tmp_path, status=1).stderr
    assert "give a folder" in ocky("web", "--output", tmp_path / "index.html", status=1).stderr
    assert (tmp_path / "index.html").read_text() == "mine"


def test_the_app_can_be_tried_from_a_clone(built):
    with running("web", "--no-browser", "--http-port", 0) as (_, address):
        for name in ("", "micropython.wasm"):
            with urllib.request.urlopen(address + name) as response:
                assert response.read() == (built / (name or "index.html")).read_bytes()
        taken = address.rstrip("/").rpartition(":")[2]
        assert "in use" in ocky("web", "--no-browser", "--http-port", taken, status=1).stderr


def test_a_part_that_is_not_the_pinned_one_is_refused(monkeypatch, tmp_path):
    monkeypatch.setenv("OCKY_CACHE", str(tmp_path))
    first = parts.PACKAGES[0]
    (tmp_path / "rp2040").mkdir()
    (tmp_path / f"rp2040/{first.name.partition('/')[2]}-{first.version}.tgz").write_text("other")
    assert "that ocky expects" in ocky("web", "--output", tmp_path / "app", status=1).stderr
    assert not (tmp_path / "app").exists()
