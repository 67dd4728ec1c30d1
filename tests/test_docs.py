"""The manual stays true."""

import doctest
import os
import re
import shutil
import subprocess
import sys

import pytest

from benchmarks import figures
from ocky.cli import ocky as group
from ocky_core import Refused, computer_move, games, read_record
from tests.support.cli import ocky, ocky_json
from tests.support.samples import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *ROOT.glob("hardware/*.md")]
GENERIC_CHECKS = """
import sys
from pathlib import Path
from ocky.party.catalogue import CATALOGUE
from tests.support.random_play import play
from tools.screens.tour import legs
from tools.screens.visitor import Visitor

assert play("matchsticks", "play", 1).events
assert "matchsticks" in [game.id for game in CATALOGUE]
with Visitor(Path(sys.argv[1]), "pimoroni") as visitor:
    legs()["matchsticks"](visitor)
assert not visitor.faults and not visitor.console, (visitor.faults, visitor.console)
"""


def follow_the_guide(root):
    """Each block of Python in it begins with a comment that says where it goes."""
    guide = (ROOT / "docs/reference/play-mode.md").read_text("utf-8")
    for place, source in re.findall(r"```(?:python)?\n# (.*?)\n(.*?)```", guide, re.S):
        path = root / place.split()[-1]
        if table := re.match(r"in (\w+),", place):
            opening = table[1] + " = (\n"
            source = path.read_text("utf-8").replace(opening, opening + source)
        path.parent.mkdir(exist_ok=True)
        (path.parent / "__init__.py").touch()
        path.write_text(source, "utf-8")


@pytest.fixture(scope="module")
def code_with_the_guides_games(tmp_path_factory):
    root = tmp_path_factory.mktemp("guide")
    layers = [shutil.copytree(ROOT / name, root / name) for name in ("shared", "firmware", "host")]
    follow_the_guide(root)
    return os.pathsep.join(map(str, [*layers, ROOT]))


@pytest.fixture
def guides_games(code_with_the_guides_games, monkeypatch):
    """Simulators and other child processes have them."""
    monkeypatch.setenv("PYTHONPATH", code_with_the_guides_games)


def python(*arguments, typed=""):
    done = subprocess.run([sys.executable, *arguments], input=typed, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_makers_page_leads_to_scoring_on_the_simulator(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = "".join(path.read_text("utf-8") for path in sorted(ROOT.glob("docs/**/own-games.md")))
    commands = re.findall(r"^ocky (games .*?) +#", page, re.M)
    assert [ocky(*command.split()).stdout.split()[0] for command in commands] == ["Wrote", "Added"]
    for name, source in re.findall(r"```python\n# (.*?)\n(.*?)```", page, re.S):
        (tmp_path / name).write_text(source, "utf-8")
        ocky("games", "--add", name)
    assert [line["id"] for line in ocky_json("games")][-2:] == ["pig", "skittles"]
    steps = (
        "press a; choose Skittles; choose Start; press a; type 27; press a; type 7; press a; "
        "expect Hand 2/6; expect 37; press b; choose New game; choose Pig; choose Start; "
        "press a; type 1; press a; expect ends the turn; type 00; press a; expect reached 100"
    )
    (tmp_path / "steps").write_text(steps.replace("; ", "\n"))
    ocky("sim", "--script", "steps")


def test_the_guides_play_game_gives_a_hint_and_is_won_on_the_device(guides_games, switch_on):
    table = switch_on()
    table.do("press a", "choose Matchsticks", "choose Start", "press right a", "expect 19 left")
    table.do("press b", "choose Hint", "press a", "expect 16 left", "expect Player 2 took 3")
    table.press("a " * 16)
    assert table.device.call("view")["result"]["winners"] == ["Player 2"]


def test_the_guides_computer_player_wins_in_the_terminal(guides_games):
    command = ("-m", "ocky", "play", "matchsticks", "-p", "Ann", "-p", "strong")
    printed = python(*command, typed="take 3\n" + "take 1\n" * 4)
    assert re.findall(r"Robot 1 took (\d)", printed) == ["2", "3", "3", "3", "3"]


def test_the_guides_games_pass_the_checks_that_every_game_gets(guides_games, tmp_path):
    python("-c", GENERIC_CHECKS, tmp_path)


@pytest.mark.parametrize("page", ["rules-library.md", "pad.md"])
def test_the_library_example_works_as_written(page):
    path = ROOT / "docs/reference" / page
    results = doctest.testfile(str(path), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed


def test_importing_the_library_loads_no_game():
    loaded = python("-c", "import sys, ocky_core; print(*sys.modules)").split()
    assert [name for name in loaded if re.match(r"ocky_core\.(games\.|parts)", name)] == []


@pytest.mark.parametrize(
    ("record", "level", "why"),
    [
        ("game: boxes", "strong", "only with mode: play"),
        ("game: boxes;mode: play", "hard", "easy or strong"),
        ("game: boxes;mode: play;end", "easy", "no seat is to act"),
        ("game: scrabble;mode: play;seed: 1", "easy", "needs the word list"),
    ],
)
def test_the_library_says_why_the_computer_cannot_move(record, level, why):
    match = read_record(["player: Ann", "player: Bob", *record.split(";")])
    with pytest.raises(Refused, match=why):
        computer_move(match, level)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_docs_stay_short():
    def words(pages):
        return sum(len(page.read_text("utf-8").split()) for page in pages)

    assert words(page for page in PAGES if page.parent.name != "reference") <= 8000
    assert words([*PAGES, ROOT / "CREDITS.md"]) < 24_000


def test_a_benchmarks_output_replaces_only_its_own_block(tmp_path, monkeypatch):
    page = tmp_path / "figures.md"
    blocks = [f"`python -m benchmarks.{name}`\n\n```\nold\n```\n\n" for name in ("a 1", "b", "a 2")]
    page.write_text("".join(blocks))
    monkeypatch.setattr(figures, "PAGE", page)
    monkeypatch.setattr(figures, "measure", lambda command: command[-1] + "\n")
    figures.main(["a"])
    assert re.findall(r"```\n(\w+)\n```", page.read_text()) == ["1", "old", "2"]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_pictures_commands_and_flags_exist(page):
    text = page.read_text("utf-8")
    for target, anchor in re.findall(r'(?:\]\(|src=")(?!https?:)([^)#"]*)#?([^)"]*)', text):
        path = page.parent / target if target else page
        assert path.exists(), target
        assert not anchor or anchor in anchors(path), f"{target}#{anchor}"
    for name, rest in re.findall(r"(?:`|^|\$ )(?:ocky|\./run) ([a-z]+)([^`\n#]*)", text, re.M):
        command = group.get_command(None, name)
        if name in ("test", "lint") or (command is None and f"`ocky {name}" not in text):
            continue
        assert command, name
        known = [command, *getattr(command, "commands", {}).values()]
        flags = {flag for one in known for param in one.params for flag in param.opts} | {"--help"}
        assert set(re.findall(r"(?<= )--[a-z0-9-]+", rest)) <= flags, f"ocky {name}{rest}"


def test_every_game_has_a_page():
    index = (ROOT / "docs/games/README.md").read_text("utf-8")
    assert [game for game in games.ids() if f"`{game}`" not in index] == []
