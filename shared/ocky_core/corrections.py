"""Refereeing a long record with many corrections, without a replay for each."""

from ocky_core import limits
from ocky_core.errors import Illegal, Refused
from ocky_core.match import Match, correction, read_correction, replay
from ocky_core.text import NOTHING, first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup

CHEAP = 20_000  # events replayed; up to this, each correction is simply played in its turn


def past_corrections(setup: "Setup", lines: list[str]) -> Match:
    """A match that has taken the lines up to the last correction that is sound, or none."""
    lines = [" ".join(first_word(line)).rstrip() for line in lines]
    stops = [0] + [at + 1 for at, line in enumerate(lines) if line.startswith("correct ")]
    if sum(stops) <= CHEAP:
        return Match(setup)
    log: list[str] = []
    sound, unsound, middle = 0, len(stops), len(stops) - 1
    while middle > sound:
        try:
            log = _checked(setup, lines[: stops[middle]])
            sound = middle
        except Refused:
            unsound = middle
        middle = (sound + unsound) // 2
    return Match(setup, log)


def _checked(setup: "Setup", lines: list[str]) -> list[str]:
    """Plays each event as it was finally corrected, and tries its other wordings in its place."""
    match = Match(setup)
    events: list[int] = []  # where in the lines each standing event is
    standing: list[list[int]] = []  # the same with the corrections: the events that each changes
    wordings: dict[int, list[str]] = {}  # of each corrected event, the one that stands last
    replaced: dict[int, list[str]] = {}
    plain: list[int] = []  # the lines that are neither corrections nor their undos
    log = lines[:]
    for at, line in enumerate(lines):
        if line.startswith("correct "):
            edits = read_correction(line, len(events), match.state.EVENTS)
            if len(standing) - len(events) >= limits.CORRECTIONS:
                raise Illegal("Match.apply will say why")
            log[at] = correction(edits)
            standing.append([events[number - 1] for number in edits])
            for number, event in edits.items():
                target = events[number - 1]
                wordings.setdefault(target, [lines[target]]).append(event)
        elif line == "undo" and standing and standing[-1]:
            for target in standing.pop():
                replaced.setdefault(target, []).append(wordings[target].pop())
        else:
            plain.append(at)
            if line == "undo":
                del events[-1:], standing[-1:]
            else:
                events.append(at)
                standing.append([])
    for at in plain:
        all_wordings = replaced.get(at, []) + wordings.get(at, [lines[at]])
        for wording in all_wordings[:-1]:
            replay(match.state.copy(), wording, False)
        # A removed event is never undone, as its correction would go first.
        if all_wordings[-1] != NOTHING or at not in wordings:
            match.apply(all_wordings[-1])
    return log
