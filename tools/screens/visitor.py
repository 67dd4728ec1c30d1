"""A simulator that looks at the screen after every step."""

from pathlib import Path
from typing import Any

from PIL import Image

from ocky.records import record_text
from ocky.sim.script import Steps
from ocky.sim.simulator import Simulator
from ocky_core.match import Match
from tools.screens.faults import faults


class Visitor(Simulator):
    def __init__(self, state: Path, board: str, on: str = "cpython") -> None:
        super().__init__(state, on, board)
        self.pictures: dict[tuple[object, ...], Image.Image] = {}
        self.met: set[str] = set()  # the screens' classes
        self.faults: dict[str, Image.Image] = {}
        self._screen: tuple[tuple[int, int], dict[str, Any]] = ((0, 0), {})
        self.scene = ""  # screens alike in their keys are pictured once in each scene

    def screen(self) -> dict[str, Any]:
        """Asks again only if time has passed."""
        if self._screen[0] != (self.starts, self.now):
            found = super().screen()
            self._screen = (self.starts, self.now), found
        return self._screen[1]

    def look(self, variety: object = None) -> None:
        screen, layout = self.screen(), self.device.call("layout")
        keys = screen["keys"]
        name: str = layout["screen"].removeprefix("ocky_device.")
        self.met.add(name)
        lettered = [keys.get(key) for key in "abxy"]
        scene = self.scene if name.startswith("games.") else ""
        key = (scene, name, variety, bool(layout["layers"][-1]), *lettered)
        if key not in self.pictures:
            self.pictures[key] = Image.fromarray(self.panel.rgb())
        for fault in faults(layout):
            self.faults.setdefault(f"{name}: {fault}", Image.fromarray(self.panel.rgb()))

    def do(self, steps: str, variety: object = None) -> None:
        """Script steps, with semicolons between."""
        for step in steps.split(";"):
            Steps(self).take(step)
            self.look(variety)

    def open(self, match: Match) -> None:
        path = self.state / f"{self.starts}-{self.now}.ocky"
        path.write_text(record_text(match), "utf-8")
        Steps(self).open(str(path))
