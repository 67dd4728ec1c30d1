"""The main loop: keys, knocks and serial lines in; pixels out; asleep in between."""

from time import sleep_ms, ticks_diff, ticks_ms

from ocky_device import heap, modules
from ocky_device.app import REFUSALS
from ocky_device.drivers.keys import LONG, PRESS, RELEASE
from ocky_device.ui.keypad import HOME

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App
    from ocky_device.link.server import Server

PASSING = "ocky_device.screens."
NAP_MS = 4
TICK_MS = 30
COLLECT_AFTER_MS = 10  # of quiet after a frame: sooner than anyone presses again
TIDY_AFTER_MS = 2000
DIM_AFTER_MS = 60_000
DIMMED = 4  # times less bright
AFTER_TUNE_MS = 60


class Loop:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._server: Server | None = None
        self._active_at = self._ticked_at = self._drawn_at = ticks_ms()
        self._light = 0
        self._dimmed = False
        self._untidy = True
        self._waking_key = ""

    def run(self) -> None:
        app = self.app
        keys, serial, listener = app.board.keys, app.board.serial, app.listener
        self._tend_light(ticks_ms())
        app.listen()
        while True:
            if keys.busy:
                keys.poll()
            while keys.events:
                self._key(*keys.events.pop(0))
            if app.restarting:
                app.board.restart()
            if app.stale:
                self._draw()
            now = ticks_ms()
            if ticks_diff(now, self._ticked_at) >= TICK_MS:
                self._tick(now)
            elif listener.judging:
                self._listen(now)
            if app.stale or keys.events:
                continue
            if serial.waiting():
                self._link().serve()
            elif app.screens[-1].work:
                self._work()
            elif listener.judging:
                sleep_ms(1)
            elif app.littered and ticks_diff(now, self._drawn_at) >= COLLECT_AFTER_MS:
                app.littered = False
                heap.tidy()
            else:
                sleep_ms(NAP_MS)

    def _key(self, name: str, kind: int, when: int) -> None:
        app = self.app
        if kind in (PRESS, RELEASE):
            app.listener.click(when)
        app.disturbed = True
        if self._dimmed and kind == PRESS:
            self._waking_key = name
            self._tend_light(when)
        if name == self._waking_key:
            self._waking_key = "" if kind == RELEASE else name
            return
        if app.stale:  # a key means what its label says on the screen that it would meet
            self._draw()
        key = app.keypad.translate(name, kind)
        if key or kind == LONG:
            app.stale = True
        if key:
            app.overlay.clear()
            try:  # not through `attempt`, to spare the stack
                if key == HOME:
                    app.home()
                else:
                    app.screens[-1].press(key)
            except REFUSALS as error:
                app.explain(error)

    def _draw(self) -> None:
        try:
            self.app.draw()
        except MemoryError:
            self.app.board.painter.drop_fonts()
            self.app.overlay.clear()  # its letters went with them
            self.app.draw()
        self.app.listen()
        if self.app.screens[-1].work:
            self.app.save_memory()
        self._drawn_at = ticks_ms()
        self.app.littered = self._untidy = True

    def _work(self) -> None:
        screen = self.app.screens[-1]
        work = screen.work
        try:
            if work and next(work):
                self.app.stale = True
        except StopIteration:
            if screen.work is work:
                screen.work = None
            self.app.stale = True

    def _tick(self, now: int) -> None:
        app = self.app
        self._ticked_at = now
        buzzer = app.board.buzzer
        if app.listener.on:
            self._listen(now)
        if buzzer.tune:
            buzzer.poll(now)
        if app.screens[-1].tick(now) | app.overlay.expire(now):
            app.stale = True
        if self._server:
            self._server.tick(now)
        if app.disturbed or not self._dimmed:
            self._tend_light(now)
        if self._untidy and ticks_diff(now, self._drawn_at) >= TIDY_AFTER_MS:
            self._tidy()

    def _listen(self, now: int) -> None:
        if self.app.board.buzzer.sounding:
            self.app.listener.hush(AFTER_TUNE_MS)
        self.app.listener.poll(now)

    def _link(self) -> "Server":
        if self._server is None:
            from ocky_device.link.server import Server

            self._server = Server(self.app)
        return self._server

    def _tend_light(self, now: int) -> None:
        app = self.app
        if app.disturbed:
            app.disturbed = self._dimmed = False
            self._active_at = now
            light = app.brightness()
        elif ticks_diff(now, self._active_at) >= DIM_AFTER_MS:
            self._dimmed = True
            light = max(1, app.brightness() // DIMMED)
        else:
            return
        if light != self._light:
            self._light = light
            app.board.display.light(light)

    def _tidy(self) -> None:
        """Slow chores, done when they keep nobody waiting."""
        app = self.app
        if app.listener.judging or app.board.buzzer.tune:
            return
        self._untidy = False
        app.littered = True
        app.has_evening()
        if heap.tight():
            app.save_memory()
        live = app.store.live
        try:
            if live and live.untidy():
                live.settle()
            app.session.bookmark()
            app.store.recent()
        except (OSError, MemoryError):
            pass  # nothing is lost by leaving these; a save that fails will say so
        if not any(type(screen).__module__.startswith(PASSING) for screen in app.screens):
            modules.drop(PASSING)
            app.listener.unload()
