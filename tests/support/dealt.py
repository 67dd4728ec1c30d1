"""For the tests of games that the device deals."""

import pytest

from ocky_core import bots, record
from ocky_core.chance import Chance
from ocky_core.errors import Refused

NAMES = ("Ann", "Bob", "Cy", "Di", "Eve", "Flo", "Gus")
BOARDS = ("waveshare", "pimoroni")


def game(name, seats, *lines):
    return record.read([f"game: {name}", *(f"player: {n}" for n in NAMES[:seats]), *lines])


def text(match):
    return "\n".join(match.lines()) + "\n"


def play(match, *events):
    for event in events:
        match.apply(event)
    return match.state


def refused(match, event, saying):
    with pytest.raises(Refused, match=saying):
        match.apply(event)


def reached(name, seats, wanted, *headers):
    """The first game of random moves that comes to such a state."""
    for seed in range(200):
        match, chance = game(name, seats, "mode: play", f"seed: {seed}", *headers), Chance(seed)
        while not match.state.outcome and match.events < 300:
            if wanted(match.state):
                return match
            match.apply(match.state.random_move(chance))
    raise AssertionError("no game came to that")


def redealt(piles, chance):
    """The same cards, in piles of the same sizes."""
    cards = [pile[at : at + 1] for pile in piles for at in range(len(pile))]
    chance.shuffle(cards)
    return [pile[:0].join(cards.pop() for _ in pile) for pile in piles]


def assert_blind(match, disguise, events):
    """`disguise(state, seat, chance)` rearranges all that is hidden from the seat."""
    chance = Chance(1)
    while match.events < events and not match.state.outcome:
        true, seat = match.state, match.state.to_act()
        seen = []
        for state in (true, true.copy()):
            if state is not true:
                disguise(state, seat, chance)
            match.state = state
            moves = [bots.finish(bots.think(match, level)) for level in ("easy", "strong")]
            seen.append((moves, state.seen_by(seat), state.view(seat), state.view(None)))
        assert seen[0] == seen[1]
        match.state = true
        match.apply(true.random_move(chance))


def label(table, key="a"):
    table.words()
    return table.device.call("screen")["keys"].get(key)


def play_out(table, most=1500):
    """Presses A whenever it is offered, until the result. No text may be cut short."""
    for _ in range(most):
        assert "…" not in table.shows()
        offered = label(table)
        if offered == "Again":
            return table.match().state
        if offered:
            table.press("a")
        else:
            table.run(950)
    raise AssertionError("the game did not end")
