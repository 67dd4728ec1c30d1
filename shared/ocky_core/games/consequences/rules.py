"""Consequences on paper: the device gives the prompts and takes the vote."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import Choice
from ocky_core.pad.game import PadGame
from ocky_core.text import counted, first_word, nothing_follows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

PROMPTS = ("A man", "A woman", "A place", "What he said", "What she replied", "The consequence")
LINES = len(PROMPTS)


class Rules(PadGame):
    PLAYERS = (2, 12)
    EVENTS: tuple[str, ...] = ("fold", "read", "vote", "pass")
    OPTIONS = (
        Choice("vote", "Vote", "yes", "no"),
        Choice("writing", "Writing", "in-turn", "at-once").only_in("play"),
    )
    PLAY = "play"
    BOT = "bot"
    HELP: tuple[str, ...] = (
        "Everyone starts a sheet. Six things are written in turn: a man, a woman, a place, what "
        "he said, what she replied, and the consequence.",
        "Fold each line out of sight, then move the sheets one seat on. At the end, each player "
        "reads out the sheet they hold.",
        "House rule: there may be a vote for the silliest line, not your own. Each vote is a "
        "point for its author.",
        'On the device, "Writing: at-once" takes all six of a player\'s lines in one go, each '
        "for a different sheet, to save passing it round.",
    )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.folds = 0
        self.all_read = False
        self.to_vote = list(range(len(self.names))) if setup.options["vote"] == "yes" else []
        self.last_vote = ""

    def stage(self) -> str:
        if self.all_read:
            return "voting"
        return "writing" if self.folds < LINES else "reading"

    def apply(self, line: str) -> None:
        super().apply(line)
        if self.all_read and not (self.to_vote or self.outcome):
            self.outcome = "the votes are in" if any(self.totals) else "the stories are told"
        self.drawn = bool(self.outcome) and not any(self.totals) and self.named_winner is None

    def on_fold(self, text: str) -> None:
        """Everyone has written this line, folded it over and passed the sheet on."""
        nothing_follows("fold", text)
        if self.stage() != "writing":
            raise Illegal("all six lines are written")
        self.folds += 1

    def on_read(self, text: str) -> None:
        nothing_follows("read", text)
        if self.all_read:
            raise Illegal("the stories have been read, and the vote is next")
        self.all_read = True

    def on_vote(self, text: str) -> None:
        voter, _, author = text.partition(" ")
        if not author:
            raise NotUnderstood("give the voter's seat and then the author's, as in vote 1 3")
        self.cast_vote(self.seat(voter), self.seat(author))

    def on_pass(self, text: str) -> None:
        self.cast_vote(self.seat(text), None)

    def cast_vote(self, voter: int, author: "int | None") -> None:
        """A table that needs no prompts may go straight to the vote."""
        name = self.names[voter]
        if self.setup.options["vote"] == "no":
            raise Illegal("this game has no vote")
        if voter not in self.to_vote:
            raise Illegal(f"{name} has already voted")
        if author == voter:
            raise Illegal(f"{name} may not vote for a line of their own")
        self.all_read = True
        self.to_vote.remove(voter)
        self.last_vote = name + " did not vote"
        if author is not None:
            self.totals[author] += 1
            self.last_vote = f"{name} voted for a line by {self.names[author]}"

    def status(self) -> str:
        if self.stage() == "writing":
            return "Everyone writes: " + self.prompt()
        return "Vote for a line" if self.all_read else "Read out the sheets"

    def tasks(self) -> "list[Task]":
        return [] if self.outcome else [("Vote", "vote") if self.all_read else ("Next", "next")]

    def waiting(self) -> list[int]:
        return self.to_vote[:1] or [0]

    def in_run(self) -> bool:
        return self.all_read

    def ask_next(self, ask: "Ask") -> str:
        return self.legal_moves()[0]

    def ask_vote(self, ask: "Ask") -> str:
        """The voter names a line, its author owns up, and that name is chosen."""
        old = [self.seat(seat) for seat in ask.old.split()[1:]]
        voter = old[0] if old else ask.seat
        seats = [seat for seat in self.playing if seat != voter] + [voter]
        names = [self.names[seat] for seat in seats[:-1]] + ["Nobody"]
        likely = seats.index(old[-1]) if old else 0
        author = seats[ask.choice(self.names[voter], "votes for", names, likely)]
        return f"pass {voter + 1}" if author == voter else f"vote {voter + 1} {author + 1}"

    ask_pass = ask_vote

    def entries_in(self, line: str) -> "list[Written]":
        word, rest = first_word(line)
        if word not in ("vote", "pass") or self.mode != "table":
            return []
        voter, author = self.seat(rest.split()[0]), self.seat(rest.split()[-1])
        return [(author, "", "from " + self.names[voter] if word == "vote" else "gave no vote")]

    def swapped(self, line: str, seat: int, other: int) -> str:
        return ""

    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        if not self.all_read:
            return ["fold" if self.folds < LINES else "read"]
        return [
            f"pass {voter + 1}" if author == voter else f"vote {voter + 1} {author + 1}"
            for voter in self.to_vote
            for author in self.playing
        ]

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen["stage"] = self.stage()
        seen["prompt"] = self.prompt() if self.stage() == "writing" else ""
        seen["to_vote"] = list(self.to_vote)
        return seen

    def prompt(self) -> str:
        return PROMPTS[self.folds]

    def describe(self, line: str) -> str:
        word = first_word(line)[0]
        if word == "fold":
            return counted(self.folds, "line") + " written"
        if word == "read":
            return "the stories were read"
        return self.last_vote if word in ("vote", "pass") else super().describe(line)
