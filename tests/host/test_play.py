"""Where `ocky play` keeps a game, and what it takes and will not write over."""

import pytest

from ocky.records import read_record
from tests.support.cli import ocky, ocky_json

BOTS = ("play", "boxes", "--set", "dots=3x3", "--bots")
FRIDAY = "game: tally\nplayer: Ann\nadd 1 5\n"


@pytest.mark.parametrize("text", [FRIDAY, "name\nAnn\nBob\n"])
def test_the_computers_game_does_not_replace_a_file_that_someone_made(tmp_path, text):
    path = tmp_path / "friday.ocky"
    path.write_text(text)
    assert "there already" in ocky(*BOTS, "--record", path, status=1).stderr
    assert path.read_text() == text


def test_the_computers_game_replaces_its_last(tmp_path):
    path = tmp_path / "game.ocky"
    for seed in (1, 2):
        ocky(*BOTS, "--seed", seed, "--record", path)
    assert "seed: 2\n" in path.read_text()


def test_a_game_carried_on_under_another_name_replaces_nothing(tmp_path):
    first, other, new = (tmp_path / f"{name}.ocky" for name in ("first", "other", "new"))
    first.write_text(FRIDAY)
    other.write_text(FRIDAY + "add 1 1\n")
    ocky("play", first, "--record", other, status=1)
    ocky("play", first, "--record", new, stdin="add 1 2\n")
    results = ocky_json("replay", first, other, new)
    assert [one["players"][0]["score"] for one in results] == [5, 6, 7]


def test_flags_that_a_saved_game_would_ignore_are_refused(tmp_path):
    (tmp_path / "a.ocky").write_text(FRIDAY)
    assert "its own players" in ocky("play", tmp_path / "a.ocky", "--bots", status=2).stderr


def test_a_game_joins_the_library_with_its_first_move(tmp_path):
    play = ("play", "tally", "-p", "Ann", "--library", tmp_path)
    ocky(*play, stdin="quit\n")
    assert list(tmp_path.glob("*.ocky")) == []
    said = ocky(*play, stdin="add 1 5\nquit\n").stdout
    (path,) = tmp_path.glob("*.ocky")
    assert f"To carry on: ocky play {path}" in said


def test_a_game_that_is_not_kept_has_a_plain_heading():
    assert "\nBoxes\nPlace" in ocky(*BOTS).stdout


def test_a_game_played_here_is_still_one_game_after_a_push_and_a_sync(switch_on, plug_in, tmp_path):
    ocky("play", "tally", "-p", "Ann", "--library", tmp_path, stdin="add 1 5\n")
    (path,) = tmp_path.glob("*.ocky")
    port = plug_in(switch_on())
    ocky("push", path, "--port", port)
    assert "0 new" in ocky("sync", "--port", port, "--library", tmp_path).stdout
    (row,) = ocky("list", "--library", tmp_path).stdout.splitlines()[2:]
    assert row.split()[0] == path.stem[-len("193000-1f2e") :]


@pytest.mark.parametrize(
    ("game", "typed", "events"),
    [
        ("tally", "10+5;Ann 3;5-;1 | 2", "score 1 15;add 1 3;score 2 -5;round 1 | 2"),
        ("twitch", "K 7;-", "score 1 K 7;score 2 -"),
        ("darts", "20+20+5;179;60", "throw 45;throw 60"),
        ("yahtzee", "3 of a kind;22;ones 3", "box 1 three-kind 22;box 2 ones 3"),
        ("suicide-chess", "bob;draw;undo;redo", "win 2;draw;undo;draw"),
        ("scrabble", "12+30", "score 42"),
    ],
)
def test_the_pads_prompts_are_answered_in_the_terminal(tmp_path, game, typed, events):
    path, players = tmp_path / "game.ocky", ("-p", "Ann", "-p", "Bob")
    lines = typed.replace(";", "\n") + "\nquit\n"
    ocky("play", game, *players, "--mode", "table", "--record", path, stdin=lines)
    assert list(read_record(path).log) == events.split(";")


def test_show_gives_the_sheet_as_a_table_and_as_json(tmp_path):
    path = tmp_path / "game.ocky"
    path.write_text("game: tally\nplayer: Ann\nplayer: Bob\nround 5- | 6\nscore 2 1\n")
    (shown,) = ocky_json("show", path)
    assert shown["sheet"] == [["Round 1", "-5", "6"], ["Round 2", "", "1"]]
    assert [side["waiting"] for side in shown["standing"]["sides"]] == [True, False]
    assert ["Total", "-5", "7"] in map(str.split, ocky("show", path).stdout.splitlines())
