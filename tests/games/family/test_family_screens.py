"""The five games and the score sheet, on the device."""

import pytest

from benchmarks import presses
from ocky.watch.scene import scene
from ocky_common.boards import PROFILES
from tests.support.records import text

FOUR = "Ann Bob Cy Dee"
both = pytest.mark.parametrize("board", PROFILES)


def do(table, steps):
    table.do(*steps.split("; "))


def log(table):
    return list(table.match().log)


@both
def test_a_hand_of_spades_takes_24_presses_and_a_yahtzee_box_6(board, tmp_path):
    with presses.Scorer(tmp_path, board=board) as scorer:
        assert presses.spades(scorer, 4) <= 24
        assert presses.yahtzee(scorer, 2) <= 6


def test_spades_through_a_power_cut_an_undo_and_a_correction(switch_on):
    table = switch_on(text("spades", FOUR), board="pimoroni")
    do(table, "use Bids; expect bids Bob; use More; press a; type 0; press a; power-cycle")
    do(table, "expect nil; use Bids; expect bids Dee; type 14; press a; expect 12 or 13, not")
    do(table, "type 5; press a a; expect 12 of 13 bid: 1 under")
    do(table, "use Tricks; press a; use More; press a; use Undo; press a a")
    do(table, "expect That makes 13; type 4; press a; expect Choose 5, not; press a; expect 1 bag")
    assert (log(table)[-1], table.scores()) == ("tricks 3 | 4 | 1 | 5", [-69, 90])
    do(table, "use Sheet; use left; expect took 3 & 1; use Correct; choose Ann took 3; use More")
    do(table, "press a a; use Less; press a; expect 131")
    do(table, "use right; use Correct; choose Bob bid 4; use More; press a")
    assert table.scores() == [131, -100]


def test_the_dealer_is_shown_the_barred_bid_and_cannot_make_it(switch_on):
    table = switch_on(text("oh-hell", "Ann Bob Cy"))
    do(table, "tap Bids; tap 4; use Undo; tap 3; tap 2; expect May not bid 2")
    assert "2" not in table.words()
    do(table, "press b; expect may not bid 2; press a; tap 3; expect 8 of 7 bid: 1 over")
    do(table, "tap Tricks; tap 7; expect That makes 7; press a; expect 6 cards")
    assert log(table)[4:] == ["bid 3 | 3 | 2", "tricks 1 7", "tricks 7 | 0 | 0"]


def test_hearts_fills_in_the_rest_and_asks_for_the_jack(switch_on):
    table = switch_on(text("hearts", "Ann Bob Cy", "jack: yes"))
    do(table, "press a; use +13; use More; press a a a; choose Bob; expect pass right")
    do(table, "press a left a a; choose Ann; expect Ann shot the moon")
    assert table.scores() == [4, 16, 38]
    do(table, "press a; type 9; press a; type 9; press a a a; expect Nobody has the queen")


def test_yahtzee_offers_only_legal_scores_and_any_box_can_be_corrected(switch_on):
    table = switch_on(text("yahtzee", "Ann Bob", "box 1 yahtzee 50", "box 2 ones 2"))
    do(table, "expect 63 to bonus; tap Yahtzee; use Add; expect 150; tap Fours")
    offered = [target[0] for target in table.device.call("targets") if target[0].isdigit()]
    assert offered == ["0", "4", "8", "12", "16", "20"]
    do(table, "type 13; press a; expect 16 or 20, not; tap 16; expect Bob; use Sheet")
    do(
        table,
        "press right up up up; use Correct; use More; press a; press down; use Fill; use Zero",
    )
    assert log(table)[-2:] == ["correct 2 box 2 ones 3", "box 2 twos 0"]
    do(table, "press up; use More; choose Move; choose Threes; press a")
    assert (log(table)[-1], table.scores()) == ("correct 2 box 2 threes 3", [166, 3])


@both
def test_darts_shows_the_checkout_and_refuses_an_impossible_visit(switch_on, board):
    table = switch_on(text("darts", "Ann Bob", "start: 160"), board=board)
    do(table, "expect T20 T20 D20; press a; use +20; use +20; use +5; press a")
    do(table, "type 179; press a; expect cannot make 179; press b; type 159; expect Bust; press a")
    do(table, "expect T20 15 D20; expect avg 45.0; press b; choose Score sheet; expect bust")
    do(
        table,
        "use left; use Correct; use +20; press a; hold b 700; expect T19 D19; use Out; press a",
    )
    assert table.match().state.result()["winners"] == ["Ann"]


def test_the_tv_shows_bids_bags_open_boxes_and_the_checkout(switch_on):
    table = switch_on()
    for record, shown in (
        (text("spades", FOUR, "bid 3 | 4 | 0 | 5"), ["bid 3 & nil", "0 bags"]),
        (text("oh-hell", "A B C", "bid 2 3", "bid 3 2"), ["may not bid 2", "7 cards"]),
        (text("yahtzee", "A", "box 1 sixes 24"), ["39 to bonus", "full-house"]),
        (text("darts", "A", "start: 160", "throw 60"), ["T20 D20", "avg 60.0"]),
    ):
        table.open(record)
        on_tv = str(scene(table.device.call("view")))
        assert all(words in on_tv for words in shown) and "sixes" not in on_tv


def test_the_sheet_scrolls_through_many_rounds_and_twelve_players(switch_on):
    names = "Ann Bob Cy Dee Eve Flo Gus Hal Ida Jo Kit Lou"
    rounds = ["round " + " | ".join([str(row)] * 11 + [str(row + 500)]) for row in range(1, 41)]
    table = switch_on(text("tally", names, *rounds))
    do(
        table,
        "use Sheet; expect Lou: total 20820; press right; expect Ann: total 820; press left",
    )
    do(table, "press down; expect Lou: total 501; swipe up; swipe up; swipe up; expect 528")
    assert table.device.call("screen")["chosen"] == "Round 22, Lou"


@pytest.mark.parametrize(
    ("record", "shown"),
    [
        (
            text("tally", "A B", "rows: Birds | Eggs", "decimals: 1", "round 3.5 | 2", "score 2 1"),
            "Birds 3.5 2 Eggs 1",
        ),
        (text("tally", "A B", "entry: any-order", "add 1 5", "add 1 6", "add 2 7"), "1 5 2 6 7"),
        (text("twitch", "A B", "round - | K", "join C | 40", "round 3 | 4 | -"), "1 0 10 2 3 4 0"),
        (text("slosh", "A B C D", "round - | 6-4 | 12 | 5", "score 1 3"), "1 27 -10 -12 -5 2 ✓ A"),
    ],
    ids=["named rows", "any order", "a late joiner", "points known at the end"],
)
def test_the_sheet_of_any_game_in_rounds(switch_on, record, shown):
    table = switch_on(record)
    do(table, "press b; choose Score sheet")
    assert shown in " ".join(
        area[4] for area in table.device.call("layout")["layers"][0] if area[4]
    )
