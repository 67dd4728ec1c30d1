"""Sheets that hold many games. A result is written "Ann 10*, Bob 5", with a star for a winner."""

import json
import zipfile
from datetime import datetime
from pathlib import Path

import openpyxl
import pytest

from ocky import formats
from ocky_core.match import Match
from tests.support.cli import ocky, ocky_json

TWO = ["Ann 10*, Bob 5", "Ann 3, Bob 7*"]
THREE = [*TWO, "Bob 2, Cy 9*"]
SAMPLES = Path(__file__).with_name("sheets")
NO_SCORES = ["Ann*, Bob", "Ann, Bob*"]


@pytest.fixture
def log(tmp_path):
    """Saves rows that are written with " / " between them."""

    def save(text):
        path = tmp_path / "log.csv"
        path.write_text(text.replace(" / ", "\n") + "\n", "utf-8")
        return path

    return save


def brief(result):
    return ", ".join(
        one["name"]
        + ("" if one["score"] is None else f" {one['score']}")
        + "*" * (one["name"] in result["winners"])
        for one in result["players"]
    )


def replay(path, *flags, status=0):
    """The results, and the lines on standard error without the file's name."""
    run = ocky("replay", path, "--json", *flags, status=status)
    said = [line.removeprefix(str(path)) for line in run.stderr.splitlines()]
    return [brief(json.loads(line)) for line in run.stdout.splitlines()], said


