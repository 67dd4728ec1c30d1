"""Twitch with real cards: the scoreboard, which listens for knocks."""

from ocky_core.text import counted
from ocky_device.games.pad.scoreboard import Scoreboard
from ocky_device.games.twitch import offer
from ocky_device.games.twitch.who import WhoKnocked
from ocky_device.listener import OFF

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_common.knock.sound import Sound
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas


class TwitchScoreboard(Scoreboard):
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

    def draw_title(self, canvas: "Canvas", heading: str, aside: str) -> None:
        fault = self._fault
        notes = [counted(self._knocks, "knock")] if self._knocks else []
        if fault:
            notes.append(
                "deaf" if notes else "not listening" if fault == OFF else "sensor " + fault
            )
        elif notes:
            notes += [self.state.caption()] * bool(self.state.caption())
        super().draw_title(canvas, heading, ", ".join(notes) or aside)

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
        self.app.show("games.twitch.challenge.Challenge")

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        return super().extras() + offer.rows(self.app)
