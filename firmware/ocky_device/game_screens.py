"""How a game's screens are found. Each is loaded only when it is wanted.

A game's package names them in `SCREENS`, by mode: "play" lies under all others until the game is
over, "play over" does after that, and "table choice" draws the pad's choices.
"""

from ocky_core import games
from ocky_device.modules import load
from ocky_device.screens.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ocky_core.game import Game

USUAL = {"": "pad.scoreboard.Scoreboard", "choice": "pad.choices.screen_for"}
_without_screens: set[str] = set()  # a failed import searches the flash, so it is not tried twice


def screen_for(state: "Game", job: str = "") -> "Any":
    package = "games." + games.module_name(state.setup.game)
    try:
        own = {} if package in _without_screens else load(package + ".SCREENS")
    except ImportError:
        _without_screens.add(package)
        own = {}
    name = own.get((state.mode + " " + job).strip()) or USUAL.get(job)
    return load("games." + name) if name else Result
