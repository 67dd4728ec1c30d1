"""The first half of the guess: what each column holds, by its own heading and cells."""

import re
from collections import Counter
from itertools import pairwise

from ocky.formats.sheet import cells, headings
from ocky.formats.sheet.headings import numbered_role, owner_and_role, phrase, role_of
from ocky.formats.sheet.reading import NO_COLUMN, Column, Reading
from ocky_core.text import is_digits, quoted

TOO_LONG_A_RUN_FOR_CHANCE = 4  # rows in which the first column goes 1, 2, 3...; elsewhere, twice it
OF_PEOPLE = ("name", "names", "team")
RESULTS = {"score", "total", "place", "winner"}


def is_numbered(column: Column) -> bool:
    """Whether it is headed as one of a series: R1, Game 2, or a date."""
    return bool(numbered_role(column.heading)) or cells.is_date(column.heading)


class Columns:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.all, self.rows = reading, reading.columns, reading.rows
        self.has_total_row = any(headings.says_total(row.first) for row in reading.table.body)
        said = {role_of(one.heading) for one in self.all}
        named = [x for x in reading.guessed("skip") if role_of(x.heading) == "name" and x.values]
        # Whether each row names a player, or numbers one beside a score.
        self.is_long = any(said & {"score", "total"} or not one.is_numeric for one in named)
        self.is_long |= bool(reading.of("name"))
        said |= {owner_and_role(one.heading)[1] for one in self.all}
        self.has_score = bool(said & RESULTS) or any(map(is_numbered, self.all))

    def guess(self) -> None:
        for column in [one for one in self._main_table() if not one.is_stated]:
            column.guess(self._by_heading(column) or self._by_cells(column))
        self._find_owners()
        if not self.reading.of("name", "seat"):
            self._find_counters()

    def _main_table(self) -> list[Column]:
        """Without a second table that stands to its right, such as the standings."""
        for count, (left, right) in enumerate(pairwise(self.all), 1):
            if right.at > left.at + 1 and count > 2 and not right.is_stated:
                names = {column.heading for column in self.all[:count]} - {""}
                people = names.union(*(one.values for one in self.all[:count])) & right.distinct
                about_them = len(people) > 1 and not any(map(cells.is_score, people))
                short = 2 * len(right.values) <= len(self.rows) or len(people) == len(right.values)
                again = names & {column.heading for column in self.all[count:]}
                if (about_them and short and right is not self.all[-1]) or len(again) > 1:
                    self.reading.warn(f"the table from column {right.letter} on is left out")
                    for column in self.all[count:]:
                        column.values, column.is_stated = [], True
                    return self.all[:count]
        return self.all

    def _by_heading(self, column: Column) -> str:
        role, values, word = role_of(column.heading), column.values, column.heading.lower()
        numeric, is_first = column.is_numeric, column is self.all[0]
        is_flag = word in ("win", "won") and column.distinct <= {"0", "1"}
        is_name = word in headings.ALSO_NAMES and numeric and not is_flag and column.heading != "SI"
        is_name &= not (self.is_long or (role == "round" and _counts(values)))
        if is_name or not word or word.startswith("unnamed"):
            return ""
        if role == "round" and not numeric and "1" in self.reading.table.heading.cells.values():
            return "name"  # the corner of Hole,1,2,3
        if role in ("title", "game", "group") and values and all(map(cells.is_date, values)):
            return "date"
        if role == "title" and values and all(map(numbered_role, values)):
            # On a German or French sheet, these number the hands.
            return "counter" if word in ("spiel", "partie") and not self.is_long else "game"
        if role in ("round", "counter"):
            return self._counter(column, role)
        if role == "place" and values and not any(map(cells.place_in, values)):
            return "location" if phrase(word) == "place" else "skip"
        labels_rounds = is_first and (all(map(numbered_role, values)) or self.has_total_row)
        if role in OF_PEOPLE and labels_rounds and not self.has_score:
            return "" if values else "skip"  # the word is about the other headings
        if role == "names" and (numeric or not any(cells.names_in(x)[1:] for x in values)):
            return "skip" if numeric else "name"
        if role == "seat" and numeric and (values or not self.has_score):
            return ""
        return "skip" if role == "score" and not numeric else role

    def _counter(self, column: Column, role: str) -> str:
        word = column.words
        sure = word.startswith(("round", "id")) or "#" in column.heading or " " in word
        if _counts(column.values) or ((sure or self.is_long) and not word.endswith("s")):
            return role
        if word.endswith("s") or not any(map(cells.is_number, column.values)):
            return role if column is self.all[0] else "skip"  # such as how many there were
        if any(one.role == "player" for one in self.all):
            return ""  # among the players, Hand or No is somebody's name
        return self._does_not_count(column, f"is headed {quoted(column.heading)} but")

    def _does_not_count(self, column: Column, headed: str) -> str:
        self.reading.ask(f"column {column.letter} {headed} does not count 1, 2, 3")
        return "skip"

    def _by_cells(self, column: Column) -> str:
        values, is_first, reading = column.values, column is self.all[0], self.reading
        named = role_of(column.heading) not in ("counter", *OF_PEOPLE)
        named = named or (bool(column.heading) and not is_first and "nnamed" not in column.heading)
        days = [cells.is_date(one) or (is_first and re.match(r"\d+/\d+$", one)) for one in values]
        if 2 * sum(map(bool, days)) > len(values):
            return "date"
        for role, count in Counter(map(numbered_role, values)).most_common(is_first):
            if role in ("round", "game") and 2 * count > len(values):
                return role
        cards = any(set(one.upper().split()) <= set(reading.ranks) for one in column.distinct)
        filled = [one for one in values if not cells.is_absent(one)]
        if named and filled and all(map(cells.is_result, filled)) and not cards:
            return "results"  # a player's, but W and L, or 1st and 2nd
        if not (column.is_numeric or cards):
            names = set(reading.table.heading.cells.values())
            return "label" if is_first and not names & column.distinct else "skip"
        if named:
            return "player"
        numbers = list(filter(cells.is_number, values))
        if is_first and (column.heading or _counts(numbers, from_one=True)):
            return "counter" if numbers else "label"
        if is_first:
            return self._does_not_count(column, "has no heading and")
        if numbers and not self.is_long:
            row = next(row for row in self.rows if column.cell(row) == numbers[0])
            where = f"{quoted(numbers[0])} is in column {column.letter}"
            reading.ask(f"{where}, which has no name; name it, or give {column.skip_flag}", row)
        return "skip"

    def _find_owners(self) -> None:
        """Ann, "Ann total" and "Ann's bid" are all hers. Her scores are in the plainest."""
        columns = self.reading.of("player", "results")
        given = [(one.owner, "") for one in self.reading.owned("player")]
        parts = _with_details_owned([owner_and_role(one.heading) for one in columns] + given)
        plain = {owner.lower(): owner for owner, role in parts if not role}
        roles = Counter(role for _, role in parts)
        scorers = {owner.lower() for owner, role in parts if role == "score"} | set(plain)
        for column, (owner, role) in zip(columns, parts, strict=False):
            if role == "team" or (role == "winner" and roles[role] == 1):
                owner, role = column.heading, ""  # Team Rocket, Ann Win
            scores = role == "score" or (role == "total" and owner.lower() not in scorers)
            if scores and owner.lower() not in plain and (roles[role] > 1 or given or not plain):
                role = ""
            role = "skip" if role == "score" else role or column.role
            column.guess(role, plain.get(owner.lower(), owner))

    def _find_counters(self) -> None:
        """Under a heading that is not known, a column may count the rows or add up the others."""
        reading, players = self.reading, self.reading.owned("player")
        for column in (one for one in players if len(one.values) == len(self.rows) and players[1:]):
            from_one = column.values == [str(number + 1) for number in range(len(self.rows))]
            leads = from_one and column is self.all[0]
            is_long = len(self.rows) >= TOO_LONG_A_RUN_FOR_CHANCE * (1 if leads else 2)
            if leads and self.has_total_row:
                column.guess("round")
            elif is_long and _goes_up_by_one(column.values):
                column.guess("counter")
        *others, last = reading.owned("player") or [NO_COLUMN]
        are_sums = (reading.value(last.cell(row)) == reading.sum(row, others) for row in self.rows)
        if len(others) > 1 and len(last.distinct) > 2 and all(are_sums):
            last.guess("skip")


def _with_details_owned(parts: list[tuple[str, str]]) -> list[tuple[str, str]]:
    """Gives "Ann eggs" to Ann, if there is a "Bob eggs" too. A lone "Ann Lee" is someone else."""
    owners = {phrase(owner): owner for owner, _ in parts}
    found = [next((x for x in headings.halves(name) if x[0] in owners), None) for name, _ in parts]
    shared = Counter(cut[1] for cut in set(found) if cut)
    return [
        (owners[cut[0]], "skip") if cut and shared[cut[1]] > 1 else part
        for part, cut in zip(parts, found, strict=True)
    ]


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
