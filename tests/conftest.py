import gc
import os
import shutil
from contextlib import ExitStack, nullcontext

import pytest

from ocky.image import tools
from ocky.link import client, ports
from ocky.sim import micropython_binary
from tests.support import tiers
from tests.support.browser import launched
from tests.support.device import Table, skip_without_tools
from tests.support.samples import ABSENT, NONE, ROOT


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="only quick tests that need just Python")


def pytest_ignore_collect(collection_path, config):
    path = collection_path
    if config.option.quick and (tiers.needs_the_emulator(path) or tiers.needs_hardware_tools(path)):
        return True
    return None


def pytest_collection_modifyitems(config, items):
    if config.option.quick:
        config.hook.pytest_deselected(items=[one for one in items if not tiers.is_quick(one)])
        items[:] = filter(tiers.is_quick, items)
    gc.freeze()  # or every full collection would go through all the tests' own objects


@pytest.fixture(autouse=True, scope="session")
def whole_run(request):
    with pytest.MonkeyPatch.context() as patch:
        # A simulator on a busy machine may take any time to answer; these only end a hang.
        patch.setattr(client, "GREETING_PATIENCE", client.PATIENCE)
        patch.setattr(client, "LONGEST_CHATTER", client.PATIENCE)
        # Hundreds of simulators start, and without bytecode each would compile the whole firmware.
        patch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)
        if request.config.option.quick:
            patch.setattr(micropython_binary, "find", tiers.not_quick)
            patch.setattr(tools, "check", tiers.not_quick)
        yield


@pytest.fixture(autouse=True)
def private_data_dir(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("OCKY_DATA", str(tmp_path_factory.mktemp("data")))


@pytest.fixture(autouse=True, scope="module")
def needed_programs(request):
    """Tiers that need programs which a machine may lack."""
    path = request.path
    if tiers.needs_the_emulator(path):
        skip_without_tools("rp2040")
    if tiers.needs_hardware_tools(path):
        programs = (ROOT / "hardware/apt-packages.txt").read_text().split()
        if missing := [program for program in programs if not shutil.which(program)]:
            pytest.skip(f"the hardware checks need {', '.join(missing)}")


@pytest.fixture
def switch_on(tmp_path_factory):
    """Makes simulated devices. A firmware crash on any of them fails the test."""
    tables = []
    with ExitStack() as stack:

        def make(record=None, state=None, may_crash=False, **options):
            table = Table(state or tmp_path_factory.mktemp("device"), **options)
            skip_without_tools(table.on)
            stack.enter_context(table)
            if not may_crash:
                tables.append(table)
            if record:
                table.open(record)
            return table

        yield make
    for table in tables:
        assert not table.console, "\n".join(table.console)


@pytest.fixture
def plug_in(monkeypatch):
    """Gives a device a port for commands to use, with no real time passing on it."""

    def plug(table):
        monkeypatch.setattr(
            ports, "open_port", lambda name: nullcontext({"simulated": table}[name])
        )
        monkeypatch.setattr(client, "SerialLine", lambda opened, _: opened)
        return "simulated"

    return plug


def is_excused(report):
    """Even CI may lack the samples, but only if it says so: they are not in the repository."""
    return os.environ.get("OCKY_SAMPLES") == NONE and ABSENT in report.longrepr[2]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI") and not is_excused(report):
        report.outcome = "failed"
        report.longrepr = f"CI allows no skips: {report.longrepr}"
    return report


@pytest.fixture(scope="module")
def browser():
    """Headless Chromium: the one on PATH, or else Playwright's own."""
    with launched() as chromium:
        yield chromium
