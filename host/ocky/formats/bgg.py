"""BoardGameGeek's plays, as its XML API 2 gives them."""

import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element, ParseError
from xml.parsers.expat import ErrorString

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from ocky.errors import Problem
from ocky.formats import Doubt, Found, Hints, plays
from ocky.formats.plays import FROM_BGG, MODIFIED, BadPlay, LeftOut, Play, Seat
from ocky.textfile import read_text
from ocky_core.text import quoted, whole_number

MOST_BYTES, MOST_TIMES, DEEPEST = 50_000_000, 1000, 30
TOKEN = "The site gives plays only with a token; see boardgamegeek.com/using_the_xml_api"
NO_DATE = "0000-00-00"


def read(path: Path, hints: Hints) -> Iterator[Found]:
    root = _parsed(path, read_text(path, hints.encoding, MOST_BYTES))
    if root.tag != "plays" and root.find("plays") is None:
        what = f"this XML is not BoardGameGeek's plays: it holds {quoted(root.tag)}"
        raise Problem(f"{path}:1: {what}. {TOKEN}")
    raw = list(root.iter("play"))
    log = Log(raw)
    yield from log.doubts
    total = root.get("total", "")
    if re.fullmatch("[0-9]{1,9}", total) and int(total) > len(raw):
        yield Doubt(f"this page has {len(raw)} of {total} plays; import the other pages too")
    yield from plays.read_all(path, hints, "BoardGameGeek", raw, log.play, _describe)


def _parsed(path: Path, text: str) -> Element:
    if text.startswith("Unauthorized"):
        raise Problem(f"{path}:1: this is BoardGameGeek's refusal. {TOKEN}")
    start = max(text.find("<"), 0)  # a page copied from a browser has a line of prose above it
    try:
        depth, events = 0, iterparse(io.StringIO(text[start:]), ("start", "end"))
        for event, element in events:
            depth += 1 if event == "start" else -1
            if depth > DEEPEST:
                raise Problem(f"{path}:1: XML may be nested {DEEPEST} deep; this is deeper")
            root: Element = element
        return root
    except DefusedXmlException as error:
        raise Problem(f"{path}:1: it declares entities, which ocky does not expand") from error
    except ParseError as error:
        line = error.position[0] + text.count("\n", 0, start)
        raise Problem(f"{path}:{line}: this is not whole XML: {ErrorString(error.code)}") from error


def _item(play: Element, key: str) -> str:
    item = play.find("item")
    return "" if item is None else item.get(key, "")


def _describe(play: Element) -> list[str]:
    return [_item(play, "name"), play.get("date", "")]


def _is_set(element: Element, key: str) -> bool:
    return element.get(key, "").strip().lower() in ("1", "true")


def _name(player: Element) -> str:
    return plays.fitted(player.get("name", "").strip() or player.get("username", ""), 1000)


class Log:
    def __init__(self, raw: list[Element]) -> None:
        # People are told apart by name, and by their accounts only where one name has several.
        self.accounts: dict[str, set[str]] = defaultdict(set)
        players = [player for play in raw for player in play.iter("player")]
        for player in players:
            self.accounts[_name(player).lower()] |= {player.get("username", "").lower()} - {""}
        people = {self._person(player): _name(player) for player in reversed(players)}
        self.names, self.doubts = plays.told_apart(sorted(people.items()))
        self.votes: Counter[str] = Counter()  # the site does not say whether high scores win
        for play in raw:
            self.votes[_item(play, "name")] += plays.favours(self._seats(play))

    def _person(self, player: Element) -> tuple[str, str]:
        name = _name(player).lower()
        return name, player.get("username", "").lower() if len(self.accounts[name]) > 1 else ""

    def _seats(self, play: Element) -> list[Seat]:
        return [
            Seat(self.names[self._person(one)], one.get("score", ""), _is_set(one, "win"))
            for one in play.iter("player")
        ]

    def play(self, play: Element) -> Play:
        if _is_set(play, "nowinstats"):
            raise LeftOut("marked as not for statistics")
        if not (name := _item(play, "name")):
            raise BadPlay("it names no game")
        times = whole_number(
            play.get("quantity", "").strip()[:20] or "1", "quantity", 0, MOST_TIMES
        )
        if not times:
            raise LeftOut("with a quantity of 0")
        number, game = play.get("id", "")[:20], _item(play, "objectid")
        length = play.get("length", "").strip()
        about = {
            "id": number and FROM_BGG + number,
            "date": play.get("date", "").replace(NO_DATE, ""),
            "place": play.get("location", ""),
            "note": play.findtext("comments", ""),
            "duration": length if re.fullmatch("[1-9][0-9]{0,4}", length) else "",
            MODIFIED: "",
            "bgg": game if re.fullmatch("[1-9][0-9]{0,8}", game) else "",
        }
        return Play(
            name,
            self._seats(play),
            about,
            lowest_wins=self.votes[name] < 0,
            finished=not _is_set(play, "incomplete"),
            times=times,
        )
