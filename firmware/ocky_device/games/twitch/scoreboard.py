"""Twitch with real cards: the scoreboard, which listens for knocks, and has forfeits."""

from ocky_core import limits
from ocky_core.games.twitch.rules import Rules
from ocky_core.words import counted, first_word
from ocky_device.game_screens import GameScreens
from ocky_device.games.twitch import offer
from ocky_device.games.twitch.challenge import Challenge
from ocky_device.games.twitch.who import WhoKnocked
from ocky_device.listener import OFF
from ocky_device.screens.history import History
from ocky_device.screens.scoreboard import Scoreboard
from ocky_device.widgets.cell_entry import CellEntry
from ocky_device.widgets.dialogs import Confirm, title
from ocky_device.widgets.menu import choose
from ocky_device.widgets.number import NumberEntry
from ocky_device.widgets.screen import state_as

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_common.knock.sound import Sound
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas

rules = state_as(Rules)


class TwitchEntry(CellEntry):
    _was_out = False

    def footnote(self) -> str:
        out = rules(self.app).out if self.zero else 0
        return f"{self._total} → {self._total + (self.value or out)}"

    def reopen(self, line: str, cell: str, points: int) -> None:
        if first_word(line)[0] == "add":
            self.zero, self.low, self.aside = "", -limits.POINTS, "forfeit"
            self.labels()["y"] = "Keypad"
        self._was_out = bool(self.zero) and rules(self.app).went_out(cell)
        self.set(0 if self._was_out else points)

    def _finish(self, value: int) -> None:
        if value or self._was_out or not (self.zero and self.state.remark(self.seat)):
            super()._finish(value)
            return
        text = f"{self.state.names[self.seat]} is barred. Had they had a turn since?"
        self.app.open(Confirm(self.app, "Went out", text, lambda: self.enter("-")))

    def on_y(self) -> None:
        if self.zero:
            super().on_y()
        else:
            NumberEntry.on_y(self)


class TwitchScoreboard(Scoreboard):
    ENTRY = TwitchEntry
    LISTENS = True

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self._fault, self._knocks = "", 0
        self._latest_hand = self.state.round
        offer.mention(app)

    def refresh(self) -> None:
        super().refresh()
        # A hand that is reached again, after Undo, has been going on all the while.
        if self.state.round > self._latest_hand:
            self._latest_hand = self.state.round
            self.app.listener.forget(new_hand=True)
        elif self.state.round < self._latest_hand:
            self.app.listener.evidence.whole_hand = False
        self.tick(0)

    def labels(self) -> dict[str, str]:
        labels = super().labels()
        labels["y"] = "Knock?"
        return labels

    def draw_title(self, canvas: "Canvas", heading: str) -> None:
        fault, target = self._fault, self.state.target
        notes = [counted(self._knocks, "knock")] if self._knocks else []
        if fault:
            notes.append(
                "deaf" if notes else "not listening" if fault == OFF else "sensor " + fault
            )
        elif notes and target is not None:
            notes.append(f"to {target}")
        if notes:
            title(canvas, heading, ", ".join(notes))
        else:
            super().draw_title(canvas, heading)

    def tick(self, now: int) -> bool:
        listener = self.app.listener
        if listener.fault() == self._fault and listener.knocks() == self._knocks:
            return False
        self._fault, self._knocks = listener.fault(), listener.knocks()
        self.static_layer = None
        return True

    def heard(self, sound: "Sound") -> None:
        super().heard(sound)
        app, sounds = self.app, self.app.listener.evidence.sounds
        if sound.knock and sounds[-1].at == sounds[-1].until:  # not a double knock's second blow
            if isinstance(app.screens[-1], WhoKnocked):
                app.back()
            if app.screens[-1] is self:
                app.open(WhoKnocked(app, sounds[-1]))

    def on_y(self) -> None:
        self.app.open(Challenge(self.app))

    def seat_to_score(self) -> int:
        """A forfeit comes only from the menu, so that a slip of the cursor cannot give one."""
        if self._side not in self._waiting:
            self._side = self._next_unscored()
        return super().seat_to_score()

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        rows: list[tuple[str, Callable[[], object]]] = [("Forfeit", self._ask_who)]
        return rows + offer.rows(self.app)

    def _ask_who(self) -> None:
        state = self.state
        names = [state.names[seat] for seat in state.playing]
        choose(self.app, "Who forfeits?", names, lambda at: self._ask_points(state.playing[at]))

    def _ask_points(self, seat: int) -> None:
        app = self.app

        def done(points: int) -> None:
            if not points:
                app.refuse("Give the forfeit's points, or go back")
            elif app.play(f"add {seat + 1} {points}") and not app.match.state.outcome:
                app.home()
                app.say(app.match.last_event())

        entry = NumberEntry(app, self.state.names[seat], done)
        entry.aside = "forfeit"
        app.open(entry)


class TwitchHistory(History):
    ENTRY = TwitchEntry


SCREENS = {"table": GameScreens(TwitchScoreboard, history=TwitchHistory)}
