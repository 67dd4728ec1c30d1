"""Games on the terminal. Events go through `Game.describe`, which keeps fleets and hands hidden."""

from typing import TypedDict

from ocky.terminal import say, say_table
from ocky_core import games
from ocky_core.game import Game
from ocky_core.match import Match
from ocky_core.summary import placings, verdict

WIDEST_SHEET = 6  # sides; more would not fit 80 columns


class Step(TypedDict):
    number: int
    event: str
    totals: list[int]  # by side


def say_result(state: Game, source: str) -> None:
    # Laid out by hand: importing the table library would add half again to `ocky replay`'s time.
    rows = [(rank, score, state.names[seat]) for rank, seat, score in placings(state)]
    width = max(len("Score"), *(len(str(score)) for _, score, _ in rows))
    say(f"{source}: " * bool(source) + games.title(state.setup.game))
    for place, points, name in [("Place", "Score", "Player"), *rows]:
        say(f"{place:>5}   {points:>{width}}   {name}")
    winners = [state.side_names[side] for side in state.leaders()] if state.winners() else []
    reason = f" ({state.outcome})" if state.outcome else ""
    say(verdict(bool(state.outcome), winners) + reason + "\n")


def steps(match: Match) -> list[Step]:
    return [
        {"number": number, "event": state.describe(line), "totals": list(state.totals)}
        for number, line, state in match.history()
    ]


def say_history(match: Match) -> None:
    """Each standing event, with the number that `ocky correct` takes, and the totals after it."""
    sides = match.state.side_names
    wide = len(sides) > WIDEST_SHEET
    rows = [
        (step["number"], step["event"])
        + ((" ".join(map(str, step["totals"])),) if wide else tuple(step["totals"]))
        for step in steps(match)
    ]
    if rows:
        totals = ["Totals, in seat order"] if wide else [">" + name for name in sides]
        say_table((">No.", "Event", *totals), rows)
        say("")
