"""Spite and Malice, dealt and refereed."""

from ocky_core.chance import SEEDS, Chance
from ocky_core.errors import Ambiguous, Illegal, Refused
from ocky_core.game import Game
from ocky_core.games.spite_and_malice import notation, piles, rules
from ocky_core.games.spite_and_malice.piles import (
    HAND_SIZE,
    NEW_FOUNDATION,
    OTHER_PAYOFF,
    PAYOFF,
    SIDE,
    SIDE_STACKS,
    SIDES,
)
from ocky_core.parts import cards
from ocky_core.parts.cards import JOKER, KING, PACK, RANKS, rank_of, shown
from ocky_core.parts.dealing import without
from ocky_core.parts.picture import squared
from ocky_core.text import counted, first_word, listing, nothing_follows, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup

    Move = tuple[int, int]  # where from and where to, as in `piles`

JOKERS = 4
MOST_FOUNDATIONS = 8
ACE_FIRST = "an available Ace must go to the centre first"
PAYOFF_SIZE = 26
FIRST_ABOVE_ACES = cards.card_of(2, 0)
BLOCKING_TURNS = 2
BLOCKED = "the game is blocked"
_last_deal: dict[int, tuple[bytes, bytes, bytes]] = {}  # power-on replays the deal several times


def _deal(seed: int) -> tuple[bytes, bytes, bytes]:
    """The two payoff piles, redealt until their top cards differ, and the other pack."""
    deal = _last_deal.get(seed)
    if not deal:
        chance = Chance(seed)
        pack = cards.shuffled(chance)
        while rank_of(pack[PAYOFF_SIZE - 1]) == rank_of(pack[-1]):
            pack = cards.shuffled(chance)
        stock = cards.shuffled(chance, PACK + bytes([JOKER] * JOKERS))
        _last_deal.clear()
        deal = _last_deal[seed] = (pack[:PAYOFF_SIZE], pack[PAYOFF_SIZE:], stock)
    return deal


