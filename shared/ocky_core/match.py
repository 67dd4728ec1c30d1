"""A game in progress: its log of events, and the state that replaying them gives."""

from ocky_core import limits
from ocky_core.errors import Illegal, NotUnderstood, Refused
from ocky_core.text import NOTHING, first_word, quoted, tidy, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator, Sequence
    from typing import Protocol

    from ocky_core.game import Game
    from ocky_core.setup import Setup

    Bookmark = tuple[Game, list[int], list[str]]  # a state, the counts, and the events after it

    class Log(Protocol):
        """Lines that a Match has accepted. A list will do; the device gives its journal."""

        def __iter__(self) -> Iterator[str]: ...
        def append(self, __line: str) -> None: ...


QUICK_UNDOS = 12  # at least so many need no replay of the log
CHECKPOINT_EVERY = 4
MOST_REDOS = 40


class LiveLines:
    """Which lines of a log still count. Its size grows with the undos, not with the game."""

    def __init__(self) -> None:
        self.lines = 0
        self.count = 0
        self.runs: list[int] = []  # start, stop, start, stop...
        self.corrections: list[tuple[int, int, str]] = []  # line, event number, replacement

    def copy(self) -> "LiveLines":
        twin = LiveLines()
        twin.lines, twin.count = self.lines, self.count
        twin.runs, twin.corrections = self.runs[:], self.corrections[:]
        return twin

    def take(self, line: str) -> None:
        runs = self.runs
        if line == "undo":
            if not runs:
                raise Illegal("there is nothing to undo")
            runs[-1] -= 1
            while self.corrections and self.corrections[-1][0] == runs[-1]:
                self.corrections.pop()
            if runs[-1] == runs[-2]:
                del runs[-2:]
            self.count -= 1
        else:
            if line.startswith("correct "):
                self.corrections += [(self.lines, int(at), event) for at, event in _parts(line)]
            if runs and runs[-1] == self.lines:
                runs[-1] += 1
            else:
                runs += [self.lines, self.lines + 1]
            self.count += 1
        self.lines += 1


Standing = LiveLines  # its released name


