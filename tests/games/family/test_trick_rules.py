"""Hearts, Spades and Oh Hell: their rules, and their scoring against OpenSpiel's."""

import random
import re

import pyspiel
import pytest

from tests.support.records import game, refusal, refused, result, winners

FOUR = "Ann Bob Cy Dee"


def cells(figures):
    return " | ".join(map(str, figures))


def spades(*hands, options=()):
    lines = [line for bids, won in hands for line in ("bid " + cells(bids), "tricks " + cells(won))]
    return game("spades", FOUR, *options, *lines)


def test_a_hand_of_hearts_totals_26():
    match = game("hearts", FOUR, "round 3 | 13 | 10 | 0")
    assert result(match) == ([3, 13, 10, 0], [2, 4, 3, 1])
    assert refused(match, "round 3 | 13 | 9 | 0") == "the points must total 26, not 25"
    assert "from 0 to 26" in refused(match, "round -1 | 14 | 13 | 0")
    match.apply("score 1 20")
    assert refused(match, "score 2 7").endswith("leaves Bob at most 6")


@pytest.mark.parametrize(("moon", "scores"), [("add", [26, 0, 26]), ("subtract", [0, -26, 0])])
def test_shooting_the_moon(moon, scores):
    assert result(game("hearts", "A B C", "moon: " + moon, "round 0 | 26 | 0"))[0] == scores


def test_the_lowest_wins_when_a_total_reaches_the_target():
    match = game("hearts", "A B C", "target: 30", "round 15 | 5 | 6")
    assert not winners(match)
    match.apply("round 15 | 7 | 4")
    assert winners(match) == ["C"]


def test_the_jack_of_diamonds_is_taken_once_and_is_not_needed_for_the_moon():
    match = game("hearts", "A B C", "jack: yes", "round 0 j | 26 | 0")
    assert result(match)[0] == [16, 0, 26]
    assert "jack" in refused(match, "round 13 | 13 | 0")
    assert "jack" in refused(match, "round 13 J | 13 J | 0")
    assert "whole number" in refused(game("hearts", "A B C"), "round 13 J | 13 | 0")


@pytest.mark.parametrize(
    ("bids", "won", "scores"),
    [
        ((3, 4, 2, 3), (3, 4, 4, 2), [52, -70]),
        ((3, 4, 0, 5), (3, 4, 1, 5), [-69, 90]),
        ((4, 4, 0, 4), (3, 4, 2, 4), [-138, 80]),  # the nil's tricks are bags, and no help
        (("nil", 6, 0, 6), (0, 6, 0, 7), [200, 121]),
    ],
)
def test_a_hand_of_spades(bids, won, scores):
    assert result(spades((bids, won)))[0] == scores * 2


def test_each_tenth_bag_costs_100_and_the_rest_carry_over():
    hand = ((1, 2, 1, 2), (5, 2, 4, 2))
    match = spades(hand, hand)
    assert (match.state.totals, match.state.remark(0)) == ([-46, 80], "4 bags")
    assert spades(hand, options=["bags: 5"]).state.totals == [-23, 40]
    assert spades(hand, hand, options=["bags: never"]).state.totals == [54, 80]


def test_level_sides_play_on_past_the_target():
    level, uneven = ((3, 3, 3, 3), (4, 3, 3, 3)), ((3, 3, 3, 3), (3, 3, 3, 4))
    match = spades(level, uneven, options=["target: 100"])
    assert (match.state.totals, winners(match)) == ([121, 121], [])
    match = spades(level, uneven, uneven, options=["target: 100"])
    assert (winners(match), result(match)[1]) == (["Bob", "Dee"], [3, 1, 3, 1])


def test_blind_nil_and_a_floor_are_by_choice():
    hand = (("blind", 4, 5, 4), (1, 4, 4, 4))
    match = spades(hand, options=["blind: yes", "floor: 200"])
    assert (match.state.totals, winners(match)) == ([-249, 80], ["Bob", "Dee"])
    assert "blind: yes" in str(refusal(spades, hand))


def test_bids_go_round_from_the_dealers_left_and_come_before_the_tricks():
    match = game("spades", FOUR, "bid 2 4")
    assert refused(match, "bid 1 3").endswith("so Cy is next")
    assert refused(match, "tricks 3 | 4 | 1 | 5").endswith("Cy has yet to bid")
    assert "bidding has begun" in refused(match, "dealer 2")
    assert "from 0 to 13" in refused(match, "bid 3 14")
    assert "between |" in refused(match, "bid 3 4 0 5")
    for line in ("bid 3 0", "bid 4 5", "bid 1 3"):
        match.apply(line)
    assert match.state.view()["notes"][0] == ["bid 3 & nil", "0 bags"]
    assert "tricks come next" in refused(match, "bid 3 | 4 | 0 | 5")
    assert refused(match, "tricks 3 | 4 | 1 | 4") == "the tricks must total 13, not 12"
    for line in ("tricks 1 3", "tricks 3 1", "tricks 2 4"):
        match.apply(line)
    assert refused(match, "tricks 4 4").endswith("leaves Dee 5")
    match.apply("tricks 4 5")
    assert (match.state.totals, match.state.turn) == ([-69, 90], 2)
    match.apply("correct 8 tricks 4 | 4 | 0 | 5")
    assert match.state.totals == [131, 90]