def headers(path, **hints):
    found = formats.read(path, formats.Hints(**hints))
    return [match.setup.about for match in found if isinstance(match, Match)]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        # A row for each game
        ("Date,Ann,Bob,Cy / 2026-01-09,10,5, / 2026-01-09,3,7,- / 2026-01-23,n/a,2,9", THREE),
        (
            "Date,Game,Ann,Bob,Cy / 9 Jan 2026,Azul,10,5, / ,1830,3,7, / 1 Feb 2026,Azul,x,2,9",
            THREE,
        ),
        ("Game,Ann,Bob / Azul,10,5 / Azul,3,7", TWO),
        ("Game,Ann,Bob / High Society,10,5 / Total Recall,3,7 / Best score,10,7", TWO),
        ("Game #,Ann,Bob / 1,10,5 / 2,3,7 / Total,13,12 / Wins,1,1 / Average,6.5,6", TWO),
        (",Ann,Bob / Game 1,10,5 / Game 2,3,7 / ,13,12", TWO),
        ("Week,Ann,Bob / 1,10,5 / 2,3,7", TWO),
        ("Date,Game,Ann,Bob / 2026-01-09,1,10,5 / 2026-01-09,2,3,7 / Total,3,13,12", TWO),
        ("Datum;Spiel;Ann;Bob;Dauer / 09.01.2026;Azul;10,0;5;45 / 16.01.26;Dog;3;7;60", TWO),
        ("#,When,No. of players,Ann,Bob,Diff / 1,1/13/26,2,10,5,5 / 2,1/2/26,2,3,7,-4", TWO),
        ("Date,Players,Ann,Bob,Winner / 2026-01-09,Ann & Bob,10,5,A / 2026-01-10,,3,7,bob", TWO),
        ("Date,First,AnnScore,BobScore / 2026-01-09,Bob,10,5 / 2026-01-10,Ann,3,7", TWO),
        ("Date,Ann,Bob / 2026-01-09,10,5 / 2026-01-10,3,7 / 2026-01-17,, /  / Total,13,12", TWO),
        ("Date,Ann,Bob / 2026-01-09,W,L / 2026-01-10,loss,win", NO_SCORES),
        ("Date,Ann,Bob / 2026-01-09,1st,2nd / 2026-01-10,2nd,1st", NO_SCORES),
        (
            "Date,Ann,Bob,Winner / 2026-01-09,7,7,Bob / 2026-01-10,7,7,Tie",
            ["Ann 7, Bob 7*", "Ann 7*, Bob 7*"],
        ),
        (
            "Game,Ann,Bob / Golf,10,5 / Twitch,3,7 / Azul,3,7",
            ["Ann 10, Bob 5*", "Ann 3*, Bob 7", TWO[1]],
        ),
        (
            "Game,Ann,Bob,Winner / Rex,10,5,Bob / Rex,3,7, / Azul,3,7,Bob",
            ["Ann 10, Bob 5*", "Ann 3*, Bob 7", TWO[1]],
        ),
        ("Player,Game 1,Game 2,Game 3,Total / Ann,10,3,,13 / Bob,5,7,2,14 / Cy,,,9,9", THREE),
        ("Name,2026-01-09,2026-01-16 / Ann,10,3 / Bob,5,7", TWO),
        ("Date,Ann,Bob,Cy,Winner / 2026-01-09,x,x,,Ann / 2026-01-10,X,X,,Bob", NO_SCORES),
        ("Date,Ann,Bob / 2025-01-09,10,5 / 2025 total,10,5 / 2026-01-10,3,7 / ,6.5,6", TWO),
        ("Week,Ann_eggs,Ann_total,Bob_eggs,Bob_total / 1,2,10,4,5 / 2,3,3,1,7", TWO),
        ("Week,Ann,Bob,Ann Melds,Bob Melds / 1,10,5,20,4 / 2,3,7,1,0", TWO),
        ("Day,Ann,Bob,Win / 1,9,9,1 / 2,4,4,0", ["Ann 9*, Bob 9*", "Ann 4, Bob 4"]),
        # One under another, or numbered
        ("Round,Ann,Bob / 1,8,1 / 2,2,4 / 1,3,1 / 2,0,6", TWO),
        ("Game,Round,Ann,Bob,Cy / 1,1,8,1, / ,2,2,4, / 2,1,3,7, / 3,1,,1,9 / ,2,,1,0", THREE),
        ("Game,Ann,Bob / 1,8,1 / 1,2,4 / 2,3,1 / 2,0,6", TWO),
        ("Date,Hand,Ann,Bob / 2026-01-09,1,10,5 / 2026-01-10,1,3,1 / 2026-01-10,2,0,6", TWO),
        ("Ann,Bob / 8,1 / 2,4 /  / Ann,Bob / 3,7 /  / Friday / Bob,Cy / 2,9", THREE),
        ("Game 1 / Ann,Bob / 8,1 / 2,4 / Game 2 / 3,1 / 0,6", TWO),
        (
            "Round,Ann,Bob / 1,10,5 / Total,10,5 / Winner,Ann, /  / Round,Bob,Cy,Di / 1,2,9,4",
            [TWO[0], "Bob 2, Cy 9*, Di 4"],
        ),
        (",Ann,Bob / Birds,8,1 / Eggs,2,4 / Total,10,5 /  / ,Ann,Bob / Birds,3,1 / Eggs,0,6", TWO),
        ("Category,Ann,Bob / Birds,8,1 / Eggs,2,4 / Total,10,5 /  / Birds,3,1 / Eggs,0,6", TWO),
        # A row for each player
        (
            "game_id,player_id,player_name,birds,eggs,total_score / 7,1,Ann,8,2,10"
            " / 8,1,Ann,3,0,3 / 7,2,Bob,1,4,5 / 8,2,bob,1,6,7",
            TWO,
        ),
        (
            "id,GameID,Player,Seat,VP / 1,g1,Ann,2,10 / 2,g1,Bob,1,5 / 3,g2,Ann,1,3 / 4,g2,Bob,2,7",
            TWO,
        ),
        (
            "Date,Game,Name,Points / 2026-01-09,Azul,Ann,10 / ,,Bob,5 / ,Azul,Ann,3 / ,,Bob,7"
            " / ,Dog,Bob,2 / ,,Cy,9",
            THREE,
        ),
        ("Game,Player,Position,Score / 1,Ann,1,10 / 1,Bob,2,5 / 2,Ann,1,3 / 2,Bob,2,7", TWO),
        ("Game,Player,Score,Total / 1,Ann,10,10 / 1,Bob,5,5 / 2,Ann,3,13 / 2,Bob,7,12", TWO),
        ("Game,Player,Score,Winner / 1,Ann,10,Ann / 1,Bob,5,Ann / 2,Ann,3,Bob / 2,Bob,7,Bob", TWO),
        (
            "Round,Table,Player,Score / 1,1,Ann,10 / 1,1,Bob,5 / 2,1,Ann,3 / 2,1,Bob,7"
            " / 3,2,Bob,2 / 3,2,Cy,9",
            THREE,
        ),
        ("Player,Score / Ann,10 / Bob,5 /  / Ann,3 / Bob,7", TWO),
        ("Game,Player,Place / 1,Ann,1 / 1,Bob,2 / 2,Ann,2nd / 2,Bob,1st", NO_SCORES),
        (
            "game_id,player,deck,result,turns / a,Ann,Birds,win,9 / a,Bob,Elves,loss,9"
            " / b,Ann,Birds,loss,7 / b,Bob,Elves,win,7",
            NO_SCORES,
        ),
        (
            "Game,Player,Won / Pandemic,Ann,FALSE / Pandemic,Bob,FALSE / Hanabi,Ann,TRUE"
            " / Hanabi,Bob,TRUE",
            ["Ann 0, Bob 0", "Ann*, Bob*"],
        ),
        (
            "Game,Team,Player,Score / 1,Us,Ann,10 / 1,Them,Bob,5 / 1,Us,Cy,10 / 1,Them,Di,",
            ["Ann 10*, Bob 5, Cy 10*, Di 5"],
        ),
        ("gameNum,player,points,2,3,, / 1,1,10,4,1,6,L / 1,2,5,4,1,8,W", ["1 10*, 2 5"]),
        ("Player,Round,Score / Ann,1,8 / Bob,1,5 / Ann,2,2 / Ann,Total,10 / Bob,Total,5", TWO[:1]),
        ("Game,Kilpailija,Score / 1,Ann,10 / 1,Bob,5 / 2,Ann,3 / 2,Bob,7", TWO),
        # The names in each row
        ("Date,Home,Away,Result / 2026-01-09,Ann,Bob,10-5 / 2026-01-10,Ann,Bob,3:7", TWO),
        (
            "Date,Player 1,Score 1,Player 2,Score 2 / 2026-01-09,Ann,10,Bob,5"
            " / 2026-01-09,Ann,3,Bob,7",
            TWO,
        ),
        (
            "p1,p2,p3,p1_score,p2_score,p3_score / Ann,Bob,,10,5, / Ann,Bob,,3,7, / ,Bob,Cy,,2,9",
            THREE,
        ),
        ("Player,Score,Player,Score / Ann,10,Bob,5 / Ann,3,Bob,7", TWO),
        (
            "gameid,name,score,opponent,opponent_score / 1,Ann,10,Bob,5 / 1,Bob,5,Ann,10"
            " / 2,Ann,3,Bob,7",
            TWO,
        ),
        (
            "winner,loser,winner_score,loser_score / Ann,Bob,10,5 / Cy,Bob,9,2",
            [TWO[0], "Cy 9*, Bob 2"],
        ),
        (
            "Date,Game,Players,Winner / 2026-01-09,Azul,Ann; Bob,Ann"
            " / 2026-01-10,Azul,Ann; Bob,Bob",
            NO_SCORES,
        ),
        ("Game,1st,2nd,3rd / Azul,Ann,Bob,Cy / Dog,Cy,Ann,", ["Ann*, Bob, Cy", "Cy*, Ann"]),
        (
            "Team 1 Player 1,Team 1 Player 2,Team 2 Player 1,Team 2 Player 2,Team 1 Score"
            ",Team 2 Score / Ann,Cy,Bob,Di,10,5",
            ["Ann 10*, Cy 10*, Bob 5, Di 5"],
        ),
    ],
)
def test_a_log_reads_as_its_games_with_one_line_about_how(log, text, games):
    found, (account,) = replay(log(text))
    assert found == games
    assert account.startswith(f": {len(games)} game")


