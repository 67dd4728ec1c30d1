"""Twitch, also called Ocky-Knocky, played with real cards."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import FIRST_DEALER, Choice, Number
from ocky_core.parts.cards import RANKS
from ocky_core.rounds import RoundGame
from ocky_core.text import WENT_OUT, counted, first_word, is_digits, quoted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.pad.game import Task
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

COURT_PIPS = 10
CARDS_PER_RANK = 4
RANK_NAMES = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}
OWN_VALUES = (("A", "ace"), ("2", "two"), ("8", "eight"), ("J", "jack"))  # a rank and its option


class Rules(RoundGame):
    PLAYERS = (2, 7)
    EVENTS: tuple[str, ...] = RoundGame.EVENTS + ("bar", "unbar", "add")
    OPTIONS = (
        Number("target", "Target", "300", 1).or_none(),
        Number("rounds", "Hands", "none", 1, 9999),
        Number("ace", "Ace counts", "1"),
        Number("jack", "Jack counts", "10"),
        Number("two", "2 counts", "2"),
        Number("eight", "8 counts", "8"),
        Number("out", "Going out", "0"),
        Choice("packs", "Packs", "1", "2").seating(7, 12).only_in("table"),
        FIRST_DEALER,
        Number("window", "Seconds to knock", "3", 1, 10).only_in("play"),
    )
    PLAY = "play"
    BOT = "bot"
    ROUND = "Hand"
    GOES_OUT = True
    ADDS, ADDED = "add", "forfeit"
    LEAST = 0
    KNOCKS = True
    RANKS = RANKS
    HELP = (
        "The dealer gets 8 cards, the others 7. The dealer leads. Match the top card's suit or "
        "rank, or draw one.",
        "8: the next player is skipped. Ace: play reverses.",
        "2: the next player lays a 2 or draws two for each 2 in the run.",
        "Jack: goes on anything but an unpaid 2, and names the suit.",
        'Going down to one card, knock and call "Ocky-Knocky". Forget, and you may not go out '
        "on your next turn.",
        "House rules: the deal moves left. Drawing ends the turn. A barred player draws one. "
        "With two players an Ace gives the other the turn.",
        "An empty stock is refilled from the discards; if all must pass, everyone counts. A last "
        "card of 2 is not paid. The table can always overrule the sensor.",
        "You may draw though a card fits. The card led has its effect. Being skipped does not "
        "lift a bar.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        values = (
            f"An Ace counts {options['ace']}, a Jack {options['jack']}, a two {options['two']} "
            f"and an eight {options['eight']}. Q and K count 10, and the rest their pips."
        )
        scoring = "When someone goes out, the others add up their cards."
        if options["out"] != "0":
            scoring += f" Going out scores {options['out']}."
        ends = []
        if options["target"] != "none":
            ends.append("when a total reaches " + options["target"])
        if options["rounds"] != "none":
            ends.append("after " + counted(int(options["rounds"]), "hand"))
        ending = f"The lowest total wins {', or '.join(ends) or 'when you end the game'}."
        if options["packs"] == "2":
            ending += " Two packs are shuffled together."
        return (cls.HELP[0], values, scoring + " " + ending) + cls.HELP[1:]

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.PLAYERS = (self.PLAYERS[0], setup.most_players())
        self.lowest_wins = True
        values = [min(at + 1, COURT_PIPS) for at in range(len(RANKS))]
        for rank, key in OWN_VALUES:
            values[RANKS.index(rank)] = int(setup.options[key])
        self.values = tuple(values)
        self.out = int(setup.options["out"])
        self.copies = CARDS_PER_RANK * int(setup.options["packs"])  # of each rank
        # The least that a hand can hold, and the most that all can, with a card led to the table.
        self.least = self.copies * sum([pips for pips in values if pips < 0]) or min(values)
        self.most = self.copies * sum([pips for pips in values if pips > 0]) - max(0, self.least)
        self.barred: list[int] = []

    def pips(self, rank: str) -> int:
        return self.values[RANKS.index(rank)]

    def went_out(self, cell: str) -> bool:
        """A sum of 0 says so too, unless cards can be worth nothing."""
        return cell in WENT_OUT or (self.least > 0 and _is_sum(cell) and not cell.strip("+-−–0"))

    def cell_for(self, cards: list[str]) -> str:
        """A lone number would read as a sum, so a comma marks it where the two differ."""
        cell = " ".join(cards)
        return cell + "," if _is_sum(cell) and int(cell) != self.pips(cell) else cell

    def points(self, seat: int, cell: str) -> int:
        """What a hand scores. The cell lists its ranks, gives their sum, or is - for out."""
        name = self.names[seat]
        if not cell:
            raise NotUnderstood(f"{name}'s cell is empty: give the cards, their sum, or - for out")
        if self.went_out(cell):
            for other, other_cell, _ in self.cells:
                if self.went_out(other_cell):
                    raise self.second_out(other, seat)
            return self.out
        if _is_sum(cell):
            pips = whole_number(cell, name + "'s sum")
            if pips < self.least:
                advice = f'; for the card, write "{cell},"' if cell in RANKS else ""
                raise Illegal(f"{name} cannot hold {pips}: no cards add up to that{advice}")
        else:
            pips = sum([self.pips(rank) for rank in self._read_ranks(name, cell)])
        held = pips
        for _, other_cell, other_pips in self.cells:
            held += 0 if self.went_out(other_cell) else other_pips
        if held > self.most:
            packs = "one pack leaves" if self.copies == CARDS_PER_RANK else "two packs leave"
            raise Illegal(f"the hands add up to {held}, but {packs} at most {self.most}")
        return pips

    def _read_ranks(self, name: str, cell: str) -> list[str]:
        ranks = _ranks_in(cell)
        if not ranks:
            raise NotUnderstood(f"{name}'s cell names no cards")
        in_all_hands = list(ranks)
        for _, other, _ in self.cells:
            if other not in WENT_OUT and not _is_sum(other):
                in_all_hands += _ranks_in(other)
        for rank in ranks:
            if rank not in RANKS:
                raise NotUnderstood(f"{quoted(rank)} is not a card: use A, 2 to 10, J, Q or K")
            if in_all_hands.count(rank) > self.copies:
                nth = "fifth" if self.copies == CARDS_PER_RANK else "ninth"
                raise Illegal(f"{name} cannot hold a {nth} {RANK_NAMES.get(rank, rank)}")
        return ranks

    def on_add(self, text: str) -> None:
        """A forfeit. If it reaches the target while a hand is being counted, the count goes on."""
        number, _, cell = text.partition(" ")
        seat = self.playing_seat(number)
        self.add_points(seat, cell, whole_number(cell, self.names[seat] + "'s forfeit"))
        if not self.cells:
            self.check_target(self.playing)

    def after_round(self) -> None:
        self.barred = []
        self.check_target(self.playing)
        self.outcome = self.outcome or self.out_of_rounds()

    def on_bar(self, text: str) -> None:
        """A forgotten knock: the player may not go out on their next turn."""
        seat = self.playing_seat(text)
        if seat in self.barred:
            raise Illegal(f"{self.names[seat]} is already barred")
        self.barred.append(seat)

    def on_unbar(self, text: str) -> None:
        """The barred player has had that turn."""
        seat = self.seat(text)
        if seat not in self.barred:
            raise Illegal(f"{self.names[seat]} is not barred")
        self.barred.remove(seat)

    def remark(self, side: int) -> str:
        return "barred" if side in self.barred else ""

    def describe(self, line: str) -> str:
        if first_word(line)[0] == "add":
            seat, _, points = self.latest[0]
            return f"{self.names[seat]} forfeits {points}"
        return super().describe(line)

    def highest_cell(self) -> int:
        return self.most

    def ask_cell(self, ask: "Ask", old: str) -> str:
        cell = super().ask_cell(ask, old)
        if ask.seat in self.barred and self.went_out(cell) and not self.went_out(old):
            ask.check("Went out", f"{self.names[ask.seat]} is barred. Had they had a turn since?")
        return cell

    def rare_tasks(self) -> "list[Task]":
        return [("Forfeit", "forfeit")]

    def ask_forfeit(self, ask: "Ask") -> str:
        names = [self.names[seat] for seat in self.playing]
        ask.seat = self.playing[ask.choice("Who forfeits?", "", names)]
        return self.ask_add(ask)

    def ask_add(self, ask: "Ask") -> str:
        figure = whole_number(ask.old.split()[2], "the forfeit") if ask.old else 0
        points = ask.number(self.names[ask.seat], self.ADDED, figure=figure)
        if points == "0" and not ask.old:
            raise Illegal("give the forfeit's points, or go back")
        return f"add {ask.seat + 1} {points}"

    def random_cell(self, chance: "Chance") -> str:
        return str(2 + chance.below(45))

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen["barred"] = list(self.barred)
        return seen


def _is_sum(cell: str) -> bool:
    return is_digits(cell.lstrip("+-−–"))


def _ranks_in(cell: str) -> list[str]:
    return ["10" if word == "T" else word for word in cell.upper().replace(",", " ").split()]
