"""SNOOP in Play mode: picking up and discarding."""

from ocky_core.games.snoop.deck import KINDS, worth
from ocky_core.games.snoop.play import Rules
from ocky_device.games.snoop import card_view
from ocky_device.games.snoop.guess import SnoopGuess
from ocky_device.games.snoop.round_scores import SnoopScores
from ocky_device.gfx.canvas import CENTRE, ROUND_BOX
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import ACCENT, BLUE, CHEER, FAINT, NOTICE, PANEL, PLAIN, WHITE, ink
from ocky_device.widgets.dealt import DealtCurtain, HandScreen, draw_heading, draw_last_event
from ocky_device.widgets.screen import grid

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

PILES_TOP, LAST_EVENT_TOP, HAND_TOP = 30, 109, 157
PITCH = 26
BACK = ink(WHITE, BLUE)


def _hand_x(width: int, held: int) -> int:
    return (width - held * PITCH + PITCH - card_view.WIDTH) // 2


def _best_first(state: Rules, seat: int) -> list[tuple[int, int]]:
    """The seat's cards as (worth, card), best first."""
    objective = state.objectives[seat]
    return sorted([(worth(card, objective), card) for card in state.hands[seat]], reverse=True)


def _draw_table(canvas: "Canvas", app: "App", seat: int, hand: list[tuple[int, int]]) -> None:
    """With no hand, the objective is hidden too."""
    state = app.match.state
    assert isinstance(state, Rules)
    draw_heading(canvas, app, seat, f"Deal {state.round}/{state.deals}")
    third = canvas.width // 3
    piles = (
        ("Objective", state.objectives[seat : seat + 1] if hand else b""),
        ("Stock", b""),
        ("Discard", state.discards[-1:]),
    )
    for place, (label, top) in enumerate(piles):
        x = place * third + (third - card_view.WIDTH) // 2
        canvas.text(label, place * third, PILES_TOP + 57, third, SMALL, FAINT, CENTRE)
        if top:
            card_view.draw_upright(canvas, top, x, PILES_TOP)
        elif label == "Stock":
            canvas.button(str(len(state.stock)), x - 4, PILES_TOP, 30, card_view.HEIGHT, BODY, BACK)
        else:
            canvas.box(x, PILES_TOP, card_view.WIDTH, card_view.HEIGHT, PANEL, ROUND_BOX)
    if hand:
        x = _hand_x(canvas.width, len(hand))
        card_view.draw_upright(canvas, bytes([card for _, card in hand]), x, HAND_TOP, PITCH)
        worths = "".join([str(points) for points, _ in hand])
        canvas.signs(worths, x - 2, 221, PITCH, SMALL, bytes([PLAIN] * len(hand)))


class SnoopCurtain(DealtCurtain):
    SCORES = SnoopScores

    def reveal(self) -> None:
        state = self.app.match.state
        assert isinstance(state, Rules)
        if state.guessing():
            self.app.open(SnoopGuess(self.app, self.seat()))
        else:
            self.app.open(SnoopTurn(self.app, self.seat()))

    def draw_waiting(self, canvas: "Canvas") -> None:
        state, seat = self.app.match.state, self.onlooker()
        assert isinstance(state, Rules)
        if seat is None:
            _draw_table(canvas, self.app, self.seat(), [])
        else:
            _draw_table(canvas, self.app, seat, _best_first(state, seat))
        draw_last_event(canvas, self.app, LAST_EVENT_TOP, 2)


class SnoopTurn(HandScreen):
    SCORES = SnoopScores
    state: Rules

    def place_cursor(self) -> None:
        state = self.state
        if state.guessing():
            self.app.back()
            return
        self._hand = _best_first(state, self.seat)
        discardable = list(state.discardable())
        self.stops = [at for at, (_, card) in enumerate(self._hand) if card in discardable]
        self.cursor = (self.stops or [0])[-1]
        self._keys = self.key_labels(a="Discard" if self.stops else "Draw")
        if state.discards and not self.stops:
            self._keys["y"] = "Take"

    def labels(self) -> dict[str, str]:
        return self._keys

    def chosen(self) -> str:
        return KINDS[self._hand[self.cursor][1]] if self.stops else ""

    def draw_static(self, canvas: "Canvas") -> None:
        state = self.state
        _draw_table(canvas, self.app, self.seat, self._hand)
        objective = state.objectives[self.seat]
        if self.stops:
            new = state.hands[self.seat][-1]
            said = f"You picked up {KINDS[new]}, worth {worth(new, objective)}"
            canvas.centred(said, LAST_EVENT_TOP, SMALL, PLAIN)
            canvas.centred("Discard one", LAST_EVENT_TOP + 20, SMALL, ACCENT)
            bars = bytes([CHEER * (at in self.stops) for at in range(len(self._hand))])
            x = _hand_x(canvas.width, len(bars))
            canvas.cells(x, HAND_TOP + card_view.HEIGHT + 4, PITCH, card_view.WIDTH, 3, bars)
        else:
            draw_last_event(canvas, self.app, LAST_EVENT_TOP, 2)
            if state.discards:
                x = canvas.width // 3 * 5 // 2 + 16
                canvas.text(str(worth(state.discards[-1], objective)), x, 48, 16, SMALL, PLAIN)

    def draw(self, canvas: "Canvas") -> None:
        if self.stops:
            x = _hand_x(canvas.width, len(self._hand)) + self.cursor * PITCH
            canvas.outline(
                x - 3, HAND_TOP - 3, card_view.WIDTH + 6, card_view.HEIGHT + 6, NOTICE, 3
            )

    def targets(self) -> "Iterator[Target]":
        width, height = self.app.keypad.width, card_view.HEIGHT
        names = [KINDS[card] for _, card in self._hand]
        yield from grid(names, _hand_x(width, len(names)) - 2, HAND_TOP, PITCH, height, len(names))
        if not self.stops:
            yield "Stock", width // 3, PILES_TOP, width // 3, height, "a"
            yield "Discard pile", 2 * width // 3, PILES_TOP, width // 3, height, "y"

    def on_a(self) -> None:
        self.play("discard " + self.chosen() if self.stops else "draw")

    def on_y(self) -> None:
        self.play("take")
