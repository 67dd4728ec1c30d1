"""What the six Cross-O-Grams games share in a terminal."""

from collections.abc import Callable
from typing import Any

from ocky.games import View, is_event
from ocky.words import lexicon
from ocky_core.errors import Ambiguous, Illegal, Refused
from ocky_core.game import Game
from ocky_core.games.grams.cards import JOKER, read_word, spelt
from ocky_core.games.grams.dealt import DealtGame
from ocky_core.games.grams.layout import GRID, tiles_of
from ocky_core.text import first_word, listing

OVERRULE = "!"
JOKERS = "A joker fills in by itself, or write C[A]T."
PLACES = "A word alone (CAT) finds its place; 26W CAT runs across and W26 CAT down."
MOST_LISTED = 12
Expand = Callable[[str, Any], str]


def draw(view: View, names: list[str], seat: int | None) -> str:
    lines = [line.rstrip() for line in view.get("board", ())]
    if "hand" in view:
        faces = [
            "joker" if card == JOKER else spelt(card) + str(view["values"].get(card, ""))
            for card in view["hand"]
        ]
        lines.append("Your hand: " + " ".join(faces))
    return "\n".join(lines)


def expand_and_judge(expand: Expand, typed: str, state: Game) -> str:
    """The event for what was typed, unless the word list objects and no ! overrules it."""
    word, rest = first_word(typed)
    if word == "judge" and rest:
        raise Refused(f"{rest.upper()} is {'' if rest in lexicon() else 'not '}in the word list")
    if not isinstance(state, DealtGame):
        return typed
    event = typed.removesuffix(OVERRULE).strip()
    if not is_event(event, state) or event == "word":
        event = expand(event, state)
    if first_word(event)[0] in state.EVENTS and not typed.endswith(OVERRULE):
        for unknown in _unknown_words(state, event):
            raise Illegal(
                f"{unknown} is not in the word list; if the table allows it, "
                f"end the line with {OVERRULE}"
            )
    return event


def _unknown_words(state: DealtGame, event: str) -> list[str]:
    after: Any = state.copy()
    after.apply(event)
    return [word for word in after.words_made if word not in lexicon()]


def as_word(typed: str, state: DealtGame) -> str:
    return "word " + typed


def as_crossword(typed: str, state: Any) -> str:
    """A word with no place goes where it makes real words, if that is one place."""
    if " " in typed or not state.layout:
        return "word " + typed
    length = len(read_word(typed))
    starts = {
        (GRID.step(square + side, down, -back), down)
        for square in tiles_of(state.layout)
        for down in (False, True)
        for side in ((-1, 0, 1) if down else (-GRID.width, 0, GRID.width))
        for back in range(length)
    }
    places = [GRID.name(start, down) for start, down in sorted(starts) if start >= 0]
    fits = [place for place in places if _fits(state, f"word {place} {typed}", typed)]
    if not fits:
        raise Illegal(f"{typed.upper()} makes real words nowhere with your cards. {PLACES}")
    if len(fits) > 1:
        listed = listing(fits[:MOST_LISTED])
        raise Ambiguous(f"it fits at {listed}; type one of them first: {fits[0]} {typed.upper()}")
    return f"word {fits[0]} {typed}"


def _fits(state: Any, event: str, typed: str) -> bool:
    after = state.copy()
    try:
        after.apply(event)
    except Refused:
        return False
    return after.words_made[0] == spelt(read_word(typed)) and all(
        w in lexicon() for w in after.words_made
    )


def as_casino(typed: str, state: Any) -> str:
    """A letter alone is left on the table, and a word alone is taken."""
    cards = "Q" if typed.upper() == "Q" else read_word(typed).upper()
    if len(cards) == 1:
        return "leave " + typed
    events = [f"take {typed} {card}" for card in sorted(set(cards))]
    events = [event for event in events if _fits(state, event, typed)]
    if len(events) != 1:
        choices = listing(events) or f"take {typed.upper()} {cards[0]}"
        raise Ambiguous(f"say which card is yours, as in {choices}")
    return events[0]
