"""Counting a word with its premiums, where it lies on a real board."""

from ocky_core.errors import NotUnderstood, Refused
from ocky_core.games.scrabble import tiles
from ocky_core.games.scrabble.lines import count_words
from ocky_core.games.scrabble.premiums import readings
from ocky_device.games.scrabble.actions import play, rules, word_list
from ocky_device.widgets.menu import choose
from ocky_device.widgets.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App

# What each key that is not a letter writes.
MARKS = {"2L": "2", "3L": "3", "2W": " x2 ", "3W": " x3 ", "+": " ", "50": " +50 "}
MARK_KEYS = ["2L", "3L", "2W", "3W", "+", "50"]  # a dict has no order on the board
TYPED_KEYS = {"\b": "", "2": "2L", "3": "3L", " ": "+", ",": "+", "5": "50"}


class WordEntry(Picker):
    """The keys write a `word` event: 2L follows its letter, 2W its word, and + starts another."""

    TAKES_TEXT = True

    def __init__(self, app: "App") -> None:
        state = rules(app)
        super().__init__(app, state.names[state.turn], list(tiles.KINDS) + MARK_KEYS, 7)
        self._keys: list[str] = []
        self._sum = ""
        self._typed_premium = False  # so a W or L after it may be part of its name
        self._readings = [""]

    def shown(self) -> str:
        return " ".join(self._readings[0].split()) + " " * (self._keys[-1:] == ["+"]) + "|"

    def aside(self) -> str:
        return self._sum

    def _text(self) -> str:
        """A word's premium may be picked at the square where it lies, and is written after it."""
        text = times = ""
        for key in self._keys:
            if key in ("2W", "3W", "50"):
                times += MARKS[key]
            elif key == "+":
                text, times = text + times + " ", ""
            else:
                text += MARKS.get(key, key)
        return text + times

    def pick(self, key: str) -> None:
        self._keys = (self._keys + [key])[:60] if key else self._keys[:-1]
        text = self._text()
        self._readings = readings(text, word_list(self.app)) if self._typed_premium else [text]
        self._sum = _sum_of(self._readings[0])

    def typed(self, char: str) -> None:
        key = TYPED_KEYS.get(char, char.upper())
        if char == "0" and self._keys[-1:] == ["50"]:
            return
        if key and key not in self.keys:
            raise NotUnderstood(f"{char} is no tile or premium: type as in Q2LUIZ3W")
        self._typed_premium = self._typed_premium or key in ("2L", "3L")
        self.pick(key)

    def on_a(self) -> None:
        app, ways = self.app, self._readings
        if len(ways) == 1:
            play(app, "word " + ways[0])
        else:
            labels = [f"{way} {_sum_of(way)}" for way in ways]
            choose(app, "Which is it?", labels, lambda at: play(app, "word " + ways[at]))


def _sum_of(text: str) -> str:
    try:
        return f"= {count_words(text)[0]}"
    except Refused:
        return ""
