"""Nothing is saved that nobody chose."""

import pytest

from ocky_common.boards import PROFILES
from tests.support.records import text

FOUR = "Ann Bob Cy Dee"


def do(table, steps):
    table.do(*steps.split("; "))


def log(table):
    return list(table.match().log)


def twice(table, key, by):
    """A double tap: on the key, or on its label."""
    table.words()
    table.run(600)
    label = table.device.call("screen")["keys"][key]
    _, x, y, *_ = [one for one in table.device.call("targets") if one[0] == label][-1]
    for _ in range(2):
        if by == "key":
            table.hold(key, 40)
        else:
            table.device.call("tap", x + 5, y + 5)
        table.run(120)


@pytest.mark.parametrize("by", ["key", "touch"])
@pytest.mark.parametrize(
    ("record", "steps", "saved"),
    [
        (text("twitch", FOUR), "type 7", ["score 1 7"]),
        (text("twitch", FOUR), "wait 1", []),
        (text("tally", FOUR), "press a y; tap 4", ["score 1 4"]),
        (text("darts", FOUR), "type 60", ["throw 60"]),
        (text("darts", FOUR), "wait 1", []),
        (text("yahtzee", FOUR), "wait 1", []),
        (text("yahtzee", FOUR), "press a", ["box 1 ones 3"]),
        (text("spades", FOUR), "press a", ["bid 2 3"]),
        (text("suicide-chess", "Ann Bob"), "wait 1", ["win 1"]),
        (text("consequences", FOUR), "wait 1", ["fold"]),
    ],
)
def test_a_double_tap_on_a_saves_only_what_was_chosen(switch_on, record, steps, saved, by):
    table = switch_on(record)
    do(table, steps)
    twice(table, "a", by)
    assert log(table) == saved


@pytest.mark.parametrize("by", ["key", "touch"])
def test_a_double_tap_undoes_one_entry_and_does_not_skip_the_result(switch_on, by):
    table = switch_on(text("tally", "Ann", "target: 30", "add 1 5", "add 1 6"))
    twice(table, "x", by)
    assert table.scores() == [5]
    do(table, "type 40")
    twice(table, "a", by)
    do(table, "expect Ann wins with 45")


def test_brisk_taps_on_different_figures_all_count_and_on_one_figure_only_once(switch_on):
    table = switch_on(text("spades", FOUR))
    do(table, "press a; wait 600")
    places = {name: (x + 5, y + 5) for name, x, y, *_ in table.device.call("targets")}
    for figure in "4226":
        table.device.call("tap", *places[figure])
        table.run(200)
    assert log(table) == ["bid 2 4", "bid 3 2", "bid 4 6"]


def test_a_digit_that_is_tapped_just_after_opening_the_keypad_counts(switch_on):
    table = switch_on(text("tally", "Ann"))
    do(table, "press a; wait 600")
    for x, y in ((109, 90), (109, 90), (109, 135)):
        table.device.call("tap", x, y)
        table.run(150)
    do(table, "press a")
    assert table.scores() == [25]


def test_an_undo_can_be_redone_until_something_else_is_entered(switch_on):
    table = switch_on(text("tally", "Ann", "add 1 5", "add 1 6", "correct 1 add 1 4"))
    do(table, "press x x x; press b; choose Redo; expect Redone: Ann 5")
    do(table, "press b; choose Redo; press b; choose Redo")
    assert table.scores() == [10]
    do(table, "press x; type 1; press a b")
    assert "Redo" not in table.words()


def test_a_typed_line_that_is_undone_comes_back(switch_on):
    table = switch_on(text("consequences", "Ann Bob", "mode: play", "write A tall baker"))
    do(table, "press x b; choose Redo")
    assert table.match().state.written == ("A tall baker",)


def test_a_tap_on_a_message_only_closes_it(switch_on):
    table = switch_on(text("twitch", "Ann Bob", "mode: play", "seed: 3"))
    do(table, "press a")
    for letter in "qq":
        table.device.call("char", letter)
    do(table, "expect Words cannot be typed; tap 95 225")
    assert log(table) == [] and "Words" not in table.shows()
    do(table, "tap 95 225")
    assert log(table) == ["play 10H"]


def test_only_the_words_beside_a_name_make_a_team(switch_on):
    table = switch_on(text("tally", "Ann Bob", "end"))
    do(table, "press a; choose Players; tap 190 45; expect Type a name")
    table.open(text("tally", FOUR, "end"))
    do(table, "press a; choose Players; tap + team; expect Team 1")


def test_the_sign_key_turns_the_figure_round_and_a_minus_alone_is_no_score(switch_on):
    table = switch_on(text("tally", "Ann"))
    do(table, "press right up y; tap +/-; press a")
    do(table, "press a y; tap +/-; press a; expect after the minus")
    assert log(table) == ["score 1 -11"]


@pytest.mark.parametrize("board", PROFILES)
def test_choosing_a_player_who_has_a_score_asks_what_is_meant(switch_on, board):
    table = switch_on(text("tally", FOUR, "score 1 5"), board=board)
    do(table, "tap Ann; choose Correct it; expect 0 → 5; type 7; press a")
    do(table, "tap Ann; choose Add an extra; type 2; press a")
    assert log(table)[1:] == ["correct 1 score 1 7", "add 1 2"]
    do(table, "use up; type 3; expect Ann has a score")


@pytest.mark.parametrize(
    ("square", "typed", "word"),
    [("I8", "exam", "EXAM"), ("I8", "xam", "EXAM"), ("I8", "eel", "EEL"), ("I7", "sea", "SEA")],
)
def test_a_word_is_spelt_with_or_without_the_letters_that_are_down(switch_on, square, typed, word):
    table = switch_on(text("scrabble", "Ann Bob", "play 8H BED"))
    do(table, f"press a; tap {square}; type {typed}; press a")
    assert table.match().state.last_words() == [word]


def test_a_word_that_only_begins_like_the_one_that_is_down_is_taken_as_new_tiles(switch_on):
    table = switch_on(text("scrabble", "Ann Bob", "play 8H CAT"))
    do(table, "press a; tap H8; use Rotate; type ch; press a")
    assert table.match().state.last_words() == ["CATCH"]
