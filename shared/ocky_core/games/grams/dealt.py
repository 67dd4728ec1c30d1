"""What the six games have in common when the device deals."""

from ocky_core.chance import nth_shuffle
from ocky_core.errors import NotUnderstood
from ocky_core.game import Game
from ocky_core.games.grams.cards import JOKER
from ocky_core.games.grams.deck import DECK, JOKER_VALUE, JOKERS, read_deck
from ocky_core.parts.picture import squared
from ocky_core.rounds import RoundGame
from ocky_core.text import first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup

_last_deck: "dict[str, tuple[str, dict[str, int]]]" = {}  # every replay starts the game afresh


def _deck(text: str) -> "tuple[str, dict[str, int]]":
    if text not in _last_deck:
        entries = read_deck(text)
        values = {letter: value for letter, value, _ in entries}
        values[JOKER] = JOKER_VALUE
        _last_deck.clear()
        _last_deck[text] = ("".join([letter * count for letter, _, count in entries]), values)
    return _last_deck[text]


def _table_rules(setup: "Setup") -> type[RoundGame]:
    assert issubclass(setup.rules, RoundGame)
    return setup.rules


class DealtGame(RoundGame):
    """A solitaire is a game of one round.

    The rules check no word against a dictionary. A screen looks up `words_made` before it plays.
    """

    WORDS = True
    JOKERS = JOKERS

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        table_rules = _table_rules(setup)
        self.HELP, self.ROUND, self.BOT = table_rules.HELP, table_rules.ROUND, table_rules.BOT
        self.letters, self.values = _deck(setup.options[DECK.key])
        self.turn = (self.dealer + 1) % len(self.names)
        self.last_move = ""  # as in "Ann: laid CAT"
        self.words_made: tuple[str, ...] = ()  # by the last move, or that it built toward
        self.hand_ending = ""  # how the last move ended a hand, if it did

    @staticmethod
    def terms(setup: "Setup") -> "tuple[int | None, int | None]":
        return _table_rules(setup).terms(setup)

    @property
    def player(self) -> int:
        return self.turn or 0

    def playable(self, seat: int) -> str:
        """The cards that the seat may spell with. A space stands for an empty pile."""
        raise NotImplementedError

    def cards_left(self, seat: int) -> int:
        raise NotImplementedError

    def shuffled(self, deal: int, decks: int = 1) -> str:
        cards = list((self.letters + JOKER * self.JOKERS) * decks)
        nth_shuffle(self.setup.seed, deal).shuffle(cards)
        return "".join(cards)

    def value_of(self, cards: str) -> int:
        return sum([self.values[JOKER if card > "Z" else card] for card in cards])

    def note_move(self, move: str, *words: str) -> None:
        self.last_move = self.names[self.player] + ": " + move
        self.words_made = words

    def next_player(self) -> None:
        self.turn = (self.player + 1) % len(self.names)

    def picture(self) -> list[str]:
        """The public table, for a terminal."""
        raise NotImplementedError

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        # The picture names the deal, so the score sheet's keys are left out.
        return dict(Game.view(self, seat), board=squared(self.picture()))

    def describe(self, line: str) -> str:
        return self.last_move if first_word(line)[0] in self.EVENTS else super().describe(line)


def split_event(text: str, fewest: int, most: int, example: str) -> list[str]:
    """An event's words, if there are as many as it takes."""
    parts = text.split()
    if not fewest <= len(parts) <= most:
        raise NotUnderstood("write it like this: " + example)
    return parts
