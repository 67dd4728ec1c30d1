"""The main loop: keys, knocks and serial lines in; pixels out; asleep in between."""

from time import ticks_diff, ticks_ms

from ocky_device import heap
from ocky_device.drivers.keys import LONG, PRESS, RELEASE
from ocky_device.link.server import Server

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.app import App

NAP_MS = 4
TICK_MS = 30
COLLECT_AFTER_MS = 10  # of quiet after a frame: sooner than anyone presses again
CHORES_AFTER_MS = 2000
DIM_AFTER_MS = 60_000
DIMMED = 4  # times less bright
AFTER_TUNE_MS = 60


class Loop:
    def __init__(self, app: "App") -> None:
        self.app = app
        self._server = Server(app)
        self._active_at = self._ticked_at = self._drawn_at = ticks_ms()
        self._light = 0
        self._dimmed = False
        self._chores_due = True
        self._waking_key = ""

    def naps(self) -> "Iterator[int]":
        """Runs for ever, and yields the milliseconds to sleep, since a browser cannot block."""
        app = self.app
        keys, serial, listener = app.board.keys, app.board.serial, app.listener
        self._tend_light(ticks_ms())
        app.listen()
        while True:
            if keys.busy:
                keys.poll()
            while keys.events:
                self._key(*keys.events.pop(0))
            if app.stale:
                self._draw()
            now = ticks_ms()
            if ticks_diff(now, self._ticked_at) >= TICK_MS:
                self._tick(now)
            elif listener.due_at is not None and ticks_diff(now, listener.due_at) >= 0:
                self._listen(now)
            if app.stale or keys.events:
                continue
            if serial.waiting():
                self._server.serve()
                yield 0
            elif app.screens[-1].work:
                app.work()
                yield 0
            elif listener.due_at is not None:
                yield max(1, min(NAP_MS, ticks_diff(listener.due_at, ticks_ms())))
            elif app.has_garbage and ticks_diff(now, self._drawn_at) >= COLLECT_AFTER_MS:
                app.has_garbage = False
                self._prepare_menu()
                heap.collect()
            else:
                yield NAP_MS

    def _key(self, name: str, kind: int, when: int) -> None:
        app = self.app
        if kind in (PRESS, RELEASE):
            app.listener.click(when)
        asleep, app.user_active = self._dimmed and not app.user_active, True
        if asleep and kind == PRESS:
            self._waking_key = name
            self._tend_light(when)
        if name == self._waking_key:
            self._waking_key = "" if kind == RELEASE else name
            return
        if app.stale:  # a key means what its label says on the screen that it would meet
            self._draw()
        key = app.keypad.translate(name, kind)
        if key:
            app.work_key(key, when)
        elif kind == LONG:
            app.stale = True

    def _draw(self) -> None:
        self.app.draw()
        self.app.listen()
        self._drawn_at = ticks_ms()
        self.app.has_garbage = self._chores_due = True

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
        self._server.tick(now)
        if app.user_active or not self._dimmed:
            self._tend_light(now)
        if self._chores_due and ticks_diff(now, self._drawn_at) >= CHORES_AFTER_MS:
            self._do_chores()

    def _listen(self, now: int) -> None:
        if self.app.board.buzzer.sounding:
            self.app.listener.hush(AFTER_TUNE_MS)
        self.app.listener.poll(now)

    def _tend_light(self, now: int) -> None:
        app = self.app
        if app.user_active:
            app.user_active = self._dimmed = False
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

    def _prepare_menu(self) -> None:
        """Reads what the game's menu shows from flash, once for each game, before it is opened."""
        try:
            self.app.has_evening()
            self.app.store.recent()
        except OSError:
            pass  # the menu will try again, and say so

    def _do_chores(self) -> None:
        """Slow chores, done when they keep nobody waiting."""
        app = self.app
        if app.listener.due_at is not None or app.board.buzzer.tune:
            return
        self._chores_due = False
        app.has_garbage = True
        live = app.store.live
        try:
            app.store.pack_parked()
            if live and live.untidy():
                live.settle()
            app.session.bookmark()
        except OSError:
            pass  # nothing is lost by leaving these; a save that fails will say so
