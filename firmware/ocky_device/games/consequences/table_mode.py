"""Consequences on paper: a prompt large enough for the whole table, and then the pad's vote."""

from ocky_core.games.consequences.rules import LINES, Rules
from ocky_device.games.pad.scoreboard import Scoreboard
from ocky_device.gfx.canvas import HEIGHT
from ocky_device.gfx.font import BODY, LARGE, SMALL
from ocky_device.gfx.inks import ACCENT, FAINT, PLAIN
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.screen import state_as

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

rules = state_as(Rules)


class PromptScreen(Scoreboard):
    def draw_static(self, canvas: "Canvas") -> None:
        state, self.board = rules(self.app), None
        if state.all_read:
            super().draw_static(canvas)
        elif state.stage() == "writing":
            title(canvas, "Everyone writes", f"{state.folds + 1}/{LINES}")
            canvas.paragraph(state.prompt(), 70, LARGE, PLAIN)
            canvas.paragraph("Fold it out of sight, and pass the sheet on.", 184, SMALL, FAINT)
        else:
            canvas.paragraph("Unfold!", 40, LARGE, ACCENT)
            canvas.paragraph("Take turns to read out the sheet you hold.", 100, BODY, PLAIN)

    def targets(self) -> "Iterator[Target]":
        yield self.labels()["a"], 0, 0, self.app.keypad.width, HEIGHT, "a"
