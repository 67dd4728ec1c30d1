"""Wins, averages, records, head-to-head and ratings, over finished games in order of date."""

from ocky_stats import spelling
from ocky_stats.figures import as_number, rounded

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any, TypeVar

    from ocky_stats.entry import Entry, Seat

    Item = TypeVar("Item")

FIRST_RATING = 1500.0
MOST_AT_STAKE = 32.0  # rating points in one game, however many play
TENFOLD_ODDS = 400.0  # the gap in rating at which the better player is ten times as likely to win
GAMES_BETWEEN_PAUSES = 20


def in_order(items: "Sequence[Item]", key: "Callable[[Item], Any]") -> "list[Item]":
    """A sort in which equals keep their order."""
    return [items[at] for _, at in sorted([(key(item), at) for at, item in enumerate(items)])]


class Scores:
    """One player's games of one kind. Scores are of those that they stayed to the end of."""

    def __init__(self, player: "Player", kind: "Kind") -> None:
        self.player, self.kind = player, kind
        self.played = self.won = self.legs = 0
        self.scores: list[int] = []  # in hundredths

    def average_tenths(self) -> int:
        return rounded(sum(self.scores), 10 * len(self.scores))

    def best(self) -> float:
        return as_number(min(self.scores) if self.kind.lowest_wins else max(self.scores))


class Meetings:
    """How often one player finished ahead of another, level, and behind."""

    def __init__(self, other: "Player") -> None:
        self.other = other
        self.ahead = self.level = self.behind = 0

    def __str__(self) -> str:
        return f"{self.ahead}–{self.level}–{self.behind}"


class Player:
    def __init__(self) -> None:
        self.name = ""  # as last written
        self.played = self.won = self.places = self.streak = self.best_streak = 0
        self.rating = FIRST_RATING
        self.ratings: list[tuple[int, float]] = []  # after the nth game of them all
        self.kinds: list[Scores] = []  # in the order first played
        self.rivals: list[Meetings] = []  # in the order first met
        self.against: dict[Player, Meetings] = {}

    def average_place_hundredths(self) -> int:
        return rounded(100 * self.places, self.played)

    def meet(self, other: "Player") -> Meetings:
        met = self.against[other] = Meetings(other)
        self.rivals.append(met)
        return met


class Record:
    def __init__(self, amount: int, holder: str, entry: "Entry") -> None:
        self.amount, self.value = amount, as_number(amount)
        self.holder, self.entry = holder, entry


class Kind:
    """Games whose scores can be compared."""

    def __init__(self) -> None:
        self.name = ""  # as last written
        self.lowest_wins = False
        self.played = self.won = 0  # by anyone
        self.in_legs = False  # and then its scores are three-dart averages
        self.contested = False  # not always solo or co-operative
        self.players: list[Scores] = []  # in the order that they first played
        self.scores_of: dict[Player, Scores] = {}
        self.records: dict[str, Record] = {}  # by feat


