"""A new game from the command line's flags."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from ocky import places
from ocky.named.kept import find_named, named_games
from ocky.options import typed
from ocky_core import games, named
from ocky_core.chance import SEEDS
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.setup import COMPUTERS, LEVELS, Setup
from ocky_core.text import listing, quoted


def _setup_for(game: str) -> Setup:
    """From a game's id, or a named game's name."""
    if games.is_own(game.lower()) or (games.has(game.lower()) and named.is_built_in(game)):
        return Setup(game.lower())
    if definition := find_named(typed(game)):  # which may be older than the game of that name
        return named.setup_of(definition)
    for known_id in games.ids():
        if typed(game).casefold() in (known_id, games.title(known_id).casefold()):
            return Setup(known_id)
    known = games.ids() + [named.name_of(one) for one in named_games()]
    raise NotUnderstood(f"there is no game called {quoted(game)}; choose {listing(known)}")


def new_setup(
    game: str,
    players: Sequence[str],
    options: Sequence[str] = (),
    mode: str | None = None,
    seed: int | None = None,
    bots: bool = False,
) -> Setup:
    """A player called easy or strong is the computer, which also fills any seats left over."""
    setup = _setup_for(game)
    setup.set("mode", mode or games.modes(setup.game)[-1])
    rules = setup.rules
    can_play = bool(rules.BOT) and setup.mode == "play"
    if bots and not can_play:
        raise Illegal(f"the computer does not play {setup.title()} in {setup.mode} mode")
    names = [typed(name) for name in players] or ([] if bots else ["Player 1"])
    while len(names) < rules.PLAYERS[0]:
        names.append(LEVELS[-1] if can_play else f"Player {len(names) + 1}")
    for seat, name in enumerate(names):
        is_level = can_play and name.lower() in LEVELS
        setup.set("player", COMPUTERS[len(setup.computers) % len(COMPUTERS)] if is_level else name)
        if is_level or bots:
            setup.set("computer", f"{seat + 1} {name if is_level else LEVELS[-1]}")
    for option in rules.OPTIONS:
        if option.from_file and places.user_file(option.key).exists():
            setup.set(option.key, places.user_file(option.key).read_text("utf-8").strip())
    for text in options:
        key, equals, value = text.partition("=")
        if not equals:
            raise NotUnderstood(f"an option is KEY=VALUE, not {quoted(text)}")
        setup.set(key.strip().lower(), typed(value))
    if setup.mode == "play":
        setup.seed = secrets.randbelow(SEEDS) if seed is None else seed % SEEDS
    if seed is None:  # a seeded game's record is the same every time
        setup.about["date"] = f"{datetime.now():%Y-%m-%d %H:%M}"
    setup.start()
    return setup
