"""`ocky games --add`: what it accepts, and how it tells a fault."""

import ast
import re
import subprocess
import sys

import pytest

from ocky import places
from ocky.errors import Problem
from ocky.sim import micropython_binary
from ocky_core import games
from tests.support.cli import ocky, ocky_json
from tests.support.own import FAULTY, SKITTLES, written
from tests.support.records import text

ONE_FILE = sorted(path for path in (places.CORE / "games").glob("[a-z]*.py"))
POINTS = """        return whole_number(cell, self.names[seat] + "'s pins", 0, MOST_PINS)\n"""
START = "    def __init__(self, setup):\n        super().__init__(setup)\n        {}\n\n"


def own_ids():
    return [line["id"] for line in ocky_json("games")][len(games.GAMES) :]


def scoring(*lines, start="", top=""):
    """Skittles, with those lines after the pins have been read."""
    body = POINTS.replace("return", "pins =") + "".join(f"        {one}\n" for one in lines)
    source = SKITTLES.replace(POINTS, body + "        return pins\n")
    source = source.replace("    def points", START.format(start) * bool(start) + "    def points")
    return source.replace("MOST_PINS = 27\n", f"MOST_PINS = 27\n{top}\n")


def fault_in(tmp_path, source):
    """The line that is blamed, what is said of it, and the record."""
    said = ocky("games", "--add", written(tmp_path, source), status=1).stderr
    assert own_ids() == [] and "Traceback" not in said
    first, _, record = said.partition("\nThis record shows it:\n")
    line, what = re.fullmatch(
        rf"{re.escape(str(tmp_path))}.skittles\.py:(\d+): (.*)\s*", first
    ).groups()
    return source.split("\n")[int(line) - 1].strip(), what, re.findall(r"    (.*)", record)


def test_twelve_games_are_one_file_each():
    assert len(ONE_FILE) == 12


@pytest.mark.parametrize("path", ONE_FILE, ids=lambda path: path.stem)
def test_a_built_in_game_of_one_file_is_one_that_anyone_could_have_added(path, tmp_path):
    source = path.read_text("utf-8")
    said = ocky("games", "--add", written(tmp_path, source, "my_" + path.stem))
    game = path.stem.replace("_", "-")
    assert said.stdout.startswith(f"Added {games.title(game)}, as my-{game}.") and not said.stderr
    names = [one.attr for one in ast.walk(ast.parse(source)) if isinstance(one, ast.Attribute)]
    assert [name for name in names if name[0] == "_" and f"def {name}(" not in source] == []


