"""One game as a sheet gives it, before any rule has seen it."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from ocky.formats import Doubt
from ocky.formats.sheet import cells
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.headings import numbered_role, role_of, side_tag
from ocky.formats.sheet.reading import Reading
from ocky_core.text import quoted

HEADERS = {"date": "date", "title": "name", "location": "place", "note": "note", "bgg": "bgg"}
NOBODY = re.compile(r"no ?(body|one)|(the )?(game|board)|none|coop loss")
EVERYBODY = re.compile(r"every ?(body|one)|all( of us)?|both|us|we did|(the )?players|team")


class RowKind(Enum):
    ROUND = auto()
    TOTAL = auto()  # checked against the rounds above it
    UNNUMBERED = auto()  # among numbered rounds: the totals if it adds up
    UNLABELLED = auto()  # where no row has a label: a round, unless it adds up


class Scores(NamedTuple):
    line: int
    cells: dict[str, str]  # the filled ones, by player
    kind: RowKind = RowKind.ROUND
    label: str = ""


@dataclass
class Play:
    line: int
    reading: Reading
    source: list[Row]
    names: list[str] = field(default_factory=list)
    rows: list[Scores] = field(default_factory=list)
    won: dict[str, bool] = field(default_factory=dict)  # of those for whom the sheet says
    places: dict[str, int] = field(default_factory=dict)
    teams: dict[str, str] = field(default_factory=dict)
    headers: dict[str, str] = field(default_factory=dict)
    in_rounds: bool = False  # and not final scores alone
    contradicted: bool = False  # its winner is not the one that the scores give
    fault: str = ""  # why it cannot be a game

    def __post_init__(self) -> None:
        """Takes the headers from its rows, and from the caption above them."""
        for role, key in (HEADERS | {"minutes": "duration"}).items():
            found = [one.cell(row) for one in self.reading.of(role) for row in self.source]
            texts = [text for text in dict.fromkeys(found) if text and text not in cells.DASHES]
            if texts and (role != "minutes" or re.fullmatch("[0-9]{1,5}", texts[0])):
                self.headers[key] = "; ".join(texts) if role == "note" else texts[0]
        caption = [x for x in self.reading.table.captions.get(self.source[0].line, []) if x.cells]
        for row in caption:
            self.take_caption(row)
        if caption:
            self.headers["title"] = " ".join(caption[0].cells.values()).lstrip("# ")

    @property
    def scoring(self) -> set[str]:
        return {name for row in self.rows for name in row.cells}

    def warn(self, text: str, line: int = 0) -> None:
        self.reading.doubts.append(Doubt(text, line or self.line))

    def take_caption(self, row: Row) -> None:
        """Such as Date,2026-05-01 or "Game: Catan"."""
        label, _, text = ":".join(row.cells.values()).partition(":")
        kind, text = role_of(label), text.strip(": ")
        if cells.is_date(row.first) and len(re.findall(r"\d+", row.first)) > 1:  # with its year
            self.headers.setdefault("date", row.first)
        elif kind in HEADERS and text and not (kind == "title" and numbered_role(text)):
            self.headers.setdefault(HEADERS[kind], text)

    def take_result(self, name: str, cell: str, is_place: bool) -> None:
        """What a cell beside one player says: Y, 0, W, Lost, 2nd, or the winner's name."""
        word = cell.lower()
        if is_place:
            self.places |= {name: place} if (place := cells.place_in(cell)) else {}
        elif word in cells.WON + cells.YES and word not in map(str.lower, self.names):
            self.won[name] = True
        elif word in cells.LOST + cells.NO and word not in map(str.lower, self.names):
            self.won[name] = False
        elif word in cells.DRAWN:
            if not self.rows:
                self.won[name] = False
        elif (place := cells.place_in(cell)) and cell not in self.names:
            self.places[name] = place
        elif not cells.is_absent(cell):
            self.take_winner(cell, {})

    def take_winner(self, cell: str, sides: dict[str, tuple[str, ...]]) -> None:
        """What a cell for the whole game says: names, a side, Tie, or Won and Lost for all."""
        word = cell.lower()
        of_side = [x for x, called in sides.items() if (side_tag(cell) or None) in called]
        winners = self._called(cell, exactly=True) or of_side or self._called(cell)
        each = [self._called(text) for text in cells.names_in(cell)]
        winners = winners or [name for names in each for name in names if all(each)]
        alike = all(len(set(row.cells.values())) < 2 for row in self.rows)
        if winners:
            self.won = {name: name in winners for name in self.names}
        elif EVERYBODY.fullmatch(word) or (word in cells.WON + cells.YES and alike):
            self.won = dict.fromkeys(self.names, True)
        elif (
            NOBODY.fullmatch(word)
            or word == self.headers.get("name", "-").lower() != "-"
            or (word in cells.LOST + cells.NO and alike)
            or (word in cells.DRAWN and not self.rows)
        ):
            self.won = dict.fromkeys(self.names, False)
        elif not (word in cells.DRAWN + cells.WON + cells.LOST or cells.is_absent(cell)):
            text = f"the winner, {quoted(cell)}, is none of this game's players"
            if not self.rows:
                self.fault = text
            elif not self.contradicted:
                self.warn(text + ", so the scores decide")
            self.contradicted = True

    def _called(self, text: str, exactly: bool = False) -> list[str]:
        """The player or team of that name, or the one player whose name starts so."""
        word = text.lower()
        exact = [x for x in self.names if word in (x.lower(), self.teams.get(x, x).lower())]
        starts = {name: name.lower() for name in self.names}
        near = [x for x, y in starts.items() if y.startswith(word) or word.startswith(y + " w")]
        return exact or (near if len(near) == 1 and not exactly else [])
