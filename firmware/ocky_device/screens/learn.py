"""Learning a table from five knocks and, if the players like, some ordinary play."""

from ocky_common.knock.learner import KNOCKS, Learner
from ocky_device.gfx.font import BODY, LARGE, SMALL
from ocky_device.gfx.inks import FAINT, GOOD, PLAIN
from ocky_device.listener import OFF, trouble
from ocky_device.store.tables import Tables
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.menu import choose
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_common.knock.sound import Sound
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas

MOST_BLOWS = 12  # if five of these are not alike, more will not help


def kept_tables(app: "App") -> Tables:
    return Tables(app.store, app.listener.taught())


class Learn(Screen):
    """`place` is that of a table to learn again."""

    LISTENS = True

    def __init__(self, app: "App", place: int = -1) -> None:
        super().__init__(app)
        self._place = place
        self._fault = ""
        self.on_x()

    def _has_knocks(self) -> bool:
        return self._learner.knocks >= KNOCKS

    def labels(self) -> dict[str, str]:
        labels = {"b": "Back", "x": "Restart"}
        if self._has_knocks():
            labels["a"] = "Save"
        return labels

    def draw(self, canvas: "Canvas") -> None:
        count = min(KNOCKS, self._learner.knocks)
        title(canvas, "Learn this table", f"{count}/{KNOCKS}")
        canvas.centred("●" * count + "○" * (KNOCKS - count), 36, LARGE, GOOD)
        if self._fault:
            text = trouble(self._fault) + " Check its wires." * (self._fault != OFF)
        elif self._has_knocks():
            text = "Now deal and play some cards, with no knocks. Or just save."
        elif self._flaw:
            text = f"No good: {self._flaw}. Knock five times again."
        else:
            text = "Knock on the table five times, a second apart, as you would in a game."
        canvas.paragraph(text, 84, BODY, PLAIN)
        canvas.centred(self._remark, 212, SMALL, FAINT)

    def heard(self, sound: "Sound") -> None:
        learner = self._learner
        if self._has_knocks():
            learner.add_other(sound)
            self._others += not sound.bounce
            self._remark = f"Other sounds heard: {self._others}" if self._others else ""
        elif not sound.bounce:
            why_not = learner.add_knock(sound)
            self._remark = "No: " + why_not if why_not else ""
            if self._has_knocks():
                self._again_if(learner.flaw())
            elif learner.blows >= MOST_BLOWS:
                self._again_if("the knocks are not alike")
        self.app.stale = self.app.user_active = True

    def _again_if(self, flaw: str) -> None:
        if flaw:
            self.on_x()
            self._flaw = flaw

    def tick(self, now: int) -> bool:
        before, self._fault = self._fault, self.app.listener.fault()
        return before != self._fault

    def on_a(self) -> None:
        tables = kept_tables(self.app)
        if self._place >= 0 or [] in tables.kept:
            self._save(self._place if self._place >= 0 else tables.kept.index([]))
        else:
            choose(self.app, "Replace which?", [name for name, _ in tables.kept], self._save)

    def _save(self, place: int) -> None:
        app, profile = self.app, self._learner.profile()
        tables = kept_tables(app)
        tables.put(place, [tables.name(place), profile.to_text()])
        app.listener.teach(profile)
        app.listener.forget()  # the lesson's knocks are no evidence in a challenge
        app.back()
        app.say("This table is learnt, as " + tables.name(place))

    def on_x(self) -> None:
        self._learner = Learner()
        self._others = 0
        self._remark = self._flaw = ""
