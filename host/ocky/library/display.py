"""Games on the terminal. Events go through `Game.describe`, which keeps fleets and hands hidden."""

from typing import TypedDict

from ocky.terminal import say, say_table
from ocky_core.bots import finish
from ocky_core.game import Game
from ocky_core.match import Match
from ocky_core.pad.changes import consequences
from ocky_core.pad.game import PadGame
from ocky_core.pad.sheet import Sheet
from ocky_core.pad.standing import standing
from ocky_core.summary import placings, verdict
from ocky_core.text import first_word, tidy

WIDEST_SHEET = 6  # sides; more would not fit 80 columns


class Step(TypedDict):
    number: int
    event: str
    totals: list[float | None]  # by side


def say_result(state: Game, source: str) -> None:
    # Laid out by hand: importing the table library would add half again to `ocky replay`'s time.
    sides = standing(state)["sides"]
    scores = _texts(state.score_values())
    heading, averages = "Score", [""] * len(sides)
    if state.outcome and state.figures(0):
        heading, scores = "Legs" if state.rounds_played else "Left", [one["score"] for one in sides]
        averages = [", " + ", ".join(side["notes"]) if side["notes"] else "" for side in sides]
    rows = [
        (sides[side]["place"] or "-", scores[side], _with_team(state, seat) + averages[side])
        for side, seat in [(state.side_of[seat], seat) for _, seat, _ in placings(state)]
    ]
    width = max(len("Score"), *map(len, scores))
    say(f"{source}: " * bool(source) + state.title())
    for place, points, name in [("Place", heading, "Player"), *rows]:
        say(f"{place:>5}   {points:>{width}}   {name}")
    winners = [state.side_names[side] for side in state.leaders()] if state.winners() else []
    reason = f" ({state.outcome})" if state.outcome else ""
    say(verdict(bool(state.outcome), winners) + reason + "\n")


def _texts(scores: list[float | None]) -> list[str]:
    return ["" if score is None else str(score) for score in scores]


def _with_team(state: Game, seat: int) -> str:
    name, side = state.names[seat], state.side_names[state.side_of[seat]]
    return name if name in side or len(state.totals) == 1 else f"{name} ({side})"


def steps(match: Match) -> list[Step]:
    return [
        {"number": number, "event": state.describe(line), "totals": state.score_values()}
        for number, line, state in match.history()
    ]


def consequences_of(match: Match, line: str) -> list[str]:
    """What else it would change, if it is a correction."""
    return finish(consequences(match, tidy(line))) if first_word(line)[0] == "correct" else []


def sheet_rows(match: Match) -> list[list[str]]:
    """Each row's name and cells. A game with no sheet has none."""
    state = match.state
    if not (isinstance(state, PadGame) and state.has_sheet()):
        return []
    sheet = Sheet(match, match.events + 1, 0)
    finish(sheet.read())
    sides = range(len(state.totals))
    return [
        [sheet.row(at).name, *(sheet.text(at, side) for side in sides)] for at in range(sheet.count)
    ]


def say_sheet(match: Match) -> None:
    state, rows = match.state, sheet_rows(match)
    totals = ["Total", *map(state.score_text, state.totals)]
    for first in range(1, len(totals) if rows else 0, WIDEST_SHEET):
        names = [">" + name for name in state.side_names[first - 1 :][:WIDEST_SHEET]]
        say_table(("", *names), [[row[0], *row[first:][:WIDEST_SHEET]] for row in [*rows, totals]])
        say("")


def say_history(match: Match) -> None:
    """Each standing event, with the number that `ocky correct` takes, and the totals after it."""
    sides = match.state.side_names
    wide = len(sides) > WIDEST_SHEET
    rows = [
        (step["number"], step["event"])
        + ((" ".join(_texts(step["totals"])),) if wide else tuple(_texts(step["totals"])))
        for step in steps(match)
    ]
    if rows:
        totals = ["Totals, in seat order"] if wide else [">" + name for name in sides]
        say_table((">No.", "Event", *totals), rows)
        say("")
