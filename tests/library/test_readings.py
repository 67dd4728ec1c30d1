"""A sheet's reading is shown, can be stated, is asked about when in doubt, and is remembered."""

import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.support.cli import ocky, ocky_json

CASES = Path(__file__).with_name("imports")
SIDES = "red_1,red_2,yellow_1,yellow_2,red,yellow / jj,zo,kk,mo,10,6 / jj,kk,zo,mo,4,10"
FINNISH = "Peli,Pelaaja,Pisteet,Tiet / 1,Aino,10,3 / 1,Eero,7,9 / 2,Aino,6,5 / 2,Eero,10,6"
TOLD = shlex.split("--column *=skip --column Peli=game --column B=name --column pisteet=Score")


def run_likeliest(said):
    return ocky(*shlex.split(said.splitlines()[-1])[1:]).output


@pytest.mark.parametrize(
    "case",
    list(map(json.loads, (CASES / "imports.jsonl").read_text().splitlines())),
    ids=lambda case: case["name"],
)
def test_each_kind_of_file_comes_in_right_or_with_the_command_that_is_printed(
    library, tmp_path, case
):
    asks = ("side-columns", "zero-for-absent", "derived-columns", "unknown-headings")
    is_unsure = case["name"] in (*asks, "unnamed-column", "league-rounds")
    for run in case["runs"]:
        path = shutil.copy(CASES / run["file"], tmp_path / run.get("as", run["file"]))
        said = ocky("import", path, "--library", library, *run.get("flags", []), status=is_unsure)
        if is_unsure:
            assert case["may_ask"] and not library.games()
            run_likeliest(said.stderr)
    assert library.standings() == case["played_and_won"]
    assert len(library.games()) == case.get("games", len(library.games()))


def test_an_import_prints_its_reading_and_each_players_games_and_wins(bring):
    said = bring("Date,Room,Ann,Pot / 2026-01-09,12,10,3 / 2026-01-10,4,7,3").splitlines()
    assert said[0].endswith("2 games, one a row; Date=date, Room=player, Ann=player; skipped Pot")
    assert [line.split() for line in said[3:5]] == [["Room", "2", "1"], ["Ann", "2", "1"]]
    assert said[5].endswith("log.csv: 2 added, 0 changed, 0 the same")


@pytest.mark.parametrize(
    ("text", "why", "standings"),
    [
        (SIDES, '"red_1", "red_2"', {"jj": [2, 1], "zo": [2, 2], "kk": [2, 0], "mo": [2, 1]}),
        (FINNISH, 'under "Pelaaja"', {"Aino": [2, 1], "Eero": [2, 1]}),
        (
            FINNISH.replace("Aino", "jj").replace("Eero", "zo"),
            "Pelaaja",
            {"jj": [2, 1], "zo": [2, 1]},
        ),
        ("Pelaaja,Pisteet / Aino,10 / Eero,7", "Pelaaja", {"Aino": [1, 1], "Eero": [1, 0]}),
        (
            "Date,Guest,Local,Guest goals,Local goals / 2026-01-09,Ann,Bob,1,3",
            '"Guest" and "Local"',
            {"Ann": [1, 0], "Bob": [1, 1]},
        ),
        (
            "Game,Player,Rival,Result / 1,Ann,Bob,W / 2,Bob,Cy,L / 3,Cy,Ann,W",
            '"Rival" holds players',
            {"Ann": [1, 1], "Bob": [1, 0], "Cy": [1, 1]},
        ),
        ("Week,Ann,Bob,Bob Melds / 1,10,5,40", "figure of Bob's", {"Ann": [1, 1], "Bob": [1, 0]}),
        (
            "Game,Player,Score,Rank / 1,Ann,5,1 / 1,Bob,9,2 / 1,Cy,1,3 / 2,Ann,4,1 / 2,Bob,6,2"
            " / 2,Cy,2,3",
            'contradict "Rank" in 2 of 2',
            {"Ann": [2, 0], "Bob": [2, 2], "Cy": [2, 0]},
        ),
        (
            "Week,Ann,Bob,Winner / 1,9,1,Ann / 2,9,1,Bob / 3,1,9,Ann / 4,1,9,Bob",
            '--column "Winner=winner"',
            {"Ann": [4, 2], "Bob": [4, 2]},
        ),
    ],
    ids=range(9),
)
def test_where_the_guess_is_not_sure_nothing_is_added_until_a_reading_is_stated(
    bring, library, text, why, standings
):
    said = bring(text, status=1)
    assert why in said and not library.games()
    run_likeliest(said)
    assert library.standings() == standings


@pytest.mark.parametrize(
    "text",
    [
        "Date,Board,JJ,Mum / 2026-01-09,Coast,9,1 / 2026-01-09,Hills,9,1 / 2026-01-16,Coast,1,9"
        " / 2026-01-16,Hills,1,9",
        "Week,JJ spirit,Mum spirit,JJ,Mum / 1,Owl,Fox,9,1 / 2,Fox,Owl,1,9",
        "Week,Referee,Ann,Bob / 1,Dave,9,1 / 2,Mike,1,9",
        "Week,Ann,Ann B / 1,9,1 / 2,1,9",
    ],
    ids=range(4),
)
def test_other_text_and_an_initial_raise_no_doubt(bring, library, text):
    bring(text)
    assert len(library.standings()) == 2


