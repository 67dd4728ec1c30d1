"""The detector gives the same answers on every interpreter, and fits the board's integers."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from ocky_common.knock import bands, detail, ear, network, scans, shape
from ocky_common.knock.detector import Detector
from ocky_common.knock.profile import Profile
from tests.knock.waves import five_knocks, judged, knock, note, quiet, sensed, vowel
from tests.support.micropython import on_micropython
from tests.support.samples import ROOT
from tools.knock.compiled import replace_loop, speed_up

KEPT = ROOT / "tests" / "formats" / "knock"
LOOPS = (bands, scans, ear, shape, detail, network)


def extremes():
    """Full-scale swings at each filter's pitch, also from a bias that sits on either rail."""
    squares = [np.sign(note(band[0], 1, 0.08)) * 5000 for band in bands.FILTERS]
    parts = [part for square in squares for part in (quiet(0.3), square)]
    for rail in (-2048, 2047):
        parts += [quiet(2) + rail, quiet(0.1) - rail, quiet(0.5) + rail, squares[0]]
    return parts


def assorted():
    random = np.random.default_rng(3)
    blows = [
        knock(*random.uniform((60, 30, 0.002, 0.03), (3000, 3000, 0.06, 0.3))) for _ in range(16)
    ]
    return sensed(*five_knocks(), vowel(), *blows, random.normal(0, 400, 4000), *extremes())


@pytest.mark.slow
def test_every_interpreter_and_every_cut_give_the_same_verdicts(tmp_path):
    samples = tmp_path / "samples"
    samples.write_bytes(assorted().tobytes())

    script = ROOT / "tests" / "on_micropython" / "knock_verdicts.py"
    old = KEPT / "version-1.txt"
    expected = subprocess.check_output([sys.executable, script, samples, "50", old], text=True)
    assert expected.count("('knock', True)") > 10 and expected.count("('knock', False)") > 30
    for longest_block in (1, 60_000):
        assert on_micropython(script.name, samples, longest_block, old) == expected


@pytest.mark.slow
def test_the_loops_compiled_for_this_pc_give_the_same_verdicts(monkeypatch):
    if not shutil.which("cc"):
        pytest.skip("there is no C compiler")
    samples, plain = assorted(), ear.listen
    expected = [(at, vars(sound)) for at, sound in judged(samples)]
    speed_up(monkeypatch.setattr)
    assert ear.listen is not plain
    assert [(at, vars(sound)) for at, sound in judged(samples)] == expected


class Checked(ast.NodeTransformer):
    """Passes every result through `fits`, and every value loaded or stored through `unsigned`."""

    def visit_FunctionDef(self, node):
        return self.generic_visit(node) if node.decorator_list else node

    def wrapped(self, name, node):
        return ast.Call(ast.Name(name, ast.Load()), [node], [])

    def visit_BinOp(self, node):
        return self.wrapped("fits", self.generic_visit(node))

    def visit_AugAssign(self, node):
        value = ast.BinOp(ast.Name(node.target.id, ast.Load()), node.op, node.value)
        return ast.Assign([node.target], self.visit(value))

    def visit_Subscript(self, node):
        node = self.generic_visit(node)
        node.slice = self.wrapped("unsigned", node.slice)
        return self.wrapped("unsigned", node) if isinstance(node.ctx, ast.Load) else node


@pytest.mark.slow
def test_no_viper_value_leaves_32_bits_or_needs_sign_extension(monkeypatch):
    largest = [0]

    def fits(value):
        if isinstance(value, int):
            largest[0] = max(largest[0], abs(value))
        return value

    def unsigned(value):
        assert value >= 0
        return value

    for module in LOOPS:
        tree = Checked().visit(ast.parse(Path(module.__file__).read_text()))
        names = {"fits": fits, "unsigned": unsigned}
        exec(compile(ast.fix_missing_locations(tree), module.__file__, "exec"), names)
        for node in tree.body:
            if isinstance(node, ast.FunctionDef):
                replace_loop(getattr(module, node.name), names[node.name], monkeypatch.setattr)
    assert len(judged(sensed(vowel(), *extremes(), noise=0))) >= 10
    assert any(sound.gist for _, sound in judged(sensed(quiet(0.1), knock(1900, 9000, 0.04))))
    for path in KEPT.iterdir():
        detector = Detector(Profile.from_text(path.read_text()))
        assert judged(sensed(quiet(0.1), knock(peak=2000)), detector)[0][1].knock
    assert 2**28 < largest[0] < 2**31


@pytest.mark.parametrize("module", LOOPS)
def test_the_loops_compile_for_the_board(module, tmp_path):
    out = tmp_path / "out.mpy"
    cross = [sys.executable, "-m", "mpy_cross", "-march=armv6m", "-o", out, module.__file__]
    subprocess.run(cross, check=True)
    assert out.read_bytes()[2] >> 2 == 4  # the header names ARMv6-M only if there is machine code
