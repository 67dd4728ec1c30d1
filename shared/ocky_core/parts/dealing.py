"""Piles of any kind of card or tile, as `bytes`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance


def shuffled(chance: "Chance", pile: bytes) -> bytes:
    order = list(pile)
    chance.shuffle(order)
    return bytes(order)


def without(pile: bytes, card: int) -> bytes:
    """The pile less one copy of a card that is in it."""
    at = pile.index(bytes([card]))
    return pile[:at] + pile[at + 1 :]
