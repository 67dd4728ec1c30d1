"""What one cell says: a number, a date, a place, a result or some names."""

import re
import unicodedata
from decimal import Decimal
from functools import lru_cache

from ocky_core.errors import Ambiguous, Refused
from ocky_core.text import quoted

DASHES = ("-", "–", "—", "−")
NO_VALUE = (*DASHES, "", "--", ".", "/", "x", "na", "n/a", "#n/a", "nan", "null", "none")
ABSENT = (*NO_VALUE, "dnp", "dns", "abs", "absent", "away")
WON = ("w", "win", "wins", "won", "winner", "victory", "sieg", "gewonnen", "gagné")
LOST = ("l", "loss", "lose", "lost", "loser", "defeat", "niederlage", "verloren", "perdu")
DRAWN = ("d", "t", "draw", "drawn", "tie", "tied", "unentschieden", "remis")
TICKS = ("1", "1.0", "x", "*", "✓", "✔", "✅", "🏆")
YES = (*TICKS, "y", "yes", "true", "ja", "oui", "si", "sí", "wahr")
NO = ("n", "no", "false", "0", "0.0", "nein", "non", "nee", "falsch")
VERDICTS = WON + LOST + YES + NO
ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth")
FRACTIONS = str.maketrans({"½": ".5", "¼": ".25", "¾": ".75"})

NUMBER = re.compile(r"['(]?[-+−–]? ?[$£€]?-?(\.?\d[\d.,'’ ]*|(?=[½¼¾]))([Ee]\+\d+|[½¼¾])?[-)]?")
PAIR = re.compile(r"(\d+|½|1/2) ?[-–:] ?(\d+|½|1/2)")  # two sides' scores
UNIT = re.compile(r"[$£€]|( ?(pts?|points?|vps?)|\*)$", re.IGNORECASE)
MONTH = r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.?"
DATE = re.compile(
    r"([a-z]{2,9}[.,]* )?(\d{4}([-/.])\d\d?\3\d\d?|\d\d?([-/.]) ?\d\d?\4 ?(\d{4}|\d\d)"
    rf"|\d\d?(st|nd|rd|th|\.)?[- /]?{MONTH}(,?[- /]?\d{{2,4}})?"
    rf"|{MONTH}[- ]\d{{1,4}}(st|nd|rd|th)?(,? \d{{4}})?)(,?[ T]\d\d?:\d\d.*)?",
    re.IGNORECASE,
)


@lru_cache(4096)
def is_date(cell: str) -> bool:
    return DATE.fullmatch(cell) is not None


@lru_cache(4096)
def is_number(cell: str) -> bool:
    return NUMBER.fullmatch(cell) is not None and not is_date(cell)


def is_score(cell: str) -> bool:
    return cell in DASHES or is_number(cell)


def is_meant_as_score(cell: str) -> bool:
    """A number, or a slip such as "12?" or "#REF!" that must be refused and not passed over."""
    return is_number(cell) or bool(
        re.match(r"[-+−(]?\d|=|#[A-Z/0]+[!?]", cell) and not is_date(cell) and ":" not in cell[:3]
    )


def is_absent(cell: str) -> bool:
    return cell.lower() in ABSENT


def has_digit(cell: str) -> bool:
    return re.search(r"\d", cell) is not None


def count_in(cell: str) -> int | None:
    """The 3 of "3", "3.0", "#3" or "Round 3"."""
    found = re.fullmatch(r"\D*?(\d{1,9})(\.0*|st|nd|rd|th)?", cell)
    return int(found[1]) if found else None


def place_in(cell: str) -> int | None:
    """The 2 of "2", "2nd", "=2", "T2" or "second"."""
    if cell.lower() in ORDINALS:
        return ORDINALS.index(cell.lower()) + 1
    found = re.fullmatch(r"(?:[=#]|t-?)?(\d\d?)([.,][05]?0*|st|nd|rd|th|er?|º)?=?", cell.lower())
    return int(found[1]) if found else None


def is_result(cell: str) -> bool:
    """W, L, D, or a place that is written as one."""
    is_place = place_in(cell) is not None and not is_number(cell)
    return is_place or cell.lower() in WON + LOST + DRAWN


def names_in(cell: str) -> list[str]:
    names = re.split(r"[,;/|&+]| and | vs?\.? ", cell)
    return [name.strip() for name in names if name.strip()]


def unescaped(cell: str) -> str:
    """Without the apostrophes that keep a spreadsheet from running text as a formula."""
    return ";".join(
        part[1:] if part[:1] == "'" and starts_formula(part[1:]) else part
        for part in cell.split(";")
    )


def starts_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' \t\r\n"').startswith(("=", "+", "-", "@"))


@lru_cache(4096)
def plain_number(cell: str, separator: str) -> str:
    """The cell as a record writes numbers. What is no number is left for the rules."""
    text = UNIT.sub("", re.sub(" (?=[½¼¾])", "", cell).translate(FRACTIONS)).strip()
    text = re.sub("[−–]", "-", unicodedata.normalize("NFKC", text).removeprefix("'"))
    negative = re.fullmatch(r"\((.+)\)|- ?(.+)|(.+)-", text)
    sign, text = ("-", negative[negative.lastindex or 0]) if negative else ("", text.lstrip("+"))
    text = re.sub(r"(?<=\d)[.,](0|00|0000+)$", "", text)
    power = re.fullmatch(r"(\d)[.,]?(\d*)[Ee]\+?(\d\d?)", text)
    if power and len(power[2]) >= int(power[3]):  # no digit was rounded away
        text = f"{Decimal(text.replace(',', '.')).normalize():f}"
    grouped = re.fullmatch(r"([1-9]\d{0,2}([.,'’ ])\d{3}(\2\d{3})*)((?!\2)[.,]\d+)?", text)
    if grouped:
        mark = grouped[2]
        # A spreadsheet separates cells with commas only where its decimal mark is the point.
        surely_thousands = {",": ",", ";": "."}.get(separator)
        if mark in ".," and not (grouped[3] or grouped[4]) and mark != surely_thousands:
            whole = sign + text.replace(mark, "")
            raise Ambiguous(f"{quoted(cell)} could be {whole} or a decimal; write plain digits")
        text = text.replace(mark, "")
    if re.fullmatch(r"[0-9]*[.,][0-9]+", text):
        # Rounding takes off a float's noise, as in 0.30000000000000004.
        text = f"{float(text.replace(',', '.')):.9f}".rstrip("0").rstrip(".")
    return sign + text if re.fullmatch(r"[0-9]+(\.[0-9]+)?", text) else cell


@lru_cache(4096)
def value(cell: str, separator: str) -> Decimal | None:
    try:
        text = plain_number(cell, separator)
    except Refused:
        return None
    return Decimal(text) if re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]+)?", text) else None
