"""Finding people's names under headings that do not announce them."""

import importlib
import pkgutil
import re
from collections.abc import Collection
from functools import cache
from itertools import groupby

from ocky.formats.sheet.columns import Column, Columns
from ocky.formats.sheet.headings import Kind, kind_of, phrase
from ocky_core.words import listing, quoted

A_SIDE = re.compile(
    r"red|blue|yellow|green|white|black|orange|home|away|left|right|(team|side) .*", re.IGNORECASE
)
THINGS = re.compile(r"faction|deck|character|colou?r|board|map|corp|hero|role|race|army|civ")
MOST_COLUMNS = 40  # of text, that are looked through


@cache
def _given_names() -> set[str]:
    from faker.providers import person  # late: few sheets need it

    locales = pkgutil.iter_modules(person.__path__, f"{person.__name__}.")
    lists = (importlib.import_module(one.name).Provider.first_names for one in locales)
    return {name.lower() for names in lists if not isinstance(names, property) for name in names}


def _are_people(texts: Collection[str]) -> bool:
    names = [text.lower().partition(" ")[0] for text in texts if not A_SIDE.fullmatch(text)]
    return 2 * sum(name in _given_names() for name in names) > len(texts)


def unheaded_names(columns: Columns, across: set[str]) -> str:
    """The layout, if the players seem to be in columns of text, and not the `across` headings."""
    texts = [
        one
        for one in columns.of(Kind.LABEL, Kind.OTHER)
        if kind_of(one.heading) in (None, Kind.COUNTER) and one in columns.free
        if 2 * len(one.values) > len(columns.rows) and not one.is_numeric
        if not across & {cell.lower() for cell in one.distinct}
    ][:MOST_COLUMNS]
    numbers, scored = columns.owned(Kind.NUMBERS), columns.of(Kind.SCORE, Kind.TOTAL)
    full = [one for one in texts if len(one.values) == len(columns.rows)]
    series = all(one.is_numbered and kind_of(one.heading) is not Kind.SEAT for one in numbers)
    if series and len(full) == 1 and (numbers or (scored and not columns.of(Kind.WINNER))):
        full[0].kind = Kind.PLAYER
        return "down"
    texts = [one for one in texts if not _is_a_detail(one, across)]
    if not texts or _are_people(across):
        return ""
    named = [one for one in texts if len(one.distinct) > 1 and _are_people(one.distinct)]
    calls = [
        (x, key) for x in named or texts for key in columns.all if _is_roll_call(columns, x, key)
    ]
    moving = [x for x in texts if any(x.distinct & y.distinct for y in texts if y is not x)]
    seats = [one for one in texts if one in named + moving or _side_of(one, across)]
    in_rows = [[row.get(one.at) for one in seats if row.get(one.at)] for row in columns.rows]
    on_sides = len(seats) > 1 and all(len(set(names)) == len(names) for names in in_rows)
    found = seats if on_sides else [one for one, _ in calls[:1]] or named[:1]
    if (
        not found
        and len(scored) == 1
        and not columns.of(Kind.DATE, Kind.GAME, Kind.GAME_ID, Kind.ROUND)
    ):
        found = [one for one in full if one.heading and one in texts][:1]
    for one in found:
        one.kind = Kind.SEAT if on_sides else Kind.PLAYER
    for key in [key for _, key in calls[: not on_sides] if key.owner]:
        key.kind, key.owner = Kind.GAME_ID, ""
    if found:
        where = listing([quoted(columns.reading.names[one.at]) for one in found], "and")
        columns.reading.ask(f"the players' names seem to be under {where}, not across the top")
    return "sides" if on_sides else "down" * bool(found)


def _owner_of(column: Column, across: set[str]) -> str:
    return next((one for one in across if f" {phrase(one)} " in f" {phrase(column.heading)} "), "")


def _side_of(column: Column, across: set[str]) -> bool:
    """As with blue_1 beside blue_score, or Guest beside Guest score."""
    owner = _owner_of(column, across)
    return bool(owner) and (
        bool(A_SIDE.fullmatch(owner)) or phrase(owner) == phrase(column.heading)
    )


def _is_a_detail(column: Column, across: set[str]) -> bool:
    """Such as "Mum's spirit", or "Winning deck"."""
    owned = _owner_of(column, across) and not _side_of(column, across)
    return bool(owned or THINGS.search(phrase(column.heading)))


def _is_roll_call(columns: Columns, names: Column, key: Column) -> bool:
    """Whether the key makes groups of rows, in each of which much the same names come once."""
    if not (key.is_numeric or key.kind in (Kind.DATE, Kind.GAME, Kind.GAME_ID)):
        return False
    runs = groupby(columns.rows, lambda row: row.get(key.at))
    groups = [[row.get(names.at) for row in rows] for _, rows in runs]
    once = all(1 < len(group) == len(set(group)) for group in groups)
    return once and len(groups) > 1 and 3 * len(names.distinct) <= 2 * len(names.values)
