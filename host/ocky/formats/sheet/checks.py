"""Signs that a guess is wrong. A strong one is asked about, and a slight one is a warning."""

from collections.abc import Callable
from decimal import Decimal
from itertools import pairwise

from ocky.formats.sheet import cells
from ocky.formats.sheet.columns import Column, Columns
from ocky.formats.sheet.grid import Row
from ocky.formats.sheet.grouping import Grouping
from ocky.formats.sheet.headings import Kind, kind_of, phrase
from ocky.formats.sheet.play import Play, RowKind
from ocky.formats.sheet.reading import Reading
from ocky.formats.sheet.seats import Seats
from ocky_core.words import quoted

RISES_BY_CHANCE = 1  # times that every column may go up without a warning
PERHAPS_A_SEAT = ("position", "pos", "player position")


def of_columns(columns: Columns) -> None:
    if columns.reading.layout == "across":
        _odd_players(columns)
    elif columns.reading.layout == "down" and columns.reading.columns("score"):
        _other_results(columns)


def _odd_players(columns: Columns) -> None:
    reading, separator = columns.reading, columns.table.separator
    players = [one for one in columns.all if one.at in reading.owners("player")]
    numbers = {
        x: list(filter(None, (cells.value(y, separator) for y in x.distinct))) or [Decimal()]
        for x in players
    }
    tops = sorted(max(found) for found in numbers.values())
    names = {phrase(one.owner): one for one in players}
    for one in (one for one in players if not one.stated and len(players) > 1):
        words, name = phrase(one.owner).split()[:8], quoted(one.heading)
        cuts = [(" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words))]
        held = [x for cut in cuts for x, rest in (cut, cut[::-1]) if x in names and len(rest) > 2]
        among = len(players) > 2 and len(one.values) == len(columns.rows) > 1
        counts = one.values == [str(n) for n in range(1, max(3, len(columns.rows)) + 1)]
        odd = {
            "could be the minutes": one.heading.lower() == "min",
            "scored 1, 2, 3": counts and not columns.of(Kind.ROUND, Kind.COUNTER),
            "holds only 0 and 1": among and one.distinct <= {"0", "1"} and tops[1] > 20,
            "is always far above the others": among and min(numbers[one]) >= tops[-2] * 3 / 2 > 0,
        }
        if held:
            reading.ask(f"{name} could be a player, or a figure of {names[held[0]].owner}'s")
            reading.roles[one.at] = "skip"
        for why in [why for why, is_so in odd.items() if is_so and not held][:1]:
            reading.warn(
                f"{name} is read as a player, but {why}; if not, {reading.skip_flag(one.at)}"
            )
    if not (reading.rounds or reading.absent or len(players) < 3):
        _noughts(columns, {one: min(found) for one, found in numbers.items()})


def _noughts(columns: Columns, least: dict[Column, Decimal]) -> None:
    """A log may give 0 to those who were not there."""
    reading, why = columns.reading, "a score of 0 may mean that they did not play; give --absent 0"
    zeroed = [one for one in least if "0" in one.distinct]
    for one in (one for one in zeroed if least[one] > 1 and not one.stated):
        for flag in (x for x in columns.free if x.owner == one.owner and x.distinct == {"0", "1"}):
            if all((row.get(one.at) == "0") == (row.get(flag.at) == "0") for row in columns.rows):
                reading.absent = ("0",)
                reading.ask(f"{quoted(flag.heading)} shows that {why}")
                return
    if (
        zeroed
        and min(least.values()) >= 10
        and all(len(x.values) == len(columns.rows) for x in least)
    ):
        reading.warn(why)


def _other_results(columns: Columns) -> None:
    """With a row for each player, Position may be the seat, and Points may rival Score."""
    reading, scores = columns.reading, columns.reading.columns("score")
    vague = [
        x for x in columns.of(Kind.PLACE) if phrase(x.heading) in PERHAPS_A_SEAT and not x.stated
    ]
    rivals = [x for x in columns.of(Kind.SCORE, Kind.TOTAL) if reading.roles[x.at] == "skip"]
    if reading.columns("winner", "place") or scores[0] in reading.stated:
        rivals = []
    games = Grouping(reading, Seats(reading)).games() if vague or rivals else []

    def total(*at: int) -> Callable[[Row], Decimal]:
        separator = reading.table.separator
        return lambda row: sum((cells.value(row.get(x), separator) or 0 for x in at), Decimal())

    for one in vague:
        by_place = (
            sorted(rows, key=lambda x: cells.place_in(x.get(one.at)) or 99) for rows in games
        )
        orders = [list(map(total(*scores), rows)) for rows in by_place]
        ways = [sum(x == sorted(x, reverse=way) for x in orders) for way in (False, True)]
        mixed = reading.columns("title") and all(len(rows) > 2 for rows in games)
        if 4 * (sum(ways) if mixed else max(ways)) < 3 * len(games):
            reading.roles[one.at] = "skip"
    for one in rivals:
        first, other = total(scores[0]), total(one.at)
        for rows in games:
            if other(max(rows, key=lambda x: (first(x), other(x)))) < max(map(other, rows)):
                flags = " or ".join(map(reading.skip_flag, (scores[0], one.at)))
                both = f"{quoted(reading.heading(scores[0]))} and {quoted(one.heading)}"
                reading.ask(f"{both} give different winners; give {flags}", rows[0])
                return


def of_plays(columns: Columns, plays: list[Play]) -> None:
    reading = columns.reading
    everyone = {name.lower() for play in plays for name in play.names}
    for one in columns.free:
        is_unknown = kind_of(one.heading) in (None, Kind.PLAYER, Kind.SEAT) and not one.is_numeric
        if is_unknown and reading.roles[one.at] == "skip":
            named = [(x, row.get(one.at).lower()) for x in plays for row in x.source]
            missed = [
                x for play, x in named if x in everyone and x not in map(str.lower, play.names)
            ]
            if len(set(missed)) > 1 and 2 * len(missed) > len(one.values):
                reading.ask(f"{quoted(reading.names[one.at])} holds players' names, but is skipped")
    if reading.layout == "down" and not reading.columns("game"):
        _misgrouped(plays)
    logged = [play for play in plays if play.rows and not play.in_rounds]
    told = "wins" in dict(reading.hints.options)
    if not (told or any(x.in_rounds or x.won or x.places for x in plays)):
        _places_as_scores(reading, [list(play.rows[0].cells.values()) for play in logged])
    if not reading.hints.running_totals:
        _rising(plays, logged)


def _misgrouped(plays: list[Play]) -> None:
    """A slip in a date or name may have cut a game in two, or two may have run together."""
    for one, other in pairwise(plays):
        alike = any(one.headers.get(key, "") == other.headers.get(key) for key in ("date", "name"))
        alone = min(one, other, key=lambda play: len(play.names))
        if alike and len(alone.names) == 1 and not set(one.names) & set(other.names):
            alone.warn(f"{alone.names[0]} is alone in this game; check its date and name")
    for play in (one for one in plays if one.rows and not (one.teams or one.in_rounds)):
        if len({play.rows[0].cells.get(x) for x, place in play.places.items() if place == 1}) > 1:
            play.warn("if two games have run together here, number them in a column")


def _places_as_scores(reading: Reading, games: list[list[str]]) -> None:
    if sum(len(x) - 1 for x in games) < 4 or len(games) < 2 or all(len(set(x)) == 1 for x in games):
        return
    for texts in games:
        places = sorted(cells.place_in(text) or 0 for text in texts)
        dense = sorted(set(places)) == list(range(1, len(set(places)) + 1))
        if not dense and places != [places.index(place) + 1 for place in places]:
            return
    reading.ask(
        "every game is scored 1, 2, 3, which could be places or points; "
        "give --set wins=lowest for places, or --set wins=highest"
    )
    reading.hints = reading.hints._replace(options=(*reading.hints.options, ("wins", "lowest")))


def _rising(plays: list[Play], logged: list[Play]) -> None:
    unchecked = [
        x
        for x in plays
        if x.in_rounds and x.rows and x.rows[-1].kind in (RowKind.ROUND, RowKind.UNLABELLED)
    ]
    counts = [_rises([(play, row.cells) for row in play.rows]) for play in unchecked]
    rising = [play for play, count in zip(unchecked, counts, strict=True) if count > 3]
    if counts and min(counts) >= 0 and (max(counts) > RISES_BY_CHANCE or sum(counts) > 3):
        rising = unchecked
    if _rises([(play, play.rows[0].cells) for play in logged]) > RISES_BY_CHANCE + 1:
        rising += logged
    for play in rising[:1]:
        play.warn(
            "every column only rises; if each cell is the total so far, give --running-totals"
        )


def _rises(rows: list[tuple[Play, dict[str, str]]]) -> int:
    """How many times the rows move, if no column ever turns back. Otherwise -1."""
    columns: dict[str, list[Decimal]] = {}
    for play, row in rows:
        for name, text in row.items():
            if (number := play.value(text)) is not None:
                columns.setdefault(name, []).append(number)
    steps = [after - before for column in columns.values() for before, after in pairwise(column)]
    return -1 if any(step < 0 for step in steps) else (len(rows) - 1) * any(steps)


def of_results(reading: Reading, plays: list[Play]) -> None:
    """With two players, a column that has nothing to do with winning is right half the time."""
    judged = [
        play for play in plays if play.contradicted or (play.rows and (play.won or play.places))
    ]
    wrong = [play for play in judged if play.contradicted]
    guessed = [at for at in reading.columns("winner", "place") if at not in reading.stated]
    if guessed and len(wrong) > 1 and 5 * len(wrong) >= 2 * len(judged):
        name, role = reading.names[guessed[0]], reading.roles[guessed[0]]
        reading.ask(
            f"the scores contradict {quoted(name)} in {len(wrong)} of {len(judged)} games; "
            f'if it does decide them, give --column "{name}={role}"',
            wrong[0].source[0],
        )
        reading.roles |= dict.fromkeys(guessed, "skip")
