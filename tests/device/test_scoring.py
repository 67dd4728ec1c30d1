"""Whole games of scores, through the keys."""

from collections import deque

import pytest
import zxingcpp

from tests.support.records import text

TWITCH = text("twitch", "Ann Bob Cy", "target: 60")
TALLY = text("tally", "Ann Bob")


def name_player(table, name):
    table.press("a a")
    table.do("type " + name)
    table.press("a")


def test_a_new_table_sets_up_twitch_and_plays_it_to_a_winner_and_a_rematch(switch_on):
    table = switch_on()
    table.press("a a")
    table.choose("Players")
    for name in ("Ann", "Bob", "Cy"):
        name_player(table, name)
    table.choose("Done")
    table.choose("Start")
    assert "Hand 1" in table.shows()
    for _ in range(5):
        table.press("a a right right right right right right a x a")
    assert table.scores() == [0, 300, 25]
    assert "Ann wins with 0 Bob reached 300" in table.shows()
    table.press("a a")
    assert (table.match().state.names, table.scores()) == (["Ann", "Bob", "Cy"], [0, 0, 0])


def test_a_name_is_typed_with_the_stick_and_remembered(switch_on):
    table = switch_on()
    table.press("a a down a a a")
    table.press("down down down left left left centre")  # Z
    table.press("up right right right centre")  # o
    table.press("y up left left centre a")  # from the page of accents
    table.choose("Done")
    table.choose("Start")
    assert table.match().state.names[0] == "Zoë"
    table.power_cycle()
    assert table.device.call("players")[0] == ["Zoë"]


def test_it_wakes_in_the_game_it_left_even_in_mid_round(switch_on):
    table = switch_on(TWITCH)
    table.press("right up a")
    table.power_cycle()
    assert table.words()[1:5] == ["Hand 1", "11", "✓ +11, deals", "Ann"]
    assert table.shows().count("to score") >= 2


def test_a_score_from_1_to_60_takes_at_most_six_presses_on_average(switch_on):
    """Counted from the scoreboard, opening and confirming included."""
    steps = {"up": 1, "down": -1, "right": 10, "left": -10, "x": 5}
    routes, queue = {10: ["right"], 0: ["a"]}, deque([0, 10])
    while queue:
        value = queue.popleft()
        for key, step in steps.items():
            if 0 <= value + step <= 70 and value + step not in routes:
                routes[value + step] = [*routes[value], key]
                queue.append(value + step)
    table = switch_on(text("tally", "Ann"))
    presses = [[*routes[score], "a"] for score in range(1, 61)]
    for keys in presses:
        table.press(" ".join(keys))
    assert list(table.match().log) == [f"score 1 {score}" for score in range(1, 61)]
    assert sum(map(len, presses)) / 60 <= 6


def test_a_hand_is_entered_card_by_card(switch_on):
    table = switch_on(TWITCH)
    table.press("a y centre down centre left centre x a")
    assert list(table.match().log) == ["score 1 8 K"]


def test_a_fifth_king_is_refused_as_it_is_picked(switch_on):
    table = switch_on(TWITCH)
    table.press("a y down centre centre centre centre centre")
    assert "Ann cannot hold a fifth King" in table.shows()


def test_large_and_negative_numbers_have_a_keypad(switch_on):
    table = switch_on(TALLY)
    table.press("a y centre down down right centre centre right centre a")
    assert table.scores() == [-50000, 0]


def test_custom_steps_are_on_the_keys(switch_on):
    table = switch_on(text("tally", "Ann", "steps: 2 25 100"))
    table.press("right x up a")
    assert table.scores() == [127]


def test_a_held_key_repeats(switch_on):
    table = switch_on(TALLY)
    table.do("press a", "hold up 1000", "press a")
    assert table.scores() == [7, 0]


def test_undo_is_one_press_and_says_what_went(switch_on):
    table = switch_on(TALLY + "round 5 | 6\nadd 2 4\n")
    table.press("x")
    assert "Undone: Bob 4" in table.shows()
    assert table.scores() == [5, 6]


