"""The form that sets a game up. The page holds it, and sends it whole with each request."""

from ocky.phone.engine.asking import sentence
from ocky_core import games, named
from ocky_core.errors import Refused
from ocky_core.options import Choice, Names, Number
from ocky_core.setup import COMPUTERS
from ocky_core.text import new_name, tidy
from ocky_device.screens.draft import NAMED, SEAT_OPTIONS, Draft, is_stand_in, listed_as
from ocky_device.store import named_games, roster

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ocky_core.options import Option
    from ocky_device.app import App

    Form = dict[str, Any]  # item, mode, options, seats and teams

FIRST_OFFERED = ("tally", "twitch", "yahtzee", "darts")  # until others have been played
PLAYED = {"table": "Keep the score", "play": "Play on the phone"}
NOT_ASKED = ("name", "steps")  # the search names a game, and the number pad has no steps


class SettingUp:
    def __init__(self, app: "App") -> None:
        self._app = app

    def catalogue(self) -> dict[str, object]:
        """Each game's item, title, group and hiding, the likeliest first; and the people."""
        store = self._app.store
        found = {game: (games.title(game), games.group(game)) for game in games.ids()}
        found[named.GAME] = (games.title(named.GAME) + ": any game", found[named.GAME][1])
        found.update({NAMED + name: (name, games.YOURS) for name in named_games.names(store)})
        found.update({NAMED + name: (name, group) for name, group, _ in named.SHIPPED})
        recent = [item for item in store.prefs("setups").get("recent", []) if item in found]
        recent += [item for item in FIRST_OFFERED if item not in recent]
        rest = sorted([(found[item][0].lower().lstrip("'"), item) for item in found])
        items = recent + [item for _, item in rest if item not in recent]
        hidden = self._app.settings.get("hidden", [])
        items = [item for item in items if item not in hidden] + [
            one for one in items if one in hidden
        ]
        listed = [(item,) + found[item] + (item in hidden,) for item in items]
        return {"games": listed, "people": roster.names(store)}

    def hide(self, item: str, hidden: bool) -> None:
        others = [one for one in self._app.settings.get("hidden", []) if one != item]
        self._app.settings.set("hidden", sorted(others + [item] * hidden))

    def usual(self, item: str) -> "Form":
        """As it was last played."""
        game, _, name = item.partition(":")
        if name and not named_games.definition(name):
            named.check_name(name := new_name(tidy(name), []))
        return _form_of(Draft(self._app, game, name=name))

    def again(self) -> "Form":
        match = self._app.match
        return _form_of(Draft(self._app, match.setup.game, match.state.rematch()))

    def _draft(self, form: "Form") -> Draft:
        game, _, name = form["item"].partition(":")
        draft = Draft(self._app, game, name=name)
        draft.mode, seats = form["mode"], form["seats"]
        draft.names = [tidy(seat["name"]) for seat in seats]
        draft.team_of = {tidy(seat["name"]): seat["team"] * draft.rules.TEAMS for seat in seats}
        draft.team_names = {at: tidy(one) for at, one in enumerate(form["teams"], 1) if tidy(one)}
        draft.levels = {seat["name"]: seat["level"] for seat in seats if seat["level"]}
        for option in draft.rules.OPTIONS:
            text = tidy(form["options"].get(option.key, draft.options[option.key]))
            draft.options[option.key] = option.read(text or option.default)
        return draft

    def describe(self, form: "Form") -> dict[str, object]:
        """What the form offers, and why it cannot start, if it cannot."""
        game, _, name = form["item"].partition(":")
        rules, problem, sides = games.rules(game), "", []
        options = {option.key: option.default for option in rules.OPTIONS}
        try:
            draft = self._draft(form)
            options = draft.options
            sides = draft.setup().start().side_names if draft.names else []
        except Refused as refusal:
            problem = sentence(str(refusal))
        taken = [seat["name"].lower() for seat in form["seats"]]
        robots = [robot for robot in COMPUTERS if robot.lower() not in taken]
        return {
            "title": name or games.title(game),
            "modes": [(mode, PLAYED[mode]) for mode in games.modes(game)],
            "options": [
                _field(option, form)
                for option in rules.OPTIONS
                if option.mode in ("", form["mode"])
                and not (option.from_file or option.key in NOT_ASKED)
            ],
            "teams": rules.TEAMS,
            "robot": "".join(robots[:1]) if rules.BOT and form["mode"] == "play" else "",
            "partners": sides if not rules.TEAMS and len(sides) < len(form["seats"]) else [],
            "namesPartners": rules.PARTNERS,
            "rules": list(rules.help_for(options)),
            "problem": problem,
            "ownGame": bool(name and named_games.find(named_games.GAMES, name)),
        }

    def pick_starter(self, form: "Form") -> "Form":
        draft = self._draft(form)
        said = draft.pick_starter()
        return dict(_form_of(draft), said=said, teams=form["teams"])

    def begin(self, form: "Form") -> None:
        """With nobody seated, there are stand-ins to rename later."""
        draft = self._draft(form)
        while not form["seats"] and len(draft.names) < max(
            draft.rules.PLAYERS[0], min(2, draft.most())
        ):
            draft.names.append(draft.stand_in())
        draft.begin()

    def forget_game(self, name: str) -> None:
        named_games.forget(name)

    def forget_person(self, name: str) -> None:
        store = self._app.store
        roster.keep(store, [one for one in roster.names(store) if one != name])


def _form_of(draft: Draft) -> "Form":
    teams = max([0] + [draft.team_of.get(name, 0) for name in draft.names])
    names = [draft.team_names.get(team, "") for team in (1, 2)]
    return {
        "item": listed_as(draft.game, draft.name()),
        "mode": draft.mode,
        "options": draft.options,
        "seats": [
            {"name": name, "team": draft.team_of.get(name, 0), "level": draft.level_of(name)}
            for name in draft.names
            if not is_stand_in(name)
        ],
        "teams": names
        if draft.rules.PARTNERS
        else [draft.team_name(at + 1) for at in range(teams)],
    }


def _field(option: "Option", form: "Form") -> dict[str, object]:
    """A choice has `values`, each with its label. Anything else is typed."""
    field: dict[str, object] = {"key": option.key, "label": option.label, "hint": ""}
    if option.key in SEAT_OPTIONS:
        field["values"] = [(str(at), seat["name"]) for at, seat in enumerate(form["seats"], 1)]
    elif isinstance(option, Choice):
        field["values"] = [(value, sentence(value.replace("-", " "))) for value in option.values]
    elif isinstance(option, Number):
        field["hint"] = option.unset if option.optional else option.default
        field["digits"], field["blank"] = option.low >= 0, option.off * option.optional
    else:
        field["hint"] = "as Birds | Eggs" if isinstance(option, Names) else option.default
    return field
