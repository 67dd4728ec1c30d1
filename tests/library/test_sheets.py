import pytest

from tests.support.cli import ocky, ocky_json

CLEAN = "Ann,José\n10,-5\n0,1200\n4,4\n"


@pytest.fixture
def sheet(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "friday.csv"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def scores(path, *flags):
    (result,) = ocky_json("replay", path, *flags)
    assert result["finished"]
    return {player["name"]: player["score"] for player in result["players"]}


@pytest.mark.parametrize(
    "text",
    [
        CLEAN,
        CLEAN.replace(",", ";"),
        CLEAN.replace(",", "\t"),
        CLEAN.replace("\n", "\r\n\r\n"),
        CLEAN.replace("\n", ",,\n"),
        "sep=;\n" + CLEAN.replace(",", ";"),
        "Friday night\n" + CLEAN,
        "Friday night,\n,\n" + CLEAN,
        "Friday, at the club\n\n" + CLEAN,
        "Friday, 1 May\n" + CLEAN.replace(",", ";"),
        "# kept by Ann, as ever\n" + CLEAN,
        CLEAN + "\nTyped up on Saturday\n",
        CLEAN + "Total\n14,1199\n",
        CLEAN + "14,1199,Total\n",
        "Ann,José\n10,-5\nAnn,José\n,1200\n4,4\n",
        "Ann,José\n10\n-,1195\n4,4\n",
        'Ann,José\n10.0,(5)\n0,"1,200"\n+4,\'4\n',
        "Ann;José\n10,00;−5\n0;1.200\n4;4\n",
        "Ann;José\n1.0E+01;5-\n0E+00;1\u00a0200\n4;4\n",
        "Round,Ann,José\n1,10,-5\n2,,1200\n3,4,4\n4,,\nTOTAL:,14,1199\nAverage,4.7,399.7\n",
        "#,Ann,José\n1,10,-5\n2,4,1204\n",
        ",Ann,José\n1,10,-5\n2,4,1204\n,14,1199\n",
        ",Ann,José\n0,10,-5\n1,4,1204\n",
        ",Ann,José\nR1,10,-5\nR2,4,1204\nSum,=SUM(B2:B3),=SUM(C2:C3)\n",
        ",,Hand no.,Ann,José\n,,1,10,-5\n,,Subtotal,10,-5\n,,2,4,1204\n",
        "Ann,José,Round\n10,-5,1\n4,1204,2\n",
        "Umferð,Ann,José\n1,10,-5\n2,4,1204\nTotal,14,1199\n",
        "Runde;Ann;José\n1;10;-5\n2;4;1204\nAlles;14;1199\n",
        "Date,Ann,José,Total,Notes\n2026-05-01,10,-5,5,close\n,4,1204,1208,\n",
        "Ann;José\n9,5;-5,25\n4½;1.204,25\n",
        "Hole,Par,SI,Yards,Ann,José\n1,3,9,140,10,-5\n2,4,2,390,4,1204\nTotal,7,,530,14,1199\n",
        "Round,Ann,Ann's bid,José,José's bid,Play time (min)\n1,10,3,-5,2,9\n2,4,1,1204,8,7\n",
        "round_no,Ann_score,Ann_total,José_score,José_total\n1,10,10,-5,-5\n2,4,14,1204,1199\n",
        ",Ann,,José,\nRound,Bid,Score,Bid,Score\n1,2,10,3,-5\n2,1,4,0,1204\n",
        "Round,Ann,José\n1,10,-5\n2,4,1204\nBest,10,1204\nWins,1,1\nBehind,1185,0\nPlace,2,1\n",
        "Round,Ann,José\n1,10,-5\n2,4,1204\n,14,1199\nHalved,7,599.5\n",
        "Round,Ann,José\n1,10,-5\nBonus,2,0\n2,2,1204\nFinal score,14,1199\n",
        "Round,Ann,José\n3,10,-5\n2,2,0\n1,0,1200\n2,1,2\n3,1,2\n",
        ",Ann,José\nOnes,3,-5\nTwos,7,0\nUpper total,10,-5\nChance,4,1204\nGrand total,14,1199\n",
        "Game,Canasta\nDate,2026-05-01\nRound,Ann,José\n1,10,-5\n2,4,1204\n",
        "Name,Round 1,Round 2\nAnn,10,4\nJosé,-5,1204\n",
        "Player,1,2,Total\nPar,3,4,7\nAnn,10,4,14\nJosé,-5,1204,1199\n",
        ",R1,R2\nAnn,10,4\nJosé,-5,1204\n",
        "Hole,Ann,José\n1,9,-6\n2,1,1\nOut,10,-5\n3,3,1200\n4,1,4\nIn,4,1204\nTotal,14,1199\n",
        "Name,Score\nAnn,14\nJosé,1199\n",
        "Player,Birds,Eggs,Total\nAnn,10,4,14\nJosé,-5,1204,1199\n",
        "Round,Player,Points,Total\n1,Ann,10,10\n2,Ann,4,14\n1,José,-5,-5\n2,José,1204,1199\n",
    ],
)
def test_a_sheet_as_people_save_it_reads_like_a_clean_one(sheet, text):
    assert scores(sheet(text)) == {"Ann": 14, "José": 1199}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_windows_encodings_keep_accents(sheet, encoding):
    assert list(scores(sheet(CLEAN, encoding))) == ["Ann", "José"]


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("Ann,Bob\n1,2\n3,4\n4,6\n", 4, "totals or one more round"),
        ("Round,Ann,Bob\n1,1,2\n2,3,4\nTotal,4,7\n", 4, 'Bob\'s total is given as "7"'),
        ("Round,Ann,Bob\n1,1,2\n2,3,4\nAlles,4,7\n", 4, "has no round number"),
        ("Umferð,Ann\n1,5\n2,5\n3,5\n4,5\n", 1, '"Umferð" counts the rows'),
        (",Ann,Bob\n7,1,2\n3,3,4\n", 1, "column A has no heading"),
        ("Hand,Ann,Bob\n7,1,2\n3,3,4\n", 1, 'is headed "Hand" but does not count'),
        ("Ann,Bob\n1,2,3\n", 2, "column C, which has no name"),
        ("Ann,Bob\nabc,def\n1,2\n", 2, "names could be on line 1"),
        ("Ann,Bob\n1.234,2\n", 2, "1234 or a decimal"),
        ("Ann,Bob\n1.23E+06,2\n", 2, "Ann's score must be a whole number"),
        ("Ann,Bob\n1,2\n#DIV/0!,2\n3,3\n", 3, "Ann's score must be a whole number"),
        ("Ann,Bob\n1,2\noops,\n", 3, "Ann's score must be a whole number"),
        ("Round,Ann,Bob\n1,1,2\n2,3,4\n,4,7\n", 4, '--skip "row 4"'),
        ("Round,Ann,Bob\n1,1,2\n2,3,4\nTotal,3,4\n", 4, "--running-totals"),
        ("Round,Ann,Bob\n1,1,2\nTotal,1,2\nBonus,9,0\n", 4, "comes after the totals"),
        ("Round,Ann,Ann total,Bob\n1,1,1,2\n2,3,5,1\n", 3, 'Ann\'s total is given as "5"'),
        ("Name,R1,R2,Total\nAnn,1,2,3\nBob,1,2,4\n", 3, 'Bob\'s total is given as "4"'),
        ("Ann,ann\n1,2\n", 1, "already at the table"),
        ("1,2\n3,4\n", 1, "names must be above"),
        ("Ann,Bob\n", 1, "no scores"),
        ("", 1, "empty"),
        ('Ann,Bob\n1,"2\n3,4\n', 2, "never closed"),
        (",".join("ABCDEFGHIJKLM") + "\n" + "5," * 13, 1, "1 to 12 players"),
        pytest.param("Ann\n" + "1" * 20_000, 2, "10,000 characters", id="long line"),
        pytest.param("Ann\n" + "1\n" * 100_000, 100_000, "100,000 lines", id="many lines"),
    ],
)
def test_what_is_ambiguous_or_wrong_is_named_with_its_line(sheet, text, line, words):
    path = sheet(text)
    result = ocky("replay", path, status=1)
    assert result.stderr.startswith(f"{path}:{line}: ")
    assert words in result.stderr


