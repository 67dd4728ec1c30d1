"""The second half of the guess: the layout, and so a role for each column that was given none."""

import re
from decimal import Decimal
from itertools import groupby

from ocky.formats.sheet import cells, headings, people
from ocky.formats.sheet.columns import ROLE_OF, Column, Columns
from ocky.formats.sheet.headings import SCORE_WORDS, Kind, kind_of, phrase, side_tag
from ocky.formats.sheet.reading import Reading
from ocky.formats.sheet.tables import NoGames
from ocky_core import limits
from ocky_core.words import ordinal, quoted

EITHER = "give --rows rounds or --rows games"
Roles = dict[Column, str]


def fill_in(reading: Reading) -> Columns:
    columns = Columns(reading)
    if not columns.rows:
        raise NoGames("there are no scores under the names")
    layout = _layout(columns)
    # Where the names are in cells, a round with tables or other opponents is a tournament's.
    numbered = bool(columns.of(Kind.ROUND)) and not columns.of(Kind.TABLE)
    if reading.hints.rows:
        reading.rounds = reading.hints.rows == "rounds"
    elif layout == "across":
        reading.rounds = _rows_are_rounds(columns)
    else:
        reading.rounds = numbered and (layout == "down" or bool(columns.of(Kind.GAME_ID)))
    found = {"across": _across, "down": _down, "sides": _sides}[layout](columns)
    for column in columns.all:
        usual = "skip" if column.owner else ROLE_OF.get(column.kind, "skip")
        reading.roles[column.at] = column.stated or found.get(column, usual)
    return columns


def _layout(columns: Columns) -> str:
    for role in columns.reading.stated.values():
        if role.startswith(("player", "place:", "name")):
            return "down" if role == "name" else "sides" if role[0] == "n" else "across"
    across = {column.owner.lower() for column in columns.owned(Kind.NUMBERS, Kind.RESULTS)}
    lists = columns.of(Kind.PLAYER, Kind.PLAYERS, Kind.SEAT, Kind.WINNER, Kind.TEAM)
    named = {name.lower() for one in lists for x in one.distinct for name in cells.names_in(x)}
    seats, players, teams = map(columns.of, (Kind.SEAT, Kind.PLAYER, Kind.TEAM))
    scored = columns.of(Kind.SCORE, Kind.TOTAL)
    if across & named and not (players and scored):
        return "across"
    pairs = len({one.heading for one in players}) < len(players)
    if pairs or any(phrase(one.heading).startswith("opponent") for one in seats if players):
        return "sides"
    if not players and (columns.of(Kind.PLAYERS) or (seats and len(lists) > 1)):
        return "sides"
    if players or (teams and (scored or not across or teams[0] is columns.all[0])):
        return "down"
    if layout := people.unheaded_names(columns, across):
        return layout
    if across or columns.owned(Kind.PLACE):
        return "across"
    if not columns.of(Kind.WINNER):
        raise NoGames("there are no players; say where their names are with --column HEADING=name")
    columns.reading.warn("only winners are named, so each game has no one else")
    return "sides"


def _rows_are_rounds(columns: Columns) -> bool:
    """Where the names are the headings. The first sign that is there decides."""
    rows, reading = columns.rows, columns.reading
    dates = next((column.values for column in columns.of(Kind.DATE)), [])
    games, totalled = columns.of(Kind.GAME_ID, Kind.GAME), columns.has_total_row

    def either(why: str, likely: bool) -> bool:
        reading.ask(f"{why}, so a row could be a round or a whole game; {EITHER}")
        return likely

    for column in columns.of(Kind.ROUND)[:1]:
        if not columns.of(Kind.GAME_ID) and 1 < len(rows) == len(set(dates)) == len(
            column.distinct
        ):
            return either(f"each {quoted(column.heading)} has a date of its own", False)
        return True
    players = columns.owned(Kind.NUMBERS)
    if all(all(map(cells.is_result, one.distinct)) and one.values for one in players):
        return bool(reading.ranks)
    for column in columns.of(Kind.GAME_ID)[:1]:
        keys = [[row.get(one.at) for one in games + columns.of(Kind.DATE)] for row in rows]
        while len(column.values) > 1 and not any(keys[-1]):
            keys.pop()  # the totals, perhaps
        again = sum(not any(key) or key == keys[at - 1] for at, key in enumerate(keys) if at)
        return 3 * again >= len(keys) or 3 * len(column.values) <= 2 * len(keys)
    if len(rows) == 1:
        return not (dates or games)
    for column in games[:1]:
        if len(column.values) == 1 and len(dates) < 2:
            return True
        sparse = len(rows) >= 2 * max(len(column.values), len(dates))
        return sparse and either(f"most rows have nothing under {quoted(column.heading)}", True)
    if len(set(dates)) > 1:
        if len(rows) >= 3 * len(set(dates)):
            reading.warn("each row is read as a game; if one date's are rounds, give --rows rounds")
        return False
    if len(dates) > 1 and not totalled:
        return either(f"all rows have the same {quoted(columns.of(Kind.DATE)[0].heading)}", True)
    if any(len(column.distinct) > 1 for column in columns.of(Kind.OCCASION, Kind.LOCATION)):
        return False
    if len(players) > limits.PLAYERS and any(len(one.values) < len(rows) for one in players):
        return False
    for column in columns.of(Kind.WINNER, Kind.COUNTER, Kind.LABEL) if not totalled else ():
        if column.kind is Kind.WINNER and len(column.values) == len(rows):
            return either(f"each row has its own {quoted(column.heading)}", False)
        if column.kind is Kind.COUNTER and kind_of(column.heading) is None:
            return either(f"{quoted(column.heading)} counts the rows", True)
        if (
            column.kind is Kind.LABEL
            and kind_of(column.heading) is not Kind.LABEL
            and column.values
        ):
            first = quoted(column.values[0])
            reading.warn(f"each row is read as a round; if {first} is a game, give --rows games")
    return True


