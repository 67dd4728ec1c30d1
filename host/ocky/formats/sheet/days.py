"""A sheet's dates. One such as 13/01/2026 shows which way round all the others are."""

import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import date, datetime, timedelta

from ocky.formats import Doubt
from ocky.library import dates
from ocky_core.errors import Refused

YEAR_LAST = re.compile(r"(?:[^\W\d]+[.,]* )?(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)\b,?(.*)")
SERIAL_ZERO = date(1899, 12, 30)  # from which spreadsheets count days


def settle(games: Sequence[tuple[int, dict[str, str]]], order: str | None) -> list[Doubt]:
    """Rewrites the date in each line's headers. One that cannot be read is kept as written."""
    written = {headers["date"]: line for line, headers in games[::-1] if headers.get("date")}
    found = list(filter(None, map(YEAR_LAST.fullmatch, written)))
    signs = {"dmy" for one in found if int(one[1]) > 12 or one[2] == "."}
    signs |= {"mdy" for one in found if int(one[3]) > 12}
    order = order or (signs.pop() if len(signs) == 1 else None)
    doubts, known = [], {}
    for text, line in written.items():
        try:
            known[text] = _read(text, order)
        except Refused as refusal:
            flag = "; give --dates dmy or --dates mdy" if " could be " in str(refusal) else ""
            doubts.append(Doubt(f"{refusal}, and is kept as written{flag}", line))
    for _, headers in games:
        if headers.get("date") in known:
            headers["date"] = known[headers["date"]]
    more = f" ({len(doubts)} such dates)" * (len(doubts) > 1)
    return [Doubt(text + more, line) for text, line in doubts[-1:]]


def _read(text: str, order: str | None) -> str:
    if re.fullmatch(r"[2-6]\d{4}(\.\d+)?", text):
        return str(SERIAL_ZERO + timedelta(int(text[:5])))
    if found := YEAR_LAST.fullmatch(text):
        one, _, other, year, time = found.groups()
        year = year if len(year) == 4 else str(datetime.strptime(year, "%y").year)
        day, month = (one, other) if order == "dmy" else (other, one)
        text = f"{year}-{month:0>2}-{day:0>2}{time}" if order else f"{one}/{other}/{year}{time}"
    with suppress(ValueError):
        return str(date.fromisoformat(text))
    if text.startswith("about "):
        return text
    # 6-Jan-23, as Excel shows a date.
    return dates.normalise(re.sub(r"^(\d\d?[- ][A-Za-z]{3}[- ])(\d\d)$", r"\g<1>20\2", text))