@pytest.mark.parametrize(
    ("text", "named", "flags", "games"),
    [
        ("Date,Ann,Bob / 2026-01-09,10,5 / 2026-01-09,3,7", '"Date"', "--rows games", TWO),
        ("Date,Ann,Bob / 2026-01-09,8,1 / 2026-01-09,2,4", '"Date"', "--rows rounds", TWO[:1]),
        (
            "Round,Date,Ann,Bob / 1,2026-01-09,10,5 / 2,2026-01-16,3,7",
            '"Round"',
            "--rows games",
            TWO,
        ),
        ("Ann,Bob,Winner / 10,5,Ann / 3,7,Bob", '"Winner"', "--rows games", TWO),
        ("Player,Score / Ann,8 / Bob,1 / Ann,2 / Bob,4", "Ann", "--rows rounds", TWO[:1]),
        ("Player,Score / Ann,10 / Bob,5 / Ann,3 / Bob,7", "Ann", "--rows games", TWO),
        ("Player,Birds,Eggs / Ann,8,2 / Bob,1,4", '"Birds"', "--rows rounds", TWO[:1]),
        ("Player,Azul,Dog / Ann,10,3 / Bob,5,7", '"Azul"', "--rows games", TWO),
        ("Game,Player,Score,Points / 1,Ann,10,0 / 1,Bob,5,3", '"Score"', "--skip Points", TWO[:1]),
        ("Wer,Rot,Blau,Total / Ann,8,2,10 / Bob,1,4,5", '"Wer"', "--column Wer=name", TWO[:1]),
        ("Ann,Bob / 10,5,99", "column C", "--skip C", TWO[:1]),
        ("Round,Ann,Bob / 1,8,1 / 2,2,4 / Luck,3,3", '"Luck"', "--skip Luck", TWO[:1]),
        (
            "Week,Ann,Bob,Cy / 1,1,2,3 / 2,2,1,3",
            "places",
            "--set wins=lowest",
            ["Ann 1*, Bob 2, Cy 3", "Ann 2, Bob 1*, Cy 3"],
        ),
    ],
)
def test_what_could_mean_two_things_is_refused_with_the_flag_that_settles_it(
    log, text, named, flags, games
):
    found, said = replay(log(text), status=1)
    assert not found and named in said[0] and flags in " ".join(said).replace('"', "")
    assert replay(log(text), *flags.split())[0] == games


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        ("Hand,Ann,Bob / 1,0,22 / 2,3,22 / 3,8,26", "--running-totals"),
        ("Week,Ann,Bob / 1,0,22 / 2,3,23 / 3,8,26 / 4,9,30", "--running-totals"),
        (
            "Hand,Player,Score / 1,Ann,1 / 1,Bob,2 / 2,Ann,4 / 2,Bob,5 / 3,Ann,9 / 3,Bob,5",
            "--running-totals",
        ),
        (",Ann,Bob / Azul,10,5 / Dog,3,7", "--rows games"),
        ("Mood,Ann,Bob,Total / sad,8,1,9 / glad,2,4,6", "--rows games"),
        ("Date,Ann,Bob,Cy / 2026-01-09,61,48,0 / 2026-01-10,40,55,70", "--absent 0"),
        ("Ann,Bob / 1.5555,2", "1.5555 is rounded to 1.56"),
        ("Hole,1,2,Out / Par,3,4,7 / Ann,4,4,8 / Bob,5,5,10", "--set wins=lowest"),
        ("Week,Ann,Bob,Crisps / 1,10,5,80 / 2,3,7,75", "--skip Crisps"),
        ("Week,Ann,Bob,Skunk / 1,121,50,1 / 2,99,121,0", "--skip Skunk"),
        ("Date,Game,Player,Score / 9 Jan 2026,Go,Ann,1 / 9 Jan 2026,Goo,Bob,2 / ,,Cy,3", "alone"),
        ("Game,Name,Score,Rank / Azul,Ann,9,1 / Azul,Bob,2,2 / Azul,Cy,7,1", "run together"),
        ("Round,Ann,Bob,Cy / 1,10,5,", "--skip Cy"),
        ("Week,Ann,Bob / 1,10,5 / 2,3,7 / Total,13,11", "not the sums"),
        ("Date,Ann,Bob / 01/02/2026,10,5", "--dates dmy"),
        ("Date,Ann,Bob,Winner / 2026-01-09,10,5,Zed", '"Zed"'),
        ("Game,Ann,Bob,Cy,Winner / Azul,10,5,1,Bob", "Bob won, as the sheet says"),
        ("Game,Ann,Bob / Azul,10,5 /  / Player,Wins,Points / Ann,1,10 / Bob,0,5", "standings"),
        ("Game,Ann,Bob,,Player,Wins / Azul,10,5,,Ann,1 / Dog,3,7,,Bob,1", "column E"),
    ],
)
def test_a_likely_reading_is_taken_with_a_warning(log, text, warning):
    found, (_, said) = replay(log(text))
    assert found and warning in said


