"""Reading the words out of an owner's file, however it is laid out."""

import csv
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from ocky.errors import Problem
from ocky.textfile import SEPARATORS, read_text, separator_of
from ocky_core.parts.lexicon import LONGEST

CELLS = re.compile(f"[{SEPARATORS}]")
ACCENTS = re.compile("[\u0300-\u036f]")
JOINED_LETTERS = str.maketrans({"æ": "ae", "Æ": "AE", "œ": "oe", "Œ": "OE", "ø": "o", "Ø": "O"})
COUNT_FIRST = re.compile(r"(?m)^[ \ufeff]*\d[\d,.]*[.):]? +(?=[^\W\d])")  # as `uniq -c` writes
MOSTLY = 0.9
LONGEST_ROW = 2_000
HEADING_ROWS = 5  # a title may come first
WORD_HEADINGS = ("word", "words", "headword")
OTHER_HEADINGS = re.compile(
    r"id|no|number|rank|count|freq(uency)?|length|score|points|value|definition|meaning|notes?"
    r"|pos|part of speech|type"
)


@dataclass
class Reading:
    words: set[str] = field(default_factory=set)
    left_out: dict[str, list[tuple[int, str]]] = field(default_factory=dict)  # why: line, text


def without_accents(text: str) -> str:
    """CAFÉ is played as CAFE."""
    return ACCENTS.sub("", unicodedata.normalize("NFKD", text)).translate(JOINED_LETTERS)


def fault(word: str) -> str:
    """Why no table could play it, or "" if one could."""
    if not re.fullmatch(r"[A-Za-z]+", word):
        return "not just the letters A to Z"
    return "" if 2 <= len(word) <= LONGEST else f"not 2 to {LONGEST} letters long"


def read_words(path: Path, dictionary: bool, encoding: str | None = None) -> Reading:
    """In a `dictionary` that is mostly in lower case, a word with a capital needs it."""
    entries = _entries(without_accents(read_text(path, encoding)))
    capitals_matter = dictionary and 2 * sum(word.islower() for _, word in entries) > len(entries)
    reading = Reading()
    for line, word in entries:
        why = fault(word) or ("needing a capital" if capitals_matter and not word.islower() else "")
        if why:
            reading.left_out.setdefault(why, []).append((line, word))
        else:
            reading.words.add(word.upper())
    if dictionary and not reading.words:
        raise Problem(f"{path}:1: there are no words here; give one a line, of letters A to Z")
    return reading


def _entries(text: str) -> list[tuple[int, str]]:
    if (column := _headed_column(text)) is not None:
        return column
    rows = []
    for number, line in enumerate(COUNT_FIRST.sub("", text).split("\n"), 1):
        cells = [cell.strip(' "\ufeff\xa0') for cell in CELLS.split(line.partition("#")[0])]
        # A spelling dictionary puts its flags after a slash; a ranked list has numbers.
        cells = [cell.partition("/")[0] for cell in cells if cell.strip("0123456789. ")]
        if cells and not line.startswith("sep="):
            rows.append((number, cells))
    split = [(number, " ".join(cells).split() or [""]) for number, cells in rows]
    if 2 * sum(len(words) == 1 for _, words in split) >= len(split):
        return [(number, cell) for number, cells in rows for cell in cells]
    if _all_words([words for _, words in split]):
        return [(number, word) for number, words in split for word in words]
    return [(number, words[0]) for number, words in split]


def _headed_column(text: str) -> list[tuple[int, str]] | None:
    """The words of a table, if a heading says which column holds them."""
    lines = text.split("\n")
    for at, line in enumerate(lines[:HEADING_ROWS]):
        names = [cell.strip(' "\ufeff').lower() for cell in CELLS.split(line)]
        columns = [column for column, name in enumerate(names) if name in WORD_HEADINGS]
        if columns and any(map(OTHER_HEADINGS.fullmatch, names)):
            mark = separator_of(line)
            # A line at a time, so that a stray quotation mark cannot swallow the rest.
            rows = (next(csv.reader([row[:LONGEST_ROW]], delimiter=mark), []) for row in lines)
            cells = ("".join(row[columns[0] :][:1]).strip() for row in rows)
            return [
                (number, cell)
                for number, cell in enumerate(cells, 1)
                if number > at + 1 and cell and lines[number - 1] != line and cell[0] != "#"
            ]
    return None


def _all_words(rows: list[list[str]]) -> bool:
    """Or else a row is a word and its meaning, which has signs, another case or repeats."""
    alike = sum(
        all(word.isalpha() and word.isupper() == row[0].isupper() for word in row) for row in rows
    )
    later = Counter(word for row in rows for word in row[1:])
    return alike >= MOSTLY * len(rows) - (len(rows) > 2) and len(later) >= MOSTLY * later.total()
