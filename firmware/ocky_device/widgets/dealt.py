"""Screens for games dealt in rounds: the curtain, and a player's hand behind it."""

from ocky_core.errors import Illegal
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import PLAIN
from ocky_device.widgets.curtain import Curtain
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.widgets.screen import Screen


def draw_heading(canvas: "Canvas", app: "App", seat: int, stage: str) -> None:
    """The player's name and the stage. Undos are counted there, as one can reveal a card."""
    undos = app.match.undos
    title(canvas, app.match.state.names[seat], f"{stage}, {undos} undone" if undos else stage)


def draw_last_event(canvas: "Canvas", app: "App", y: int, lines: int) -> None:
    text = app.match.last_event()
    canvas.paragraph(text[:1].upper() + text[1:], y, SMALL, PLAIN, bottom=y + lines * SMALL.height)


class DealtCurtain(Curtain):
    """Opens the scores after each deal. The rules need `just_scored()`, true when one has ended."""

    SCORES: "type[Screen]"

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._scores_shown_at = -1  # the count of events when the scores last opened

    def _open_scores(self) -> None:
        self.app.open(self.SCORES(self.app))

    def refresh(self) -> None:
        match = self.app.match
        state: Any = match.state
        if state.just_scored() and self._scores_shown_at != match.events:
            self._scores_shown_at = match.events
            self._open_scores()
            return
        if match.events < self._scores_shown_at:
            self._scores_shown_at = -1
        super().refresh()

    def tick(self, now: int) -> bool:
        super().tick(now)
        if self.app.match.state.outcome:
            self._open_scores()
        return False

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        return [("Scores", self._open_scores)]


class HandScreen(GameScreen):
    """One person's turn. It closes when the turn passes or the deal ends."""

    HINTS = True
    SCORES: "type[Screen]"  # opened when this player's move ends the game

    def __init__(self, app: "App", seat: int) -> None:
        super().__init__(app)
        self.seat = seat
        self.state: Any = None  # a subclass declares its own rules' type
        self.stops: list[int] = []  # where the cursor may go
        self.cursor = 0

    def place_cursor(self) -> None:
        """Sets the stops and the cursor for a new state."""
        raise NotImplementedError

    def refresh(self) -> None:
        state: Any = self.app.match.state
        if state is self.state:
            return
        if self.state and (state.to_act() != self.seat or state.just_scored()):
            self.app.back()
        else:
            self.state, self.work = state, None
            self.place_cursor()

    def key_labels(self, **own: str) -> dict[str, str]:
        """Those labels plus the ones that every hand has. It also sets the order of the keys."""
        own.update({"b": "Menu", "x": "Undo"})
        self.KEY_ORDER = ("x", "y")
        if len(self.stops) > 1:
            own.update({"left": "Left", "right": "Right"})
            self.KEY_ORDER = ("right", "y", "left", "x")
        return own

    def move(self, across: int, down: int) -> None:
        self.cursor = self.stops[(self.stops.index(self.cursor) + across) % len(self.stops)]

    def go_to(self, place: int) -> None:
        if place not in self.stops:
            raise Illegal("that cannot be played just now")
        self.cursor = place

    def play(self, line: str) -> bool:
        played = self.app.play(line)
        if played and self.app.match.state.outcome:
            self.app.open(self.SCORES(self.app))
        return played

    def point_to(self, event: str) -> str:
        start = self.cursor
        for stop in self.stops + [start]:
            self.cursor = stop
            if self.chosen() in event.split():
                break
        self.static_layer = None
        return " ".join([word for word in event.split() if not word.isdigit()])
