"""The first half of the guess: what kind of thing each column holds, by its heading and cells."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from ocky.formats.sheet import cells, headings
from ocky.formats.sheet.grid import Row, column_name
from ocky.formats.sheet.headings import Kind, kind_of, numbered_kind, phrase
from ocky.formats.sheet.reading import Reading
from ocky_core.words import is_digits, quoted

TOO_LONG_A_RUN_FOR_CHANCE = 4  # rows in which the first column goes 1, 2, 3...; elsewhere, twice it
# The kinds whose role is the same in every layout.
ROLE_OF = {Kind.GAME_ID: "game", Kind.GAME: "title", Kind.OCCASION: "group", Kind.TABLE: "group"}
ROLE_OF |= {Kind.ROUND: "round", Kind.DATE: "date", Kind.LOCATION: "location", Kind.NOTE: "note"}
ROLE_OF |= {Kind.BGG: "bgg", Kind.MINUTES: "minutes", Kind.WINNER: "winner"}
KIND_OF = {role: kind for kind, role in reversed(ROLE_OF.items())}
KIND_OF |= {"player": Kind.NUMBERS, "name": Kind.PLAYER, "names": Kind.PLAYERS, "team": Kind.TEAM}
KIND_OF |= {"score": Kind.SCORE, "total": Kind.TOTAL, "place": Kind.PLACE}


@dataclass(eq=False)
class Column:
    at: int
    heading: str
    values: list[str]  # but for blanks and those in summary rows
    stated: str  # its role, if the user gave one
    kind: Kind = Kind.OTHER
    owner: str = ""  # the player whose column it is, where names run across the top

    @property
    def is_numbered(self) -> bool:
        """Whether it is headed as one of a series: R1, Game 2, or a date."""
        return bool(numbered_kind(self.heading)) or cells.is_date(self.heading)

    @cached_property
    def distinct(self) -> set[str]:
        return set(self.values)

    @cached_property
    def is_numeric(self) -> bool:
        filled = [cell for cell in self.values if not cells.is_absent(cell)]
        return 4 * sum(map(cells.is_meant_as_score, filled)) >= len(filled)


class Columns:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.table = reading, reading.table
        self.rows = [row for row in self.table.body if not _is_aside(row)] or self.table.body
        self.all = [
            Column(at, reading.heading(at), [], reading.stated.get(at, "")) for at in reading.names
        ]
        by_letter = {column.at: column for column in self.all}
        for row in self.rows:
            for at, cell in row.cells.items():
                by_letter[at].values.append("-" if reading.means_absent(cell) else cell)
        self.free = [column for column in self._main_table() if not column.stated]
        for column in self.all:
            word, _, whose = column.stated.partition(":")
            if word in KIND_OF and not (whose and word in ("name", "score")):
                column.kind, column.owner = (
                    KIND_OF[word],
                    whose or column.heading * (word == "player"),
                )
        for column in self.free:
            column.kind = self._by_heading(column) or self._by_cells(column)
        self._find_owners()
        if not self.of(Kind.PLAYER, Kind.SEAT):
            self._find_counters()

    def of(self, *kinds: Kind) -> list[Column]:
        """Those of these kinds that are no one player's."""
        return [column for column in self.all if column.kind in kinds and not column.owner]

    def owned(self, *kinds: Kind) -> list[Column]:
        return [column for column in self.all if column.kind in kinds and column.owner]

    @cached_property
    def has_total_row(self) -> bool:
        return any(headings.says_total(row.first) for row in self.table.body)

    def adds_up(self, row: Row, total: Column, parts: list[Column]) -> bool:
        given, *others = (cells.value(row.get(x.at), self.table.separator) for x in (total, *parts))
        return given == sum(filter(None, others))

    def _main_table(self) -> list[Column]:
        """Without a second table that stands to its right, such as the standings."""
        for count, (left, right) in enumerate(pairwise(self.all), 1):
            if right.at > left.at + 1 and count > 2 and not right.stated:
                names = {column.heading for column in self.all[:count]} - {""}
                texts = {cell for column in self.all[:count] for cell in column.values}
                people = (names | texts) & right.distinct
                about_them = len(people) > 1 and not any(map(cells.is_score, people))
                short = 2 * len(right.values) <= len(self.rows) or len(people) == len(right.values)
                again = names & {column.heading for column in self.all[count:]}
                if (about_them and short and right is not self.all[-1]) or len(again) > 1:
                    self.reading.warn(f"the table from column {column_name(right.at)} is left out")
                    return self.all[:count]
        return self.all

    def _by_heading(self, column: Column) -> Kind | None:
        kind, values, word = kind_of(column.heading), column.values, column.heading.lower()
        numeric, is_first = column.is_numeric, column is self.all[0]
        if not word or word.startswith("unnamed"):
            return None
        is_flag = word in ("win", "won") and column.distinct <= {"0", "1"}
        is_name = word in headings.ALSO_NAMES and not (is_flag or column.heading == "SI")
        if is_name and numeric and not (self._is_long or (kind is Kind.ROUND and _counts(values))):
            return None
        if kind is Kind.ROUND and not numeric and "1" in self.table.heading.cells.values():
            return Kind.PLAYER  # the corner of Hole,1,2,3
        if kind in (Kind.GAME, Kind.GAME_ID, Kind.OCCASION) and values:
            if all(map(cells.is_date, values)):
                return Kind.DATE
            if kind is Kind.GAME and all(map(numbered_kind, values)):
                # On a German or French sheet, these number the hands.
                vague = phrase(word) in ("spiel", "partie") and not self._is_long
                return Kind.COUNTER if vague else Kind.GAME_ID
        if kind in (Kind.ROUND, Kind.COUNTER):
            return self._counter(column, kind)
        if kind is Kind.PLACE and values and not any(map(cells.place_in, values)):
            return Kind.LOCATION if phrase(word) == "place" else Kind.OTHER
        is_corner = is_first and kind in (Kind.PLAYER, Kind.PLAYERS, Kind.TEAM)
        labels_rounds = is_corner and (all(map(numbered_kind, values)) or self.has_total_row)
        if labels_rounds and not self._has_score:
            return None if values else Kind.OTHER  # the word is about the other headings
        if kind is Kind.PLAYERS and (numeric or not any(cells.names_in(x)[1:] for x in values)):
            return Kind.OTHER if numeric else Kind.PLAYER
        if kind is Kind.SEAT and numeric:
            return None if values or not self._has_score else kind
        return Kind.OTHER if kind is Kind.SCORE and not numeric else kind

    @cached_property
    def _is_long(self) -> bool:
        """Whether each row names a player, or numbers one beside a score."""
        scored = any(kind_of(one.heading) in (Kind.SCORE, Kind.TOTAL) for one in self.all)
        players = [one for one in self.free if kind_of(one.heading) is Kind.PLAYER]
        named = any(one.values and (scored or not one.is_numeric) for one in players)
        return named or "name" in self.reading.stated.values()

    @cached_property
    def _has_score(self) -> bool:
        return any(
            {kind_of(one.heading), headings.owner_and_kind(one.heading)[1]}
            & {Kind.SCORE, Kind.TOTAL, Kind.PLACE, Kind.WINNER}
            or one.is_numbered
            for one in self.all
        )

    def _counter(self, column: Column, kind: Kind) -> Kind | None:
        word, counts = phrase(column.heading), _counts(column.values)
        sure = word.startswith(("round", "id")) or "#" in column.heading or " " in word
        if (sure or self._is_long or counts) and (counts or not word.endswith("s")):
            return kind
        if word.endswith("s") or not any(map(cells.is_number, column.values)):
            return kind if column is self.all[0] else Kind.OTHER  # such as how many there were
        if any(one.kind is Kind.NUMBERS for one in self.all):
            return None  # among the players, Hand or No is somebody's name
        return self._does_not_count(column, f"is headed {quoted(column.heading)} but")

    def _does_not_count(self, column: Column, headed: str) -> Kind:
        self.reading.ask(f"column {column_name(column.at)} {headed} does not count 1, 2, 3")
        return Kind.OTHER

    def _by_cells(self, column: Column) -> Kind:
        values, is_first, ranks = column.values, column is self.all[0], self.reading.ranks
        named = kind_of(column.heading) not in (Kind.COUNTER, Kind.PLAYER, Kind.PLAYERS, Kind.TEAM)
        named = named or (bool(column.heading) and not is_first and "nnamed" not in column.heading)
        days = [cells.is_date(one) or (is_first and re.match(r"\d+/\d+$", one)) for one in values]
        if 2 * sum(map(bool, days)) > len(values):
            return Kind.DATE
        if is_first and values:
            (kind, count), *_ = Counter(map(numbered_kind, values)).most_common()
            if kind in (Kind.ROUND, Kind.GAME_ID) and 2 * count > len(values):
                return kind
        filled = [one for one in values if not cells.is_absent(one)]
        if named and filled and all(map(cells.is_result, filled)) and not ranks:
            return Kind.RESULTS
        if not (column.is_numeric or any(set(x.upper().split()) <= set(ranks) for x in values)):
            names = set(self.table.heading.cells.values())
            return Kind.LABEL if is_first and not names & column.distinct else Kind.OTHER
        if named:
            return Kind.NUMBERS
        numbers = [row for row in self.rows if cells.is_number(row.get(column.at))]
        if is_first and (column.heading or _counts([x.get(column.at) for x in numbers], True)):
            return Kind.COUNTER if numbers else Kind.LABEL
        if is_first:
            return self._does_not_count(column, "has no heading and")
        for row in numbers[:1] if not self._is_long else ():
            self.reading.ask(
                f"{quoted(row.get(column.at))} is in column {column_name(column.at)}, which has "
                f"no name; name it, or give {self.reading.skip_flag(column.at)}",
                row,
            )
        return Kind.OTHER

    def _find_owners(self) -> None:
        """Ann, "Ann total" and "Ann's bid" are all hers. Her scores are in the plainest."""
        columns = [one for one in self.of(Kind.NUMBERS, Kind.RESULTS) if not one.stated]
        parts = [headings.owner_and_kind(column.heading) for column in columns]
        given = [(one.owner, None) for one in self.owned(Kind.NUMBERS)]
        parts = _with_details_owned(parts + given)
        plain = {owner.lower(): owner for owner, kind in parts if kind is None}
        kinds = Counter(kind for _, kind in parts)
        scorers = {owner.lower() for owner, kind in parts if kind is Kind.SCORE} | set(plain)
        for column, (owner, kind) in zip(columns, parts, strict=False):
            if kind is Kind.TEAM or (kind is Kind.WINNER and kinds[kind] == 1):
                owner, kind = column.heading, None  # Team Rocket, Ann Win
            column.owner = plain.get(owner.lower(), owner)
            scores = kind is Kind.SCORE or (kind is Kind.TOTAL and owner.lower() not in scorers)
            if not (
                scores and owner.lower() not in plain and (kinds[kind] > 1 or not plain or given)
            ):
                column.kind = Kind.OTHER if kind is Kind.SCORE else kind or column.kind

    def _find_counters(self) -> None:
        """Under a heading that is not known, a column may count the rows or add up the others."""
        players = self.owned(Kind.NUMBERS)
        for column in players if len(players) > 1 else ():
            is_first, size = column is self.all[0], len(column.values)
            counts = column.values == [str(number + 1) for number in range(size)]
            too_long = size >= TOO_LONG_A_RUN_FOR_CHANCE * (1 if is_first and counts else 2)
            if column.stated or size < len(self.rows):
                continue
            if counts and is_first and self.has_total_row:
                column.kind, column.owner = Kind.ROUND, ""
            elif too_long and _goes_up_by_one(column.values):
                column.kind, column.owner = Kind.COUNTER, ""
        if len(players := self.owned(Kind.NUMBERS)) > 2 and not (last := players[-1]).stated:
            if len(last.distinct) > 2 and all(
                self.adds_up(x, last, players[:-1]) for x in self.rows
            ):
                last.kind, last.owner = Kind.OTHER, ""
                self.reading.warn(f"{quoted(last.heading)} is the sum of the others, so no player")


