"""`ocky sim --script`: steps on the virtual clock."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from PIL import Image

from ocky.errors import Problem
from ocky.link.push import Outgoing, push
from ocky.sim.simulator import Simulator
from ocky.terminal import say, warn
from ocky.textfile import read_text
from ocky_core.text import is_digits, listing, quoted, tidy

LONGEST_MS = 24 * 60 * 60 * 1000
LONGEST_MENU = 160
LONGEST_BOUNCE_MS = 100
MOST_KEY_PAGES = 4
NEXT_KEYS_MS = 700
AFTER_SOUND_MS = 120  # for the verdict on a knock at the very end
SENSORS = {"fitted": (2048, 3), "missing": (600, 60), "stuck": (4095, 0)}
KEY_NAMES = {"center": "centre"}


class Steps:
    def __init__(self, simulator: Simulator, folder: Path = Path()) -> None:
        self._simulator = simulator
        self._folder = folder

    def take(self, line: str) -> None:
        step, rest = _parse(line)
        step(self, rest)

    def press(self, keys: str) -> None:
        for key in keys.lower().split() or [""]:
            self._simulator.wait_out_guard()
            self._simulator.hold(KEY_NAMES.get(key, key))
            self._simulator.settle()

    def tap(self, where: str) -> None:
        """Touches a pixel, or the middle of whatever has that name."""
        simulator = self._simulator
        simulator.words()
        simulator.wait_out_guard()
        point = where.replace(",", " ").split()
        if len(point) == 2 and all(is_digits(number) and len(number) < 6 for number in point):
            simulator.device.call("tap", *map(int, point))
        else:
            simulator.device.call("tap", *self._middle_of(_unquoted(where)))
        simulator.settle()

    def _middle_of(self, wanted: str) -> tuple[int, int]:
        targets = self._simulator.device.call("targets")
        for name, x, y, width, height in targets:
            if name.casefold() == wanted.casefold():
                self._uncover(x + width // 2, y + height // 2, targets)
                return x + width // 2, y + height // 2
        offered = listing([target[0] for target in targets], "and")
        raise Problem(f'tap needs X and Y, or a name, not "{wanted}"; the screen has {offered}')

    def _uncover(self, x: int, y: int, targets: list[list[Any]]) -> None:
        """A message would take the tap, so it is closed first."""
        for name, left, top, width, height in targets:
            if name == "Close the message" and 0 <= x - left < width and 0 <= y - top < height:
                self._simulator.device.call("tap", x, y)
                self._simulator.wait_out_guard()

    def swipe(self, way: str) -> None:
        self._simulator.device.call("swipe", way.lower())
        self._simulator.settle()

    def use(self, wanted: str) -> None:
        """Presses the key with that label, or that job, wherever this board has put it."""
        self._use(wanted, self._simulator.screen())

    def _use(self, wanted: str, screen: dict[str, Any]) -> None:
        simulator = self._simulator
        for _ in range(MOST_KEY_PAGES):
            labels = screen["keys"]
            for key, job in sorted(screen["meanings"].items()):
                if job in labels and wanted.casefold() in (job, labels[job].casefold()):
                    self.press(key)
                    return
            if wanted.casefold() not in [
                name.casefold() for pair in labels.items() for name in pair
            ]:
                break
            simulator.hold("a", NEXT_KEYS_MS)
            screen = simulator.screen()
        offered = listing(sorted(set(labels.values())), "and")
        raise Problem(f'no key is labelled "{wanted}"; the screen has {offered}')

    def choose(self, label: str) -> None:
        """Moves down a menu to that row, and presses A."""
        simulator = self._simulator
        for _ in range(LONGEST_MENU):
            screen = simulator.screen()
            if screen["chosen"].casefold() == label.casefold():
                self.press("a")
                return
            if "down" not in screen["keys"]:
                break
            self._use("down", screen)
        raise Problem(
            f'no row is called "{label}"; the screen shows: {" ".join(simulator.words())}'
        )

    def open(self, name: str) -> None:
        game = Outgoing.read(self._existing(name))
        list(push(self._simulator.device, [game], set_clock=False))
        self._simulator.settle()

    def hold(self, rest: str) -> None:
        key, _, ms = rest.lower().partition(" ")
        self._simulator.hold(KEY_NAMES.get(key, key), _milliseconds(ms))

    def wait(self, ms: str) -> None:
        self._simulator.run(_milliseconds(ms))

    def bounce(self, ms: str) -> None:
        self._simulator.bounce_ms = _milliseconds(ms, LONGEST_BOUNCE_MS)

    def sound(self, name: str) -> None:
        from ocky.knock.audio import sensor_blocks

        for block in sensor_blocks(self._existing(name)):
            self._simulator.play(block)
            self._simulator.run(len(block) / 8)
        self._simulator.run(AFTER_SOUND_MS)

    def knock(self, _: str) -> None:
        from ocky.sim.thump import thump

        self._simulator.play(thump())
        self._simulator.run(3 * AFTER_SOUND_MS)

    def sensor(self, how: str) -> None:
        if how.lower() not in SENSORS:
            raise Problem(f"the sensor can be {listing(list(SENSORS))}")
        self._simulator.tell("rest", *SENSORS[how.lower()])

    def type(self, text: str) -> None:
        self._simulator.device.call("type", text)

    def power_cycle(self, _: str) -> None:
        self._simulator.power_cycle()

    def sync(self, folder: str) -> None:
        from ocky.link.sync import sync

        sync(self._simulator.device, _path(folder))

    def shot(self, name: str) -> None:
        path = _path(name)
        self._simulator.words()
        path.parent.mkdir(parents=True, exist_ok=True)
        Image.fromarray(self._simulator.panel.rgb()).save(path, "PNG")

    def text(self, _: str) -> None:
        say("\n".join(self._simulator.words()))

    def expect(self, words: str) -> None:
        shown = tidy(" ".join(self._simulator.words()))
        wanted = tidy(words).casefold()
        if not wanted:
            raise Problem("expect needs some words")
        if wanted not in shown.casefold() and _unquoted(wanted) not in shown.casefold():
            raise Problem(f'expected "{words}", but the screen shows: {shown}')

    def _existing(self, name: str) -> Path:
        """Looks in the current folder, then beside the script."""
        path = _path(name)
        return self._folder / path if not path.exists() and (self._folder / path).exists() else path


STEPS: dict[str, Callable[[Steps, str], None]] = {
    "press": Steps.press,
    "tap": Steps.tap,
    "swipe": Steps.swipe,
    "use": Steps.use,
    "choose": Steps.choose,
    "open": Steps.open,
    "hold": Steps.hold,
    "wait": Steps.wait,
    "bounce": Steps.bounce,
    "sound": Steps.sound,
    "knock": Steps.knock,
    "sensor": Steps.sensor,
    "type": Steps.type,
    "power-cycle": Steps.power_cycle,
    "sync": Steps.sync,
    "shot": Steps.shot,
    "text": Steps.text,
    "expect": Steps.expect,
}


@dataclass
class Script:
    path: Path
    lines: list[tuple[int, str]]

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> "Script":
        """Refuses a misspelt step before any is run."""
        numbered = enumerate((line.strip() for line in read_text(path, encoding).split("\n")), 1)
        script = cls(path, [(number, line) for number, line in numbered if line[:1] not in "#"])
        script._each(_parse)
        return script

    def run(self, simulator: Simulator) -> None:
        try:
            self._each(Steps(simulator, self.path.parent).take)
        finally:
            for line in simulator.console:
                warn(line)

    def _each(self, action: Callable[[str], object]) -> None:
        for number, line in self.lines:
            try:
                action(line)
            except Problem as problem:
                raise Problem(f"{self.path}:{number}: {problem}") from problem
            except OSError as error:
                cause = f"{error.filename}: {error.strerror}"
                raise Problem(f"{self.path}:{number}: {cause}") from error


def _parse(line: str) -> tuple[Callable[[Steps, str], None], str]:
    word, _, rest = line.replace("\t", " ").strip().partition(" ")
    if word.lower() not in STEPS:
        raise Problem(f"{quoted(word)} is not a step; use {listing(list(STEPS))}")
    return STEPS[word.lower()], rest.strip()


def _unquoted(text: str) -> str:
    return text[1:-1] if len(text) > 2 and text[0] == text[-1] == '"' else text


def _path(name: str) -> Path:
    if not name:
        raise Problem("the step needs a file name")
    return Path(_unquoted(name))


def _milliseconds(text: str, most: int = LONGEST_MS) -> int:
    text = text.strip()
    if not is_digits(text) or len(text) > 9 or int(text) > most:
        raise Problem(f"give milliseconds from 0 to {most}, not {quoted(text)}")
    return int(text)
