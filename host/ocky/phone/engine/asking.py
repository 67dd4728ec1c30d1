"""What is being asked under the sheet, and what has been typed in answer."""

from ocky_core.errors import Illegal, Refused
from ocky_core.pad.prompts import CHECK, CHOICE, NUMBER, PIECES, Prompt
from ocky_core.pad.sums import read_sum
from ocky_core.text import is_digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from ocky_core.pad.prompts import Form

    Offer = tuple[str, Callable[[], object]]

LONGEST_SUM = 60
ERASE = "\b"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def doing(action: "Callable[..., object]", *arguments: object) -> "Callable[[], object]":
    """MicroPython has no functools.partial."""
    return lambda: action(*arguments)


class Question:
    """A choice of the phone's own, such as which entry to correct."""

    def __init__(self, who: str, offers: "Sequence[Offer]", note: str = "") -> None:
        self.prompt = Prompt(CHOICE, who, "", note, "")
        self.prompt.options = [label for label, _ in offers]
        self._offers = offers
        self.cell: tuple[int, int] | None = None  # the row and side that it is about

    def pick(self, index: int) -> None:
        for _, action in self._offers[index : index + 1]:
            action()

    def view(self) -> dict[str, object]:
        prompt = self.prompt
        about = {"who": prompt.who, "what": prompt.what, "note": prompt.note, "cell": self.cell}
        return dict(about, kind="words", options=list(prompt.options))


class Answering(Question):
    """A form of the pad's. `done` gets its line, or "" for a correction that changes nothing.

    Next saves only what has been typed or picked, or what a correction or `prefilled` opens on.
    """

    def __init__(self, form: "Form", done: "Callable[[str], object]", prefilled: bool) -> None:
        self.form, self._done, self._prefilled = form, done, prefilled or bool(form.old)
        self.cell = None
        self.ways: Sequence[Offer] = ()  # what else can be done with the entry
        self._open()

    def _open(self) -> None:
        assert self.form.prompt
        self.prompt = prompt = self.form.prompt
        self._typed = ""
        self._as_opened = self._prefilled or (prompt.kind == CHOICE and len(prompt.options) == 1)
        self._picked = int(prompt.answer) if self._as_opened and prompt.kind == CHOICE else -1
        self._listing = prompt.kind == PIECES
        self._as_opened |= self._listing and bool(prompt.answer)
        self._held = prompt.answer.split() if self._listing else []

    def _kind(self) -> str:
        if self._listing:
            return PIECES
        if self.prompt.kind == CHOICE:
            return "figures" if is_digits(self.prompt.options[-1]) else "words"
        return NUMBER if self.prompt.kind == NUMBER else "words"

    def type(self, key: str) -> None:
        if self._listing:
            self._held = self._held[:-1] if key == ERASE else self._held
        elif self.prompt.kind != NUMBER:
            return
        elif key == ERASE or (key in "+-" and self._as_opened):  # which go on from what is there
            present = self._typed or self.prompt.written(self.prompt.figure) * self._as_opened
            self._typed = present[:-1] if key == ERASE else _signed(present, key)
        elif len(self._typed) < LONGEST_SUM:
            self._typed = _signed(self._typed, key) if key in "+-" else self._typed + key
        self._as_opened = False

    def switch_pieces(self) -> None:
        self._listing, self._as_opened = not self._listing, False

    def pick(self, index: int) -> None:
        prompt, kind = self.prompt, self._kind()
        if kind == NUMBER or index >= max(1, len(prompt.options)):
            return  # the tap was on the prompt before, which was still in view
        if kind == PIECES:
            self.form.effect(prompt.listed(self._held + [prompt.options[index]]))
            self._held, self._as_opened = self._held + [prompt.options[index]], False
        elif kind == "figures":
            self._picked = index
        else:
            self._give(prompt.answer if prompt.kind == CHECK else str(index))

    def give_zero(self) -> None:
        self._give(self.prompt.written(0))

    def next(self) -> None:
        answer = self._answer()
        if answer is None:
            raise Illegal("type a number first" if self._kind() == NUMBER else "pick one first")
        self._give(answer)

    def back(self) -> None:
        self.form.back()
        self._open()

    def _answer(self) -> "str | None":
        prompt = self.prompt
        if prompt.kind == CHOICE:
            return str(self._picked) if self._picked >= 0 else None
        if self._as_opened:
            return prompt.answer
        if self._listing:
            return prompt.listed(self._held) if self._held else None
        if not self._typed.strip("+-."):
            return None
        figure = read_sum(self._typed, prompt.decimals)
        if not prompt.low <= figure <= prompt.high:
            low, high = [prompt.written(limit) for limit in (prompt.low, prompt.high)]
            raise Illegal(f"it must be from {low.rstrip('-') or 0} to {high}")
        return prompt.written(figure)

    def _give(self, answer: str) -> None:
        same, line = self.form.changes_nothing(answer), self.form.give(answer)
        if line:
            self._done("" if same else line)
        else:
            self._open()

    def _shown(self) -> str:
        prompt = self.prompt
        if self._listing:
            return " ".join(self._held)
        if prompt.kind == CHOICE:
            return prompt.options[self._picked] if self._picked >= 0 else ""
        if self._as_opened:
            return prompt.zero if prompt.answer == "-" else prompt.answer
        return self._typed.replace("-", "−")

    def view(self) -> dict[str, object]:
        prompt, effect, problem = self.prompt, "", ""
        try:
            answer = self._answer()
            effect = "" if answer is None or self._kind() == "words" else self.form.effect(answer)
        except Refused as refusal:
            problem = sentence(str(refusal))
        before, _, after = effect.partition(" → ")
        effect = "" if before == after and prompt.kind == CHOICE else effect  # as of a bid
        seen = dict(super().view(), kind=self._kind(), effect=effect, problem=problem)
        if prompt.kind == CHECK:
            return dict(seen, who=prompt.what + "?", what="", options=[prompt.what])
        return dict(
            seen,
            shown=self._shown(),
            asOpened=self._as_opened,
            picked=self._picked,
            across=prompt.across,
            zero=prompt.zero if prompt.kind == NUMBER else "",
            point=prompt.decimals > 0,
            pieces=_pieces_name(prompt) if prompt.kind == NUMBER else "",
            ways=[label for label, _ in self.ways],
        )


def _signed(typed: str, sign: str) -> str:
    """A second minus takes the first away, and any other sign takes its place."""
    if typed[-1:] in ("+", "-"):
        return typed[:-1] + sign * (typed[-1] + sign != "--")
    return typed + sign


def _pieces_name(prompt: Prompt) -> str:
    return ("Tiles" if "-" in prompt.options[0] else "Cards") if prompt.options else ""
