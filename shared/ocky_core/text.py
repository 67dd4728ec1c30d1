"""Reading and writing the small pieces that lines are made of."""

from ocky_core import limits
from ocky_core.errors import Illegal, NotUnderstood

WENT_OUT = ("-", "–", "—", "−")  # the cell, as word processors may have changed it
NOTHING = "nothing"  # what a correction makes of an event that it removes


def first_word(line: str) -> tuple[str, str]:
    """The keyword in lower case, and the rest."""
    word, _, rest = line.partition(" ")
    return word.lower(), rest


def tidy(line: str) -> str:
    return " ".join(line.split())


def quoted(text: str) -> str:
    return '"' + (text if len(text) <= 30 else text[:27] + "...") + '"'


def is_digits(text: str) -> bool:
    # Not isdigit(), which on CPython also admits "²".
    return text != "" and not text.strip("0123456789")


def whole_number(text: str, what: str, low: int = -limits.POINTS, high: int = limits.POINTS) -> int:
    if text and not text.strip("0123456789"):
        number = int(text)
        if low <= number <= high:
            return number
    if text[-1:] in WENT_OUT and is_digits(text[:-1]):
        text = "-" + text[:-1]
    signed = text != "" and text[0] in "+-−–"
    digits = text[1:] if signed else text
    if not is_digits(digits):
        found = "not " + quoted(text) if text else "but is missing"
        raise NotUnderstood(f"{what} must be a whole number, {found}")
    number = -int(digits) if signed and text[0] != "+" else int(digits)
    if not low <= number <= high:
        raise Illegal(f"{what} must be from {low} to {high}, not {quoted(text)}")
    return number


def decimal_number(text: str, what: str, places: int) -> int:
    """In tenths if `places` is 1, and so on. A comma may stand for the point."""
    whole, point, fraction = text.replace(",", ".").partition(".")
    if not (places and point):
        return whole_number(text, what) * int(10**places)
    sign = whole.rstrip("0123456789")
    if not is_digits(fraction) or sign not in ("", "+", "-", "−", "–"):
        raise NotUnderstood(f"{what} must be a number, not {quoted(text)}")
    if fraction[places:].strip("0") or (len(fraction) > places and "," in text):
        raise Illegal(f"{what} may have {counted(places, 'decimal place')}, not {quoted(text)}")
    size = abs(whole_number(whole + "0" * (whole == sign), what)) * int(10**places)
    size += int((fraction + "0" * places)[:places])
    return size if sign in ("", "+") else -size


def decimal_text(number: int, places: int) -> str:
    """The reverse of `decimal_number`, with no needless zeros."""
    if not places:
        return str(number)
    digits = str(abs(number))
    digits = "0" * (places + 1 - len(digits)) + digits
    text = digits[:-places] + ("." + digits[-places:]).rstrip("0").rstrip(".")
    return "-" + text if number < 0 else text


def listing(items: "list[str] | tuple[str, ...]", last: str = "or") -> str:
    if len(items) < 2:
        return "".join(items)
    return ", ".join(items[:-1]) + " " + last + " " + items[-1]


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" + ("" if number == 1 else "s")


def ordinal(place: int) -> str:
    return str(place) + {1: "st", 2: "nd", 3: "rd"}.get(place, "th")  # no table has 21 places


def nothing_follows(word: str, text: str) -> None:
    if text:
        raise NotUnderstood("nothing follows the word " + word)


def cells_for(names: list[str], text: str, what: str) -> list[str]:
    """One for each of those players, from between the bars."""
    cells = [cell.strip() for cell in text.split("|")]
    if len(cells) != len(names):
        who, found = listing(names, "and"), counted(len(cells), "cell")
        raise NotUnderstood(f"{what} needs a cell each for {who}, between |; it has {found}")
    return cells


def refuse_control_codes(text: str) -> None:
    for char in text:
        if char < " " or "\x7f" <= char <= "\x9f":
            raise NotUnderstood(f"the line holds a control character (code {ord(char)})")


def _folded(name: str) -> bytes:
    """Only ASCII letters lose their case, as MicroPython knows no others."""
    return name.encode().lower()


def new_name(name: str, taken: list[str]) -> str:
    """A name that can stand beside those already at the table."""
    if not name:
        raise NotUnderstood("a name is missing")
    if len(name) > limits.NAME_LENGTH:
        raise Illegal(f"a name may have {limits.NAME_LENGTH} characters; this has {len(name)}")
    refuse_control_codes(name)
    if _folded(name) in [_folded(other) for other in taken]:
        raise Illegal(f"{name} is already at the table; add an initial to tell them apart")
    return name
