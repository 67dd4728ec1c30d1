"""No game shows a seat, the computer or the room what is hidden from them."""

import pytest

from ocky.play.terminal_game import word_list
from ocky_core import bots, games
from ocky_core.chance import Chance
from ocky_core.game import Game
from ocky_core.games.battleships import fleet
from ocky_core.match import Match
from ocky_core.pad.game import PadGame
from ocky_core.pad.standing import standing
from tests.support.dealt import redealt
from tests.support.random_play import random_setup

# Piles that nobody sees, and then those of which each seat sees only its own.
HIDDEN = {
    "twitch": ("stock", "hands"),
    "slosh": ("sleeping", "hands"),
    "snoop": ("stock", "hands objectives"),
    "scrabble": ("bag", "racks"),
    "spite-and-malice": ("stock", "hands"),
    "cross-o-grams": ("stock", "hands"),
    "an-o-grams": ("stock", "hands"),
    "casino-grams": ("stock", "hands"),
    "battleships": ("", ""),
    "consequences": ("", ""),
}


def disguised(true, seat, chance):
    """The game with everything changed that the seat cannot see."""
    state, game = true.copy(), true.setup.game
    others = [other for other in state.playing if other != seat]
    common, own = HIDDEN[game]
    if common:
        each = {name: list(getattr(state, name)) for name in own.split()}
        each = {k: [bytes([n]) if isinstance(n, int) else n for n in v] for k, v in each.items()}
        places = [(name, other) for name in each for other in others]
        piles = redealt([getattr(state, common), *(each[n][at] for n, at in places)], chance)
        setattr(state, common, piles.pop(0))
        for (name, other), pile in zip(places, piles, strict=True):
            each[name][other] = pile
        for name, held in each.items():
            setattr(state, name, held if name != "objectives" else b"".join(held))
    if game == "spite-and-malice":
        buried = redealt([pile[:-1] for pile in state.payoffs], chance)
        state.payoffs = [new + pile[-1:] for new, pile in zip(buried, state.payoffs, strict=True)]
    if game == "battleships":
        for other in [other for other in others if state.fleets[other]]:
            state.fleets[other] = tuple(fleet.random_fleet(chance, state.touching))
    if game == "consequences" and not state.unfolded:
        state.written = tuple("something else" for _ in state.written)
    return state


def shown(match, seat, line):
    state = match.state
    seen = [state.view(seat), state.view(), standing(state), state.result()]
    seen += [state.describe(line)] * (line != "take")  # SNOOP's discard was seen by all
    seen += state.entries_in(line) if isinstance(state, PadGame) else []
    if seat is not None:
        given = state.seen_by(seat)
        seen.append({**vars(given), "setup": 0} if isinstance(given, Game) else given)
    return seen


def test_every_game_with_secrets_is_checked():
    played = [game for game in games.ids() if "play" in games.modes(game)]
    assert {game for game in played if games.rules(game, "play").SECRETS} == set(HIDDEN)


@pytest.mark.parametrize("game", HIDDEN)
@pytest.mark.slow
def test_changing_what_is_hidden_changes_nothing_that_is_shown(game):
    differed = 0
    for seed in range(3):
        chance = Chance(seed)
        match = Match(random_setup(game, "play", seed, chance))
        words = word_list(match)
        while match.events < 60 and not match.state.outcome:
            line = bots.finish(bots.think(match, "easy", words))
            match.apply(line)
            true = match.state
            for seat in [] if true.outcome else [None, *true.playing]:
                wanted = shown(match, seat, line)
                match.state = disguised(true, seat, chance)
                differed += vars(match.state) != vars(true)
                assert shown(match, seat, line) == wanted
                match.state = true
    assert differed > 30
