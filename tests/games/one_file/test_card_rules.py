"""Skull King, Phase 10, Skyjo and Gin Rummy.

Worked examples come from Skull King's 2021 rule book, as transcribed in the `scoring_pad` app;
german-toys.com's Skyjo instructions; and rummytalk.com and ginplayeronline.com. None was found for
Phase 10, whose cards' values and tie rule are checked against Fundex's instructions.
"""

import pytest

from ocky_core.pad.prompts import Form
from ocky_core.pad.standing import standing
from tests.support.records import game, refusal, refused, result, winners


def skull_king(round_number, bids, tricks, bonuses="0 | 0", *headers, players="Ann Bob"):
    """What that one round scores."""
    nobody = " | ".join("0" * len(players.split()))
    earlier = ["bid " + nobody, "tricks " + nobody, "bonus " + nobody] * (round_number - 1)
    match = game("skull-king", players, *headers, *earlier)
    before = result(match)[0]
    for line in ("bid " + bids, "tricks " + tricks, "bonus " + bonuses):
        assert result(match)[0] == before
        match.apply(line)
    return [now - was for now, was in zip(result(match)[0], before, strict=True)]


def test_skull_kings_published_examples():
    assert skull_king(7, "3 | 2", "3 | 4") == [60, -20]
    assert skull_king(7, "0 | 7", "0 | 7")[0] == 70
    assert skull_king(9, "0 | 7", "2 | 7")[0] == -90
    rascal = skull_king(
        4, "1 | 0 | 4", "1 | 1 | 2", "0 | 0 | 0", "scoring: rascal", players="A B C"
    )
    assert rascal == [40, 20, 0]


def test_a_bonus_counts_only_with_an_exact_bid():
    assert skull_king(3, "2 | 2", "2 | 1", "50 | 30") == [90, -10]
    assert skull_king(3, "2 | 2", "2 | 1", "50 | 30", "scoring: rascal") == [80, 30]


def test_eight_players_hold_eight_cards_at_most():
    nobody = " | ".join("0" * 8)
    assert skull_king(10, nobody, nobody, nobody, players="A B C D E F G H") == [80] * 8
    nobody = " | ".join("0" * 7)
    assert skull_king(10, nobody, nobody, nobody, players="A B C D E F G") == [100] * 7


def test_tricks_may_fall_short_with_a_warning_but_never_exceed_the_cards():
    match = game("skull-king", "Ann Bob", "bid 1 | 1")
    assert "at most 1" in refused(match, "tricks 1 | 1")
    assert "after the bids and the tricks" in refused(match, "bonus 0 | 0")
    match.apply("tricks 0 | 0")
    assert match.state.comment() == "Nobody took 1 trick: the Kraken?"
    assert refused(match, "bid 0 | 0")


def test_skull_king_ends_with_the_tenth_rounds_bonuses():
    rounds = [("bid 0 | 0", f"tricks 0 | {n}", "bonus 0 | 0") for n in range(1, 11)]
    match = game("skull-king", "Ann Bob", *sum(rounds, ())[:-1])
    assert not winners(match)
    match.apply("bonus 0 | 0")
    assert (result(match)[0], winners(match)) == ([550, -550], ["Ann"])


def test_only_those_whose_bonus_would_count_are_asked():
    match = game("skull-king", "Ann Bob Cy", "bid 1 | 1 | 0", "tricks 0 | 1 | 0")
    form = Form(match.state, "bonus", 0)
    assert (form.prompt.who, form.give("30"), form.prompt.who) == ("Bob", "", "Cy")
    assert form.give("0") == "bonus 0 | 30 | 0"


def test_phase_10s_cards_have_their_published_values():
    match = game("phase-10", "Ann Bob")
    for cards, points in (("6 7 9", 15), ("1 10 12", 25), ("S", 15), ("W 11", 35)):
        form = Form(match.state, "score", 0)
        form.give(form.prompt.listed(cards.split()))
        assert form.give("1") == f"score 1 {points}"


def test_a_phase_is_left_behind_only_when_it_is_made():
    match = game("phase-10", "Ann Bob Cy", "round - | 35 made | 60", "round 5 MADE | 70 | -")
    notes = [side["notes"] for side in standing(match.state)["sides"]]
    assert notes[0] == ["phase 3", "set of 4, run of 4"]
    assert notes[1] == notes[2] == ["phase 2", "set of 3, run of 4"]
    assert result(match) == ([5, 105, 60], [1, 3, 2])


