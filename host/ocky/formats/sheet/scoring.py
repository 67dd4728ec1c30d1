"""Entering a game's rows of scores under the rules, and checking its totals on the way."""

from decimal import ROUND_HALF_UP, Decimal

from ocky.errors import at_line
from ocky.formats.sheet import cells
from ocky.formats.sheet.headings import LIKELY_SUMMARY, phrase
from ocky.formats.sheet.play import Play, RowKind, Scores
from ocky_core.errors import Ambiguous, NotUnderstood
from ocky_core.match import Match
from ocky_core.text import quoted

MOST_DECIMALS = 2
SURELY_A_SUM = 10  # below this, a row in mid-game may equal those above it by chance


class Scorer:
    def __init__(self, play: Play, match: Match, running: bool) -> None:
        self.play, self.match, self.running = play, match, running
        self.separator = play.reading.table.separator
        self.slack = Decimal()  # by which rounding may have moved a total
        self.nothing = "-" if getattr(match.setup.rules, "GOES_OUT", False) else "0"
        self.subtotals = self._sums()  # as they were at the last row of totals
        self.latest = dict(self.subtotals)  # running totals
        self.rounds: list[Scores] = []
        self.shared = self._shared_scores()

    def enter(self) -> None:
        rows = self.play.rows
        sure = [at for at, row in enumerate(rows) if row.kind in (RowKind.ROUND, RowKind.TOTAL)]
        numbered = any(row.kind is RowKind.ROUND for row in rows)
        closed = False  # by the final totals
        for at, row in enumerate(rows):
            at_foot = at > (sure[-1] if sure else -1)
            with at_line(row.line):
                if row.kind is RowKind.TOTAL and (self.rounds or len(rows) > 1):
                    self._check(row)
                    closed = not phrase(row.label).startswith("sub")
                elif closed and at_foot and (numbered or row.label):
                    self._leave_out(row)
                elif row.kind is not RowKind.ROUND and self._is_totals(row, numbered, at_foot):
                    closed = True
                    self.subtotals = self._sums()
                else:
                    self._round(row)
                    closed = False

    def _round(self, row: Scores) -> None:
        written = [self._cell(name, row.cells.get(name, "")) for name in self.play.names]
        self.match.apply("round " + " | ".join(written))
        self.rounds.append(row)

    def _cell(self, name: str, text: str) -> str:
        if "|" in text:
            raise NotUnderstood(f"{quoted(text)} is not a score")
        if text.startswith("="):
            raise NotUnderstood(f"the formula {quoted(text)} was saved without its value")
        if text in ("", *cells.DASHES) or name in self.shared:
            return self.nothing
        number, total = cells.plain_number(text, self.separator), self._value(text)
        if total is not None and total != round(total, MOST_DECIMALS):
            total = total.quantize(Decimal(10) ** -MOST_DECIMALS, ROUND_HALF_UP) + 0
            number = f"{total.normalize():f}"
            if not self.slack:
                self.play.warn(f"{text} is rounded to {number}: a score has two decimal places")
            self.slack += Decimal("0.01")
        if self.running and total is not None:
            points, self.latest[name] = total - self.latest[name], total
            return f"{points.normalize():f}" if points else self.nothing
        return number

    def _shared_scores(self) -> set[str]:
        """Partners whose cells only repeat the team's score."""
        rows = [row for row in self.play.rows if row.kind is not RowKind.TOTAL]
        own = {name: [row.cells.get(name) for row in rows] for name in self.play.teams}
        teams = {name: team for name, team in self.play.teams.items() if any(own[name])}
        first = {team: name for name, team in reversed(teams.items())}
        if all(own[name] == own[first[team]] for name, team in teams.items()):
            return set(teams) - set(first.values())
        self.play.warn("partners' scores differ, so each team's are added up; or --skip the teams")
        return set()

    def _value(self, text: str) -> Decimal | None:
        return Decimal() if text in cells.DASHES else self.play.reading.value(text)

    def _sums(self) -> dict[str, Decimal]:
        state = self.match.state
        totals = [Decimal(state.score_text(state.totals[side])) for side in state.side_of]
        return dict(zip(state.names, totals, strict=True))

    def _check(self, row: Scores) -> None:
        sums, is_part = self._sums(), phrase(row.label).startswith("sub")
        for name, text in row.cells.items():
            if name not in sums or text.startswith("=") or name in self.play.teams:
                continue
            given = self._value(text)
            right = (sums[name], sums[name] - self.subtotals[name] * is_part)
            if given is None:
                cells.plain_number(text, self.separator)  # which may say what is wrong
            elif any(abs(given - total) <= self.slack for total in right):
                continue
            last = self.rounds[-1].cells.get(name, "") if self.rounds else ""
            cure = "correct one or the other"
            if last == text and not self.running:
                cure = "if each row is the total so far, give --running-totals"
            raise Ambiguous(
                f"{name}'s total is given as {quoted(text)}, "
                f"but the rounds add up to {sums[name]}; {cure}"
            )
        self.subtotals = sums

    def _leave_out(self, row: Scores) -> None:
        if phrase(row.label).startswith(("bonus", "penalt", "adjust", "handicap")):
            raise Ambiguous(
                f"{quoted(row.label)} comes after the totals; "
                f'move it above them, or give --skip "{row.label}"'
            )
        if not LIKELY_SUMMARY.fullmatch(phrase(row.label)):
            what = quoted(row.label) if row.label else "this row"
            self.play.warn(f"{what} is under the totals, and is left out", row.line)

    def _is_totals(self, row: Scores, numbered: bool, at_foot: bool) -> bool:
        """Whether a row holds totals, though no word that we know says so."""
        if cells.has_digit(row.label) or not self.rounds:
            return False
        sums = self._sums()
        same = [(self._value(row.cells.get(name, "-")) == total) for name, total in sums.items()]
        adds_up = all(same) and any(sums.values())
        if numbered and row.label and sums != self.subtotals:  # such as In, for the last nine holes
            part = {name: total - self.subtotals[name] for name, total in sums.items()}
            adds_up |= part == {name: self._value(row.cells.get(name, "-")) for name in sums}
        is_last, several = row is self.play.rows[-1], len(self.rounds) > 1
        skip = '--skip "' + (row.label or f"row {row.line}") + '"'
        if numbered or self.rounds[-1].label:
            if adds_up and (several or (numbered and at_foot)):
                return True
            nearly = several and any(hit and sums[x] for hit, x in zip(same, sums, strict=True))
            if at_foot and ((numbered and row.label) or (nearly and not row.label)):
                what = f"the row {quoted(row.label)}" if row.label else "this row"
                raise Ambiguous(
                    f"{what} has no round number, and is not the totals either; "
                    f"number it, or give {skip}"
                )
            return False
        unlikely = len(sums) > 1 and min(map(abs, sums.values())) >= SURELY_A_SUM
        if adds_up and several and not self.running and (is_last or unlikely):
            raise Ambiguous(
                "this row could be the totals or one more round, as it is the sum of those "
                f"above; give {skip}, or add a Round column that numbers it"
            )
        return False
