"""The moment after a second-last card, in which its player must knock."""

from time import ticks_diff, ticks_ms

from ocky_device.drivers.buzzer import REFUSAL
from ocky_device.gfx.font import BODY, LARGE, SMALL
from ocky_device.gfx.inks import ACCENT, ALERT, CHEER, FAINT, PANEL, PLAIN
from ocky_device.listener import trouble
from ocky_device.widgets import cards
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_common.knock.sound import Sound
    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas

STEPS = 10  # blocks in the countdown bar
EARLY_MS = 600  # people knock as they lay the card, so often just before the press


class KnockWindow(Screen):
    """The card is saved only when a knock comes or the time is up, in one event with the result.

    `chosen_at` is when the card was chosen, which for a Jack is before its suit is named.
    """

    TAP_KEY = "a"
    LISTENS = True

    def __init__(self, app: "App", card: int, line: str, chosen_at: int) -> None:
        super().__init__(app)
        self._card = card
        self._line = line
        self._window = 1000 * int(app.match.setup.options["window"])
        self._since = ticks_ms()
        self._elapsed = 0
        early = app.listener.evidence.latest(ticks_diff(self._since, chosen_at) + EARLY_MS)
        self._knocked = any(each.knock for each in early)
        self._doubted = bool(early)
        self._fault = app.listener.fault()
        self._was_deaf = False

    def labels(self) -> dict[str, str]:
        return {"a": "Knock", "b": "Back"}

    def draw_static(self, canvas: "Canvas") -> None:
        cards.face(canvas, self._card, canvas.width // 2 - 22, 14, 0, 44, 64)
        canvas.centred("Ocky-Knocky!", 90, LARGE, ACCENT)

    def draw(self, canvas: "Canvas") -> None:
        press = self.app.keypad.how_to_press("Knock")
        canvas.centred(
            press[0].upper() + press[1:] if self._fault else "Knock on the table", 130, BODY, PLAIN
        )
        hint = "unsure: again, " * self._doubted + "or " + press
        canvas.centred(trouble(self._fault) if self._fault else hint, 158, SMALL, FAINT)
        pitch = (canvas.width - 8) // STEPS
        x = (canvas.width - pitch * STEPS) // 2
        canvas.box(x, 206, pitch * STEPS - 3, 4, PANEL)
        canvas.cells(x, 200, pitch, pitch - 3, 16, bytes([CHEER] * (STEPS - self._elapsed)))

    def tick(self, now: int) -> bool:
        if self._knocked:
            self.on_a()
            return True
        self._fault = self.app.listener.fault()
        self._was_deaf = self._was_deaf or bool(self._fault)
        elapsed = max(0, ticks_diff(now, self._since)) * STEPS // self._window
        if elapsed == self._elapsed:
            return False
        self._elapsed = elapsed
        if elapsed >= STEPS:
            self._time_up()
        return True

    def _time_up(self) -> None:
        app = self.app
        if self._doubted:
            if self._finish(" knock"):
                app.say("A possible knock: benefit of the doubt", True)
        elif self._finish(""):
            app.overlay.banner("No press: barred" if self._was_deaf else "No knock: barred", ALERT)
            app.sound(REFUSAL)

    def heard(self, sound: "Sound") -> None:
        if sound.knock:
            self.on_a()
        elif sound.possible:
            self._doubted = self.app.stale = True

    def on_a(self) -> None:
        if self._finish(" knock"):
            self.app.announce_knock()

    def _finish(self, knock: str) -> bool:
        self.app.back()
        return self.app.play(self._line + knock)