def test_the_lowest_of_those_who_finish_together_wins_and_the_rest_go_by_phase():
    hands = ["round 20 made | - | 5 | 10 made"] * 9 + ["round - | 200 made | 5 | 10"]
    match = game("phase-10", "Ann Bob Cy Dee", *hands)
    assert (result(match), winners(match)) == (([180, 200, 50, 100], [1, 2, 4, 3]), ["Ann"])


@pytest.mark.parametrize(
    ("cells", "why"), [("- | 33", "in fives"), ("- | -", "Ann went out"), ("- | -5", "from 0")]
)
def test_a_hand_of_phase_10_that_cannot_be_is_refused(cells, why):
    assert why in refused(game("phase-10", "Ann Bob"), "round " + cells)


def test_a_short_course_and_a_newcomer():
    hands = ["round - | 10"] * 4 + ["join Cy", "round - | 10 | 15 made"]
    match = game("phase-10", "Ann Bob", "phases: even", *hands)
    assert (result(match)[1], match.state.outcome) == ([1, 3, 2], "Ann made phase 10")


@pytest.mark.parametrize(
    ("cells", "scores"),
    [
        ("-4 out | -5 | 9", [-4, -5, 9]),  # the published example
        ("12 out | -2 | 30", [24, -2, 30]),
        ("10 | 10 OUT | 24", [10, 20, 24]),
        ("10 | 9 out | 24", [10, 9, 24]),
        ("0 out | 0 | -1", [0, 0, -1]),
    ],
)
def test_whoever_ends_a_round_of_skyjo_is_doubled_unless_strictly_lowest(cells, scores):
    assert result(game("skyjo", "Ann Bob Cy", "round " + cells))[0] == scores


def test_skyjo_ends_at_100_and_one_player_ends_each_round():
    match = game("skyjo", "Ann Bob Cy", "round 50 out | 20 | 21")
    assert winners(match) == ["Bob"]
    match = game("skyjo", "Ann Bob Cy", "round 5 | 20 | 2 out")
    assert standing(match.state)["sides"][2]["deals"] == "starts"
    assert "as in 12 out" in refused(match, "round 1 | 2 | 3")
    assert "Ann ended the round" in refused(match, "round 1 out | 2 out | 3")
    assert "from -17 to 142" in refused(match, "round 1 out | 2 | 143")


def test_people_leave_and_join_skyjo():
    lines = [
        "leave 1",
        "round 5 | 9 out",
        "join Dee | 7",
        "score 4 3",
        "score 2 1 out",
        "score 3 2",
    ]
    assert result(game("skyjo", "Ann Bob Cy", *lines))[0] == [0, 6, 20, 10]


def test_gin_rummys_published_examples():
    match = game("gin-rummy", "A B", "knock 1 8 | 20")
    assert result(match)[0] == [12, 0]
    match.apply("knock 1 0 | 14")
    assert result(match)[0] == [51, 0]
    match.apply("knock 1 8 | 7")
    assert result(match)[0] == [51, 26]
    assert result(game("gin-rummy", "A B", "knock 2 1 | 3"))[0] == [27, 0]


def test_a_tie_undercuts_and_gin_cannot_be_undercut():
    assert result(game("gin-rummy", "Ann Bob", "knock 1 5 | 5"))[0] == [0, 25]
    assert result(game("gin-rummy", "Ann Bob", "knock 2 0 | 0", "draw"))[0] == [0, 25]
    assert "Bob has 11" in refused(game("gin-rummy", "Ann Bob"), "knock 2 4 | 11")


def test_the_first_to_100_wins_whatever_the_boxes_add():
    match = game("gin-rummy", "Ann Bob", *["knock 2 10 | 1"] * 10, "knock 1 0 | 75")
    assert (result(match), winners(match)) == (([225, 340], [1, 2]), ["Ann"])


def test_big_gin_and_the_shutout_are_options():
    assert "big-gin: 31" in refused(game("gin-rummy", "Ann Bob"), "knock 1 big | 70")
    match = game("gin-rummy", "Ann Bob", "big-gin: 31", "shutout: double", "knock 1 big | 70")
    assert result(match)[0] == [2 * 101 + 100 + 25, 0]


def test_spades_takes_any_bag_limit_and_named_partners():
    hand = ["bid 2 | 3 | 2 | 3", "tricks 4 | 3 | 3 | 3"]
    match = game("spades", "Ann Bob Cy Dee", "team: Them = 2 4", "bags: 3", *hand)
    assert (match.state.side_names, match.state.totals) == (["Ann & Cy", "Them"], [13, 60])
    assert "bags: never" in game("spades", "A B C D", "bags: never", *hand).lines()
    assert "sit opposite" in str(refusal(game, "spades", "A B C D", "team: Us = 1 2"))
