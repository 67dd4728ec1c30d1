"""The flags that narrow a command to some of the library's games."""

import difflib
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple

import click

from ocky.errors import Problem
from ocky.library import dates
from ocky.options import GameOrName, typed
from ocky.terminal import warn
from ocky_core import games
from ocky_core.errors import Refused
from ocky_core.text import counted, quoted
from ocky_stats.entry import Entry
from ocky_stats.spelling import player_key


class GameFilter(NamedTuple):
    game: str | None
    players: tuple[str, ...]
    since: str
    until: str

    def select(self, entries: list[Entry]) -> list[Entry]:
        chosen = of_game(self.game, entries) if self.game else entries
        for name in self.players:
            require_player(name, entries)
            chosen = with_player(name, chosen)
        if self.since or self.until:
            if undated := sum(not one.date for one in chosen):
                warn(f"{counted(undated, 'game')} with no date left out; see ocky correct --date")
            # The tilde sorts after the rest of any date, so the last day, month or year is whole.
            chosen = [
                one for one in chosen if one.date and self.since <= one.date < self.until + "~"
            ]
        return chosen


def of_game(name: str, entries: list[Entry]) -> list[Entry]:
    """By a game's id or title, or a tally's name. Every tally is a tally, named or not."""
    titles = {game: games.title(game).casefold() for game in games.ids()}
    key = name.casefold()
    keys = (key, titles.get(key))
    chosen = [one for one in entries if one.game == key or one.game_name.casefold() in keys]
    if not chosen and key not in titles and key not in titles.values():
        known = {one.game_name.casefold(): one.game_name for one in entries}
        near = difflib.get_close_matches(key, [*known, *titles], 1)
        advice = f"did you mean {quoted(known.get(near[0], near[0]))}?" if near else "see ocky list"
        raise click.BadParameter(f"no game is called {quoted(name)}; {advice}", param_hint="--game")
    return chosen


def with_player(name: str, entries: list[Entry]) -> list[Entry]:
    key = player_key(name)
    return [one for one in entries if any(seat.key == key for seat in one.seats)]


def require_player(name: str, entries: list[Entry]) -> None:
    if not with_player(name, entries):
        raise Problem(f"nobody called {quoted(name)} is in the library; see ocky players")


def _day(ctx: click.Context, param: click.Parameter, text: str | None) -> str:
    try:
        return dates.period(typed(text or ""))
    except Refused as refusal:
        raise click.BadParameter(str(refusal)) from refusal


def flags(command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command a `game_filter`."""

    @click.option(
        "--game",
        type=GameOrName(),
        metavar="GAME",
        help="Only this game: an id, or a tally's name.",
    )
    @click.option(
        "--player", multiple=True, metavar="NAME", help="Only their games. May be repeated."
    )
    @click.option(
        "--since", metavar="DATE", callback=_day, help="Only games from this day, month or year on."
    )
    @click.option(
        "--until",
        metavar="DATE",
        callback=_day,
        help="Only games to the end of this day, month or year.",
    )
    @wraps(command)
    def narrowed(
        game: str | None, player: tuple[str, ...], since: str, until: str, **others: Any
    ) -> None:
        command(
            game_filter=GameFilter(game, tuple(map(typed, player)), since, until),
            **others,
        )

    return narrowed
