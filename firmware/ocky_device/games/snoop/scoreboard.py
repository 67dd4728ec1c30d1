"""SNOOP at a real table: the pad, with its cards in colour and each deal itemised."""

from ocky_core.errors import Illegal
from ocky_core.games.snoop.deck import KINDS
from ocky_core.games.snoop.rules import Rules
from ocky_device.games.pad.choices import Choosing
from ocky_device.games.pad.scoreboard import Scoreboard
from ocky_device.games.snoop import card_view
from ocky_device.games.snoop.card_picker import CardPicker
from ocky_device.games.snoop.round_scores import SnoopScores
from ocky_device.gfx.font import BODY
from ocky_device.gfx.inks import PLAIN
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.screen import state_as

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_core.pad.prompts import Prompt
    from ocky_device.games.pad.asking import Asking
    from ocky_device.gfx.canvas import Canvas

CARDS_TOP = 34
rules = state_as(Rules)


class SnoopScoreboard(Scoreboard):
    def save(self, line: str) -> None:
        before = self.state
        super().save(line)
        if self.state is not before and rules(self.app).just_scored():
            self.app.open(SnoopScores(self.app))

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        return [("Last deal", lambda: self.app.open(SnoopScores(self.app)))]


class CardChoice(CardPicker, Choosing):
    KEY_ORDER = ("right", "down", "x", "y", "left", "up")
    TAKES_TEXT = True

    def __init__(self, asking: "Asking", prompt: "Prompt") -> None:
        super().__init__(asking, prompt)
        self.card = KINDS.index(prompt.options[self.at])

    def labels(self) -> dict[str, str]:
        labels = dict(super().labels(), a="Pick")
        return dict(labels, x="Erase") if self.asking.form.answers else labels

    def draw_static(self, canvas: "Canvas") -> None:
        prompt, pitch = self.prompt, card_view.WIDTH + 3
        title(canvas, prompt.who, prompt.what)
        if prompt.what == "guess":
            canvas.centred(prompt.note, 52, BODY, PLAIN)
        elif cards := bytes([KINDS.index(kind) for kind in prompt.note.split()]):
            card_view.draw_upright(canvas, cards[:1], 4, CARDS_TOP)
            card_view.draw_upright(canvas, cards[1:], pitch + 14, CARDS_TOP, pitch)
        self.draw_cards(canvas, bytes([kind in prompt.options for kind in KINDS]))

    def takes(self, char: str) -> bool:
        return char not in "aAxX "

    def typed(self, char: str) -> None:
        if char == "\b" and self.asking.form.answers:
            self.on_b()
        elif self.spells(char):
            self.on_a()

    def on_a(self) -> None:
        if self.chosen() in self.prompt.options:
            self.asking.answer(self.prompt.read(self.chosen()))
        else:
            raise Illegal(
                f"{self.prompt.who} cannot hold a third {self.chosen()}: the pack has two"
            )
