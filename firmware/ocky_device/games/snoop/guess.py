"""Guessing an objective in Play mode."""

from ocky_core.games.snoop.play import DISCARDED, TOOK, cards_in
from ocky_device.games.snoop import card_picker, card_view
from ocky_device.games.snoop.round_scores import SnoopScores
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import FAINT, PANEL
from ocky_device.widgets.dealt import HandScreen
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.screen import stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.snoop.play import Rules
    from ocky_device.gfx.canvas import Canvas


class SnoopGuess(card_picker.CardPicker, HandScreen):
    """Shows what the opponent last took and discarded. Cards that are ruled out are grey."""

    KEY_ORDER = ("right", "down", "x", "left", "up")
    SCORES = SnoopScores
    state: "Rules"

    def place_cursor(self) -> None:
        self._unplaced = self.state.unplaced(self.seat)
        self.card = [bool(copies) for copies in self._unplaced].index(True)
        if not self.state.guessing():
            self.app.back()

    def labels(self) -> dict[str, str]:
        return stick(a="Guess", b="Menu", x="Undo")

    def draw_static(self, canvas: "Canvas") -> None:
        state = self.state
        target = state.target()
        title(canvas, "Guess " + state.names[target] + "'s", "objective")
        x, most = card_picker.left(canvas.width), card_picker.COLUMNS - 1
        thrown = cards_in(state.histories[target], DISCARDED)
        rows = (cards_in(state.histories[target], TOOK), thrown, thrown[:-most])
        for row, (label, cards) in enumerate(zip(("took", "threw", ""), rows)):
            y = 28 + row * (card_view.FLAT_HEIGHT + 1)
            canvas.text(label, x - 4, y + 1, card_view.FLAT_PITCH, SMALL, FAINT)
            if cards:
                card_view.draw_flat(canvas, cards[-most:], x + card_view.FLAT_PITCH, y)
        canvas.box(0, card_picker.TOP - 6, canvas.width, 2, PANEL)
        self.draw_cards(canvas, self._unplaced)

    def on_a(self) -> None:
        self.play(f"guess {self.seat + 1} {self.state.target() + 1} {self.chosen()}")
