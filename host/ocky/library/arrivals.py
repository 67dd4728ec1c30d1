"""Reading a file for the library, as it was read before unless the flags say otherwise."""

import hashlib
import re
from collections import Counter
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from ocky import formats
from ocky.errors import Problem
from ocky.formats import Account, Doubt, Hints, Unsure, native
from ocky.formats.plays import MODIFIED
from ocky.library.ledger import Ledger
from ocky.library.twins import MADE_HERE
from ocky.records import parse_kept, parse_record, record_text
from ocky.terminal import shell_line
from ocky_core import games
from ocky_core.match import Match
from ocky_core.missing import Unread
from ocky_core.setup import ABOUT
from ocky_stats.spelling import player_key

if TYPE_CHECKING:
    from ocky.formats.sheet.reading import Reading

LENGTH = re.compile(r"^duration: .*\n", re.MULTILINE)


class Arrival(NamedTuple):
    place: str
    text: str  # in the standard spelling
    written: str  # with its comments, if it is a record; or else ""
    about: dict[str, str]
    made_id: str

    @property
    def own_id(self) -> str:
        return self.about.get("id", "")

    def match(self) -> Match:
        return parse_kept(self.text, self.place)

    @property
    def play_key(self) -> str:
        """An export has the id of the play that it tells of, but is no later copy of it."""
        return self.own_id if MODIFIED in self.about else "export " + self.own_id


def made_id(text: str, number: int = 1) -> str:
    """For the first, second... game in a file to have that text. As every release has made it."""
    return MADE_HERE + hashlib.sha256(f"{number}{text}".encode()).hexdigest()[:12]


class Arrivals:
    """All that is in one file."""

    def __init__(self, path: Path, hints: Hints) -> None:
        self.hints = hints
        self.games: list[Arrival] = []
        self.problems: list[Problem] = []
        self.doubts: list[Doubt] = []
        self.accounts: list[str] = []
        self.readings: list[Reading] = []
        self.players: dict[str, tuple[str, int, int]] = {}  # a name, games and wins
        self._seen: Counter[str] = Counter()
        are_records = formats.holds_records(path) and not path.is_dir()
        every = native.records(path, hints, _kept) if are_records else formats.read(path, hints)
        for found in every:
            if isinstance(found, Account | Unsure):
                self.readings += found.readings
            if isinstance(found, Problem):
                self.problems.append(found)
            elif isinstance(found, Doubt):
                self.doubts.append(found)
            elif isinstance(found, Account):
                self.accounts.append(found.text)
            else:
                self._take(*found if isinstance(found, native.Record) else (str(path), "", found))

    def _take(self, place: str, written: str, match: Match) -> None:
        text, state = record_text(match), match.state
        plain = text if written else LENGTH.sub("", text)
        self._seen[plain] += 1
        game_id = made_id(plain, self._seen[plain])
        self.games.append(Arrival(place, text, written, match.setup.about, game_id))
        if isinstance(state, Unread):
            why = games.missing(match.setup.game)
            self.doubts.append(Doubt(f"{match.setup.about['id']} is kept, with no result: {why}"))
        winners = state.winners()
        for seat, name in enumerate(state.names):
            name, played, won = self.players.get(key := player_key(name), (name, 0, 0))
            self.players[key] = name, played + 1, won + (seat in winners)

    @property
    def unsure(self) -> Unsure | None:
        return next((one for one in self.problems if isinstance(one, Unsure)), None)

    @property
    def headings(self) -> dict[str, str]:
        """With their roles."""
        return {x.name.lower(): x.role for one in self.readings for x in one.columns}


def read(path: Path, given: Hints, ledger: Ledger) -> Arrivals:
    """A file of another name lends its reading only where the guess is not sure."""
    if own := ledger.readings.get(path.name.lower()):
        headings, hints = own
        found = _read_as_before(path, given, hints)
        if hints.rows and _keys(found.headings) != _keys(headings):  # so its rows may be otherwise
            found = _read_as_before(path, given, hints._replace(rows=None))
        is_alike = 2 * len(found.headings.keys() & headings.keys()) >= len(headings)
        if is_alike and (found.games or found.unsure):
            return found
    found = Arrivals(path, given)
    for headings, hints in reversed(ledger.readings.values()) if found.unsure else ():
        if headings.keys() == found.headings.keys() and hints.remembered:
            lent = Hints(rows=hints.rows, absent=hints.absent, remembered=hints.remembered)
            return _read_as_before(path, given, lent)
    return found


def _keys(headings: dict[str, str]) -> set[str]:
    return {name for name, role in headings.items() if role in ("round", "game", "title", "date")}


def _read_as_before(path: Path, given: Hints, before: Hints) -> Arrivals:
    hints = Hints._make(new or old for new, old in zip(given, before, strict=True))
    options = tuple((dict(before.options) | dict(given.options)).items())
    found = Arrivals(path, hints._replace(options=options, skip=before.skip + given.skip))
    flags = shell_line(before._replace(remembered=()).flags())
    found.accounts.append(
        f"read as before{' with ' * bool(flags)}{flags}; --afresh would guess again"
    )
    return found


def remember(path: Path, found: Arrivals, ledger: Ledger) -> None:
    """Not what is true of one occasion: its date, a row's number, or who was not there."""
    every = [column for one in found.readings for column in one.columns]
    stated = dict(x.statement for x in every if x.is_stated and (x.values or x.role != "skip"))
    columns = set().union(*(one.spellings for one in every))
    options = tuple(one for one in found.hints.options if one[0] not in ABOUT)
    labels = [x for x in dict.fromkeys(found.hints.skip) if x.lower() not in columns]
    skip = tuple(label for label in labels if not label.lower().startswith("row "))
    hints = found.hints._replace(
        options=options, skip=skip, column=(), remembered=(*stated.items(),)
    )
    ledger.readings.pop(path.name.lower(), None)
    if any(hints):
        ledger.readings[path.name.lower()] = found.headings, hints


def _kept(text: str, place: object) -> Match:
    """With an id, a record is one that ocky made, so its game is missing and not misspelt."""
    match = parse_kept(text, place)
    is_misspelt = isinstance(match.state, Unread) and not match.setup.about.get("id")
    return parse_record(text, place) if is_misspelt else match
