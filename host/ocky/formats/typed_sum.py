"""A score as it was typed on a calculator's keys: `58+65`, `20+`, `6.+8`, `0--3`, `3×(2+1)`."""

import re
import unicodedata
from collections import deque
from decimal import Decimal
from operator import mul, truediv

from ocky_core import limits

LONGEST = 1000  # characters
DEEPEST = 10  # brackets
SIGNS = str.maketrans("−–—×xX÷,", "---***/.")
NUMBER = re.compile(r"[0-9]+\.?[0-9]*|\.[0-9]+")
TOKEN = re.compile(NUMBER.pattern + r"|\S")
THOUSANDS_OR_DECIMALS = re.compile(r",[0-9]{3}")


def value(text: str) -> Decimal | None:
    """To two decimal places; None for no score. Raises ValueError if it is not a sum."""
    if len(text) > LONGEST or text.count("(") > DEEPEST or THOUSANDS_OR_DECIMALS.search(text):
        raise ValueError(text)
    typed = unicodedata.normalize("NFKC", text.replace("½", ".5")).translate(SIGNS).strip()
    typed = re.sub(r"^([0-9.]+) ?-$", r"-\1", typed)  # as everywhere else, 5- is minus five
    typed = typed.rstrip("+-*/= ") if any(map(str.isdigit, typed)) else typed.strip("+-")
    tokens = deque(TOKEN.findall(typed))
    if not tokens:
        return None
    try:
        total = _sum(tokens)
    except (IndexError, ArithmeticError) as error:
        raise ValueError(text) from error
    if tokens or abs(total) > limits.TOTAL:
        raise ValueError(text)
    return round(total, 2).normalize()


def _sum(tokens: deque[str]) -> Decimal:
    terms = [_factor(tokens)]
    while tokens and tokens[0] in "+-*/":
        if tokens[0] in "+-":
            terms.append(_factor(tokens))  # which takes the sign
        else:
            terms[-1] = (mul if tokens.popleft() == "*" else truediv)(terms[-1], _factor(tokens))
    return sum(terms, Decimal())


def _factor(tokens: deque[str]) -> Decimal:
    sign = 1
    while (token := tokens.popleft()) in "+-":
        sign *= -1 if token == "-" else 1
    if NUMBER.fullmatch(token):
        return sign * Decimal(token)
    if token == "(":
        inside = _sum(tokens)
        if tokens.popleft() == ")":
            return sign * inside
    raise ValueError(token)
