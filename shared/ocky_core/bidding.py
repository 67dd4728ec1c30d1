"""A hand that is bid before it is played."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.pad.game import PadGame
from ocky_core.text import cells_for, first_word, whole_number
from ocky_core.tricks import TrickGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup


class BiddingGame(TrickGame):
    """`bid 3 | 4 | 0` gives every seat's, and `bid 2 4` one seat's. So does `tricks`."""

    EVENTS: tuple[str, ...] = ("bid", "tricks", "dealer")
    HELD = "tricks"
    WHOLE = SINGLE = "tricks"
    SEATED: tuple[str, ...] = ("tricks",)
    DOING = "bid"

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.called: list[int] = []  # this hand's bids so far, in playing order
        self.bids: tuple[int, ...] = ()  # the last hand's, by seat
        self.turn = self.order()[0]  # to bid; None while the hand is played

    def read_bid(self, seat: int, cell: str) -> int:
        return whole_number(cell, self.names[seat] + "'s bid", 0, self.in_hand())

    def bid_text(self, bid: int) -> str:
        """As it is called, and as `read_bid` takes it."""
        return str(bid)

    def lowest_bid(self) -> int:
        return 0

    def barred_bid(self) -> "int | None":
        """What the seat whose turn it is may not bid."""
        return None

    def bid_of(self, seat: int) -> "int | None":
        place = self.order().index(seat)
        return self.called[place] if place < len(self.called) else None

    def tricks_bid(self) -> int:
        return sum([bid for bid in self.called if bid > 0])

    def on_bid(self, text: str) -> None:
        if self.turn is None:
            raise Illegal("everyone has bid; the tricks come next")
        if "|" in text:
            cells = cells_for(self.names, text, "the bidding")
            self.called = []
            for seat in self.order():
                self._call(seat, cells[seat])
            return
        seat, cell = self._one_seat("bid", text)
        if seat != self.turn:
            rule = "bids go round from the dealer's left"
            raise Illegal(f"{rule}, so {self.names[self.turn]} is next")
        self._call(seat, cell)

    def _call(self, seat: int, cell: str) -> None:
        self.turn = seat
        bid = self.read_bid(seat, cell)
        if bid == self.barred_bid():
            rule = f"the bids may not total {self.in_hand()}, the cards dealt"
            raise Illegal(f"{rule}, so {self.names[seat]} may not bid {bid}")
        self.called.append(bid)
        self.turn = None if seat == self.dealer else (seat + 1) % len(self.names)

    def on_tricks(self, text: str) -> None:
        if self.turn is not None:
            raise Illegal(
                f"the bids come before the tricks; {self.names[self.turn]} has yet to bid"
            )
        if "|" in text:
            self.on_round(text)
        else:
            self._one_seat("tricks", text)
            self.on_score(text)

    def close_round(self) -> None:
        super().close_round()
        self.called = []
        self.turn = None if self.outcome else self.order()[0]

    def on_dealer(self, text: str) -> None:
        if self.called:
            raise Illegal("the dealer cannot change once the bidding has begun")
        super().on_dealer(text)
        self.turn = self.order()[0]

    def _one_seat(self, word: str, text: str) -> tuple[int, str]:
        words = text.split()
        if len(words) != 2:
            raise NotUnderstood(f"{word} takes a cell for each seat, between |, or a seat and one")
        return self.seat(words[0]), words[1]

    def after_round(self) -> None:
        order = self.order()
        self.bids = tuple([self.called[order.index(seat)] for seat in self.playing])
        super().after_round()

    def notes(self, side: int) -> list[str]:
        bids = [self.bid_of(seat) for seat in self.playing if self.side_of[seat] == side]
        texts = ["?" if bid is None else self.bid_text(bid) for bid in bids]
        notes = ["bid " + " & ".join(texts)] if set(texts) != {"?"} else []
        if self.turn is not None and self.side_of[self.turn] == side:
            barred = self.barred_bid()
            notes += [] if barred is None else [f"may not bid {barred}"]
        return notes + super().notes(side)

    def status(self) -> str:
        if self.turn is not None:
            return ""
        over = self.tricks_bid() - self.in_hand()
        verdict = f"{abs(over)} {'over' if over > 0 else 'under'}" if over else "even"
        return f"{self.tricks_bid()} of {self.in_hand()} bid: {verdict}"

    def tasks(self) -> "list[Task]":
        task = ("Tricks", "tricks") if self.turn is None else ("Bids", "bid")
        return [] if self.outcome else [task]

    def waiting(self) -> list[int]:
        return super().waiting() if self.turn is None else [self.turn]

    def in_run(self) -> bool:
        return bool(self.cells if self.turn is None else self.called)

    def likely_figure(self, seat: int) -> int:
        return max(0, self.bid_of(seat) or 0)

    ask_tricks = TrickGame.ask_score

    def ask_bid(self, ask: "Ask") -> str:
        """The last bid gives them all, so that any one of them can be corrected."""
        seat, trial, order = ask.seat, self.copy(), self.order()
        if ask.old:
            trial.apply(ask.old)
        bids = dict(zip(order, trial.called))
        likely = bids.pop(seat, (self.in_hand() + 1) // len(order))
        closes = len(bids) == len(order) - 1
        trial.called, trial.turn = list(bids.values()), self.dealer if closes else seat
        barred = trial.barred_bid() if closes else None
        legal = [bid for bid in range(self.lowest_bid(), self.in_hand() + 1) if bid != barred]
        note = f"{trial.tricks_bid()} of {self.in_hand()} so far"
        note = note if barred is None else f"May not bid {barred}"
        at = legal.index(likely if likely in legal else abs(likely - 1))
        texts = [self.bid_text(bid) for bid in legal]
        bids[seat] = legal[
            ask.choice(self.names[seat], "bids", texts, at, note, zero=self.bid_text(0))
        ]
        if not closes:
            return f"bid {seat + 1} {self.bid_text(bids[seat])}"
        return "bid " + " | ".join([self.bid_text(bids[at]) for at in self.playing])

    def swapped(self, line: str, seat: int, other: int) -> str:
        if not line.startswith("bid"):
            return super().swapped(line, seat, other)
        after = self.copy()
        after.apply(line)
        whole = "bid " + " | ".join([entry[2] for entry in after.entries_in(line)])
        return PadGame.swapped(self, whole, seat, other) if after.turn is None else ""

    def entries_in(self, line: str) -> "list[Written]":
        if not line.startswith("bid"):
            return super().entries_in(line)
        seats = self.playing if self.turn is None else [self.order()[len(self.called) - 1]]
        return [(seat, "bid", self.bid_text(self.bid_of(seat) or 0)) for seat in seats]

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen["bids"] = [self.bid_of(seat) for seat in self.playing]
        return seen

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word != "bid":
            return super().describe(line)
        seat = self.dealer if "|" in rest else self.seat(rest.split()[0])
        return f"{self.names[seat]} bid {self.bid_text(self.bid_of(seat) or 0)}"
