"""Games of which a file holds only the results. Each becomes a tally with that very result."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import lru_cache
from pathlib import Path
from typing import TypeVar
from urllib.parse import unquote

from ocky.errors import Problem
from ocky.formats import Account, Doubt, Found, Hints, typed_sum
from ocky.library import dates
from ocky.terminal import plain
from ocky.textfile import composed
from ocky_core import limits, record
from ocky_core.errors import Refused
from ocky_core.game import Game
from ocky_core.match import Match
from ocky_core.setup import Setup
from ocky_core.text import counted, quoted, tidy
from ocky_stats import bgstats

MOST_BYTES, MOST_PLAYS, MOST_SEATS = 100_000_000, 100_000, 200
FROM_BG_STATS, FROM_BGG = bgstats.FROM_BG_STATS, "bgg-"  # start the ids of plays from there
MODIFIED = "modified"  # when, among a play's headers; no record keeps it
RECORD_LINES = "/"  # parts them in an export, where they are quoted as in a URL
LAST = 99  # the place of a loser
ANONYMOUS = "Anonymous player"
Raw = TypeVar("Raw")


class BadPlay(Exception):
    """Says why it cannot come in."""


class LeftOut(Exception):
    """For a play that counts in nobody's statistics. The text follows a number: "ignored"."""


@dataclass(slots=True)
class Seat:
    name: str
    typed: str  # the score
    won: bool
    rank: int = 0  # if the file gives one
    team: str = ""
    left: bool = False
    score: Decimal | None = None


@dataclass(slots=True)
class Play:
    name: str  # of the game
    seats: list[Seat]
    about: dict[str, str]  # headers: id, date and so on
    lowest_wins: bool = False
    by_score: bool = False  # nobody overruled the scores, so the winners show which way they ran
    together: bool = False
    finished: bool = True
    counts: bool = True
    scored: bool = True  # or else the scores are only where everyone began
    record: str = ""  # the game itself, if an export carries it
    times: int = 1  # that it was played
    doubts: list[str] = field(default_factory=list)


@lru_cache(4096)
def fitted(text: str, most: int = limits.NAME_LENGTH) -> str:
    """On one line, and no longer than a record allows."""
    text = tidy(composed(plain(tidy(text))))
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"


def told_apart(people: Iterable[tuple[Hashable, str]]) -> tuple[dict[Hashable, str], list[Doubt]]:
    """A name for each person. The library knows people by name, so namesakes are numbered."""
    given = {person: fitted(name) or ANONYMOUS for person, name in people}
    taken = {name.lower() for name in given.values()}
    seen: Counter[str] = Counter()
    doubts = []
    for person, name in given.items():
        seen[name.lower()] += 1
        if seen[name.lower()] > 1:
            given[person] = other = _numbered(name, " ({})", taken, seen[name.lower()])
            doubts.append(Doubt(f"another player is also called {name}, so is named {other}"))
    return given, doubts


def _numbered(name: str, form: str, taken: set[str], number: int = 2) -> str:
    while True:
        ending = form.format(number)
        other = fitted(name, limits.NAME_LENGTH - len(ending)) + ending
        if other.lower() not in taken:
            taken.add(other.lower())
            return other
        number += 1


def read_all(
    path: Path,
    hints: Hints,
    source: str,
    raw: Sequence[Raw],
    convert: Callable[[Raw], Play],
    describe: Callable[[Raw], Iterable[str]],
) -> Iterator[Found]:
    """A play that is at fault is named by its number and by what `describe` says of it."""
    if len(raw) > MOST_PLAYS:
        raise Problem(f"{path}: a file may hold {MOST_PLAYS:,} plays; this has {len(raw):,}")
    if hints.options:
        yield Doubt("--set is not used, as the file gives each game's result")
    left_out: Counter[str] = Counter()
    ids: dict[str, dict[str, int]] = defaultdict(dict)
    made = 0
    for number, one in enumerate(raw, 1):
        known = ", ".join(fitted(text) for text in describe(one) if text)
        label = f"play {number} ({known})" if known else f"play {number}"
        try:
            play = convert(one)
            _check(play)
            _own_id(play, ids)
            for part in _parts(play):
                made += 1
                if made > MOST_PLAYS:
                    raise Problem(f"{path}: {label}: a file may hold {MOST_PLAYS:,} plays")
                yield _as_match(part)
            yield from (Doubt(f"{label}: {text}") for text in play.doubts)
        except LeftOut as why:
            left_out[str(why)] += 1
        except (BadPlay, Refused) as fault:
            yield Problem(f"{path}: {label}: {fault}")
    told = ", ".join(f"{count} {why}" for why, count in left_out.items())
    yield Account(f"{counted(len(raw), 'play')} from {source}" + f"; left out {told}" * bool(told))


