"""The statistics as tables, for the terminal, the report and the phone alike."""

from ocky_core.text import counted, listing
from ocky_stats import spelling
from ocky_stats.figures import as_number, fixed, hundredths, number_text, rounded
from ocky_stats.stats import in_order

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container, Sequence

    from ocky_stats.league import LeagueRow, Points
    from ocky_stats.stats import Kind, Player, Stats


class Table:
    """A column whose name starts with ">" is set flush right."""

    def __init__(
        self, columns: "Sequence[str]", rows: "Sequence[Sequence[str | int]]", title: str
    ) -> None:
        self.columns, self.rows, self.title = columns, rows, title


def _figure(kind: "Kind", number: float) -> str:
    return fixed(hundredths(number) // 10, 1) if kind.in_legs else number_text(number)


def players(stats: "Stats") -> Table:
    columns = ("Player", ">Played", ">Won", ">Won %", ">Rating", ">Avg place", ">Best run")
    rows = [
        (one.name, one.played, one.won, f"{rounded(100 * one.won, one.played)}%")
        + (round(one.rating), fixed(one.average_place_hundredths(), 2), one.best_streak)
        for one in stats.players
    ]
    return Table(columns, rows, counted(len(stats.games), "finished game"))


def averages(kind: "Kind", shown: "Container[Player] | None" = None) -> Table:
    """Those who won most come first. A game that is never scored has no columns for scores."""
    figures = (">Three-dart average", ">Best", ">Legs") if kind.in_legs else (">Average", ">Best")
    columns = ("Player", ">Played", ">Won") + figures
    width = len(columns) if any(own.scores for own in kind.players) else 3
    rows = []
    for own in in_order(kind.players, lambda one: (-one.won, -one.played)):
        if shown is None or own.player in shown:
            average = fixed(own.average_tenths(), 1) if own.scores else ""
            best = _figure(kind, own.best()) if own.scores else ""
            rows.append((own.player.name, own.played, own.won, average, best, own.legs)[:width])
    return Table(columns[:width], rows, f"{kind.name}: {counted(kind.played, 'game')}")


def records(kinds: "list[Kind]") -> Table:
    rows = [
        (kind.name, feat, _figure(kind, one.value), one.holder, one.entry.day or one.entry.name)
        for kind in in_order(kinds, lambda kind: spelling.game_key(kind.name))
        for feat, one in sorted(kind.records.items())
    ]
    return Table(("Game", "Record", ">Points", "Held by", "Set"), rows, "Records")


def rivals(shown: "list[Player]") -> Table:
    """Each pair once, those who have met most often first."""
    order = {player: at for at, player in enumerate(shown)}
    pairs = [
        (player.name, met.other.name, met.ahead, met.level, met.behind)
        for at, player in enumerate(shown)
        for met in player.rivals
        if order.get(met.other, at) >= at
    ]
    pairs = in_order(pairs, lambda pair: -sum(pair[2:]))
    return Table(("Player", "Against", ">Ahead", ">Level", ">Behind"), pairs, "Head to head")


def league(standings: "list[LeagueRow]", title: str) -> Table:
    rows = [
        (one.place, one.name, one.played, one.won, number_text(one.points)) for one in standings
    ]
    return Table((">Place", "Player", ">Played", ">Won", ">Points"), rows, title)


def points_rule(points: "Points") -> str:
    return "Points for places: " + ", ".join([number_text(as_number(one)) for one in points])


def champions(seasons: "list[tuple[str, list[LeagueRow]]]", this_year: str) -> Table:
    rows = [
        (
            year + " so far" * (year == this_year),
            some_names([one.name for one in table if one.place == 1]),
            number_text(table[0].points),
        )
        for year, table in seasons
    ]
    return Table(("Year", "Champion", ">Points"), rows, "Champions")


def some_names(names: list[str]) -> str:
    return listing(names if len(names) <= 4 else names[:3] + [f"{len(names) - 3} others"], "and")
