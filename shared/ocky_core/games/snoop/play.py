"""SNOOP, dealt and refereed. The hands are shown automatically after the last guess."""

from ocky_core.chance import nth_shuffle
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.snoop import deck, rules
from ocky_core.games.snoop.deck import KINDS
from ocky_core.parts.dealing import shuffled, without
from ocky_core.parts.picture import squared
from ocky_core.text import first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup

# A seat's history is what the whole table has seen it do. Each byte is a card plus an action.
DISCARDED, TOOK, PASSED_OVER = 0, 32, 64
CARD = 31  # masks the card
LATEST_SHOWN = 6  # of the cards that each seat has taken and discarded


class Rules(rules.Rules):
    EVENTS = ("draw", "take", "discard", "guess")
    SECRETS = True

    turn: int

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.last_player = 0  # who last picked up a card
        self._deal()

    def _deal(self) -> None:
        pack = shuffled(nth_shuffle(self.setup.seed, self.round), deck.PACK)
        seats, size = len(self.names), self.hand_size
        dealt = seats * (size + 1)
        self.objectives = pack[:seats]
        self.hands = [pack[at : at + size] for at in range(seats, dealt, size)]
        self.stock = pack[dealt:]
        self.discards = b""  # the top card is the last
        self.histories = [b""] * seats
        self.turn = (self.dealer + 1) % seats

    def must_discard(self) -> bool:
        return len(self.hands[self.turn]) > self.hand_size

    def guessing(self) -> bool:
        return not self.stock and not self.must_discard()

    def just_taken(self) -> "int | None":
        """The card that came from the discards this turn."""
        history = self.histories[self.turn]
        return history[-1] & CARD if history and history[-1] & TOOK else None

    def discardable(self) -> bytes:
        if not self.must_discard():
            return b""
        taken = self.just_taken()
        return bytes([card for card in self.hands[self.turn] if card != taken])

    def on_draw(self, text: str) -> None:
        self._check_pick_up(text)
        if self.discards:
            self.histories[self.turn] += bytes([PASSED_OVER + self.discards[-1]])
        self.hands[self.turn] += self.stock[:1]
        self.stock = self.stock[1:]

    def on_take(self, text: str) -> None:
        self._check_pick_up(text)
        if not self.discards:
            raise Illegal("there are no discards yet: draw from the stock")
        self.histories[self.turn] += bytes([TOOK + self.discards[-1]])
        self.hands[self.turn] += self.discards[-1:]
        self.discards = self.discards[:-1]

    def _check_pick_up(self, text: str) -> None:
        if text:
            raise NotUnderstood("nothing follows draw or take")
        if self.must_discard():
            raise Illegal(f"{self.names[self.turn]} has picked up a card, and must discard")
        if not self.stock:
            raise Illegal("the stock is gone, so it is time to guess")
        self.last_player = self.turn

    def on_discard(self, text: str) -> None:
        card, seat = deck.read_card(text), self.turn
        name = self.names[seat]
        if not self.must_discard():
            raise Illegal(name + (" must draw or take first" if self.stock else " must guess now"))
        if card == self.just_taken():
            raise Illegal(f"{name} has just taken {KINDS[card]}, so it may not go straight back")
        if bytes([card]) not in self.hands[seat]:
            raise Illegal(f"{name} does not hold {KINDS[card]}")
        self.hands[seat] = without(self.hands[seat], card)
        self.discards += bytes([card])
        self.histories[seat] += bytes([DISCARDED + card])
        self.turn = (seat + 1) % len(self.names) if self.stock else self._guesser()

    def _guesser(self) -> int:
        """The seat that guesses next. In a partnership it is a person, if there is one."""
        side = self.unguessed()[0][0]
        seats = [seat for seat in self.playing if self.side_of[seat] == side]
        return ([seat for seat in seats if seat not in self.setup.computers] or seats)[0]

    def target(self) -> int:
        """Whose objective is to be guessed next."""
        return self.unguessed()[0][1]

    def on_guess(self, text: str) -> None:
        if not self.guessing():
            raise Illegal("guesses come when the stock is gone")
        side = self.side_of[self.turn]
        super().on_guess(text)
        if self.guesses[-1][0] != side:
            raise Illegal(f"it is for {self.side_names[side]} to guess")
        if self.unguessed():
            self.turn = self._guesser()
            return
        self.shown = [bytes([card]) + hand for card, hand in zip(self.objectives, self.hands)]
        self.score_deal()
        if not self.outcome:
            self._deal()

    def unplaced(self, seat: int) -> bytes:
        """For each kind, the copies that a seat with a good memory cannot account for."""
        placed = self.objectives[seat : seat + 1] + self.hands[seat] + self.discards
        for other, history in enumerate(self.histories):
            held = b""
            for step in b"" if other == seat else history:
                if step & TOOK:
                    held += bytes([step & CARD])
                elif step <= CARD and bytes([step]) in held:
                    held = without(held, step)
            placed += held
        copies = bytearray([deck.COPIES] * len(KINDS))
        for card in placed:
            copies[card] -= 1
        return bytes(copies)

    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        if self.guessing():
            start = f"guess {self.turn + 1} {self.target() + 1} "
            return [start + kind for kind in KINDS]
        if self.must_discard():
            return ["discard " + KINDS[card] for card in sorted(set(self.discardable()))]
        return ["draw", "take"] if self.discards else ["draw"]

    def random_move(self, chance: "Chance") -> str:
        return chance.pick(self.legal_moves())

    def seen_by(self, seat: int) -> dict[str, object]:
        return {
            "seat": seat,
            "objective": self.objectives[seat],
            "hand": self.hands[seat],
            "throwable": self.discardable() if seat == self.turn else b"",
            "top": self.discards[-1:],
            "unplaced": self.unplaced(seat),
            "trails": tuple(self.histories),
            "target": self.target() if self.guessing() else None,
            "partners": self.partners,
        }

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        lines = [f"Stock {len(self.stock)}   Discard {_names(self.discards[-1:]) or 'none'}"]
        for name, history in zip(self.names, self.histories):
            for verb, action in ((" took ", TOOK), (" threw ", DISCARDED)):
                cards = cards_in(history, action)
                if cards:
                    lines.append(name + verb + _names(cards[-LATEST_SHOWN:]))
        if not self.outcome:
            seen["board"] = squared(lines)
        seen["stock"] = len(self.stock)
        seen["phase"] = "guess" if self.guessing() else "discard" if self.must_discard() else "draw"
        seen["target"] = self.target() if self.guessing() else None
        if seat is not None:
            objective = self.objectives[seat]
            seen["objective"] = KINDS[objective]
            seen["hand"] = [[KINDS[card], deck.worth(card, objective)] for card in self.hands[seat]]
        return seen

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        name = self.names[self.last_player]
        if word == "draw":
            return name + " draws"
        if word == "take":
            return f"{name} takes {KINDS[self.hands[self.last_player][-1]]}"
        if word != "discard":
            return super().describe(line)
        before = self.histories[self.last_player][-2:-1]
        took = f" takes {KINDS[before[0] & CARD]} and" if before and before[0] & TOOK else ""
        return f"{name}{took} discards {rest.upper()}"


def cards_in(history: bytes, action: int) -> bytes:
    """The cards that a seat discarded, took or passed over, oldest first."""
    return bytes([step & CARD for step in history if step & ~CARD == action])


def _names(cards: bytes) -> str:
    return " ".join([KINDS[card] for card in cards])
