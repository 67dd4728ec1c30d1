"""How a game declares its screens, and how they are found."""

from ocky_core import games
from ocky_device.modules import load
from ocky_device.screens.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ocky_core.game import Game
    from ocky_device.app import App
    from ocky_device.widgets.screen import Screen

    ScreenClass = Callable[[App], Screen]

_without_screens: set[str] = set()  # a failed import searches the flash, so it is not tried twice


def _scoreboard(app: "App") -> "Screen":
    screen: Screen = load("games.pad.scoreboard").Scoreboard(app)
    return screen


class GameScreens:
    """`playing` lies under all others until the game is over. `choices` draws the pad's choices."""

    def __init__(
        self,
        playing: "ScreenClass" = _scoreboard,
        game_over: "ScreenClass" = Result,
        choices: "Callable[[Any, Any], Screen] | None" = None,
    ) -> None:
        self.playing, self.game_over, self.choices = playing, game_over, choices


def screens_for(state: "Game") -> GameScreens:
    """A game's package has `SCREENS`, by mode. It may name a module that has them instead."""
    name = "games." + games.module_name(state.setup.game)
    try:
        found = None if name in _without_screens else load(name).SCREENS.get(state.mode)
    except ImportError as error:
        if not str(error).endswith("." + name + "'"):
            raise
        _without_screens.add(name)
        found = None
    screens: GameScreens | None = (
        load(name + "." + found).SCREENS if isinstance(found, str) else found
    )
    return screens or GameScreens()
