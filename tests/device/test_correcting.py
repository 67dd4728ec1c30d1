"""A correction opens on what is there, and says what else it would change."""

from tests.support.cli import ocky
from tests.support.records import game, refused, result, text

LEGS = ("start: 101", "legs: 2", "throw 61", "throw 20", "throw 40", "throw 30", "throw 45")


def do(table, steps):
    table.do(*steps.split("; "))


def last_line(table):
    return table.match().lines()[-1]


def test_a_moved_box_keeps_its_score_or_says_that_it_cannot(switch_on):
    table = switch_on(text("yahtzee", "Ann Bob", "box 1 chance 27"))
    do(table, "use Sheet; use More; choose Move; choose Twos; expect 27 cannot go here; press b")
    do(table, "choose 3 of a kind; press a")
    assert last_line(table) == "correct 1 box 1 three-kind 27"


def test_the_jack_stays_where_it_was(switch_on):
    table = switch_on(text("hearts", "Ann Bob Cy", "jack: yes", "round 13 | 10 | 3 J"))
    do(table, "use Sheet; press a a a")
    assert table.match().length == 1
    do(table, "press a left a right a a")
    assert last_line(table) == "correct 1 round 14 | 10 | 2 J"


def test_lowering_a_visit_in_a_won_leg_says_what_follows_and_can_be_left(switch_on):
    table = switch_on(text("darts", "Ann Bob", *LEGS))
    do(table, "press b; choose Score sheet; press up up; use Correct; expect 61; press down a")
    do(table, "expect No longer: Ann wins the leg; press b")
    assert table.match().length == 5
    do(table, "press a; use Change")
    assert table.match().state.legs == [0, 0]


def test_the_command_warns_too(tmp_path):
    path = tmp_path / "darts.ocky"
    path.write_text(text("darts", "Ann Bob", *LEGS))
    said = ocky("correct", path, 1, "throw 60").stderr
    assert "No longer: Ann wins the leg" in said
    ocky("correct", path, "undo")
    assert "3 later scores go to someone else" in ocky("correct", path, 2, "nothing").stderr
    ocky("correct", path, "undo")
    assert ocky("correct", path, 5, "throw 44").stderr == ""


def test_an_extra_yahtzee_is_removed_and_a_box_given_to_the_right_player(switch_on):
    boxes = ("box 1 yahtzee 50", "box 2 ones 2", "extra 1", "box 1 fours 20", "box 1 twos 4")
    table = switch_on(text("yahtzee", "Ann Bob", *boxes))
    do(table, "press b; choose View, correct; use More; choose Give to Bob; use Give")
    assert table.scores() == [170, 6]
    do(table, "press down down down down a; use Zero; expect extra Yahtzee")
    do(table, "press b up up a; choose Remove; use Remove")
    assert table.scores() == [70, 6]


def test_a_word_on_the_board_is_respelt_given_away_and_taken_off(switch_on):
    table = switch_on(text("scrabble", "Ann Bob", "play 8H CAT", "play H8 COW", "score 9"))
    do(table, "press b; choose View, correct; press down a; expect C O W; press x; type b")
    do(table, "press a a a a")
    assert (last_line(table), table.scores()) == ("correct 2 play H8 COB", [19, 7])
    do(table, "use More; choose Give to Ann; use Give")
    assert table.scores() == [26, 0]
    do(table, "use More; choose Remove; use Remove")
    assert (table.scores(), table.match().state.turn) == ([19, 0], 1)


def test_two_scores_are_swapped_and_a_round_that_was_entered_twice_is_removed(switch_on):
    scores = ("score 1 -", "score 2 9") * 2 + ("score 1 4",)
    table = switch_on(text("twitch", "Ann Bob", *scores))
    do(table, "press b; choose Score sheet; press up; use More; choose Swap with Bob; use Swap")
    assert table.scores() == [13, 9]
    do(table, "use More; choose Remove Hand 2; expect Remove Hand 2; use Remove")
    assert (table.scores(), table.match().state.round) == ([4, 9], 2)
    do(table, "hold b 700; press x")
    assert table.scores() == [13, 9]


def test_a_tallys_cell_is_removed_without_its_round(switch_on):
    table = switch_on(text("tally", "Ann Bob", "round 5 | 6", "round 1 | 2"))
    do(table, "use Sheet; press up; use More; choose Remove; use Remove")
    assert table.scores() == [6, 2]


def test_a_record_may_remove_events_and_change_several_as_one():
    match = game("twitch", "Ann Bob", "score 1 -", "score 2 9", "add 2 5")
    assert "went out" in refused(match, "correct 2 score 2 -")
    assert "an event for each" in refused(match, "correct 1,2,3 score 1 9; score 2 -")
    assert "as it should be" in refused(match, "correct 3 nothing at all")
    match.apply("correct 1,2 SCORE 1 9 ; score 2 -")
    match.apply("correct 3 Nothing")
    assert (result(match)[0], match.events) == ([9, 0], 3)
    match.apply("correct 3 add 1 1")
    assert result(match)[0] == [10, 0]


def test_many_such_corrections_of_a_long_record_read_as_they_were_played():
    lines = [f"add {number % 2 + 1} {number}" for number in range(400)]
    for number in range(1, 120, 2):
        lines += [f"correct {number},{number + 1} add 2 1; nothing"] + ["undo"] * (number % 3 == 0)
    stepwise = game("tally", "Ann Bob")
    for line in lines:
        stepwise.apply(line)
    at_once = game("tally", "Ann Bob", *lines)
    assert (at_once.lines(), result(at_once)) == (stepwise.lines(), result(stepwise))
