"""Canister Solitaire. With real cards a cell is the number left by a try."""

from ocky_core.games.grams.deck import DECK
from ocky_core.options import TRIES
from ocky_core.parts.tries import TriesGame


class Rules(TriesGame):
    OPTIONS = (TRIES, DECK)
    PLAY = "play"
    BOT = "bot"
    WORDS = True
    HELP = (
        "The 52 letter cards lie face up in eight columns, four of six and four of seven. Make "
        "words from the cards at their feet, and discard them. Using every card wins.",
        "House rules: no jokers. A word has two letters or more, and uses only cards that were "
        "at the feet when it was begun. QU is one card.",
    )
