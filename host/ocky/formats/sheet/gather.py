"""Making the games of a table, from its reading."""

from collections import Counter, defaultdict
from copy import copy
from itertools import pairwise

from ocky.formats.sheet import cells
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.grouping import Game, Grouping
from ocky.formats.sheet.headings import (
    Kind,
    is_about_games,
    is_summary,
    kind_of,
    numbered_kind,
    phrase,
    says_total,
)
from ocky.formats.sheet.play import CAPTIONS, Play, RowKind, Scores
from ocky.formats.sheet.reading import Reading
from ocky.formats.sheet.seats import Seat, Seats

FINAL = (Kind.SCORE, Kind.WINNER)  # under numbered rounds, Score and Result mean the totals


def plays(reading: Reading) -> list[Play]:
    if not (games := reading.columns("game-score")):
        return Gatherer(reading).plays()
    found = []
    for at in games:
        one, heading = copy(reading), reading.heading(at)
        unused = reading.columns("score", "total", "place", "winner")
        one.roles = reading.roles | dict.fromkeys(unused, "skip") | {at: "score"}
        for play in Gatherer(one).plays():
            if not numbered_kind(heading):
                play.headers["date" if cells.is_date(heading) else "name"] = heading
            found += [play] * bool(play.rows)
    return sorted(found, key=lambda play: play.line)