def test_a_sheet_of_which_most_rows_are_refused_adds_nothing(bring, library, tmp_path):
    rows = [["Week", "Ann", "Bob"], [1, "9?", 1], [2, "3?", 1], [3, 1, 9]]
    said = bring(" / ".join(",".join(map(str, row)) for row in rows), status=1)
    assert "most rows are refused, as on line 2" in said and not library.games()
    ocky(*shlex.split(said.splitlines()[-1])[1:], status=1)
    assert library.standings() == {"Ann": [1, 0], "Bob": [1, 1]}
    book = openpyxl.Workbook()
    for name, cells in {"Junk": rows, "Our log": [["Week", "Cy"], [1, 5]]}.items():
        sheet = book.create_sheet(name)
        for row in cells:
            sheet.append(row)
    book.save(tmp_path / "book.xlsx")
    said = bring(None, name="book.xlsx", status=1)
    assert said.endswith("--sheet 'Our log'\n") and "1 added" in run_likeliest(said)
    assert 'it has "Junk" and "Our log"' in bring(None, "--sheet", "x", name="book.xlsx", status=1)
    assert "1 added" in bring(
        None,
        "--sheet",
        "junk",
        *TOLD[:2],
        "--column",
        "Bob=player",
        "--rows",
        "rounds",
        name="book.xlsx",
    )
    assert len(library.games()) == 3


@pytest.mark.parametrize(
    ("text", "columns", "games"),
    [
        ("2026-01-09,10,5 / 2026-01-10,3,7", "A=date B=player:Ann C=player:Bob", "10* 5, 3 7*"),
        ("Lista / Ketkä,Voitti / Ann+Bob,Bob", "Ketkä=names Voitti=winner", "None None*"),
        ("a,b,c / Ann,Bob,21-15", "a=name:x b=name:y c=score", "21* 15"),
        ("a,b,c / Ann,Bob,2", "a=name:1 b=name:2 c=winner", "None None*"),
        ("a,b / Ann,Bob", "a=name:last b=name:1st", "None None*"),
        ("n,k,p / 1,Ann,4 / 1,Bob,1 / 2,Ann,1 / 2,Bob,9", "n=round k=name p=score", "5 10*"),
        ("k,j,p / Ann,x,4 / Bob,y,1 / Cy,x,4", "k=name j=team p=score", "4* 1 4*"),
        ("k,s / Ann,2 / Bob,1", "k=name s=place", "None None*"),
        ("k,Azul,Go / Ann,2,1 / Bob,1,5", "k=name *=game-score", "2* 1, 1 5*"),
        ("Date,Total,Par / 2026-01-09,3,4", "Total=player Par=player", "3 4*"),
    ],
    ids=range(10),
)
def test_stated_roles_make_the_games(tmp_path, text, columns, games):
    (tmp_path / "a.csv").write_text(text.replace(" / ", "\n"), "utf-8")
    flags = [word for one in columns.split() for word in ("--column", one)]
    found = [
        " ".join(f"{x['score']}" + "*" * (x["name"] in one["winners"]) for x in one["players"])
        for one in ocky_json("replay", tmp_path / "a.csv", *flags)
    ]
    assert ", ".join(found) == games


@pytest.mark.parametrize(
    "text",
    [
        "Week,Ann,Bob,Cy / 1,5,0.0,3 / 2,poissa,4,1",
        "Wk,Name,Pts,Won / 1,Ann,5,y / 1,Bob,0,n / 1,Cy,3,n / 2,Ann,Poissa / 2,Bob,4,y / 2,Cy,1,n",
        "p1,p2,p3,p1 score,p2 score,p3 score / Ann,Bob,Cy,5,0,3 / Ann,Bob,Cy,poissa,4,1",
        "Game,Round,Ann,Bob,Cy / 1,1,5,0,0 / 1,2,0,0,3 / 2,1,poissa,4,1",
    ],
    ids=range(4),
)
def test_those_marked_absent_did_not_play_in_any_layout(bring, library, text):
    bring(text, "--absent", "0", "--absent", "poissa")
    assert library.standings() == {"Ann": [1, 1], "Bob": [1, 1], "Cy": [2, 0]}


@pytest.mark.parametrize(
    ("flag", "status", "words"),
    [
        ("Pelaaja", 2, "HEADING=ROLE"),
        ("Pelaaja=nmae", 2, '"nmae" is no role'),
        ("Pelaja=name", 1, 'no column is called "Pelaja"; there are "Peli", "Pelaaja"'),
        ("Pelaaja=name Tiet=player", 1, "give each player a column, or make one name"),
        ("Pisteet=player Tiet=game-score", 1, "game-score, but none is name"),
        ("Pelaaja=name:1 Tiet=score:2", 1, "none is name:2"),
    ],
)
def test_a_statement_that_cannot_hold_is_refused_with_the_cause(
    bring, library, flag, status, words
):
    flags = [word for one in flag.split() for word in ("--column", one)]
    assert words in bring(FINNISH, *flags, status=status) and not library.games()


