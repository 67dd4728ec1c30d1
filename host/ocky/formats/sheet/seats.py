"""Who is in a row, and what it says of each of them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ocky.formats.plays import LAST
from ocky.formats.sheet import cells
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.headings import side_tag
from ocky.formats.sheet.reading import Column, Reading
from ocky_core.errors import Illegal
from ocky_core.text import quoted

PLACE = re.compile(r"\d\d?(st|nd|rd|th)|last")  # as a side


class Seat(NamedTuple):
    name: str
    scores: list[str]  # a cell for each round that the row holds
    total: str = ""
    place: str = ""
    team: str = ""
    result: str = ""  # such as W, yes, or the winner's name
    side: tuple[str, ...] = ()  # what a Winner column may call their side


class Seats:
    def __init__(self, reading: Reading) -> None:
        self._reading, self._spelling = reading, dict[str, str]()
        self.players = {one.at: one for one in reading.owned("player") or reading.owned("place")}
        self._own: dict[tuple[str, str], list[Column]] = defaultdict(list)
        for one in reading.columns:
            self._own[one.role, one.owner.lower()].append(one)
        sides = [
            one for one in reading.columns if one.role == "names" or one in reading.owned("name")
        ]
        self._sides = {x.owner.lower(): self._own[x.role, x.owner.lower()] for x in sides}
        if bool(self.players) + len(reading.of("name")) + bool(sides) != 1 or reading.of("player"):
            raise Illegal("give each player a column, or make one name, or some name:1 and name:2")
        if reading.of("game-score") and not reading.of("name"):
            raise Illegal("a column is game-score, but none is name")
        for one in reading.owned("score", "player")[::-1]:
            if one.role == "score" and one.owner.lower() not in self._sides:
                raise Illegal(f"a column is score:{one.owner}, but none is name:{one.owner}")
            if self._own["player", one.owner.lower()][1:]:
                cure = f"add an initial to tell them apart, or give {one.skip_flag}"
                raise Illegal(f"{quoted(one.owner)} is already at the table; {cure}")

    def of(self, row: Row) -> list[Seat]:
        """Those whose scores say that they did not play are left out."""
        read = self._across if self.players else self._on_sides if self._sides else self._down
        absent = self._reading.means_absent
        found = [(seat, ["" if absent(x) else x for x in seat.scores]) for seat in read(row)]
        return [seat._replace(scores=own) for seat, own in found if any(own) or own == seat.scores]

    def _cells(self, row: Row, role: str, owner: str = "") -> list[str]:
        return [one.cell(row) for one in self._own.get((role, owner.lower()), ())]

    def _texts(self, row: Row, *roles: str, owner: str = "") -> list[str]:
        return [cells.unescaped("".join(self._cells(row, role, owner)[:1])) for role in roles]

    def _across(self, row: Row) -> list[Seat]:
        seats = []
        for owner in (self.players[at].owner for at in sorted(row.cells) if at in self.players):
            total, place = self._texts(row, "total", "place", owner=owner)
            scores = self._cells(row, "player", owner)
            seats.append(Seat(cells.unescaped(owner), scores, total, place))
        if self._reading.rounds:
            return seats
        # In a log, a cell may also be a mark of who played, or their result.
        there = [seat for seat in seats if not cells.is_absent("".join(seat.scores) or seat.place)]
        if not there and any(self._cells(row, "winner")):
            return [Seat(seat.name, []) for seat in seats if seat.scores in (["x"], ["X"])]
        if all(seat.scores and cells.is_result(seat.scores[0]) for seat in there):
            return [seat._replace(scores=[], result=seat.scores[0]) for seat in there]
        return there

    def _down(self, row: Row) -> Iterator[Seat]:
        name, total, place, team, won = self._texts(row, "name", "total", "place", "team", "winner")
        if name:
            name = self._spelling.setdefault(name.lower(), name)
            yield Seat(name, self._cells(row, "score"), total, place, team, won)

    def _on_sides(self, row: Row) -> Iterator[Seat]:
        places = {side: side for side in self._sides if PLACE.fullmatch(side)}
        for number, (side, columns) in enumerate(self._sides.items(), 1):
            written = self._cells(row, "score", side) or self._cells(row, "score")
            scores = [_half(cell, number) for cell in written]
            place = places.get(side, "last").replace("last", str(LAST)) if places else ""
            tag = side_tag(columns[0].heading)
            called = (side, tag, tag.partition(" ")[0] or side)
            for at, cell in enumerate(cells.unescaped(column.cell(row)) for column in columns):
                is_one_name = "," in cell and side and side not in places  # Smith, Ann
                names = [cell] if is_one_name else cells.names_in(cell)
                team = " & ".join(names) if names[1:] and scores else ""
                team = f"Team {called[2]}" if side and columns[1:] else team
                own = scores[at : at + 1] if len(scores) == len(columns) else scores
                for name in () if cells.is_absent(cell) else names:
                    yield Seat(name, own, "", place, team, side=called if side else ())


def _half(cell: str, side: int) -> str:
    """Of a score such as 21-15."""
    pair = cells.PAIR.fullmatch(cell)
    return pair[side].replace("1/2", "½") if pair and side < 3 else cell