def _across(columns: Columns) -> Roles:
    rounds = columns.reading.rounds
    players = columns.owned(Kind.NUMBERS) or columns.owned(Kind.RESULTS)
    names = {one.owner for one in players}
    if any(len(names & one.distinct) > max(2, len(one.values) / 2) for one in columns.all[:1]):
        if len(columns.all[0].distinct) == len(columns.rows) and not columns.of(Kind.DATE):
            raise NoGames("its rows and columns have the same names, so it sums up other games")
    roles = {one: "player" + f":{one.owner}" * (one.owner != one.heading) for one in players}
    roles |= {one: f"place:{one.owner}" for one in columns.owned(Kind.PLACE)}
    roles |= {one: f"total:{one.owner}" for one in columns.owned(Kind.TOTAL) if rounds}
    if rounds:
        return roles | dict.fromkeys(
            columns.of(Kind.COUNTER)[: not columns.of(Kind.ROUND)], "round"
        )
    roles |= dict.fromkeys(columns.of(Kind.LABEL)[: not columns.of(Kind.GAME)], "title")
    return roles | dict.fromkeys(columns.of(Kind.COUNTER), "group")


def _down(columns: Columns) -> Roles:
    reading = columns.reading
    if not columns.of(Kind.GAME, Kind.GAME_ID, Kind.DATE, Kind.ROUND):
        for column in columns.free:
            if headings.STANDINGS.fullmatch(phrase(column.heading)):
                raise NoGames(
                    f"{quoted(column.heading)} makes this a table of standings, not of games; "
                    f"if it is one game, give {reading.skip_flag(column.at)}"
                )
    player, *others = sorted(
        columns.of(Kind.PLAYER) or columns.of(Kind.TEAM),
        key=lambda one: (not one.stated, one.is_numeric, phrase(one.heading) == "name"),
    )
    roles = dict.fromkeys([one for one in columns.of(Kind.TEAM) if one is not player][:1], "team")
    if not (player.is_numeric or columns.of(Kind.GAME)):
        roles |= {one: "title" for one in others if phrase(one.heading) == "name"}
    for one in columns.of(Kind.COUNTER, Kind.TIME, Kind.OCCASION, Kind.TABLE, Kind.GAME_ID):
        per_row = len(one.distinct) == len(columns.rows) and len(player.distinct) > 1
        if one.kind is Kind.COUNTER and phrase(one.heading) != "id":
            per_row = len(list(groupby(one.values))) == len(columns.rows)
        elif one.kind is Kind.TIME:
            per_row |= reading.rounds or sum(":" in x for x in one.values) < len(columns.rows)
        elif one.kind is Kind.GAME_ID:
            per_row &= phrase(one.heading) == "uuid"
        roles[one] = "skip" if per_row else ROLE_OF.get(one.kind, "group")
    roles |= {x: "place" for x in columns.of(Kind.WINNER) if "2" in x.distinct}
    roles |= dict.fromkeys(columns.of(Kind.PLACE), "place")
    return roles | _scores_down(columns, player) | {player: "name"}


