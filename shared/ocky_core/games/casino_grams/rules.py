"""Casino-Grams. With real cards a cell is the number of cards won."""

from ocky_core.errors import Illegal
from ocky_core.games.grams.deck import DECK, LETTER_CARDS
from ocky_core.options import FIRST_DEALER, Number
from ocky_core.rounds import RoundGame
from ocky_core.text import whole_number


class Rules(RoundGame):
    PLAYERS = (2, 4)
    OPTIONS = (Number("target", "Target", "100", 1, 1000), FIRST_DEALER, DECK)
    ROUND = "Deal"
    LEAST = 0
    PLAY = "play"
    BOT = "bot"
    WORDS = True
    HELP = (
        "No jokers. Deal four each and four face up; then four more each whenever hands are "
        "empty. Play one card a turn.",
        "Take a word made with table cards; or build toward one, announcing the letters you hold "
        "to finish it; or steal a word by adding your card; or leave the card.",
        "Whoever last made or stole a word takes what is left. A card is a point; 100 wins.",
        "House rules: a steal may rearrange the letters. Anyone may complete a build, and its "
        "cards serve no other word. A short last deal is shared evenly; the rest go face up.",
    )

    def unclaimed(self) -> int:
        return LETTER_CARDS - sum(cell[2] for cell in self.cells)

    def highest_cell(self) -> int:
        return self.unclaimed()

    def likely_cell(self) -> int:
        return self.unclaimed() if len(self.unscored()) == 1 else 0

    def points(self, seat: int, cell: str) -> int:
        name = self.names[seat]
        cards = whole_number(cell, f"the number of cards that {name} won", 0, LETTER_CARDS)
        if cards > self.unclaimed():
            left = f"the others leave {self.unclaimed()} of the {LETTER_CARDS}"
            raise Illegal(f"{name} cannot have won {cards} cards: {left}")
        return cards
