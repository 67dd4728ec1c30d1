"""Sums in whole hundredths, since two interpreters round and write a float in different ways."""

from ocky_core.text import decimal_text


def hundredths(number: float) -> int:
    return round(100 * number)


def as_number(amount: int) -> float:
    return amount / 100 if amount % 100 else amount // 100


def number_text(number: float) -> str:
    return decimal_text(hundredths(number), 2)


def rounded(above: int, below: int) -> int:
    """The whole number nearest to that fraction; of two as near, the even one."""
    whole, rest = divmod(above, below)
    return whole + (2 * rest + whole % 2 > below)


def fixed(amount: int, places: int) -> str:
    """With all its decimal places: 250 and 2 give 2.50."""
    whole, _, fraction = decimal_text(amount, places).partition(".")
    return whole + "." + (fraction + "0" * places)[:places]
