"""A season's table, by points for places."""

from ocky_stats.figures import as_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ocky_stats.entry import Entry

    Points = tuple[int, ...]  # for each place, in hundredths so that they add up exactly

USUAL_POINTS = (1000, 600, 400, 300, 200, 100)


class LeagueRow:
    def __init__(self, key: str) -> None:
        self.key = key
        self.name = ""  # as last written
        self.played = self.won = self.hundredths = 0
        self.place = 0  # shared by those with equal points

    @property
    def points(self) -> float:
        return as_number(self.hundredths)


def standings(entries: "Sequence[Entry]", points: "Points") -> list[LeagueRow]:
    """Best first. Of those with equal points, whoever won more or played less is listed first."""
    players: dict[str, LeagueRow] = {}
    for entry in entries:
        earns = not entry.lost
        for seat in entry.seats if entry.counts else ():
            player = players.get(seat.key) or players.setdefault(seat.key, LeagueRow(seat.key))
            player.name = seat.name
            player.played += 1
            player.won += seat.won
            if earns and seat.side_rank <= len(points):
                player.hundredths += points[seat.side_rank - 1]
    table = sorted(
        players.values(), key=lambda one: (-one.hundredths, -one.won, one.played, one.key)
    )
    places: dict[int, int] = {}
    for place, player in enumerate(table, 1):
        player.place = places.setdefault(player.hundredths, place)
    return table


def seasons(entries: "Sequence[Entry]", points: "Points") -> list[tuple[str, list[LeagueRow]]]:
    """Each year and its table, the latest first. Undated games are in none."""
    years: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.date and entry.counts:
            years.setdefault(entry.date[:4], []).append(entry)
    return [(year, standings(years[year], points)) for year in sorted(years, reverse=True)]
