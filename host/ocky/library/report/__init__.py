"""The report: one page with no scripts, which loads nothing from anywhere."""

from typing import NamedTuple

from ocky import pages
from ocky.library import tables
from ocky.library.entry import Entry
from ocky.library.folder import Library
from ocky.library.report.graph import Graph, Point, plot
from ocky.library.stats import FIRST_RATING, Stats
from ocky.records import read_record
from ocky_core import games
from ocky_core.match import Match
from ocky_core.summary import verdict
from ocky_core.words import counted

PLAYERS_GRAPHED = 8
PLAYERS_COMPARED = 12


class Card(NamedTuple):
    entry: Entry
    game: str
    verdict: str
    graph: Graph
    key: list[tuple[int, str, int]]  # line, name and total, from first place to last


def page(library: Library, entries: list[Entry], graphs: int) -> str:
    stats = Stats(entries)
    rated = [player for player in stats.busiest(PLAYERS_GRAPHED) if player.against]
    ratings = [[(one.ratings[0][0] - 1, FIRST_RATING), *one.ratings] for one in rated]
    days = [entry.date[:10] for entry in entries if entry.date]
    return pages.render(
        __name__,
        stats=stats,
        counted=counted,
        unfinished=len(entries) - len(stats.games),
        unreadable=len(library.faults),
        period=" to ".join(sorted({days[0], days[-1]})) if days else "",
        players=tables.players(stats),
        averages=tables.averages(stats, stats.players),
        records=tables.records(stats),
        compared=[one for one in stats.busiest(PLAYERS_COMPARED) if one.against],
        rating_graph=plot(ratings) if rated else None,
        rating_key=[(line, one.name, round(one.rating)) for line, one in enumerate(rated)],
        cards=[_card(one, read_record(library.path(one))) for one in entries[::-1][:graphs]],
    )


def _card(entry: Entry, match: Match) -> Card:
    state = match.state
    sides = dict.fromkeys(seat.side for seat in sorted(entry.seats, key=lambda seat: seat.rank))
    key = [(side, state.side_names[side], state.totals[side]) for side in sides]
    winners = list(dict.fromkeys(seat.team or seat.name for seat in entry.seats if seat.won))
    said = verdict(bool(entry.outcome), winners)
    return Card(entry, games.title(entry.game), said, plot(_totals(match)), key)


def _totals(match: Match) -> list[list[Point]]:
    """Each side's total whenever one changed. A round entered a seat at a time is one step."""
    opening = match.setup.start()
    columns = [list(opening.totals)]
    midway = False
    for _, _, state in match.history():
        if state.totals != columns[-1]:
            if midway:
                columns.pop()
            columns.append(list(state.totals))
            midway = True
        midway = midway and bool(getattr(state, "cells", ()))
    return [
        [(at, totals[side]) for at, totals in enumerate(columns) if side < len(totals)]
        for side in range(len(match.state.totals))
    ]