def _check(play: Play) -> None:
    if not play.seats:
        raise LeftOut("with no players")
    if len(play.seats) > MOST_SEATS:
        raise BadPlay(f"a play may have {MOST_SEATS} players")
    for seat in play.seats:
        try:
            seat.score = typed_sum.value(seat.typed)
        except ValueError:
            play.doubts.append(
                f"{seat.name}'s score, {quoted(seat.typed)}, is no number or sum that ocky can "
                "keep; the scores are put in the note, and the winners stand"
            )
            typed = ", ".join(f"{one.name} {one.typed}" for one in play.seats if one.typed)
            play.about["note"] = f"Scores: {typed}. {play.about.get('note', '')}"
            play.seats = [replace(one, score=None) for one in play.seats]
            break
    try:
        dates.read(fitted(play.about.get("date", "")))
    except Refused as refusal:
        play.doubts.append(f"{refusal}, so the game is taken as undated")
        play.about["date"] = ""


def _own_id(play: Play, ids: dict[str, dict[str, int]]) -> None:
    """Where a file gives one id to plays that differ, each still comes in."""
    if given := play.about.get("id"):
        versions = ids[given]
        content = repr((play.name, play.about.get("date"), play.seats))
        if (number := versions.setdefault(content, len(versions) + 1)) > 1:
            play.about["id"] = f"{given}_{number}"


def _parts(play: Play) -> Iterator[Play]:
    """A record for each time that it was played, and for each table that its players need."""
    seats = _seated(play)
    count = math.ceil(len(seats) / limits.PLAYERS)
    tables = [seats]
    if count > 1:
        play.doubts.append(
            f"a game has room for {limits.PLAYERS} players, so these {len(seats)} are kept as "
            f"{count} games, each of them in one"
        )
        seats.sort(key=lambda seat: not seat.won)
        tables = [seats[first::count] for first in range(count)]
    for number, table in enumerate(tables * play.times, 1):
        about = dict(play.about)
        if number > 1 and about.get("id"):
            about["id"] += f"-{number}"
        if count > 1:
            about["title"] = f"Part {(number - 1) % count + 1} of {count}"
        yield replace(play, seats=table, about=about)


def _seated(play: Play) -> list[Seat]:
    """A player who sits twice has won if either seat did. Spare seats give way at a full table."""
    taken = {seat.name.lower() for seat in play.seats}
    first: dict[str, Seat] = {}
    for seat in sorted(play.seats, key=lambda seat: not seat.won):
        first.setdefault(seat.name.lower(), seat)
    room = limits.PLAYERS - len(first)
    seats = []
    for seat in play.seats:
        if first[seat.name.lower()] is seat:
            seats.append(seat)
        elif room > 0:
            room -= 1
            seats.append(replace(seat, name=_numbered(seat.name, " #{}", taken)))
    if spare := len(play.seats) - len(seats):
        play.doubts.append(
            f"a game has room for {limits.PLAYERS} players; left out {counted(spare, 'seat')} "
            "of those who sat more than once"
        )
    return seats


def _as_match(play: Play) -> Match:
    if play.record:
        return record.read(map(unquote, play.record.split(RECORD_LINES)))
    setup = _setup(play)
    match = Match(setup)
    side_of = match.state.side_of
    scores = {
        side: x.score for side, x in zip(side_of, play.seats, strict=True) if x.score is not None
    }
    if scores and play.scored:
        # A team's score is entered once, and one that is too large for a cell in pieces.
        rest = [
            scores.get(side, Decimal()) * (side_of.index(side) == seat)
            for seat, side in enumerate(side_of)
        ]
        while not match.events or any(rest):
            cells = [min(abs(points), Decimal(limits.POINTS)).copy_sign(points) for points in rest]
            match.apply("round " + " | ".join(f"{cell + 0:f}" for cell in cells))
            rest = [points - cell for points, cell in zip(rest, cells, strict=True)]
    _finish(play, match, set(scores))
    return match


