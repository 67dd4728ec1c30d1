"""Which rows of a table make each game."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby, pairwise

from ocky.formats.sheet import cells
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.headings import ALSO_NAMES, is_about_games, is_summary, says_total
from ocky.formats.sheet.reading import NO_COLUMN, Column, Reading
from ocky.formats.sheet.seats import Seats

Game = list[Row]


class Grouping:
    def __init__(self, reading: Reading, seats: Seats) -> None:
        self.reading, self.table = reading, reading.table
        self.seats = {row.line: seats.of(row) for row in self.table.body}
        self.keys = reading.of("game", "group", "title", "date")
        self.counter = reading.first("round") if reading.rounds else NO_COLUMN
        self._labels = [reading.first("round").at, *range(min(seats.players, default=0))]

    def games(self) -> list[Game]:
        if self.reading.layout != "across":
            return self._by_key(self._filled_down(list(filter(self._is_play, self.table.body))))
        return self._in_blocks() if self.reading.rounds else [[row] for row in self._logged()]

    def label(self, row: Row) -> str:
        """The words before the scores, such as Total."""
        return next((x for x in map(row.get, self._labels) if x and not cells.is_date(x)), "")

    def _number(self, row: Row) -> int | None:
        return cells.count_in(self.counter.cell(row))

    def _names(self, row: Row) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats[row.line])

    def _in_turn(self, row: Row) -> tuple[bool, int]:
        return self._number(row) is None, self._number(row) or 0

    def _filled_down(self, rows: list[Row]) -> list[Row]:
        """People write a date once for a night, and a game once for its rows, or merge cells."""
        filled, above, titles = [], dict[int, str](), [one.at for one in self.reading.of("title")]
        for row in rows:
            if not is_summary(row.first):
                own = {x.at: x.cell(row) for x in self.keys if x.cell(row) not in ("", '"', "〃")}
                if not own.items() <= above.items():
                    above = {at: cell for at, cell in above.items() if at not in titles} | own
                row = row._replace(cells=row.cells | above)
            filled.append(row)
        return filled

    def _logged(self) -> Iterator[Row]:
        """Where each row is a game: those that are one, and do not sum up the others."""
        reading, body = self.reading, self.table.body
        dates = reading.of("date", "game", "group")
        keys = dates + reading.of("title", "location", "round")
        written = [(x.line, one.cell(x)) for x in body for one in dates if not says_total(x.first)]
        dated = {line for line, x in written if cells.has_digit(x) and not is_about_games(x)}
        so_far: dict[str, list[Decimal]] = defaultdict(list)
        summed_up = False
        for row, filled in zip(body, self._filled_down(body), strict=True):
            values = {x.name: reading.value("".join(x.scores)) for x in self.seats[row.line]}
            label, keyed = self.label(row), not keys or any(one.cell(row) for one in keys)
            in_doubt = row.line not in dated and (dated or not keyed)
            is_apart = not keyed and (label or (row.after_gap and row in body[-3:]))
            adds_up = in_doubt and _sums_up(values, so_far) and any(x[1:] for x in so_far.values())
            if not values:
                if keyed and reading.first("winner").cell(row):
                    reading.warn("this row has a winner but no players, and is left out", row)
            elif adds_up or (row.line not in dated and is_about_games(label)):
                if says_total(label) and not _sums_up(values, so_far):
                    reading.warn("these totals are not the sums of the games above", row)
                reading.left_out.append(label or f"row {row.line}")
                summed_up = True
            elif in_doubt and (summed_up or is_apart):
                reading.warn("this row has no date or game like the others, and is left out", row)
            else:
                for name, number in values.items():
                    so_far[name].append(number or Decimal())
                summed_up = False
                yield filled

    def _in_blocks(self) -> list[Game]:
        """Where each row is a round, and the names are the headings."""
        body = self._filled_down(self.table.body)
        counted = [(row.line, n) for row in body if (n := self._number(row)) is not None]
        steps = [(line, before, after) for (_, before), (line, after) in pairwise(counted)]
        carries_on = {line for line, before, after in steps if after == before + 1}
        starts = self._changes(body, self.reading.of("game", "title") if counted else self.keys)
        if all(after >= before or after <= 1 for _, before, after in steps):  # not 3, 2, 1, 2, 3
            starts |= {line for line, before, after in steps if after <= 1 < before}
            starts |= self._changes(body, self.keys) - carries_on
        games = [body[:1]]
        for above, row in pairwise(body):
            caption, label = self.table.captions.get(row.line), self.label(row)
            totalled = any(map(says_total, above.cells.values())) and len(above.cells) > 1
            is_apart = caption is not None or row.after_gap
            new_label = caption is None and label[:1].isalpha() and label != self.label(body[0])
            inside = cells.is_score(row.first) and row is not body[-1] and above is not body[0]
            if row.line not in carries_on and not new_label:
                is_scored = any(map(cells.is_score, row.cells.values()))
                if is_scored and (caption or (totalled and is_apart)):
                    starts.add(row.line)
                elif is_apart and inside and not (counted or starts):
                    self.reading.warn("the game is taken to go on; if not, number its rounds", row)
            if row.line in starts:
                games.append([])
            games[-1].append(row)
        return games

    def _changes(self, rows: list[Row], keys: list[Column]) -> set[int]:
        """The lines at which a key changes, unless it is one that does so on every row."""
        rows, starts = [row for row in rows if not is_about_games(row.first)], set()
        for key in keys:
            values = [_day_of(key.cell(row)).lower() for row in rows]
            is_numbered = key.role != "date" and self.counter.values
            if is_numbered or len(list(groupby(values))) < len(values):
                changes = zip(rows[1:], pairwise(values), strict=True)
                starts |= {row.line for row, (before, now) in changes if before not in (now, "")}
        return starts

    def _is_play(self, row: Row) -> bool:
        reading, names = self.reading, self._names(row)
        labels = [row.first, *names[:1], *(key.cell(row) for key in self.keys)]
        label = next((x for x in labels if is_summary(x) and x.lower() not in ALSO_NAMES), "")
        if label:
            reading.left_out.append(label)
        elif not (names or reading.first("name").cell(row)) and reading.first("score").cell(row):
            reading.warn("this row names no player, and is left out", row)
        return bool(names) and not label and len(row.cells) > 1

    def _by_key(self, rows: list[Row]) -> list[Game]:
        """Rows with the same date, game and so on, wherever they are in the table."""
        reading, on_sides = self.reading, self.reading.layout == "sides"
        keys = self.keys + ([] if reading.rounds else reading.of("round"))
        # A time for each round, or for each player's row, says no more than its day.
        is_timed = len(reading.first("date").distinct) == len(rows) and not on_sides
        days = reading.of("date") if reading.rounds or is_timed else []
        found: dict[object, Game] = defaultdict(list)
        block = 0
        for row in rows:
            is_apart = row.after_gap or bool(self.table.captions.get(row.line))
            block += is_apart and not (keys or reading.rounds)
            key = [_day_of(one.cell(row)) if one in days else one.cell(row).lower() for one in keys]
            found[block, on_sides and frozenset(self._names(row)), *key].append(row)
        if not on_sides or reading.rounds:
            games = [game for group in found.values() for game in self._split(group, len(found))]
            return [sorted(game, key=self._in_turn) for game in games]
        # With a number for the game, a row for each side's view of it is still one game.
        first = {row.line: self._names(group[0]) for group in found.values() for row in group}
        return [[x] for x in rows if not reading.of("game") or self._names(x) == first[x.line]]

    def _split(self, rows: Game, groups: int) -> list[Game]:
        """Where a player has two rows for what should be one game, or one round of it."""
        reading = self.reading
        turns = [(self.counter.cell(row), *self._names(row)) for row in rows]
        if len(set(turns)) == len(turns) or (reading.rounds and self.counter is NO_COLUMN):
            return [rows]
        if not (reading.hints.rows or reading.rounds or reading.of("winner", "place")):
            again = Counter(turns).most_common(1)[0][0]
            is_vague = len(set(turns)) > 1 and not reading.of("title")
            if reading.of("game") or (is_vague and groups == 1):
                row = rows[turns.index(again)]
                reading.either(f"{again[1]} has several rows", bool(reading.of("game")), row)
            elif is_vague:
                reading.warn("a player's second row of a day is a new game; or give --rows rounds")
        runs = [len(list(run)) for _, run in groupby(turns)]
        if len(runs) == len(set(turns)) and len(set(runs)) == 1:  # sorted by player
            return [rows[start :: runs[0]] for start in range(runs[0])]
        games: list[dict[tuple[str, ...], Row]] = []
        for row, turn in zip(rows, turns, strict=True):
            if not games or turn in games[-1] or (row.after_gap and not reading.rounds):
                games.append({})
            games[-1][turn] = row
        if len({frozenset(turn[1] for turn in game) for game in games}) > 1:
            reading.warn("a game is taken to end when a name recurs; if not, number them", rows[0])
        return [list(game.values()) for game in games]


def _day_of(cell: str) -> str:
    return cell[:10] if cell[4:5] == "-" and cells.is_date(cell[:10]) else cell


def _sums_up(row: dict[str, Decimal | None], above: dict[str, list[Decimal]]) -> bool:
    """Whether the row holds each player's total, or each one's average."""
    given = [(number, above.get(name, [])) for name, number in row.items() if number is not None]
    if all(number == sum(scores) for number, scores in given):
        return True
    return any(number % 1 for number, _ in given) and all(
        scores and abs(number - sum(scores) / Decimal(len(scores))) <= Decimal("0.05")
        for number, scores in given
    )
