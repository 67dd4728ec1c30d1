"""The play file of the BG Stats app, as other projects' exporters write it."""

from ocky_core import games
from ocky_core.text import is_digits
from ocky_stats import spelling
from ocky_stats.figures import number_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_stats.entry import Entry

    Identify = Callable[[str], str]  # a name's version 5 UUID in NAMESPACE, in capitals

# The app knows a play, player or game again by its UUID, so each export must give the same ones.
NAMESPACE = "5d0c8a3e-6f0b-4b7c-9a57-0c1e7d2f4a61"
FROM_BG_STATS = "bgstats-"  # begins the id of a game that came from the app
SEAT_AS_RELEASED = (
    "Seat(name=%r, score=%r, rank=%r, side_rank=%r, won=%r, side=%r, team=%r, left=%r)"
)
UNDATED = "The record has no date; this is when its file was saved."
# By name in lower case. A record's own `bgg:` comes first.
BGG_IDS = {
    "battleships": 2425,
    "cribbage": 2398,
    "farkle": 3181,
    "hearts": 6887,
    "oh hell": 1116,
    "scrabble": 320,
    "uno": 2223,
    "yahtzee": 2243,
}


class Listing:
    """Things that plays refer to by number."""

    def __init__(self, what: str, identify: "Identify") -> None:
        self._what, self._identify = what, identify
        self.numbers: dict[str, int] = {}
        self.items: list[dict[str, object]] = []

    def number(self, key: str, name: str, changed: str, **facts: object) -> int:
        if key not in self.numbers:
            self.numbers[key] = len(self.items) + 1
            identity = {"id": self.numbers[key], "uuid": self._identify(self._what + ":" + key)}
            self.items.append(dict(identity, name=name, modificationDate=changed, **facts))
        return self.numbers[key]


def document(
    finished: "list[Entry]", changed: list[str], me: str, identify: "Identify"
) -> dict[str, object]:
    """`changed` has a time for each game. `me` is the owner's key, or "" for who played most."""
    players, kinds, places = [Listing(what, identify) for what in ("player", "game", "location")]
    ids: dict[str, int] = {}
    turnout: dict[str, int] = {}
    by_game: dict[str, list[Entry]] = {}
    for entry in finished:
        ids[entry.id] = ids.get(entry.id, 0) + 1
        by_game.setdefault(spelling.game_key(_name(entry)), []).append(entry)
        for seat in entry.seats:
            turnout[seat.key] = turnout.get(seat.key, 0) + 1
    rules = {key: _rules(entries) for key, entries in by_game.items()}
    plays = []
    for entry, when in zip(finished, changed):
        key = spelling.game_key(_name(entry))
        name = _name(by_game[key][0])
        play: dict[str, object] = {"uuid": play_uuid(entry, ids[entry.id] == 1, identify)}
        play.update(_play(entry, when, players, places))
        plays.append(dict(play, gameRefId=kinds.number(name, name, when, **rules[key])))
    keenest = sorted([(-count, players.numbers[key]) for key, count in turnout.items()] or [(0, 0)])
    return {
        "about": "Plays from ocky, to be imported into BG Stats.",
        "players": players.items,
        "locations": places.items,
        "games": kinds.items,
        "plays": plays,
        "userInfo": {"meRefId": players.numbers[me] if me else keenest[0][1]},
    }


def _name(entry: "Entry") -> str:
    return entry.kind if entry.game == "tally" else games.title(entry.game)


def _rules(entries: "list[Entry]") -> dict[str, object]:
    """What the app keeps once for a game, from all its plays."""
    given = [int(one.bgg) for one in entries if is_digits(one.bgg) and 0 < int(one.bgg) < 10**9]
    return {
        "bggId": given[0] if given else BGG_IDS.get(entries[0].game_name.lower(), 0),
        "highestWins": 2 * sum(one.lowest_wins for one in entries) <= len(entries),
        "noPoints": not any(_has_points(one) for one in entries),
        "cooperative": all(one.together for one in entries),
        "usesTeams": any(seat.team for one in entries for seat in one.seats),
    }


def _has_points(entry: "Entry") -> bool:
    """Not if they are only the noughts that a verdict leaves."""
    ranked = bool(entry.winners) and any(seat.side for seat in entry.seats)
    return any(x.score is not None and (x.score or entry.scored or ranked) for x in entry.seats)


def _play(entry: "Entry", changed: str, players: Listing, places: Listing) -> dict[str, object]:
    played = entry.date + " 00:00:00"[len(entry.date) - 10 :] if entry.date else changed
    teams = any(seat.team for seat in entry.seats)
    undated = "" if entry.date else UNDATED
    has_points = _has_points(entry)
    scores = []
    for order, seat in enumerate(entry.seats, 1):
        score = {
            "playerRefId": players.number(seat.key, seat.name, changed, isAnonymous=False),
            "score": number_text(seat.score) if has_points and seat.score is not None else "",
            "winner": seat.won,
            "rank": seat.rank,
            "seatOrder": order,
            "startPlayer": False,
            "newPlayer": False,
        }
        if teams:
            score["team"] = str(seat.side)
            score["teamName"] = seat.team  # our own, as is the next
        if seat.left:
            score["left"] = True  # which orders a game that nobody won
        scores.append(score)
    play: dict[str, object] = {
        "modificationDate": changed,
        "entryDate": played,
        "playDate": played,
        "usesTeams": teams,
        "durationMin": entry.minutes,
        "rounds": 0,
        "ignored": False,
        # Ties broken by the table, draws and lost solitaires cannot be told from the scores.
        "manualWinner": True,
        "scoringSetting": 0,
        "comments": "\n".join(filter(None, (entry.title, entry.note, undated))),
        "playerScores": scores,
    }
    if has_points and not entry.scored and len({seat.score for seat in entry.seats}) == 1:
        play["scored"] = False  # our own: these are only where everyone began
    if entry.place:
        play["locationRefId"] = places.number(
            spelling.player_key(entry.place), entry.place, changed
        )
    return play


def play_uuid(entry: "Entry", by_id: bool, identify: "Identify") -> str:
    if by_id and entry.id.startswith(FROM_BG_STATS):
        return entry.id[len(FROM_BG_STATS) :].upper()
    if by_id and entry.id:
        return identify("play:" + entry.id)
    # A file's name says little, so without an id of its own a game is known by its result too.
    seats = [SEAT_AS_RELEASED % ((one.name,) + one[2:9]) for one in entry.seats]
    return identify("play:(" + repr(entry.file) + ", [" + ", ".join(seats) + "])")