def _with_details_owned(parts: list[tuple[str, Kind | None]]) -> list[tuple[str, Kind | None]]:
    """Gives "Ann eggs" to Ann, if there is a "Bob eggs" too. A lone "Ann Lee" is someone else."""
    owners = {phrase(owner): owner for owner, _ in parts}
    found = []
    for owner, _ in parts:
        words = phrase(owner).split()[:8]
        cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
        cuts += [(rest, name) for name, rest in cuts]
        found.append(next((cut for cut in cuts if cut[0] in owners and len(cut[1]) > 2), None))
    shared = Counter(cut[1] for cut in set(found) if cut)
    return [
        (owners[cut[0]], Kind.OTHER) if cut and shared[cut[1]] > 1 else part
        for part, cut in zip(parts, found, strict=True)
    ]


def _is_aside(row: Row) -> bool:
    label = row.first
    if len(row.cells) == 1 and not cells.is_meant_as_score(label):
        return True
    if label.lower() in (*headings.ALSO_NAMES, "max", "min"):
        return False
    totals = not cells.is_date(label) and any(map(headings.says_total, row.cells.values()))
    return totals or headings.is_about_games(label) or kind_of(label) in (Kind.SCORE, Kind.NOTE)


def _goes_up_by_one(values: list[str]) -> bool:
    """But for starting again at 1, from 3 or more."""
    if not all(len(cell) < 10 and is_digits(cell) for cell in values):
        return False
    steps = pairwise(map(int, values))
    return all(after == before + 1 or (after == 1 and before > 2) for before, after in steps)


def _counts(values: list[str], from_one: bool = False) -> bool:
    """Whether the numbers go up or down by one, but for staying or starting again."""
    numbers = [number for number in map(cells.count_in, values) if number is not None]
    if not numbers:
        return not values
    if (len(numbers) == 1 or from_one) and numbers[0] > 1:
        return False
    steps = {after - before for before, after in pairwise(numbers)}
    rising = all(after - before in (0, 1) or after <= 1 for before, after in pairwise(numbers))
    return steps in ({1}, {-1}) or (rising and numbers[0] <= 1)
