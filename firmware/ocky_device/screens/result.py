"""The end of a game: the winner and a graph, the places, and a code for a phone."""

from ocky_core.pad.standing import standing, verdict
from ocky_core.text import listing, ordinal
from ocky_device.gfx.font import BODY, LARGE, SMALL
from ocky_device.gfx.inks import ACCENT, FAINT
from ocky_device.modules import load
from ocky_device.screens.graph import Graph
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.screen import GameScreen
from ocky_device.widgets.standings import Standings

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas
    from ocky_device.ui.base_screen import Target
    from ocky_device.widgets.standings import Line


class Result(GameScreen):
    KEY_ORDER = ("x", "y", "down")

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        state = app.match.state
        self._sides = standing(state)["sides"]
        self._order = [
            at for _, at in sorted([(one["place"], at) for at, one in enumerate(self._sides)])
        ]
        self._graph = Graph(app.match, self._order, app.keypad.width)
        self._verdict = verdict(state)
        self._showing_places = False
        self._in_evening = app.in_evening()
        if state.has_scores():
            self.work = self._graph.build()

    def labels(self) -> dict[str, str]:
        labels = {
            "a": "Next" if self._in_evening else "Again",
            "b": "Menu",
            "x": "Undo",
            "y": "QR" if self._showing_places else "Places",
        }
        return dict(labels, down="Others") if self._graph.pages > 1 else labels

    def move(self, across: int, down: int) -> None:
        self._showing_places, self._graph.page = False, (self._graph.page + 1) % self._graph.pages

    def targets(self) -> "Iterator[Target]":
        if self._graph.pages > 1:
            yield "Others", 0, 90, self.app.keypad.width, 150, "down"

    def draw(self, canvas: "Canvas") -> None:
        if self._showing_places:
            self._draw_places(canvas)
            return
        state = self.app.match.state
        names, what = self._verdict
        who = listing(names, "and")
        who = f"{len(names)} players" if names[1:] and SMALL.width(who) > canvas.width - 4 else who
        canvas.centred(who, 0, LARGE, ACCENT)
        canvas.centred(what, 34, BODY, ACCENT)
        canvas.centred(state.outcome, 60, SMALL, FAINT)
        self._graph.draw(canvas)

    def _draw_places(self, canvas: "Canvas") -> None:
        state = self.app.match.state
        title(canvas, "Places", "legs" if state.figures(0) and state.rounds_played else "")
        lines: list[Line] = []
        for side in [self._sides[at] for at in self._order]:
            place = ordinal(side["place"]) if side["place"] else "lost" * state.counts()
            remarks = [place] * bool(place) + ["left"] * side["left"]
            notes = side["notes"] if state.figures(0) else []
            ways = ", ".join(remarks + notes), ", ".join(remarks), "".join(remarks[-1:])
            lines.append((side["name"], side["score"], ways))
        Standings(lines, canvas.width).draw_all(canvas)

    def on_a(self) -> None:
        match = self.app.match
        if self._in_evening:
            self.app.show("screens.evening.overview.Evening")
        else:
            draft = load("screens.draft.Draft")(self.app, match.setup.game, match.state.rematch())
            self.app.show("screens.set_up.SetUp", draft)

    def on_y(self) -> None:
        if self._showing_places:
            self.app.show("screens.result_code.ResultCode", "Graph")
        self._showing_places = not self._showing_places
