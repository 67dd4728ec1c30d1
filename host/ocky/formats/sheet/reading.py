"""How a table is read: what one row is, and a role for each column. Nothing else makes games."""

from collections import Counter
from dataclasses import dataclass, field

from ocky.formats import Doubt, Hints
from ocky.formats.sheet import cells
from ocky.formats.sheet.grid import Row, column_name
from ocky.formats.sheet.tables import Table


@dataclass
class Reading:
    table: Table
    hints: Hints
    ranks: tuple[str, ...]  # the cards that a cell may list in place of a number
    rounds: bool = False  # whether a player's rows add up to one game
    roles: dict[int, str] = field(default_factory=dict)  # by column
    stated: dict[int, str] = field(default_factory=dict)  # those that the user gave
    absent: tuple[str, ...] = ()
    unsure: list[Doubt] = field(default_factory=list)  # with any, it is only the likeliest reading
    doubts: list[Doubt] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)  # the labels of rows that sum up others

    def __post_init__(self) -> None:
        self.absent = self.hints.absent
        used = {at for row in (self.table.heading, *self.table.body) for at in row.cells}
        headings = {at: self.heading(at) for at in sorted(used)}
        counts = Counter(map(str.lower, headings.values())) + Counter(["", "", "*", "*"])
        # What a flag would call each column.
        self.names = {
            at: text if text and counts[text.lower()] == 1 else column_name(at)
            for at, text in headings.items()
        }
        skipped = ((name, "skip") for name in self.hints.skip)
        for statements in (self.hints.remembered, (*self.hints.column, *skipped)):
            said = {name.lower(): role for name, role in statements}
            letters = {name: role for name, role in said.items() if name not in counts}
            for at, text in headings.items():
                if role := said.get(text.lower()) or letters.get(column_name(at).lower()):
                    self.stated[at] = role
                elif "*" in said:
                    self.stated[at] = said["*"]

    @property
    def is_stated(self) -> bool:
        return len(self.stated) == len(self.names)

    def spellings(self) -> set[str]:
        """Every word by which a flag could name one of its columns."""
        return {text.lower() for at in self.names for text in (self.heading(at), column_name(at))}

    letter = staticmethod(column_name)

    def heading(self, at: int) -> str:
        return self.table.heading.get(at)

    def columns(self, *words: str) -> list[int]:
        """Those of these roles, if they are no one player's or side's."""
        return [at for at, role in self.roles.items() if role in words]

    def first(self, word: str) -> int | None:
        return next(iter(self.columns(word)), None)

    def owners(self, word: str) -> dict[int, str]:
        """By column, the Ann of `player:Ann` or the 1 of `name:1`."""
        roles = ((at, role.partition(":")) for at, role in self.roles.items())
        found = {at: whose for at, (its_word, _, whose) in roles if its_word == word and whose}
        plain = {at: cells.unescaped(self.heading(at)) for at in self.columns("player")}
        return dict(sorted((found | plain).items())) if word == "player" else found

    @property
    def layout(self) -> str:
        """Where the players' names are: `across` the top, `down` a column, or on `sides`."""
        if self.columns("name"):
            return "down"
        return "sides" if self.owners("name") or self.columns("names") else "across"

    def means_absent(self, cell: str) -> bool:
        number = cells.value(cell, self.table.separator) if self.absent else None
        return any(
            cell.lower() == mark.lower()
            or (number is not None and number == cells.value(mark, ","))
            for mark in self.absent
        )

    def warn(self, text: str, row: Row | None = None) -> None:
        self.doubts.append(Doubt(text, (row or self.table.heading).line))

    def ask(self, text: str, row: Row | None = None) -> None:
        self.unsure.append(Doubt(text, (row or self.table.heading).line))

    def skip_flag(self, at: int) -> str:
        name = self.names[at]
        return "--skip " + (name if name.isalnum() else f'"{name}"')

    def __str__(self) -> str:
        if self.layout == "down":
            return "a row for each player" + " and round" * self.rounds
        return "a row for each round" if self.rounds else "one a row"
