"""The owner's Cross-O-Grams deck: a text file with a row for each letter."""

import re
import unicodedata
from pathlib import Path

from ocky import places
from ocky.errors import Problem, at_line, refusals_in
from ocky.textfile import read_text
from ocky_core.errors import Illegal, NotUnderstood, Refused
from ocky_core.games.grams.deck import DECK, JOKER_VALUE, JOKERS, read_deck, read_entry
from ocky_core.text import quoted

MOST_LINES = 1000
COLUMNS = ("letter", "count", "value")
HEADINGS = {
    "letter": ("letter", "letters", "card", "face"),
    "count": ("count", "counts", "cards", "number", "copies", "quantity", "qty"),
    "value": ("value", "values", "points", "worth", "score"),
}
COMMENT = re.compile(r"(```|#(?!N/A|[A-Z/0]+[!?])).*")  # but not a spreadsheet's #REF!
JOKER_NAMES = ("JOKER", "JOKERS", "WILD", "?", "*")


def read_deck_file(path: Path, encoding: str | None = None) -> str:
    """The deck as a record's header gives it."""
    lines = read_text(path, encoding).split("\n")
    if len(lines) > MOST_LINES:
        raise Problem(f"{path}:{MOST_LINES + 1}: a deck file may have {MOST_LINES} lines")
    columns: tuple[str, ...] = COLUMNS
    entries: dict[str, tuple[int, str]] = {}
    last = 1
    for number, line in enumerate(lines, 1):
        cells = _cells(line)
        if heading := _heading(cells):
            columns = heading
        elif cells and cells[0].lower() != "total" and (entries or not _is_title(cells)):
            last = number
            with refusals_in(path), at_line(number):
                _add(entries, number, _row(cells, columns))
    with refusals_in(path), at_line(last):
        return DECK.read(" ".join(entry for _, entry in entries.values()))


def _cells(line: str) -> list[str]:
    text = COMMENT.sub("", unicodedata.normalize("NFKC", line))
    return [_whole(cell) for cell in re.findall(r"[^\s,;|:=\"'“”‘’]+", text)]


def _whole(cell: str) -> str:
    """A spreadsheet may show 10 as 10.0 or 1E+01."""
    is_number = re.fullmatch(r"\d+(\.\d+)?(E\+\d\d?)?", cell, re.IGNORECASE | re.ASCII)
    return str(int(float(cell))) if is_number and float(cell).is_integer() else cell


def _heading(cells: list[str]) -> tuple[str, ...]:
    """The order of the columns, if this row names them."""
    named = tuple(key for cell in cells[:3] for key in COLUMNS if cell.lower() in HEADINGS[key])
    return named if sorted(named) == sorted(COLUMNS) else ()


def _is_title(cells: list[str]) -> bool:
    """Words above the first row, as opposed to a first row with a slip in it."""
    numbers = sum(cell.lstrip("-").isdigit() for cell in cells)
    cards = [c for c in cells if (len(c) == 1 and c.isalpha()) or c.upper() in ("QU", *JOKER_NAMES)]
    if len(cells) > len(COLUMNS):
        return not cards or numbers < 2
    return numbers + bool(cards) < 2


def _row(cells: list[str], columns: tuple[str, ...]) -> dict[str, str]:
    """Words after the third column are a note."""
    if len(cells) < len(columns) or any(cell.isdigit() for cell in cells[len(columns) :]):
        order = "{}, {} and {}".format(*columns)
        raise NotUnderstood(f"a row gives the {order}, but this is {quoted(' '.join(cells))}")
    return dict(zip(columns, cells, strict=False))


def _add(entries: dict[str, tuple[int, str]], number: int, row: dict[str, str]) -> None:
    letter = row["letter"].upper()
    if letter in JOKER_NAMES:
        if (row["count"], row["value"]) != (str(JOKERS), str(JOKER_VALUE)):
            raise Illegal(f"a deck has {JOKERS} jokers worth {JOKER_VALUE}; leave this row out")
        return
    letter, value, count = read_entry("Q" if letter == "QU" else letter, row["value"], row["count"])
    if letter in entries:
        raise Illegal(f"{letter} is given twice; see line {entries[letter][0]}")
    entries[letter] = (number, f"{letter}{value}x{count}")


def current_deck() -> str:
    path = places.user_file(DECK.key)
    try:
        return DECK.read(read_text(path).strip()) if path.exists() else DECK.default
    except Refused as refusal:
        raise Problem(f"{path}:1: {refusal}; run ocky deck --reset") from refusal


def deck_file_text(deck: str) -> str:
    """A file to edit, which `read_deck_file` reads back."""
    whose = "The stand-in deck, not the original" if deck == DECK.default else "Your own deck"
    lines = [f"# {whose}. 52 letter cards worth 10 to 50; the two jokers are added for you."]
    lines.append("letter  count  value")
    for letter, value, count in read_deck(deck):
        lines.append(f"{letter.replace('Q', 'QU'):<6}  {count:>5}  {value:>5}")
    return "\n".join(lines)
