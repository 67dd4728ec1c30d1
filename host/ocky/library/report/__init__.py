"""The report: one page with no scripts, which loads nothing from anywhere."""

from datetime import date
from typing import NamedTuple

from ocky import pages
from ocky.library.folder import Library
from ocky.library.report.graph import Graph, Point, plot
from ocky.records import read_record
from ocky_core import progress
from ocky_core.match import Match
from ocky_core.summary import verdict
from ocky_core.text import counted
from ocky_stats import league, tables
from ocky_stats.entry import Entry
from ocky_stats.stats import FIRST_RATING, Kind, Stats

PLAYERS_GRAPHED = 6
PLAYERS_COMPARED = 12
GAMES_IN_VIEW = 12


class Card(NamedTuple):
    entry: Entry
    verdict: str
    graph: Graph | None
    step: str
    key: list[tuple[int, str, str]]  # line, name and result, from first place to last


class Section(NamedTuple):
    kind: Kind
    headline: str
    players: tables.Table


def page(library: Library, entries: list[Entry], graphs: int, points: tuple[int, ...]) -> str:
    stats = Stats(entries)
    list(stats.count())
    rated = [player for player in stats.busiest(PLAYERS_GRAPHED) if player.against]
    ratings = [[(one.ratings[0][0] - 1, FIRST_RATING), *one.ratings] for one in rated]
    days = [entry.date[:10] for entry in entries if entry.date]
    seasons = league.seasons(entries, points)
    leagues = [tables.league(league.standings(entries, points), "League")]
    if len(seasons) > 1:
        year, latest_season = seasons[0]
        leagues[0].title = "League, all years"
        leagues.insert(0, tables.league(latest_season, f"League, {year}"))
    sections = [Section(kind, _headline(kind), tables.averages(kind)) for kind in stats.kinds]
    latest = [entry for entry in reversed(entries) if entry.counts or not entry.outcome][:graphs]
    return pages.render(
        __name__,
        stats=stats,
        counted=counted,
        unfinished=sum(not entry.outcome for entry in entries),
        unreadable=len(library.faults),
        period=" to ".join(sorted({days[0], days[-1]})) if days else "",
        leagues=leagues,
        points_rule=tables.points_rule(points),
        champions=tables.champions(seasons, str(date.today().year)),
        players=tables.players(stats),
        most_played=sections[:GAMES_IN_VIEW],
        less_played=sorted(sections[GAMES_IN_VIEW:], key=lambda one: one.kind.name.casefold()),
        compared=[one for one in stats.busiest(PLAYERS_COMPARED) if one.against],
        rating_graph=plot(ratings) if rated else None,
        rating_key=[(line, one.name, round(one.rating)) for line, one in enumerate(rated)],
        cards=[_card(one, read_record(library.path(one))) for one in latest],
    )


def _headline(kind: Kind) -> str:
    played = "Played " + ("once" if kind.played == 1 else f"{kind.played} times")
    most = max(own.won for own in kind.players)
    if not kind.contested or not most:
        return f"{played}, won {kind.won}"
    leaders = [own.player.name for own in kind.players if own.won == most]
    return f"{played}. Most wins: {tables.some_names(leaders)} ({most})"


def _card(entry: Entry, match: Match) -> Card:
    key = [(seat.side, entry.side_name(seat), entry.result_of(seat)) for seat in entry.sides()]
    winners = [entry.side_name(seat) for seat in entry.sides() if seat.won]
    said = "Lost" if entry.lost else verdict(bool(entry.outcome), winners)
    graph = plot(_totals(match)) if entry.scored else None
    return Card(entry, said, graph, progress.step_name(match).capitalize(), key)


def _totals(match: Match) -> list[list[Point]]:
    columns = [totals for totals in progress.steps(match) if totals is not None]
    unit = 10**match.state.decimals
    return [
        [(at, totals[side] / unit) for at, totals in enumerate(columns) if side < len(totals)]
        for side in range(len(match.state.totals))
    ]
