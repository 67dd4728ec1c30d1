"""Named games as people write them: `name: Catan`, and then an option a line."""

import re
from pathlib import Path

from ocky.errors import Problem, at_line, refusals_in
from ocky.textfile import read_text
from ocky_core import limits, named
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.setup import Setup
from ocky_core.text import quoted, tidy

EXAMPLE = """\
# Each game is a name, and then any of the options of tally in ocky games. For instance:
#
# name: Wingspan
# rows: Birds | Bonus cards | Goals | Eggs | Food | Tucked cards
"""
MOST_LINES = 5000
HEADING = re.compile(r"\[(.*)\]")
PAIR = re.compile(r"([^\W\d][\w -]*?) ?[:=] ?(.*)")
THOUSANDS = re.compile(r"[-+−]?\d{1,3}([, .'’])\d{3}(\1\d{3})*")
# What the device's set-up screen calls them, and other likely words.
OTHER_KEYS = {
    "game": "name", "winner": "wins", "start at": "start", "exact finish": "exact",
    "key steps": "steps", "score in": "entry",
}  # fmt: skip
OTHER_VALUES = {
    "wins": {"high": "highest", "low": "lowest", "co-op": "together", "coop": "together"},
    "exact": {"true": "yes", "on": "yes", "false": "no", "off": "no"},
    "entry": {"any order": "any-order"},
}
RECORD_LINES = (("ocky", "1"), ("name", "tally"))  # `game: tally`, copied from a record

Given = dict[str, tuple[int, str]]  # each key's line and value


def read_named(path: Path, encoding: str | None = None) -> list[list[str]]:
    text = read_text(path, encoding)
    with refusals_in(path):
        found: dict[bytes, tuple[int, list[str]]] = {}
        for given in _split(text):
            line, definition = given["name"][0], _definition(given)
            name = named.name_of(definition)
            first_line, first = found.setdefault(named.key(name), (line, definition))
            if first != definition:
                raise Illegal(f"{name} is set up differently at line {first_line}").at(line)
            if len(found) > named.MOST:
                raise Illegal(f"there may be {named.MOST} named games").at(line)
    if not found:
        raise Problem(f"{path}:1: it names no game; begin each with a line such as name: Catan")
    return [definition for _, definition in found.values()]


def _split(text: str) -> list[Given]:
    games: list[Given] = []
    for number, raw in enumerate(text.split("\n"), 1):
        line = tidy(raw.replace("\ufeff", ""))
        if not line.strip("-=_*,;") or line.startswith(("#", "//")):
            continue
        with at_line(number):
            if len(line) > 2 * limits.LINE_LENGTH or number > MOST_LINES:
                raise Illegal("this is too long to be a list of named games")
            key, value = _pair(line)
            if (key, value.lower()) in RECORD_LINES:
                continue
            if key == "name":
                games.append({})
            elif not games and key in named.header_keys():
                raise NotUnderstood(f"{key} needs a line such as name: Catan above it")
            elif not games:
                continue  # a title
            elif not key:
                raise NotUnderstood(
                    f"{quoted(line)} is no option; to begin a game, write name: {line[:30]}"
                )
            first_line, first = games[-1].setdefault(key, (number, value))
            if first != value:
                raise NotUnderstood(f"{key} is given twice; see line {first_line}")
    return games


def _pair(line: str) -> tuple[str, str]:
    """The key is empty if the line has none."""
    line = line.lstrip("-*• ")
    if heading := HEADING.fullmatch(line):
        return "name", _unquoted(heading[1].strip())
    pair = PAIR.fullmatch(line)
    key, value = (pair[1], pair[2]) if pair else line.partition(" ")[::2]
    key = key.lower()
    if not pair and key not in named.header_keys()[1:]:
        return "", line
    return OTHER_KEYS.get(key, key), _unquoted(value)


def _unquoted(value: str) -> str:
    is_quoted = len(value) > 1 and value[0] in '"“' and value[-1] in '"”'
    return value[1:-1].strip() if is_quoted and not set(value[1:-1]) & set('"“”') else value


def _definition(given: Given) -> list[str]:
    setup = Setup(named.GAME)
    for key, (line, value) in given.items():
        with at_line(line):
            value = _usual_form(key, value)
            if value or key not in setup.options:
                named.set_header(setup, key, value)
    with at_line(given["name"][0]):
        return named.definition_of(setup)


def _usual_form(key: str, value: str) -> str:
    if key == "name":
        return value
    if key == "rows":
        names = value.split("|") if "|" in value else re.split("[,;]", value)
        return "|".join(_unquoted(name.strip()) for name in names)
    value = value.partition("#")[0].strip(" ,;").lower()
    if key == "steps":
        if re.search(r"(^| )0,\d|\d,\d+ |\d,\d{3}", value) and " " in value:
            raise NotUnderstood("write steps with spaces between, and a point in halves: 0.5 1 10")
        return re.sub("[;|]", " ", value)
    if key in ("start", "target", "rounds") and THOUSANDS.fullmatch(value):
        return re.sub("[, .'’]", "", value)
    if key == "bgg" and not re.fullmatch("[0-9]{0,9}", value):
        raise NotUnderstood(f"bgg is the game's number at BoardGameGeek, not {quoted(value)}")
    return OTHER_VALUES.get(key, {}).get(value, value)


def named_text(definitions: list[list[str]]) -> str:
    """A file that `read_named` reads back."""

    def written(line: str) -> str:
        one_row = line.startswith("rows: ") and "|" not in line and re.search("[,;]", line)
        return line + " |" if one_row else line

    return "\n".join([EXAMPLE, *("\n".join(map(written, one)) + "\n" for one in definitions)])
