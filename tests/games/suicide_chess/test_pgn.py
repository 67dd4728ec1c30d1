import io
import json
import re

import chess.pgn
import pytest

from ocky import formats
from ocky.errors import Problem
from ocky_core import record
from tests.support.cli import ocky, ocky_json
from tests.support.samples import sample

TAGS = '[White "Ann"]\n[Black "Bob"]\n[Variant "Antichess"]\n\n'
MOVES = ["move e3", "move b5", "move Bxb5", "move Bb7"]


@pytest.fixture
def read(tmp_path):
    def games(text, encoding="utf-8"):
        path = tmp_path / "games.pgn"
        path.write_bytes(text.encode(encoding))
        return list(formats.read(path, formats.Hints()))

    return games


def played(match):
    assert not isinstance(match, Problem), match
    return [
        "move " + state.last_written() if line.startswith("move") else line
        for _, line, state in match.history()
    ]


@pytest.mark.parametrize("name", ["queen-only", "any-promotion"])
def test_real_games_replay_to_their_results(name):
    path = sample(f"antichess/{name}.pgn")
    results = re.findall(r'\[Result "(.*)"\]', path.read_text())
    scores = [[one["score"] for one in game["players"]] for game in ocky_json("replay", path)]
    assert [f"{white}-{black}" for white, black in scores] == results
    assert len(results) == 200


@pytest.mark.parametrize(
    "text",
    [
        "1. e3 b5 2. Bxb5 Bb7 *",
        "1.e3 b5 2.Bxb5 Bb7",
        "e3 b5 Bxb5 Bb7",
        "1 e3 b5\r\n2 Bxb5 Bb7\r\n",
        "1. e3 { [%clk 0:03:00] } 1... b5 { [%eval #3] [%clk 0:02:59] } 2. Bxb5 2… Bb7 *",
        '{A note\n\n[White "nobody"] 1-0 (} 1. e3 b5 ; 2. a3 {\n% 2. a4\n2. Bxb5 Bb7 *',
        "1. e3! (1. c4 b5 (1... c5 {)} 1-0) 2. cxb5) 1... b5?! $2 2. Bxb5+ +- Bb7$14 = *",
        "1. e2-e3 b7–b5 2. ♗f1×b5 ♝b7 *",
        "1. e3, b5, 2. Bxb5 Bb7*",
    ],
)
@pytest.mark.parametrize("before", ["", TAGS, "\ufeffFriday's game (a long one)\n\n" + TAGS])
def test_moves_read_alike_however_they_are_written(read, before, text):
    assert [played(match) for match in read(before + text)] == [MOVES]


def test_a_file_may_hold_many_games_with_or_without_markers(read):
    games = read(f"{TAGS}1. e3 0-1 {{Ann resigns}}\n{TAGS}1. e4\n{TAGS}{TAGS}1. a3 ½–½\n1. h3 1-0")
    assert [played(match) for match in games] == [
        ["move e3", "resign 1"],
        ["move e4"],
        [],
        ["move a3", "draw"],
        ["move h3", "resign 2"],
    ]


def test_a_fen_start_may_have_black_to_move(read):
    (match,) = read('[SetUp "1"]\n[FEN "r7/8/8/8/8/8/8/R7 b - - 0 30"]\n30... Rxa1# 1-0')
    assert match.state.result()["winners"] == ["White"]
    assert "30... Rxa1 1-0" in formats.write("pgn", match)


def test_en_passant_may_be_marked(read):
    for mark in (" e.p.", "e.p.", " ep", " (e.p.)"):
        assert played(read(f"1. e4 h6 2. e5 d5 3. exd6{mark} cxd6")[0])[-2] == "move exd6"


def test_only_a_game_tagged_antichess_allows_any_promotion(read):
    text = '[FEN "8/P7/8/8/8/8/7p/8 w - - 0 1"]\n1. a8=K h1(N) *'
    assert played(read(TAGS + text)[0]) == ["move a8=K", "move h1=N"]
    assert "games.pgn:2: move 1: White cannot play a8=K" in str(read(text)[0])


def test_the_tags_become_the_records_headers(read):
    tags = '[Event "The \\"big\\" one"][date "2024.01.05"][UTCTime "19:30:11"][White "Zoë, A."]'
    (match,) = read(tags + '[Termination "Time forfeit"][Result "1-0"]\n1. e3', "cp1252")
    assert match.setup.about == {"title": 'The "big" one', "date": "2024-01-05 19:30"}
    assert match.state.names == ["Zoë, A.", "Black"]
    assert match.state.outcome == "Black ran out of time"


@pytest.mark.parametrize(
    ("tag", "board", "winners"),
    [
        ('Variant "suicide"', "8/8/2p5/8/2P5/8/8/8", []),
        ('Variant "suicide"', "7k/8/2p5/8/2P5/8/8/8", ["White"]),
        ('Event "FICS rated suicide game"', "8/8/2p5/8/2P5/2P5/8/8", ["Black"]),
        ('Event "Rated Antichess game"', "8/8/2p5/8/2P5/2P5/8/8", ["White"]),
        ('Event "Suicide night"][Variant "Giveaway"', "8/8/2p5/8/2P5/8/8/8", ["White"]),
    ],
)
def test_on_fics_a_stalemate_goes_to_the_side_with_fewer_men(read, tag, board, winners):
    (match,) = read(f'[{tag}][FEN "{board} b - - 0 1"]\n1... c5 *')
    assert (match.state.result()["finished"], match.state.result()["winners"]) == (True, winners)
    (again,) = read(formats.write("pgn", match))
    assert again.state.result() == match.state.result()


