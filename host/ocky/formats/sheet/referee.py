"""Making matches of the games in a sheet, each with the result that the sheet gives it."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from functools import cached_property

from ocky.errors import at_line
from ocky.formats import Doubt, Hints, plays
from ocky.formats.sheet.headings import phrase
from ocky.formats.sheet.play import Play, RowKind
from ocky.formats.sheet.scoring import MOST_DECIMALS, Scorer
from ocky.named.kept import named_games
from ocky_core import games, limits, named
from ocky_core.errors import Illegal, NotUnderstood, Refused
from ocky_core.match import Match
from ocky_core.setup import Setup
from ocky_core.text import listing, quoted

GOLF = re.compile(r"hole ?\d*|par|strokes", re.IGNORECASE)


class Referee:
    def __init__(self, hints: Hints) -> None:
        self.hints = hints
        given = hints.game or "tally"
        called = (one for one in games.ids() if given.lower() in (one, games.title(one).lower()))
        self.game = next(called, "tally")
        self.name = "" if given.lower() == "tally" else given
        if self.game != "tally":
            self.name = games.title(self.game)
        rules = games.rules(self.game, "table")
        if "round" not in rules.EVENTS or getattr(rules, "MARK", None):  # which no sheet has
            self.game, rules = "tally", games.rules("tally")
        self.ranks: tuple[str, ...] = getattr(rules, "RANKS", ())
        self.ranks = self.ranks or ("-",) * getattr(rules, "GOES_OUT", False)
        self.told_who_wins = "wins" in dict(hints.options)
        self.lowest: set[str] = set()  # the games in which the lowest score was taken to win
        self._answers: dict[tuple[str, tuple[str, ...]], bool] = {}  # of `_lowest_wins`

    def judge(self, found: list[Play], titles: list[str]) -> list[Match | Refused]:
        """`titles` are the sheet's and the file's, which may say what was played."""
        if self.hints.running_totals:
            _take_differences([play for play in found if not play.in_rounds and play.rows])
        results = [self._scored(play) for play in found]
        scored = {at: one for at, one in enumerate(results) if isinstance(one, Match)}
        votes: Counter[str] = Counter()
        for at, match in scored.items():
            votes[match.setup.title()] += _favours_lowest(found[at], match)
        for at, match in scored.items():
            play, name = found[at], match.setup.title()
            if match.setup.game == "tally" and not self.told_who_wins:
                clues = (play.headers.get("title", ""), *titles) * (name == games.title("tally"))
                if votes[name] > 0 if votes[name] else self._lowest_wins(name, clues):
                    match.setup.set("wins", "lowest")
                    results[at] = match = Match(match.setup, list(match.log))
                    self.lowest.add(name)
            try:
                _finish(play, match)
            except Refused as refusal:
                results[at] = refusal.at(play.line)
        return results

    def doubts(self, headings: list[str]) -> Iterator[Doubt]:
        if any(map(GOLF.fullmatch, headings)) and not (self.told_who_wins or self.lowest):
            yield Doubt("the highest score wins; for golf, give --set wins=lowest")
        for near in difflib.get_close_matches(self.name.lower(), games.ids(), 1, 0.8):
            if self.name != games.title(near):
                yield Doubt(f"{quoted(self.name)} is a tally's name; was --game {near} meant?")

    def _scored(self, play: Play) -> Match | Refused:
        try:
            with at_line(play.line):
                if play.fault:
                    raise NotUnderstood(play.fault)
                match = Match(self._setup(play))
                Scorer(play, match, self.hints.running_totals and play.in_rounds).enter()
        except Refused as refusal:
            return refusal
        return match

    def _setup(self, play: Play) -> Setup:
        """Final scores alone are a tally, since a game's own rules are about its rounds."""
        setup = Setup(self.game if play.in_rounds else "tally")
        for name in play.names:
            setup.set("player", name)
        teams: dict[str, list[str]] = {}
        for name, team in play.teams.items():
            teams.setdefault(team.lower(), []).append(name)
        if any(len({play.won.get(x, False) for x in team}) > 1 for team in teams.values()):
            play.teams, teams = {}, {}  # they did not win or lose together, so these are clubs
        for members in teams.values():
            seats = " ".join(str(play.names.index(x) + 1) for x in members if x in play.names)
            setup.set("team", f"{play.teams[members[0]][: limits.NAME_LENGTH]} = {seats}")
        headers = {"name": self.name} | play.headers
        name = headers.pop("name")[: limits.NAME_LENGTH].strip()
        if setup.game == "tally":
            headers |= {"name": name, "decimals": str(_decimals(play))}
        for key, text in headers.items():
            setup.set(key, text[: limits.LINE_LENGTH - len(key + ": ")].strip())
        for key, text in self.hints.options:
            setup.set(key, text)
        return setup

    @cached_property
    def _known(self) -> dict[str, str | list[str]]:
        """By name: the headers of each named game such as Golf, and the id of each of ocky's."""
        known: dict[str, str | list[str]] = {phrase(named.name_of(x)): x for x in named_games()}
        return known | {phrase(x): game for game in games.ids() for x in (game, games.title(game))}

    def _lowest_wins(self, name: str, clues: tuple[str, ...]) -> bool:
        """In the game of that name, or else in those that the first telling clue mentions."""
        if (name, clues) not in self._answers:
            found = ([x for x in self._known if f" {x} " in f" {phrase(clue)} "] for clue in clues)
            names = next(filter(None, found), [phrase(name)])
            self._answers[name, clues] = all(_is_lowest(self._known.get(x, [])) for x in names)
        return self._answers[name, clues]


