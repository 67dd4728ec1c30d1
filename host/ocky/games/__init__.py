"""What the host knows of each game: its terminal view, party entry and file formats.

A package named after the game declares `GAME`, a `HostGame`. Games that share their code have one
package of another name, which declares `GAMES`, by id. A game with neither gets the defaults.
A package is imported only when its game is wanted. `ocky.formats` finds its file formats.
"""

import importlib
import pkgutil
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from ocky_core import games
from ocky_core.game import Game
from ocky_core.text import first_word

View = dict[str, Any]
PACK, PAPER = "pack of cards", "pencils and paper"


class PartyEntry(NamedTuple):
    """How `ocky party` may use a game."""

    players: tuple[int, int]  # the fewest and the most
    traits: str  # with spaces between; `PartyGame` lists them
    kit: str
    how: str
    options: str = ""  # headers that fit it to a slot, with commas between
    two_kits_from: int | None = None  # players
    rare_kit: str = ""  # if few homes have the kit, a word that declines every game that needs it
    nicknames: tuple[str, ...] = ()  # by which a guest may decline it, besides its id and title


def draw_board(view: View, names: list[str], seat: int | None) -> str:
    return "\n".join(line.rstrip() for line in view.get("board", ()))


def as_typed(typed: str, state: Game) -> str:
    return typed


class HostGame(NamedTuple):
    # Given `Game.view(seat)`, the players' names and the seat, so it cannot show a secret.
    draw: Callable[[View, list[str], int | None], str] = draw_board
    # Turns a short form into an event or refuses it, or answers a question and gives "".
    expand: Callable[[str, Game], str] = as_typed
    hint: str = ""  # what to type in Play mode; without one, the game's events are listed
    party: PartyEntry | None = None  # without one, the planner does not offer it
    board_style: str = "text"  # how `ocky watch` draws it: text, chess, discards or dominoes


@cache
def host_game(game: str) -> HostGame:
    if games.is_own(game):
        return HostGame()
    packages = {module.name for module in pkgutil.iter_modules(__path__)}
    if (own := games.module_name(game)) in packages:
        declared: HostGame = importlib.import_module(f"{__name__}.{own}").GAME
        return declared
    for shared in sorted(packages - set(map(games.module_name, games.ids()))):
        family: dict[str, HostGame] = importlib.import_module(f"{__name__}.{shared}").GAMES
        if game in family:
            return family[game]
    return HostGame()


def is_event(typed: str, state: Game) -> bool:
    """Whether it is written out as in a record, and so is no short form."""
    return first_word(typed)[0] in (*state.EVENTS, "end", "correct", "winner")