def test_the_first_of_many_rounds_can_be_viewed_and_corrected(switch_on):
    table = switch_on(TALLY + "round 5 | 6\n" + "round 1 | 1\n" * 19)
    table.press("y " + "up " * 19)
    assert table.device.call("screen")["chosen"] == "Round 1, Bob"
    assert "Bob: total 6" in table.words()
    table.press("a right a")
    assert "Bob: total 16" in table.words()
    assert table.scores() == [24, 35]


def test_someone_joins_on_last_places_total_and_another_leaves(switch_on):
    table = switch_on(TWITCH + "round - | 30 | 12\n")
    table.press("b")
    table.choose("Players")
    table.choose("Someone joins")
    table.do("type Dee", "press a", "choose 30, as last place", "press b", "choose Players")
    table.do("choose Someone leaves", "choose Ann")
    assert "✕" in table.shows() or "has left" in table.shows()
    assert (table.scores(), table.match().state.playing) == ([0, 30, 12, 30], [1, 2, 3])


def test_seat_order_first_dealer_and_teams_are_chosen_and_remembered(switch_on):
    table = switch_on(text("tally", "Ann Bob Cy Dee", "end"))
    table.do("press a", "choose Players", "press y right down down right", "choose Done")
    table.do("choose First dealer", "choose Start", "power-cycle", "press b a x")
    setup = table.match().setup
    assert setup.players == ["Bob", "Ann", "Cy", "Dee"]
    assert (setup.teams, setup.options["dealer"]) == ([("Team 1", [1, 3])], "2")


def test_a_game_is_ended_and_its_tie_broken(switch_on):
    table = switch_on(TALLY + "round 5 | 5\n")
    table.do("press b", "choose End game", "press a")
    assert not table.match().state.outcome, "A must not confirm"
    table.do("press x", "expect Ann and Bob tie with 5", "press b", "choose Break the tie")
    table.do("choose Bob", "expect Bob wins")


def test_a_game_is_shelved_resumed_and_deleted(switch_on):
    table = switch_on(TALLY + "round 5 | 6\n")
    table.do("press b", "choose Shelve game", "power-cycle", "choose Saved games")
    assert "1 of 1 unfinished" in table.shows()
    table.press("a")
    assert table.scores() == [5, 6]
    table.do("press b", "choose Delete game", "press x", "choose Saved games", "expect No saved")


@pytest.mark.parametrize("board", ["waveshare", "pimoroni"])
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 6, 7, 12])
def test_the_scoreboard_has_room_for_long_names_and_five_digits(switch_on, board, count):
    names = [f"{first} Featherstonehaugh" for first in ["Ann", "Bob", "Cy", "Dee", "Ed", "Flo"]]
    names += ["Guy", "Hal", "Ivy", "Jo", "Kit", "Lou"]
    totals = [-99999, 99999, *range(10)][:count]
    headers = "".join(f"player: {name}\n" for name in names[:count])
    table = switch_on(f"game: tally\n{headers}round {' | '.join(map(str, totals))}\n", board=board)
    shown = table.shows()
    assert "…" not in shown
    assert all(name.split()[0] in shown for name in names[:count])
    assert all(str(total) in table.words() for total in totals)


def test_accents_draw_and_other_scripts_get_a_stand_in_but_stay_in_the_record(switch_on):
    names = "Łucja Nguyễn Ольга 李明"
    table = switch_on(text("tally", names))
    assert {"Łucja", "Nguyễn", "Ольга", "Player 4"} <= set(table.words())
    assert table.match().state.names == names.split()
    plain = switch_on(text("tally", names.replace("ễ", "e")))
    assert (plain.panel.rgb() != table.panel.rgb()).any()


@pytest.mark.parametrize("board", ["waveshare", "pimoroni"])
def test_a_phone_can_read_the_result_from_the_screens_pixels(switch_on, board):
    table = switch_on(text("tally", "Zoë Bob", "round 41 | -7", "end"), board=board)
    table.do("press y y", "expect Graph")
    (code,) = zxingcpp.read_barcodes(table.panel.rgb())
    assert all(part in code.text for part in ("Tally", "Zoë", "41", "Bob", "-7"))


def test_four_keys_are_enough_to_score_go_negative_and_undo(switch_on):
    table = switch_on(TALLY, board="pimoroni")
    table.press("a x x y a")
    table.do("hold a 700", "press x y a")
    assert table.scores() == [21, -11]
    table.press("x")
    assert table.scores() == [21, 0]