def _is_lowest(game: str | list[str]) -> bool:
    if isinstance(game, list):
        return "wins: lowest" in game
    setup = Setup(game)
    if "round" not in games.rules(game, "table").EVENTS:
        return False  # a sheet may not count what ocky does, such as what is left at darts
    setup.players = [str(seat) for seat in range(setup.rules.PLAYERS[1])]
    return setup.start().lowest_wins


def _decimals(play: Play) -> int:
    rows = [row for row in play.rows if row.kind is not RowKind.TOTAL] or play.rows
    numbers = [play.reading.value(cell) for row in rows for cell in row.cells.values()]
    places = [len(str(number).partition(".")[2]) for number in numbers]
    return min(max(places, default=0), MOST_DECIMALS)


def _take_differences(logged: list[Play]) -> None:
    """Where a log gives each player's total for the season so far."""
    latest: dict[str, Decimal] = {}
    for play in logged:
        for name, text in play.rows[0].cells.items():
            if (total := play.reading.value(text)) is not None:
                points, latest[name] = total - latest.get(name, 0), total
                play.rows[0].cells[name] = f"{points.normalize():f}"


def _places(play: Play, match: Match) -> list[int]:
    """As the sheet gives them; none if it says nothing of who won."""
    if not (play.places or any(play.won.values())):
        return []
    state, scoring = match.state, play.scoring
    scored = {side for side, x in zip(state.side_of, play.names, strict=True) if x in scoring}
    won = [play.won.get(name, False) for name in play.names]
    return plays.places(state, won, [play.places.get(name, 0) for name in play.names], scored)


def _all_scored(play: Play) -> bool:
    return bool(play.rows) and (bool(play.teams) or play.scoring >= set(play.names))


def _favours_lowest(play: Play, match: Match) -> int:
    """1 if the sheet's winners have the lowest score, -1 if the highest, and otherwise 0."""
    totals = [match.state.totals[side] for side in match.state.side_of]
    best = {x for x, place in zip(totals, _places(play, match), strict=False) if place == 1}
    return ((best == {min(totals)}) - (best == {max(totals)})) * _all_scored(play)


def _finish(play: Play, match: Match) -> None:
    state, names = match.state, play.names
    leaders = [name for name, rank in zip(names, state.ranks(), strict=True) if rank == 1]
    starred = [x for row in play.rows[-1:] for x in leaders if row.cells.get(x, "").endswith("*")]
    if 0 < len(starred) < len(state.leaders()) and not (play.won or play.places):
        play.won = dict.fromkeys(starred, True)
        play.warn(f"the star is taken to mean that {listing(starred, 'and')} won the tie")
    places = _places(play, match)
    winners = [name for name, place in zip(names, places, strict=False) if place == 1]
    overruled = bool(winners) and _all_scored(play) and not set(winners) & set(leaders)
    play.contradicted |= overruled
    if state.outcome or match.setup.game != "tally":
        if not state.outcome:
            match.apply("end")
        if not set(winners) <= set(leaders):
            raise Illegal(f"the sheet says {winners[0]} won, but by the rules {leaders[0]} did")
        if len(winners) == 1 < len(leaders):
            match.apply(f"winner {names.index(winners[0]) + 1}")
    elif places and len(state.totals) == 1 and not play.won:
        match.apply("end" if play.rows else "places " + " | ".join(map(str, places)))
    elif places or len(play.won) == len(names):
        plays.finish(match, [name in winners for name in names], places)
        if overruled:
            who = listing(winners, "and")
            play.warn(f"{who} won, as the sheet says, though {leaders[0]} has the better score")
    elif play.rows:
        match.apply("end")
    else:
        raise NotUnderstood("this game has no scores, places or winner")