def _scores_down(columns: Columns, player: Column) -> Roles:
    reading, numbers = columns.reading, columns.owned(Kind.NUMBERS)
    totals, scores = (
        [x for x in columns.of(kind) if x.values] for kind in (Kind.TOTAL, Kind.SCORE)
    )
    checked = dict.fromkeys(totals[:1], "total")
    if any(role.endswith("score") for role in reading.stated.values()):
        return {}
    parts = [one for one in columns.free if one in numbers or _is_part(one)]
    series = [one for one in numbers if one.is_numbered]
    extras = [one for one in parts if one not in series]
    dice = bool(series) and series[0].heading in map(str, range(2, 10))
    if series and not dice and not (extras and (totals or scores)):
        for extra in extras:
            flag = reading.skip_flag(extra.at)
            reading.warn(f"{quoted(extra.heading)} is added to the scores; or give {flag}")
        role = _part_or_game(columns, series + extras, player)
        checked = dict.fromkeys((totals + scores)[: role == "score"], "total")
        return dict.fromkeys(series + extras, role) | checked
    if reading.rounds and scores:
        return checked | {scores[0]: "score"}
    for total in totals if len(parts + scores) > 1 else ():
        wrong = [row for row in columns.rows if not columns.adds_up(row, total, parts + scores)]
        if 2 * len(wrong) <= len(columns.rows):
            for row in (row for row in wrong if row.get(total.at)):
                reading.warn(
                    f"{quoted(total.heading)} is used, but is not the sum of this row", row
                )
            for part in scores + totals:
                part.kind = Kind.OTHER  # and so no rival
            return {total: "score"}
    for total in totals if scores else ():
        if _is_season_so_far(columns, total, scores[0], player):
            total.kind = Kind.OTHER
    if chosen := [one for one in totals + scores if one.kind is not Kind.OTHER]:
        return {chosen[0]: "score"}
    if columns.of(Kind.WINNER, Kind.PLACE):
        return {}
    if not numbers:
        raise NoGames("there is no column of scores, places or winners")
    if len(numbers) > 1 and not reading.hints.rows:
        reading.ask(
            f"{quoted(numbers[0].heading)} and those after it could be parts of one score "
            f"(--rows rounds), games (--rows games), or players ({reading.skip_flag(player.at)})"
        )
        return dict.fromkeys(numbers[: 1 if len(reading.unsure) > 1 else None], "score")
    return dict.fromkeys(numbers, _part_or_game(columns, numbers, player))


def _part_or_game(columns: Columns, scores: list[Column], player: Column) -> str:
    said, first = columns.reading.hints.rows, scores[0].heading
    one_each = said == "games" and len(player.distinct) == len(player.values)
    headed = not said and (cells.is_date(first) or headings.numbered_kind(first) is Kind.GAME_ID)
    return "game-score" if len(scores) > 1 and (one_each or headed) else "score"


def _is_part(column: Column) -> bool:
    """Such as "Bird points" or Bonus, beside a total."""
    scoring = re.search(r"(^| )(points|score|bonus|cards)$", phrase(column.heading))
    return bool(scoring) and column.kind is Kind.OTHER and column.is_numeric


def _is_season_so_far(columns: Columns, total: Column, score: Column, player: Column) -> bool:
    sums: dict[str, Decimal] = {}
    for row in columns.rows:
        name, separator = row.get(player.at).lower(), columns.table.separator
        given, points = (cells.value(row.get(x.at), separator) or Decimal() for x in (total, score))
        sums[name] = sums.get(name, 0) + points
        if name and sums[name] != given:
            return False
    return True


def _sides(columns: Columns) -> Roles:
    if any(role.startswith("name:") for role in columns.reading.stated.values()):
        return {}
    named = columns.of(Kind.PLAYER, Kind.PLAYERS, Kind.SEAT)
    plain = [one for one in named if not _place(one)]
    if len(plain) > 1 or any(phrase(one.heading).startswith(("players", "who")) for one in plain):
        named = plain  # beside these, First is who began
    elif (
        "1st" not in map(_place, named)
        and not columns.of(Kind.PLAYER)
        and not any(x.stated for x in named)
    ):
        named = sorted(named + columns.of(Kind.WINNER)[:1], key=lambda column: column.at)
    tags = {one: side_tag(one.heading) for one in named}
    heads = {one: tag.partition(" ")[0] for one, tag in tags.items()}
    numeric = [one for one in columns.free if one.is_numeric and one not in named]
    scores = [
        one
        for one in numeric
        if SCORE_WORDS.search(phrase(one.heading)) or phrase(one.heading) in heads.values()
    ]
    sides: dict[object, str] = {}
    roles = {}
    for at, column in enumerate(named):
        tag, head = tags[column], heads[column]
        in_team = re.fullmatch(r"\w+ (\d|[a-d])", tag) or head in {
            side_tag(x.heading) for x in scores
        } - {tag}
        side = sides.setdefault(head if in_team else at, _place(column) or str(len(sides) + 1))
        own = [one for one in scores if side_tag(one.heading) in (tag, head if in_team else tag)]
        if len(own) != 1 and len(scores) == len(named):
            own = [scores[at]]
        elif not own and side == "1st":
            own = [one for one in scores if not side_tag(one.heading)]
        roles[column] = "names" if column.kind is Kind.PLAYERS else f"name:{side}"
        if own and column.kind is not Kind.PLAYERS:
            roles[min(own, key=lambda one: "total" not in phrase(one.heading))] = f"score:{side}"
    paired = [x for x in columns.free if x.values and all(map(cells.PAIR.fullmatch, x.values))]
    if len(sides) == 2 and paired and set(scores) <= set(paired):
        roles[paired[0]] = "score"
    if not (columns.of(Kind.WINNER) or any(map(_place, named)) or len(roles) > len(named)):
        columns.reading.ask(
            f"no column gives the score of {quoted(named[0].heading)}, or the winner"
        )
    return roles


def _place(column: Column) -> str:
    """Where the heading says that they finished: 1st for Winner."""
    tag = side_tag(column.heading)
    named = {"winner": "1st", "runner": "2nd", "loser": "last", "last": "last"}
    place = None if tag.isdigit() else cells.place_in(tag.replace(" ", ""))
    return named.get(tag.partition(" ")[0], ordinal(place) if place else "")
