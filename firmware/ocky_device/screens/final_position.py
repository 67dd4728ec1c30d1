"""The end of a game whose last position is worth a look before the result."""

from ocky_core.pad.standing import verdict
from ocky_core.text import listing
from ocky_device.gfx.font import SMALL
from ocky_device.screens.result import Result
from ocky_device.widgets.screen import GameScreen


class FinalPosition(GameScreen):
    def labels(self) -> dict[str, str]:
        return {"a": "Result", "b": "Menu", "x": "Undo"}

    def verdict(self, nobody: str, room: int) -> str:
        names, what = verdict(self.app.match.state)
        said = listing(names, "and") + " " + what.partition(" ")[0] if what else nobody
        return f"{len(names)} players tie" if names[1:] and SMALL.width(said) > room else said

    def on_a(self) -> None:
        self.app.open(Result(self.app))