@pytest.mark.parametrize("line", (SAMPLES / "expected.jsonl").read_text("utf-8").splitlines())
def test_a_sample_sheet_gives_its_right_results(line):
    case = json.loads(line)
    path, refused = SAMPLES / case["file"], case.get("may_refuse", False)
    if refused:  # its last numbers could be a round
        assert '--skip "row 4"' in replay(path, status=1)[1][0]
    run = ocky("replay", path, "--json", *case["flags"], *["--skip", "row 4"] * refused)
    assert case.get("stderr", "") in run.stderr
    if case["games"]:
        for text, expected in zip(run.stdout.splitlines(), case["games"], strict=True):
            found = json.loads(text)
            found["scores"] = {one["name"]: one["score"] for one in found["players"]}
            assert {key: found[key] for key in expected} == expected


def test_running_totals_become_rounds(log):
    path = log("Hand,Ann,Bob / 1,4,5 / 2,,1.5 / 3,10,5 / Total,10,5")
    assert replay(path, "--running-totals")[0] == TWO[:1]
    path = log("Week,Ann,Bob / 1,10,5 / 2,13,12")
    assert replay(path, "--running-totals")[0] == TWO


def test_the_account_names_what_was_skipped_and_stays_out_of_the_json(log):
    path = log("Date,Minutes,Ann,Bob,Snacks / 2026-01-09,95,10,5,12 / 2026-01-10,60,3,7,40")
    account = ": 2 games, one a row; Date=date, Minutes=minutes, Ann=player, Bob=player"
    account += "; skipped Snacks"
    assert replay(path, "--skip", "snacks") == (TWO, [account])
    assert ocky("replay", path, "--skip", "Snacks").stdout.startswith(f"{path}{account}\n")
    assert 'no "Snakcs" to skip' in replay(path, "--skip", "Snakcs")[1][1]


