"""One player's turn of shots."""

from ocky_core.games.battleships.fleet import KINDS, read_ship, read_square, square_name
from ocky_device.drivers.buzzer import SPLASH, STRIKE
from ocky_device.games.battleships import grid_view
from ocky_device.games.battleships.grid_view import rules
from ocky_device.gfx.canvas import RIGHT
from ocky_device.gfx.font import BODY, SMALL
from ocky_device.gfx.inks import ACCENT, FAINT, NOTICE, PLAIN
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.menu import choose
from ocky_device.widgets.screen import GameScreen, stick

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target


class FiringScreen(GameScreen):
    KEY_ORDER = ("right", "down", "x", "y")
    HINTS = True

    def __init__(self, app: "App", seat: int) -> None:
        super().__init__(app)
        self._seat = seat
        state = rules(app)
        self._square = state.last_targets[seat]
        self._showing_own_grid = False
        if state.last_shot and state.last_shot[0] in state.setup.computers:
            app.say(app.match.last_event(), at_top=True)
        # Against a fleet on paper, the device shows its owner's ships on both players' turns.
        self._owner = seat if all(state.fleets) else int(bool(state.fleets[1]))

    def refresh(self) -> None:
        state, self.work = rules(self.app), None
        if state.attacker != self._seat or state.to_place() is not None:
            self.app.back()

    def labels(self) -> dict[str, str]:
        if self._showing_own_grid:
            return {"b": "Back", "y": "Aim"}
        return stick(
            a="Fire", b="Menu", x="Undo", y="Fleet" if self._owner == self._seat else "Shots"
        )

    def draw_static(self, canvas: "Canvas") -> None:
        state = rules(self.app)
        shown_seat = self._seat if self._showing_own_grid else 1 - self._seat
        ships = state.fleets[shown_seat] if shown_seat == self._owner else state.wrecks[shown_seat]
        follow = state.must_follow and not self._showing_own_grid
        grid_view.draw_grid(
            canvas, state.marks[shown_seat], ships, state.targets() if follow else None
        )
        if self._showing_own_grid:
            title(canvas, state.names[shown_seat], f"{len(state.wrecks[shown_seat])} ships lost")
        else:
            sunk = f"sunk {state.totals[self._seat]}-{state.totals[shown_seat]}"
            room = canvas.width - 48
            room -= canvas.text(sunk, 4, 5, room, SMALL, FAINT, RIGHT) + 6
            canvas.text(state.names[self._seat], 4, 1, room, BODY, ACCENT)

    def draw(self, canvas: "Canvas") -> None:
        if not self._showing_own_grid:
            canvas.text(square_name(self._square), canvas.width - 42, 1, 38, BODY, PLAIN, RIGHT)
            grid_view.draw_cursor(canvas, self._square)

    def move(self, across: int, down: int) -> None:
        self._square = grid_view.stepped(self._square, across, down)

    def targets(self) -> "Iterator[Target]":
        if not self._showing_own_grid:
            yield from grid_view.targets(self.app.keypad.width)

    def go_to(self, place: int) -> None:
        self._square = place

    def on_a(self) -> None:
        state = rules(self.app)
        state.check_shot(self._square)
        if state.fleets[1 - self._seat]:
            self._fire("")
            return
        answers = state.answers(self._square)
        labels = ["Miss", "Hit"][: 1 + ("hit" in answers)]
        for answer in answers[len(labels) :]:
            labels.append(f"Sunk: {KINDS[len(read_ship(answer[5:]))]} {answer[5:]}")
        heading = square_name(self._square) + ": they say"
        choose(self.app, heading, labels, lambda index: self._fire(answers[index]))

    def _fire(self, answer: str) -> None:
        if self.app.play(f"fire {square_name(self._square)} {answer}"):
            state = rules(self.app)
            if state.last_shot and not state.outcome:
                said = state.last_shot[2]
                self.app.sound(SPLASH if said == "miss" else STRIKE)
                if state.attacker == self._seat or not all(state.fleets):
                    self.app.overlay.banner(f"{square_name(self._square)}: {said}", NOTICE)

    def hint(self) -> None:
        if rules(self.app).targets():  # wrong answers from paper can leave none
            super().hint()

    def point_to(self, event: str) -> str:
        self._square = read_square(event.split()[1])
        return square_name(self._square)

    def on_b(self) -> None:
        if self._showing_own_grid:
            self.on_y()
        else:
            super().on_b()

    def on_y(self) -> None:
        self._showing_own_grid = not self._showing_own_grid
        self.static_layer = None
