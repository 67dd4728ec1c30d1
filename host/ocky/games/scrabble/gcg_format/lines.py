"""What a GCG file says, before any of it is checked."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from ocky.errors import at_line
from ocky_core import limits
from ocky_core.errors import NotUnderstood
from ocky_core.text import quoted, tidy

ENDED = "The game was ended as it stood."  # a note, since GCG has no line for it
STAND_IN = "The rack is not known; those tiles stand in for it."
CLOCK = "Match clock: {} minutes each. Seconds used: {}"
CLOCK_NOTE = re.compile(CLOCK.format(r"(\d{1,3})", r"(\d{1,5}(?: \d{1,5}){1,3})"))
MOST_EVENTS = 1000
RACK = r"(?:(?P<rack>[A-Z?_]+) )?"
FIGURES = r" (?P<points>(?:\+?-|\+)? ?\d{1,6}) (?P<total>-?\d{1,6})(?: .*)?"
KINDS = {
    kind: re.compile(" ?" + RACK + move + FIGURES, re.IGNORECASE | re.ASCII)
    for kind, move in {
        "play": r"(?P<what>(?:\d+[A-Z]|[A-Z]\d+) [A-Z.()]+)",
        "withdrawn": r"(?P<what>--)",
        "pass": r"(?P<what>-|pass)",
        "exchange": r"-(?P<what>[A-Z?_]+|\d)",
        "challenge": r"\((?P<what>challenge)\)",
        # TIME in capitals is four tiles, unless it costs ten or more.
        "time": r"\((?P<what>(?-i:[Tt]ime))\)",
        "tiles": r"\((?P<what>[A-Z?]+)\)",
    }.items()
}
OTHER_GAMES = {  # pragma: how its value begins for the English game on the standard board
    "tile-distribution": "english",
    "board-layout": "crosswordgame",
    "game-type": "classic",
}


class Event(NamedTuple):
    line: int
    nick: str
    kind: str
    rack: str
    what: str
    points: int
    total: int


@dataclass
class Transcript:
    players: dict[int, tuple[int, str, str]] = field(default_factory=dict)  # line, nick, name
    events: list[Event] = field(default_factory=list)
    title: str = ""
    ended: bool = False
    minutes: str = ""
    seconds_used: list[str] = field(default_factory=list)


def parse(text: str) -> Transcript:
    found, in_note = Transcript(), False
    for number, raw in enumerate(text.split("\n"), 1):
        line = tidy(raw.lstrip("\ufeff"))
        with at_line(number):
            if line.startswith("#"):
                in_note = _pragma(found, number, line[1:].strip()) or (in_note and line[1:2] == " ")
            elif line.startswith(">") and not (in_note and _is_quotation(found, line)):
                found.events.append(_event(number, line))
                in_note = False
            elif found.events and re.search(r"\w: .* [-+]\d+ -?\d+", line[-400:]) and not in_note:
                raise NotUnderstood("a turn's line begins with > and the player's nickname")
            if len(found.events) > MOST_EVENTS:
                raise NotUnderstood(f"a GCG file may have {MOST_EVENTS} turns")
    if not found.players and not found.events:
        raise NotUnderstood("this is not GCG: it has no #player1 line and no turns")
    return found


def _is_quotation(found: Transcript, line: str) -> bool:
    nicks = [player[1] for player in found.players.values()] + [one.nick for one in found.events]
    named = line[1:].partition(":")[0].strip().casefold() in map(str.casefold, nicks)
    return not named and not re.search(r" [-+]\d+ -?\d+", line)


def _pragma(found: Transcript, number: int, text: str) -> bool:
    """Returns whether its text may run on over the next lines."""
    key, _, value = text.partition(" ")
    key = key.lower().rstrip(":")
    if re.fullmatch(r"player[1-9]", key):
        nick, _, name = value.partition(" ")
        if not nick:
            raise NotUnderstood(f"#{key} needs a nickname, and then the full name")
        if int(key[-1]) in found.players:
            raise NotUnderstood(f"#{key} is given twice; a GCG file holds one game")
        found.players[int(key[-1])] = (number, nick, name or nick)
    elif key in OTHER_GAMES and not value.lower().startswith(OTHER_GAMES[key]):
        raise NotUnderstood(f"only the standard English game is refereed, not {quoted(value)}")
    elif key == "title":
        found.title = value[: limits.LINE_LENGTH // 2]
    elif key == "description" and (clock := CLOCK_NOTE.fullmatch(value)):
        found.minutes, found.seconds_used = clock[1], clock[2].split()
    elif key == "note" and value == STAND_IN and found.events:
        found.events[-1] = found.events[-1]._replace(rack="")
    found.ended |= key == "note" and value == ENDED
    return key in ("note", "description", "title", "comment")


def _event(number: int, line: str) -> Event:
    nick, _, rest = line[1:].partition(": " if ": " in line[:80] else ":")
    rest = rest[: limits.LINE_LENGTH].replace("−", "-")
    for kind, pattern in KINDS.items():
        if match := pattern.fullmatch(rest):
            rack, what = (match["rack"] or "").upper(), match["what"]
            points = int(match["points"].replace(" ", "").removeprefix("+"))
            if what == "TIME" and points <= -10:
                kind = "time"
            return Event(number, nick.strip(), kind, rack, what, points, int(match["total"]))
    raise NotUnderstood(
        f"{quoted(rest or line)} is not a turn, which ends in its score and the running total, "
        "as in >Ann: AEIQRUZ 8H QUIZ +44 44"
    )
