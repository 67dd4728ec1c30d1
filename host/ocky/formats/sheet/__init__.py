"""Score sheets and logs of games, as CSV, TSV or workbooks.

`tables` finds the headings. The flags and `guess` fill in each table's `Reading`, from which alone
`gather` makes plain plays and `referee` matches. `checks` say whether the guess can be trusted.
"""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path

from ocky.errors import Problem, refusals_in
from ocky.formats import Account, Doubt, Found, Hints, Unsure, exported
from ocky.formats.sheet import checks, days, export, gather, grid, guess, tables
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.play import Play
from ocky.formats.sheet.reading import Reading
from ocky.formats.sheet.referee import Referee
from ocky.formats.sheet.tables import NoGames, Table
from ocky.textfile import read_text
from ocky_core import games
from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.words import counted, listing, quoted

GOLF = re.compile(r"hole ?\d*|par|strokes", re.IGNORECASE)
NO_GAMES = re.compile(
    r"summary|stat(istic)?s|standings|leader ?board|totals|averages", re.IGNORECASE
)
MOST_MESSAGES = 20  # of each kind, for a file
MOST_NAMED = 40  # columns, in the account


def read(path: Path, hints: Hints) -> Iterator[Found]:
    if path.suffix.lower() in (".xlsx", ".xlsm"):
        from ocky.formats.sheet import workbook  # late: openpyxl is slow to import

        sheets, separator = {name: rows for name, rows in workbook.sheets(path) if rows}, ","
        for name in (x for x in hints.sheet if x.lower() not in map(str.lower, sheets)):
            there = listing(list(map(quoted, sheets)), "and")
            raise Problem(f"{path}: no sheet is called {quoted(name)}; it has {there}")
    else:
        with refusals_in(path):
            rows, separator = grid.split(read_text(path, hints.encoding))
        sheets = {"": rows}
    book = Book(path, hints, len(sheets) > 1)
    for name, rows in sheets.items() or [("", [])]:
        if name.lower() in map(str.lower, hints.sheet or [name]) or not name:
            if ours := export.games_in(rows, separator, hints.dates):
                yield from exported.read(path, hints, ours)
                book.has_export = True
            else:
                book.take(rows, separator, name)
    yield from book.found()


