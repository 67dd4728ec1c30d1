"""Yahtzee: thirteen boxes each, filled once."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import Number
from ocky_core.pad.game import PadGame
from ocky_core.text import first_word, listing, quoted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

BOXES = (
    "ones", "twos", "threes", "fours", "fives", "sixes",
    "three-kind", "four-kind", "full-house", "small-straight", "large-straight",
    "yahtzee", "chance",
)  # fmt: skip
NAMES = (
    "Ones", "Twos", "Threes", "Fours", "Fives", "Sixes",
    "3 of a kind", "4 of a kind", "Full house", "Small straight", "Large straight",
    "Yahtzee", "Chance",
)  # fmt: skip
SHORTER = ("3 kind", "4 kind", "House", "Small str", "Large str")
LIKELY_DICE, LIKELY_SUM = 3, 22
UPPER = 6  # the first six
YAHTZEE = 11
FIXED = {"full-house": 25, "small-straight": 30, "large-straight": 40, "yahtzee": 50}
BONUS_AT = 63
OPEN = 255


def values(box: int) -> list[int]:
    """0, and all that five dice can make there."""
    if box < UPPER:
        return [dice * (box + 1) for dice in range(6)]
    return [0, FIXED[BOXES[box]]] if BOXES[box] in FIXED else [0] + list(range(5, 31))


class Rules(PadGame):
    TITLE = "Yahtzee"
    EVENTS = SEATED = ("box", "extra")
    ROWS = NAMES[:6] + SHORTER + NAMES[11:] + ("Bonus", "Extra")
    SUMMED_ROWS = 2
    ADDS, DOING = "extra", "roll"
    OPTIONS = (
        Number("bonus", "Bonus at 63", "35", 0, 1000),
        Number("extra", "Extra Yahtzee", "100", 0, 1000),
    )
    HELP = (
        "Roll five dice up to three times, then fill one open box: with what the dice make "
        "there, or with 0. Highest wins when every box is full.",
        "Three or four of a kind, and chance, count all five dice. A full house is 25, a run of "
        "four 30, a run of five 40, and a Yahtzee, five alike, 50.",
    )

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        bonus, extra = options["bonus"], options["extra"]
        return cls.HELP + (
            f"Ones to sixes count the dice of that number. They earn {bonus} more at {BONUS_AT}.",
            f"An extra Yahtzee is {extra}, for someone with 50 in that box. Enter it first, and "
            + "then fill a box.",
            "Five alike are a joker once your Yahtzee box is filled, even with 0. They must go in "
            + "the upper box of their number, if it is open. If not, any open lower box takes them "
            + "at its full value. With none open, put 0 in an upper box.",
        )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.cards = [bytes([OPEN] * len(BOXES))] * len(self.names)
        self.extras = [0] * len(self.names)
        self.turn: int = 0
        self.earned: int | None = None  # the seat whose bonus the latest box brought

    def open_boxes(self, seat: int) -> list[int]:
        return [box for box, score in enumerate(self.cards[seat]) if score == OPEN]

    def upper(self, seat: int) -> int:
        return sum([score for score in self.cards[seat][:UPPER] if score != OPEN])

    def bonus(self, seat: int) -> int:
        return int(self.setup.options["bonus"]) if self.upper(seat) >= BONUS_AT else 0

    def may_take_extra(self, seat: int) -> bool:
        return self.cards[seat][YAHTZEE] == FIXED["yahtzee"] and self.extras[seat] < len(BOXES) - 1

    def read_box(self, text: str) -> tuple[int, int, int]:
        """The seat, box and score of a `box` event."""
        words = text.split()
        if len(words) < 3:
            raise NotUnderstood("give the seat, the box and its score, as in box 1 threes 9")
        seat, name = self.seat(words[0]), "-".join(words[1:-1]).lower()
        if name not in BOXES:
            raise NotUnderstood(f"there is no box called {quoted(name)}; use {listing(BOXES)}")
        box, score = BOXES.index(name), whole_number(words[-1], "the score for " + name)
        legal = values(box)
        if score not in legal:
            takes = "0, or 5 to 30" if len(legal) > 6 else listing([str(one) for one in legal])
            raise Illegal(f"five dice cannot make {score} in {name}, which takes {takes}")
        return seat, box, score

    def on_box(self, text: str) -> None:
        seat, box, score = self.read_box(text)
        card, bonus = self.cards[seat], self.bonus(seat)
        if card[box] != OPEN:
            name = self.names[seat]
            raise Illegal(f"a box is filled once, and {name} has {card[box]} in {BOXES[box]}")
        self.cards[seat] = card[:box] + bytes([score]) + card[box + 1 :]
        self.totals[seat] += score + self.bonus(seat) - bonus
        self.earned = seat if self.bonus(seat) > bonus else None
        # Whoever has most boxes open is next, and among equals the nearest on the left.
        order = self.playing[seat + 1 :] + self.playing[: seat + 1]
        still_open = [self.cards[other].count(b"\xff") for other in order]
        self.turn = order[still_open.index(max(still_open))]
        if not max(still_open):
            self.outcome = "every box is full"

    def on_extra(self, text: str) -> None:
        seat = self.seat(text)
        if self.cards[seat][YAHTZEE] != FIXED["yahtzee"]:
            raise Illegal(f"an extra Yahtzee needs 50 in {self.names[seat]}'s yahtzee box")
        if not self.may_take_extra(seat):
            raise Illegal("thirteen turns leave room for only twelve extra Yahtzees")
        self.extras[seat] += 1
        self.earned = None
        self.totals[seat] += int(self.setup.options["extra"])

    def remark(self, side: int) -> str:
        """How the bonus stands."""
        short = BONUS_AT - self.upper(side)
        if short <= 0:
            return "bonus won"
        most = sum([5 * (box + 1) for box in self.open_boxes(side) if box < UPPER])
        return f"{short} to bonus" if short <= most else "no bonus"

    def waiting(self) -> list[int]:
        order = self.playing[self.turn :] + self.playing[: self.turn]
        return [seat for seat in order if self.open_boxes(seat)]

    def rare_tasks(self) -> "list[Task]":
        return [("Extra Yahtzee", "extra")] * self.may_take_extra(self.turn)

    def ask_box(self, ask: "Ask") -> str:
        """A correction keeps its box, and a move its score if the new box can take that."""
        _, box, score = self.read_box(ask.old[4:]) if ask.old else (0, -1, -1)
        name, boxes = self.names[ask.seat], self.open_boxes(ask.seat)
        if ask.word == "move" or not ask.old:
            boxes = [one for one in boxes if one != box]
            box = boxes[ask.choice("Move to" if ask.old else name, "", [NAMES[at] for at in boxes])]
        scores = values(box)
        likely = LIKELY_DICE if box < UPPER else scores.index(LIKELY_SUM) if len(scores) > 2 else 1
        likely = scores.index(score) if score in scores else likely
        note = f"{score} cannot go here" if ask.old and score not in scores else ""
        at = ask.choice(NAMES[box], name, [str(one) for one in scores], likely, note, quick="Zero")
        return f"box {ask.seat + 1} {BOXES[box]} {scores[at]}"

    ask_move = ask_box

    def ask_extra(self, ask: "Ask") -> str:
        ask.check(
            "Add", f"Another Yahtzee is worth {self.setup.options['extra']}. Then fill a box."
        )
        return f"extra {ask.seat + 1}"

    def comment(self) -> str:
        return "" if self.earned is None else self.names[self.earned] + " earns the bonus"

    def entries_in(self, line: str) -> "list[Written]":
        word, rest = first_word(line)
        if word != "box":
            return (
                [(self.seat(rest), "Extra", self.setup.options["extra"])] if word == "extra" else []
            )
        seat, box, score = self.read_box(rest)
        bonus = [] if self.earned is None else [(seat, "Bonus", str(self.bonus(seat)))]
        return [(seat, self.ROWS[box], str(score))] + bonus

    def cell_text(self, points: int, figures: list[str]) -> str:
        return str(sum([int(figure) for figure in figures]))

    def amendments(self, line: str, what: str) -> "list[Task] | None":
        if what in ("Bonus", "Extra"):
            return None if what == "Bonus" else []
        can_move = len(self.open_boxes(self.read_box(line[4:])[0])) > 1
        return [("Correct", "box")] + [("Move", "move")] * can_move

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        if not self.outcome:
            boxes = [BOXES[box] for box in self.open_boxes(self.turn)]
            upper = [name for name in boxes if name in BOXES[:UPPER]]
            lower = boxes[len(upper) :]
            rows = [
                f"{''.join(upper[at : at + 1]):8}" * bool(upper) + "".join(lower[at : at + 1])
                for at in range(max(len(upper), len(lower)))
            ]
            seen["board"] = ["Open boxes"] + rows
        return seen

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word == "box":
            seat, box, score = self.read_box(rest)
            return f"{self.names[seat]} {score} in {BOXES[box]}"
        if word == "extra":
            return self.names[self.seat(rest)] + "'s extra Yahtzee"
        return super().describe(line)
