"""What is asked, and how a run of answers becomes an event."""

from ocky_core import limits
from ocky_core.errors import NotUnderstood
from ocky_core.pad.sums import read_sum
from ocky_core.text import WENT_OUT, decimal_text, listing, quoted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ocky_core.pad.game import PadGame

NUMBER, CHOICE, PIECES, CHECK = "number", "choice", "pieces", "check"


class Prompt:
    """One question. Its answer is text: a number, a choice's index, or what `listed` gives."""

    def __init__(self, kind: str, who: str, what: str, note: str, answer: str) -> None:
        self.kind, self.who, self.what, self.note = kind, who, what, note
        self.answer = answer  # the likely one or, in a correction, the present one
        self.options: Sequence[str] = ()  # the choices, or the cards that may be listed
        self.figure = self.low = self.high = 0  # in tenths if `decimals` is 1, and so on
        self.decimals = 0
        self.steps: tuple[int, ...] = ()  # what keys should add, the least first
        self.zero = ""  # a word for 0. A number's answer is then "-"
        self.across = 0  # how many pieces make a row, if that matters
        self.quick = ""  # a name for a key that takes the first choice at once

    def written(self, figure: int) -> str:
        return "-" if self.zero and not figure else decimal_text(figure, self.decimals)

    def listed(self, pieces: "Sequence[str]") -> str:
        """The comma tells one card from a sum."""
        return " ".join(pieces) + ","

    def read(self, typed: str) -> str:
        """The answer that someone means by typing that."""
        if self.kind == CHOICE:
            names = [name.lower() for name in self.options]
            wanted = (self.zero if typed == "0" and self.zero else typed).lower()
            begun = [name for name in names if name.startswith(wanted) and wanted.isalpha()]
            wanted = begun[0] if len(begun) == 1 else wanted
            if wanted not in names:
                raise NotUnderstood(f"choose {listing(list(self.options))}, not {quoted(typed)}")
            return str(names.index(wanted))
        if self.kind == NUMBER and typed not in WENT_OUT:
            try:
                return self.written(read_sum(typed, self.decimals))
            except NotUnderstood:
                if not self.options:
                    raise
        return typed


class Unanswered(BaseException):
    """Carries the prompt at which a run stops, past any handler of a game's own."""


class Ask:
    """What a game's `ask_` method is given. Each question returns its answer.

    The method is run from its start for every answer, so it must change nothing.
    """

    def __init__(self, word: str, seat: int, old: str, answers: list[str]) -> None:
        self.word, self.seat = word, seat
        self.old = old  # the event that is being corrected, or ""
        self._answers = answers[::-1]

    def number(
        self,
        who: str,
        what: str,
        low: int = -limits.POINTS,
        high: int = limits.POINTS,
        figure: int = 0,
        steps: tuple[int, ...] = (1, 5, 10),
        note: str = "",
        decimals: int = 0,
        zero: str = "",
        pieces: "Sequence[str]" = (),
        present: str = "",
    ) -> str:
        """It opens on `figure`. `present` is how that was written, if not as a number."""
        if self._answers:
            return self._answers.pop()
        prompt = Prompt(NUMBER, who, what, note, "")
        prompt.low, prompt.high, prompt.figure = min(low, figure), max(high, figure), figure
        prompt.steps, prompt.decimals, prompt.zero, prompt.options = steps, decimals, zero, pieces
        prompt.answer = present or prompt.written(figure)
        raise Unanswered(prompt)

    def choice(
        self,
        who: str,
        what: str,
        options: "Sequence[str]",
        likely: int = 0,
        note: str = "",
        steps: tuple[int, ...] = (),
        zero: str = "",
        quick: str = "",
    ) -> int:
        if self._answers:
            return int(self._answers.pop())
        prompt = Prompt(CHOICE, who, what, note, str(likely))
        prompt.options, prompt.steps, prompt.zero, prompt.quick = options, steps, zero, quick
        raise Unanswered(prompt)

    def pieces(
        self,
        who: str,
        what: str,
        options: "Sequence[str]",
        present: "Sequence[str]" = (),
        likely: int = 0,
        across: int = 0,
    ) -> list[str]:
        """Any number of the options, such as tiles or darts. The cursor starts on `likely`."""
        if self._answers:
            return self._answers.pop().replace(",", " ").split()
        prompt = Prompt(PIECES, who, what, "", " ".join(list(present)))
        prompt.options, prompt.figure, prompt.across = options, likely, across
        raise Unanswered(prompt)

    def check(self, verb: str, why: str) -> None:
        """Goes on only if the table is sure."""
        if not self._answers:
            raise Unanswered(Prompt(CHECK, "", verb, why, "yes"))
        self._answers.pop()


class Form:
    """A run of prompts that ends in an event, which the rules have accepted on a copy."""

    def __init__(
        self, state: "PadGame", word: str, seat: int, old: str = "", number: int = 0
    ) -> None:
        """In a correction, `state` is the game before event `number`, which is `old`.

        With no number, it opens on the answers of `old` and gives a new event.
        """
        self.state, self.word, self.seat, self.old, self.number = state, word, seat, old, number
        self.answers: list[str] = []
        self._settled: list[str] = []
        self._asked: list[Prompt] = []
        self._whose = seat
        self.tried = ""  # the latest event that it put to the rules
        first = self._run([])
        self.prompt = None if isinstance(first, str) else first
        self.line = first if isinstance(first, str) else ""  # where there is nothing to ask

    def _run(self, answers: list[str]) -> "Prompt | str":
        self.tried = ""
        ask = Ask(self.word, self.seat, self.old, self._settled + answers)
        try:
            line: str = getattr(self.state, "ask_" + self.word)(ask)
        except Unanswered as stop:
            prompt: Prompt = stop.args[0]
            return prompt
        self._whose, self.tried = ask.seat, line  # the run may have asked whose it is
        return line

    def effect(self, answer: str) -> str:
        """What that answer would do, in a few words. Raises `Refused` as `give` would."""
        line = self._run(self.answers + [answer])
        if not isinstance(line, str):
            return ""
        after = self.state.copy()
        after.apply(line)
        return after.comment() or after.effect(self.state, self._whose)

    def give(self, answer: str) -> str:
        """Goes on to the next prompt, or after the last returns the line for `Match.apply`."""
        assert self.prompt, "nothing is asked"
        if self.prompt.kind == CHOICE:
            whole_number(answer, "the choice", 0, len(self.prompt.options) - 1)
        found = self._run(self.answers + [answer])
        if isinstance(found, str):
            self.state.copy().apply(found)
            return f"correct {self.number} {found}" if self.number else found
        self._asked.append(self.prompt)
        self.answers.append(answer)
        self.prompt = found
        return ""

    def settle(self, answer: str) -> None:
        """Gives an answer that was chosen elsewhere, so that `back` never comes to it."""
        self.give(answer)
        self._settled, self.answers, self._asked = self._settled + self.answers, [], []

    def changes_nothing(self, last: str) -> bool:
        """Whether this is a correction, and with that last answer each is as it was."""
        assert self.prompt, "nothing is asked"
        present = [prompt.answer for prompt in self._asked + [self.prompt]]
        corrects = self.number > 0 and self.old.partition(" ")[0] == self.word
        return corrects and self.answers + [last] == present

    def back(self) -> None:
        self.answers.pop()
        self.prompt = self._asked.pop()
