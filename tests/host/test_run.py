"""The `run` script."""

import os
import runpy
import subprocess
import sys

import pytest

from tests.support.samples import ROOT

# As a console's Ctrl-C does, the interrupt goes to the launcher and to its command.
INTERRUPTED = """
import os, signal, sys
try:
    os.kill(os.getppid(), signal.SIGINT)
    signal.raise_signal(signal.SIGINT)
except KeyboardInterrupt:
    sys.exit(7)
"""
LAUNCHER = """
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.exit(runpy.run_path("run")["wait_for"]([sys.executable, "-c", sys.argv[1]]))
"""


def test_ctrl_c_is_left_to_the_command_and_prints_no_traceback():
    command = [sys.executable, "-c", LAUNCHER, INTERRUPTED]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (7, "")


@pytest.mark.parametrize(("flags", "steps"), [([], ["pip", "apt"]), (["--quick"], ["pip"])])
def test_only_the_full_tests_install_system_packages(flags, steps):
    test, taken = runpy.run_path(str(ROOT / "run"))["test"], []
    test.__globals__.update(
        set_up_tools=lambda: taken.append("pip"),
        install_system_packages=lambda: taken.append("apt"),
        call=lambda *command, **_: taken.append([word for word in command if word == "--quick"]),
    )
    test(flags)
    assert taken == [*steps, flags]


SKIPPING = """
import pytest
from tests.support.samples import sample
def test_with_no_sample(): sample("knock")
def test_with_no_tool(): pytest.skip("no tool")
"""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("samples", "ending"), [("absent", "2 failed"), ("none", "1 failed, 1 sk")]
)
def test_ci_fails_on_any_skip_but_for_samples_that_it_says_it_lacks(tmp_path, samples, ending):
    (tmp_path / "test_skipping.py").write_text(SKIPPING)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.conftest", tmp_path]
    variables = os.environ | {"CI": "true", "OCKY_SAMPLES": samples}
    done = subprocess.run(command, cwd=ROOT, env=variables, capture_output=True, text=True)
    assert done.stdout.splitlines()[-1].startswith(ending)
