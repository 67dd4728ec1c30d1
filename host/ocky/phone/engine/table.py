"""What the game's page says of the game, and the jobs in its menu."""

import json

from ocky.phone.engine.asking import Question, doing
from ocky_core import progress
from ocky_core.pad import joining
from ocky_core.pad.game import PadGame
from ocky_core.pad.standing import before_ending, standing, verdict
from ocky_core.rounds import RoundGame
from ocky_core.text import counted, listing, new_name, ordinal, tidy
from ocky_device.modules import load
from ocky_device.store import roster
from ocky_device.widgets.screen import state_as

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ocky.phone.engine.asking import Offer
    from ocky.phone.engine.scoring import Scoring
    from ocky_core.game import Game
    from ocky_device.app import App

MOST_POINTS = 200  # in a line of the chart


def has_pad(state: "Game") -> bool:
    return isinstance(state, PadGame) and state.mode == "table"


def took(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    return " ".join([f"{hours} h"] * bool(hours) + [f"{rest} min"] * bool(rest))


def _verdict(state: "Game") -> str:
    names, what = verdict(state)
    return (listing(names, "and") + " " + what).rstrip()


class Table:
    def __init__(self, app: "App", scoring: "Scoring") -> None:
        self._app, self._scoring = app, scoring

    def view(self) -> str:
        """As JSON. Each row of the sheet is JSON of its own, so that the page can skip it."""
        match = self._app.match
        state, about = match.state, match.setup.about
        has_sheet = isinstance(state, PadGame) and state.has_sheet()
        minutes = about.get("duration", "")
        seen = {
            "id": about.get("id", ""),
            "length": match.length,
            "standing": standing(state),
            "rows": self._scoring.sheet()[1] if has_sheet else [],
            "tasks": self._scoring.tasks() if has_pad(state) else [],
            "canUndo": match.events > 0,
            "canRedo": bool(match.undone),
            "verdict": _verdict(state) if state.outcome else "",
            "took": took(int(minutes)) if state.outcome and minutes.isdigit() else "",
            "date": about.get("date", ""),
            "knocks": state.KNOCKS and not state.outcome,
        }
        return json.dumps(seen)

    def offers(self) -> "list[Offer]":
        """Those that the pad asks for."""
        state, scoring = self._app.match.state, self._scoring
        found: list[Offer] = []
        if isinstance(state, PadGame) and has_pad(state) and not state.outcome:
            found += [(label, doing(scoring.begin, word)) for label, word in state.rare_tasks()]
        if isinstance(state, RoundGame) and not state.outcome:
            deals = "Change dealer" if state.DEALS == "deals" else "Change who " + state.DEALS
            for label, word in (("Someone leaves", "leave"), (deals, "dealer")):
                found += [(label, doing(self._ask_seat, word))] * (word in state.EVENTS)
        if state.outcome and len(state.leaders()) > 1:
            found.append(("Break the tie", self._break_tie))
        return found + [("End game", self._end)] * (not state.outcome)

    def _ask(self, heading: str, events: "Sequence[tuple[str, str]]", note: str = "") -> None:
        offers = [(label, doing(self._play, line)) for label, line in events]
        self._scoring.asked = Question(heading, offers, note)

    def _play(self, line: str) -> None:
        if self._app.play(line):
            self._scoring.asked = None

    def _ask_seat(self, word: str) -> None:
        state = self._app.match.state
        events = [(state.names[seat], f"{word} {seat + 1}") for seat in state.playing]
        self._ask("Who leaves?" if word == "leave" else f"Who {state.DEALS}?", events)

    def _break_tie(self) -> None:
        state = self._app.match.state
        seats = [(state.side_names[side], state.side_of.index(side)) for side in state.leaders()]
        self._ask("Who wins?", [(name, f"winner {seat + 1}") for name, seat in seats])

    def _end(self) -> None:
        self._ask("End the game?", [("End it", "end")], before_ending(self._app.match.state))

    def players(self) -> dict[str, object]:
        state = self._app.match.state
        here = [state.names[seat] for seat in state.playing]
        others = [name for name in roster.names(self._app.store) if name not in here]
        can_join = "join" in state.EVENTS and not state.outcome
        return {"names": state.names, "others": others, "canJoin": can_join}

    def rename(self, seat: int, name: str) -> None:
        load("screens.join_leave.rename")(self._app, seat, tidy(name))

    def join(self, typed: str) -> None:
        app = self._app
        state = state_as(RoundGame)(app)
        name = new_name(tidy(typed), [state.names[seat] for seat in state.playing])

        def take(line: str) -> None:
            if line:
                self._play(line)
                roster.remember(app.store, [name])
            else:
                offer(name + " starts on", joining.totals_for(state, name))

        def offer(heading: str, events: list[tuple[str, str]]) -> None:
            offers = [(label, doing(take, line)) for label, line in events]
            self._scoring.asked = Question(heading, offers)

        if teams := joining.teams_for(state, name):
            offer(name + " plays for", teams)
        else:
            take("")

    def rules(self) -> list[str]:
        return list(self._app.match.state.help())

    def chart(self) -> "dict[str, object] | None":
        """How the totals went. Someone who joined late has no line before that."""
        match = self._app.match
        state = match.state
        columns = [totals for totals in progress.steps(match) if totals is not None]
        if not state.has_scores() or len(columns) < 3:
            return None
        every, unit = len(columns) // MOST_POINTS + 1, 10**state.decimals
        steps = list(range(0, len(columns) - 1, every)) + [len(columns) - 1]
        lines = [
            [columns[at][side] / unit if side < len(columns[at]) else None for at in steps]
            for side in range(len(state.totals))
        ]
        title = "Totals, over " + counted(len(columns) - 1, progress.step_name(match))
        return {"title": title, "steps": steps, "names": state.side_names, "lines": lines}

    def card(self) -> dict[str, object]:
        """For the group chat."""
        match = self._app.match
        state, now = match.state, standing(match.state)
        order = sorted([(side["place"], at) for at, side in enumerate(now["sides"])])
        sides = [now["sides"][at] for _, at in order]
        rows = [
            [ordinal(side["place"]) * bool(side["place"]), side["name"], side["score"], side["won"]]
            for side in sides
        ]
        heading = _verdict(state) if state.outcome else now["heading"] or "So far"
        return card(now["title"], match.setup.about.get("date", "")[:10], heading, rows, [])


def card(
    title: str, date: str, heading: str, rows: list[list[object]], foot: list[str]
) -> dict[str, object]:
    """Each row is a place, a name, a figure, and whether it won."""
    lines = [" ".join([str(cell) for cell in row[:3] if cell]) for row in rows]
    text = "\n".join([", ".join(filter(None, (title, date))), heading] + lines + foot)
    about = {"title": title, "date": date, "heading": heading}
    return dict(about, rows=rows, foot=foot, text=text)