class Match:
    """Applies events all or nothing, and adds `undo` and `correct` to every game."""

    def __init__(
        self,
        setup: "Setup",
        log: "Log | None" = None,
        bookmark: "Bookmark | None" = None,
        since: "Sequence[str]" = (),
    ) -> None:
        """With a bookmark, and the log's lines since it was made, the rest is not replayed."""
        self.setup = setup
        self.log: Log = [] if log is None else log
        # Where the whole log is in memory, so are enough states for any number of undos.
        self._quick = limits.LOG_LINES if isinstance(self.log, list) else QUICK_UNDOS
        self.state: Game
        self.events = 0  # standing ones, corrections aside
        self.length = 0  # lines in the log
        self.undos = 0  # a computer's moves, which go with the person's before them, do not count
        self._corrections = 0
        self._standing: LiveLines | None = None  # after a bookmark, not known until it is needed
        self.undone: list[str] = []  # what `redo` would play again, the first last
        self._waypoint: tuple[int, Game] | None = None  # the state before that event
        self._tried: tuple[str, Game] | None = None  # a correction, and the state that it gives
        # The latest events, and the state before every fourth of them.
        self._recent: list[str] = []
        self._checkpoints: list[Game] = []
        if not (bookmark and self._resume(bookmark, since)):
            self._rebuild("")

    def bookmark(self) -> "Bookmark":
        first = max(0, len(self._recent) - QUICK_UNDOS) // CHECKPOINT_EVERY
        state = self._checkpoints[first] if self._checkpoints else self.state
        counts = [self.events, self.length, self.undos, self._corrections]
        return state, counts, self._recent[first * CHECKPOINT_EVERY :]

    def apply(self, line: str) -> None:
        """Plays one event and logs it. If the rules or the log refuse, nothing changes."""
        word, rest = first_word(tidy(line))
        line = word + " " + rest if rest else word
        if len(line) > limits.LINE_LENGTH:
            raise NotUnderstood(f"a line may have {limits.LINE_LENGTH} characters")
        if word not in ("undo", "correct", "end", "winner") and (
            self.events >= limits.EVENTS or self.length >= limits.LOG_LINES // 2
        ):
            raise Illegal(f"a game may have {limits.EVENTS} events; end this one")
        if self.length >= limits.LOG_LINES:
            raise Illegal(f"a game may have {limits.LOG_LINES} lines, with its undos")
        if word == "undo":
            self._undo(rest)
            return
        if word == "correct":
            line = self._correct(line)
        else:
            state = self.state.copy()
            state.apply(line)
            self._append(line)
            if len(self._recent) % CHECKPOINT_EVERY == 0:
                self._checkpoints.append(self.state)
            self._recent.append(line)
            if len(self._recent) == self._quick + CHECKPOINT_EVERY:
                del self._recent[:CHECKPOINT_EVERY]
                del self._checkpoints[0]
            self.state = state
            self.events += 1
            self.length += 1
        self.undone = self.undone[:-1] if self.undone[-1:] == [line] else []

    def redo(self) -> None:
        """Plays again what was last undone, if nothing else has been entered since."""
        if not self.undone:
            raise Illegal("there is nothing to redo")
        self.apply(self.undone[-1])

    def last_event(self) -> str:
        """What `undo` would take back, in words for the whole room."""
        if not self._recent and self.events and not self._ends_in_correction():
            self._rebuild("")
        if self._recent:
            return self.state.describe(self._recent[-1])
        return "the correction" if self.events else ""

    def history(self, first: int = 1) -> "Iterator[tuple[int, str, Game]]":
        """Each standing event with its number and the state after it, which is reused."""
        at, state = self._nearest(first)
        for number, line in self.events_from(at):
            if line != NOTHING:
                replay(state, line)
                if number >= first:
                    yield number, line, state

    def events_from(self, first: int) -> "Iterator[tuple[int, str]]":
        """The standing events, as corrected, with their numbers. A removed one is NOTHING."""
        older = self.events - len(self._recent)
        if first > older:
            yield from enumerate(self._recent[first - older - 1 :], first)
            return
        for number, line, _ in self._events(self._standing_with("")):
            if number >= first:
                yield number, line

    def checkpoints(self) -> "list[tuple[int, Game]]":
        """Recent states that need no replay, each with the number of the event that follows."""
        first = self.events - len(self._recent) + 1
        return [(first + at * CHECKPOINT_EVERY, one) for at, one in enumerate(self._checkpoints)]

    def _nearest(self, number: int) -> "tuple[int, Game]":
        """A copy of the latest state at hand from before that event."""
        known = self.checkpoints() + ([self._waypoint] if self._waypoint else [])
        at = max([one[0] for one in known if one[0] <= number] + [0])
        return (at, dict(known)[at].copy()) if at else (1, self.setup.start())

    def rewind(self, number: int) -> "Generator[None, None, Game]":
        """The state before that event, which must not be changed. It yields now and then."""
        at, state = self._nearest(number)
        for event, line in self.events_from(at) if at < number else ():
            if event == number:
                break
            replay(state, line)
            if event % 8 == 0:
                yield
        self._waypoint = number, state
        return state

    def edits_in(self, line: str) -> dict[int, str]:
        """What a `correct` line makes of each event that it names."""
        if not self.events:
            raise Illegal("there is nothing to correct")
        return read_correction(line, self.events, self.state.EVENTS)

    def trial(self, line: str) -> "Iterator[tuple[int, str, Game]]":
        """Tries a `correct` line. From its first event on, gives each as it was, and the state."""
        edits = self.edits_in(line)
        for _ in self.rewind(min(edits)):
            pass
        assert self._waypoint
        state = self._waypoint[1].copy()
        for number, was in self.events_from(min(edits)):
            try:
                replay(state, edits.get(number, was))
            except Refused as refusal:
                if number in edits:
                    raise
                raise Illegal(self._spoils(state, number, refusal))
            yield number, was, state
        self._tried = correction(edits), state

    def lines(self) -> list[str]:
        """The whole record."""
        return self.setup.lines() + list(self.log)

    def _resume(self, bookmark: "Bookmark", since: "Sequence[str]") -> bool:
        state, (events, length, undos, corrections), recent = bookmark
        lines, computers = list(recent), self.setup.computers
        for line in since:
            if line.startswith("correct ") or (line == "undo" and (computers or not lines)):
                return False
            if line == "undo":
                lines.pop()
                undos += 1
            else:
                lines.append(line)
        self._recent = lines[-QUICK_UNDOS:]
        for index, line in enumerate(lines, len(self._recent) - len(lines)):
            if index >= 0 and index % CHECKPOINT_EVERY == 0:
                self._checkpoints.append(state.copy())
            state.apply(line)
        self.state, self.events = state, events + len(lines) - len(recent)
        self.length, self.undos, self._corrections = length + len(since), undos, corrections
        return True

    def _undo(self, rest: str) -> None:
        if rest:
            raise NotUnderstood("nothing follows the word undo; repeat it to go further back")
        line = self._recent[-1] if self._recent else self._last_line()
        if self._recent:
            since = self._recent[(len(self._checkpoints) - 1) * CHECKPOINT_EVERY : -1]
            state = self._checkpoints[-1].copy()
            for earlier in since:
                state.apply(earlier)
            self._append("undo")
            self._recent.pop()
            if not since:
                self._checkpoints.pop()
            self.state = state
            self.events -= 1
            self.undos += not _is_computers_turn(state)
            self.length += 1
        else:
            self._rebuild("undo")
        self.undone = self.undone[1 - MOST_REDOS :] + [line]

    def _last_line(self) -> str:
        runs = self._standing_with("").runs
        for index, line in enumerate(self.log, 1):
            if runs and index == runs[-1]:
                return line
        return ""

    def _ends_in_correction(self) -> bool:
        known = self._standing
        return bool(known and known.corrections and known.corrections[-1][0] == known.runs[-1] - 1)

    def _correct(self, line: str) -> str:
        line = correction(self.edits_in(line))
        if self._corrections == limits.CORRECTIONS:
            raise Illegal(f"a game may have {limits.CORRECTIONS} corrections")
        if not (self._tried and self._tried[0] == line):
            for _ in self.trial(line):
                pass
        assert self._tried
        state = self._tried[1]
        self._append(line)
        self.state, self._recent, self._checkpoints = state, [], []
        self.length += 1
        self._corrections += 1
        return line

    def _spoils(self, state: "Game", number: int, refusal: Refused) -> str:
        if state.outcome:
            return f"that would have ended the game earlier ({state.outcome}); undo what came after"
        later = next(one.describe(line) for at, line, one in self.history() if at == number)
        return f"later came {quoted(later)}, but {refusal}. Change that first"

    def _append(self, line: str) -> None:
        self.log.append(line)
        self._waypoint = self._tried = None
        if self._standing:
            self._standing.take(line)

    def _standing_with(self, extra: str) -> LiveLines:
        if self._standing is None:
            standing = LiveLines()
            for line in self.log:
                standing.take(line)
            self._standing = standing
        standing = self._standing.copy()
        if extra:
            standing.take(extra)
        return standing

    def _events(
        self, standing: LiveLines, undone: "list[str] | None" = None
    ) -> "Iterator[tuple[int, str, bool]]":
        """Number, corrected line, and whether it is one that `undo` should reach quickly.

        Lines that no longer stand are added to `undone` on the way.
        """
        replaced = {number: event for _, number, event in standing.corrections}
        last_correction = standing.corrections[-1][0] if standing.corrections else -1
        correcting = {index for index, _, _ in standing.corrections}
        first_quick = standing.count - len(correcting) - self._quick
        edges = iter(standing.runs + [-1, -1])
        start, stop, number = next(edges), next(edges), 0
        for index, line in enumerate(self.log):
            if index == stop:
                start, stop = next(edges), next(edges)
            if not start <= index < stop:
                if undone is not None:
                    undone.append(line)
            elif index not in correcting:
                number += 1
                quick = number > first_quick and index > last_correction
                yield number, replaced.get(number, line), quick

    def _rebuild(self, extra: str) -> None:
        """Replays the log as if `extra` ended it, and logs that line if all is well."""
        standing = self._standing_with(extra)
        state = self.setup.start()
        recent: list[str] = []
        checkpoints = []
        events = computers_undone = 0
        undone: list[str] | None = [] if self.setup.computers else None
        for _, line, quick in self._events(standing, undone):
            events += 1
            if undone:
                computers_undone += _count_computers_moves(state, undone)
            if quick:
                if len(recent) % CHECKPOINT_EVERY == 0:
                    checkpoints.append(state.copy())
                recent.append(line)
            replay(state, line, bool(standing.corrections))
        if undone:
            computers_undone += _count_computers_moves(state, undone)
        if extra:
            self.log.append(extra)
        self._standing, self._waypoint, self._tried = standing, None, None
        self.state = state
        self.events = events
        self.length = standing.lines
        self.undos = (standing.lines - standing.count) // 2 - computers_undone
        self._corrections = len({index for index, _, _ in standing.corrections})
        self._recent, self._checkpoints = recent, checkpoints


