"""The page of statistics, and the evening's card."""

import page

from ocky.phone.engine.table import card
from ocky_core.text import counted, listing, ordinal
from ocky_stats import league, spelling, tables
from ocky_stats.figures import number_text
from ocky_stats.stats import FIRST_RATING, Stats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ocky.phone.engine.results import Progress, Results
    from ocky_stats.entry import Entry

PLAYERS_GRAPHED, PLAYERS_COMPARED, GAMES_IN_DETAIL = 6, 48, 12
MOST_POINTS = 80  # in a line
MOST_ON_A_CARD = 12


def _plain(table: tables.Table) -> dict[str, object]:
    return {"title": table.title, "columns": table.columns, "rows": table.rows}


def _minute(entry: "Entry") -> str:
    return entry.date + " 12:00"[len(entry.date) - 10 :]


def _evening(games: "list[Entry]") -> "tuple[str, list[Entry]]":
    """The day and the games of the latest. It runs on past midnight, until six."""
    if not (games and games[-1].date):
        return "", []
    start, count = page.evening(_minute(games[-1])), 1
    while count < len(games) and games[-1 - count].date and _minute(games[-1 - count]) >= start:
        count += 1
    return start[:10], games[-count:]


def _evening_card(day: str, games: "list[Entry]") -> dict[str, object]:
    table = league.standings(games, league.USUAL_POINTS)
    rows: list[list[object]] = [
        [ordinal(one.place), one.name, number_text(one.points) + " pts", one.place == 1]
        for one in table
    ]
    foot = [
        f"{one.title or one.game_name}: {listing(one.winners, 'and') or 'no winner'}"
        for one in games[:MOST_ON_A_CARD]
    ]
    foot += [f"and {len(games) - len(foot)} more"] * (len(games) > len(foot))
    return card("Games night", day, counted(len(games), "game"), rows, foot)


def _ratings(stats: Stats) -> "dict[str, object] | None":
    players = [player for player in stats.busiest(PLAYERS_GRAPHED) if player.against]
    count = len(stats.games)
    if count < 2 or not players:
        return None
    steps = list(range(0, count, count // MOST_POINTS + 1)) + [count]
    lines = []
    for player in players:
        ratings, at, line = player.ratings, 0, []
        for step in steps:
            while at < len(ratings) and ratings[at][0] <= step:
                at += 1
            line.append(round(ratings[at - 1][1] if at else FIRST_RATING))
        lines.append(line)
    names = [player.name for player in players]
    return {"title": "Ratings, game by game", "steps": steps, "names": names, "lines": lines}


class Figures:
    def __init__(self, results: "Results") -> None:
        self._results = results

    def of(self, game: str, year: str) -> "Generator[Progress, None, dict[str, object]]":
        """Of that game and that year, or with "" of all."""
        return self._results.using_entries(lambda entries: self._of(entries, game, year))

    def _of(
        self, entries: "list[Entry]", game: str, year: str
    ) -> "Generator[Progress, None, dict[str, object]]":
        everything = [entry for entry in entries if entry.counts]
        keys = {name: spelling.game_key(name) for name in {one.game_name for one in everything}}
        names = {key: name for name, key in keys.items()}
        years = sorted({entry.date[:4] for entry in everything} - {""}, reverse=True)
        wanted = spelling.game_key(game)
        games = [
            entry
            for entry in everything
            if (not game or keys[entry.game_name] == wanted) and entry.date.startswith(year)
        ]
        stats = Stats(games)
        for _ in stats.count():
            yield 0, 0
        day, evening = _evening(everything)
        tonight = "Tonight" if day == page.evening(page.date())[:10] else "The last evening"
        season = year or (games[-1].date[:4] if games else "")
        in_season = [entry for entry in games if season and entry.date.startswith(season)]
        compared = stats.busiest(PLAYERS_COMPARED)
        points = league.USUAL_POINTS
        return {
            "games": [names[key] for key in sorted(names)],
            "years": years,
            "evening": _plain(tables.league(league.standings(evening, points), tonight)),
            "card": _evening_card(day, evening) if evening else None,
            "league": _plain(
                tables.league(league.standings(in_season, points), "League, " + season)
            ),
            "rule": tables.points_rule(points),
            "players": _plain(tables.players(stats)),
            "wins": [(player.name, player.won) for player in stats.players],
            "ratings": _ratings(stats),
            "averages": [_plain(tables.averages(kind)) for kind in stats.kinds[:GAMES_IN_DETAIL]],
            "records": _plain(tables.records(stats.kinds)),
            "rivals": [
                (
                    player.name,
                    [(met.other.name, met.ahead, met.level, met.behind) for met in player.rivals],
                )
                for player in compared
                if player.rivals
            ],
        }
