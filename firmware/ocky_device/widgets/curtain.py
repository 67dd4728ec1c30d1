"""The screen between turns: it hides secrets while the device is passed, and runs the computer."""

from time import ticks_diff, ticks_ms

from ocky_core import bots
from ocky_core.text import counted
from ocky_device.gfx.font import BODY, LARGE, SMALL
from ocky_device.gfx.inks import ACCENT, FAINT, PLAIN
from ocky_device.widgets.screen import GameScreen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target


class Curtain(GameScreen):
    """The bottom screen of a game in Play mode, so waking, crashing or going back lands here.

    The screen that `reveal` opens must close itself, in `refresh`, once its seat is not to act.
    """

    GUARDED = ("a",)
    PAUSE_MS = 900  # before a computer's move, so that the one before it can be taken in

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._move = ""  # the computer's, once it has chosen
        self._since = 0

    def reveal(self) -> None:
        """Opens the screen for the person who is to act."""
        raise NotImplementedError

    def draw_waiting(self, canvas: "Canvas") -> None:
        """The game during a computer's turn, as `onlooker` may see it."""
        raise NotImplementedError

    def words(self) -> object:
        """The word list, for a computer player that needs one."""
        return None

    def seat(self) -> int:
        return self.app.match.state.to_act() or 0

    def people(self) -> list[int]:
        state = self.app.match.state
        return [seat for seat in state.playing if seat not in state.setup.computers]

    def onlooker(self) -> "int | None":
        """The seat whose secrets may stay in view: the only person's, if there is just one."""
        people = self.people()
        return people[0] if len(people) == 1 else None

    def needed(self) -> bool:
        """Whether to ask for the device to be passed on before a hand is shown."""
        return self.app.match.state.SECRETS and len(self.people()) > 1

    def refresh(self) -> None:
        self.work, self._move, self._since = None, "", ticks_ms()
        if self._level():
            self.work = self._think()
        elif not self.needed():
            self.reveal()

    def _level(self) -> str:
        return bots.level_to_act(self.app.match.state)

    def _think(self) -> "Iterator[None]":
        self._move = yield from bots.think(self.app.match, self._level(), self.words())

    def tick(self, now: int) -> bool:
        if self._move and ticks_diff(now, self._since) >= self.PAUSE_MS:
            move, self._move = self._move, ""
            self.app.user_active = True
            self.app.play(move)
        return False

    def labels(self) -> dict[str, str]:
        if self._level():
            return {"b": "Menu", "x": "Undo"}
        return {"a": "Ready", "b": "Menu", "x": "Undo"}

    def draw_static(self, canvas: "Canvas") -> None:
        if self._level():
            self.draw_waiting(canvas)
            return
        match = self.app.match
        canvas.paragraph(match.last_event(), 8, BODY, PLAIN, bottom=110)
        canvas.centred("Pass to", 110, BODY, FAINT)
        canvas.centred(match.state.names[self.seat()], 138, LARGE, ACCENT)
        # An undo can show someone a card that they should not have seen, so all are told.
        undos = counted(match.undos, "move") + " taken back" if match.undos else "No peeking"
        canvas.centred(undos, 210, SMALL, FAINT)

    def targets(self) -> "Iterator[Target]":
        """Only the name, so that a hand round the phone's edge reveals nothing."""
        if "a" in self.labels():
            yield (
                self.app.match.state.names[self.seat()],
                20,
                105,
                self.app.keypad.width - 40,
                75,
                "a",
            )

    def on_a(self) -> None:
        self.reveal()
