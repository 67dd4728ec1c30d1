"""A game before its first event: the headers of a record."""

from ocky_core import games, limits
from ocky_core.chance import SEEDS
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.options import Choice
from ocky_core.text import (
    counted,
    is_digits,
    listing,
    new_name,
    quoted,
    refuse_control_codes,
    whole_number,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.game import Game

VERSION = 1
LEVELS = ("easy", "strong")
COMPUTERS = tuple(f"Robot {number}" for number in range(1, limits.PLAYERS + 1))
REPEATED = ("player", "team", "computer")
# Kept with the game; no rule reads them.
ABOUT = ("id", "date", "title", "place", "note", "evening", "bgg", "duration")


class Setup:
    def __init__(self, game: str) -> None:
        self.rules = games.rules(game)
        self.game = game
        self.mode = games.modes(game)[0]
        self.players: list[str] = []
        self.teams: list[tuple[str, list[int]]] = []  # a name and its seats, counted from 0
        self.options = {option.key: option.default for option in self.rules.OPTIONS}
        self.computers: dict[int, str] = {}  # a seat, and how well the computer plays it
        self.seed: int | None = None
        self.about: dict[str, str] = {}

    def set(self, key: str, value: str) -> None:
        """Takes one header. Those that name seats come after the players."""
        refuse_control_codes(value)
        if key == "player":
            option = self._seating()  # which may be set later, so `start` looks again
            if len(self.players) == (max(option.seats) if option else self.most_players()):
                raise Illegal(self._players_rule())
            self.players.append(new_name(value, self.players))
        elif key == "team" and (self.rules.TEAMS or self.rules.PARTNERS):
            self._add_team(value)
        elif key == "computer" and self.rules.BOT:
            seat, _, level = value.lower().partition(" ")
            if level not in LEVELS:
                raise NotUnderstood("give the seat and easy or strong, as in computer: 2 strong")
            self.computers[whole_number(seat, "the seat", 1, len(self.players)) - 1] = level
        elif key == "mode":
            if value.lower() not in games.modes(self.game):
                modes = listing(games.modes(self.game))
                raise Illegal(f"the mode of {self.game} must be {modes}, not {quoted(value)}")
            self.mode = value.lower()
        elif key == "seed":
            self.seed = whole_number(value, "seed", 0, SEEDS - 1)
        elif key in ABOUT:
            self.about[key] = value
        else:
            self._set_option(key, value)

    def _set_option(self, key: str, value: str) -> None:
        for option in self.rules.OPTIONS:
            if option.key == key:
                self.options[key] = option.read(value)
                return
        known = listing([option.key for option in self.rules.OPTIONS], "and") or "none"
        raise NotUnderstood(f"{self.game} has no option {quoted(key)}; it has {known}")

    def _add_team(self, value: str) -> None:
        name, equals, members = value.rpartition("=")
        if not equals or not members.strip():
            raise NotUnderstood("a team is a name and its seats, as in team: Reds = 1 3")
        name = new_name(name.strip(), [team[0] for team in self.teams])
        taken = [seat for team in self.teams for seat in team[1]]
        seats: list[int] = []
        for word in members.replace(",", " ").split():
            seat = whole_number(word, "a team's seat", 1, len(self.players)) - 1
            if seat in taken or seat in seats:
                raise Illegal(f"{self.players[seat]} is already in a team")
            seats.append(seat)
        if not seats:
            raise NotUnderstood(f"{name} has no seats; write team: {name} = 1 3")
        if self.rules.PARTNERS and sorted(seats) not in ([0, 2], [1, 3]):
            raise Illegal(f"partners sit opposite, so {name} must be seats 1 3 or 2 4")
        self.teams.append((name, seats))

    def _players_rule(self) -> str:
        fewest, most = self.rules.PLAYERS
        takes = counted(most, "player") if fewest == most else f"{fewest} to {most} players"
        option = self._seating()
        if option and option.mode in ("", self.mode):
            takes += f", or up to {option.seats[-1]} with {option.key}: {option.values[-1]}"
        elif self.rules.TEAMS and most < limits.PLAYERS:
            takes += " or teams"
        return f"{games.title(self.game)} takes {takes}"

    def _seating(self) -> "Choice | None":
        """The option that makes room for more players, if there is one."""
        for option in self.rules.OPTIONS:
            if isinstance(option, Choice) and option.seats:
                return option
        return None

    def most_players(self) -> int:
        option = self._seating()
        if option and option.mode in ("", self.mode):
            return option.seats[option.values.index(self.options[option.key])]
        return limits.PLAYERS if self.rules.TEAMS else self.rules.PLAYERS[1]

    def title(self) -> str:
        """What is being played: the game's title, or a tally's name."""
        return self.options.get("name") or games.title(self.game)

    def number(self, key: str) -> "int | None":
        value = self.options.get(key, "")
        return int(value) if is_digits(value.lstrip("-")) else None

    def first_dealer(self) -> int:
        return whole_number(self.options.get("dealer", "1"), "dealer", 1, len(self.players)) - 1

    def reseated(self, players: list[str]) -> "Setup":
        """This game's options and teams, for other players or another order."""
        setup = Setup(self.game)
        setup.mode = self.mode
        setup.options = dict(self.options)
        setup.players = players
        for seat, level in self.computers.items():
            if self.players[seat] in players:
                setup.computers[players.index(self.players[seat])] = level
        for name, seats in self.teams:
            members = [self.players[seat] for seat in seats]
            setup.teams.append((name, [players.index(one) for one in members if one in players]))
        return setup

    def start(self) -> "Game":
        most = self.most_players() if self._seating() else limits.PLAYERS
        if not self.rules.PLAYERS[0] <= len(self.players) <= most:
            raise Illegal(f"{self._players_rule()}, not {len(self.players)}")
        sides = len(self.players) - sum([len(seats) - 1 for _, seats in self.teams if seats])
        if self.rules.TEAMS and sides > self.rules.PLAYERS[1]:
            raise Illegal(f"{self._players_rule()}, not {sides}")
        if self.computers and self.mode != "play":
            raise Illegal("the computer takes a seat only with mode: play")
        return games.rules(self.game, self.mode)(self)

    def lines(self) -> list[str]:
        lines = [f"ocky: {VERSION}", "game: " + self.game]
        lines += [key + ": " + self.about[key] for key in ABOUT if self.about.get(key)]
        if self.mode != "table":
            lines.append("mode: " + self.mode)
        if self.seed is not None:
            lines.append(f"seed: {self.seed}")
        lines += ["player: " + name for name in self.players]
        lines += [f"computer: {at + 1} {self.computers[at]}" for at in sorted(self.computers)]
        for name, seats in self.teams:
            lines.append("team: " + name + " = " + " ".join(str(seat + 1) for seat in seats))
        for option in self.rules.OPTIONS:
            if self.options[option.key] != option.default:
                lines.append(option.key + ": " + self.options[option.key])
        return lines
