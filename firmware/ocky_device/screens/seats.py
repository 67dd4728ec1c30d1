"""Who sits where, and in which team."""

from ocky_core.errors import Illegal
from ocky_core.setup import COMPUTERS, LEVELS
from ocky_core.text import new_name
from ocky_device.screens.draft import is_stand_in
from ocky_device.screens.people import PersonPicker
from ocky_device.widgets.keyboard import Keyboard
from ocky_device.widgets.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App
    from ocky_device.screens.draft import Draft

PARTNERS = ["Name seats 1 and 3", "Name seats 2 and 4"]


class Seats(Menu):
    TAKES_TEXT = True
    GUARDED = ("x",)

    def __init__(self, app: "App", draft: "Draft") -> None:
        super().__init__(app, "Players")
        self._draft = draft
        self.aside = "◀ ▶ team" if draft.rules.TEAMS else "in seat order"

    def build(self) -> list[Row]:
        draft = self._draft
        rows = []
        team_of = {seat: team for team, seats in draft.teams() for seat in seats}
        for seat, name in enumerate(draft.names):
            value = draft.team_name(team_of[seat]) if seat in team_of else draft.level_of(name)
            value = value or "+ team" * (draft.rules.TEAMS and len(draft.names) > 2)
            adjust = self._change_level if draft.level_of(name) else self._change_team
            adjustable = draft.level_of(name) or draft.rules.TEAMS
            rows.append(Row(name, self._pick, value, adjust if adjustable else None))
        if len(draft.names) < draft.most():
            rows.append(Row("Add a player", self._pick))
        self._teams = [1, 2] if draft.rules.PARTNERS else [team for team, _ in draft.teams()]
        teams = [draft.team_name(team) for team in self._teams]
        self.names = draft.names + teams
        labels = PARTNERS if draft.rules.PARTNERS else ["Rename " + team for team in teams]
        rows += [Row(label, self._rename) for label in labels]
        return rows + [Row("Done", self.app.back)]

    def labels(self) -> dict[str, str]:
        labels = super().labels()
        names = self._draft.names
        if self.index < len(names):
            if len(names) > self._draft.rules.PLAYERS[0]:
                labels["x"] = "Drop"
            if len(names) > 1:
                labels["y"] = "Move"
        if "left" in labels:
            labels["left"] = labels["right"] = "Team" if self._draft.rules.TEAMS else "Level"
        return labels

    def typed(self, char: str) -> None:
        """A typed name takes a stand-in's seat, or a new one: nobody loses theirs to it."""
        names = self._draft.names
        free = [seat for seat, name in enumerate(names) if is_stand_in(name)]
        if char in " \b":
            return
        if not free and len(names) >= self._draft.most():
            raise Illegal("the table is full; choose a player to change")
        if self.index not in free:
            self.index = free[0] if free else len(names)
        self._pick()
        self.app.screens[-1].typed(char)

    def on_x(self) -> None:
        del self._draft.names[self.index]
        self.refresh()

    def on_y(self) -> None:
        names = self._draft.names
        name = names.pop(self.index)
        self.index = (self.index + 1) % (len(names) + 1)
        names.insert(self.index, name)
        self.refresh()

    def _pick(self) -> None:
        names, seat = self._draft.names, self.index

        def seat_them(name: str) -> None:
            names[seat : seat + 1] = [name]
            self._draft.levels.pop(name, None)
            following = names[seat + 1 : seat + 2]
            if not following or is_stand_in(following[0]):
                self.index = seat + 1
            self.refresh()

        others = names[:seat] + names[seat + 1 :]

        def seat_computer(level: str) -> None:
            taken = [name.lower() for name in others]
            name = next(name for name in COMPUTERS if name.lower() not in taken)
            self.app.back()
            seat_them(name)
            self._draft.levels[name] = level
            self.refresh()

        extra = []
        if self._draft.offers_computer():
            extra.append(Row("Computer", lambda: seat_computer(LEVELS[0]), LEVELS[0]))
            extra.append(Row("Computer", lambda: seat_computer(LEVELS[1]), LEVELS[1]))
        self.app.open(PersonPicker(self.app, others, seat_them, extra))

    def _change_level(self, _: int) -> None:
        levels, name = self._draft.levels, self._draft.names[self.index]
        levels[name] = LEVELS[1 - LEVELS.index(levels[name])]

    def _change_team(self, step: int) -> None:
        draft = self._draft
        name = draft.names[self.index]
        choices = max(2, len(draft.names) // 2) + 1
        draft.team_of[name] = (draft.team_of.get(name, 0) + step) % choices

    def _rename(self) -> None:
        draft = self._draft
        team = self._teams[self.index - len(self.rows) + 1]

        def done(name: str) -> None:
            others = [draft.team_name(other) for other in self._teams if other != team]
            draft.team_names[team] = new_name(name, others) if name or draft.rules.TEAMS else ""
            self.app.back()

        self.app.open(Keyboard(self.app, "Team", done))
