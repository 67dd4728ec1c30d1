"""Mölkky and Cricket.

Worked examples come from abilojeux.fr, dartsmind.com and dartsy.org.
"""

import pytest

from ocky_core.pad.standing import standing
from tests.support.records import game, refusal, refused, result, winners

EVERYTHING = ["darts T20 T19 T18", "darts T17 T16 T15", "darts DB B"]


def throws(*scores):
    return [f"throw {score}" for score in scores]


def test_molkkys_published_example_falls_from_47_to_25():
    match = game("molkky", "Ann Bob", *throws(12, 6, 12, 2, 12, 1, 11, 1))
    assert result(match)[0] == [47, 10]
    match.apply("throw 4")
    assert (result(match)[0], winners(match)) == ([25, 10], [])
    assert "from 0 to 12" in refused(match, "throw 13")


def test_exactly_50_wins_at_once():
    match = game("molkky", "Ann Bob", *throws(12, 1, 12, 1, 12, 1, 12, 1, 2))
    assert (result(match)[0], winners(match)) == ([50, 4], ["Ann"])


def test_three_misses_in_a_row_put_a_side_out_and_the_last_left_wins():
    match = game("molkky", "Ann Bob Cy", *throws(12, 1, 9, 0, 0, 0, 0, 0, 0, 0, 1))
    assert match.state.turn == 2
    match.apply("throw 1")
    assert match.state.turn == 1
    for line in throws(0, 0, 0, 0, 0):
        match.apply(line)
    assert (result(match), winners(match)) == (([12, 2, 10], [2, 3, 1]), ["Cy"])
    assert not winners(game("molkky", "Ann Bob", "misses: never", *throws(0, 1) * 5))


def test_teams_take_turns_whatever_their_seats():
    match = game("molkky", "Ann Bob Cy", "team: Reds = 1 2", *throws(1, 2, 3, 4, 5))
    assert (match.last_event(), result(match)[0]) == ("Ann threw 5", [9, 9, 6])
    assert "2 sides" in str(refusal(game, "molkky", "Ann Bob", "team: Both = 1 2"))


def test_crickets_published_examples():
    match = game("cricket", "Ann Bob", "darts 20 T20 20")
    assert (result(match)[0], standing(match.state)["grid"][0]) == ([40, 0], ["20", "●", ""])
    lines = ["scoring: cut-throat", "darts T20 T20"]
    assert result(game("cricket", "Ann Bob Cy", *lines))[0] == [0, 60, 60]


def test_a_number_scores_only_while_an_opponent_has_it_open():
    lines = ["darts t20 d19 5", "darts T20 20", "darts - DB DB", "darts 20"]
    assert result(game("cricket", "Ann Bob Cy", *lines))[0] == [20, 20, 25]
    assert result(game("cricket", "Ann Bob", "darts T20", "darts T20 T20", "darts 20"))[0] == [0, 0]


def test_closing_everything_wins_only_with_at_least_as_many_points():
    closing = [EVERYTHING[0], "darts T15 15", EVERYTHING[1], "darts -", EVERYTHING[2]]
    match = game("cricket", "Ann Bob", *closing)
    assert (result(match)[0], winners(match)) == ([0, 15], [])
    match.apply("darts -")
    match.apply("darts 16 T20")  # the game is over before the second dart
    assert (result(match)[0], winners(match)) == ([16, 15], ["Ann"])
    level = [line for visit in EVERYTHING for line in (visit, "darts -")][:-1]
    assert result(game("cricket", "Ann Bob", *level)) == ([0, 0], [1, 2])


def test_in_cut_throat_anothers_dart_can_hand_over_the_game():
    lines = ["darts -", "darts T20", "darts T20 20"]  # only Ann is given 20
    lines += [line for visit in EVERYTHING for line in (visit, "darts -", "darts -")]
    lines += ["darts -", "darts T19 T19", "darts T18 T18"]
    match = game("cricket", "Ann Bob Cy", "scoring: cut-throat", *lines)
    assert (result(match)[0], winners(match)) == ([20, 54, 57], ["Ann"])


@pytest.mark.parametrize("darts", ["TB", "21", "D", "20 20 20 20", ""])
def test_darts_that_cannot_be_are_refused(darts):
    assert "dart" in refused(game("cricket", "Ann Bob"), "darts " + darts)


def test_cricket_has_four_sides_at_most():
    assert "2 to 4 players or teams, not 5" in str(refusal(game, "cricket", "A B C D E"))
    assert len(game("cricket", "A B C D E", "team: Reds = 1 5").state.totals) == 4
