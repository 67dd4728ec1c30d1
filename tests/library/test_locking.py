"""Several commands at once, and editors that take no lock."""

import os
import subprocess
import sys

import pytest
from filelock import FileLock

from ocky.errors import Problem
from ocky.library import locking, renaming
from ocky.play.saving import GameFile
from ocky.records import read_record
from ocky.textfile import write_atomically
from tests.support.cli import ocky, ocky_json

# Says when it is loaded and waits for the word, so that all the commands really overlap.
AT_THE_WORD = """
import importlib, sys
from ocky.cli import main
importlib.import_module("ocky.commands." + sys.argv[1])
print(flush=True)
input()
main()
"""


def at_once(*commands):
    pipes = dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
    running = [
        subprocess.Popen([sys.executable, "-c", AT_THE_WORD, *map(str, words)], text=True, **pipes)
        for words in commands
    ]
    for process in running:
        process.stdout.readline()
    for process in running:
        print(file=process.stdin, flush=True)
    said = [process.communicate()[0] for process in running]
    assert [process.returncode for process in running] == [0] * len(running)
    return said


def test_corrections_a_renaming_and_imports_at_once_all_take_effect_once(library, tmp_path):
    path = library.tally("a", {"Ann": 0}, events=["add 1 0"] * 300)
    (tmp_path / "sheet.csv").write_text("Cy,Di\n5,7\n")
    there = ("--library", library)
    said = at_once(
        *[("correct", "a", "add", 1, points, *there) for points in (1, 10, 100)],
        ("players", "rename", "Ann", "Anne", *there),
        *[("import", tmp_path / "sheet.csv", *there)] * 2,
    )
    state = read_record(path).state
    assert (state.names, state.totals) == (["Anne"], [111])
    assert sum("1 the same" in text for text in said) == 1
    assert len(ocky_json("list", *there)) == 2


def test_corrections_at_once_to_a_file_in_no_library_all_take_effect(library):
    path = library.tally("a", {"Ann": 0}, events=["add 1 0"] * 300)
    at_once(*[("correct", path, "add", 1, points) for points in (1, 10, 100)])
    assert read_record(path).state.totals == [111]
    assert list(library.root.iterdir()) == [path]


def test_every_writer_waits_for_the_library_and_says_so(library, switch_on, plug_in, monkeypatch):
    path = library.tally("a", {"Ann": 0, "Bob": 0}, events=())
    monkeypatch.setattr(locking, "QUIET_WAIT", 0)
    monkeypatch.setattr(locking, "PATIENCE", 0)
    before, there = library.contents(), ("--library", library)
    port = ("--port", plug_in(switch_on()))
    locking.make_library(library.root)
    with FileLock(library.root / ".sync" / "lock"):
        for words in (
            ("correct", path, "end"),
            ("players", "merge", "Ann", "Cy", *there),
            ("import", path, *there),
            ("sync", *port, *there),
            ("push", path, *port),
            ("play", path),
        ):
            assert "still using it" in ocky(*words, status=1, stdin="end\n").stderr
        ocky("list", *there)
    assert library.contents() == before


def test_a_renaming_does_not_save_over_what_an_editor_has_just_saved(library, monkeypatch):
    path = library.tally("a", {"Ann": 1}, events=())
    plan = renaming.plan

    def plan_and_edit(*args):
        drafts = plan(*args)
        library.tally("a", {"Ann": 1}, events=["add 1 5"])
        return drafts

    monkeypatch.setattr(renaming, "plan", plan_and_edit)
    result = ocky("players", "rename", "Ann", "Anne", "--library", library, status=1)
    assert "just changed" in result.stderr
    assert read_record(path).state.totals == [6]


def test_a_game_in_the_terminal_does_not_save_over_a_correction(library):
    path = library.tally("a", {"Ann": 1}, events=())
    playing = GameFile.resumed(path, None, None)
    playing.match.apply("add 1 2")
    playing.save()
    ocky("correct", path, 1, "round 10")
    playing.match.apply("add 1 4")
    with pytest.raises(Problem, match="last move was not saved"):
        playing.save()
    assert read_record(path).state.totals == [12]


def test_drafts_left_by_killed_commands_are_cleared_away(library, tmp_path):
    library.tally("2026/a", {"Ann": 1}, events=())
    stale = [library.root / "2026" / ".b.ocky.77.part", tmp_path / ".games.csv.77.part"]
    kept = [library.root / "film.part", tmp_path / ".other.77.part", tmp_path / ".games.csv.8.part"]
    for path in stale + kept:
        path.touch()
    for path in (stale[1], kept[1]):
        os.utime(path, (0, 0))
    ocky("correct", "last", "end", "--library", library)
    write_atomically(tmp_path / "games.csv", b"")
    assert set(tmp_path.rglob("*.part")) == set(kept)
