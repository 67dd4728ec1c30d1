"""The second half of the guess: the layout, and what that makes of each column."""

import re
from collections import Counter
from itertools import groupby

from ocky.formats.roles import ROLES
from ocky.formats.sheet import cells, headings, people
from ocky.formats.sheet.columns import Columns, is_numbered
from ocky.formats.sheet.headings import role_of, side_tag
from ocky.formats.sheet.reading import Column, Reading
from ocky.formats.sheet.tables import NoGames
from ocky_core import limits
from ocky_core.errors import Ambiguous
from ocky_core.text import ordinal, quoted

ABOUT_THE_GAME = set(ROLES) - {"player", "name", "names", "score", "total", "place", "team"}


def fill_in(reading: Reading) -> None:
    if not reading.rows:
        raise NoGames("there are no scores under the names")
    columns = Columns(reading)
    columns.guess()
    layout = reading.layout = _layout(reading)
    if reading.hints.rows:
        reading.rounds = reading.hints.rows == "rounds"
    elif layout == "across":
        reading.rounds = _rows_are_rounds(reading, columns.has_total_row)
    elif reading.of("round") and not reading.of("table"):  # or else it is a tournament's round
        reading.rounds = layout == "down" or bool(reading.of("game"))
    used = {"across": _across, "down": _down, "sides": _sides}[layout](reading)
    for one in reading.columns:
        if one.role == "table":
            one.guess("group")
        elif one not in used and (one.owner or one.role not in ABOUT_THE_GAME):
            one.guess("skip")


def _layout(reading: Reading) -> str:
    for one in (one for one in reading.columns if one.is_stated):
        if one.role in ("name", "names"):
            return "down" if one.role == "name" and not one.owner else "sides"
        if one.role == "player" or (one.role == "place" and one.owner):
            return "across"
    across = {column.owner.lower() for column in reading.owned("player", "results")}
    lists = reading.of("name", "names", "seat", "winner", "team")
    named = {name.lower() for one in lists for x in one.distinct for name in cells.names_in(x)}
    seats, names, teams = map(reading.of, ("seat", "name", "team"))
    scored = reading.of("score", "total")
    if across & named and not (names and scored):
        return "across"
    opposed = names and any(one.words.startswith("opponent") for one in seats)
    listed = not names and (reading.of("names") or (seats and len(lists) > 1))
    if opposed or listed or len({one.heading for one in names}) < len(names):
        return "sides"
    if names or (teams and (scored or not across or teams[0] is reading.columns[0])):
        return "down"
    if layout := people.unheaded_names(reading, across):
        return layout
    if across or reading.owned("place"):
        return "across"
    if not reading.of("winner"):
        raise NoGames("there are no players; say where their names are with --column HEADING=name")
    reading.warn("only winners are named, so each game has no one else")
    return "sides"


def _rows_are_rounds(reading: Reading, totalled: bool) -> bool:
    """Where the names are the headings. The first sign that is there decides."""
    rows, dates, games = reading.rows, reading.first("date"), reading.of("game", "title")
    players, numbers = reading.owned("player"), reading.first("game").values
    for one in reading.of("round")[:1]:
        is_league = 1 < len(rows) == len(dates.distinct) == len(one.distinct) and not numbers
        return not is_league or reading.either(f"each {quoted(one.name)} has its own date", False)
    if all(one.values and all(map(cells.is_result, one.distinct)) for one in players):
        return False
    if reading.of("game"):
        keys = [[one.cell(row) for one in (*games, dates)] for row in rows]
        while len(numbers) > 1 and not any(keys[-1]):
            keys.pop()  # the totals, perhaps
        again = sum(not any(key) or key == keys[at - 1] for at, key in enumerate(keys) if at)
        return 3 * again >= len(keys) or 3 * len(numbers) <= 2 * len(keys)
    if len(rows) == 1:
        return not (dates.values or games)
    for one in games[:1]:
        if len(one.values) == 1 and len(dates.values) < 2:
            return True
        is_sparse = len(rows) >= 2 * max(len(one.values), len(dates.values))
        return is_sparse and reading.either(f"most rows have no {quoted(one.heading)}", True)
    if len(dates.distinct) > 1:
        if len(rows) >= 3 * len(dates.distinct):
            reading.warn("each row is read as a game; if one date's are rounds, give --rows rounds")
        return False
    if len(dates.values) > 1 and not totalled:
        return reading.either(f"all rows have the same {quoted(dates.name)}", True)
    is_crowd = len(players) > limits.PLAYERS and any(len(x.values) < len(rows) for x in players)
    if is_crowd or any(len(one.distinct) > 1 for one in reading.of("group", "location")):
        return False
    for one in reading.of("winner", "counter", "label") if not totalled else ():
        if one.role == "winner" and len(one.values) == len(rows):
            return reading.either(f"each row has its own {quoted(one.heading)}", False)
        if one.role == "counter" and not role_of(one.heading):
            return reading.either(f"{quoted(one.heading)} counts the rows", True)
        if one.role == "label" != role_of(one.heading) and one.values:
            first = quoted(one.values[0])
            reading.warn(f"each row is read as a round; if {first} is a game, give --rows games")
    return True


