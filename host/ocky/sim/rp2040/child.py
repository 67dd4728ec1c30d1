"""Starts the emulated chip, and talks to it where no simulator is wanted."""

import re
import subprocess
from pathlib import Path
from typing import NamedTuple, Self

from ocky.errors import Problem
from ocky.sim.rp2040.parts import node, parts

MAIN = Path(__file__).with_name("chip") / "main.mjs"
# The interpreter is ten times slower until V8 has compiled it, so wait for that, and only once.
# Inlining the flash cache into it would cost it its registers.
V8_FLAGS = ("--no-concurrent-recompilation", "--no-use-osr", "--max-inlined-bytecode-size=60")


def command(flash: Path, unique_id: str, seed: int, image: Path | None = None) -> list[str]:
    """The flash file is the whole chip, or its end if there is an image for its start."""
    if not re.fullmatch(r"[0-9a-fA-F]{16}", unique_id):
        raise Problem(f"a Pico's unique id is 16 hex digits, not {unique_id!r}")
    line = [node(), *V8_FLAGS, MAIN, parts(), flash.absolute(), unique_id, seed]
    return [*map(str, line), *(("--image", str(image)) if image else ())]


class Stats(NamedTuple):
    """Counts since power-on."""

    time: int
    adc_samples: int
    adc_overruns: int
    flash_operations: int
    cache_misses: int


class Message(NamedTuple):
    name: str
    numbers: list[int]
    payload: bytes


class Child:
    """A bare chip, with no panel or keys. Leaving the `with` block cuts its power."""

    def __init__(self, command_line: list[str]) -> None:
        self.process = subprocess.Popen(command_line, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self.process.stdin and self.process.stdout
        self._input, self._output = self.process.stdin, self.process.stdout

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.process.kill()
        self.process.communicate()

    def send(self, *words: object, payload: bytes = b"") -> None:
        self._input.write(" ".join(map(str, (*words, len(payload)))).encode() + b"\n" + payload)
        self._input.flush()

    def receive(self) -> Message:
        line = self._output.readline()
        if not line:
            raise Problem("the emulated chip has stopped")
        name, *words = line.decode().split()
        *numbers, size = map(int, words)
        return Message(name, numbers, self._output.read(size))

    def stats(self) -> Stats:
        self.send("stats")
        return Stats(*self.receive().numbers)

    def run(self, microseconds: int) -> list[Message]:
        """All that the chip says in that time, ending with `ran`."""
        self.send("run", microseconds)
        messages = [self.receive()]
        while messages[-1].name != "ran":
            messages.append(self.receive())
        return messages
