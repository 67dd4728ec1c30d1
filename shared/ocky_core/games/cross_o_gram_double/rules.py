"""Cross-O-Gram Double Solitaire. With real cards a cell is the number of cards placed."""

from ocky_core.games.grams.deck import CARDS, DECK
from ocky_core.options import FIRST_DEALER, Choice, Number
from ocky_core.rounds import RoundGame
from ocky_core.text import whole_number


class Rules(RoundGame):
    PLAYERS = (2, 2)
    OPTIONS = (
        Choice("turn", "Turn cards in", "3", "1").only_in("play"),
        Number("rounds", "Games", "1", 1, 50).only_in("table"),
        FIRST_DEALER,
        DECK,
    )
    ROUND = "Game"
    EVENTS = ("round", "score")
    LEAST = 0
    PLAY = "play"
    BOT = "grams.klondike_bot"
    WORDS = True
    HELP = (
        "Each deals a deck into seven piles of one to seven cards, top cards up. Take turns "
        "adding a word to one crossword. When neither can, whoever placed more cards wins.",
        "When stuck, turn the rest of your deck in threes, or singly for one pass only.",
        "House rules: a word uses only your cards that were showing when it was begun. Turning "
        "does not end your turn. Two passes running, or using every card, end the game.",
    )

    def points(self, seat: int, cell: str) -> int:
        return whole_number(cell, f"the number of cards that {self.names[seat]} placed", 0, CARDS)

    def highest_cell(self) -> int:
        return CARDS
