"""Joining, leaving, renaming and changing the dealer in mid-game."""

from ocky_core.errors import Illegal
from ocky_core.pad.joining import teams_for, totals_for
from ocky_core.rounds import RoundGame
from ocky_core.text import new_name
from ocky_device.screens.people import PersonPicker
from ocky_device.store import last_setups, roster
from ocky_device.widgets.keyboard import Keyboard
from ocky_device.widgets.menu import Menu, Row, choose
from ocky_device.widgets.screen import state_as

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App

rules = state_as(RoundGame)


def rename(app: "App", seat: int, name: str) -> None:
    names = app.match.state.names
    new_name(name, names[:seat] + names[seat + 1 :])
    if "|" in name and seat >= len(app.match.setup.players):
        raise Illegal("a player who joined cannot have | in their name")
    app.change_game(lambda: app.session.rename(names[seat], name))
    roster.remember(app.store, [name])
    last_setups.remember(app.store, app.match.state.rematch())


class JoinLeave(Menu):
    def build(self) -> list[Row]:
        state = self.app.match.state
        self.heading = "Players"
        rows = []
        if "join" in state.EVENTS:
            rows.append(Row("Someone joins", self._join))
            rows.append(Row("Someone leaves", lambda: self._ask_seat("Who leaves?", "leave")))
        if "dealer" in state.EVENTS and isinstance(state, RoundGame):
            deals = state.DEALS
            label = "Change dealer" if deals == "deals" else "Change who " + deals
            rows.append(Row(label, lambda: self._ask_seat(f"Who {deals}?", "dealer")))
        return rows + [Row("Rename", lambda: choose(self.app, "Rename", state.names, self._rename))]

    def _rename(self, seat: int) -> None:
        app, old = self.app, self.app.match.state.names[seat]
        app.open(Keyboard(app, "Name", lambda name: rename(app, seat, name), old))

    def _ask_seat(self, question: str, event: str) -> None:
        state = self.app.match.state
        names = [state.names[seat] for seat in state.playing]
        choose(self.app, question, names, lambda at: self._play(f"{event} {state.playing[at] + 1}"))

    def _join(self) -> None:
        state = self.app.match.state
        present = [state.names[seat] for seat in state.playing]
        self.app.open(PersonPicker(self.app, present, self._ask_team))

    def _ask_team(self, name: str) -> None:
        offers = teams_for(rules(self.app), name)
        if offers:
            self._offer("Plays for", offers, name)
        else:
            self._ask_total(name)

    def _ask_total(self, name: str) -> None:
        self._offer("Starts on", totals_for(rules(self.app), name), name)

    def _offer(self, question: str, offers: list[tuple[str, str]], name: str) -> None:
        def take(at: int) -> None:
            if offers[at][1]:
                self._play(offers[at][1])
                roster.remember(self.app.store, [name])
            else:
                self._ask_total(name)

        choose(self.app, question, [label for label, _ in offers], take)

    def _play(self, line: str) -> None:
        if self.app.play(line):
            self.app.home()
