"""Making one record of two copies of a game. Headers and events merge separately."""

from ocky_core import missing
from ocky_core.errors import Illegal, Refused
from ocky_core.record import split_header
from ocky_core.setup import ABOUT, REPEATED

REMARKS = ABOUT + ("name",)  # no rule reads them, and a copy that lacks one has no view of it


class Conflict(Illegal):
    """No record holds what both copies say."""


class Cut(Conflict):
    """Ours has lost the last lines that both once had."""


def parts(lines: list[str]) -> tuple[dict[str, str], list[str]]:
    """The headers, with keys such as "player 2" for those that repeat, and the events."""
    headers: dict[str, str] = {}
    for at, line in enumerate(lines):
        header = None if line[:1] == "#" else split_header(line)
        if not header:
            return headers, lines[at:]
        key = header[0]
        if key in REPEATED:
            key += f" {1 + sum([one.startswith(key + ' ') for one in headers])}"
        headers[key] = header[1]
    return headers, []


def merge(
    ours: list[str], theirs: list[str], base: "list[str] | None" = None, mended: bool = False
) -> tuple[list[str], list[str]]:
    """The record, which is `ours` or `theirs` if either will do, and the headers in dispute.

    `base` is what both came from, if that is known. A disputed header stays as ours has it.
    Events only grow, so the longer copy wins, unless theirs is from a file that can be `mended`.
    """
    (own, own_events), (other, other_events) = parts(ours), parts(theirs)
    old, old_events = parts(base or [])
    if own_events == other_events[: len(own_events)] and own_events != other_events:
        if len(own_events) < len(old_events):
            raise (Cut if theirs == base else Conflict)("one copy lacks lines that it had")
        events = other_events
    elif mended and base and own_events == old_events:
        events = other_events
    elif other_events == own_events[: len(other_events)] or (base and other_events == old_events):
        events = own_events
    else:
        raise Conflict("they have different events")
    headers, disputed = _merge_headers(own, other, old)
    if not mended and events != own_events:
        headers["duration"] = other.get("duration", "")  # which comes when the game ends
    seats = [key for key in own if key.startswith("player ")]
    moved = [key for key in seats if other.get(key) in _names(old) - {old.get(key)}]
    if (moved and events != other_events) or not (base or set(seats) - set(disputed)):
        raise Conflict("they have different players")
    headers = {key: value for key, value in headers.items() if value}
    for lines in (ours, theirs):
        if (headers, events) == parts(lines):
            return lines, disputed
    keys = sorted(headers, key=lambda key: (len(key), key))
    lines = [key.split()[0] + ": " + headers[key] for key in keys]
    try:
        return missing.read(lines + events).setup.lines() + events, disputed
    except Refused as refusal:
        raise Conflict(str(refusal))


def _names(headers: dict[str, str]) -> set[str]:
    return {name for key, name in headers.items() if key.startswith("player ")}


def _merge_headers(
    own: dict[str, str], other: dict[str, str], old: dict[str, str]
) -> tuple[dict[str, str], list[str]]:
    # Someone who was renamed in ours keeps that name, whichever seat theirs gives them.
    renamed = {old[key]: own[key] for key in old if key.startswith("player ") and key in own}
    merged, disputed = dict(own), []
    for key in sorted(set(own) | set(other)):
        mine, its, was = own.get(key, ""), other.get(key, ""), old.get(key, "")
        if key.startswith("player "):
            was = was if its not in renamed else renamed.get(was, was)
            its = renamed.get(its, its)
        if its == mine or (old and its == was) or (key in REMARKS and not its):
            continue
        if mine == was and (old or key in REMARKS):
            merged[key] = its
        elif key != "duration":
            if key not in REMARKS and not (key.startswith("player ") and mine and its):
                raise Conflict("they have different players or options")
            disputed.append(key)
    return merged, disputed