def _across(reading: Reading) -> list[Column]:
    """This and its like settle the roles of their layout, and give the columns about people."""
    players, side = reading.owned("player") or reading.owned("results"), reading.columns[0]
    crossed = {one.owner for one in players} & side.distinct
    if 2 * len(crossed) > len(side.distinct) == len(reading.rows) > 2 and not reading.of("date"):
        raise NoGames("its rows and columns have the same names, so it sums up other games")
    for one in players:
        one.guess("player", one.owner)
    for one in reading.of("counter"):
        one.guess("group" if not reading.rounds else "skip" if reading.of("round") else "round")
    for one in reading.of("label") if not (reading.rounds or reading.of("title")) else ():
        one.guess("title")
    return players + reading.owned("place", "total" if reading.rounds else "")


def _down(reading: Reading) -> list[Column]:
    for one in reading.columns if not reading.of("title", "game", "date", "round") else ():
        if headings.STANDINGS.fullmatch(one.words) and not one.is_stated:
            why = f"{quoted(one.heading)} makes this a table of standings, not of games"
            raise NoGames(f"{why}; if it is one game, give {one.skip_flag}")
    name, *others = sorted(
        reading.of("name") or reading.of("team"),
        key=lambda one: (not one.is_stated, one.is_numeric, one.words == "name"),
    )
    for one in [name, *others]:
        is_title = one.words == "name" and not (name.is_numeric or reading.of("title"))
        one.guess("name" if one is name else "title" if is_title else "skip")
    for one in reading.of("counter", "time", "group", "table", "game"):
        is_unique = len(one.distinct) == len(reading.rows) and len(name.distinct) > 1
        if one.role == "counter":
            is_unique = len(list(groupby(one.values))) == len(reading.rows)
        elif one.role == "time":
            is_unique |= reading.rounds or sum(":" in x for x in one.values) < len(reading.rows)
        if one.role != "game" or (is_unique and one.words == "uuid"):
            one.guess("skip" if is_unique else "group")
    for one in reading.of("winner"):
        one.guess("place" if "2" in one.distinct else "winner")
    is_stated = any(one.is_stated for one in reading.of("score", "game-score"))
    scores = [] if is_stated else _scores(reading, name)
    return [name, *reading.of("team")[:1], *reading.of("place"), *scores]


def _scores(reading: Reading, name: Column) -> list[Column]:
    """With a row for each player."""
    totals, scores = ([x for x in reading.of(role) if x.values] for role in ("total", "score"))
    numbers = reading.owned("player")
    parts = [one for one in reading.columns if one in numbers or _is_part(one)]
    series = [one for one in numbers if is_numbered(one)]
    are_dice = bool(series) and series[0].heading in map(str, range(2, 10))
    if series and not are_dice and (parts == series or not totals + scores):
        return _as_scores(reading, parts, (totals + scores)[:1])
    if reading.rounds and scores:
        return scores[:1] + totals[:1]
    for total in totals if len(every := parts + scores) > 1 else ():
        wrong = [x for x in reading.rows if reading.sum(x, [total]) != reading.sum(x, every)]
        if 2 * len(wrong) <= len(reading.rows):
            for row in filter(total.cell, wrong):
                reading.warn(f"{quoted(total.heading)} is used, but is not this row's sum", row)
            return _as_scores(reading, [total], [])
    rivals = [x for x in totals if not _is_season_so_far(reading, x, scores[:1], name)] + scores
    if rivals or reading.of("winner", "place"):
        reading.rivals = rivals[1:]
        return _as_scores(reading, rivals[:1], [])
    if not numbers:
        raise NoGames("there is no column of scores, places or winners")
    if reading.unsure:  # of the names too, so these are unlikely to be all scores
        return _as_scores(reading, numbers[:1], [])
    if len(numbers) > 1 and not reading.hints.rows:
        reading.ask(
            f"{quoted(numbers[0].heading)} and those after it could be parts of one score "
            f"(--rows rounds), games (--rows games), or players ({name.skip_flag})"
        )
    return _as_scores(reading, numbers, [])


