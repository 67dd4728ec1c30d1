"""The Cross-O-Grams deck.

A record names its deck in one header: `A10x4` is four A's worth 10 each.
"""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import Option
from ocky_core.text import quoted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup

LETTER_CARDS = 52
JOKERS = 2
CARDS = LETTER_CARDS + JOKERS
HAND = 12
TWO_DECKS_FROM = 4  # players
LEAST_VALUE, MOST_VALUE, JOKER_VALUE = 10, 50, 100
# Every record with no deck header is dealt from this, so it may never change.
STAND_IN = (
    "A10x4 B40x1 C20x2 D20x2 E10x6 F30x1 G30x1 H20x2 I10x3 J50x1 K40x1 L20x2 M30x1 "
    "N10x3 O10x4 P30x1 Q50x1 R10x3 S10x3 T10x4 U30x1 V40x1 W30x1 X50x1 Y30x1 Z50x1"
)


def read_entry(letter: str, value: str, count: str) -> tuple[str, int, int]:
    if len(letter) != 1 or not "A" <= letter <= "Z":
        raise NotUnderstood(f"{quoted(letter)} is not a letter from A to Z")
    return (
        letter,
        whole_number(value, "the value of " + letter, LEAST_VALUE, MOST_VALUE),
        whole_number(count, "the count of " + letter, 0, LETTER_CARDS),
    )


def read_deck(text: str) -> list[tuple[str, int, int]]:
    """Each letter with its value and count, from A to Z."""
    entries = {}
    for word in (STAND_IN if text == DECK.default else text).upper().split():
        value, times, count = word[1:].partition("X")
        if not times:
            raise NotUnderstood(f"{quoted(word)} should be a letter, value and count, as in A10x4")
        if word[0] in entries:
            raise Illegal(f"the deck gives {word[0]} twice")
        entries[word[0]] = read_entry(word[0], value, count)
    cards = sum(entry[2] for entry in entries.values())
    if cards != LETTER_CARDS:
        raise Illegal(f"a deck has {LETTER_CARDS} letter cards beside its jokers; this has {cards}")
    return sorted(entry for entry in entries.values() if entry[2])


class DeckOption(Option):
    from_file = True

    def read(self, text: str) -> str:
        if text.lower() == self.default:
            return self.default
        return " ".join(f"{letter}{value}x{count}" for letter, value, count in read_deck(text))


DECK = DeckOption("deck", "Deck", "stand-in").only_in("play")


def decks_for(setup: "Setup", players: int) -> int:
    agreed = setup.options.get("decks", "auto")
    if agreed == "auto":
        return 2 if players >= TWO_DECKS_FROM else 1
    if agreed == "1" and players > TWO_DECKS_FROM:
        raise Illegal(f"one deck cannot deal {HAND} each to {players} players")
    return int(agreed)