def test_the_starter_is_a_game_as_it_stands(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "pub_quiz.py" in ocky("games", "--new", 'Püb "Quiz"').stdout
    assert "there already" in ocky("games", "--new", "pub-quiz", status=1).stderr
    assert "built in" in ocky("games", "--new", "Mölkky", status=1).stderr
    ocky("games", "--add", "pub_quiz.py")
    (tmp_path / "a.ocky").write_text(text("pub-quiz", "Ann Bob", "round 100 | 7"))
    (found,) = ocky_json("replay", "a.ocky")
    assert (found["name"], found["winners"]) == ('Püb "Quiz"', ["Ann"])


def test_counting_its_loops_changes_nothing_that_a_game_does(tmp_path):
    helpers = """
def times(factor):
    return lambda function: lambda pins: factor * function(pins)
@times(2)
def _step(pins):
    return pins
def note(seen, pins): seen.append(pins)
"""
    source = scoring(
        "seen = []",
        "note(seen, pins); note(seen, len('é') + _step(pins))",
        "for one in 1, 2: note(seen, one)",
        "while(left := len(seen))< 5: note(seen, sum(range(left)))",
        "for _ in(): break",
        "else: seen += [a * b for a in (1,",
        "    2) for b in range(a)]",
        "pins = int(f'{sum(one for one in seen)}')",
        top=helpers,
    )
    ocky("games", "--add", written(tmp_path, source))
    (tmp_path / "a.ocky").write_text(text("skittles", "Ann Bob", "round 5 | 0"))
    scores = [one["score"] for one in ocky_json("replay", tmp_path / "a.ocky")[0]["players"]]
    assert scores == [27, 12]


def test_a_file_as_windows_saves_it_is_added(tmp_path):
    path = tmp_path / "Nine_Pins.PY"
    path.write_bytes(
        SKITTLES.replace("Skittles", "Kägel").replace("\n", "\r\n").encode("utf-8-sig")
    )
    assert "Added Kägel, as nine-pins" in ocky("games", "--add", path).stdout


@pytest.mark.parametrize("name", ["molkky", "Oh_Hell", "tally", "recent", "my game", "mölkky"])
def test_an_id_that_is_taken_or_unsafe_is_refused(tmp_path, name):
    said = ocky("games", "--add", written(tmp_path, SKITTLES, name), status=1).stderr
    assert re.search("built in|file's name", said) and own_ids() == []


def test_a_fault_is_told_by_its_line_with_the_shortest_record(tmp_path):
    line, what, record = fault_in(tmp_path, scoring("pins += 0 // (pins - 13)"))
    assert (line, what.split(":")[0]) == ("pins += 0 // (pins - 13)", "ZeroDivisionError")
    assert len(record) == 4 and "13" in record[-1].split()


def test_a_fault_that_needs_a_third_hand_gets_three_hands(tmp_path):
    line, _, record = fault_in(tmp_path, scoring("pins += (0, 0, 0)[self.round]"))
    assert line == "pins += (0, 0, 0)[self.round]" and 6 <= len(record) <= 8


@pytest.mark.parametrize(
    ("source", "line", "what"),
    [
        (SKITTLES.replace("(2, 12)", "(2, 12"), "PLAYERS = (2, 12", "never closed"),
        (SKITTLES.replace("(2, 12)", "(2, 40)"), "PLAYERS = (2, 40)", "fewest and the most"),
        (SKITTLES.replace("TITLE", "NAME"), "class Rules(RoundGame):", "needs a TITLE"),
        (SKITTLES.replace("class Rules", "class Mine"), SKITTLES.split("\n")[0], "class Rules"),
        (SKITTLES.replace("def points", "def pts"), "class Rules(RoundGame):", "method points"),
        (SKITTLES.replace('"rounds"', '"date"'), "OPTIONS =", "option date cannot be set"),
        (scoring(top="import os"), "import os", "cannot import os"),
        (scoring(top="PINS = PIN"), "PINS = PIN", "NameError"),
        (scoring(top="while True: pass"), "while True: pass", "still running"),
        (scoring(top="raise SystemExit"), "raise SystemExit", "SystemExit"),
        (scoring("while pins == 9: pass"), "while pins == 9: pass", "still running"),
        (scoring("pins = None"), "def points", "TypeError"),
        (scoring("pins /= 2"), "def points", "whole number"),
        (scoring("whole_number('x', 'it')"), "def points", "took no answer"),
        (scoring("self.best[seat] = pins", start="self.best = {}"), "self.best =", "undo cannot"),
        (scoring("SEEN.append(pins)", top="SEEN = []"), "SEEN = []", "shared by all games"),
        (SKITTLES + "\n    def notes(self, side):\n        return [side]\n", "def notes", "text"),
        (scoring("self.outcome = pins > 20"), "def points", "outcome must be text"),
        (SKITTLES + "\n    def remark(self, side):\n        return SIGN\n", "return SIGN", "SIGN"),
    ],
    ids=lambda value: "" if "\n" in value else value,
)
def test_a_faulty_game_is_refused(tmp_path, source, line, what):
    found = fault_in(tmp_path, source)
    assert found[0].startswith(line) and what in found[1]


def test_a_correction_must_open_on_what_was_entered(tmp_path):
    source = (places.CORE / "games/molkky.py").read_text("utf-8").replace("if ask.old", "if False")
    line, what, record = fault_in(tmp_path, source)
    assert line.startswith("def ask_throw") and "ask.old" in what and len(record) == 4


@pytest.mark.parametrize(
    ("source", "line", "what"),
    [
        (scoring("cell.title()"), "cell.title()", "'title'"),
        (scoring("pins += len('É'.lower().replace('é', ''))"), "class Rules", "ASCII case"),
        (scoring("match pins:", "    case 1: pass"), "match pins:", "cannot read"),
        (scoring("spare = [0] * 200_000"), "spare =", "out of memory"),
    ],
    ids=["method", "case", "syntax", "memory"],
)
def test_what_micropython_cannot_take_is_refused(tmp_path, source, line, what):
    found = fault_in(tmp_path, source)
    assert found[0].startswith(line) and what in found[1] and "MicroPython" in found[1]


def test_with_no_micropython_to_be_had_it_says_what_was_not_checked(tmp_path, monkeypatch):
    def offline():
        raise Problem("could not fetch MicroPython")

    monkeypatch.setattr(micropython_binary, "find", offline)
    assert "not run on it" in ocky("games", "--add", written(tmp_path, FAULTY)).stderr
    assert own_ids() == ["skittles"]


def test_a_fault_that_needs_a_newcomer_is_only_a_warning(tmp_path):
    source = scoring("self.last[seat] = pins", start="self.last = [0] * len(self.names)")
    said = ocky("games", "--add", written(tmp_path, source)).stderr
    assert "IndexError" in said and "join Late" in said and own_ids() == ["skittles"]


def test_one_faulty_file_adds_none_of_them(tmp_path):
    good, bad = written(tmp_path, SKITTLES, "good"), written(tmp_path, scoring("1 / 0"))
    ocky("games", "--add", good, "--add", bad, status=1)
    assert own_ids() == []


@pytest.mark.slow
def test_two_commands_at_once_each_add_their_game(tmp_path):
    command = [sys.executable, "-m", "ocky", "games", "--add"]
    both = [subprocess.Popen([*command, written(tmp_path, SKITTLES, name)]) for name in "ab"]
    assert [process.wait() for process in both] == [0, 0] and own_ids() == ["a", "b"]