@pytest.mark.parametrize(
    ("ending", "outcome"),
    [
        ("{Black forfeits on time} 1-0", "Bob ran out of time"),
        ("0-1 {Ann ran out\nof time}", "Ann ran out of time"),
        ("{Black forfeits by disconnection} 1-0", "Bob forfeited"),
        ("{White resigns} 0-1", "Ann resigned"),
        ("{short on time} b5 1-0\n\n{The next was lost on time}", "Bob resigned"),
        ("{Game drawn because both players ran out of time} 1/2-1/2", "a draw was adjudged"),
        ("{Game drawn by stalemate (opposite color bishops)} 1/2-1/2", "a draw was adjudged"),
        ("{Game drawn by mutual agreement} 1/2-1/2", "a draw was agreed"),
    ],
)
def test_the_last_comment_gives_the_true_ending(read, ending, outcome):
    match, _ = read(f"{TAGS}1. e3 {ending}\n\n{TAGS}1. a3 *")
    assert match.state.outcome == outcome == read(formats.write("pgn", match))[0].state.outcome


@pytest.mark.parametrize(
    ("given", "date", "said"),
    [
        ("2024.02.31", None, ':2: "2024.02.31" is not a date'),
        ("05/01/2024", None, "could be 2024-01-05 or 2024-05-01"),
        ("5 Jan 2024", "2024-01-05", ""),
        ("2024.??.??", None, ""),
    ],
)
def test_a_date_that_cannot_be_read_is_reported(read, given, date, said):
    *doubts, match = read(f'\n[Date "{given}"]\n1. e3 *')
    warning = "".join(doubt.at("games.pgn") for doubt in doubts)
    assert match.setup.about.get("date") == date
    assert said in warning and bool(said) == bool(warning)


def test_two_anonymous_players_are_told_apart(read):
    (match,) = read('[White "Anonymous"]\n[Black "Anonymous"]\n*')
    assert match.state.names == ["Anonymous (White)", "Anonymous (Black)"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TAGS + "1. e3 b5\n2. a3 *", ":6: move 2: Ann cannot play a3: a capture is compulsory"),
        (TAGS + "1. e3 b5\n2. zz *", ':6: move 2: "zz" is not a move'),
        (TAGS + "1. e3 b5\n2. 0-0 *", ":6: move 2: there is no castling"),
        (TAGS + "1. e3 {oops\nb5 *", ":5: this comment has no closing }"),
        (TAGS + "1. e3 (1. e4\nb5 *", ":5: this variation has no closing )"),
        (TAGS + "1. e3 ) *", ":5: this ) closes no variation"),
        ('[White "Ann]\n1. e3 *', ":1: a tag is written on one line"),
        ('\n[Variant "Atomic"]\n1. e3 *', ':2: this is a game of "Atomic"'),
        ('\n[FEN "8/8 w"]\n*', ":2: a FEN has 8 ranks"),
        ('[Result "0-1"]\n1. e3 1-0', ":2: the moves end with 1-0, but the Result tag says 0-1"),
        ('[FEN "r7/8/8/8/8/8/8/R7 w"]\n1. Rxa8 1-0', ":2: the result is 0-1"),
        ('[FEN "r7/8/8/8/8/8/8/R7 w"]\n1. Rxa8 a3', ":2: move 1: the game is over"),
        ("Dear diary\n", ":1: there is no game here"),
    ],
)
def test_a_fault_is_named_with_its_line(read, text, message):
    (problem,) = read(text)
    assert message in str(problem)


def test_a_bad_game_does_not_hide_the_others(tmp_path):
    path = tmp_path / "games.pgn"
    path.write_text(f"{TAGS}1. e5 *\n\n{TAGS}1. e3 1-0\n")
    result = ocky("replay", path, "--json", status=1)
    assert json.loads(result.stdout)["winners"] == ["Ann"]
    assert result.stderr.startswith(f"{path}:5: ")


def test_an_export_is_read_alike_by_python_chess_and_by_us(tmp_path, read):
    path, library = tmp_path / "game.ocky", tmp_path / "library"
    players = ("-p", 'Ann "\\" Lee', "-p", "Bob")
    ocky("play", "suicide-chess", "--bots", "--seed", 3, *players, "--record", path)
    ocky("import", path, "--library", library)
    text = ocky("export", "--library", library, "--format", "pgn").stdout
    original = record.read(path.read_text().splitlines())
    theirs = chess.pgn.read_game(io.StringIO(text))
    assert not theirs.errors
    assert theirs.end().board().result() == theirs.headers["Result"] != "*"
    assert max(map(len, text.splitlines())) < 80
    (ours,) = read(text)
    assert played(ours) == played(original)
    assert ours.state.result() == original.state.result()
    assert ours.setup.options == original.setup.options


def test_a_table_match_has_no_moves_to_export():
    with pytest.raises(Problem, match="no moves"):
        formats.write("pgn", record.read(["game: suicide-chess", "player: A", "player: B"]))