class Book:
    """One file's games, and what there is to say about them."""

    def __init__(self, path: Path, hints: Hints, has_sheets: bool) -> None:
        self.path, self.hints, self.has_sheets, self.has_export = path, hints, has_sheets, False
        self.referee = Referee(hints)
        self.readings: list[tuple[str, Reading]] = []  # each with its sheet's name
        self.matches: list[Match] = []
        self.refusals: list[Doubt] = []
        self.empty: list[Doubt] = []  # why a sheet or table holds no games
        self.doubts: list[Doubt] = []
        self.skipped: list[str] = []
        self.unread: set[str] = set()  # sheets of which most rows are refused

    def take(self, rows: list[Row], separator: str, name: str) -> None:
        is_summary = self.has_sheets and NO_GAMES.fullmatch(name) and not self.hints.sheet
        if self._is_skipped(name) or is_summary:
            self.skipped += [f"sheet {name}"] * bool(is_summary)
            return
        rows = [row for row in rows if not self._is_skipped(f"row {row.line}")]
        named = {heading.lower() for heading, _ in self.hints.column + self.hints.remembered}
        found: list[tuple[Reading, list[Play]]] = []
        try:
            for table in tables.find(rows, separator, self.referee.ranks, named):
                found += self._read(table, name)
        except Refused as refusal:
            self._refuse(refusal, name)
        plays = gather.with_totals_joined([play for _, own in found for play in own])
        for play in plays if self.has_sheets else ():
            play.headers.setdefault("title", name)
        undated = days.settle([(play.line, play.headers) for play in plays], self.hints.dates)
        results = self.referee.judge(plays, [name, self.path.stem])
        self.matches += [one for one in results if isinstance(one, Match)]
        refused = [
            (x, one) for x, one in zip(plays, results, strict=True) if isinstance(one, Refused)
        ]
        for _, refusal in refused:
            self._refuse(refusal, name)
        for reading, own in found:
            checks.of_results(reading, own)
            undated += reading.doubts
        self.doubts += [self._in(name, doubt) for doubt in dict.fromkeys(undated)]
        lost, read = (sum(len(play.source) for play in x) for x in ([x for x, _ in refused], plays))
        if len(plays) > 1 and 2 * lost > read and not (reading := refused[0][0].reading).is_stated:
            reading.ask(
                f"most rows are refused, such as this: {refused[0][1]}", refused[0][0].source[0]
            )
            self.unread.add(name)

    def _read(self, table: Table, name: str) -> list[tuple[Reading, list[Play]]]:
        table.body = [row for row in table.body if not self._is_skipped(row.first)]
        reading = Reading(table, self.hints, self.referee.ranks)
        try:
            columns = guess.fill_in(reading)
            checks.of_columns(columns)
            if not (plays := gather.plays(reading)):
                raise NoGames("there are no scores under the names")
            checks.of_plays(columns, plays)
        except Refused as refusal:
            self._refuse(refusal.at(table.heading.line), name)
            plays, reading.unsure = [], reading.unsure * (not isinstance(refusal, NoGames))
            reading.roles = {}
        self.readings.append((name, reading))
        return [(reading, plays)] * bool(plays)

    def _is_skipped(self, name: str) -> bool:
        is_skipped = name.lower() in map(str.lower, self.hints.skip)
        self.skipped += [name] * is_skipped
        return is_skipped

    def _in(self, sheet: str, doubt: Doubt) -> Doubt:
        return Doubt(f"sheet {quoted(sheet)}: " * self.has_sheets + doubt.text, doubt.line)

    def _refuse(self, refusal: Refused, sheet: str) -> None:
        kept = self.empty if isinstance(refusal, NoGames) else self.refusals
        kept.append(self._in(sheet, Doubt(str(refusal), refusal.line or 1)))

    def found(self) -> Iterator[Found]:
        every = [reading for _, reading in self.readings]
        readings = [reading for reading in every if reading.roles]
        met = {"*", *map(str.lower, self.skipped)}.union(*(one.spellings() for one in every))
        for heading in (x for x, _ in self.hints.column if x.lower() not in met and every):
            there = _some([quoted(name) for name in every[0].names.values()])
            raise Problem(f"{self.path}: no column is called {quoted(heading)}; there are {there}")
        if why := [
            self._in(name, x) for name, one in self.readings if one.roles for x in one.unsure
        ]:
            lines = [doubt.at(self.path) for doubt in dict.fromkeys(why)][:MOST_MESSAGES]
            raise Unsure("\n".join(lines), self._likeliest(readings), readings)
        faults = self.refusals
        if not (self.matches or faults or self.has_export):
            faults = self.empty or [Doubt("there are no games", 1)]
        yield from (Problem(fault.at(self.path)) for fault in _first(faults, "are not read"))
        if self.matches:
            yield Account(self._account(readings), readings)
            unmet = [x for x in self.hints.skip if x.lower() not in met]
            doubts = [Doubt(f"there is no {quoted(name)} to skip") for name in unmet]
            doubts += self._flag_doubts(readings) + self.doubts
            doubts += [Doubt(f"left out: {text}", line) for text, line in self.empty]
            yield from _first(doubts, "warnings are not shown")
            yield from self.matches

    def _likeliest(self, readings: list[Reading]) -> Hints:
        """The user's flags, and those that state each reading that is in doubt."""
        sound = [x for x, one in self.readings if one.roles and x not in self.unread]
        unsure = [
            x for name, x in self.readings if x.roles and x.unsure and (name in sound or not sound)
        ]
        hints = unsure[0].hints if unsure else self.hints
        if self.unread and sound:
            hints = hints._replace(sheet=tuple(dict.fromkeys(sound)))
        if not unsure:
            return hints
        roles = dict(hints.column) | {
            x.names[at]: role for x in unsure for at, role in x.roles.items()
        }
        if len(self.readings) == 1 and list(roles.values()).count("skip") > 2:
            roles = {"*": "skip"} | {name: role for name, role in roles.items() if role != "skip"}
        rows = "rounds" if unsure[0].rounds else "games"
        is_clear = all(one.rounds == unsure[0].rounds for one in readings) or any(
            guess.EITHER in doubt.text for one in unsure for doubt in one.unsure
        )
        return hints._replace(
            column=tuple(roles.items()),
            rows=rows if is_clear else hints.rows,
            absent=unsure[0].absent,
            remembered=(),
        )

    def _flag_doubts(self, readings: list[Reading]) -> list[Doubt]:
        golf = any(GOLF.fullmatch(name) for one in readings for name in one.names.values())
        doubts, name = [], self.referee.name
        if golf and not (self.referee.told_who_wins or self.referee.lowest):
            doubts.append(Doubt("the highest score wins; for golf, give --set wins=lowest"))
        for near in difflib.get_close_matches(name.lower(), games.ids(), 1, 0.8):
            if name != games.title(near):
                doubts.append(Doubt(f"{quoted(name)} is a tally's name; was --game {near} meant?"))
        return doubts

    def _account(self, readings: list[Reading]) -> str:
        layouts = " or ".join(dict.fromkeys(map(str, readings)))
        roles = [(one.names[at], role) for one in readings for at, role in one.roles.items()]
        skipped = [name for name, role in roles if role == "skip"] + self.skipped
        skipped += [label for one in readings for label in one.left_out if label]
        lowest = sorted(self.referee.lowest)
        parts = [
            f"{counted(len(self.matches), 'game')}, {layouts}",
            _some([f"{name}={role}" for name, role in roles if role != "skip"]),
            "running totals" * self.hints.running_totals,
            f"{listing(self.hints.absent)} is absent" * bool(self.hints.absent),
            ("lowest wins" + f" in {_some(lowest)}" * (lowest != ["Tally"])) * bool(lowest),
            f"skipped {_some(skipped)}" * bool(skipped),
        ]
        return "; ".join(filter(None, parts))


def _some(texts: list[str]) -> str:
    texts = list(dict.fromkeys(texts))
    more = len(texts) - MOST_NAMED
    return ", ".join(texts[:MOST_NAMED]) + f" and {more} more" * (more > 0)


def _first(doubts: list[Doubt], rest: str) -> list[Doubt]:
    more = len(doubts) - MOST_MESSAGES
    return doubts[:MOST_MESSAGES] + [Doubt(f"{more} more {rest}")] * (more > 0)
