"""Moves as event lines and in words, and piles as text."""

from ocky_core.errors import NotUnderstood
from ocky_core.games.spite_and_malice.piles import (
    NEW_FOUNDATION,
    OTHER_PAYOFF,
    PAYOFF,
    SIDE,
    SIDE_STACKS,
    reached_card,
)
from ocky_core.parts import cards
from ocky_core.text import quoted, whole_number

NAME_WIDTH = 20


def is_side(place: int) -> bool:
    return SIDE <= place < SIDE + SIDE_STACKS


def read_side(text: str) -> int:
    return SIDE - 1 + whole_number(text, "the side stack", 1, SIDE_STACKS)


def read_source(text: str) -> int:
    word = text.lower()
    if word == "payoff":
        return PAYOFF
    if word.startswith("side"):
        return read_side(word[4:])
    try:
        return cards.read_card(word)
    except NotUnderstood:
        raise NotUnderstood(
            f"name payoff, side1 to side4, or a card such as 7H, not {quoted(text)}"
        )


def event(source: int, target: int) -> str:
    if source < PAYOFF:
        name = cards.name(source)
    else:
        name = "payoff" if source == PAYOFF else f"side{source - SIDE + 1}"
    if target == OTHER_PAYOFF:
        return "load " + name
    if is_side(target):
        return f"stack {name} {target - SIDE + 1}"
    return "build " + name + ("" if target == NEW_FOUNDATION else f" {target + 1}")


def in_words(card: int, source: int, target: int) -> str:
    shown = cards.shown(card)
    if is_side(target):
        return f"stacked {shown} on side {target - SIDE + 1}"
    origin = "" if source < PAYOFF else " from payoff" if source == PAYOFF else " from a side stack"
    return ("loaded " if target == OTHER_PAYOFF else "played ") + shown + origin


def foundation_card(card: int, by_suit: bool) -> str:
    """The rank alone, unless foundations follow suit."""
    return cards.shown(card) if by_suit else cards.RANKS[cards.rank_of(card) - 1]


def centre_lines(foundations: list[bytes], stock: int, by_suit: bool) -> list[str]:
    tops = [
        f"{number}:{foundation_card(reached_card(foundation), by_suit)}"
        for number, foundation in enumerate(foundations, 1)
    ]
    return ["centre  " + ("  ".join(tops) or "-"), f"stock   {stock}"]


def player_lines(name: str, hand: bytes, payoff: bytes, stacks: list[bytes]) -> list[str]:
    top = f"{cards.shown(payoff[-1])}  ({len(payoff)} left)" if payoff else "-"
    lines = [f"{name[:NAME_WIDTH]}, {len(hand)} in hand", "payoff  " + top]
    for number, stack in enumerate(stacks, 1):
        lines.append(f"side{number}   " + (cards.all_shown(stack) or "-"))
    return lines