class Stats:
    """Run `count` to its end before use."""

    def __init__(self, entries: "Sequence[Entry]") -> None:
        self.games = [entry for entry in entries if entry.counts]
        self.players: list[Player] = []
        self.kinds: list[Kind] = []
        self._players: dict[str, Player] = {}
        self._kinds: dict[str, Kind] = {}

    def count(self) -> "Iterator[None]":
        """Yields now and then, to let a caller pause."""
        names = [entry.kind for entry in self.games]
        keys = {name: spelling.game_key(name) for name in set(names)}
        scored_upwards = {
            keys[name]
            for name, entry in zip(names, self.games)
            if entry.scored and not entry.lowest_wins
        }
        for number, entry in enumerate(self.games, 1):
            name = names[number - 1]
            suffix = ", lowest wins" if entry.lowest_wins and keys[name] in scored_upwards else ""
            kind = self._kinds.get(keys[name] + suffix)
            if kind is None:
                kind = self._kinds[keys[name] + suffix] = Kind()
                self.kinds.append(kind)
            kind.name = name + suffix
            self._count(entry, kind, number)
            if number % GAMES_BETWEEN_PAUSES == 0:
                yield
        self.players = in_order(self.players, lambda one: (-one.won, -one.rating, one.name))
        self.kinds = in_order(self.kinds, lambda one: -one.played)

    def busiest(self, count: int) -> list[Player]:
        """Those with the most games, in the order of `players`."""
        chosen = in_order(self.players, lambda one: -one.played)[:count]
        return [player for player in self.players if player in chosen]

    def _count(self, entry: "Entry", kind: Kind, number: int) -> None:
        seats, players, won, lost = entry.seats, [], False, entry.lost
        for seat in seats:
            player = self._players.get(seat.key)
            if player is None:
                player = self._players[seat.key] = Player()
                self.players.append(player)
            players.append(player)
            won = won or seat.won
        kind.lowest_wins |= entry.lowest_wins
        kind.played += 1
        kind.won += won
        kind.contested |= _meet(seats, players, not won)
        for seat, player in zip(seats, players):
            own = kind.scores_of.get(player)
            if own is None:
                own = kind.scores_of[player] = Scores(player, kind)
                kind.players.append(own)
                player.kinds.append(own)
            player.name = seat.name
            player.played += 1
            own.played += 1
            player.places += seat.side_rank + lost  # second to the game itself
            player.ratings.append((number, player.rating))
            if seat.won:
                player.won += 1
                own.won += 1
                player.streak += 1
                player.best_streak = max(player.best_streak, player.streak)
            else:
                player.streak = 0
            if entry.scored and not seat.left and seat.merit is not None:
                own.scores.append(seat.merit)
            if seat.legs is not None:
                own.legs += seat.legs
                kind.in_legs = True
        if entry.scored:
            _try_records(entry, kind)


def _try_records(entry: "Entry", kind: Kind) -> None:
    """A record stays with whoever set it first."""
    sign = -1 if entry.lowest_wins else 1
    stayed = [(one.merit, one) for one in entry.seats if not one.left and one.merit is not None]
    if not stayed:
        return
    best, top = stayed[0]
    only_won_or_lost = len(stayed) > 1 and not entry.lowest_wins
    for score, seat in stayed:
        only_won_or_lost = only_won_or_lost and score == 100 * seat.won
        if sign * score > sign * best or (score == best and seat.won and not top.won):
            best, top = score, seat
    if only_won_or_lost:
        return
    feats = [("Best average" if kind.in_legs else "Best score", best, sign)]
    margins = [abs(best - score) for score, seat in stayed if seat.side != top.side]
    if top.won and margins and min(margins) and not kind.in_legs:
        feats.append(("Widest win", min(margins), 1))
    for feat, amount, better in feats:
        held = kind.records.get(feat)
        if held is None or better * amount > better * held.amount:
            kind.records[feat] = Record(amount, entry.side_name(top), entry)


def _meet(seats: "list[Seat]", players: list[Player], drawn: bool) -> bool:
    """Elo, with a game counted as a duel between each pair of opponents, if there are any."""
    sides = [seat.side for seat in seats]
    smallest = min(map(sides.count, sides))
    if smallest == len(sides):
        return False
    # One stake for every duel keeps the sum of the ratings the same, even with uneven teams.
    stake = MOST_AT_STAKE / (len(sides) - smallest)
    table = [
        (seat.side, 0 if drawn else seat.rank, player, 10 ** (player.rating / TENFOLD_ODDS))
        for seat, player in zip(seats, players)
    ]
    for at, (side, rank, player, strength) in enumerate(table, 1):
        against = player.against
        for other_side, other_rank, other, other_strength in table[at:]:
            if side == other_side:
                continue
            mine = against.get(other) or player.meet(other)
            theirs = other.against.get(player) or other.meet(player)
            if rank < other_rank:
                result = 1.0
                mine.ahead += 1
                theirs.behind += 1
            elif rank > other_rank:
                result = 0.0
                mine.behind += 1
                theirs.ahead += 1
            else:
                result = 0.5
                mine.level += 1
                theirs.level += 1
            gain = stake * (result - strength / (strength + other_strength))
            player.rating += gain
            other.rating -= gain
    return True
