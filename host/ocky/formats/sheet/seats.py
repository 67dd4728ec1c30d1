"""Who is in a row, and what it says of each of them. Only this differs between the layouts."""

from collections.abc import Iterator
from typing import NamedTuple

from ocky.formats.plays import LAST
from ocky.formats.sheet import cells
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.headings import side_tag
from ocky.formats.sheet.reading import Reading
from ocky_core.errors import Illegal
from ocky_core.words import quoted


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
        self._reading = reading
        self._read = {"across": self._across, "down": self._down, "sides": self._on_sides}[
            reading.layout
        ]
        self._spelling: dict[str, str] = {}
        self.players = reading.owners("player") or reading.owners("place")
        self._own = {word: _by_owner(reading, word) for word in ("total", "place", "name", "score")}
        self._sides = self._own["name"] | ({"": x} if (x := reading.columns("names")) else {})
        self._scores = reading.columns("score")
        self._about = [reading.first(word) for word in ("name", "total", "place", "team", "winner")]
        self._check()

    def _check(self) -> None:
        reading, names = self._reading, [name.lower() for name in self.players.values()]
        if bool(names) + len(reading.columns("name")) + bool(self._sides) != 1:
            raise Illegal(
                "the names must be in one place: columns that are each a player, "
                "one that is name, or those of sides, as name:1 and name:2"
            )
        for side in self._own["score"].keys() - self._sides.keys():
            raise Illegal(f"a column is score:{side}, but none is name:{side}")
        for at, name in reversed(self.players.items()):
            if not name:
                raise Illegal(f"give the player's name: --column {reading.names[at]}=player:Ann")
            if names.count(name.lower()) > 1:
                raise Illegal(
                    f"{quoted(name)} is already at the table; add an initial to tell them apart, "
                    f"or give {reading.skip_flag(at)}"
                )

    def of(self, row: Row) -> list[Seat]:
        seats, absent = list(self._read(row)), self._reading.means_absent
        if not self._reading.absent:
            return seats
        present = [(seat, ["" if absent(x) else x for x in seat.scores]) for seat in seats]
        return [x._replace(scores=own) for x, own in present if any(own) or own == x.scores]

    def _across(self, row: Row) -> Iterator[Seat]:
        for at, cell in sorted(row.cells.items()):
            if name := self.players.get(at):
                own = (self._own[word].get(name.lower(), [None]) for word in ("total", "place"))
                scores = [] if self._reading.roles[at].startswith("place") else [cell]
                yield Seat(name, scores, *(row.get(columns[0]) for columns in own))

    def _down(self, row: Row) -> Iterator[Seat]:
        name, total, place, team, result = (cells.unescaped(row.get(at)) for at in self._about)
        if name:
            name = self._spelling.setdefault(name.lower(), name)
            yield Seat(name, list(map(row.get, self._scores)), total, place, team, result)

    def _on_sides(self, row: Row) -> Iterator[Seat]:
        ranked = any(map(_place_of, self._sides))
        for number, (side, columns) in enumerate(self._sides.items(), 1):
            scores = list(map(row.get, self._own["score"].get(side, self._scores)))
            if side not in self._own["score"]:  # such as 21-15
                pairs = [cells.PAIR.fullmatch(cell) for cell in scores if number < 3 and side]
                scores = [pair[number].replace("1/2", "½") for pair in pairs if pair]
            tag = side_tag(self._reading.heading(columns[0]))
            place = _place_of(side) or str(LAST) * ranked
            for at, column in enumerate(columns):
                cell = cells.unescaped(row.get(column))
                names = [] if cells.is_absent(cell) else cells.names_in(cell)
                if side and "," in cell and not _place_of(side):
                    names = [cell]  # Smith, Ann
                team = " & ".join(names) * (len(names) > 1 and bool(scores))
                if side and len(columns) > 1:
                    team = f"Team {tag.partition(' ')[0] or side}"
                own = scores[at : at + 1] if len(scores) == len(columns) else scores
                called = (side, tag, tag.partition(" ")[0]) if side else ()
                yield from (Seat(name, own, "", place, team, side=called) for name in names)


def _by_owner(reading: Reading, word: str) -> dict[str, list[int]]:
    found: dict[str, list[int]] = {}
    for at, owner in reading.owners(word).items():
        found.setdefault(owner.lower(), []).append(at)
    return found


def _place_of(side: str) -> str:
    return (
        str(LAST) if side == "last" else side * cells.is_result(side) * bool(cells.place_in(side))
    )
