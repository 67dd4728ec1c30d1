"""Which rows of a table make each game."""

from collections import Counter
from collections.abc import Iterator
from decimal import Decimal
from itertools import groupby, pairwise

from ocky.formats.sheet import cells
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.guess import EITHER
from ocky.formats.sheet.headings import ALSO_NAMES, is_about_games, is_summary, says_total
from ocky.formats.sheet.reading import Reading
from ocky.formats.sheet.seats import Seats
from ocky_core.words import listing

Game = list[Row]


class Grouping:
    def __init__(self, reading: Reading, seats: Seats) -> None:
        self.reading, self.seats, self.table = reading, seats, reading.table
        self.keys = reading.columns("game", "group", "title", "date")
        self.counter = reading.first("round")
        self._labels = [self.counter, *range(min(seats.players, default=0))]

    def games(self) -> list[Game]:
        if self.reading.layout != "across":
            return self._by_key(
                list(self._filled_down(list(filter(self._is_play, self.table.body))))
            )
        return self._in_blocks() if self.reading.rounds else [[row] for row in self._logged()]

    def label(self, row: Row) -> str:
        """The words before the scores, such as Total."""
        return next((x for x in map(row.get, self._labels) if x and not cells.is_date(x)), "")

    def _filled_down(self, rows: list[Row]) -> Iterator[Row]:
        """People write a date once for a night, and a game once for its rows, or merge cells."""
        above: dict[int, str] = {}
        for row in rows:
            if is_summary(row.first) or not self.keys:
                yield row
                continue
            own = {at: row.get(at) for at in self.keys if row.get(at) not in ("", '"', "〃")}
            if any(above.get(at) != cell for at, cell in own.items()):
                above = {at: x for at, x in above.items() if self.reading.roles[at] != "title"}
            above |= own
            yield row._replace(cells=row.cells | above)

    def _logged(self) -> Iterator[Row]:
        """Where each row is a game: those that are one, and do not sum up the others."""
        reading, body = self.reading, self.table.body
        dates = reading.columns("date", "game", "group")
        keys = dates + reading.columns("title", "location", "round")
        dated = [
            any(cells.has_digit(x) and not is_about_games(x) for x in map(row.get, dates))
            for row in body
        ]
        so_far: dict[str, list[Decimal]] = {}
        summed_up, has_dates, winner = False, any(dated), reading.first("winner")
        for row, filled, is_dated in zip(body, self._filled_down(body), dated, strict=True):
            written = {x.name: (x.scores or [x.place])[0] for x in self.seats.of(row)}
            values = {
                name: cells.value(cell, self.table.separator)
                for name, cell in written.items()
                if not cells.is_absent(cell)
            }
            label, keyed = self.label(row), any(map(row.get, keys)) or not keys
            in_doubt = not is_dated and (has_dates or not keyed)
            if not values:
                if row.get(winner) and "x" in map(str.lower, written.values()):
                    yield filled
                elif row.get(winner) and keyed:
                    reading.warn("this row has a winner but no players, and is left out", row)
            elif not is_dated and is_about_games(label):
                if says_total(label) and not _sums_up(values, so_far):
                    reading.warn("these totals are not the sums of the games above", row)
                reading.left_out.append(label)
                summed_up = True
            elif in_doubt and _sums_up(values, so_far) and any(x[1:] for x in so_far.values()):
                reading.left_out.append(label or f"row {row.line}")
                summed_up = True
            elif in_doubt and (
                summed_up or (not keyed and (label or (row.after_gap and row in body[-3:])))
            ):
                reading.warn("this row has no date or game like the others, and is left out", row)
            else:
                for name, number in values.items():
                    so_far.setdefault(name, []).append(number or Decimal())
                summed_up = False
                yield filled

    def _in_blocks(self) -> list[Game]:
        """Where each row is a round, and the names are the headings."""
        body, captions = list(self._filled_down(self.table.body)), self.table.captions
        numbers = [(row.line, cells.count_in(row.get(self.counter))) for row in body]
        counted = [(line, number) for line, number in numbers if number is not None]
        steps = [(line, before, after) for (_, before), (line, after) in pairwise(counted)]
        carries_on = {line for line, before, after in steps if after == before + 1}
        starts = self._key_changes(body, ("game", "title") if counted else None)
        if all(after >= before or after <= 1 for _, before, after in steps):  # not 3, 2, 1, 2, 3
            starts |= {line for line, before, after in steps if after <= 1 < before}
            starts |= self._key_changes(body, None) - carries_on
        games = [body[:1]]
        for above, row in pairwise(body):
            caption, label = captions.get(row.line), self.label(row)
            totalled = any(map(says_total, above.cells.values())) and len(above.cells) > 1
            fresh = caption or (totalled and (caption is not None or row.after_gap))
            new_label = caption is None and label[:1].isalpha() and label != self.label(body[0])
            inside = cells.is_score(row.first) and row is not body[-1] and above is not body[0]
            if not (row.line in carries_on or new_label):
                if fresh and any(cells.is_score(row.get(at)) for at in self.seats.players):
                    starts.add(row.line)
                elif (caption is not None or row.after_gap) and inside and not (counted or starts):
                    self.reading.warn(
                        "the same game is taken to go on; if not, number its rounds", row
                    )
            games += [[]] * (row.line in starts)
            games[-1].append(row)
        return games

    def _key_changes(self, rows: list[Row], roles: tuple[str, ...] | None) -> set[int]:
        rows = [row for row in rows if not is_about_games(row.first) and len(row.cells) > 1]
        starts: set[int] = set()
        for at in self.reading.columns(*roles) if roles else self.keys:
            values = [_day_of(row.get(at)).lower() for row in rows]
            one_a_row = len(list(groupby(values))) == len(values)
            if not one_a_row or (self.reading.roles[at] != "date" and self.counter is not None):
                changes = zip(rows[1:], pairwise(values), strict=True)
                starts |= {row.line for row, (before, now) in changes if before not in (now, "")}
        return starts

    def _is_play(self, row: Row) -> bool:
        reading, names = self.reading, [seat.name for seat in self.seats.of(row)]
        labels = [row.first, *names[:1], *map(row.get, self.keys)]
        label = next((x for x in labels if is_summary(x) and x.lower() not in ALSO_NAMES), "")
        scores = filter(None, map(row.get, reading.columns("score")))
        if label:
            reading.left_out.append(label)
        elif not names and not all(map(reading.means_absent, scores)):
            reading.warn("this row names no player, and is left out", row)
        return bool(names) and not label and len(row.cells) > 1

    def _by_key(self, rows: list[Row]) -> list[Game]:
        """Rows with the same date, game and so on, wherever they are in the table."""
        reading, on_sides = self.reading, self.reading.layout == "sides"
        names = {row.line: tuple(seat.name for seat in self.seats.of(row)) for row in rows}
        parts: list[list[object]] = []
        for at in self.keys + reading.columns("round") * (not reading.rounds):
            values = [row.get(at).lower() for row in rows]
            timed = reading.rounds or (len(set(values)) == len(values) and not on_sides)
            parts.append(
                [_day_of(x) if timed and reading.roles[at] == "date" else x for x in values]
            )
        found: dict[object, Game] = {}
        block, gaps_part_games = 0, not (parts or reading.rounds)
        for at, row in enumerate(rows):
            block += gaps_part_games and (row.after_gap or bool(self.table.captions.get(row.line)))
            table = frozenset(names[row.line]) if on_sides else None
            found.setdefault((block, table, *(values[at] for values in parts)), []).append(row)
        if not on_sides:
            return [x for group in found.values() for x in self._split(group, names, len(found))]
        if reading.rounds:
            return list(found.values())
        # With a number for the game, a row for each side's view of it is still one game.
        numbered = reading.columns("game")
        kept = {
            row.line
            for group in found.values()
            for row in group
            if not numbered or names[row.line] == names[group[0].line]
        }
        return [[row] for row in rows if row.line in kept]

    def _split(self, rows: Game, names: dict[int, tuple[str, ...]], groups: int) -> list[Game]:
        """Where a player has two rows for what should be one game, or one round of it."""
        reading = self.reading
        turns = [(row.get(self.counter) * reading.rounds, *names[row.line]) for row in rows]
        if len(set(turns)) == len(turns) or (reading.rounds and self.counter is None):
            return [rows]
        if not (reading.hints.rows or reading.rounds or reading.columns("winner", "place")):
            numbered, several = reading.columns("game"), len(set(turns)) > 1
            if numbered or (several and groups == 1 and not reading.columns("title")):
                again = Counter(turns).most_common(1)[0][0]
                why = f"{again[1]} has several rows, which could be rounds or whole games; {EITHER}"
                reading.ask(why, rows[turns.index(again)])
                reading.rounds = bool(numbered)
            elif several and not reading.columns("title"):
                why = "a player's second row of a day starts another game; or give --rows rounds"
                reading.warn(why)
        runs = [len(list(run)) for _, run in groupby(turns)]
        if len(runs) == len(set(turns)) and len(set(runs)) == 1:  # sorted by player
            return [rows[start :: runs[0]] for start in range(runs[0])]
        games: list[dict[object, Row]] = []
        for row, turn in zip(rows, turns, strict=True):
            if not games or turn in games[-1] or (row.after_gap and not reading.rounds):
                games.append({})
            games[-1][turn] = row
        found = [list(game.values()) for game in games]
        if len({frozenset(names[row.line] for row in game) for game in found}) > 1:
            lines = listing([str(game[0].line) for game in found[:6]], "and")
            why = f"games are taken to start on lines {lines}; if not, number them in a column"
            reading.warn(why, rows[0])
        return found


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
