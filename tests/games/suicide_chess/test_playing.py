import pytest

from tests.support.cli import ocky, ocky_json

TABLE = "game: suicide-chess\nplayer: Ann\nplayer: Bob\n"
PLAY = TABLE + "mode: play\n"


def cursor(table):
    table.words()
    return table.device.call("screen")["chosen"]


@pytest.mark.parametrize("board", ["waveshare", "pimoroni"])
def test_a_whole_game_against_the_computer_takes_only_a(switch_on, board):
    table = switch_on(PLAY + "computer: 1 strong\nseed: 4\n", board=board)
    for _ in range(400):
        if "Result" in table.words():
            break
        table.do("press a", "wait 650")
    assert "Ann wins" in table.shows()
    table.press("a")
    assert "wins with 1" in table.shows()


@pytest.mark.parametrize(
    ("board", "right", "down"), [("waveshare", "right", "down"), ("pimoroni", "x", "y")]
)
def test_two_keys_reach_every_man_that_can_move(switch_on, board, right, down):
    table = switch_on(PLAY, board=board)
    seen = set()
    for key in [right] * 8 + [down, right, right]:
        table.press(key)
        seen.add(cursor(table))
    assert seen == {file + "2" for file in "abcdefgh"} | {"b1", "g1"}


def test_a_man_is_picked_up_put_back_and_moved(switch_on):
    table = switch_on(PLAY)
    table.press("a b right a up a")
    assert list(table.match().log) == ["move f4"]
    table.power_cycle()
    assert "Bob" in table.words()
    table.press("x")
    assert table.match().events == 0


def test_the_board_shows_a_forced_capture_and_offers_nothing_else(switch_on):
    table = switch_on(PLAY + "move e3\nmove b5\n")
    assert "must take" in table.words()
    table.press("left up")
    assert cursor(table) == "b5"
    table.press("a")
    assert list(table.match().log)[-1] == "move Bxb5"


def test_any_promotion_asks_which_piece(switch_on):
    table = switch_on(PLAY + "promotion: any\nfen: 8/P7/8/8/8/8/7p/8 w\n")
    table.press("a")
    table.choose("King")
    assert list(table.match().log) == ["move a8=K"]
    assert cursor(table) == "h1"


def test_a_hint_puts_the_cursor_on_the_move(switch_on):
    table = switch_on(PLAY + "fen: r7/8/8/8/8/8/8/1R6 w\n")
    table.press("y")
    assert "Hint: R" in table.shows()
    table.press("a a")
    assert "Ann wins" in table.shows()


@pytest.mark.parametrize(
    ("row", "keys", "shown"),
    [("Claim a draw", "y", "Drawn"), ("Agree a draw", "x", "Drawn"), ("Resign", "x", "Bob wins")],
)
def test_the_menu_ends_a_game(switch_on, row, keys, shown):
    table = switch_on(PLAY + "move Nf3\nmove Nf6\nmove Ng1\nmove Ng8\n" * 2)
    table.press("b")
    table.choose(row)
    table.press(keys)
    assert shown in table.words()


@pytest.mark.parametrize(("board", "other"), [("waveshare", "down"), ("pimoroni", "x")])
def test_a_result_takes_one_or_two_presses_and_can_be_corrected(switch_on, board, other):
    table = switch_on(TABLE, board=board)
    table.press(f"a y {other} a")
    assert list(table.match().log) == ["win 1", "draw", "win 2"]
    table.press("b")
    for row in ("View, correct", "Ann drew", "Bob"):
        table.choose(row)
    assert table.scores() == [1, 2]


def test_the_terminal_shows_forced_captures_and_explains_a_refusal(tmp_path):
    path = tmp_path / "game.ocky"
    typed = "e3\nb7b5\na3\nBxb5\nresign\n"
    result = ocky("play", "suicide-chess", "-p", "Ann", "-p", "Bob", "--record", path, stdin=typed)
    assert "Ann must take: Bxb5" in result.stdout
    assert " 5  . [p] . " in result.stdout
    assert "a capture is compulsory" in result.stderr
    assert ocky_json("replay", path)[0]["winners"] == ["Ann"]
