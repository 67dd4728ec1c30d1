"""Spite and Malice in Play mode: the curtain, and a person's turn."""

from ocky_core.games.spite_and_malice import notation
from ocky_core.games.spite_and_malice.piles import OTHER_PAYOFF, PAYOFF, SIDE, SIDES
from ocky_core.parts.cards import all_shown, shown
from ocky_device.games.spite_and_malice import table_view
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import PANEL
from ocky_device.widgets import cards
from ocky_device.widgets.curtain import Curtain
from ocky_device.widgets.dialogs import Reader
from ocky_device.widgets.screen import GameScreen, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from ocky_device.app import App
    from ocky_device.games.spite_and_malice.table_view import Spot
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target

STOP = -1


class SpiteCurtain(Curtain):
    PAUSE_MS = 750

    def reveal(self) -> None:
        self.app.open(SpiteTurn(self.app, self.seat()))

    def draw_waiting(self, canvas: "Canvas") -> None:
        state, watching = table_view.rules(self.app), self.onlooker()
        near = watching or 0
        table_view.draw_table(canvas, state, near, watching is not None)
        last = state.last_move
        if last and last[0] == state.player:
            table_view.draw_last_move(canvas, state, near)
        else:
            table_view.draw_heading(canvas, state.names[state.player], "is thinking")

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        return [("Side stacks", self._list_stacks)]

    def _list_stacks(self) -> None:
        state, paragraphs = table_view.rules(self.app), []
        for seat in (state.player, 1 - state.player):
            paragraphs.append(f"{state.names[seat]}, {len(state.hands[seat])} in hand")
            for number, stack in enumerate(state.side_stacks(seat), 1):
                if stack:
                    paragraphs.append(f"{number}: " + all_shown(stack))
        self.app.open(Reader(self.app, "Side stacks", paragraphs))


class SpiteTurn(GameScreen):
    """Choose a card, then where it goes. The cursor visits only legal choices."""

    KEY_ORDER = ("right", "left", "x", "y")
    HINTS = True

    def __init__(self, app: "App", seat: int) -> None:
        super().__init__(app)
        self._seat = seat
        self._events = -1
        self._sources: list[tuple[int, Spot]] = []
        self._choices = self._sources  # or, with a card lifted, the places for it
        self._lifted: tuple[int, Spot] | None = None
        self._index = 0

    def refresh(self) -> None:
        state, width = table_view.rules(self.app), self.app.keypad.width
        if state.player != self._seat:
            self.app.back()
            return
        if self._events == self.app.match.length:
            return
        self._events, self.work = self.app.match.length, None
        places = [(at, table_view.spot(width, state, at)) for at in (PAYOFF,) + SIDES]
        places += [
            (card, table_view.hand_spot(at)) for at, card in enumerate(state.hands[self._seat])
        ]
        self._sources, best = [], None
        for place in places:
            targets = state.targets(place[0])
            if targets:
                if best is None and not notation.is_side(targets[0]):
                    best = len(self._sources)
                self._sources.append(place)
        if not state.has_ace():
            self._sources.append((STOP, table_view.stop_spot(width)))
        self._choices, self._lifted, self._index = self._sources, None, best or 0

    def labels(self) -> dict[str, str]:
        if self._lifted:
            return stick(a="Put")
        verb = "Stop" if self._choices[self._index][0] == STOP else "Pick"
        return stick(a=verb, b="Menu", x="Undo", y="Hint")

    def chosen(self) -> str:
        return self._name(self._choices[self._index][0], bool(self._lifted))

    def _name(self, place: int, is_target: bool) -> str:
        if place == STOP:
            return "Stop"
        if notation.is_side(place):
            return f"side {place - SIDE + 1}"
        if place >= PAYOFF:
            return "payoff" if place == PAYOFF else "load"
        return f"foundation {place + 1}" if is_target else shown(place)

    def draw_static(self, canvas: "Canvas") -> None:
        state, undos = table_view.rules(self.app), self.app.match.undos
        # An undo can show a card that was face down, so the count stays in view.
        aside = "Ace first" if state.has_ace() else f"{undos} undone" if undos else "to play"
        table_view.draw_heading(canvas, state.names[self._seat], aside)
        table_view.draw_table(canvas, state, self._seat, True)
        x, y, width = table_view.stop_spot(canvas.width)
        canvas.button("Stop", x, y, width, cards.HEIGHT, SMALL, PANEL)

    def draw(self, canvas: "Canvas") -> None:
        for _, spot in self._choices:
            table_view.draw_mark(canvas, spot)
        if self._lifted:
            table_view.draw_frame(canvas, self._lifted[1], table_view.MOVED, 2)
        table_view.draw_frame(canvas, self._choices[self._index][1])

    def move(self, across: int, down: int) -> None:
        if across:
            self._index = (self._index + across) % len(self._choices)
            return
        x, y, _ = self._choices[self._index][1]
        elsewhere = [
            ((spot[1] - y) * down % 240, abs(spot[0] - x), index)
            for index, (_, spot) in enumerate(self._choices)
            if spot[1] != y
        ]
        if elsewhere:
            self._index = min(elsewhere)[2]

    def targets(self) -> "Iterator[Target]":
        """With a card lifted, the places for it come first, and then the other cards."""
        places = self._choices + (self._sources if self._lifted else [])
        for at, (place, (x, y, width)) in enumerate(places):
            name = self._name(place, bool(self._lifted) and at < len(self._choices))
            yield name, x, y, width, cards.HEIGHT, at

    def go_to(self, place: int) -> None:
        if place >= len(self._choices):
            place -= len(self._choices)
            self._put_back()
        self._index = place

    def on_a(self) -> None:
        place = self._choices[self._index][0]
        if place == STOP:
            self.app.play("stop")
        elif self._lifted:
            self.app.play(notation.event(self._lifted[0], place))
        else:
            targets = table_view.rules(self.app).targets(place)
            # A side stack ends the turn, so it is always confirmed.
            if len(targets) == 1 and not notation.is_side(targets[0]):
                self.app.play(notation.event(place, targets[0]))
            else:
                self._lift(targets)

    def _lift(self, targets: list[int]) -> None:
        state, width = table_view.rules(self.app), self.app.keypad.width
        self._lifted = self._choices[self._index]
        self._choices = [(target, table_view.spot(width, state, target)) for target in targets]
        self._index = 0
        if notation.is_side(targets[0]):  # start on a stack with cards, rather than an empty one
            stacks = state.side_stacks(self._seat)
            begun = [at for at, target in enumerate(targets) if stacks[target - SIDE]]
            self._index = (begun or [0])[0]

    def on_b(self) -> None:
        if self._lifted:
            self._put_back()
        else:
            super().on_b()

    def _put_back(self) -> None:
        if self._lifted:
            self._index = self._sources.index(self._lifted)
            self._choices, self._lifted = self._sources, None

    def on_y(self) -> None:
        self.hint()

    def point_to(self, event: str) -> str:
        state = table_view.rules(self.app)
        self._put_back()
        self._index = len(self._sources) - 1
        for index, (source, _) in enumerate(self._sources):
            targets = state.targets(source) if source != STOP else []
            for target in targets:
                if notation.event(source, target) == event:
                    self._index = index
                    if len(targets) > 1 or notation.is_side(target):
                        self._lift(targets)
                        self._index = targets.index(target)
                    return _advice(state.card_at(source), target)
        return "stop"


def _advice(card: int, target: int) -> str:
    if notation.is_side(target):
        return f"{shown(card)} to side {target - SIDE + 1}"
    return "load " + shown(card) if target == OTHER_PAYOFF else shown(card) + " to the centre"
