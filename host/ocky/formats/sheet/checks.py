"""Signs that a guess is wrong. A strong one is asked about, and a slight one is a warning."""

from collections import defaultdict
from itertools import pairwise, product

from ocky.formats.sheet import cells
from ocky.formats.sheet.headings import halves, phrase, role_of
from ocky.formats.sheet.play import Play, RowKind, Scores
from ocky.formats.sheet.reading import Reading
from ocky_core.text import quoted

RISES_BY_CHANCE = 1  # times that every column may go up without a warning
NO_TOTALS = (RowKind.ROUND, RowKind.UNLABELLED)
PERHAPS_A_SEAT = ("position", "pos", "player position")


def of_plays(reading: Reading, plays: list[Play]) -> None:
    if len(reading.owned("player")) > 1:
        _odd_players(reading)
    if reading.layout == "down":
        _other_results(reading, plays)
        _misgrouped([] if reading.of("game") else plays)
    _skipped_names(reading, plays)
    logged = [play.rows[0] for play in plays if play.rows and not play.in_rounds]
    if not any(play.in_rounds or play.won or play.places for play in plays):
        _places_as_scores(reading, [list(row.cells.values()) for row in logged])
    pads = [play.rows for play in plays if play.in_rounds and play.rows]
    counts = [_rises(reading, rows) for rows in pads if rows[-1].kind in NO_TOTALS] or [0]
    all_rise = min(counts) >= 0 and (max(counts) > RISES_BY_CHANCE or sum(counts) > 3)
    rising = all_rise or max(counts) > 3 or _rises(reading, logged) > RISES_BY_CHANCE + 1
    if rising and not reading.hints.running_totals:
        reading.warn("every column only rises; if each is the total so far, give --running-totals")


def _skipped_names(reading: Reading, plays: list[Play]) -> None:
    """A column that names players of other games, such as the opponent."""
    everyone = {name.lower() for play in plays for name in play.names}
    for one in reading.guessed("skip"):
        if role_of(one.heading) in ("", "name", "seat") and not one.is_numeric:
            others = [(x.source, everyone - set(map(str.lower, x.names))) for x in plays]
            missed = [x for rows, out in others for x in map(one.cell, rows) if x.lower() in out]
            if len(set(missed)) > 1 and 2 * len(missed) > len(one.values):
                reading.ask(f"{quoted(one.name)} holds players' names, but would be skipped")


def _odd_players(reading: Reading) -> None:
    players, rows = reading.owned("player"), reading.rows
    numbers = {one: list(filter(None, map(reading.value, one.distinct))) for one in players}
    least = {one: min(numbers[one], default=0) for one in players}
    tops = sorted(max(numbers[one], default=0) for one in players)
    full = [one for one in players if len(players) > 2 and len(one.values) == len(rows) > 1]
    names = {phrase(one.owner): one.owner for one in players}
    for one in reading.guessed("player"):
        name = quoted(one.heading)
        counts = one.values == [str(n + 1) for n in range(max(3, len(rows)))]
        odd = {
            "scored 1, 2, 3": counts and not reading.of("round", "group"),
            "holds only 0 and 1": one in full and one.distinct <= {"0", "1"} and tops[1] > 20,
            "is far above the others": one in full and 2 * least[one] >= 3 * tops[-2] > 0,
        }
        if held := [names[half] for half, _ in halves(one.owner) if half in names]:
            reading.ask(f"{name} could be a player, or a figure of {held[0]}'s")
            one.guess("skip")
        elif why := next(filter(odd.get, odd), ""):
            reading.warn(f"{name} is read as a player, but {why}; if not, give {one.skip_flag}")
    # A log may give 0 to those who were not there, and may say in another column who was.
    why = "a score of 0 may mean that they did not play; give --absent 0"
    zeroed = [one for one in full if "0" in one.distinct and least[one] > 1 and not reading.rounds]
    for one, flag in product(zeroed, reading.guessed("skip")):
        were_there = [str(int(one.cell(row) != "0")) for row in rows]
        if one.owner in flag.heading and flag.values == were_there and not reading.hints.absent:
            reading.hints = reading.hints._replace(absent=("0",))
            reading.ask(f"{quoted(flag.heading)} shows that {why}")
    if zeroed and full == players and min(least.values()) >= 10:
        reading.warn(why)


def _other_results(reading: Reading, plays: list[Play]) -> None:
    """With a row for each player, Position may be the seat, and Points may rival Score."""
    scores, place = reading.of("score"), reading.first("place")
    if scores and place.words in PERHAPS_A_SEAT and not place.is_stated:
        by_place = (sorted(play.source, key=place.cell) for play in plays)
        orders = [[reading.sum(row, scores) for row in rows] for rows in by_place]
        ways = [sum(x == sorted(x, reverse=way) for x in orders) for way in (False, True)]
        is_mixed = reading.of("title") and all(len(order) > 2 for order in orders)
        if 4 * (sum(ways) if is_mixed else max(ways)) < 3 * len(plays):
            place.guess("skip")
            for play in plays:
                play.places = {}
    for rival, play in product([] if reading.of("winner", "place") else reading.rivals, plays):
        both = [(reading.sum(row, scores), reading.sum(row, [rival])) for row in play.source]
        if max(both)[1] < max(other for _, other in both) and not reading.unsure:
            names = f"{quoted(scores[0].heading)} and {quoted(rival.heading)}"
            flags = f"{scores[0].skip_flag} or {rival.skip_flag}"
            reading.ask(f"{names} give different winners; give {flags}", play.source[0])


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
    is_telling = sum(len(game) - 1 for game in games) > 3 and len(games) > 1
    is_telling &= any(len(set(game)) > 1 for game in games)
    for places in (sorted(cells.place_in(text) or 0 for text in texts) for texts in games):
        dense = sorted(set(places)) == list(range(1, len(set(places)) + 1))
        is_telling &= dense or places == [places.index(place) + 1 for place in places]
    if is_telling and "wins" not in dict(options := reading.hints.options):
        why = "every game is scored 1, 2, 3, which could be places or points"
        reading.ask(f"{why}; give --set wins=lowest for places, or --set wins=highest")
        reading.hints = reading.hints._replace(options=(*options, ("wins", "lowest")))


def _rises(reading: Reading, rows: list[Scores]) -> int:
    """How many times the rows move, if no column ever turns back. Otherwise -1."""
    columns = defaultdict(list)
    for name, text in (cell for row in rows for cell in row.cells.items()):
        if (number := reading.value(text)) is not None:
            columns[name].append(number)
    steps = [after - before for column in columns.values() for before, after in pairwise(column)]
    return -1 if any(step < 0 for step in steps) else (len(rows) - 1) * any(steps)


def of_results(reading: Reading, plays: list[Play], refusals: list[str]) -> None:
    judged = [x for x in plays if x.contradicted or (x.rows and (x.won or x.places))]
    wrong = [play for play in judged if play.contradicted]
    guessed = reading.guessed("winner", "place")
    # With two players, a column that has nothing to do with winning is right half the time.
    if guessed and len(wrong) > 1 and 5 * len(wrong) >= 2 * len(judged):
        name, role = guessed[0].statement
        why = f"the scores contradict {quoted(name)} in {len(wrong)} of {len(judged)} games"
        reading.ask(f'{why}; if it does decide them, give --column "{name}={role}"')
        for one in guessed:
            one.guess("skip")
    elif 2 * len(refusals) > len(plays) > 1 and not all(one.is_stated for one in reading.columns):
        reading.is_mostly_refused = True
        reading.ask(f"most rows are refused, as on line {refusals[0]}")
