"""What the library knows of a game without replaying it. None of it is secret."""

import re
from typing import NamedTuple

from ocky.library import dates
from ocky_core import games
from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.words import counted, listing, ordinal

DEVICE_ID = re.compile(r"[0-9a-f]{8,32}-(\d{1,9})-[0-9a-f]{4}")


class Seat(NamedTuple):
    name: str
    score: float | None  # None in a game of places alone
    rank: int  # counting players: 1, 1, 3, 3
    side_rank: int  # counting sides: 1, 1, 2, 2. This is the place that people are shown
    won: bool
    side: int
    team: str
    left: bool
    legs: int | None = None  # with the average, in a game whose score is only what was left
    average: float = 0

    @property
    def merit(self) -> float | None:
        """The figure to compare with other games'."""
        return self.score if self.legs is None else self.average

    @property
    def key(self) -> str:
        return player_key(self.name)


class Entry(NamedTuple):
    file: str  # from the library's top, with forward slashes
    id: str
    date: str  # as `dates.normalise` gives it, so that it sorts
    approximate: bool  # the date is that of the sync which brought the game, or marked "about"
    number: int  # on the device, which orders the games of one date; otherwise 0
    date_doubt: str  # why the record's date could not be used
    title: str
    place: str
    note: str
    game: str
    game_name: str  # the game's title, or the tally's name
    bgg: str  # its number at BoardGameGeek, if the record gives one
    mode: str
    lowest_wins: bool
    together: bool  # a co-operative game
    outcome: str  # empty until the game is finished
    counts: bool  # in statistics
    scored: bool  # false if there were only places or a verdict
    seats: list[Seat]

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
        mode = "" if self.mode == "table" else ", Play mode"
        if self.game_name != games.title("tally"):
            return self.game_name + mode
        return self.game_name + ", lowest wins" * self.lowest_wins + ", together" * self.together

    @property
    def winners(self) -> list[str]:
        return [seat.name for seat in self.seats if seat.won]

    @property
    def lost(self) -> bool:
        """Whether this is a solo or co-operative game that was not won."""
        return self.counts and not any(seat.won or seat.side for seat in self.seats)

    def side_name(self, seat: Seat) -> str:
        if self.together:
            return listing([one.name for one in self.seats], "and")
        return seat.team or seat.name

    def result_of(self, seat: Seat) -> str:
        """Their score, or else their place if they had opponents."""
        if seat.legs is not None and self.counts:
            return f"{counted(seat.legs, 'leg')}, avg {seat.average}"
        if seat.score is not None and (self.scored or not self.counts):
            return str(seat.score)
        return ordinal(seat.side_rank) if any(one.side for one in self.seats) else ""

    def as_json(self) -> dict[str, object]:
        """The game's result, as `ocky replay` gives it, and what is known about it."""
        about = ("file", "id", "date", "title", "place", "note", "mode", "outcome")
        return {
            "game": self.game,
            "name": self.game_name,
            "finished": bool(self.outcome),
            "winners": self.winners,
            "players": [
                {"name": seat.name, "score": seat.score, "rank": seat.rank}
                | {"side_rank": seat.side_rank}
                | ({"team": seat.team} if seat.team else {})
                for seat in self.seats
            ],
            "counts": self.counts,
            "date_approximate": self.approximate,
        } | {key: getattr(self, key) or None for key in about}


def player_key(name: str) -> str:
    """Names that differ only in case are one player, as they are at a table."""
    return name.lower()


def summarise(match: Match, file: str) -> Entry:
    state, setup = match.state, match.setup
    winners, scores = state.winners(), state.score_values()
    seats = []
    ranks = zip(state.names, state.ranks(), state.side_ranks(), strict=True)
    for seat, (name, rank, side_rank) in enumerate(ranks):
        side = state.side_of[seat]
        in_team = state.side_of.count(side) > 1 or state.side_names[side] != name
        team = state.side_names[side] if in_team else ""
        left = seat not in state.playing
        about, figures = (seat in winners, side, team, left), state.figures(side) or (None, 0)
        seats.append(Seat(name, scores[side], rank, side_rank, *about, *figures))
    try:
        date, doubt = dates.read(setup.about.get("date", "")), ""
    except Refused as refusal:
        date, doubt = dates.Date(), str(refusal)
    from_device = DEVICE_ID.fullmatch(setup.about.get("id", ""))
    return Entry(
        file=file,
        id=setup.about.get("id", ""),
        date=date.text,
        approximate=date.approximate,
        number=date.number or (int(from_device[1]) if from_device else 0),
        date_doubt=doubt,
        title=setup.about.get("title", ""),
        place=setup.about.get("place", ""),
        note=setup.about.get("note", ""),
        game=setup.game,
        game_name=state.title(),
        bgg=setup.about.get("bgg", ""),
        mode=setup.mode,
        lowest_wins=state.lowest_wins and not state.figures(0),
        together=setup.options.get("wins") == "together",
        outcome=state.outcome,
        counts=state.counts(),
        scored=state.has_scores(),
        seats=seats,
    )
