"""The `date:` header, as people type it."""

import re
from contextlib import suppress
from datetime import datetime
from typing import NamedTuple

from dateutil import parser

from ocky_core.errors import Ambiguous, NotUnderstood
from ocky_core.text import first_word, quoted

# The parser fills in what the text leaves out, which shows as a difference between these two.
FILLERS = (datetime(2000, 1, 1, 0), datetime(2004, 3, 3, 1))
# What the parser would trip over: the end of "Thurs", brackets, and the "pm" of "19:30 pm".
SURPLUS = re.compile(r"(?<=[A-Z]{3})[A-Z]+|[()_]|(?<=1[3-9]:\d\d|2[0-3]:\d\d) ?PM")
MONTHS = parser.parserinfo()
MINUTE = re.compile(r"\d{4}-\d\d-\d\d \d\d:\d\d")
# What sync writes for a game with no date. The number is the device's, and keeps its order.
BY_SYNC = re.compile(rf"about ({MINUTE.pattern}), game (\d{{1,9}})")


class Date(NamedTuple):
    text: str = ""  # as `normalise` gives it
    approximate: bool = False
    number: int = 0

    def __str__(self) -> str:
        return "about " * self.approximate + self.text


def read(header: str) -> Date:
    if by_sync := BY_SYNC.fullmatch(header):
        return Date(normalise(by_sync[1]), True, int(by_sync[2]))
    word, rest = first_word(header)
    return Date(normalise(rest), True) if word == "about" else Date(normalise(header))


def period(text: str) -> str:
    """As `normalise`, but a year gives `YYYY` and a month `YYYY-MM`: the start of their dates."""
    words: list[str] = re.findall(r"[^\W\d_]+|[0-9]+", text)
    years = [word for word in words if re.fullmatch("[12][0-9]{3}", word)]
    if len(years) != 1 or len(words) > 2:
        return normalise(text)
    words.remove(years[0])
    if not words:
        return years[0]
    month = int(words[0]) if re.fullmatch("[0-9]{1,2}", words[0]) else MONTHS.month(words[0])
    if month not in range(1, 13):
        raise NotUnderstood(f"{quoted(text)} is not a month such as 2026-05")
    return f"{years[0]}-{month:02}"


def by_sync(minute: str, number: int) -> str:
    return f"about {minute}, game {number}"


def without_sync_date(lines: list[str]) -> list[str]:
    """The record's lines as the device has them: a date that sync gave stays on the PC."""
    return [line for line in lines if not (line[:6] == "date: " and BY_SYNC.fullmatch(line[6:]))]


def normalise(text: str) -> str:
    """`YYYY-MM-DD`, followed by ` HH:MM` if a time is given. No text gives no date."""
    if not text:
        return ""
    with suppress(ValueError):  # as ocky writes it; the parser would slow a large library down
        written = datetime.fromisoformat(text).isoformat(" ", "minutes")[:16]
        if text in (written, written[:10]):
            return text
    year_is_first = re.match(r"\D*\d{4}", text) is not None
    readings = sorted({_read(text, dayfirst=False), _read(text, dayfirst=not year_is_first)})
    if len(readings) > 1:
        days = " or ".join(reading[:10] for reading in readings)
        raise Ambiguous(f"the date {quoted(text)} could be {days}")
    return readings[0]


def _read(text: str, dayfirst: bool) -> str:
    refusal = NotUnderstood(f"{quoted(text)} is not a date such as 2026-05-01 19:30")
    try:
        one, other = (
            parser.parse(
                SURPLUS.sub(" ", text.upper()), default=filler, dayfirst=dayfirst, ignoretz=True
            )
            for filler in FILLERS
        )
    except (ValueError, ArithmeticError) as error:
        raise refusal from error
    if one.date() != other.date() or str(one.year) not in text:
        raise refusal
    return one.isoformat(" ", "minutes") if one == other else one.date().isoformat()
