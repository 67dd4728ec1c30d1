"""A record whose game is not here. It can be kept, copied and listed, but not refereed."""

from ocky_core import games, record
from ocky_core.errors import Missing
from ocky_core.game import Game
from ocky_core.setup import ABOUT, Setup
from ocky_core.text import refuse_control_codes

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from ocky_core.match import Match


class _AnyWord:
    def __contains__(self, word: str) -> bool:
        return True


class Unread(Game):
    TEAMS = True
    EVENTS: "Any" = _AnyWord()

    def apply(self, line: str) -> None:
        refuse_control_codes(line)

    def score_values(self) -> "list[int | float | None]":
        return [None] * len(self.totals)


class UnreadSetup(Setup):
    def __init__(self, game: str) -> None:
        super().__init__("tally")
        self.game, self.rules, self.options = game, Unread, {}
        self._others: list[str] = []

    def set(self, key: str, value: str) -> None:
        if key in ABOUT + ("player", "team", "seed"):
            super().set(key, value)
        else:
            refuse_control_codes(key + value)
            self._others.append(key + ": " + value)

    def title(self) -> str:
        return self.game

    def start(self) -> Game:
        return Unread(self)

    def lines(self) -> list[str]:
        return super().lines() + self._others


def read(lines: "Sequence[str]") -> "Match":
    """As `record.read`, but where the game is missing the match's state is `Unread`."""
    try:
        return record.read(lines)
    except Missing as missing:
        if not games.is_id(missing.game):
            raise
        return record.read(lines, UnreadSetup)
