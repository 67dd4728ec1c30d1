"""The computer's Twitch. Easy lays any card that fits, and sometimes forgets to knock."""

from ocky_core.games.twitch.play import EIGHT, TWO
from ocky_core.parts.cards import ACE, JACK, SUITS, name
from ocky_core.parts.dealing import without

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from ocky_core.bots import Thought
    from ocky_core.chance import Chance

FORGETS_ONE_IN = 4
# What the strong level weighs, with a pip shed as 1.
JACK_KEPT = 320
PER_SUIT_HELD = 300  # a hand in few suits can be run off without a draw
CAN_FOLLOW = 210
PER_TWIN = 50  # each card kept of the same rank
PER_UNSEEN = 24  # each card of the suit that another could hold
SUIT_LACKED = 40  # the next player last drew on this suit
ATTACK = 120  # holding up the next player, shared among their cards
WASTED_EIGHT = -900
GOING_OUT = 10_000
LONGEST_LOOK = 2  # Eights in a row


def think(seen: "dict[str, Any]", level: str, chance: "Chance", words: object) -> "Thought":
    hand, playable = seen["hand"], seen["playable"]
    if not playable:
        return "draw"
    if level == "strong":
        _, card, suit = yield from _best(seen, hand, playable, LONGEST_LOOK)
    else:
        card = chance.pick(playable)
        suit = chance.pick(without(hand, card) or hand) & 3
    knocks = len(hand) == 2 and (level == "strong" or chance.below(FORGETS_ONE_IN) > 0)
    return "play " + name(card) + (" " + SUITS[suit]) * (card >> 2 == JACK) + " knock" * knocks


def _best(
    seen: "dict[str, Any]", hand: bytes, playable: bytes, look: int
) -> "Generator[None, None, tuple[int, int, int]]":
    """The merit, card and suit of the best play."""
    options = []
    for card in playable:
        kept = without(hand, card)
        if not kept:
            return GOING_OUT, card, card & 3
        if card >> 2 == EIGHT and len(seen["sizes"]) == 2 and look:  # the turn comes straight back
            after = bytes([one for one in kept if one & 3 == card & 3 or one >> 2 in (EIGHT, JACK)])
            merit = (yield from _best(seen, kept, after, look - 1))[0] if after else WASTED_EIGHT
            options.append((merit, card, card & 3))
            continue
        for suit in range(4) if card >> 2 == JACK else (card & 3,):
            options.append((_merit(seen, kept, card, suit), card, suit))
        yield
    return max(options)


def _merit(seen: "dict[str, Any]", kept: bytes, card: int, suit: int) -> int:
    sizes: list[int] = seen["sizes"]
    rank = card >> 2
    suits = {one & 3 for one in kept if one >> 2 != JACK}
    pips: list[int] = seen["pips"]
    merit = pips[rank] + CAN_FOLLOW * (suit in suits) - PER_SUIT_HELD * len(suits)
    merit -= PER_UNSEEN * int(seen["unseen"][suit]) + JACK_KEPT * (rank == JACK)
    merit -= PER_TWIN * sum([one >> 2 == rank for one in kept])
    step = -seen["direction"] if rank == ACE else seen["direction"]
    victim: int = (seen["seat"] + step) % len(sizes)
    if rank in (TWO, EIGHT):
        merit += ATTACK // sizes[victim]
    elif seen["lacking"][victim] >> suit & 1:
        merit += SUIT_LACKED
    return merit
