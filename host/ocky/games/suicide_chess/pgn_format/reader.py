"""Refereeing the games in a PGN file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from ocky.errors import Problem, at_line
from ocky.formats import Doubt, Found, Hints
from ocky.games.suicide_chess.pgn_format import scan
from ocky.games.suicide_chess.pgn_format.writer import result_of
from ocky.library import dates
from ocky.textfile import read_text
from ocky_core import limits
from ocky_core.errors import Illegal, NotUnderstood, Refused
from ocky_core.games.suicide_chess.play import Rules
from ocky_core.match import Match
from ocky_core.setup import Setup
from ocky_core.text import listing, quoted, tidy

# The names under which sites know the game. All of them let a pawn become any piece.
VARIANT = re.compile(r"(anti|suicide|give\W?away|losing)\W?(chess)?", re.IGNORECASE)
IN_EVENT = re.compile(r"\b(suicide|give\W?away|anti\W?chess|losing\W?chess)\b", re.IGNORECASE)
ON_TIME = re.compile(r"\b(on time|out of time|time ?(forfeit|out)|flag (fell|fall))", re.IGNORECASE)
FORFEIT = re.compile(r"\b(forfeit|disconnect|abandon|adjudicat|infraction)", re.IGNORECASE)
ADJUDGED = re.compile(r"\b(adjudicat|material|bishops|stalemate|length)", re.IGNORECASE)
LONGEST_NOTE = limits.LINE_LENGTH - len("title: ")


def read(path: Path, hints: Hints) -> Iterator[Found]:
    found = False
    for game in scan.games(read_text(path, hints.encoding)):
        found = True
        try:
            match = _referee(game, hints)
            try:
                if (date := _date(game)) and "date" not in match.setup.about:
                    match.setup.set("date", date)
            except Refused as refusal:
                line = game.tags["date" if game.tag("date") else "utcdate"][0]
                yield Doubt(f"{refusal}, so the game is taken as undated", line)
            yield match
        except Refused as refusal:
            yield Problem(f"{path}:{refusal.line or game.line}: {refusal}")
    if not found:
        raise Problem(f"{path}:1: there is no game here: neither tags nor moves such as 1. e3 b5")


def _referee(game: scan.Text, hints: Hints) -> Match:
    if game.fault:
        raise game.fault
    match = Match(_setup(game, hints))
    for line, move in game.moves:
        state = match.state
        assert isinstance(state, Rules)
        try:
            if state.outcome:
                raise Illegal(f"the game is over ({state.outcome}), but {quoted(move)} follows")
            match.apply("move " + move)
        except Refused as refusal:
            advice = ""
            if "become a queen" in str(refusal):
                advice = '; the tag [Variant "Antichess"] allows any piece'
            raise Illegal(f"move {state.move_number}: {refusal}{advice}").at(line) from refusal
    _finish(match, game)
    return match


def _setup(game: scan.Text, hints: Hints) -> Setup:
    setup = Setup("suicide-chess")
    setup.set("mode", "play")

    def take(tag: str, key: str, value: str) -> None:
        if value:
            with at_line(game.tags.get(tag, (game.line,))[0]):
                setup.set(key, value)

    in_event = IN_EVENT.search(game.tag("event"))
    if variant := game.tag("variant") or (in_event[0] if in_event else ""):
        if not VARIANT.fullmatch(variant):
            message = f"this is a game of {quoted(variant)}; ocky referees only Antichess"
            raise Illegal(message).at(game.tags["variant"][0])
        setup.set("promotion", "any")
        setup.set("stalemate", "fewer" if variant.lower().startswith("suicide") else "wins")
    names = {colour: game.tag(colour) or colour.title() for colour in ("white", "black")}
    alike = names["white"].lower() == names["black"].lower()  # as "Anonymous" often is
    for colour, name in names.items():
        take(colour, "player", f"{name} ({colour.title()})" if alike else name)
    take("promotion", "promotion", game.tag("promotion"))
    take("fen", "fen", game.tag("fen"))
    take("event", "title", game.tag("event")[:LONGEST_NOTE])
    take("site", "place", game.tag("site")[:LONGEST_NOTE])
    for key, value in hints.options:
        setup.set(key, value)
    return setup


def _date(game: scan.Text) -> str:
    """A date with unknown parts, which PGN allows, is no date."""
    given = game.tag("date") or game.tag("utcdate")
    day = re.sub(r"[-/]", ".", given)
    time = game.tag("time") or game.tag("utctime")
    with suppress(ValueError):
        return f"{datetime.strptime(f'{day} {time}', '%Y.%m.%d %H:%M:%S'):%Y-%m-%d %H:%M}"
    with suppress(ValueError):
        return f"{datetime.strptime(day, '%Y.%m.%d'):%Y-%m-%d}"
    return "" if "?" in given else dates.normalise(given)


def _stated_result(game: scan.Text) -> tuple[int, str]:
    """From the tag or from after the moves, with its line."""
    stated = [game.result] if game.result else []
    if game.tag("result"):
        stated.append((game.tags["result"][0], scan.result_of(game.tag("result"))))
    for line, result in stated:
        if result not in scan.RESULTS:
            message = f"a result is {listing(scan.RESULTS)}, not {quoted(result)}"
            raise NotUnderstood(message).at(line)
    known = [one for one in stated if one[1] != "*"]
    if len({result for _, result in known}) > 1:
        message = f"the moves end with {known[0][1]}, but the Result tag says {known[1][1]}"
        raise Illegal(message).at(known[0][0])
    return known[0] if known else (game.line, "*")


def _finish(match: Match, game: scan.Text) -> None:
    line, result = _stated_result(game)
    state = match.state
    assert isinstance(state, Rules)
    if result == "*":
        return
    if state.outcome:
        if result != result_of(state):
            message = f"the result is {result_of(state)} ({state.outcome}), not {result}"
            raise Illegal(message).at(line)
        return
    told, loser = tidy(f"{game.tag('termination')} {game.last_comment}"), 1 + (result == "1-0")
    late = re.search(r"\btime\b", game.tag("termination").lower()) or ON_TIME.search(told)
    if result != "1/2-1/2":
        how = "timeout" if late else "forfeit" if FORFEIT.search(told) else "resign"
        match.apply(f"{how} {loser}")
    elif late or ADJUDGED.search(told):
        match.apply("draw adjudged")
    else:
        match.apply("claim" if state.grounds_for_draw() and "agree" not in told else "draw")
