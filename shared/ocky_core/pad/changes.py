"""Changing an entry on the sheet, and what else a change would alter."""

from ocky_core.match import correction, replay
from ocky_core.pad.game import PadGame
from ocky_core.pad.prompts import Form
from ocky_core.pad.sheet import MOST_IN_A_ROW
from ocky_core.text import NOTHING, counted, listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ocky_core.game import Game
    from ocky_core.match import Match
    from ocky_core.pad.game import Written
    from ocky_core.pad.sheet import Entry, Sheet

    Way = tuple[str, Form | str]  # its name, and either prompts or the line for `Match.apply`

MOST_SAID = 2  # of any one kind of consequence


def form_to_fill(sheet: "Sheet", row: int, seat: int) -> Form:
    """For an empty cell. Where the rows are fixed, the first prompt is which of the empty ones."""
    state = sheet.state
    form = Form(state, state.tasks()[0][1], seat)
    if state.ROWS:
        form.settle(
            str(len([at for at in range(row) if not sheet.entries(at, state.side_of[seat])]))
        )
    return form


def ways_to_change(sheet: "Sheet", at: int, entry: "Entry") -> "Generator[None, None, list[Way]]":
    """For an entry in that row. The game is replayed up to it, with pauses."""
    number, seat, what, _ = entry
    row = sheet.rows[at]
    state = yield from sheet.match.rewind(number)
    assert isinstance(state, PadGame)
    lines = {}
    for event, line in sheet.match.events_from(min(row.events + [number])):
        if event == number or event in row.events:
            lines[event] = line
        if event >= max(row.events + [number]):
            break
    line = lines[number]
    amendments = state.amendments(line, what) if state.mode == "table" else None
    if amendments is None:
        return []
    ways: list[Way] = [(name, Form(state, word, seat, line, number)) for name, word in amendments]
    rest = NOTHING if sheet.is_open(at) else state.without(line, seat)
    if rest:
        ways.append(("Remove", correction({number: rest})))
    if sheet.in_rounds and (len(row.entries) > 1 or not rest) and len(row.events) < MOST_IN_A_ROW:
        ways.append(("Remove " + row.name, correction(dict.fromkeys(row.events, NOTHING))))
    sides, by_team = [state.side_of[seat]], state.scores_by_team()
    for other in state.playing:
        moved = state.swapped(line, seat, other)
        if not moved or other == seat or (by_team and state.side_of[other] in sides):
            continue
        sides.append(state.side_of[other])
        name = state.side_names[sides[-1]] if by_team else state.names[other]
        theirs = [one for one in row.entries if one[2] == what and _owns(state, one[1], other)]
        one_each = (sheet.in_rounds or state.ROWS) and line.partition(" ")[0] != state.ADDS
        edits, partner = {number: moved}, theirs[0][0] if theirs else 0
        if partner not in (0, number) and moved == line:  # whose it is goes by the turn
            edits = {number: lines[partner], partner: line}
        elif partner not in (0, number) and one_each:
            edits[partner] = state.swapped(lines[partner], theirs[0][1], seat)
        if edits[number] != line:
            verb = "Swap with " if len(edits) > 1 or partner == number else "Give to "
            ways.append((verb + name, correction(edits)))
    return ways


def _owns(state: PadGame, seat: int, other: int) -> bool:
    return state.side_of[seat] == state.side_of[other] if state.scores_by_team() else seat == other


def consequences(match: "Match", line: str) -> "Generator[None, None, list[str]]":
    """What a `correct` line would alter besides its own entries. Raises what `apply` would."""
    edits = match.edits_in(line)
    old = (yield from match.rewind(min(edits))).copy()
    by_turn = old.turn is not None  # so later entries can change hands
    moved = 0
    lost: list[str] = []
    gained: list[str] = []
    new, direct = old, {}
    for number, was, new in match.trial(line):
        if by_turn or number <= max(edits):
            replay(old, was)
            before, comment = _read(old, was)
            after, remark = _read(new, edits.get(number, was))
            if number not in edits:
                moved += {one[0] for one in before} != {one[0] for one in after}
            else:
                direct.update({new.side_of[one[0]]: 0 for one in before ^ after or after})
            if number == max(edits):
                direct = {side: new.totals[side] - old.totals[side] for side in direct}
            if comment != remark:
                _trade(comment, lost, gained)
                _trade(remark, gained, lost)
        if number % 8 == 0:
            yield
    said = ["No longer: " + one for one in sorted(set(lost))[:MOST_SAID]]
    said += ["Now: " + one for one in sorted(set(gained))[:MOST_SAID]]
    if moved:
        said.append(
            counted(moved, "later score") + " go" + "es" * (moved == 1) + " to someone else"
        )
    return said + _differences(match.state, new, direct)


def _read(state: "Game", line: str) -> "tuple[set[Written], str]":
    """The entries that the event made, and the comment on it."""
    if line == NOTHING or not isinstance(state, PadGame):
        return set(), ""
    return set(state.entries_in(line)), state.comment()


def _trade(comment: str, mine: list[str], others: list[str]) -> None:
    if comment in others:
        others.remove(comment)
    elif comment:
        mine.append(comment)


def _differences(now: "Game", new: "Game", direct: dict[int, int]) -> list[str]:
    """`direct` is what the corrected entries themselves do to their sides' totals.

    Where that is nothing, as with a bid, their points come later and are no surprise.
    """
    totals = [
        f"{name} {now.score_text(total)} → {now.score_text(becomes)}"
        for side, (name, total, becomes) in enumerate(zip(now.side_names, now.totals, new.totals))
        if becomes - total not in (0, direct.get(side)) and direct.get(side) != 0
    ]
    if len(totals) > MOST_SAID + 1:
        totals[MOST_SAID:] = [f"and {len(totals) - MOST_SAID} more"]
    said = [", ".join(totals)]
    winners = listing([new.names[seat] for seat in new.winners()], "and") or "nobody"
    if now.outcome and not new.outcome:
        said.append("The game goes on")
    elif new.outcome and (not now.outcome or new.winners() != now.winners()):
        said.append(
            "The game is over, and won by " + winners
            if not now.outcome
            else "Now won by " + winners
        )
    elif not new.outcome and new.rounds_played != now.rounds_played and new.in_rounds:
        said.append("It is then " + new.heading())
    return [one for one in said if one]
