"""The rules of every game. No I/O, clock or global randomness; runs on MicroPython too.

docs/reference/rules-library.md shows these names in use. None loads a game until it is chosen.
"""

from ocky_core import bots
from ocky_core.errors import Ambiguous, Illegal, NotUnderstood, Refused
from ocky_core.game import Game
from ocky_core.match import Match
from ocky_core.record import read as read_record
from ocky_core.setup import LEVELS, Setup

__all__ = (
    "Ambiguous",
    "Game",
    "Illegal",
    "Match",
    "NotUnderstood",
    "Refused",
    "Setup",
    "computer_move",
    "read_record",
)


def computer_move(match: Match, level: str = "strong", words: object = None) -> str:
    """The event that the computer would play for the seat that is to act. It is not applied.

    `level` is easy or strong. A word game needs `words`, a `parts.lexicon.Lexicon`.
    """
    state = match.state
    if level not in LEVELS:
        raise NotUnderstood("the level must be easy or strong")
    if state.setup.mode != "play" or not state.BOT:
        raise Illegal("the computer plays only with mode: play")
    if state.to_act() is None:
        raise Illegal("no seat is to act")
    if state.WORDS and words is None:
        raise Illegal("this game's computer player needs the word list: pass words")
    return bots.finish(bots.think(match, level, words))
