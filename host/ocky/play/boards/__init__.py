"""How each game looks in a terminal.

A module named after the game has `draw(view, names, seat) -> str`, which is given only
`Game.view(seat)`, and `HINT`, a line on what to type. It may also have
`event(typed, state) -> str`, to turn a short form into an event or refuse it, or to answer a
question and give "".
"""

import importlib
import importlib.util
from types import ModuleType

from ocky_core import games
from ocky_core.game import Game
from ocky_core.words import first_word


def board_for(game: str) -> ModuleType | None:
    name = f"{__name__}.{games.module_name(game)}"
    return importlib.import_module(name) if importlib.util.find_spec(name) else None


def is_event(typed: str, state: Game) -> bool:
    """Whether it is written out as in a record, and so is no short form."""
    return first_word(typed)[0] in (*state.EVENTS, "end", "correct", "winner")