def test_dates_places_and_notes_become_headers_and_games_names(log):
    path = log("Date,Game,Place,Ann,Notes / 01/02/2026,Azul,Pub,10,close / 13/02/26,,,3,")
    assert headers(path, rows="games") == [
        {"date": "2026-02-01", "place": "Pub", "note": "close"},
        {"date": "2026-02-13"},
    ]
    found = ocky_json("replay", path, "--game", "Our Game")
    assert [one["name"] for one in found] == ["Azul", "Our Game"]
    assert headers(log("Date,Ann / 01/02/2026,1"), dates="mdy") == [{"date": "2026-01-02"}]


def test_a_misspelt_game_is_a_name_with_a_warning(log):
    assert "--game twitch" in replay(log("Ann,Bob / 1,2"), "--game", "twich")[1][1]


def test_a_log_may_hold_a_hundred_people_and_a_bad_game_is_named(log):
    names = [f"{a}{b}ina" for a in "BCDFGHJKLM" for b in "aeiouylrwh"]
    rows = [f"2026-01-{at % 28 + 1:02}" + "," * (at + 1) + "10,5" for at in range(99)]
    path = log(" / ".join([",".join(["Date", *names]), *rows, "2026-02-01" + ",7" * 13]))
    found, said = replay(path, "--rows", "games", status=1)
    assert found == [f"{names[at]} 10*, {names[at + 1]} 5" for at in range(99)]
    assert said[0].startswith(":101: ") and "12 players" in said[0]


