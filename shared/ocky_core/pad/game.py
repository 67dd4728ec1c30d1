"""What a game says about its score pad."""

from ocky_core.game import Game
from ocky_core.text import NOTHING, first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance

    Task = tuple[str, str]  # its name on a key, and the WORD of the `ask_WORD` that does it
    Written = tuple[int, str, str]  # a seat, what it did if that needs saying, and the figure


class PadGame(Game):
    """`ask_throw(ask)` asks for a `throw` event and returns it. It corrects one too."""

    ROUND = "Row"
    ROWS: tuple[str, ...] = ()  # the sheet's, if they are the same in every game
    SUMMED_ROWS = 0  # how many of the last of those are not filled in by choosing them
    SEATED: tuple[str, ...] = ()  # events that begin with whose they are
    ADDS = ADDED = ""  # the event that adds to a cell, and what the sheet calls that
    BY_TURNS = False  # whether each entry is a turn, so that the next may be asked for at once
    round = 1

    def tasks(self) -> "list[Task]":
        """What is usually entered next, and perhaps a second choice."""
        return [] if self.outcome else [("Score", self.EVENTS[0])]

    def rare_tasks(self) -> "list[Task]":
        return []

    def waiting(self) -> list[int]:
        """The seats that an entry may be for, the likeliest first."""
        return self.playing if self.turn is None else [self.turn]

    def in_run(self) -> bool:
        """Whether the next entry follows at once, as when going round the table."""
        return False

    def random_move(self, chance: "Chance") -> str:
        from ocky_core.pad.guessing import random_event  # only tests want it, and never the board

        return random_event(self, chance)

    def comment(self) -> str:
        """What is worth saying of the event that led to this state, such as a bust."""
        return ""

    def effect(self, before: "PadGame", seat: int) -> str:
        """What that event did for the seat."""
        side = self.side_of[seat]
        return self.score_text(before.totals[side]) + " → " + self.score_text(self.totals[side])

    def scores_by_team(self) -> bool:
        """Whether one entry serves a whole team, where partners each have their own."""
        return self.TEAMS and bool(self.setup.teams)

    def has_sheet(self) -> bool:
        """A dealt solitaire's one score needs none."""
        return self.mode == "table" or (self.rounds_played > 0 and len(self.names) > 1)

    def entries_in(self, line: str) -> "list[Written]":
        """What the event that led to this state writes on the sheet."""
        return []

    def cell_text(self, points: int, figures: list[str]) -> str:
        """For a cell that moved its side's total by `points`, and holds those entries."""
        return self.score_text(points)

    def amendments(self, line: str, what: str) -> "list[Task] | None":
        """How an entry of that event, which comes next, can be asked again. None if it is fixed."""
        word = first_word(line)[0]
        return [("Correct", word)] if hasattr(self, "ask_" + word) else []

    def without(self, line: str, seat: int) -> str:
        """That event with the seat's entry removed, or "" if its round needs the entry."""
        return NOTHING

    def swapped(self, line: str, seat: int, other: int) -> str:
        """That event with those two seats changed over, or "" if it cannot be."""
        word, rest = first_word(line)
        cells = [cell.strip() for cell in rest.split("|")]
        if len(cells) > 1:
            one, two = self.playing.index(seat), self.playing.index(other)
            cells[one], cells[two] = cells[two], cells[one]
            return word + " " + " | ".join(cells)
        if word in self.SEATED:
            return f"{word} {other + 1} {rest.partition(' ')[2]}".rstrip()
        return line

    def round_name(self, number: int) -> str:
        return self.ROWS[number - 1] if self.ROWS else f"{self.ROUND} {number}"

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        if self.mode == "table":
            seen["notes"] = [self.notes(side) for side in range(len(self.totals))]
            seen["status"], seen["doing"] = "" if self.outcome else self.status(), self.DOING
            if grid := self.marks_grid():
                rows = [[""] + [name[:6] for name in self.side_names]] + grid
                # Not by format's own padding, which on MicroPython counts bytes.
                seen["board"] = [
                    "".join([one + " " * (7 - len(one)) for one in row]) for row in rows
                ]
        return seen
