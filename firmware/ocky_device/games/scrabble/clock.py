"""The turn clock and the match clock."""

from time import ticks_diff

from ocky_core.games.scrabble.lines import MOST_SECONDS, clock_text, timed
from ocky_core.games.scrabble.rules import Rules
from ocky_device.drivers.buzzer import CHIME
from ocky_device.games.scrabble.actions import rules

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App

AWAY_MS = 300  # a longer gap between ticks was spent on another screen
SAVE_EVERY = 10  # seconds, which is the most that a power cut can give back


class Clock:
    """Counts down, and then the overtime. It runs only while a screen calls `tick`.

    A turn's seconds go into the record with its event. Until then they are noted on flash.
    """

    def __init__(self, app: "App") -> None:
        self._app = app
        self._limit = app.match.setup.number("clock")
        self._notes = app.store.prefs("clock") if app.match.setup.number("minutes") else None
        self._turn: list[object] = []  # the game, and the length of its log
        self._used_ms = self._ticked = 0

    def follow_turn(self) -> None:
        """After an undo, the player's clock goes on from where it stopped."""
        app = self._app
        turn: list[object] = [app.match.setup.about.get("id"), app.match.length]
        if turn == self._turn:
            return
        corrected, self._turn = bool(self._turn) and app.session.corrected, turn
        state, undone = rules(app), app.session.undone
        noted = self._notes.get("turn", []) if self._notes else []
        if noted[:2] == turn:
            self._used_ms = 1000 * noted[2]
        elif isinstance(undone, Rules):
            seat = state.turn
            running = self._used_ms if undone.turn == seat else 0
            seconds = max(0, undone.seconds_used[seat] - state.seconds_used[seat])
            self._used_ms = 1000 * seconds + running if self._notes else 0
        elif not corrected:
            self._used_ms = 0
        if self._used_ms:
            self._note()

    def _note(self) -> None:
        try:
            if self._notes:
                self._notes.set("turn", self._turn + [self._used_ms // 1000])
        except OSError:
            pass  # the flash is full, which the next event will say

    def stamped(self, line: str) -> str:
        """The last tiles are counted in nobody's time."""
        if not self._notes or line.startswith("left"):
            return line
        return timed(line, (self._used_ms + 500) // 1000)

    def tick(self, now: int) -> bool:
        gap, self._ticked = ticks_diff(now, self._ticked), now
        if not (self._limit or self._notes) or not 0 < gap < AWAY_MS:
            return False
        before = self._used_ms // 1000
        self._used_ms = min(self._used_ms + gap, MOST_SECONDS * 1000)
        used, state = self._used_ms // 1000, rules(self._app)
        if used == before:
            return False
        if used % SAVE_EVERY == 0:
            self._note()
        if used in (self._limit, state.seconds_left(state.turn)):
            self._app.sound(CHIME)
            self._app.say("Time is up")
            self._app.user_active = True
        return True

    def text(self) -> str:
        """Of two clocks, the one that runs out first."""
        state = rules(self._app)
        given = [one for one in (self._limit, state.seconds_left(state.turn)) if one is not None]
        return clock_text(min(given) - self._used_ms // 1000) if given else ""
