"""Reading a record: `key: value` headers, then an event a line."""

from ocky_core import limits
from ocky_core.corrections import past_corrections
from ocky_core.errors import NotUnderstood, Refused
from ocky_core.match import Match
from ocky_core.setup import REPEATED, VERSION, Setup
from ocky_core.text import is_digits, quoted, tidy

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    Header = tuple[int, str, str]  # line number, key, value

MOST_HEADERS = 100


def split_header(line: str) -> "tuple[str, str] | None":
    key, colon, value = line.partition(":")
    key = key.strip()
    return (key.lower(), value.strip()) if colon and key and " " not in key else None


def leading_headers(lines: "Iterable[str]") -> "list[Header]":
    """Reads as far as the first event. The lines hold no comments."""
    found: list[Header] = []
    for line in lines:
        header = split_header(line)
        if header is None:
            break
        found.append((len(found) + 1, header[0], header[1]))
    return found


def read_setup(headers: "list[Header]", kind: type[Setup] = Setup) -> Setup:
    given: dict[str, Header] = {}
    for number, key, value in headers:
        if key in given and given[key][2] != value and key not in REPEATED:
            message = f"{key} is given twice; see line {given[key][0]}"
            raise NotUnderstood(message).at(number)
        given[key] = (number, key, value)
    number, _, version = given.get("ocky", (1, "", str(VERSION)))
    if version != str(VERSION):
        newer = is_digits(version) and int(version) > VERSION
        advice = "upgrade ocky to read it" if newer else f"this ocky reads version {VERSION}"
        raise NotUnderstood(f"the record's format is {quoted(version)}; {advice}").at(number)
    if "game" not in given:
        raise NotUnderstood("a record begins by naming its game, as in game: twitch").at(1)
    number, _, game = given["game"]
    try:
        setup = kind(game.lower())
        for names_seats in (False, True):
            for number, key, value in headers:  # noqa: B007 (the handler reads number)
                if key not in ("ocky", "game") and (key in REPEATED[1:]) == names_seats:
                    setup.set(key, value)
        number = headers[-1][0]
        setup.start()
    except Refused as refusal:
        raise refusal.at(number)
    return setup


def read(lines: "Iterable[str]", kind: type[Setup] = Setup) -> Match:
    """Referees a record. A refusal carries the number of the line at fault."""
    headers: list[Header] = []
    events: list[tuple[int, str]] = []
    title = fault = None
    for number, raw in enumerate(lines, 1):
        line = raw.strip().lstrip("\ufeff")
        if not line or line[0] == "#":
            continue
        try:
            if len(line) > limits.LINE_LENGTH:
                raise NotUnderstood(f"a line may have {limits.LINE_LENGTH} characters")
            line = tidy(line)
            header = split_header(line)
            if header and events:
                raise NotUnderstood(f"the header {quoted(header[0])} must come before the events")
            if header:
                headers.append((number, header[0], header[1]))
                if len(headers) > MOST_HEADERS:
                    raise NotUnderstood(f"a record may have {MOST_HEADERS} headers")
            elif not headers and title is None:
                title = line
            else:
                events.append((number, line))
        except Refused as refusal:
            fault = refusal.at(number)
        if fault or len(events) > limits.LOG_LINES:
            break
    if fault and not events:
        raise fault
    match = past_corrections(
        read_setup(_titled(headers, title), kind), [line for _, line in events]
    )
    for number, line in events[match.length :]:
        try:
            match.apply(line)
        except Refused as refusal:
            raise refusal.at(number)
    if fault:
        raise fault  # only now, as an earlier line may be at fault too
    return match


def _titled(headers: "list[Header]", title: "str | None") -> "list[Header]":
    if title and "title" not in [header[1] for header in headers]:
        headers.insert(0, (1, "title", title[: limits.LINE_LENGTH - len("title: ")]))
    return headers
