"""Playing cards. A card is one byte, 4 * rank + suit, so a hand is `bytes` and sorts by rank."""

from ocky_core.errors import NotUnderstood
from ocky_core.parts import dealing
from ocky_core.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
JOKER = 56  # its rank is 14; 0 is no card
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
SUITS = "SHDC"
SUIT_SIGNS = ("♠", "♥", "♦", "♣")
SUIT_NAMES = ("spades", "hearts", "diamonds", "clubs")
PACK = bytes(range(4, JOKER))


def card_of(rank: int, suit: int) -> int:
    return rank << 2 | suit


def rank_of(card: int) -> int:
    """From 1 for an Ace to 13 for a King."""
    return card >> 2


def suit_of(card: int) -> int:
    return card & 3


def name(card: int) -> str:
    """As a record writes it: 10H, QS, JOKER."""
    return "JOKER" if card == JOKER else RANKS[(card >> 2) - 1] + SUITS[card & 3]


def shown(card: int) -> str:
    """As people read it: 10♥, Q♠, Joker."""
    return "Joker" if card == JOKER else RANKS[(card >> 2) - 1] + SUIT_SIGNS[card & 3]


def all_shown(cards: bytes) -> str:
    return " ".join([shown(card) for card in cards])


def read_suit(text: str) -> int:
    """A suit's letter, sign or name."""
    word = text.lower()
    for suit, plural in enumerate(SUIT_NAMES):
        if word in (plural[0], plural, plural[:-1], SUIT_SIGNS[suit]):
            return suit
    raise NotUnderstood(f"{quoted(text)} is not a suit: use S, H, D or C")


def read_card(text: str) -> int:
    """10H, th, Q♠ or joker."""
    word = text.upper()
    if word in ("JOKER", "JK", "*"):
        return JOKER
    rank = "10" if word[:-1] == "T" else word[:-1]
    for suit in range(4):
        if rank in RANKS and word[-1] in (SUITS[suit], SUIT_SIGNS[suit]):
            return card_of(RANKS.index(rank) + 1, suit)
    raise NotUnderstood(f"{quoted(text)} is not a card: give its rank and suit, as in 10H or QS")


def shuffled(chance: "Chance", cards: bytes = PACK) -> bytes:
    """One pack in a random order, or whatever cards are given."""
    return dealing.shuffled(chance, cards)