class Gatherer:
    def __init__(self, reading: Reading) -> None:
        self.reading, self.seats, self.layout = reading, Seats(reading), reading.layout
        self.grouping = Grouping(reading, self.seats)
        self.is_pad = self.layout == "across" and reading.rounds  # whose rows say what they are
        self.winner = reading.first("winner") if self.layout != "down" else None
        # As in Player, Opponent, Result; but under Player 1, Player 2, Won is said of both.
        first = next(iter(reading.owners("name")), None)
        self.versus = first is not None and kind_of(reading.heading(first)) is not Kind.SEAT
        self.by_side = "0" not in {row.get(self.winner) for row in reading.table.body}
        self.unscored = not any(
            role.startswith(("score", "player")) for role in reading.roles.values()
        )

    def plays(self) -> list[Play]:
        games = self.grouping.games()
        found = [self._play(rows, alone=len(games) == 1) for rows in games]
        return [play for play in found if play.rows or not self.is_pad]

    def _play(self, rows: Game, alone: bool) -> Play:
        reading = self.reading
        first = reading.table.heading if alone and self.is_pad else rows[0]
        play = Play(first.line, reading, rows)
        kinds = self._kinds(play, rows)
        seated = [(row, x) for row in rows if row.line in kinds for x in self._seats_in(row)]
        self._take_scores(play, seated, kinds)
        play.in_rounds = reading.rounds or any(seat.scores[1:] for _, seat in seated)
        play.teams = {seat.name: seat.team for _, seat in seated if seat.team}
        if len(set(play.teams.values())) == len(play.teams) and self.layout == "down":
            play.teams = {}
        scoring = {x for row in play.rows for x, cell in row.cells.items() if self._is_there(cell)}
        if self.is_pad:
            self._seat_round_the_pad(play, scoring, alone)
            for row in rows:
                if row.line not in kinds:
                    self._take_verdict(play, row)
        self._take_results(play, rows, [seat for _, seat in seated])
        if self.layout == "down" and play.rows and not (play.won or play.places or play.teams):
            play.names = [name for name in play.names if name in scoring]
        return play

    def _is_there(self, cell: str) -> bool:
        return bool(cell and self.reading.ranks and self.reading.rounds) or not cells.is_absent(
            cell
        )

    def _seats_in(self, row: Row) -> list[Seat]:
        """In a log with the names across, a cell may be a mark of who played, or a result."""
        seats = self.seats.of(row)
        if self.layout != "across" or self.is_pad:
            return seats
        there = [seat for seat in seats if not cells.is_absent((seat.scores or [seat.place])[0])]
        if not there:
            return [Seat(seat.name, []) for seat in seats if seat.scores in (["x"], ["X"])]
        if all(seat.scores and cells.is_result(seat.scores[0]) for seat in there):
            return [seat._replace(scores=[], result=seat.scores[0]) for seat in there]
        return there

    def _take_scores(
        self, play: Play, seated: list[tuple[Row, Seat]], kinds: dict[int, RowKind]
    ) -> None:
        rounds: dict[tuple[str, int], Scores] = {}
        turns: Counter[str] = Counter()
        totals: dict[str, tuple[int, Scores]] = {}  # each player's last, and the round of it
        counter = self.grouping.counter if self.reading.rounds else None
        for row, seat in seated:
            turns[seat.name] += 1
            turn, kind, label = str(row.line), kinds[row.line], self.grouping.label(row)
            if self.layout == "down":
                turn = str(turns[seat.name]) if counter is None else row.get(counter)
            for at, cell in enumerate(seat.scores):
                if self._is_there(cell) or (cell and self.is_pad) or (cell and self.reading.ranks):
                    blank = Scores(row.line, {}, kind, label * self.is_pad)
                    rounds.setdefault((turn, at), blank).cells[seat.name] = cell
            number = cells.count_in(turn) or 0
            if kind is not RowKind.TOTAL and number >= totals.get(seat.name, (0,))[0]:
                total = Scores(row.line, {seat.name: seat.total}, RowKind.TOTAL)
                totals[seat.name] = number, total
        numbered = all(cells.count_in(turn) is not None for turn, _ in rounds)
        order = sorted(rounds, key=lambda key: (cells.count_in(key[0]) or 0) * numbered)
        play.rows = [rounds[key] for key in order]
        play.names = (
            list(turns)
            if self.layout != "sides"
            else [x.name for row, x in seated if row is seated[0][0]]
        )
        play.rows += [total for _, total in totals.values() if rounds and any(total.cells.values())]

    def _take_results(self, play: Play, rows: Game, seats: list[Seat]) -> None:
        for field in ("place", "result"):
            said = defaultdict(set)
            for seat in seats:
                said[seat.name].add(getattr(seat, field))
            if all(len(texts) == 1 for texts in said.values()):  # or else it is about each round
                for name, (cell,) in said.items():
                    play.take_result(name, cell, field == "place")
        winners = [row.get(self.winner) for row in rows]
        said_of_first = self.versus and winners[-1].lower() in cells.VERDICTS
        if said_of_first and len(play.names) == 2:
            first_won = winners[-1].lower() in cells.WON + cells.YES
            play.won = {play.names[0]: first_won, play.names[1]: not first_won}
        elif len(set(winners) - {""}) == 1 and (all(winners) or not any(winners[1:-1])):
            play.take_winner(max(winners), {seat.name: seat.side for seat in seats if self.by_side})
        elif self.unscored and self.reading.columns("winner") and not (play.won or play.places):
            play.won = dict.fromkeys(play.names, False)

    def _seat_round_the_pad(self, play: Play, scoring: set[str], alone: bool) -> None:
        """A blank is no points, unless a player has nothing but blanks in one game of several."""
        reading = self.reading
        everyone = (alone and not reading.absent) or bool(reading.ranks and len(scoring) < 2)
        play.names = [name for name in self.seats.players.values() if everyone or name in scoring]
        for at, name in self.seats.players.items() if play.rows and not reading.ranks else ():
            if everyone and name not in scoring:
                reading.warn(
                    f"{name} has no scores, and is given 0; or give {reading.skip_flag(at)}"
                )

    def _kinds(self, play: Play, rows: Game) -> dict[int, RowKind]:
        """By line, for the rows that hold scores."""
        counter = self.grouping.counter
        if not self.is_pad:
            turns = {row.line: row.get(counter) * self.reading.rounds for row in rows}
            found = {at: RowKind.ROUND for at, turn in turns.items() if not is_summary(turn)}
            return found | {at: RowKind.TOTAL for at, turn in turns.items() if says_total(turn)}
        found, announced, totalled = {}, False, False
        numbered = cells.has_digit(rows[0].get(counter))
        for row in rows:
            label, totals = self.grouping.label(row), list(map(says_total, row.cells.values()))
            kind = kind_of(label) if label else None
            was_announced, announced = announced, all(totals)
            if cells.has_digit(row.get(counter)) and not says_total(label):
                found[row.line] = RowKind.ROUND
            elif self._is_verdict(row):
                continue
            elif kind in CAPTIONS and not (kind is Kind.GAME and self._all_numbers(row)):
                play.take_caption(row)
            elif announced or self._is_footnote(row, totalled):
                continue
            elif any(totals) or (was_announced and not label) or (numbered and kind in FINAL):
                found[row.line] = RowKind.TOTAL
            elif _sums_up_rounds(label) or (numbered and is_about_games(label)):
                self.reading.left_out.append(label)
            else:
                found[row.line] = RowKind.UNNUMBERED if numbered or label else RowKind.UNLABELLED
            totalled = found[row.line] is RowKind.TOTAL if row.line in found else totalled
        return found

    def _is_verdict(self, row: Row) -> bool:
        label = self.grouping.label(row)
        is_total = phrase(label) == "result" and self._all_numbers(row)
        return bool(label) and kind_of(label) in (Kind.WINNER, Kind.PLACE) and not is_total

    def _take_verdict(self, play: Play, row: Row) -> None:
        written = {x.name: "".join(x.scores) for x in self.seats.of(row) if x.name in play.names}
        is_place = kind_of(self.grouping.label(row)) is Kind.PLACE
        counts_wins = self._all_numbers(row) and not set(written.values()) <= {"0", "1"}
        for name, cell in written.items() if self._is_verdict(row) else ():
            if is_place or not counts_wins:
                play.take_result(name, cell, is_place)

    def _all_numbers(self, row: Row) -> bool:
        return all(cells.is_score(cell) for seat in self.seats.of(row) for cell in seat.scores)

    def _is_footnote(self, row: Row, totalled: bool) -> bool:
        """A line of prose, set apart from the rounds."""
        text, *others = row.cells.values()
        is_prose = not cells.is_score(text) and any(len(word) > 3 for word in text.split())
        at_foot = totalled or (row.after_gap and row.line == self.reading.table.body[-1].line)
        return is_prose and at_foot and not any(map(cells.is_score, others))


def _sums_up_rounds(label: str) -> bool:
    """Such as Average, or the total of one section, as in "Upper total"."""
    return is_summary(label) or any(map(says_total, phrase(label).split()))


def with_totals_joined(found: list[Play]) -> list[Play]:
    """A block of totals under a game's rounds looks like another game, of one round."""
    kept: list[Play] = found[:1]
    for above, play in pairwise(found):
        same_table = above.in_rounds and len(above.rows) > 1 and above.names == play.names
        if same_table and len(play.rows) == 1 and play.reading.layout == "across":
            titles = [play.headers.get("title", ""), *play.reading.table.heading.cells.values()]
            sums = {
                x: sum(play.value(y.cells.get(x, "")) or 0 for y in above.rows) for x in play.names
            }
            given = {name: play.value(cell) for name, cell in play.rows[0].cells.items()}
            announced = any(map(_sums_up_rounds, titles)) and play.reading is not above.reading
            if announced or given == sums:
                above.rows.append(play.rows[0]._replace(kind=RowKind.TOTAL))
                play.reading.roles = play.reading.roles if play.reading is above.reading else {}
                continue
        kept.append(play)
    return kept
