"""Playing a GCG file's turns through the rules, and holding each of its figures to theirs."""

import re
from collections.abc import Iterable

from ocky.errors import at_line
from ocky.games.scrabble.gcg_format.lines import Event, Transcript
from ocky.terminal import plain
from ocky_core import limits
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.scrabble import tiles
from ocky_core.games.scrabble.rules import Rules
from ocky_core.match import Match
from ocky_core.setup import Setup
from ocky_core.text import listing, quoted


def referee(transcript: Transcript, headers: Iterable[tuple[str, str]] = ()) -> Match:
    setup, nicks = _setup(transcript)
    for key, value in headers:
        setup.set(key, value)
    game = _Referee(Match(setup), nicks)
    for seat, seconds in enumerate(transcript.seconds_used, 1):
        game.match.apply(f"time {seat} {seconds}")
    if transcript.ended or any(event.kind == "tiles" for event in transcript.events):
        game.expect_penalties()
    for event in transcript.events:
        with at_line(event.line):
            game.take(event)
    if game.endings:
        with at_line(game.endings[-1][1].line):
            game.finish()
    elif transcript.ended:
        game.match.apply("end")
    return game.match


def _setup(transcript: Transcript) -> tuple[Setup, list[str]]:
    players = dict(transcript.players)
    for event in transcript.events:  # a file may leave a player undeclared
        if len(players) < 2 and _seat(event.nick, [one[1] for one in players.values()]) is None:
            players[1 + (1 in players)] = (event.line, event.nick, event.nick)
    setup = Setup("scrabble")
    nicks: list[str] = []
    for _, (line, nick, name) in sorted(players.items()):
        with at_line(line):
            if nick in nicks:
                raise NotUnderstood(f"two players have the nickname {quoted(nick)}")
            name = plain(name)[: limits.NAME_LENGTH].strip()
            if name.lower() in map(str.lower, setup.players):
                name = f"{name[: limits.NAME_LENGTH - 2]} {len(nicks) + 1}"
            setup.set("player", name)
        nicks.append(nick)
    if transcript.minutes:
        setup.set("minutes", transcript.minutes)
    if transcript.title:
        setup.set("title", plain(transcript.title).strip())
    for event in transcript.events:
        if event.kind == "tiles" and event.points == 2 * tiles.value(event.what.upper()) > 0:
            setup.set("ending", "tournament")
    return setup, nicks


def _seat(nick: str, nicks: list[str]) -> int | None:
    for known, wanted in ((nicks, nick), (list(map(str.casefold, nicks)), nick.casefold())):
        if wanted in known:
            return known.index(wanted)
    return None


class _Referee:
    def __init__(self, match: Match, nicks: list[str]) -> None:
        self.match = match
        self.endings: list[tuple[int, Event]] = []  # kept for last: time penalties may follow
        self._nicks = nicks
        self._totals = [0] * len(nicks)
        self._penalties: list[tuple[int, int]] = []  # seat and points

    def expect_penalties(self) -> None:
        """Those that the match clock will take at the end, so their lines need no event."""
        fines = map(self._state.time_penalty, range(len(self._nicks)))
        self._penalties = [(seat, -points) for seat, points in enumerate(fines) if points]

    @property
    def _state(self) -> Rules:
        assert isinstance(self.match.state, Rules)
        return self.match.state

    def take(self, event: Event) -> None:
        seat = _seat(event.nick, self._nicks)
        if seat is None:
            raise NotUnderstood(f"{quoted(event.nick)} is not playing: use {listing(self._nicks)}")
        if event.kind == "tiles":
            self._note_ending(seat, event)
        elif event.kind == "time" and (seat, event.points) in self._penalties:
            self._penalties.remove((seat, event.points))
        else:
            before = self._state.totals[seat]
            self.match.apply(self._line(seat, event))
            points = self._state.totals[seat] - before
            if points != event.points:
                what = f"the {event.kind}" + " play" * (event.kind == "withdrawn")
                what = event.what if event.kind == "play" else what
                raise Illegal(f"{what} scores {points}, not {event.points}")
        self._totals[seat] += event.points
        if self._totals[seat] != event.total:
            name = self._state.names[seat]
            raise Illegal(f"{name}'s total is {self._totals[seat]}, not {event.total}")

    def _line(self, seat: int, event: Event) -> str:
        state = self._state
        just_played = state.last_turn is not None and state.last_turn[0] == seat
        if event.kind == "challenge" and just_played and event.points >= 0:
            return f"challenge lost {event.points}"
        if event.kind in ("challenge", "time"):
            return f"adjust {seat + 1} {event.points}"
        if self.endings:
            raise Illegal(f"the game ended on line {self.endings[0][1].line}")
        if event.kind == "withdrawn":
            if not just_played:
                raise Illegal(f"{state.names[seat]} has no word to withdraw")
            return "challenge won"
        if state.turn != seat:
            self.match.apply(f"turn {seat + 1}")
        known = re.fullmatch(r"[A-Z?]{1,7}", event.rack) and event.rack != "UNKNOWN"
        rack = f" from {event.rack}" if known else ""
        if event.kind == "play":
            place, word = re.sub("[()]", "", event.what).partition(" ")[::2]
            return f"play {place.upper()} {tiles.written(word)}{rack}"
        if event.kind == "exchange":
            return f"exchange {len(event.what) if '_' in event.what else event.what.upper()}{rack}"
        return "pass" + rack

    def _note_ending(self, seat: int, event: Event) -> None:
        held = event.what.upper()
        worth = tiles.value(held)
        if event.points not in (worth, 2 * worth, -worth):
            right = f"-{worth}" if event.points < 0 else f"+{worth} or +{2 * worth}"
            raise Illegal(f"the tiles {held} score {right}, not {event.points:+d}")
        self.endings.append((seat, event._replace(what=held)))

    def finish(self) -> None:
        seats = range(len(self._nicks))
        gains = [(seat, one.what) for seat, one in self.endings if one.points > 0]
        cells = {seat: one.what for seat, one in self.endings if one.points < 0}
        for seat, event in self.endings:  # blanks alone: theirs, or what they went out against?
            if not event.points and (gains or event.rack):
                cells[seat] = event.what
            elif not event.points:
                gains.append((seat, event.what))
        if len({seat for seat, _ in gains}) == 1:
            out, held = gains[0][0], "".join(what for _, what in gains)
            if cells:
                self._check_deductions(held, "".join(cells.values()))
            else:
                others = [seat for seat in seats if seat != out]
                cells = {seat: held[at :: len(others)] for at, seat in enumerate(others)}
            cells[out] = "-"
        line = "left " + " | ".join(cells.get(seat) or "0" for seat in seats)
        trial = self._state.copy()
        trial.apply(line)
        for seat in seats:  # some tables add the tiles' value and deduct nothing
            if difference := self._totals[seat] - trial.totals[seat]:
                self.match.apply(f"adjust {seat + 1} {difference}")
        self.match.apply(line)

    def _check_deductions(self, gained: str, lost: str) -> None:
        if self.match.setup.options["ending"] == "tournament":
            raise Illegal("when going out earns twice the tiles' value, nothing is deducted")
        if tiles.value(gained) != tiles.value(lost):
            raise Illegal(f"the tiles left over were counted as {gained} and as {lost}")
