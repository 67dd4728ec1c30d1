"""SNOOP's cards and what they score. A card is its index in KINDS."""

from ocky_core.errors import NotUnderstood
from ocky_core.text import quoted

COLOURS = "YORGBV"
KINDS = (
    "YOR", "YOG", "YOB", "YOV", "YRG", "YRB", "YRV", "YGB", "YGV", "YBV",
    "ORG", "ORB", "ORV", "OGB", "OGV", "OBV", "RGB", "RGV", "RBV", "GBV",
)  # fmt: skip
COPIES = 2
PACK = bytes(range(len(KINDS))) * COPIES
# By colours shared, and how many of them are in place: for 2 or 3 players, and for partners.
GUESS_POINTS = {
    (0, 0): (0, 0),
    (1, 0): (5, 10),
    (2, 0): (10, 20),
    (1, 1): (10, 20),
    (2, 1): (20, 30),
    (2, 2): (30, 40),
    (3, 3): (50, 70),
}
BONUS_FROM = (26, 36)  # the least that earns a bonus: one hand, and two partners' hands
BONUS_STEP = 4


def read_card(text: str) -> int:
    word = text.upper()
    if word in KINDS:
        return KINDS.index(word)
    ordered = "".join([colour for colour in COLOURS if colour in word])
    advice = "do you mean " + ordered + "?" if len(word) == len(ordered) == 3 else "as in YGV"
    raise NotUnderstood(f"{quoted(text)} is not a card: give three of YORGBV in order, {advice}")


def shared_colours(card: int, objective: int) -> tuple[int, int]:
    """The colours that they share, and how many of those are in the same place."""
    one, other = KINDS[card], KINDS[objective]
    shared = (one[0] in other) + (one[1] in other) + (one[2] in other)
    return shared, (one[0] == other[0]) + (one[1] == other[1]) + (one[2] == other[2])


def worth(card: int, objective: int) -> int:
    """2 for each colour in place, and 1 for each that is shared elsewhere."""
    shared, placed = shared_colours(card, objective)
    return shared + placed


def hand_worth(hand: bytes, objective: int) -> int:
    return sum([worth(card, objective) for card in hand])


def guess_points(guess: int, objective: int, partners: bool) -> int:
    return GUESS_POINTS[shared_colours(guess, objective)][partners]


def bonus(held: int, partners: bool) -> int:
    return max(0, BONUS_STEP * (held + 1 - BONUS_FROM[partners]))
