"""A window on the score sheet, found by replaying the game. It has a column for each side."""

from ocky_core.pad.game import PadGame
from ocky_core.text import WENT_OUT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ocky_core.match import Match
    from ocky_core.pad.game import Written

    # The next event, the totals before it, the row, the rounds played, the number in the row's
    # name (a void hand's is the same as the next's), and which sides have done what in the row.
    Place = tuple[int, list[int], int, int, int, list[tuple[int, str]]]
    Entry = tuple[int, int, str, str]  # its event's number, and then as in `Written`

MOST_IN_A_ROW = 60  # entries that can be changed; only additions to a round could pass this


class Row:
    def __init__(self, name: str, sides: int) -> None:
        self.name = name
        self.points = [0] * sides  # by which each total moved
        self.totals: list[int | None] = [None] * sides  # after it; None for an empty cell
        self.entries: list[Entry] = []
        self.events: list[int] = []  # all that wrote in it, those since replaced included

    def copy(self) -> "Row":
        twin = Row(self.name, 0)
        twin.points, twin.totals = self.points[:], self.totals[:]
        twin.entries, twin.events = self.entries[:], self.events[:]
        return twin


class Sheet:
    """Holds `size` rows from `first`, or the last so many. Run `read` to its end before use.

    A game in rounds has a row for each. In any other, a row ends when a side scores again.
    """

    def __init__(self, match: "Match", size: int, first: int = -1) -> None:
        state = match.state
        assert isinstance(state, PadGame)
        self.match, self.state = match, state
        self._size, self._first = max(size, len(state.ROWS)), 0 if state.ROWS else first
        self.rows: dict[int, Row] = {}
        self._place: Place | None = None
        begun = state.rounds_played or any(map(state.entered, range(len(state.totals))))
        self.in_rounds = state.in_rounds and bool(begun or not state.ADDS)  # or only added to
        self.count = len(state.ROWS) or state.rounds_played * self.in_rounds  # in the whole game
        for row, name in enumerate(state.ROWS):
            self.rows[row] = Row(name, len(state.totals))

    def _start(self, first: int) -> "Place":
        earlier = [one for one in self.match.checkpoints() if one[1].rounds_played < first]
        since, start = earlier[-1] if earlier and self.in_rounds else (1, self.match.setup.start())
        assert isinstance(start, PadGame)
        return since, start.totals, start.rounds_played, start.rounds_played, start.round, []

    def follow(self, earlier: "Sheet") -> None:
        """Spares `read` the events that a sheet of the same window read, if they stand unchanged.

        The rows that are finished are shared with it.
        """
        same_sides = len(earlier.state.totals) == len(self.state.totals)
        if earlier._place and same_sides and earlier.in_rounds == self.in_rounds:
            self._place, self.rows = earlier._place, dict(earlier.rows)
            self.count = max(self.count, earlier.count)
            for at in range(self.count) if self.state.ROWS else (earlier._place[2],):
                if at in self.rows:
                    self.rows[at] = self.rows[at].copy()

    def read(self) -> "Generator[None, None, None]":
        """Yields now and then, to let a caller pause."""
        in_rounds, open_row = self.in_rounds, self.state.rounds_played
        first = self._first if self._first >= 0 else open_row - self._size
        since, before, row, played, named, scored = self._place or self._start(first)
        for number, line, state in self.match.history(since):
            assert isinstance(state, PadGame)
            if not in_rounds or first <= row <= first + self._size or row == open_row:
                written = state.entries_in(line)
                if written and not in_rounds:
                    key = state.side_of[written[0][0]], written[0][1]
                    if key in scored:
                        row, named, scored = row + 1, named + 1, []
                    scored = scored + [key]
                if written or (state.totals != before and not line.startswith("join")):
                    self._write(row, named, number, written, state, before)
            before = state.totals[:]
            if state.rounds_played != played:
                played, row, scored = state.rounds_played, row + 1, []
                named = state.round if in_rounds else named + 1
            if number % 8 == 0:
                yield
        self._place = self.match.events + 1, before, row, played, named, scored

    def _write(
        self,
        at: int,
        named: int,
        number: int,
        written: "list[Written]",
        state: PadGame,
        before: list[int],
    ) -> None:
        self.count = max(self.count, at + 1) if not state.ROWS else self.count
        row = self.rows.get(state.ROWS.index(written[0][1]) if state.ROWS else at)
        if row is None:
            if self._first >= 0 and not 0 <= at - self._first < self._size:
                return
            self.rows.pop(at - self._size if self._first < 0 else -1, None)
            row = self.rows[at] = Row(self._name(named), len(self.state.totals))
        row.events.append(number)
        del row.events[:-MOST_IN_A_ROW], row.entries[:-MOST_IN_A_ROW]
        for side, total in enumerate(before):
            if state.totals[side] != total:
                row.points[side] += state.totals[side] - total
                row.totals[side] = state.totals[side]
        if len(written) > 1:  # a whole hand takes the place of figures that came singly
            whole = [one[:2] for one in written]
            row.entries = [entry for entry in row.entries if entry[1:3] not in whole]
        for seat, what, figure in written:
            row = self.rows[state.ROWS.index(what)] if state.ROWS else row
            row.entries.append((number, seat, what, figure))
            row.totals[state.side_of[seat]] = state.totals[state.side_of[seat]]

    def _name(self, number: int) -> str:
        state = self.state
        return state.round_name(number) if self.in_rounds == state.in_rounds else f"Row {number}"

    def row(self, at: int) -> Row:
        number = self.state.round if self.is_open(at) else at + 1
        return self.rows.get(at) or Row(self._name(number), len(self.state.totals))

    def is_open(self, row: int) -> bool:
        """Whether it is a round that is still being scored."""
        return self.in_rounds and row == self.state.rounds_played

    def entries(self, row: int, side: int) -> "list[Entry]":
        side_of = self.state.side_of
        found = [entry for entry in self.row(row).entries if side_of[entry[1]] == side]
        return sorted(found)

    def text(self, row: int, side: int) -> str:
        state, cells = self.state, self.row(row)
        if cells.totals[side] is None:
            return ""
        figures = [entry[3] for entry in cells.entries if state.side_of[entry[1]] == side]
        if self.is_open(row) and not cells.points[side] and figures not in ([], ["0"]):
            return "✓"  # its points are not known yet
        return state.cell_text(cells.points[side], figures)

    def note(self, row: int, side: int) -> str:
        """What was entered, where the cell's text does not say: "bid 3 & nil, took 4 & 0"."""
        said: list[str] = []
        doing = None
        for entry in self.entries(row, side):
            what = "" if self.state.ROWS else entry[2]
            if what and what == doing:
                said[-1] += " & " + entry[3]
            else:
                said.append(in_words(what, entry[3]))
            doing = what
        return "" if said == [self.text(row, side)] else ", ".join(said)

    def total(self, row: int, side: int) -> str:
        """The running total after a cell, where the rows come in order."""
        total = None if self.state.ROWS else self.row(row).totals[side]
        return "" if total is None else "total " + self.state.score_text(total)

    def seat_to_fill(self, row: int, side: int) -> "int | None":
        """Whose entry would fill that empty cell, if it can be filled now."""
        state = self.state
        fillable = row < len(state.ROWS) - state.SUMMED_ROWS or self.is_open(row)
        seats = state.waiting() if fillable and state.tasks() else []
        seats = [seat for seat in seats if state.side_of[seat] == side]
        return seats[0] if seats else None

    def label(self, entry: "Entry") -> str:
        state, seat = self.state, entry[1]
        name = (
            state.side_names[state.side_of[seat]] if state.scores_by_team() else state.names[seat]
        )
        return name + " " + in_words("" if state.ROWS else entry[2], entry[3])


def in_words(what: str, figure: str) -> str:
    return "went out" if figure in WENT_OUT else (what + " " + figure).strip()
