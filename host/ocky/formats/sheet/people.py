"""Finding people's names under headings that do not announce them."""

import importlib
import pkgutil
import re
from collections.abc import Collection
from functools import cache
from itertools import groupby

from ocky.formats.sheet.columns import is_numbered
from ocky.formats.sheet.headings import halves, phrase, role_of
from ocky.formats.sheet.reading import Column, Reading
from ocky_core.text import listing, quoted

A_SIDE = re.compile(r"red|blue|yellow|green|white|black|orange|home|away|left|right|(team|side) .*")
THINGS = re.compile(r"faction|deck|character|colou?r|board|map|corp|hero|role|race|army|civ")
MOST_COLUMNS = 40  # of text, that are looked through


@cache
def _given_names() -> set[str]:
    from faker.providers import person  # late: few sheets need it

    locales = pkgutil.iter_modules(person.__path__, f"{person.__name__}.")
    lists = (importlib.import_module(one.name).Provider.first_names for one in locales)
    return {name.lower() for names in lists if not isinstance(names, property) for name in names}


def _share_of_people(texts: Collection[str]) -> float:
    names = [text.partition(" ")[0] for text in map(str.lower, texts) if not A_SIDE.fullmatch(text)]
    return sum(name in _given_names() for name in names) / max(1, len(texts))


def unheaded_names(reading: Reading, across: set[str]) -> str:
    """The layout, if the players seem to be in columns of text, and not the `across` headings."""
    texts = [
        one
        for one in reading.of("label", "skip")
        if role_of(one.heading) in ("", "counter") and not (one.is_stated or one.is_numeric)
        if 2 * len(one.values) > len(reading.rows) and not across & set(map(str.lower, one.values))
    ][:MOST_COLUMNS]
    numbers, scored = reading.owned("player"), reading.of("score", "total")
    full = [one for one in texts if len(one.values) == len(reading.rows)]
    is_series = all(is_numbered(one) and role_of(one.heading) != "seat" for one in numbers)
    if is_series and len(full) == 1 and (numbers or (scored and not reading.of("winner"))):
        full[0].guess("name")
        return "down"
    # Beside blue_score, blue_1 is a person, as is Guest beside Guest score. "Mum's spirit" is not.
    owners = {one: x for one in texts for x in map(phrase, across) if f" {x} " in f" {one.words} "}
    sided = [one for one, owner in owners.items() if A_SIDE.fullmatch(owner) or owner == one.words]
    sided += [one for one in texts if any(one.words in dict(halves(name)) for name in across)]
    texts = [x for x in texts if (x in sided or x not in owners) and not THINGS.search(x.words)]
    if not texts or _share_of_people(across) >= 0.5:
        return ""
    named = [one for one in texts if len(one.distinct) > 1 and _share_of_people(one.distinct) > 0.5]
    moving = [x for x in texts if any(x.distinct & y.distinct for y in texts if y is not x)]
    found = [one for one in texts if one in named + moving + sided]
    in_rows = [list(filter(None, (one.cell(row) for one in found))) for row in reading.rows]
    on_sides = len(found) > 1 and all(len(set(names)) == len(names) for names in in_rows)
    if not on_sides:
        keys = numbers + reading.of("date", "title", "game") * (len(numbers) < 2)
        calls = [(x, key) for x in named or texts for key in keys if _is_roll_call(reading, x, key)]
        for _, key in calls[:1]:
            key.guess("game" if key.owner else key.role)
        found = ([one for one, _ in calls] or named or texts * (len(scored) == 1))[:1]
    for one in found:
        one.guess("seat" if on_sides else "name")
    if found:
        where = listing([quoted(one.name) for one in found], "and")
        reading.ask(f"the players' names seem to be under {where}, not across the top")
    return "sides" if on_sides else "down" if found else ""


def _is_roll_call(reading: Reading, names: Column, key: Column) -> bool:
    """Whether the key makes groups of rows, in each of which much the same names come once."""
    groups = [list(map(names.cell, rows)) for _, rows in groupby(reading.rows, key.cell)]
    once = all(1 < len(group) == len(set(group)) for group in groups)
    return once and len(groups) > 1 and 3 * len(names.distinct) <= 2 * len(names.values)
