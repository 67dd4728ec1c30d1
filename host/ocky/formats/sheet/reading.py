"""How a table is read: what one row is, and a role for each column. Nothing else makes games."""

from collections import Counter
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property

from ocky.formats import Doubt, Hints
from ocky.formats.sheet import cells, headings
from ocky.formats.sheet.grid import Row, column_name
from ocky.formats.sheet.tables import Table


@dataclass(eq=False)
class Column:
    at: int
    heading: str
    name: str = ""  # as a flag would call it
    role: str = "skip"
    owner: str = ""  # the Ann of player:Ann, or the 1 of name:1
    is_stated: bool = False
    values: list[str] = field(default_factory=list)  # but for blanks and those in summary rows

    @property
    def letter(self) -> str:
        return column_name(self.at)

    @property
    def spellings(self) -> set[str]:
        return {self.heading.lower(), self.letter.lower()}

    def cell(self, row: Row) -> str:
        return row.cells.get(self.at, "")

    def guess(self, role: str, owner: str = "") -> None:
        if not self.is_stated:
            self.role, self.owner = role, owner

    @property
    def statement(self) -> tuple[str, str]:
        is_plain = not self.owner or (self.role, self.owner) == ("player", self.heading)
        return self.name, self.role if is_plain else f"{self.role}:{self.owner}"

    @property
    def skip_flag(self) -> str:
        return "--skip " + (self.name if self.name.isalnum() else f'"{self.name}"')

    @cached_property
    def words(self) -> str:
        return headings.phrase(self.heading)

    @cached_property
    def distinct(self) -> set[str]:
        return set(self.values)

    @cached_property
    def is_numeric(self) -> bool:
        filled = [cell for cell in self.values if not cells.is_absent(cell)]
        return 4 * sum(map(cells.is_meant_as_score, filled)) >= len(filled)


NO_COLUMN = Column(-1, "")


class Reading:
    def __init__(self, table: Table, hints: Hints, ranks: tuple[str, ...], sheet: str) -> None:
        """A cell may list `ranks` in place of a number. The guess may add to `hints`."""
        self.table, self.hints, self.ranks, self.sheet = table, hints, ranks, sheet
        self.layout = ""  # the names are `across` the top, `down` a column, or on `sides` of a row
        self.rounds = False  # whether a player's rows add up to one game
        self.unsure: list[Doubt] = []  # with any, this is only the likeliest reading
        self.doubts: list[Doubt] = []
        self.is_mostly_refused = False
        self.left_out: list[str] = []  # the labels of rows that sum up others
        self.rivals: list[Column] = []  # skipped, though each could be the score
        self.rows = [row for row in table.body if not _is_aside(row)] or table.body
        used = sorted({at for row in (table.heading, *table.body) for at in row.cells})
        by_letter = {at: Column(at, table.heading.get(at)) for at in used}
        for row in self.rows:
            for at, cell in row.cells.items():
                by_letter[at].values.append("-" if self.means_absent(cell) else cell)
        self.columns = list(by_letter.values())
        self._take_statements()

    def _take_statements(self) -> None:
        counts = Counter(one.heading.lower() for one in self.columns)
        given = (*self.hints.column, *((name, "skip") for name in self.hints.skip))
        for statements in (self.hints.remembered, given):
            said = {name.lower(): role for name, role in statements}
            for one in self.columns:
                heading, letter = one.heading.lower(), one.letter
                one.name = one.heading if heading.strip("*") and counts[heading] == 1 else letter
                by_letter = letter.lower() not in counts and said.get(letter.lower())
                if role := said.get(heading) or by_letter or said.get("*"):
                    one.role, _, whose = role.partition(":")
                    one.owner, one.is_stated = whose or one.heading * (role == "player"), True

    def of(self, *roles: str) -> list[Column]:
        """Those with these roles that are no one player's or side's."""
        return [one for one in self.columns if one.role in roles and not one.owner]

    def owned(self, *roles: str) -> list[Column]:
        return [one for one in self.columns if one.role in roles and one.owner]

    def guessed(self, *roles: str) -> list[Column]:
        return [one for one in self.columns if one.role in roles and not one.is_stated]

    def first(self, role: str) -> Column:
        return next(iter(self.of(role)), NO_COLUMN)

    def value(self, cell: str) -> Decimal | None:
        return cells.value(cell, self.table.separator)

    def sum(self, row: Row, columns: list[Column]) -> Decimal:
        return sum((self.value(one.cell(row)) or Decimal() for one in columns), Decimal())

    def means_absent(self, cell: str) -> bool:
        for mark in self.hints.absent:
            number = self.value(mark)
            if cell.lower() == mark.lower() or (number is not None and number == self.value(cell)):
                return True
        return False

    def warn(self, text: str, row: Row | None = None) -> None:
        self.doubts.append(Doubt(text, (row or self.table.heading).line))

    def ask(self, text: str, row: Row | None = None) -> None:
        self.unsure.append(Doubt(text, (row or self.table.heading).line))

    def either(self, why: str, rounds: bool, row: Row | None = None) -> bool:
        flags = "give --rows rounds or --rows games"
        self.ask(f"{why}, so a row could be a round or a whole game; {flags}", row)
        self.hints = self.hints._replace(rows="rounds" if rounds else "games")
        return rounds

    def __str__(self) -> str:
        if self.layout == "down":
            return "a row for each player" + " and round" * self.rounds
        return "a row for each round" if self.rounds else "one a row"


def _is_aside(row: Row) -> bool:
    label = row.first
    if len(row.cells) == 1 and not cells.is_meant_as_score(label):
        return True
    if label.lower() in (*headings.ALSO_NAMES, "max", "min"):
        return False
    totals = not cells.is_date(label) and any(map(headings.says_total, row.cells.values()))
    return totals or headings.is_about_games(label) or headings.role_of(label) in ("score", "note")
