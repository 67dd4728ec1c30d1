"""Score sheets and logs of games, as CSV, TSV or workbooks.

`tables` finds the headings. The flags and `guess` fill in each table's `Reading`, from which alone
`gather` makes plain plays and `referee` matches. `checks` say whether the guess can be trusted.
"""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from pathlib import Path

from ocky.errors import Problem, at_line, refusals_in
from ocky.formats import Account, Doubt, Found, Hints, Unsure, exported
from ocky.formats.sheet import checks, days, export, gather, grid, guess, tables
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.play import Play
from ocky.formats.sheet.reading import Reading
from ocky.formats.sheet.referee import Referee
from ocky.formats.sheet.tables import NoGames, Table
from ocky.textfile import read_text
from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.text import counted, listing, quoted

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
        if name and name.lower() not in map(str.lower, hints.sheet or [name]):
            continue
        if ours := export.games_in(rows, separator, hints.dates):
            yield from exported.read(path, hints, ours)
            book.has_export = True
        else:
            book.take(rows, separator, name)
    yield from book.found()


class Book:
    """One file's games, and what there is to say about them."""

    def __init__(self, path: Path, hints: Hints, has_sheets: bool) -> None:
        self.path, self.hints, self.has_sheets = path, hints, has_sheets
        self.referee, self.has_export = Referee(hints), False
        self.tried: list[Reading] = []
        self.readings: list[Reading] = []  # those that gave games
        self.matches: list[Match] = []
        self.refusals: list[Doubt] = []
        self.empty: list[Doubt] = []  # why a sheet or table holds no games
        self.skipped: list[str] = []

    def take(self, rows: list[Row], separator: str, name: str) -> None:
        if self.has_sheets and NO_GAMES.fullmatch(name) and not self.hints.sheet:
            self.skipped.append(name)
        if name in self.skipped or self._is_skipped(name):
            return
        rows = [row for row in rows if not self._is_skipped(f"row {row.line}")]
        named = {heading.lower() for heading, _ in self.hints.column + self.hints.remembered}
        plays: list[Play] = []
        with self._noting_refusals(name):
            for table in tables.find(rows, separator, self.referee.ranks, named):
                with self._noting_refusals(name), at_line(table.heading.line):
                    plays += self._plays(table, name)
        plays = gather.with_totals_joined(plays)
        for play in plays if self.has_sheets else ():
            play.headers.setdefault("title", name)
        for doubt in days.settle([(play.line, play.headers) for play in plays], self.hints.dates):
            plays[0].warn(*doubt)
        judged = zip(plays, self.referee.judge(plays, [name, self.path.stem]), strict=True)
        for reading, group in groupby(judged, lambda one: one[0].reading):
            own, results = zip(*group, strict=True)
            refusals = [Doubt(str(one), one.line) for one in results if isinstance(one, Refused)]
            checks.of_results(reading, list(own), [f"{line}: {text}" for text, line in refusals])
            self.readings.append(reading)
            self.matches += [one for one in results if isinstance(one, Match)]
            self.refusals += self._in(name, refusals)

    def _plays(self, table: Table, name: str) -> list[Play]:
        table.body = [row for row in table.body if not self._is_skipped(row.first)]
        self.tried.append(reading := Reading(table, self.hints, self.referee.ranks, name))
        guess.fill_in(reading)
        if not (plays := gather.Gatherer(reading).plays()):
            raise NoGames("there are no scores under the names")
        checks.of_plays(reading, plays)
        return plays

    def _is_skipped(self, name: str) -> bool:
        if is_skipped := name.lower() in map(str.lower, self.hints.skip):
            self.skipped.append(name)
        return is_skipped

    def _in(self, sheet: str, doubts: list[Doubt]) -> list[Doubt]:
        where = f"sheet {quoted(sheet)}: " if self.has_sheets else ""
        return [Doubt(where + text, line or 1) for text, line in dict.fromkeys(doubts)]

    @contextmanager
    def _noting_refusals(self, sheet: str) -> Iterator[None]:
        try:
            yield
        except Refused as refusal:
            kept = self.empty if isinstance(refusal, NoGames) else self.refusals
            kept += self._in(sheet, [Doubt(str(refusal), refusal.line)])

    def found(self) -> Iterator[Found]:
        columns = [column for one in self.tried for column in one.columns]
        met = {"*", *map(str.lower, self.skipped)}.union(*(one.spellings for one in columns))
        for heading in (x for x, _ in self.hints.column if x.lower() not in met and columns):
            there = _some([quoted(one.name) for one in columns])
            raise Problem(f"{self.path}: no column is called {quoted(heading)}; there are {there}")
        if why := [doubt for one in self.readings for doubt in self._in(one.sheet, one.unsure)]:
            lines = [doubt.at(self.path) for doubt in _first(why, "doubts are not shown")]
            raise Unsure("\n".join(lines), self._likeliest(), self.readings)
        faults = self.refusals
        if not (self.matches or faults or self.has_export):
            faults = self.empty or [Doubt("there are no games", 1)]
        yield from (Problem(fault.at(self.path)) for fault in _first(faults, "are not read"))
        if self.matches:
            yield Account(self._account(), self.readings)
            unmet = [name for name in self.hints.skip if name.lower() not in met]
            doubts = [Doubt(f"there is no {quoted(name)} to skip") for name in unmet]
            doubts += self.referee.doubts([one.heading for one in columns])
            doubts += [doubt for one in self.readings for doubt in self._in(one.sheet, one.doubts)]
            doubts += [Doubt(f"left out: {text}", line) for text, line in self.empty]
            yield from _first(doubts, "warnings are not shown")
            yield from self.matches

    def _likeliest(self) -> Hints:
        """The user's flags, and those that state each reading that is in doubt."""
        sheets = {one.sheet: None for one in self.readings}
        unread = {one.sheet for one in self.readings if one.is_mostly_refused}
        sound = [sheet for sheet in sheets if sheet not in unread]
        unsure = [one for one in self.readings if one.unsure and one.sheet in (sound or sheets)]
        hints = unsure[0].hints if unsure else self.hints
        roles = dict(hints.column) | dict(x.statement for one in unsure for x in one.columns)
        if len(self.tried) == 1:
            hints = hints._replace(rows=hints.rows or ("rounds" if unsure[0].rounds else "games"))
            if list(roles.values()).count("skip") > 2:
                roles = {"*": "skip"} | {name: x for name, x in roles.items() if x != "skip"}
        chosen = tuple(sound) if 0 < len(sound) < len(sheets) else hints.sheet
        return hints._replace(column=tuple(roles.items()), sheet=chosen, remembered=())

    def _account(self) -> str:
        roles = [column.statement for one in self.readings for column in one.columns]
        skipped = [name for name, role in roles if role == "skip"] + self.skipped
        skipped += [label for one in self.readings for label in one.left_out if label]
        lowest = sorted(self.referee.lowest)
        layouts = " or ".join(dict.fromkeys(map(str, self.readings)))
        parts = [
            f"{counted(len(self.matches), 'game')}, {layouts}",
            _some([f"{name}={role}" for name, role in roles if role != "skip"]),
            self.hints.running_totals and "running totals",
            self.hints.absent and f"{listing(self.hints.absent)} is absent",
            lowest and "lowest wins" + ("" if lowest == ["Tally"] else f" in {_some(lowest)}"),
            skipped and f"skipped {_some(skipped)}",
        ]
        return "; ".join(str(part) for part in parts if part)


def _some(texts: list[str]) -> str:
    texts = list(dict.fromkeys(texts))
    more = len(texts) - MOST_NAMED
    return ", ".join(texts[:MOST_NAMED]) + f" and {more} more" * (more > 0)


def _first(doubts: list[Doubt], rest: str) -> list[Doubt]:
    more = len(doubts) - MOST_MESSAGES
    return doubts[:MOST_MESSAGES] + [Doubt(f"{more} more {rest}")] * (more > 0)