def test_the_dealer_may_not_make_the_bids_total_the_cards():
    match = game("oh-hell", "A B C", "bid 2 3", "bid 3 2")
    assert match.state.view()["notes"] == [["may not bid 2"], ["bid 3"], ["bid 2"]]
    assert refused(match, "bid 1 2").endswith(
        "may not total 7, the cards dealt, so A may not bid 2"
    )
    assert refused(match, "bid 7 | 0 | 0").endswith("so A may not bid 7")
    game("oh-hell", "A B C", "hook: no", "bid 2 | 3 | 2")


@pytest.mark.parametrize(
    ("scoring", "scores"),
    [("tricks", [13, 4, 0]), ("exact", [13, 0, 0]), ("wizard", [50, -30, -20])],
)
def test_oh_hells_three_scorings(scoring, scores):
    match = game("oh-hell", "A B C", "scoring: " + scoring, "bid 3 | 1 | 2", "tricks 3 | 4 | 0")
    assert result(match)[0] == scores


@pytest.mark.parametrize(
    ("hands", "sizes"),
    [("down-up", [3, 2, 1, 2, 3]), ("down", [3, 2, 1]), ("up-down", [1, 2, 3, 2, 1])],
)
def test_the_hands_go_down_and_up_and_then_the_game_is_over(hands, sizes):
    match = game("oh-hell", "A B C", "cards: 3", "hands: " + hands)
    for size in sizes:
        assert not winners(match)
        match.apply("bid 0 | 0 | 0")
        match.apply(f"tricks {size} | 0 | 0")
    assert winners(match) == ["B", "C"]


def test_a_hand_cannot_need_more_cards_than_the_pack_has():
    assert "at most 8 each" in str(refusal(game, "oh-hell", "A B C D E F", "cards: 10"))
    game("oh-hell", "A B C D E F", "cards: 10", "scoring: wizard")


def played_out(state, pick):
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(pick.choice(state.chance_outcomes())[0])
        else:
            state.apply_action(pick.choice(state.legal_actions()))
    return str(state)


def test_hearts_agrees_with_open_spiel():
    """OpenSpiel plays the cards; the points that each seat took are counted here from them."""
    pick, theirs, moons = random.Random(1), pyspiel.load_game("hearts"), 0
    for _ in range(400):
        state = theirs.new_initial_state()
        played_out(state, pick)
        plays, taken = state.full_history()[-52:], [0] * 4
        for at in range(0, 52, 4):
            trick = [(state.action_to_string(0, p.action), p) for p in plays[at : at + 4]]
            led = [play for name, play in trick if name[1] == trick[0][0][1]]
            winner = max(led, key=lambda play: play.action).player
            taken[winner] += sum(13 if name == "QS" else name[1] == "H" for name, _ in trick)
        moons += 26 in taken
        ours = game("hearts", FOUR, "round " + cells(taken)).state.totals
        assert ours == [26 - score for score in state.returns()]
    assert moons


@pytest.mark.parametrize("players", range(3, 8))
def test_oh_hell_and_its_hook_agree_with_open_spiel(players):
    pick, names = random.Random(players), " ".join("ABCDEFG"[:players])
    for _ in range(40):
        size = pick.randint(1, 7)
        theirs = pyspiel.load_game("oh_hell", {"players": players, "num_tricks_fixed": size})
        state = theirs.new_initial_state()
        while state.is_chance_node():
            state.apply_action(pick.choice(state.chance_outcomes())[0])
        dealer = (state.current_player() - 1) % players
        ours = game("oh-hell", names, f"cards: {size}", f"dealer: {dealer + 1}")
        for _ in range(players):
            legal = {int(state.action_to_string(one)): one for one in state.legal_actions()}
            assert ours.state.turn == state.current_player()
            assert set(legal) == set(range(size + 1)) - {ours.state.barred_bid()}
            bid = pick.choice(sorted(legal))
            ours.apply(f"bid {state.current_player() + 1} {bid}")
            state.apply_action(legal[bid])
        won = re.search(r"Tricks Won:(.*)", played_out(state, pick))[1].split()
        ours.apply("tricks " + cells(won))
        assert ours.state.totals == state.returns()


def test_spades_agrees_with_open_spiel():
    """OpenSpiel lets a failed nil's tricks help the contract, so those sides are left out."""
    pick, theirs, compared = random.Random(2), pyspiel.load_game("spades"), 0
    for _ in range(300):
        state = theirs.new_initial_state()
        while state.is_chance_node():
            state.apply_action(pick.choice(state.chance_outcomes())[0])
        bags = [pick.randrange(10), pick.randrange(10)]
        state.set_current_scores(bags)
        bids = [pick.choice([0, 1, 2, 2, 3, 3, 4, 5]) for _ in range(4)]
        for bid in bids:
            state.apply_action(state.legal_actions()[bid])
        text = played_out(state, pick)
        won = [int(one) for one in re.search(r"Tricks taken:\s+.*\n(.*)", text)[1].split()]
        ours = game("spades", FOUR, "bid " + cells(bids))
        ours.state.bags = bags[:]
        ours.apply("tricks " + cells(won))
        for side in (0, 1):
            if not any(won[seat] and not bids[seat] for seat in (side, side + 2)):
                compared += 1
                assert ours.state.totals[side] == state.returns()[side], (bids, won, bags)
    assert compared > 400
