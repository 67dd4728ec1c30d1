"""The statistics as tables, for the terminal and the report alike."""

from collections.abc import Sequence
from typing import NamedTuple

from ocky.library.league import Points, Standing, as_number
from ocky.library.stats import Kind, Player, Stats
from ocky_core.words import counted, listing


class Table(NamedTuple):
    columns: Sequence[str]  # one that starts with ">" is set flush right
    rows: Sequence[Sequence[object]]
    title: str


def players(stats: Stats) -> Table:
    columns = ("Player", ">Played", ">Won", ">Won %", ">Rating", ">Avg place", ">Best run")
    rows = [
        (
            *(one.name, one.played, one.won, one.share_won),
            *(round(one.rating), f"{one.average_place:.2f}", one.best_streak),
        )
        for one in stats.players
    ]
    return Table(columns, rows, counted(len(stats.games), "finished game"))


def averages(kind: Kind, shown: set[Player] | None = None) -> Table:
    """Those who won most come first. A game that is never scored has no columns for scores."""
    figures = (">Three-dart average", ">Best", ">Legs") if kind.in_legs else (">Average", ">Best")
    columns = ("Player", ">Played", ">Won", *figures)
    width = len(columns) if any(own.scores for own in kind.players.values()) else 3
    rows = []
    for player, own in sorted(kind.players.items(), key=lambda one: (-one[1].won, -one[1].played)):
        if shown is None or player in shown:
            scores = (f"{own.average:.1f}", kind.best(own)) if own.scores else ("", "")
            rows.append((player.name, own.played, own.won, *scores, own.legs)[:width])
    return Table(columns[:width], rows, f"{kind.name}: {counted(kind.played, 'game')}")


def records(kinds: list[Kind]) -> Table:
    rows = [
        (kind.name, feat, record.value, record.holder, record.entry.day or record.entry.name)
        for kind in sorted(kinds, key=lambda kind: kind.name.casefold())
        for feat, record in sorted(kind.records.items())
    ]
    return Table(("Game", "Record", ">Points", "Held by", "Set"), rows, "Records")


def rivals(shown: list[Player]) -> Table:
    """Each pair once, those who have met most often first."""
    order = {player: at for at, player in enumerate(shown)}
    pairs = [
        (player.name, other.name, met.ahead, met.level, met.behind)
        for player, at in order.items()
        for other, met in player.against.items()
        if order.get(other, at) >= at
    ]
    pairs.sort(key=lambda pair: -sum(pair[2:]))
    return Table(("Player", "Against", ">Ahead", ">Level", ">Behind"), pairs, "Head to head")


def league(standings: list[Standing], title: str) -> Table:
    rows = [(one.place, one.name, one.played, one.won, one.points) for one in standings]
    return Table((">Place", "Player", ">Played", ">Won", ">Points"), rows, title)


def points_rule(points: Points) -> str:
    return "Points for places: " + ", ".join(str(as_number(one)) for one in points)


def champions(seasons: dict[str, list[Standing]], this_year: str) -> Table:
    rows = [
        (
            year + " so far" * (year == this_year),
            some_names([one.name for one in table if one.place == 1]),
            table[0].points,
        )
        for year, table in seasons.items()
    ]
    return Table(("Year", "Champion", ">Points"), rows, "Champions")


def some_names(names: list[str]) -> str:
    return listing(names if len(names) <= 4 else [*names[:3], f"{len(names) - 3} others"], "and")


def player_json(player: Player) -> dict[str, object]:
    return {
        "name": player.name,
        "played": player.played,
        "won": player.won,
        "rating": round(player.rating),
        "average_place": player.average_place,
        "best_run": player.best_streak,
        "games": [
            {"kind": kind.name, "played": own.played, "won": own.won}
            | {"average": own.average, "best": kind.best(own)}
            | ({"legs": own.legs} if kind.in_legs else {})
            for kind, own in player.kinds.items()
        ],
        "against": [
            {"name": other.name, "ahead": met.ahead, "level": met.level, "behind": met.behind}
            for other, met in player.against.items()
        ],
    }