def test_a_name_that_means_total_in_another_language_is_still_a_player(sheet):
    assert scores(sheet("Ann,Suma\n5,2\n")) == {"Ann": 5, "Suma": 2}


def test_a_surname_that_could_head_a_column_is_still_a_player_s(sheet):
    assert list(scores(sheet("Ann Day,Bob Price,Victor\n5,2,1\n"))) == [
        "Ann Day",
        "Bob Price",
        "Victor",
    ]


def test_small_scores_that_creep_upwards_are_no_count_of_the_rows(sheet):
    rows = [f"{at},{score},5" for at, score in enumerate((0, 1, 1, 2, 3, -1, 0, 1, 2), 1)]
    assert scores(sheet("\n".join(["Round,Ann,Bob", *rows]))) == {"Ann": 9, "Bob": 45}


def test_scores_of_one_two_three_are_a_player_s_with_a_warning(sheet):
    result = ocky("replay", sheet("Ann,Bob\n1,0\n2,1\n3,0\n"))
    assert "Won by Ann" in result.stdout
    assert '"Ann" is read as a player' in result.stderr


def test_a_numbered_round_may_equal_the_sum_of_those_above(sheet):
    assert scores(sheet("Round,Ann,Bob\n1,1,2\n2,3,4\n3,4,6\n")) == {"Ann": 8, "Bob": 12}


def test_a_sheet_of_another_game_follows_its_rules(sheet):
    path = sheet("A,J,Cy\nK,Q,4\n-,K 7 3,25\n5,,9\n")
    assert scores(path, "--game", "twitch") == {"A": 15, "J": 30, "Cy": 38}
    assert ocky_json("replay", path, "--game", "twitch")[0]["winners"] == ["A"]
    refused = ocky("replay", sheet("Ann,Bob\n-,K K K K K\n"), "--game", "twitch", status=1)
    assert ":2: Bob cannot hold a fifth King" in refused.stderr


def test_a_sheet_takes_options_from_the_command_line(sheet):
    assert ocky_json("replay", sheet(CLEAN), "--set", "wins=lowest")[0]["winners"] == ["Ann"]
