"""How a game declares its screens, and how they are found."""

import sys

from ocky_core import games
from ocky_core.rounds import RoundGame
from ocky_device.screens import on_demand
from ocky_device.screens.result import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_core.game import Game
    from ocky_device.app import App
    from ocky_device.widgets.screen import Screen

    ScreenClass = Callable[[App], Screen]


class GameScreens:
    """`playing` lies under all others until the game is over. `history` corrects past entries.

    A game that counts its rounds has a score sheet, unless it gives its own `sheet`.
    """

    def __init__(
        self,
        playing: "ScreenClass",
        game_over: "ScreenClass" = Result,
        history: "ScreenClass | None" = None,
        sheet: "ScreenClass | None" = None,
    ) -> None:
        self.playing = playing
        self.game_over = game_over
        self.history = history
        self.sheet = sheet


def screens_for(state: "Game", part: str = "") -> GameScreens:
    """In place of a mode's screens, a game may name its module that has them."""
    name = "ocky_device.games." + games.module_name(state.setup.game) + part
    __import__(name)  # only now: all the games' screens together would take half of the heap
    found: GameScreens | str = sys.modules[name].SCREENS[state.mode]
    return screens_for(state, "." + found) if isinstance(found, str) else found


def sheet_for(state: "Game") -> "ScreenClass | None":
    in_rounds = state.rounds_played or (isinstance(state, RoundGame) and state.mode == "table")
    in_rounds = in_rounds and state.setup.rules.PLAYERS[1] > 1  # a solitaire's tries do not add up
    return screens_for(state).sheet or (on_demand.score_sheet if in_rounds else None)


def open_history(app: "App") -> None:
    history = screens_for(app.match.state).history
    if history:
        app.open(history(app))