class Rules(Game):
    """The score is the cards left in the payoff pile."""

    PLAYERS = rules.Rules.PLAYERS
    OPTIONS = rules.Rules.OPTIONS
    HELP = rules.Rules.HELP
    BOT = rules.Rules.BOT
    EVENTS = ("build", "stack", "stop", "load")
    SECRETS = True

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.lowest_wins = True
        self.loading = setup.options["loading"] == "yes"
        first, second, self.stock = _deal(setup.seed or 0)
        self.payoffs = [first, second]
        self.totals = [len(first), len(second)]
        self.hands = [b"", b""]  # each in rising order
        self.sides = [b""] * (2 * SIDE_STACKS)
        self.foundations: list[bytes] = []
        self.finished = b""  # foundations that join the stock when this turn ends
        self.shuffles = 0
        self.idle_turns = 0  # in a row, counting this one until a card is drawn or moved
        self.fewest_left = sum(self.totals)  # the least that the payoff piles have come to
        self.turns_without_gain = 0  # cards can circulate for ever without blocking
        self.last_move: tuple[int, int, int, int] | None = None  # seat, card, from and to
        self.turn = self.player = int(first[-1] < second[-1])
        self._refill(1 - self.player)
        self._refill(self.player)
        self.idle_turns = 1

    def side_stacks(self, seat: int) -> list[bytes]:
        return self.sides[seat * SIDE_STACKS : (seat + 1) * SIDE_STACKS]

    def card_at(self, source: int) -> int:
        """The player's card at that source, or 0 if there is none."""
        if source < PAYOFF:
            return source if bytes([source]) in self.hands[self.player] else 0
        if source == PAYOFF:
            return self.payoffs[self.player][-1]
        stack = self.sides[self._side(source)]
        return stack[-1] if stack else 0

    def has_ace(self) -> bool:
        """No Ace can reach a side stack, so one is available only in the hand or payoff pile."""
        hand = self.hands[self.player]
        return self.payoffs[self.player][-1] < FIRST_ABOVE_ACES or (
            hand != b"" and hand[0] < FIRST_ABOVE_ACES
        )

    def foundations_for(self, card: int) -> list[int]:
        """The foundations that would take the card. Of several alike, only the first."""
        found, kinds = [], []
        for number, foundation in enumerate(self.foundations):
            reached = piles.reached_card(foundation)
            kind = reached if self.loading else len(foundation)
            if kind not in kinds and piles.can_build(card, reached, self.loading):
                found.append(number)
                kinds.append(kind)
        return found

    def targets(self, source: int) -> list[int]:
        """Where the card at that source may go."""
        card = self.card_at(source)
        if not card or self.has_ace():
            return [NEW_FOUNDATION] if piles.is_ace(card) else []
        others = (OTHER_PAYOFF,) * self.loading + (SIDES if source < PAYOFF else ())
        return self.foundations_for(card) + [at for at in others if self.allows(source, at)]

    def moves(self) -> "list[Move]":
        """Every move but stopping."""
        sources = [PAYOFF] + list(SIDES) + sorted(set(self.hands[self.player]))
        return [(source, target) for source in sources for target in self.targets(source)]

    def allows(self, source: int, target: int) -> bool:
        card = self.card_at(source)
        if not card or self.has_ace():
            return target == NEW_FOUNDATION and piles.is_ace(card)
        if target == OTHER_PAYOFF:
            top = self.payoffs[1 - self.player][-1]
            return self.loading and source != PAYOFF and piles.can_load(card, top)
        if notation.is_side(target):
            return source < PAYOFF and piles.can_stack(card, self.sides[self._side(target)])
        return target < len(self.foundations) and piles.can_build(
            card, piles.reached_card(self.foundations[target]), self.loading
        )

    def on_build(self, text: str) -> None:
        name, _, number = text.partition(" ")
        source = notation.read_source(name)
        if number:
            target = whole_number(number, "the foundation", 1, MOST_FOUNDATIONS) - 1
        else:
            fitting = self.foundations_for(self.card_at(source))
            target = fitting[0] if len(fitting) == 1 and not self.has_ace() else NEW_FOUNDATION
        card = self._take_card(source, target)
        if target == NEW_FOUNDATION:
            self.foundations.append(card)
        else:
            self.foundations[target] += card
            if len(self.foundations[target]) == KING:
                self.finished += self.foundations.pop(target)

    def on_stack(self, text: str) -> None:
        name, _, number = text.partition(" ")
        source, target = notation.read_source(name), notation.read_side(number)
        self.sides[self._side(target)] += self._take_card(source, target)
        self._end_turn()

    def on_load(self, text: str) -> None:
        self.payoffs[1 - self.player] += self._take_card(notation.read_source(text), OTHER_PAYOFF)
        self.totals[1 - self.player] += 1

    def on_stop(self, text: str) -> None:
        nothing_follows("stop", text)
        if self.has_ace():
            raise Illegal(ACE_FIRST)
        self.last_move = None
        self._end_turn()

    def _side(self, place: int) -> int:
        return self.player * SIDE_STACKS + place - SIDE

    def _take_card(self, source: int, target: int) -> bytes:
        """Takes the card from where it lies, if it may go to the target."""
        if not self.allows(source, target):
            raise self._refusal(source, target)
        seat, card = self.player, self.card_at(source)
        if source < PAYOFF:
            self.hands[seat] = without(self.hands[seat], card)
        elif source == PAYOFF:
            self.payoffs[seat] = self.payoffs[seat][:-1]
            self.totals[seat] -= 1
            if sum(self.totals) < self.fewest_left:
                self.fewest_left, self.turns_without_gain = sum(self.totals), 0
            if not self.payoffs[seat]:
                self.outcome = "the payoff pile is empty"
        else:
            self.sides[self._side(source)] = self.sides[self._side(source)][:-1]
        self.last_move = (seat, card, source, target)
        self.idle_turns = 0
        return bytes([card])

    def _refusal(self, source: int, target: int) -> Refused:
        """Why a move is not allowed."""
        card = self.card_at(source)
        if target == OTHER_PAYOFF and not self.loading:
            return Illegal("a payoff pile may be loaded only with loading: yes")
        if source == PAYOFF and (target == OTHER_PAYOFF or notation.is_side(target)):
            return Illegal("a payoff card goes nowhere but to a foundation")
        if source > PAYOFF and notation.is_side(target):
            return Illegal("only a card from the hand may go on a side stack")
        if not card:
            if source > PAYOFF:
                return Illegal(f"side stack {source - SIDE + 1} is empty")
            return Illegal(f"there is no {shown(source)} in the hand")
        if piles.is_ace(card) and target < PAYOFF:
            return Illegal("an Ace starts a foundation of its own: leave out the number")
        if self.has_ace():
            return Illegal(ACE_FIRST)
        if target == OTHER_PAYOFF:
            top = self.payoffs[1 - self.player][-1]
            takes = "nothing" if top == JOKER else "only its own suit, one rank up or down"
            return Illegal(f"{shown(top)} takes {takes}")
        if notation.is_side(target):
            lowest, highest = piles.stackable_ranks(self.side_stacks(self.player)[target - SIDE])
            ranks = listing(RANKS[lowest - 1 : highest])
            return Illegal(
                f"side stack {target - SIDE + 1} takes the same rank or one lower: {ranks}"
            )
        return self._foundation_refusal(card, target)

    def _foundation_refusal(self, card: int, target: int) -> Refused:
        if not self.foundations:
            return Illegal("there is no foundation yet, and only a real Ace can start one")
        if target < len(self.foundations):
            return Illegal(f"foundation {target + 1} takes {self._next_card(target)} next")
        if target != NEW_FOUNDATION:
            return Illegal("the centre has only " + counted(len(self.foundations), "foundation"))
        fitting = self.foundations_for(card)
        if fitting:
            choices = listing([f"{at + 1} (as {self._next_card(at)})" for at in fitting])
            return Ambiguous(f"add the number of the joker's foundation: {choices}")
        wanted = listing([self._next_card(at) for at in self.foundations_for(JOKER)])
        return Illegal(f"that card fits no foundation: the centre takes {wanted} next")

    def _next_card(self, foundation: int) -> str:
        card = piles.reached_card(self.foundations[foundation]) + piles.NEXT_RANK
        return notation.foundation_card(card, self.loading)

    def _end_turn(self) -> None:
        if self.finished:
            self.shuffles += 1
            chance = Chance(((self.setup.seed or 0) + 7001 * self.shuffles) % SEEDS)
            self.stock = cards.shuffled(chance, self.stock + self.finished)
            self.finished = b""
        self.turn = self.player = 1 - self.player
        self.turns_without_gain += 1
        if self.idle_turns == BLOCKING_TURNS:
            self.outcome = BLOCKED
            self.drawn = True
        else:
            self.idle_turns += 1
            self._refill(self.player)

    def _refill(self, seat: int) -> None:
        drawn = self.stock[: HAND_SIZE - len(self.hands[seat])]
        if drawn:
            self.stock = self.stock[len(drawn) :]
            self.hands[seat] = bytes(sorted(self.hands[seat] + drawn))
            self.idle_turns = 0

    def ranks(self) -> list[int]:
        """A blocked game is level, however the piles stand, unless the table names a winner."""
        if self.outcome == BLOCKED:
            return [1 if self.named_winner in (None, seat) else 2 for seat in (0, 1)]
        return super().ranks()

    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        return [notation.event(*move) for move in self.moves()] + ["stop"] * (not self.has_ace())

    def seen_by(self, seat: int) -> "Game":
        """The same game with a 0 for every card that is face down to that seat."""
        seen = self.copy()
        assert isinstance(seen, Rules)
        seen.setup = self.setup.reseated(self.names)
        seen.stock = bytes(len(self.stock))
        seen.hands[1 - seat] = bytes(len(self.hands[1 - seat]))
        seen.payoffs = [bytes(len(pile[:-1])) + pile[-1:] for pile in self.payoffs]
        return seen

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen["payoffs"] = [cards.name(pile[-1]) if pile else "" for pile in self.payoffs]
        seen["sides"] = [
            [[cards.name(card) for card in stack] for stack in self.side_stacks(owner)]
            for owner in (0, 1)
        ]
        seen["foundations"] = [len(foundation) for foundation in self.foundations]
        seen["held"] = [len(hand) for hand in self.hands]
        seen["stock"] = len(self.stock)
        first, second = (
            notation.player_lines(name, self.hands[at], self.payoffs[at], self.side_stacks(at))
            for at, name in enumerate(self.names)
        )
        centre = notation.centre_lines(self.foundations, len(self.stock), self.loading)
        seen["board"] = squared(first + [""] + centre + [""] + second)
        if seat is not None:
            seen["hand"] = [shown(card) for card in self.hands[seat]]
        return seen

    def describe(self, line: str) -> str:
        if first_word(line)[0] not in self.EVENTS:
            return super().describe(line)
        if not self.last_move:
            return self.names[1 - self.player] + " stopped"
        seat, card, source, target = self.last_move
        return self.names[seat] + " " + notation.in_words(card, source, target)
