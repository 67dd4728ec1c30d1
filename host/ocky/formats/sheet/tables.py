"""Finding the tables among a sheet's rows: each one's title, headings and body."""

from dataclasses import dataclass, field
from itertools import pairwise

from ocky.formats.sheet import cells
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.headings import is_summary, numbered_role, role_of, says_total
from ocky_core.errors import Ambiguous, NotUnderstood

TITLE_ROWS = 30


class NoGames(NotUnderstood):
    """No fault in one sheet or table among several."""


@dataclass
class Table:
    heading: Row
    separator: str
    body: list[Row] = field(default_factory=list)
    # By the line of a row that comes after the headings, or a title: the rows above it.
    captions: dict[int, list[Row]] = field(default_factory=dict)


def find(rows: list[Row], separator: str, ranks: tuple[str, ...], named: set[str]) -> list[Table]:
    """A cell may list `ranks` in place of a number. The user has `named` some of the columns."""
    if not rows:
        raise NoGames("the sheet is empty; it needs names across the top, then scores").at(1)
    if sum(row.after_gap for row in rows[1:]) == len(rows) - 1 > 2:  # double spacing means nothing
        rows = [row._replace(after_gap=False) for row in rows]
    scored = [_is_scored(row, ranks if at else ()) for at, row in enumerate(rows)]
    words = {name for name in named if len(name) > 2}  # the others may be letters
    hits = [sum(cell.lower() in words for cell in row.cells.values()) for row in rows[:TITLE_ROWS]]
    if "a" in named and scored[0] and not any(hits):  # named by their letters, for want of headings
        return [Table(rows[0]._replace(cells={}), separator, rows)]
    first = hits.index(max(hits)) if max(hits) > 1 else _first_heading(rows, scored)
    tables = [Table(_with_names_above(rows[first], rows[:first]), separator)]
    caption: list[Row] | None = rows[: first - (tables[0].heading != rows[first])]
    numeric: set[int] = set()
    for at in range(first + 1, len(rows)):
        row, table = rows[at], tables[-1]
        if _is_comment(row):
            continue
        if _same(row, table.heading) or (
            not scored[at] and scored[at + 1 : at + 2] == [True] and _heads(row, table, numeric)
        ):
            caption = (caption or []) + _take_caption(table.body)
            heading = _with_names_above(row, caption)
            if not _same(heading, table.heading):
                tables.append(Table(heading, separator))
                numeric = set()
            elif row.after_gap or caption:
                caption = caption or [row._replace(cells={})]
        elif len(row.cells) == 1 and (cells.is_date(row.first) or _numbers_a_game(row.first)):
            caption = [row]
        else:
            if caption is not None:
                table.captions[row.line], caption = caption, None
            table.body.append(row)
            numeric.update(column for column, cell in row.cells.items() if cells.is_number(cell))
    return tables


def _same(row: Row, heading: Row) -> bool:
    return len(row.cells) == len(heading.cells) and all(
        cell.lower() == heading.get(column).lower() for column, cell in row.cells.items()
    )


def _numbers_a_game(cell: str) -> bool:
    return numbered_role(cell) == "game"


def _is_scored(row: Row, ranks: tuple[str, ...]) -> bool:
    first, *others = row.cells.values()
    if not cells.has_digit(first) and len(others) > 1 and _has_numbered_headings(row):
        return False
    if ranks and set(" ".join(row.cells.values()).upper().split()) <= set(ranks):
        return True
    return any(
        cells.is_score(cell) or (others and cells.is_date(cell)) for cell in [first, *others]
    )


def _has_numbered_headings(row: Row) -> bool:
    first, *others = row.cells.values()
    kinds = {role_of(cell) for cell in row.cells.values() if not cells.is_number(cell)}
    if "name" in kinds and kinds & {"score", "total"}:
        return True
    is_corner = role_of(first) in ("name", "team", "round")
    numbers = [cell for cell in others if cells.is_number(cell)]
    return is_corner and (numbers[:2] == ["1", "2"] or cells.is_date(others[0]))


def _is_comment(row: Row) -> bool:
    return row.first.startswith(("# ", "```")) and not any(map(cells.is_score, row.cells.values()))


def _is_caption(row: Row) -> bool:
    """A title, or a line such as Date,2026-05-01."""
    if len(row.cells) == 2:
        named = role_of(row.first) in ("date", "title", "location", "note")
        return named or not any(map(cells.is_score, row.cells.values()))
    return len(row.cells) == 1 and not cells.is_score(row.first)


def _take_caption(body: list[Row]) -> list[Row]:
    caption: list[Row] = []
    while body and _is_caption(body[-1]) and role_of(body[-1].first) != "winner":
        caption.insert(0, body.pop())
        if caption[0].after_gap:
            break
    return caption


def _heads(row: Row, table: Table, numeric: set[int]) -> bool:
    """Whether a row of words in the body starts another table."""
    if len(row.cells) < 2 or not table.body or is_summary(row.first):
        return False
    if role_of(row.first) in ("winner", "place", "note"):
        return False
    names = [cell for column, cell in row.cells.items() if column in numeric]
    if not names or any(cells.is_absent(one) or cells.is_meant_as_score(one) for one in names):
        return False
    above = table.body[-1]
    set_apart = row.after_gap or _is_caption(above) or says_total(above.first)
    return set_apart or bool(set(row.cells.values()) & set(table.heading.cells.values()))


def _first_heading(rows: list[Row], scored: list[bool]) -> int:
    """The first row of words that has scores under it, and is no part of a title."""
    top = rows[:TITLE_ROWS]
    candidates = [at for at in range(len(top) - 1) if not scored[at] and scored[at + 1]]
    if not candidates:
        if all(map(cells.is_score, top[0].cells.values())):
            why = "the players' names must be above the scores; or give --column A=player:Ann"
            raise NoGames(why + " and so on").at(top[0].line)
        return max(range(len(top)), key=lambda at: len(top[at].cells))
    best = candidates[0]
    for one, later in pairwise(candidates):
        between = top[one:later]
        if any(len(row.cells) > 2 or cells.is_score(row.first) for row in between):
            break
        if len(top[later].cells) > len(top[one].cells) or all(map(_is_caption, between)):
            best = later
    for at, above in enumerate(top[:best]):
        known = sum(bool(role_of(cell)) for cell in above.cells.values())
        if known > 2 and not any(map(role_of, top[best].cells.values())):
            return at  # of a log whose first rows have no scores
        if above.cells.keys() >= top[best].cells.keys() and not _is_comment(above):
            if top[best].after_gap or above.cells == top[best].cells or _repeats(top[best]):
                continue
            raise Ambiguous(
                f"the names could be on line {above.line} or on this one; "
                f'leave a blank row under a title, or give --skip "row {above.line}"'
            ).at(top[best].line)
    return best


def _repeats(heading: Row) -> bool:
    return len(set(heading.cells.values())) < len(heading.cells)


def _with_names_above(heading: Row, above: list[Row]) -> Row:
    """Joins two rows of headings, where each name stands over its own Bid and Score."""
    if not (above and len(above[-1].cells) > 1 and _repeats(heading)) or _is_scored(heading, ()):
        return heading
    joined, name = {}, ""
    words = list(heading.cells.values())
    for column in sorted(heading.cells.keys() | above[-1].cells.keys()):
        name, word = above[-1].get(column) or name, heading.get(column)
        joined[column] = f"{name} {word}".strip() if words.count(word) > 1 else word or name
    return heading._replace(cells=joined)
