"""Did they knock? The sensor gives its evidence, and the table decides."""

from ocky_common.knock.marks import NEEDED
from ocky_core.text import counted
from ocky_device.games.twitch.timeline import BOTTOM, Timeline, span
from ocky_device.gfx.canvas import RIGHT
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import ACCENT, CHOSEN, FAINT, NOTICE, PLAIN
from ocky_device.listener import trouble
from ocky_device.store.tables import Tables
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.menu import choose
from ocky_device.widgets.screen import Screen, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_common.knock.evidence import Heard
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

ROWS, ROW_HEIGHT = 3, 18
NOTES = BOTTOM + ROWS * ROW_HEIGHT + 1  # two lines
PLAYER = 206


class Challenge(Screen):
    """The times are those at the challenge, so a knock made afterwards changes nothing."""

    KEY_ORDER = ("left", "right", "up", "down", "x", "y")
    GUARDED = ("x", "y")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        evidence = app.listener.evidence
        self._line = Timeline(evidence, app.keypad.width)
        self._sounds = self._line.sounds
        self._whole_hand = evidence.whole_hand
        self._unlisted = evidence.knocks - len(self._knocks())
        self._fault = app.listener.fault()
        # Just after the listening begins, nobody knows yet whether the sensor works.
        self._unproven = app.listener.detector.silent() and not self._fault
        # It opens on the last knock, or else on the likeliest sound.
        order = [(each.knock, each.at if each.knock else each.sureness) for each in self._sounds]
        self._at = order.index(max(order)) if order else 0
        state = app.match.state
        self._seats = state.playing
        self._barred = [seat for seat in self._seats if state.remark(seat)]
        self._index = self._seats.index(self._barred[0]) if self._barred else 0

    def _knocks(self) -> "list[Heard]":
        return [each for each in self._sounds if each.knock]

    def tick(self, now: int) -> bool:
        listener = self.app.listener
        if not self._unproven or (listener.detector.silent() and not listener.fault()):
            return False
        self._unproven, self._fault, self.static_layer = False, listener.fault(), None
        return True

    def labels(self) -> dict[str, str]:
        labels = stick(a="Lift" if self._seats[self._index] in self._barred else "Bar")
        if self._sounds:
            knock = self._sounds[self._at].knock
            labels.update({"up": "Later", "down": "Earlier", "x": "Was not" if knock else "It was"})
            if knock:
                labels["y"] = "Who?"
        return labels

    def draw_static(self, canvas: "Canvas") -> None:
        count = len(self._knocks()) + self._unlisted
        title(canvas, "Challenge", counted(count, "knock") if count else "")
        self._line.draw_all(canvas)
        if not self._sounds:
            for row, words in enumerate(self._finding()):
                canvas.centred(words, BOTTOM + 10 + 26 * row, BODY, PLAIN)
        canvas.centred(self._caveat(canvas.width), NOTES + ROW_HEIGHT, SMALL, PLAIN)

    def _finding(self) -> list[str]:
        """When no knock is known. It speaks only of the time since it was last deaf."""
        line = self._line
        listened = line.now - (line.gaps[-1][1] if line.gaps else 0)
        whole = self._whole_hand and not line.gaps
        if self._fault or self._unproven or (line.gaps and listened < 1000):
            return ["The table decides"]
        knock = "No sure knock" if self._sounds else "No knock heard"
        return [knock, "this hand" if whole else f"in the last {span(listened)}"]

    def _caveat(self, width: int) -> str:
        """What it cannot know."""
        line = self._line
        if self._fault:
            return trouble(self._fault)
        if not line.gaps:
            return "" if self._whole_hand else "Earlier knocks are unknown"
        start, end = (span(line.now - at) for at in line.gaps[-1])
        text = f"Not listening {end if start == end else start + ' to ' + end} ago"
        return text if len(line.gaps) == 1 and SMALL.width(text) < width else "Red: not listening"

    def draw(self, canvas: "Canvas") -> None:
        if self._sounds:
            self._line.draw_chosen(canvas, self._at)
            for row, index in enumerate(self._listed()):
                self._draw_row(canvas, index, BOTTOM + row * ROW_HEIGHT)
            canvas.centred(self._spacing(), NOTES, SMALL, FAINT)
        seat = self._seats[self._index]
        question = "Barred. Had their turn?" if seat in self._barred else "Who forgot?"
        canvas.centred(question, PLAYER - 19, SMALL, FAINT)
        canvas.text("◀", 2, PLAYER + 7, 20, SMALL, PLAIN)
        canvas.text("▶", canvas.width - 18, PLAYER + 7, 18, SMALL, PLAIN)
        canvas.button(self._name(seat), 22, PLAYER, canvas.width - 44, 32, BODY, CHOSEN)

    def _name(self, seat: int) -> str:
        return self.app.match.state.names[seat]

    def _listed(self) -> list[int]:
        """The chosen sound and the knocks nearest to it, or failing those other sounds."""
        sounds, at = self._sounds, self._at
        ranked = sorted((i != at, not each.knock, abs(i - at), i) for i, each in enumerate(sounds))
        return sorted((each[-1] for each in ranked[:ROWS]), reverse=True)

    def _what(self, heard: "Heard") -> str:
        if heard.seat is not None:
            return self._name(heard.seat)
        if heard.knock:
            return "Last knock" if heard is self._knocks()[-1] else "Knock"
        return "Was not" if heard.chimed else "Possible"

    def _draw_row(self, canvas: "Canvas", index: int, y: int) -> None:
        heard = self._sounds[index]
        ink = ACCENT if index == self._at else PLAIN if heard.knock else FAINT
        age, width = span(self._line.now - heard.at) + " ago", canvas.width - 12
        used = canvas.text(self._what(heard), 6, y, width - SMALL.width(age) - 4, SMALL, ink)
        canvas.text(age, 6 + used, y, width - used, SMALL, ink, RIGHT)

    def _spacing(self) -> str:
        """How far the chosen sound is from the knock before it, or else the one after."""
        heard, knocks = self._sounds[self._at], self._knocks()
        before = [each for each in knocks if each.at < heard.at]
        others = before[-1:] or [each for each in knocks if each is not heard]
        if not others:
            return "" if knocks else " ".join(self._finding())
        other, apart = others[0], abs(heard.at - others[0].at)
        whose = "a knock" if other.seat is None else self._name(other.seat)
        gap = f"{apart // 1000}.{apart // 100 % 10} s" if apart < 10_000 else span(apart)
        return f"{gap} {'after' if before else 'before'} {whose}"

    def chosen(self) -> str:
        return self._name(self._seats[self._index])

    def targets(self) -> "Iterator[Target]":
        width = self.app.keypad.width
        yield "Left", 0, PLAYER - 10, 30, 44, "left"
        yield "Right", width - 30, PLAYER - 10, 30, 44, "right"
        yield self.chosen(), 30, PLAYER, width - 60, 32, "a"
        for index, (x, y, wide, high) in enumerate(self._line.bars()):
            yield f"Sound {index + 1}", x, y, wide, high, self._pointer(index)
        for row, index in enumerate(self._listed() if self._sounds else ()):
            y = BOTTOM + row * ROW_HEIGHT
            yield f"Row {row + 1}", 0, y, width, ROW_HEIGHT, self._pointer(index)

    def _pointer(self, index: int) -> "Callable[[], None]":
        return lambda: setattr(self, "_at", index)

    def move(self, across: int, down: int) -> None:
        if down and self._sounds:
            self._at = max(0, min(len(self._sounds) - 1, self._at - down))
        else:
            self._index = (self._index + across + down) % len(self._seats)

    def on_a(self) -> None:
        seat = self._seats[self._index]
        name, lifting = self._name(seat), seat in self._barred
        if self.app.play(f"{'unbar' if lifting else 'bar'} {seat + 1}"):
            self.app.back()
            self.app.say(name + (" may go out again" if lifting else " may not go out next turn"))

    def on_x(self) -> None:
        app, heard = self.app, self._sounds[self._at]
        listener, self.static_layer = app.listener, None
        before = listener.taught()
        tables = Tables(app.store, before)
        place = tables.place_of(before)
        listener.correct(heard)
        if place >= 0:
            after = listener.taught()
            tables.put(place, [tables.name(place), after] if after else [])
        if heard.corrected:
            wanted = NEEDED - listener.detector.profile.marks.alike
            lesson = f"{wanted} more like it to learn" if wanted > 0 else "This table is learnt"
            app.overlay.banner(lesson if heard.knock else "Marked as no knock", NOTICE)

    def on_y(self) -> None:
        heard, seats = self._sounds[self._at], list(self._seats) + [None]
        names = [self._name(seat) for seat in self._seats] + ["Nobody knows"]
        choose(self.app, "Who knocked?", names, lambda at: setattr(heard, "seat", seats[at]))
