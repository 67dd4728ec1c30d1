"""Consequences with the sheets on the device: written in secret, then unfolded line by line.

A story is numbered by the seat that holds it at the end, and so reads it out.
"""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.consequences import rules
from ocky_core.games.consequences.rules import LINES, PROMPTS
from ocky_core.games.consequences.suggestions import suggestions
from ocky_core.parts.picture import squared
from ocky_core.text import first_word, nothing_follows, refuse_control_codes, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup

LONGEST = 100
TEMPLATES = (
    "{}",
    "met {}",
    "{}.",
    "He said, “{}”",
    "She replied, “{}”",
    "And the consequence was: {}",
)
PREPOSITIONS = (
    " aboard above across along among at atop behind below beneath beside between by down during "
    "halfway in inside near next on outside over somewhere under underneath up upon "
)


def as_read_out(line: int, text: str) -> str:
    """What was written for that line, as it is read out."""
    if line == 2:
        text = text.rstrip(".")
        if " " + first_word(text)[0] + " " not in PREPOSITIONS:
            text = "at " + text
    elif line in (3, 4) and len(text) > 2 and text[0] in '"“' and text[-1] in '"”':
        text = text[1:-1]
    return TEMPLATES[line].replace("{}", text)


class Rules(rules.Rules):
    EVENTS = ("write", "read", "vote", "pass")
    SECRETS = True

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.written: tuple[str, ...] = ()  # in the order of writing
        self.unfolded = 0  # lines read out, story by story
        self.votes = b""  # for each, story * LINES + line
        self.turn = 0

    def stage(self) -> str:
        if self.all_read:
            return "voting"
        return "writing" if len(self.written) < LINES * len(self.names) else "reading"

    def writer_and_line(self, index: int) -> tuple[int, int]:
        """Who writes that entry of `written`, and which line of a story it is."""
        if self.setup.options["writing"] == "at-once":
            return index // LINES, index % LINES
        return index % len(self.names), index // len(self.names)

    def author(self, story: int, line: int) -> int:
        """The sheet moves one seat on after each line, the last included."""
        return (story + line - LINES) % len(self.names)

    def text(self, story: int, line: int) -> str:
        seat = self.author(story, line)
        at_once = self.setup.options["writing"] == "at-once"
        return self.written[seat * LINES + line if at_once else line * len(self.names) + seat]

    def story(self, story: int) -> list[str]:
        """As far as it has been unfolded."""
        count = min(LINES, self.unfolded - story * LINES)
        return [as_read_out(line, self.text(story, line)) for line in range(count)]

    def prompt(self) -> str:
        return PROMPTS[self.writer_and_line(len(self.written))[1]]

    def apply(self, line: str) -> None:
        super().apply(line)
        stage = self.stage()
        if stage == "writing":
            self.turn = self.writer_and_line(len(self.written))[0]
        elif stage == "reading":
            # A person unfolds the computer's sheet, so that nobody is hurried.
            people = [seat for seat in self.playing if seat not in self.setup.computers]
            holder = self.unfolded // LINES
            self.turn = people[0] if people and holder not in people else holder
        elif self.to_vote:
            self.turn = self.to_vote[0]

    def _expect(self, stage: str) -> None:
        if self.stage() != stage:
            raise Illegal(f"it is time for {self.stage()}, not for {stage}")

    def on_write(self, text: str) -> None:
        self._expect("writing")
        if not text:
            raise NotUnderstood("the line is empty; it should be: " + self.prompt().lower())
        if len(text) > LONGEST:
            raise Illegal(f"a line may have {LONGEST} characters; this has {len(text)}")
        refuse_control_codes(text)
        self.written += (text,)

    def on_read(self, text: str) -> None:
        nothing_follows("read", text)
        self._expect("reading")
        self.unfolded += 1
        self.all_read = self.unfolded == len(self.written)

    def on_vote(self, text: str) -> None:
        self._expect("voting")
        words = text.split()
        if len(words) != 3:
            raise NotUnderstood("give the voter's seat, the story and the line, as in vote 1 2 6")
        story = whole_number(words[1], "the story", 1, len(self.names)) - 1
        line = whole_number(words[2], "the line", 1, LINES) - 1
        self.cast_vote(self.seat(words[0]), self.author(story, line))
        self.votes += bytes([story * LINES + line])
        self.last_vote += ": " + self.text(story, line)

    def on_pass(self, text: str) -> None:
        self._expect("voting")
        super().on_pass(text)

    def choices(self, voter: int) -> list[tuple[int, int]]:
        """The story and line of everything that the others wrote."""
        every = [(story, line) for story in self.playing for line in range(LINES)]
        return [one for one in every if self.author(*one) != voter]

    def silliest(self) -> str:
        """The line with most votes, or of those, the first voted for."""
        if not self.votes:
            return ""
        votes = list(self.votes)
        return self.text(*divmod(max(votes, key=votes.count), LINES))

    def legal_moves(self) -> list[str]:
        if self.outcome or self.stage() == "writing":
            return []
        if self.stage() == "reading":
            return ["read"]
        voter = self.to_vote[0]
        votes = [f"vote {voter + 1} {story + 1} {line + 1}" for story, line in self.choices(voter)]
        return votes + [f"pass {voter + 1}"]

    def random_move(self, chance: "Chance") -> str:
        if self.stage() != "writing":
            return super().random_move(chance)
        return "write " + chance.pick(suggestions(self.writer_and_line(len(self.written))[1]))

    def seen_by(self, seat: int) -> dict[str, object]:
        stage = self.stage()
        seen: dict[str, object] = {"stage": stage, "seat": seat, "seats": len(self.names)}
        if stage == "writing":
            seen["line"] = self.writer_and_line(len(self.written))[1]
        elif stage == "voting":
            seen["choices"] = [one + (self.text(*one),) for one in self.choices(seat)]
        return seen

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        """`stories` holds what has been read out, and `own` which of its lines the seat wrote."""
        seen = super().view(seat)
        stories = [self.story(story) for story in range((self.unfolded + LINES - 1) // LINES)]
        seen["stories"] = stories
        if seat is not None and self.all_read:
            seen["own"] = [
                [self.author(at, n) == seat for n in range(LINES)] for at in self.playing
            ]
        if stories:
            seen["board"] = squared(stories[-1])
        return seen

    def describe(self, line: str) -> str:
        word = first_word(line)[0]
        if word == "write":
            seat, at = self.writer_and_line(len(self.written) - 1)
            return f"{self.names[seat]} wrote {PROMPTS[at].lower()}"
        if word == "read":
            story = (self.unfolded - 1) // LINES
            return f"{self.names[story]}'s sheet: {self.story(story)[-1]}"
        return super().describe(line)
