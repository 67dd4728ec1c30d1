"""Twitch, dealt and refereed."""

from ocky_core.chance import nth_shuffle
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.twitch import rules
from ocky_core.parts import cards
from ocky_core.parts.cards import ACE, JACK, SUIT_NAMES, SUIT_SIGNS, SUITS, rank_of, shown, suit_of
from ocky_core.parts.dealing import without
from ocky_core.parts.picture import squared
from ocky_core.text import counted, first_word, nothing_follows, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup

HAND_SIZE = 7
CARDS_PER_TWO = 2
TWO, EIGHT = 2, 8


class Rules(rules.Rules):
    EVENTS = ("play", "draw", "bar", "unbar")
    SECRETS = True

    turn: int

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.shuffles = 0
        self.last_player = 0  # who last laid or drew
        self.cards_drawn = 0  # how many cards the last draw took
        self.last_hands: tuple[bytes, ...] = ()  # what each held when the last hand ended
        self._deal()

    def _shuffled(self, pack: bytes) -> bytes:
        self.shuffles += 1
        return cards.shuffled(nth_shuffle(self.setup.seed, self.shuffles), pack)

    def _deal(self) -> None:
        pack = self._shuffled(cards.PACK)
        dealt = HAND_SIZE * len(self.names)
        self.hands = [pack[start : start + HAND_SIZE] for start in range(0, dealt, HAND_SIZE)]
        self.hands[self.dealer] += pack[dealt : dealt + 1]
        self.stock = pack[dealt + 1 :]
        self.discards = b""  # the top card is the last
        self.suit = 0
        self.direction = 1
        self.unpaid_twos = 0
        self.passes = 0  # in a row
        self.lacking = bytearray(len(self.names))  # by seat, a bit for the suit last drawn on
        self.turn = self.dealer

    def penalty(self) -> int:
        """Cards owed by a player who cannot answer the run of twos."""
        return CARDS_PER_TWO * self.unpaid_twos

    def fits(self, card: int) -> bool:
        if not self.discards:
            return True
        rank = rank_of(card)
        if self.unpaid_twos:
            return rank == TWO
        return suit_of(card) == self.suit or rank == JACK or rank == rank_of(self.discards[-1])

    def playable(self) -> bytes:
        if self.turn in self.barred:
            return b""
        return bytes([card for card in self.hands[self.turn] if self.fits(card)])

    def sorted_hand(self, seat: int) -> bytes:
        """By suit, and by rank within a suit."""
        keys = sorted([suit_of(card) << 6 | card for card in self.hands[seat]])
        return bytes([key & 63 for key in keys])

    def can_draw(self) -> bool:
        """Whether any card is left to draw. With none, the event `draw` is a pass."""
        return len(self.stock) + len(self.discards) > 1

    def needed(self) -> str:
        """What the next card must be."""
        if not self.discards:
            return "any card"
        if self.unpaid_twos:
            return f"2 or draw {self.penalty()}"
        return SUIT_SIGNS[self.suit] + " or " + cards.RANKS[rank_of(self.discards[-1]) - 1]

    def on_play(self, text: str) -> None:
        card, suit, knocked = _read_play(text)
        seat = self.turn
        self._check_play(card, knocked)
        hand = self.hands[seat] = without(self.hands[seat], card)
        self.discards += bytes([card])
        self.suit, self.last_player, self.passes = suit, seat, 0
        if not hand:
            self._score_hand()
            return
        if len(hand) == 1 and not knocked:
            self.barred.append(seat)
        rank = rank_of(card)
        if rank == TWO:
            self.unpaid_twos += 1
        elif rank == ACE:
            self.direction = -self.direction
        self.turn = (seat + self.direction * (2 if rank == EIGHT else 1)) % len(self.hands)

    def _check_play(self, card: int, knocked: bool) -> None:
        name, hand = self.names[self.turn], self.hands[self.turn]
        if self.turn in self.barred:
            raise Illegal(f"{name} did not knock, so may not go out this turn: draw")
        if not self.fits(card):
            if self.unpaid_twos:
                raise Illegal(f"{name} must lay a 2 or draw {self.penalty()} cards")
            raise Illegal(f"{name} must match {self.needed()}, lay a Jack, or draw")
        if bytes([card]) not in hand:
            raise Illegal(f"{name} does not hold {shown(card)}")
        if knocked and len(hand) != 2:
            raise Illegal("the knock goes with the second-last card")

    def on_draw(self, text: str) -> None:
        seat = self.turn
        nothing_follows("draw", text)
        if not self.discards:
            raise Illegal(f"{self.names[seat]} dealt, and must lead a card")
        owed = self.penalty() or 1
        if len(self.stock) < owed:
            self.stock += self._shuffled(self.discards[:-1])
            self.discards = self.discards[-1:]
        drawn, self.stock = self.stock[:owed], self.stock[owed:]
        self.hands[seat] += drawn
        self.lacking[seat] = 0 if self.unpaid_twos or seat in self.barred else 1 << self.suit
        if seat in self.barred:
            self.barred.remove(seat)
        self.last_player, self.cards_drawn, self.unpaid_twos = seat, len(drawn), 0
        self.passes = 0 if drawn else self.passes + 1
        if self.passes == len(self.hands):
            self._score_hand()
        else:
            self.turn = (seat + self.direction) % len(self.hands)

    def on_bar(self, text: str) -> None:
        """The table overrules a knock that the sensor heard."""
        seat = self.seat(text)
        if len(self.hands[seat]) != 1:
            raise Illegal(f"{self.names[seat]} is not down to one card")
        super().on_bar(text)

    def _score_hand(self) -> None:
        """Everyone adds the pips that they hold, and the next hand is dealt."""
        self.last_hands = tuple(self.hands)
        cells = [str(sum(map(self.card_pips, hand))) if hand else "-" for hand in self.hands]
        self.on_round("|".join(cells))
        if not self.outcome:
            self._deal()

    def points(self, seat: int, cell: str) -> int:
        """The device's own count needs no checking."""
        return self.out if cell == "-" else int(cell)

    def card_pips(self, card: int) -> int:
        return self.pips(cards.RANKS[rank_of(card) - 1])

    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        moves = []
        for card in self.playable():
            lay = "play " + cards.name(card)
            moves += [lay + " " + suit for suit in SUITS] if rank_of(card) == JACK else [lay]
        if len(self.hands[self.turn]) == 2:
            moves = [move + " knock" for move in moves] + moves
        return moves + ["draw"] * bool(self.discards)

    def random_move(self, chance: "Chance") -> str:
        moves = self.legal_moves()
        # Drawing as readily as laying would make a hand last for hundreds of turns.
        if len(moves) > 1 and moves[-1] == "draw" and chance.below(16):
            moves.pop()
        return chance.pick(moves)

    def seen_by(self, seat: int) -> dict[str, object]:
        unseen = [len(cards.RANKS)] * len(SUITS)
        for card in self.hands[seat] + self.discards:
            unseen[suit_of(card)] -= 1
        return {
            "unseen": unseen,
            "hand": self.hands[seat],
            "playable": self.playable() if seat == self.turn else b"",
            "pips": [0] + [self.pips(rank) for rank in cards.RANKS],
            "sizes": [len(hand) for hand in self.hands],
            "seat": seat,
            "direction": self.direction,
            "lacking": bytes(self.lacking),
        }

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        top = shown(self.discards[-1]) if self.discards else ""
        lines = [f"Top {top or 'none'}   Stock {len(self.stock)}   Next: {self.needed()}"]
        for other, hand in enumerate(self.hands):
            arrow = ("v" if self.direction > 0 else "^") if other == self.turn else " "
            lines.append(f"{arrow} {len(hand):2d} {self.names[other]} {self.remark(other)}")
        seen.update({"board": squared(lines), "top": top, "stock": len(self.stock)})
        seen.update({"needed": self.needed(), "direction": self.direction})
        seen["unscored"] = []
        seen["sizes"] = [len(hand) for hand in self.hands]
        seen["scored"] = [
            {"cards": [shown(card) for card in self.last_hands[other]], "points": points}
            for other, _, points in self.latest
        ]
        if seat is not None:
            seen["hand"] = [shown(card) for card in self.sorted_hand(seat)]
            seen["playable"] = [shown(card) for card in self.playable() if seat == self.turn]
        return seen

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        name = self.names[self.last_player]
        if word == "draw":
            if self.just_scored():
                return "all pass, so everyone counts"
            return name + (
                " draws " + counted(self.cards_drawn, "card") if self.cards_drawn else " passes"
            )
        if word == "play":
            card, suit, knocked = _read_play(rest)
            said = f"{name} lays {shown(card)}"
            if self.just_scored():
                return said + " and goes out"
            if rank_of(card) == JACK:
                said += " for " + SUIT_NAMES[suit]
            elif rank_of(card) == EIGHT:
                said += ", skipping " + self.names[(self.turn - self.direction) % len(self.hands)]
            elif rank_of(card) == ACE and len(self.hands) > 2:
                said += ", reversing"
            if len(self.hands[self.last_player]) == 1:
                said += ". Ocky-Knocky!" if knocked else ". No knock!"
            return said
        if word in self.EVENTS:
            return self.names[self.seat(rest)] + (" is barred" if word == "bar" else " did knock")
        return super().describe(line)


def _read_play(text: str) -> tuple[int, int, bool]:
    """The card, the suit to follow, and whether its player knocked."""
    words = text.split()
    knocked = len(words) > 1 and words[-1].lower() == "knock"
    if knocked:
        words.pop()
    card = cards.read_card(words[0] if words else "")
    if card == cards.JOKER:
        raise Illegal("Twitch has no jokers")
    if rank_of(card) == JACK:
        if len(words) != 2:
            raise NotUnderstood(f"a Jack names one suit, as in play {cards.name(card)} H")
        return card, cards.read_suit(words[1]), knocked
    if len(words) > 1:
        raise NotUnderstood(f"only knock may follow {shown(card)}, not {quoted(words[1])}")
    return card, suit_of(card), knocked
