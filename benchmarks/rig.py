"""A simulator with a stopwatch, for the device benchmark."""

import json
import math
from array import array
from pathlib import Path

from ocky.link.push import Outgoing, push
from ocky.play.seating import new_setup
from ocky.play.terminal_game import word_list
from ocky.records import record_text
from ocky.sim.simulator import Simulator
from ocky_core import bots, games
from ocky_core.chance import Chance
from ocky_core.errors import Refused
from ocky_core.match import Match

BASELINE = Path(__file__).with_name("baseline_on_board.py")
PLAYING_KEYS = ("a", "a", "centre", "x", "y", "up", "down", "left", "right", "right")


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[math.ceil(len(values) * percent / 100) - 1]


class Rig(Simulator):
    chance = Chance(5)

    def __exit__(self, *_: object) -> None:
        super().__exit__()
        if self.console:
            raise RuntimeError("the firmware crashed:\n" + "\n".join(self.console))

    def open(self, text: str, discard: bool = False) -> None:
        """With `discard`, it replaces the last game so opened, so that the flash does not fill."""
        path = self.state / f"{self.starts}-{self.now}.ocky"
        path.write_text("id: scratch\n" * discard + text, "utf-8")
        list(push(self.device, [Outgoing.read(path)], force=True, set_clock=False))
        self.run(500)
        while not self.backlight:  # a restart, which can outlast `settle`
            self.run(20)
        self.run(2500)  # the pause in which the device does its chores

    def press(self, keys: str) -> None:
        for key in keys.split():
            self.hold(key)
        self.run(200)

    def timed(self, key: str, pause_ms: int = 120) -> float:
        """Milliseconds from the key going down to the last pixel of what it changed."""
        self.run(self.chance.below(2000) / 100)  # at any point of the firmware's own cycle
        started = self.now
        self.key(key, True)
        self.run(70)
        self.key(key, False)
        self.run(pause_ms)
        while self.panel.painted_at < started or self.now - self.panel.painted_at < 30_000:
            assert self.now - started < 5e6, f"{key} changed nothing"
            self.run(10)
        return (self.panel.painted_at - started) / 1000

    def until_tone(self, samples: "array[int]") -> float:
        started = self.now
        self.play(samples)
        while not self.tone:
            assert self.now - started < 1e6, "the knock was not heard"
            self.run(1)
        return (self.now - started) / 1000

    def idle_share(self, ms: int) -> float:
        idle = self.idle
        self.run(ms)
        return (self.idle - idle) / ms / 10

    def overruns(self) -> int:
        found = []
        self.watchers.append(lambda word, n, _: found.append(n[2]) if word == "stats" else None)
        self.tell("stats")
        self.run(1)
        self.watchers.pop()
        return found[0]

    def heap(self) -> int:
        """Free bytes after a collection, with a little of the link's code loaded to ask."""
        free: int = self.device.call("heap")
        return free

    def allocated_in(self, ms: int) -> int:
        """How much more litter there is after a long wait than after a short one."""

        def litter(wait_ms: int) -> int:
            self.device.call("status")
            self.run(wait_ms)
            found: int = self.device.call("status")["litter"]
            return found

        litter(3000)
        return litter(ms + 300) - litter(300)

    def play_about(self, presses: int) -> None:
        for count in range(presses):
            self.hold("b" if count % 20 == 19 else self.chance.pick(PLAYING_KEYS), 30)
            if count % 20 == 19:
                self.hold("b", 700)

    def least_heap(self, game: str, mode: str, presses: int) -> int:
        """In the middle of a game against the computer, and in the menus over it."""
        rules = games.rules(game)
        others = min(rules.PLAYERS[1], 4) - 1
        computer = mode == "play" and bool(rules.BOT)
        names = ["strong" if computer else f"Guest {n}" for n in range(others)]
        match = Match(new_setup(game, ["Ann", *names], mode=mode, seed=1))
        while match.events < 14 and not match.state.outcome:
            try:
                if computer:
                    match.apply(bots.finish(bots.think(match, "easy", word_list(match))))
                else:
                    match.apply(match.state.random_move(self.chance))
            except Refused:
                continue
        if match.state.outcome:
            match.apply("undo")
        self.open(record_text(match), discard=True)
        self.power_cycle()  # the code that received the game is no part of playing it
        self.run(1000)
        least = self.heap()
        keys = [self.chance.pick(PLAYING_KEYS) for _ in range(presses)]
        for key in (*keys, "b", "down", "down", "a", "b"):  # past the row for a recent game
            self.hold(key)
            least = min(least, self.heap())
        return least


def baseline(rig: Rig) -> dict[str, float]:
    """Runs the plain way of doing things at the same chip's prompt, then restarts ocky."""
    for keys in (b"\r\x03", b"\r\x01", b"\x04"):
        rig.write(keys)
        rig.run(400)
    rig.read(0)
    rig.write(BASELINE.read_bytes() + b"\x04")
    printed = b""
    while printed.count(b"\x04") < 2:
        printed += rig.read(1)
    rig.power_cycle()
    rig.console.clear()
    found: dict[str, float] = json.loads(printed[printed.index(b"{") : printed.index(b"}") + 1])
    return found
