"""Cross-O-Gram Solitaire. With real cards a cell is the number left by a try."""

from ocky_core.games.grams.deck import CARDS, DECK
from ocky_core.options import TRIES, Choice
from ocky_core.parts.tries import TriesGame


class Rules(TriesGame):
    OPTIONS = (
        Choice("turn", "Turn cards in", "3", "1").only_in("play"),
        TRIES,
        DECK,
    )
    CARDS = CARDS
    PLAY = "play"
    BOT = "grams.klondike_bot"
    WORDS = True
    HELP = (
        "Deal seven piles of one to seven cards, and turn up each top card as it is uncovered. "
        "Build a crossword from the cards that show. Using every card wins.",
        "When stuck, turn the rest of the deck in threes, or singly for one pass only.",
        "House rules: a word has two letters or more, and uses only cards that were showing when "
        "it was begun. QU is one card. A joker is any card.",
    )
