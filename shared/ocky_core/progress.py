"""How the totals went, for a graph."""

from ocky_core.pad.game import PadGame

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.game import Game
    from ocky_core.match import Match


def step_name(match: "Match") -> str:
    """What one step of `steps` is, in the singular."""
    state = match.state
    return state.ROUND.lower() if isinstance(state, PadGame) and _by_rounds(state) else "score"


def _by_rounds(state: "Game") -> bool:
    return state.in_rounds and state.rounds_played > 0


def steps(match: "Match") -> "Iterator[list[int] | None]":
    """The totals at the start and after each round, or each change if there are no rounds.

    The last holds the totals as they stand. None is yielded now and then, to let a caller pause.
    """
    by_rounds = _by_rounds(match.state)
    waiting = before = match.setup.start().totals
    rounds = count = 0
    for number, line, state in match.history():
        if by_rounds:
            moved = state.rounds_played != rounds
            rounds = state.rounds_played
        else:
            moved = state.totals[: len(before)] != before and not line.startswith(("join", "end"))
            before = state.totals[:]
        if moved:
            yield waiting
            waiting, count = state.totals[:], count + 1
        elif number % 8 == 0:
            yield None
    if not count:
        yield waiting
    yield match.state.totals
