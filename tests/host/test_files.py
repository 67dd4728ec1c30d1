"""What every command that reads or writes a file has in common."""

import os
import zipfile

import pytest

from tests.support.cli import ocky, ocky_json

PLAY = ("play", "boxes", "-o", "dots=3x3", "--bots", "--seed", 1, "--record")


def test_a_record_is_written_through_a_link_which_stays_a_link(tmp_path):
    link, target = tmp_path / "link.ocky", tmp_path / "target.ocky"
    link.symlink_to(target)
    ocky(*PLAY, link)
    assert link.is_symlink() and ocky_json("replay", target)[0]["finished"]


def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    guests, pipe = tmp_path / "guests.csv", tmp_path / "page.html"
    guests.write_text("name\nAnn\nBob\n")
    os.mkfifo(pipe)
    reader = os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)
    ocky("party", guests, "--minutes", 10, "--page", pipe)
    assert pipe.is_fifo() and os.read(reader, 15) == b"<!doctype html>"
    os.close(reader)


def test_a_failed_write_names_the_file_and_leaves_no_draft(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    path = tmp_path / "game.ocky"
    assert ocky(*PLAY, path, status=1).stderr == f"{path}: No space left on device\n"
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("command", [("replay",), ("deck",), ("party", "--minutes", 30)])
@pytest.mark.parametrize("name", ["book.xlsx", "book.csv"])
def test_a_workbook_is_told_to_be_saved_as_csv(tmp_path, command, name):
    with zipfile.ZipFile(tmp_path / name, "w") as book:
        book.writestr("xl/workbook.xml", "<workbook/>")
    assert "save it as CSV" in ocky(*command, tmp_path / name, status=1).stderr


def test_a_deck_reads_from_a_fenced_table_with_a_spreadsheets_numbers(tmp_path):
    deck = ocky_json("deck")
    rows = [f"{one['letter']},{one['count']:.2f},{one['value']:.1E}" for one in deck]
    (tmp_path / "deck.csv").write_text("\n".join(["```csv", "letter,count,value", *rows, "```"]))
    assert ocky_json("deck", tmp_path / "deck.csv") == deck


def test_a_header_given_on_import_is_used_or_said_not_to_be(tmp_path):
    gcg, record = tmp_path / "a.gcg", tmp_path / "b.ocky"
    gcg.write_text("#player1 a Ann\n#player2 b Bob\n>a: AEIQRUZ 8H QUIZ +44 44\n")
    record.write_text("game: tally\nplayer: Ann\n")
    said = ocky("import", gcg, record, "--set", "date=2026-05-01").stderr
    assert said.startswith(f"{record}: --set is not used")
    assert {one["game"]: one["date"] for one in ocky_json("list")} == {
        "scrabble": "2026-05-01",
        "tally": None,
    }
