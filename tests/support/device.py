"""A simulated device for tests to press keys on, or to reach through its serial port."""

import shutil
import subprocess
import sys
from contextlib import contextmanager

import pytest

from ocky.errors import Problem
from ocky.image import tools
from ocky.link.catalogue import live_record
from ocky.records import parse_record
from ocky.sim.script import Steps
from ocky.sim.simulator import Simulator


def skip_without_tools(back_end):
    if back_end == "rp2040":
        try:
            tools.check()
        except Problem as problem:
            pytest.skip(str(problem))
        if missing := [tool for tool in ("node", "npm") if not shutil.which(tool)]:
            pytest.skip(f"the emulator needs {', '.join(missing)}: see docs/reference/emulator.md")


class Table(Simulator):
    """A simulator with the verbs of a person at the table."""

    def do(self, *lines):
        for line in lines:
            Steps(self).take(line)

    def press(self, keys):
        self.do("press " + keys)

    def shows(self):
        return " ".join(self.words())

    def open(self, text):
        path = self.state / f"game-{self.starts}-{self.now}.ocky"
        path.write_text(text, "utf-8")
        self.do(f"open {path}")

    def choose(self, label):
        self.do("choose " + label)

    def match(self):
        """The current game, as saved on flash."""
        return parse_record(live_record(self.device)[1], "the device")

    def scores(self):
        return self.match().state.totals


@contextmanager
def running(*args):
    """`ocky ARGS` as a process of its own. Gives the process and its first line."""
    command = [sys.executable, "-m", "ocky", *map(str, args)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, process.stdout.readline().split()[0]
        finally:
            process.terminate()


@contextmanager
def serving(*args):
    """The port of `ocky sim --headless ARGS`."""
    with running("sim", "--headless", *args) as (_, port):
        yield port
