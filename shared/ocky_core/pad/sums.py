"""Reading a number as people type it: 1 000, 2,5 or 10+5."""

from ocky_core.errors import NotUnderstood
from ocky_core.text import is_digits, quoted

MINUSES = "-−–—"
POINTS = ".,"
SEPARATORS = " ,'’\xa0\u202f"  # between thousands
STARTS = "0123456789+" + MINUSES + POINTS  # what a number may begin with


def read_sum(text: str, decimals: int = 0) -> int:
    """In units of 10 ** -decimals. A sign at the end waits for more, but "5-" is -5."""
    for minus in MINUSES:
        text = text.replace(minus, "-")
    text = text.strip().rstrip("=")
    terms = [term.strip() for term in text.replace("-", "+-").split("+") if term.strip()]
    if len(terms) == 2 and terms[1] == "-" and terms[0][0] != "-":
        return -_read(terms[0], decimals)
    if terms == ["-"]:
        raise NotUnderstood("type a number after the minus")
    if terms[-1:] == ["-"]:
        terms.pop()
    return sum(
        [-_read(t[1:].strip(), decimals) if t[0] == "-" else _read(t, decimals) for t in terms]
    )


def _read(text: str, decimals: int) -> int:
    whole, fraction = text, ""
    at = max(text.rfind("."), text.rfind(","))
    if at >= 0:
        whole, fraction = text[:at], text[at + 1 :]
        if len(fraction) == 3 and is_digits(whole[-1:]) and whole[0] != "0":  # thousands?
            if text[at] == "," and decimals < 3:
                whole, fraction = text, ""
            elif text[at] == "," or decimals < 3:
                raise NotUnderstood(quoted(text) + " could mean two things")
    for separator in SEPARATORS:
        whole = whole.replace(separator, " ")
    groups = whole.split(" ")
    grouped = all(len(group) == 3 for group in groups[1:]) and 0 < len(groups[0]) <= 3
    digits = "".join(groups)
    if not text or (len(groups) > 1 and not grouped) or not is_digits("0" + digits + fraction):
        raise NotUnderstood("type a number, or a sum like 10+5")
    if fraction[decimals:].strip("0"):
        raise NotUnderstood(
            f"at most {decimals} after the point" if decimals else "whole numbers only"
        )
    return int("0" + digits + (fraction + "0" * decimals)[:decimals])