def _setup(play: Play) -> Setup:
    setup, seats = Setup("tally"), play.seats
    for seat in seats:
        setup.set("player", seat.name)
    for key, text in play.about.items():
        setup.about[key] = text and fitted(text, limits.LINE_LENGTH - len(key + ": "))
    setup.set("name", fitted(play.name))
    scores = [seat.score for seat in seats if seat.score is not None]
    setup.set("decimals", str(max((len(f"{x:f}".partition(".")[2]) for x in scores), default=0)))
    if scores and not play.scored and not scores[0] % 1:
        setup.set("start", f"{scores[0]:f}")
    teams = defaultdict(list)
    for number, seat in enumerate(seats, 1):
        if seat.team:
            teams[fitted(seat.team)].append(number)
    if play.together and _as_one(seats):
        setup.set("wins", "together")
        return setup
    way = _direction(seats) if play.by_score else 0
    setup.set("wins", "lowest" if (way < 0 if way else play.lowest_wins) else "highest")
    if all(_as_one([seats[number - 1] for number in team]) for team in teams.values()):
        for name, team in teams.items():
            setup.set("team", f"{name} = {' '.join(map(str, team))}")
    return setup


def _as_one(seats: list[Seat]) -> bool:
    """Whether they can be one side, with nobody's own score or win lost by it."""
    return len({x.won for x in seats}) == 1 and len({x.score for x in seats} - {None}) <= 1


def favours(seats: list[Seat]) -> int:
    """As `_direction`, for seats whose scores are still to be read."""
    try:
        return _direction([replace(seat, score=typed_sum.value(seat.typed)) for seat in seats])
    except ValueError:
        return 0


def _direction(seats: list[Seat]) -> int:
    """1 if the winners scored more than all the others, -1 if less, and otherwise 0."""
    won, lost = ([x.score for x in seats if x.won == way and x.score is not None] for way in (1, 0))
    if not (won and lost):
        return 0
    return (min(won) > max(lost)) - (max(won) < min(lost))


def _finish(play: Play, match: Match, scored_sides: set[int]) -> None:
    seats = play.seats
    for number, seat in enumerate(seats, 1):
        if seat.left and not (seat.won and not seat.team and len(match.state.totals) > 1):
            match.apply(f"leave {number}")
    winners = {side: at for at, side in enumerate(match.state.side_of, 1) if seats[at - 1].won}
    if play.finished and not play.counts:
        match.apply("end")
    elif scored_sides and not play.scored and len(winners) == 1 < len(match.state.leaders()):
        match.apply("end")
        match.apply(f"winner {winners.popitem()[1]}")
    elif play.finished:
        given = [seat.rank for seat in seats]
        trusted = min(given) > 0 and all(x.won == (x.rank == min(given)) for x in seats)
        won = [seat.won for seat in seats]
        finish(match, won, places(match.state, won, [x * trusted for x in given], scored_sides))


def places(state: Game, won: list[bool], given: list[int], scored_sides: set[int]) -> list[int]:
    """Each seat's, counting sides. Scores part those of whom it is known only that they lost."""
    standings = state.standings()
    keys: dict[int, tuple[int, ...]] = {}
    for side, has_won, place in zip(state.side_of, won, given, strict=True):
        by_score = (1, 0) if side not in scored_sides else (0, standings[side])
        key = (0,) if has_won else (place,) if 0 < place < LAST else (place or 100, *by_score)
        keys[side] = min(key, keys.get(side, key))
    order = sorted(keys.values())
    return [order.index(keys[side]) + 1 for side in state.side_of]


def finish(match: Match, won: list[bool], its_places: list[int]) -> None:
    """Ends a tally with that result, whatever its scores."""
    state = match.state
    if len(state.totals) == 1:
        match.apply("end won" if any(won) else "end lost")
    elif not any(won):
        match.apply("end drawn")
    elif state.has_scores() and its_places == state.side_ranks():
        match.apply("end")
    else:
        match.apply("places " + " | ".join(str(its_places[seat]) for seat in state.playing))