def _as_scores(reading: Reading, scores: list[Column], total: list[Column]) -> list[Column]:
    """Several are parts of one score, which has that total, or else each is a game."""
    said, name = reading.hints.rows, reading.first("name")
    first = "".join(one.heading for one in scores[:1])
    one_each = said == "games" and len(name.distinct) == len(name.values)
    headed = not said and (cells.is_date(first) or headings.numbered_role(first) == "game")
    are_games = len(scores) > 1 and (one_each or headed)
    for one in scores + total:
        one.guess("total" if one in total else "game-score" if are_games else "score")
    return scores if are_games else scores + total


def _is_part(column: Column) -> bool:
    """Such as "Bird points" or Bonus, beside a total."""
    scoring = re.search(r"(^| )(points|score|bonus|cards)$", column.words)
    return bool(scoring) and column.role == "skip" and column.is_numeric and not column.is_stated


def _is_season_so_far(reading: Reading, total: Column, score: list[Column], name: Column) -> bool:
    sums: Counter[str] = Counter()
    for row in filter(name.cell, reading.rows):
        sums[name.cell(row).lower()] += int(100 * reading.sum(row, score))
        if sums[name.cell(row).lower()] != 100 * reading.sum(row, [total]):
            return False
    return bool(score)


def _sides(reading: Reading) -> list[Column]:
    if reading.owned("name"):
        return []
    named = reading.of("name", "names", "seat")
    plain = [one for one in named if not _place(one)]
    is_listed = any(one.is_stated or one.words.startswith(("players", "who")) for one in plain)
    if is_listed or len(plain) > 1:
        named = plain  # beside these, First is who began
    elif "1st" not in map(_place, named) and not reading.of("name"):
        named = sorted(named + reading.of("winner")[:1], key=lambda column: column.at)
    heads = {side_tag(one.heading).partition(" ")[0] for one in named}
    numeric = [x for x in reading.columns if x.is_numeric and not (x in named or x.is_stated)]
    scores = [
        one for one in numeric if headings.SCORE_WORDS.search(one.words) or one.words in heads
    ]
    tags = {one: side_tag(one.heading) for one in scores}
    sides: dict[object, str] = {}
    used: dict[Column, str] = {}
    for at, column in enumerate(named):
        head, _, seat = (tag := side_tag(column.heading)).partition(" ")
        in_team = re.fullmatch(r"\d|[a-d]", seat) or (seat and head in tags.values())
        side = sides.setdefault(head if in_team else at, _place(column) or str(len(sides) + 1))
        own = [one for one in scores if tags[one] == tag or (in_team and tags[one] == head)]
        if len(own) != 1 and len(scores) == len(named):
            own = [scores[at]]
        elif not own and side == "1st":
            own = [one for one in scores if not tags[one]]
        if column.role != "names":
            column.guess("name", side)
            for one in sorted(own, key=lambda one: "total" not in one.words)[:1]:
                used[one] = side if used.get(one, side) == side else ""
    paired = [x for x in reading.columns if x.values and all(map(cells.PAIR.fullmatch, x.values))]
    if len(sides) == 2 and paired and set(scores) <= set(paired):
        used = {paired[0]: ""}
    for one, side in used.items():
        one.guess("score", side)
    if not (reading.of("winner", "score") or reading.owned("score") or any(map(_place, named))):
        raise Ambiguous(f"no column gives the winner, or the score of {quoted(named[0].heading)}")
    return [*named, *used]


def _place(column: Column) -> str:
    """Where the heading says that they finished: 1st for Winner."""
    tag = side_tag(column.heading)
    named = {"winner": "1st", "runner": "2nd", "loser": "last", "last": "last"}
    place = None if tag.isdigit() else cells.place_in(tag.replace(" ", ""))
    return named.get(tag.partition(" ")[0], ordinal(place) if place else "")
