"""Letter cards as strings: Q is the QU card, ? a joker, and a small letter a joker standing for it.

An event writes such a joker in brackets, as in C[A]T.
"""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance

JOKER = "?"


def spelt(cards: str) -> str:
    """The cards as plain capital letters."""
    return cards.upper().replace("Q", "QU")


def written(cards: str) -> str:
    """The cards as an event writes them, with jokers in brackets."""
    if cards == cards.upper():
        return spelt(cards)
    return "".join(["[" + spelt(card) + "]" if card > "Z" else spelt(card) for card in cards])


def read_word(text: str, also: str = "") -> str:
    """The cards that spell a word. `also` holds any other signs that may stand in it."""
    plain = text.upper()
    if plain and not plain.strip("ABCDEFGHIJKLMNOPRSTUVWXYZ"):  # most are, and replays are long
        return plain
    parts = plain.replace("QU", "q").split("[")
    cards = parts[0]
    for part in parts[1:]:
        if part[1:2] != "]":
            raise NotUnderstood("a joker is one letter in brackets, as in C[A]T")
        cards += part[0] + part[2:]
    if not cards or cards.strip("ABCDEFGHIJKLMNOPQRSTUVWXYZq" + also):
        raise NotUnderstood(f"{quoted(text)} is not a word of letters from A to Z")
    if "Q" in cards:
        raise Illegal("the Q card reads QU, so Q is always followed by U")
    jokers = ["".join([part[0].lower(), part[2:].upper()]) for part in parts[1:]]
    return parts[0].upper() + "".join(jokers)


def read_card(text: str) -> str:
    card = read_word("QU" if text.upper() == "Q" else text).upper()
    if len(card) != 1:
        raise NotUnderstood(f"{quoted(text)} is not one card")
    return card


def find_cards(cards: str, wanted: str, lacks: str) -> "tuple[list[int], str]":
    """Where in `cards` each wanted one is, and the word as laid: jokers fill in for any missing.

    `lacks` begins the error, as in "Ann holds".
    """
    left = list(cards)
    places = []
    laid = ""
    for card in wanted:
        if card not in left:
            if JOKER not in left:
                missing = JOKER if card > "Z" else card
                more = "other " * (missing in cards)
                raise Illegal(f"{lacks} no {more}{'joker' if card > 'Z' else spelt(card)}")
            card = card.lower()
        places.append(left.index(JOKER if card > "Z" else card))
        left[places[-1]] = ""
        laid += card
    return places, laid


def without(cards: str, laid: str) -> str:
    for card in laid:
        cards = cards.replace(JOKER if card > "Z" else card, "", 1)
    return cards


def sorted_cards(cards: "str | list[str]") -> str:
    return "".join(sorted(cards))


def some_cards(cards: str, fewest: int, chance: "Chance") -> str:
    """For a random move, so they need not spell anything. A joker stands for E."""
    mixed = [card for card in cards.replace(JOKER, "e") if card != " "]
    chance.shuffle(mixed)
    return "".join(mixed[: fewest + chance.below(3)])


def text_cell(text: str) -> str:
    """Padded to a column of a table in a terminal."""
    return text + " " * (3 - len(text))
