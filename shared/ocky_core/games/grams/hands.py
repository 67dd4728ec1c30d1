"""The three games played from hidden hands."""

from ocky_core.errors import Ambiguous, Illegal
from ocky_core.games.grams.cards import find_cards, sorted_cards, spelt, without
from ocky_core.games.grams.dealt import DealtGame, split_event
from ocky_core.games.grams.deck import HAND, decks_for
from ocky_core.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup


class HandGame(DealtGame):
    SECRETS = True
    HAND = HAND
    DECKS = 0  # 0 leaves it to the options and the number of players

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.decks = self.DECKS or decks_for(setup, len(self.names))
        self.deal(self.shuffled(self.round, self.decks))

    def deal(self, cards: str) -> None:
        self.stock = cards
        self.hands = [""] * len(self.names)
        self.words: list[tuple[int, str]] = []  # those in front of the players: owner and cards
        self.turn = self.dealer
        self.next_player()
        self.deal_each(self.HAND)

    def deal_each(self, count: int) -> None:
        for seat in self.playing:
            self.hands[seat] = sorted_cards(self.stock[:count])
            self.stock = self.stock[count:]

    def playable(self, seat: int) -> str:
        return self.hands[seat]

    def cards_left(self, seat: int) -> int:
        return len(self.hands[seat])

    def take_from_hand(self, wanted: str) -> str:
        """Takes cards from the hand, and gives them as laid."""
        hand = self.hands[self.player]
        laid = find_cards(hand, wanted, self.names[self.player] + " holds")[1]
        self.hands[self.player] = without(hand, laid)
        return laid

    def take_from_table(self, cards: str, whose: list[str], may_be_own: bool) -> "tuple[int, str]":
        """Takes a word off the table: the named seat's, or else an opponent's if one has it."""
        size, letters = len(cards), cards.upper()
        found = [word for word in self.words if len(word[1]) == size and word[1].upper() == letters]
        if whose:
            found = [word for word in found if word[0] == self.seat(whose[0])]
        if not found:
            where = "in front of " + self.names[self.seat(whose[0])] if whose else "on the table"
            raise Illegal(f"{spelt(cards)} is not {where}")
        others = [word for word in found if word[0] != self.player]
        if not (others or may_be_own):
            raise Illegal(f"{spelt(cards)} is your own word; only an opponent's can be stolen")
        found = others or found
        if len({word[0] for word in found}) > 1:
            raise Ambiguous(f"more than one player has {spelt(cards)}; add the owner's seat")
        word = ([word for word in found if word[1] == cards] or found)[0]
        self.words.remove(word)
        return word

    def cards_won(self, seat: int) -> str:
        return "".join([cards for owner, cards in self.words if owner == seat])

    def on_draw(self, text: str) -> None:
        split_event(text, 0, 0, "draw")
        self.hands[self.player] = sorted_cards(self.hands[self.player] + self.stock[0])
        self.stock = self.stock[1:]
        self.note_move("drew a card")
        self.end_turn()

    def end_turn(self) -> None:
        if not self.hands[self.player]:
            self.hand_ending = self.names[self.player] + " went out"
        elif not self.stock:
            self.hand_ending = "The stock is empty"
        else:
            self.next_player()

    def scores(self) -> list[int]:
        """What each seat makes of the hand that has just ended."""
        raise NotImplementedError

    def points(self, seat: int, cell: str) -> int:
        return int(cell)

    def apply(self, line: str) -> None:
        self.hand_ending = ""
        super().apply(line)
        if self.hand_ending:
            self.on_round(" | ".join([str(score) for score in self.scores()]))
            if not self.outcome:
                self.deal(self.shuffled(self.round, self.decks))

    def describe(self, line: str) -> str:
        if not self.hand_ending:
            return super().describe(line)
        scores = ", ".join([f"{self.names[seat]} {gain:+d}" for seat, _, gain in self.latest])
        return f"{self.last_move}. {self.hand_ending}: {scores}"

    def picture(self) -> list[str]:
        lines = [f"Deal {self.round}, stock {len(self.stock)}"]
        for seat, name in enumerate(self.names):
            words = [cards.replace("Q", "QU") for owner, cards in self.words if owner == seat]
            held = counted(len(self.hands[seat]), "card")
            lines.append(f"{seat + 1} {name} ({held}) " + " ".join(words).replace("q", "qu"))
        return lines

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        if seat is not None:
            seen.update({"hand": self.hands[seat], "values": self.values})
        return seen

    def seen_by(self, seat: int) -> "dict[str, object]":
        return {
            "seat": seat,
            "hand": self.hands[seat],
            "held": [len(hand) for hand in self.hands],
            "stock": len(self.stock),
            "values": self.values,
            "words": list(self.words),
        }
