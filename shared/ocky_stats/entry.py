"""What is known of a game without replaying it. None of it is secret."""

from collections import namedtuple

from ocky_core import games
from ocky_core.missing import Unread
from ocky_core.text import counted, is_digits, listing, ordinal
from ocky_stats import spelling
from ocky_stats.figures import fixed, hundredths, number_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, NamedTuple

    from ocky_core.match import Match

    class Seat(NamedTuple):
        name: str
        key: str  # the same for every spelling of the name
        score: float | None  # None in a game of places alone
        rank: int  # counting players: 1, 1, 3, 3
        side_rank: int  # counting sides: 1, 1, 2, 2. This is the place that people are shown
        won: bool
        side: int
        team: str
        left: bool
        legs: int | None  # in a game whose score is only what was left
        merit: int | None  # in hundredths: the score, or with legs the average

    class Facts(NamedTuple):
        file: str  # from the library's top, with forward slashes
        date: str  # YYYY-MM-DD and perhaps HH:MM, so that it sorts
        approximate: bool  # the date is that of a sync, or marked "about"
        number: int  # on the device, which orders the games of one date; or 0
        date_doubt: str  # why the record's date could not be used
        game: str
        game_name: str  # the game's title, or the tally's name
        mode: str
        lowest_wins: bool
        together: bool  # a co-operative game
        outcome: str  # empty until the game is finished
        counts: bool  # in statistics
        scored: bool  # false if there were only places or a verdict
        id: str
        title: str
        place: str
        note: str
        bgg: str  # its number at BoardGameGeek, if the record gives one
        minutes: int  # that it took, or 0 if that is not known
        missing: bool  # the game is not here, so nothing is known of its result
        seats: list[Seat]

else:
    Seat = namedtuple("Seat", "name key score rank side_rank won side team left legs merit")
    Facts = namedtuple(
        "Facts",
        "file date approximate number date_doubt game game_name mode lowest_wins together outcome "
        "counts scored id title place note bgg minutes missing seats",
    )

TALLY = games.title("tally")


class Entry(Facts):
    def fields(self) -> "list[Any]":
        """As plain data, for `restored`."""
        return list(self)[:-1] + [[list(seat) for seat in self.seats]]

    @property
    def name(self) -> str:
        """What `ocky list` calls the game."""
        return self.file.rpartition(".")[0]

    @property
    def day(self) -> str:
        """For people to read."""
        return "~" * self.approximate + self.date[:10]

    @property
    def kind(self) -> str:
        """Scores can be compared only among games of one kind, whatever its case."""
        if self.game_name != TALLY:
            return self.game_name if self.mode == "table" else self.game_name + ", Play mode"
        return self.game_name + ", lowest wins" * self.lowest_wins + ", together" * self.together

    @property
    def winners(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.won]

    @property
    def lost(self) -> bool:
        """Whether this is a solo or co-operative game that was not won."""
        for seat in self.seats:
            if seat.won or seat.side:
                return False
        return self.counts

    def sides(self) -> list[Seat]:
        """A seat of each, from first place to last."""
        firsts = {seat.side: at for at, seat in reversed(list(enumerate(self.seats)))}
        order = sorted([(self.seats[at].rank, at) for at in firsts.values()])
        return [self.seats[at] for _, at in order]

    def side_name(self, seat: Seat) -> str:
        if self.together:
            return listing([one.name for one in self.seats], "and")
        return seat.team or seat.name

    def result_of(self, seat: Seat) -> str:
        """Their score, or else their place if they had opponents."""
        if self.missing:
            return ""
        if seat.legs is not None and self.counts:
            return f"{counted(seat.legs, 'leg')}, avg {fixed((seat.merit or 0) // 10, 1)}"
        if seat.score is not None and (self.scored or not self.counts):
            return number_text(seat.score)
        return ordinal(seat.side_rank) if any(one.side for one in self.seats) else ""


def restored(fields: "list[Any]") -> Entry:
    """It takes the list apart."""
    fields[-1] = [Seat(*seat) for seat in fields[-1]]
    return Entry(*fields)


def summarise(
    match: "Match", file: str, date: "tuple[str, bool, int]", date_doubt: str = ""
) -> Entry:
    """`date` is the header as read: its text, whether it is approximate, and the game's number."""
    state, about = match.state, match.setup.about
    winners, scores = state.winners(), state.score_values()
    seats = []
    for seat, (name, rank, place) in enumerate(zip(state.names, state.ranks(), state.side_ranks())):
        side = state.side_of[seat]
        in_team = state.side_of.count(side) > 1 or state.side_names[side] != name
        legs, merit = state.figures(side) or (None, scores[side])
        seats.append(
            [name, spelling.player_key(name), scores[side], rank, place, seat in winners, side]
            + [state.side_names[side] if in_team else "", seat not in state.playing, legs]
            + [None if merit is None else hundredths(merit)]
        )
    minutes = about.get("duration", "")
    fields: list[object] = [file, date[0], date[1], date[2], date_doubt]
    fields += [match.setup.game, state.title(), match.setup.mode]
    fields += [state.lowest_wins and not state.figures(0)]
    fields += [match.setup.options.get("wins") == "together"]
    fields += [state.outcome, state.counts(), state.has_scores()]
    fields += [about.get(key, "") for key in ("id", "title", "place", "note", "bgg")]
    fields += [int(minutes) if is_digits(minutes) and len(minutes) < 6 else 0]
    return restored(fields + [isinstance(state, Unread), seats])