def test_the_library_remembers_a_reading_for_as_long_as_the_headings_last(bring, library):
    bring(FINNISH, *TOLD, "--game", "Catan", "--set", "place=Home")
    said = bring(FINNISH + " / 3,Aino,10,1 / 3,Eero,2,9")
    assert "as before with --game Catan;" in said and "1 added, 0 changed, 2 the same" in said
    assert "1 added" in bring("Peli,Pelaaja,Pisteet,Tiet / 9,Aino,1,1 / 9,Eero,2,0", name="b.csv")
    assert "Pelaaja" in bring(None, "--afresh", status=1)
    assert "as before" not in bring("Round,Cy,Di / 1,5,3")
    listed = ocky_json("list", "--library", library)
    found = sorted((one["name"], one["place"] or "") for one in listed)
    assert found == [("Catan", ""), *[("Catan", "Home")] * 2, *[("Tally", "")] * 2]


def test_what_was_true_of_one_day_is_not_remembered(bring, library):
    flags = ("--skip", "Cy", "--skip", "row 3", "--column", "*=skip", "--column", "Ann=player")
    bring("Ann,Cy / 5, / 99,", *flags, "--rows", "rounds")
    bring("Ann,Cy,Di / 1,2,3 / 7,1,1")
    assert library.standings() == {"Ann": [2, 2], "Cy": [1, 0], "Di": [1, 0]}
    assert "Ann 8" in ocky("list", "--library", library).stdout


@pytest.mark.parametrize(
    ("typed", "status", "winners"),
    [
        (
            ["", "?", "Z=name", "E=score:2", "yellow=score:1", "y"],
            0,
            {"kk": 2, "jj": 1, "mo": 1, "zo": 0},
        ),
        (["n"], 1, {}),
    ],
    ids=["changed", "left"],
)
def test_at_a_terminal_the_first_rows_are_shown_under_roles_that_can_be_changed(
    library, tmp_path, typed, status, winners
):
    (tmp_path / "a.csv").write_text(SIDES.replace(" / ", "\n"))
    ours, theirs = os.openpty()
    os.write(ours, "\n".join([*typed, ""]).encode())
    words = [sys.executable, "-m", "ocky", "import", tmp_path / "a.csv", "--library", library.root]
    child = subprocess.Popen(words, stdin=theirs, stdout=theirs, stderr=subprocess.DEVNULL)
    os.close(theirs)
    shown = b""
    with pytest.raises(OSError):  # which is how a terminal ends
        while True:
            shown += os.read(ours, 4096)
    os.close(ours)
    assert child.wait() == status
    assert b"A=name:1   B=name:1   C=name:2" in shown and b"jj         zo         kk" in shown
    assert {name: won for name, (_, won) in library.standings().items()} == winners


@pytest.mark.parametrize("name", ["Hearts.csv", "golf night 3.csv"])
def test_a_title_that_names_a_game_says_that_the_lowest_wins(bring, library, name):
    assert "lowest wins" in bring("Ann,Bob / 1,20 / 5,3", name=name)
    assert "lowest wins" in bring(f"{name[:-4]} / Ann,Bob / 2,30 / 5,3")
    assert "lowest wins" not in bring("Ann,Bob / 40,1 / 5,3", name="Golf club Scrabble.csv")
    assert library.standings() == {"Ann": [3, 3], "Bob": [3, 0]}


def test_a_star_breaks_a_tie_and_says_so(bring, library):
    assert "Bob won the tie" in bring("Week,Ann,Bob / 1,10,10* / 2,10,3*")
    assert library.standings() == {"Ann": [2, 1], "Bob": [2, 1]}


@pytest.mark.parametrize("block", ["Totals / Ann,Bob", "Ann Total,Bob Total"])
def test_a_block_of_totals_is_checked_and_is_no_game(bring, library, block):
    bring(f"Ann,Bob / 30,5 / 8,41 /  / {block} / 38,46")
    assert library.standings() == {"Ann": [1, 0], "Bob": [1, 1]}


def test_rounded_scores_may_miss_their_total_by_a_hundredth(bring):
    said = bring("Round,Ann / 1,33.333333 / 2,33.333333 / 3,33.333333 / Total,100")
    assert "rounded to 33.33" in said and "Ann 99.99" in said


def test_what_a_row_is_is_not_remembered_for_a_sheet_of_another_layout(bring, library):
    bring("Date,Ann,Bob / 2026-01-09,10,5 / 2026-01-09,3,7", "--rows", "games")
    assert "1 added" in bring("Round,Ann,Bob / 1,8,1 / 2,2,4")
