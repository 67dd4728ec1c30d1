"""Slosh in Play mode."""

from ocky_core.games.slosh import tiles
from ocky_core.games.slosh.play import Rules
from ocky_device.games.slosh import dominoes
from ocky_device.games.slosh.round_scores import SloshScores
from ocky_device.games.slosh.table_view import draw_cross
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import GOOD
from ocky_device.widgets.dealt import DealtCurtain, HandScreen, draw_heading, draw_last_event
from ocky_device.widgets.screen import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

LAST_EVENT_TOP, HAND_TOP = 153, 179


def _draw_table(canvas: "Canvas", app: "App", seat: int) -> Rules:
    state = app.match.state
    assert isinstance(state, Rules)
    draw_heading(canvas, app, seat, f"Hand {state.round}/{state.rounds}")
    draw_cross(canvas, state, seat)
    return state


def _hand_x(width: int, hand: bytes) -> int:
    return (width - (len(hand) - 1) * dominoes.PITCH - dominoes.WIDTH) // 2


class SloshCurtain(DealtCurtain):
    SCORES = SloshScores

    def reveal(self) -> None:
        self.app.open(SloshTurn(self.app, self.seat()))

    def draw_waiting(self, canvas: "Canvas") -> None:
        seat = self.onlooker()
        state = _draw_table(canvas, self.app, self.seat() if seat is None else seat)
        if not state.just_scored():
            draw_last_event(canvas, self.app, LAST_EVENT_TOP, 1)
        if seat is not None:
            hand = state.hands[seat]
            dominoes.draw_hand(canvas, hand, _hand_x(canvas.width, hand), HAND_TOP)


class SloshTurn(HandScreen):
    SCORES = SloshScores
    state: Rules

    def place_cursor(self) -> None:
        state = self.state
        self._hand = state.hands[self.seat]
        self._verb = "Play" if state.own_fits() else "Slosh"
        self._fits = state.own_fits() or state.open_fits()
        self.stops = [at for at, tile in enumerate(self._hand) if bytes([tile]) in self._fits]
        self.cursor = (self.stops or [0])[0]
        passing = "Done" if state.has_played else "Miss"
        self._keys = self.key_labels(a=self._verb if self._fits else passing)
        if state.open_fits():
            self._keys["y"] = passing

    def labels(self) -> dict[str, str]:
        return self._keys

    def chosen(self) -> str:
        return tiles.name(self._hand[self.cursor]) if self._fits else ""

    def point_to(self, event: str) -> str:
        if event != "pass":
            return super().point_to(event)
        return "keep your tiles" if self._fits else "no tile fits"

    def draw_static(self, canvas: "Canvas") -> None:
        state = _draw_table(canvas, self.app, self.seat)
        canvas.centred(self._prompt(state), LAST_EVENT_TOP, SMALL, GOOD)
        dominoes.draw_hand(
            canvas, self._hand, _hand_x(canvas.width, self._hand), HAND_TOP, self._fits
        )

    def _prompt(self, state: Rules) -> str:
        own = state.arms[self.seat]
        if not own:
            return "Lead the double"
        if state.own_fits():
            return f"Your arm needs a {own[-1]}"
        if state.open_arm is not None and self._fits:
            owner = state.names[state.open_arm]
            return f"{owner}'s arm takes a {state.arms[state.open_arm][-1]}"
        return "Nothing fits the open arm" if state.has_played else f"No {own[-1]}, so you miss"

    def draw(self, canvas: "Canvas") -> None:
        if self._fits:
            x = _hand_x(canvas.width, self._hand) + self.cursor * dominoes.PITCH
            dominoes.draw_picked(canvas, self._hand[self.cursor], x, HAND_TOP)

    def targets(self) -> "Iterator[Target]":
        x = _hand_x(self.app.keypad.width, self._hand) - (dominoes.PITCH - dominoes.WIDTH) // 2
        names = [tiles.name(tile) for tile in self._hand]
        return grid(names, x, HAND_TOP, dominoes.PITCH, dominoes.HEIGHT, len(names))

    def on_a(self) -> None:
        self.play(self._verb + " " + self.chosen() if self._fits else "pass")

    def on_y(self) -> None:
        self.play("pass")
