"""Typing a name."""

from ocky_core import limits
from ocky_core.errors import Illegal
from ocky_core.text import tidy
from ocky_device.widgets.picker import Picker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_device.app import App

CAPITALS, LOWER_CASE = 0, 1
SPACE = "_"
PAGES = (
    ("ABC", "ABCDEFGHIJKLMNOPQRSTUVWXYZ_-"),
    ("abc", "abcdefghijklmnopqrstuvwxyz_-"),
    ("Accent", "áàâäãåæçčéèêëíîïłñóôöõøšúüßž"),
    ("Accent", "ÁÀÂÄÃÅÆÇČÉÈÊËÍÎÏŁÑÓÔÖÕØŠÚÜÞŽ"),
    ("123", "1234567890.,'&!?+/()#*@:;=_-"),
)


class Keyboard(Picker):
    """`done` gets the text while this screen is still open, and may refuse it."""

    TAKES_TEXT = True

    def __init__(
        self,
        app: "App",
        heading: str,
        done: "Callable[[str], object]",
        text: str = "",
        longest: int = limits.NAME_LENGTH,
    ) -> None:
        super().__init__(app, heading, "", 7)
        self._done = done
        self._text = text
        self._longest = longest
        self._turn_to(LOWER_CASE if text else CAPITALS)

    def labels(self) -> dict[str, str]:
        labels = super().labels()
        labels["y"] = PAGES[(self._page + 1) % len(PAGES)][0]
        return labels

    def shown(self) -> str:
        return self._text + "|"

    def text_so_far(self) -> str:
        return self._text

    def pick(self, key: str) -> None:
        self.typed(" " if key == SPACE else key)
        self._turn_to(CAPITALS if key in (SPACE, "-") else LOWER_CASE)

    def typed(self, char: str) -> None:
        if char != "\b" and len(self._text) >= self._longest:
            raise Illegal(f"there is room for {self._longest} characters")
        self._text = self._text[:-1] if char == "\b" else self._text + char
        if not self._text:
            self._turn_to(CAPITALS)

    def on_y(self) -> None:
        self._turn_to((self._page + 1) % len(PAGES))

    def on_a(self) -> None:
        self._done(tidy(self._text))

    def _turn_to(self, page: int) -> None:
        if self.keys != PAGES[page][1]:
            self._page = page
            self.keys = PAGES[page][1]
            self.static_layer = None