def test_a_dry_run_adds_nothing_and_like_rows_are_two_games(log, tmp_path):
    path, folder = log("Game,Ann,Bob / Azul,10,5 / Azul,10,5"), tmp_path / "new"
    assert "would be 2 added" in ocky("import", path, "--library", folder, "--dry-run").stdout
    assert not folder.exists()
    for _ in range(2):
        ocky("import", path, "--library", folder)
    assert len(ocky_json("list", "--library", folder)) == 2


def test_a_workbook_gives_every_sheet_with_dates_and_formulas_as_values(tmp_path):
    book, path = openpyxl.Workbook(), tmp_path / "book.xlsx"
    sheets = {
        "Season": [["Date", "Ann", "Bob", "Cy"], [datetime(2026, 2, 1), 10.0, "=2+3", "=T(1)"]],
        "Standings": [["Player", "Total"], ["Ann", 13]],
        "Read me": [["Kept by Ann"]],
        "Friday": [[], ["Round", "Ann", "Bob"], [1, 0.1 + 0.2, 7], [2, 2.7], ["Total", "=B3+B4"]],
    }
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(path)
    found, said = replay(path, status=1)
    assert found == TWO[1:] and said[0].startswith(':2: sheet "Season": the formula "=2+3"')

    with zipfile.ZipFile(path) as saved:
        parts = {name: saved.read(name) for name in saved.namelist()}
    with zipfile.ZipFile(path, "w") as calculated:
        for name, data in parts.items():
            data = data.replace(b"<v />", b"<v></v>").replace(b"<v/>", b"<v></v>")
            data = data.replace(b"><f>T(1)", b' t="str"><f>T(1)')  # it gave empty text
            calculated.writestr(name, data.replace(b"2+3</f><v>", b"2+3</f><v>5"))
    assert replay(path)[0] == TWO
    assert headers(path) == [{"date": "2026-02-01", "title": "Season"}, {"title": "Friday"}]
    assert replay(path, "--skip", "friday")[0] == TWO[:1]

    with zipfile.ZipFile(path, "a", zipfile.ZIP_DEFLATED, compresslevel=1) as swollen:
        swollen.writestr("xl/padding.xml", bytes(50_000_000))
    assert "may unpack to" in replay(path, status=1)[1][0]

    book["Friday"]["B100001"] = 1
    book.save(path)
    assert "may have 100,000 rows" in replay(path, status=1)[1][0]


def test_ocky_s_own_export_reads_back_to_the_same_results(library, tmp_path):
    four = "player: =Ann\nplayer: Total\nplayer: 7\nplayer: Di;-x\n"
    records = [
        "team: Reds = 1 3\nteam: +Blues = 2 4\nname: Whist\nround 5 | 9 | 1 | 0\nend",
        "wins: lowest\ndecimals: 1\nround 1.5 | 9 | -2 | 0\nend",
        "places 2 | 1 | 2 | 3",
        "round 9 | 8 | 7 | 6\nplaces 2 | 1 | 4 | 3",
        "round 9 | 9 | 7 | 6\nend\nwinner 2",
        "wins: together\nname: Pandemic\nend lost",
        "wins: together\nadd 1 25\nend won",
        "wins: lowest\nround 9 | 8 | 7 | 6",
        "round 9 | 8 | 7 | 6\nleave 1",
        "round 1 | 1 | 1 | 1\nend drawn",
        "end",
    ]
    for at, text in enumerate(records):
        library.put(f"g{at:02}", f"game: tally\nid: g{at}\n{four}{text}\n")
    library.put("t", "game: twitch\nid: t\nplayer: Ann\nplayer: Bob\nround - | K\nend\n")
    path, other = tmp_path / "all.csv", tmp_path / "other"
    ocky("export", "--library", library, "--output", path)
    assert not ocky("import", path, "--library", other).stderr

    def results(folder):
        listed = ocky_json("list", "--library", folder)
        keys = ("name", "finished", "winners", "players", "counts")
        return {one["id"]: [one[key] for key in keys] for one in listed}

    assert results(other) == results(library)
    ocky("import", path, "--library", library)
    assert len(results(library)) == len(records) + 1
