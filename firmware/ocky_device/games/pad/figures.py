"""Answering with a number, or with the cards that make it."""

from ocky_core.errors import NotUnderstood, Refused
from ocky_core.text import listing
from ocky_device.widgets.number import NumberEntry
from ocky_device.widgets.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from ocky_core.pad.prompts import Form, Prompt
    from ocky_device.app import App

    class Asker(Protocol):
        app: App
        form: Form

        def answer(self, text: str) -> None: ...
        def back(self) -> None: ...


class Figure(NumberEntry):
    def __init__(self, asking: "Asker", prompt: "Prompt") -> None:
        limits = prompt.steps, prompt.low, prompt.high, prompt.decimals
        super().__init__(asking.app, prompt.who, self._give, prompt.figure, *limits)
        self._asking, self._prompt = asking, prompt
        self.aside, self.zero = prompt.what, prompt.zero
        self._tried: tuple[int, str] | None = None  # a value, and what it would do
        if prompt.options:
            self.labels()["y"] = "Tiles" if "-" in prompt.options[0] else "Cards"

    def _answer(self) -> str:
        prompt = self._prompt
        return prompt.answer if self.value == prompt.figure else prompt.written(self.value)

    def footnote(self) -> str:
        """The value that it opens on may be one that the rules refuse, which is no news."""
        if self._tried is None or self._tried[0] != self.value:
            try:
                said = self._asking.form.effect(self._answer())
            except Refused as refusal:
                said = str(refusal)[:1].upper() + str(refusal)[1:] if self._tried else ""
            self._tried = self.value, said or self._prompt.note
        return self._tried[1]

    def _give(self, value: int) -> None:
        self._asking.answer(self._answer())

    def on_b(self) -> None:
        self._asking.back()

    def on_y(self) -> None:
        if self._prompt.options:
            self.app.open(Pieces(self._asking, self._prompt))
        else:
            super().on_y()


class Pieces(Picker):
    """Cards or tiles, one by one. The rules try them as they are picked."""

    TAKES_TEXT = True
    SAVES = ("a",)
    ITEM = "each one"

    def __init__(self, asking: "Asker", prompt: "Prompt") -> None:
        keys = prompt.options
        super().__init__(
            asking.app, prompt.who, keys, prompt.across or (5 if len(keys) < 20 else 7)
        )
        self._asking, self._prompt = asking, prompt
        present = prompt.answer.upper().replace(",", " ").split()
        is_sum = bool(prompt.steps) and len(present) == 1 and prompt.answer.isdigit()
        self._held = self._present = [] if is_sum else list(filter(None, map(self._key, present)))
        self._effect, self._letters = prompt.what, ""
        self.index = (len(keys) // 2 + 1) * (len(keys) < 20) if prompt.steps else prompt.figure

    def _key(self, letters: str) -> str:
        """A tile may be given from either end."""
        wanted = "10" if letters == "T" and "10" in self.keys else letters.replace("-", "")
        for key in self.keys:
            ends = key.upper().split("-")
            if wanted in ("".join(ends), "".join(reversed(ends))):
                return key
        return ""

    def shown(self) -> str:
        return " ".join(self._held + [self._letters]).strip()

    def aside(self) -> str:
        return self._effect

    def pick(self, key: str) -> None:
        self._hold(self._held + [key])

    def takes(self, char: str) -> bool:
        return char not in "bBxXyY " or char.upper() in self.keys

    def typed(self, char: str) -> None:
        letters, held = self._letters + char.upper(), self._held
        if char == "\b":
            self._hold(held if self._letters else held[:-1])
        elif char in " ,+-":
            return
        elif held and char == "0" == letters and held[-1] + char in self.keys:
            self._hold(held[:-1] + [held[-1] + char])
        elif key := self._key(letters):
            self.pick(key)
        elif [key for key in self.keys if key.upper().startswith(letters)]:
            self._letters = letters
        else:
            self._letters = ""
            raise NotUnderstood(
                "the cards are " + listing(list(self.keys), "and")
                if self._prompt.steps
                else f"{letters} is not on a key"
            )

    def _hold(self, held: list[str]) -> None:
        self._letters = ""
        effect = self._asking.form.effect(self._prompt.listed(held)) if held else ""
        self._held, self._effect = held, effect or self._prompt.what

    def on_a(self) -> None:
        prompt = self._prompt
        if self._letters or not self._held:
            self.app.refuse(self.app.keypad.how_to_pick(self.ITEM))
        else:
            same = self._held == self._present
            self._asking.answer(prompt.answer if same else prompt.listed(self._held))

    def on_b(self) -> None:
        if self._prompt.steps:  # it lies over its number
            super().on_b()
        else:
            self._asking.back()
