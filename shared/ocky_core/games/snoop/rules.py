"""SNOOP, played with real cards: the guesses, the hands shown, and the score."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.snoop import deck
from ocky_core.games.snoop.deck import KINDS
from ocky_core.options import FIRST_DEALER, Number
from ocky_core.pad.game import PadGame
from ocky_core.parts.picture import squared
from ocky_core.text import counted, first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

    Guess = tuple[int, int, int]  # the side that guessed, at which seat, and the card


class ScoreSheet:
    """The last deal, itemised by side. Each of `shown` is an objective and then its hand."""

    def __init__(self, state: "Rules") -> None:
        self.shown = state.last_shown
        self.hands = [deck.hand_worth(cards[1:], cards[0]) for cards in self.shown]
        held = [0] * len(state.totals)
        for seat, side in enumerate(state.side_of):
            held[side] += self.hands[seat]
        self.bonuses = [deck.bonus(points, state.partners) for points in held]
        self.gains = [points + bonus for points, bonus in zip(held, self.bonuses)]
        self.guesses: list[tuple[int, int, int, int]] = []  # each with its points
        for side, target, card in sorted(state.last_guesses):
            points = deck.guess_points(card, self.shown[target][0], state.partners)
            self.guesses.append((side, target, card, points))
            self.gains[side] += points


class Rules(PadGame):
    PLAYERS = (2, 4)
    EVENTS: tuple[str, ...] = ("guess", "show")
    OPTIONS = (
        Number("deals", "Deals", "none", 1, 99).else_one_each(),
        FIRST_DEALER,
    )
    ROUND = "Deal"
    in_rounds = True
    PLAY = "play"
    BOT = "bot"
    HELP = (
        "A card shows three of the colours Y O R G B V, in that order: 20 kinds, two of each.",
        "Everyone gets a secret objective and seven cards; five when four play, as partners "
        "sitting crosswise.",
        "Take the top of the stock or of the discards, then discard one, until the stock is gone.",
        "Before hands are shown, each player or partnership guesses each opponent's objective.",
        "A guess scores 5 for one colour misplaced, 10 for two misplaced or one in place, 20 for "
        "one of each, 30 for two in place, 50 for all three. Partners: 10, 20, 30, 40, 70.",
        "Each card in hand scores 2 for a colour in the same place as on your objective, and 1 "
        "for a shared colour elsewhere.",
        "Bonus: 4 for a hand of 26, and 4 for each point more. Partners add their hands, and "
        "their bonus starts at 36.",
        "House rules: partners share one score. A match is one deal per player; highest wins. "
        "The discards start empty. A card taken from them may not go straight back.",
    )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        names = self.names
        self.partners = len(names) == 4
        if self.partners:
            self.side_of = [0, 1, 0, 1]
            self.side_names = [names[0] + " & " + names[2], names[1] + " & " + names[3]]
            self.totals = [0, 0]
        self.hand_size = 5 if self.partners else 7
        self.deals = setup.number("deals") or len(names)
        self.round = 1
        self.dealer: int = setup.first_dealer()
        self.guesses: list[Guess] = []
        self.shown = [b""] * len(names)  # by seat, the objective and then the hand
        self.last_deal = 0  # the last that was scored
        self.last_guesses: tuple[Guess, ...] = ()
        self.last_shown: tuple[bytes, ...] = ()
        self.deal_ended = False  # by the last event

    def apply(self, line: str) -> None:
        self.deal_ended = False
        super().apply(line)

    def just_scored(self) -> bool:
        return self.deal_ended

    def unguessed(self) -> list[tuple[int, int]]:
        """Each side and opponent for which a guess may still be made."""
        made = [guess[:2] for guess in self.guesses]
        return [
            (side, target)
            for side in range(0 if any(self.shown) else len(self.totals))
            for target, targets_side in enumerate(self.side_of)
            if side != targets_side and (side, target) not in made
        ]

    def on_guess(self, text: str) -> None:
        words = text.split()
        if len(words) != 3:
            raise NotUnderstood("a guess is who, at whom, and the card, as in guess 1 2 YGV")
        seat, target, card = self.seat(words[0]), self.seat(words[1]), deck.read_card(words[2])
        side = self.side_of[seat]
        if side == self.side_of[target]:
            raise Illegal(f"{self.names[seat]} may guess only at an opponent's objective")
        if any(self.shown):
            raise Illegal("guesses come before the first hand is shown")
        if (side, target) not in self.unguessed():
            whose = self.names[target] + "'s objective"
            raise Illegal(f"there is already a guess from {self.side_names[side]} at {whose}")
        self.guesses.append((side, target, card))

    def on_show(self, text: str) -> None:
        """A player shows their objective and hand. The deal is scored when all have shown."""
        head, bar, hand = text.partition("|")
        words, held = head.split(), hand.replace(",", " ").split()
        if not bar or len(words) != 2:
            raise NotUnderstood("give the seat, objective and hand, as in show 1 YOR | YOG YOB ...")
        seat = self.seat(words[0])
        name = self.names[seat]
        if self.shown[seat]:
            raise Illegal(f"{name} has already shown in this deal")
        cards = bytes([deck.read_card(word) for word in words[1:] + held])
        if len(held) != self.hand_size:
            found = counted(len(held), "card")
            raise Illegal(f"{name} shows {found}, but a hand has {self.hand_size}")
        self.check_copies(seat, cards)
        self.shown[seat] = cards
        if all(self.shown):
            self.score_deal()

    def check_copies(self, seat: int, cards: bytes) -> None:
        on_table = list(b"".join(self.shown) + cards)
        for card in cards:
            if on_table.count(card) > deck.COPIES:
                name = self.names[seat]
                raise Illegal(f"{name} cannot hold a third {KINDS[card]}: the pack has two")

    def score_deal(self) -> None:
        self.last_deal, self.last_shown = self.round, tuple(self.shown)
        self.last_guesses = tuple(self.guesses)
        self.deal_ended = True
        self.rounds_played += 1
        self.totals = [total + gain for total, gain in zip(self.totals, ScoreSheet(self).gains)]
        self.guesses = []
        self.shown = [b""] * len(self.names)
        if self.round == self.deals:
            self.outcome = "the last deal is played"
        else:
            self.round += 1
            self.dealer = (self.dealer + 1) % len(self.names)

    def heading(self) -> str:
        return f"Deal {self.round}/{self.deals}"

    def caption(self) -> str:
        return "part scored" if self.in_run() else f"{self.hand_size} cards each"

    def tasks(self) -> "list[Task]":
        return [] if self.outcome else [("Score", "deal")]

    def waiting(self) -> list[int]:
        return [self.shown.index(b"")]

    def in_run(self) -> bool:
        return bool(self.guesses or any(self.shown))

    def ask_deal(self, ask: "Ask") -> str:
        """Each guess, which may be skipped, and then each objective and hand."""
        for side, target in self.unguessed():
            if not self.guesses or (side, target) > self.guesses[-1][:2]:
                at = self._ask_guess(ask, side, target, ("Skip",) + KINDS, 1)
                if at:
                    return f"guess {side + 1} {target + 1} {KINDS[at - 1]}"
        return self.ask_show(ask)

    def ask_guess(self, ask: "Ask") -> str:
        _, seat, target, card = ask.old.split()
        side, likely = self.side_of[self.seat(seat)], deck.read_card(card)
        at = self._ask_guess(ask, side, self.seat(target), KINDS, likely)
        return f"guess {seat} {target} {KINDS[at]}"

    def _ask_guess(
        self, ask: "Ask", side: int, target: int, options: tuple[str, ...], likely: int
    ) -> int:
        note, skip = self.names[target] + "'s objective", "Skip" * (options != KINDS)
        return ask.choice(self.side_names[side], "guess", options, likely, note, quick=skip)

    def ask_show(self, ask: "Ask") -> str:
        """Each question's note lists the cards so far."""
        old = ask.old.upper().replace("|", " ").replace(",", " ").split()[2:]
        seen = [KINDS[card] for card in b"".join(self.shown)]
        cards: list[str] = []
        for at in range(self.hand_size + 1):
            left = [kind for kind in KINDS if (seen + cards).count(kind) < deck.COPIES]
            near = old[at] if old else cards[-1] if cards else KINDS[0]
            likely = min(
                [left.index(kind) for kind in KINDS[KINDS.index(near) :] if kind in left] or [0]
            )
            what = f"card {at} of {self.hand_size}" if at else "objective"
            cards.append(
                left[ask.choice(self.names[ask.seat], what, left, likely, " ".join(cards))]
            )
        return f"show {ask.seat + 1} {cards[0]} | {' '.join(cards[1:])}"

    def entries_in(self, line: str) -> "list[Written]":
        words = line.upper().replace("|", " ").split() if self.mode == "table" else [""]
        if words[0] == "GUESS":
            return [(self.seat(words[1]), "guessed", words[3])]
        return [(self.seat(words[1]), "held for", words[2])] if words[0] == "SHOW" else []

    def without(self, line: str, seat: int) -> str:
        return "" if line.startswith("show") else super().without(line, seat)

    def swapped(self, line: str, seat: int, other: int) -> str:
        return f"show {other + 1} {line.split(' ', 2)[2]}" if line.startswith("show") else ""

    def random_move(self, chance: "Chance") -> str:
        if self.unguessed() and chance.below(8):
            side, target = chance.pick(self.unguessed())
            return f"guess {side + 1} {target + 1} {chance.pick(KINDS)}"
        unseen = list(deck.PACK)
        for card in b"".join(self.shown):
            unseen.remove(card)
        chance.shuffle(unseen)
        hand = " ".join([KINDS[card] for card in unseen[: self.hand_size]])
        return f"show {self.shown.index(b'') + 1} {KINDS[unseen[-1]]} | {hand}"

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen.update({"round": self.round, "deals": self.deals, "dealer": self.dealer})
        seen["unguessed"] = [list(pair) for pair in self.unguessed()]
        seen["unshown"] = [seat for seat, cards in enumerate(self.shown) if not cards]
        seen["sheet"] = []
        if self.just_scored():
            seen["sheet"] = seen["board"] = squared(self._score_lines())
        return seen

    def _score_lines(self) -> list[str]:
        """The last deal's score, itemised as text."""
        sheet, lines = ScoreSheet(self), []
        for side, side_name in enumerate(self.side_names):
            lines.append(f"{sheet.gains[side]:3d} {side_name}")
            for seat, cards in enumerate(sheet.shown):
                if self.side_of[seat] == side:
                    hand = _hand_text(cards[1:], cards[0])
                    lines.append(f"    {sheet.hands[seat]:2d} {hand}")
            lines.append(f"    {sheet.bonuses[side]:2d} bonus")
            for guesser, target, card, points in sheet.guesses:
                if guesser == side:
                    truth = f"{self.names[target]}'s {KINDS[sheet.shown[target][0]]}"
                    lines.append(f"    {points:2d} guess of {KINDS[card]} at {truth}")
        return lines

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word not in ("guess", "show"):
            return super().describe(line)
        if self.deal_ended:
            return f"deal {self.last_deal} is scored"
        words = rest.split()
        seat = self.seat(words[0])
        if word == "show":
            return self.names[seat] + " shows"
        return f"{self.names[seat]} guesses at {self.names[self.seat(words[1])]}"


def _hand_text(hand: bytes, objective: int) -> str:
    each = " ".join([f"{KINDS[card]} {deck.worth(card, objective)}" for card in hand])
    return f"hand for {KINDS[objective]}: {each}"
