"""Wins, averages, records, head-to-head and ratings, over finished games in order of date."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import combinations

from ocky.library.entry import Entry, Seat

FIRST_RATING = 1500.0
MOST_AT_STAKE = 32.0  # rating points in one game, however many play
TENFOLD_ODDS = 400.0  # the gap in rating at which the better player is ten times as likely to win


@dataclass(slots=True)
class Scores:
    """One player's games of one kind."""

    played: int = 0
    won: int = 0
    legs: int = 0
    scores: list[float] = field(default_factory=list)  # of the games they stayed to the end of

    @property
    def average(self) -> float | None:
        return round(sum(self.scores) / len(self.scores), 1) if self.scores else None


@dataclass(slots=True)
class Meetings:
    """How often one player finished ahead of another, level, and behind."""

    ahead: int = 0
    level: int = 0
    behind: int = 0

    def __str__(self) -> str:
        return f"{self.ahead}–{self.level}–{self.behind}"


@dataclass(slots=True, eq=False)
class Player:
    name: str = ""  # as last written
    played: int = 0
    won: int = 0
    places: int = 0
    streak: int = 0
    best_streak: int = 0
    rating: float = FIRST_RATING
    ratings: list[tuple[int, float]] = field(default_factory=list)  # after the library's nth game
    kinds: "dict[Kind, Scores]" = field(default_factory=dict)
    against: "defaultdict[Player, Meetings]" = field(default_factory=lambda: defaultdict(Meetings))

    @property
    def average_place(self) -> float:
        return round(self.places / self.played, 2)

    @property
    def share_won(self) -> str:
        return f"{self.won / self.played:.0%}"


@dataclass(slots=True)
class Record:
    value: float
    holder: str
    entry: Entry


@dataclass(slots=True, eq=False)
class Kind:
    """Games whose scores can be compared."""

    name: str = ""  # as last written
    lowest_wins: bool = False
    played: int = 0
    won: int = 0  # by anyone
    in_legs: bool = False  # and then its scores are three-dart averages
    contested: bool = False  # not always solo or co-operative
    players: defaultdict[Player, Scores] = field(default_factory=lambda: defaultdict(Scores))
    records: dict[str, Record] = field(default_factory=dict)  # by feat

    def best(self, own: Scores) -> float | None:
        return (min if self.lowest_wins else max)(own.scores, default=None)


class Stats:
    def __init__(self, entries: list[Entry]) -> None:
        self.games = [entry for entry in entries if entry.counts]
        self._players: defaultdict[str, Player] = defaultdict(Player)
        self._kinds: defaultdict[str, Kind] = defaultdict(Kind)
        names = [entry.kind for entry in self.games]
        scored_upwards = {
            name.casefold()
            for name, entry in zip(names, self.games, strict=True)
            if entry.scored and not entry.lowest_wins
        }
        for number, (name, entry) in enumerate(zip(names, self.games, strict=True), 1):
            both_ways = entry.lowest_wins and name.casefold() in scored_upwards
            self._count(entry, name + ", lowest wins" * both_ways, number)
        self.players = sorted(
            self._players.values(), key=lambda one: (-one.won, -one.rating, one.name)
        )
        self.kinds = sorted(self._kinds.values(), key=lambda one: -one.played)

    def busiest(self, count: int) -> list[Player]:
        """Those with the most games, in the order of `players`."""
        chosen = set(sorted(self.players, key=lambda one: -one.played)[:count])
        return [player for player in self.players if player in chosen]

    def _count(self, entry: Entry, kind_name: str, number: int) -> None:
        kind = self._kinds[kind_name.casefold()]
        winners, lost = entry.winners, entry.lost
        kind.name = kind_name
        kind.lowest_wins |= entry.lowest_wins
        kind.played += 1
        kind.won += bool(winners)
        kind.contested = kind.contested or any(seat.side for seat in entry.seats)
        table = [(seat, self._players[seat.key]) for seat in entry.seats]
        _meet(table, drawn=not winners)
        for seat, player in table:
            player.name = seat.name
            player.played += 1
            player.won += seat.won
            player.places += seat.side_rank + lost  # second to the game itself
            player.streak = player.streak + 1 if seat.won else 0
            player.best_streak = max(player.best_streak, player.streak)
            player.ratings.append((number, player.rating))
            scores = player.kinds[kind] = kind.players[player]
            scores.played += 1
            scores.won += seat.won
            if entry.scored and not seat.left and seat.merit is not None:
                scores.scores.append(seat.merit)
            scores.legs += seat.legs or 0
            kind.in_legs |= seat.legs is not None
        self._try_records(entry, kind)

    def _try_records(self, entry: Entry, kind: Kind) -> None:
        """A record stays with whoever set it first."""
        sign = -1 if entry.lowest_wins else 1
        stayed = [
            (seat.merit, seat) for seat in entry.seats if not seat.left and seat.merit is not None
        ]
        only_won_or_lost = len(stayed) > 1 and all(score == seat.won for score, seat in stayed)
        if not stayed or not entry.scored or (only_won_or_lost and not entry.lowest_wins):
            return
        best, top = max(stayed, key=lambda pair: (sign * pair[0], pair[1].won))
        feats = [("Best average" if kind.in_legs else "Best score", best, sign)]
        rivals = [round(abs(best - score), 2) for score, seat in stayed if seat.side != top.side]
        if top.won and rivals and min(rivals) and not kind.in_legs:
            margin = min(rivals)
            feats.append(("Widest win", margin if margin % 1 else int(margin), 1))
        for feat, value, better in feats:
            held = kind.records.get(feat)
            if held is None or better * value > better * held.value:
                kind.records[feat] = Record(value, entry.side_name(top), entry)


def _meet(table: list[tuple[Seat, Player]], drawn: bool) -> None:
    """Elo, with a game counted as a duel between each pair of opponents."""
    duels = [(one, other) for one, other in combinations(table, 2) if one[0].side != other[0].side]
    if not duels:
        return
    # One stake for every duel keeps the sum of the ratings the same, even with uneven teams.
    sides = [seat.side for seat, _ in table]
    stake = MOST_AT_STAKE / (len(sides) - min(map(sides.count, sides)))
    strength = {player: 10 ** (player.rating / TENFOLD_ODDS) for _, player in table}
    for (seat, player), (other_seat, other) in duels:
        if seat.rank > other_seat.rank:
            player, other = other, player
        if drawn or seat.rank == other_seat.rank:
            result = 0.5
            player.against[other].level += 1
            other.against[player].level += 1
        else:
            result = 1.0
            player.against[other].ahead += 1
            other.against[player].behind += 1
        gain = stake * (result - strength[player] / (strength[player] + strength[other]))
        player.rating += gain
        other.rating -= gain
