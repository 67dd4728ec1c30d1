"""Making the games of a table, from its reading."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ocky.formats.sheet import cells, headings
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.grouping import Game, Grouping
from ocky.formats.sheet.headings import is_summary, phrase, role_of, says_total
from ocky.formats.sheet.play import HEADERS, Play, RowKind, Scores
from ocky.formats.sheet.reading import Column, Reading
from ocky.formats.sheet.seats import Seat, Seats


class Gatherer:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.seats = reading, Seats(reading)
        self.grouping = Grouping(reading, self.seats)
        self.is_pad = reading.layout == "across" and reading.rounds  # whose rows say what they are

    def plays(self) -> list[Play]:
        games = self.grouping.games()
        if columns := self.reading.of("game-score"):
            found = [self._column_as_game(rows, one) for rows in games for one in columns]
        else:
            found = [self._play(rows, is_alone=len(games) == 1) for rows in games]
        return [play for play in found if play.names and (play.rows or not self.is_pad)]

    def _column_as_game(self, rows: Game, column: Column) -> Play:
        written = {self.grouping.seats[row.line][0].name: column.cell(row) for row in rows}
        absent = self.reading.means_absent
        scores = {name: x for name, x in written.items() if not (cells.is_absent(x) or absent(x))}
        play = Play(rows[0].line, self.reading, rows, list(scores), [Scores(rows[0].line, scores)])
        if not headings.numbered_role(column.heading):
            play.headers["date" if cells.is_date(column.heading) else "name"] = column.heading
        return play

    def _play(self, rows: Game, is_alone: bool) -> Play:
        reading, is_down = self.reading, self.reading.layout == "down"
        first = reading.table.heading if is_alone and self.is_pad else rows[0]
        play = Play(first.line, reading, rows)
        seats = self._take_scores(play)
        play.in_rounds = reading.rounds or any(seat.scores[1:] for seat in seats)
        play.names = [seat.name for seat in self.grouping.seats[rows[0].line]]
        play.teams = {seat.name: seat.team for seat in seats if seat.team}
        if is_down:
            play.names = list(dict.fromkeys(seat.name for seat in seats))
            play.teams = play.teams if len(set(play.teams.values())) < len(play.teams) else {}
        elif self.is_pad:
            self._seat_round_the_pad(play, is_alone)
            for row in filter(self._is_verdict, rows):
                self._take_verdict(play, row)
        self._take_results(play, seats)
        if is_down and play.rows and not (play.won or play.places or play.teams):
            play.names = [name for name in play.names if name in play.scoring]
        return play

    def _take_scores(self, play: Play) -> list[Seat]:
        rounds: dict[tuple[object, int], Scores] = {}
        totals: dict[str, Scores] = {}  # each player's, after their last round
        seats, turns, is_down = [], Counter[str](), self.reading.layout == "down"
        for row, kind in self._rows_of_scores(play):
            for seat in self.grouping.seats[row.line]:
                seats.append(seat)
                turns[seat.name] += 1
                turn = self.grouping.counter.cell(row) or turns[seat.name] if is_down else row.line
                for at, cell in enumerate(seat.scores):
                    if cell and (self.is_pad or self.reading.ranks or not cells.is_absent(cell)):
                        blank = Scores(row.line, {}, kind, self.grouping.label(row))
                        rounds.setdefault((turn, at), blank).cells[seat.name] = cell
                if kind is not RowKind.TOTAL:
                    totals[seat.name] = Scores(row.line, {seat.name: seat.total}, RowKind.TOTAL)
        play.rows = list(rounds.values())
        play.rows += [total for total in totals.values() if rounds and any(total.cells.values())]
        return seats

    def _take_results(self, play: Play, seats: list[Seat]) -> None:
        for is_place in (True, False):
            said = {(seat.name, seat.place if is_place else seat.result) for seat in seats}
            if len(dict(said)) == len(said):  # or else it changes, and is about each round
                for name, cell in sorted(said):
                    play.take_result(name, cell, is_place)
        reading, column = self.reading, self.reading.first("winner")
        winners = [column.cell(row) for row in play.source] * (reading.layout != "down")
        # As in Player, Opponent, Result; but under Player 1, Player 2, Won is said of both.
        is_versus = any(role_of(one.heading) != "seat" for one in reading.owned("name")[:1])
        if is_versus and len(play.names) == 2 and winners[-1].lower() in cells.VERDICTS:
            has_won = winners[-1].lower() in cells.WON + cells.YES
            play.won = {play.names[0]: has_won, play.names[1]: not has_won}
        elif len(set(winners) - {""}) == 1 and (all(winners) or not any(winners[1:-1])):
            sides = {seat.name: seat.side for seat in seats if "0" not in column.distinct}
            play.take_winner(max(winners), sides)
        elif column.values and not (play.won or play.places or any(seat.scores for seat in seats)):
            play.won = dict.fromkeys(play.names, False)

    def _seat_round_the_pad(self, play: Play, is_alone: bool) -> None:
        """A blank is no points, unless a player has nothing but blanks in one game of several."""
        reading = self.reading
        players = {cells.unescaped(one.owner): one for one in self.seats.players.values()}
        written = [cell for row in play.rows for cell in row.cells.items()]
        scoring = {name for name, cell in written if reading.ranks or not cells.is_absent(cell)}
        everyone = (is_alone and not reading.hints.absent) or (reading.ranks and len(scoring) < 2)
        play.names = [name for name in players if everyone or name in scoring]
        for name in [x for x in play.names if play.rows and x not in scoring and not reading.ranks]:
            reading.warn(f"{name} has no scores, and is given 0; or give {players[name].skip_flag}")

    def _rows_of_scores(self, play: Play) -> Iterator[tuple[Row, RowKind]]:
        """On a pad, a row may instead be a caption, a verdict or a footnote."""
        counter, announced, kind = self.grouping.counter, False, RowKind.ROUND
        numbered = cells.has_digit(counter.cell(play.source[0]))
        for row in play.source:
            label, totals = self.grouping.label(row), list(map(says_total, row.cells.values()))
            role, was_announced, announced = role_of(label), announced, all(totals)
            says_so = (was_announced and not label) or (numbered and role in ("score", "winner"))
            is_round = cells.has_digit(counter.cell(row)) and not says_total(label)
            if is_round or not (self.is_pad or is_summary(counter.cell(row))):
                yield row, (kind := RowKind.ROUND)
            elif role in HEADERS and not (role == "title" and self._all_numbers(row)):
                play.take_caption(row)
            elif announced or self._is_verdict(row) or self._is_footnote(row, kind):
                continue
            elif any(totals) or says_so:
                yield row, (kind := RowKind.TOTAL)
            elif _sums_up_rounds(label) or (numbered and headings.is_about_games(label)):
                self.reading.left_out.append(label)
            else:
                yield row, (kind := RowKind.UNNUMBERED if numbered or label else RowKind.UNLABELLED)

    def _is_verdict(self, row: Row) -> bool:
        label = self.grouping.label(row)
        is_total = phrase(label) == "result" and self._all_numbers(row)
        return role_of(label) in ("winner", "place") and not is_total

    def _take_verdict(self, play: Play, row: Row) -> None:
        seats = self.grouping.seats[row.line]
        written = {seat.name: "".join(seat.scores) for seat in seats if seat.name in play.names}
        is_place = role_of(self.grouping.label(row)) == "place"
        if is_place or not self._all_numbers(row) or set(written.values()) <= {"0", "1"}:
            for name, cell in written.items():
                play.take_result(name, cell, is_place)

    def _all_numbers(self, row: Row) -> bool:
        return all(cells.is_score(x) for seat in self.grouping.seats[row.line] for x in seat.scores)

    def _is_footnote(self, row: Row, above: RowKind) -> bool:
        """A line of prose, set apart from the rounds."""
        text, *others = row.cells.values()
        is_prose = not cells.is_score(text) and any(len(word) > 3 for word in text.split())
        is_last = row.after_gap and row.line == self.reading.table.body[-1].line
        at_foot = is_last or above is RowKind.TOTAL
        return is_prose and at_foot and not any(map(cells.is_score, others))


def _sums_up_rounds(label: str) -> bool:
    """Such as Average, or the total of one section, as in "Upper total"."""
    return is_summary(label) or any(map(says_total, phrase(label).split()))


def with_totals_joined(found: list[Play]) -> list[Play]:
    """A block of totals under a game's rounds looks like another game, of one round."""
    kept = found[:1]
    for above, play in pairwise(found):
        if _is_totals_of(above, play):
            above.rows.append(play.rows[0]._replace(kind=RowKind.TOTAL))
        else:
            kept.append(play)
    return kept


def _is_totals_of(above: Play, play: Play) -> bool:
    is_pad = play.reading.layout == "across" and len(above.rows) > len(play.rows) == 1
    if not is_pad or above.names != play.names:
        return False
    value, heading = play.reading.value, play.reading.table.heading
    titles = [play.headers.get("title", ""), *heading.cells.values()]
    sums = {x: sum(value(row.cells.get(x, "")) or 0 for row in above.rows) for x in play.names}
    is_headed_so = play.reading is not above.reading and any(map(_sums_up_rounds, titles))
    return is_headed_so or sums == {name: value(x) for name, x in play.rows[0].cells.items()}