def _is_computers_turn(state: "Game") -> bool:
    return state.to_act() in state.setup.computers


def _count_computers_moves(start: "Game", undone: list[str]) -> int:
    """Among events, and their undos, that once followed that state. Empties the list."""
    count = 0
    lines: list[str] = []
    state = None
    try:
        for line in undone:
            if line == "undo":
                lines.pop()
                state = None
                continue
            if state is None:
                state = start.copy()
                for earlier in lines:
                    state.apply(earlier)
            count += _is_computers_turn(state)
            state.apply(line)
            lines.append(line)
    except Refused:
        pass  # a correction is among them, or has changed what they followed
    del undone[:]
    return count


def replay(state: "Game", line: str, corrected: bool = True) -> None:
    """Plays an event that has been accepted before."""
    try:
        if line != NOTHING:
            state.apply(line)
    except Illegal:
        # A correction may have settled the tie, or finished the game, that these were for.
        if not (corrected and first_word(line)[0] in ("end", "winner")):
            raise


def correction(edits: dict[int, str]) -> str:
    """One line for them all, so that they stand or fall together."""
    numbers = sorted(edits)
    events = [edits[number] for number in numbers]
    wording = events[0] if len(set(events)) == 1 else "; ".join(events)
    return "correct " + ",".join([str(number) for number in numbers]) + " " + wording


def read_correction(line: str, events: int, known: tuple[str, ...]) -> dict[int, str]:
    edits = {}
    for text, event in _parts(line):
        number = whole_number(text, "the event to correct", 1, events)
        word, rest = first_word(event.strip())
        if word not in known and (word != NOTHING or rest):
            raise NotUnderstood("a correction gives the event as it should be: correct 2 round ...")
        edits[number] = word + " " + rest if rest else word
    return edits


def _parts(line: str) -> list[tuple[str, str]]:
    text, _, wording = first_word(line)[1].partition(" ")
    numbers = text.split(",")
    events = wording.split(";") if len(numbers) > 1 else [wording]
    if len(events) not in (1, len(numbers)):
        raise NotUnderstood("give an event for each number: correct 3,4 add 1 5; add 2 7")
    return [(at, event.strip()) for at, event in zip(numbers, events * len(numbers))]
