"""Bridge.

Worked examples come from the ACBL's "How to Keep Score", and the bridge columns of the Guardian and
Steve Becker.
"""

import itertools

import pyspiel
import pytest

from tests.support.records import game, refusal, refused, result, winners

FOUR = "North East South West"
STRAINS = ("C", "D", "H", "S", "NT")
PASS, DOUBLE, REDOUBLE, FIRST_BID = range(52, 56)  # OpenSpiel's actions


def north_scores(contract, tricks, vulnerable):
    match = game("bridge", FOUR, *["pass"] * 3 * vulnerable, f"contract 1 {contract} {tricks}")
    return match.state.totals[0] - match.state.totals[1]


def open_spiel_scores(level, strain, doubles, tricks, vulnerable):
    """North declares. Given the double-dummy tricks, it scores the auction with no play."""
    bridge = pyspiel.load_game("bridge", {"dealer_vul": vulnerable})
    saved = [*range(52), "Double Dummy Results", *[tricks] * 20]
    state = bridge.deserialize_state("".join(f"{line}\n" for line in saved))
    bid = FIRST_BID + 5 * (level - 1) + STRAINS.index(strain)
    for call in [bid, *[DOUBLE, REDOUBLE][:doubles], PASS, PASS, PASS]:
        state.apply_action(call)
    return state.returns()[0]


def test_every_contract_scores_as_in_open_spiel():
    every = list(itertools.product(range(1, 8), STRAINS, range(3), range(14), (False, True)))
    assert len(every) == 2940
    for level, strain, doubles, tricks, vulnerable in every:
        contract = f"{level}{strain}{'X' * doubles}"
        theirs = open_spiel_scores(level, strain, doubles, tricks, vulnerable)
        assert north_scores(contract, tricks, vulnerable) == theirs, (contract, tricks, vulnerable)


@pytest.mark.parametrize(
    ("contract", "tricks", "vulnerable", "score"),
    [
        ("2S", 10, False, 170),
        ("4H", 10, False, 420),
        ("4H", 10, True, 620),
        ("6C", 12, False, 920),
        ("1SXX", 9, False, 920),
        ("2SX", 8, True, 670),
        ("2SX", 7, True, -200),
    ],
)
def test_published_examples(contract, tricks, vulnerable, score):
    assert north_scores(contract, tricks, vulnerable) == score


@pytest.mark.parametrize(
    ("headers", "at_risk"),
    [
        ((), ["", "EW", "NS", "NSEW"]),
        (("dealer: 2",), ["", "NS", "EW", "NSEW"]),
        (("vulnerable: others",), ["", "NS", "EW", "NSEW"]),
    ],
)
def test_vulnerability_goes_round_in_fours(headers, at_risk):
    match, seen = game("bridge", FOUR, "rounds: 8", *headers), []
    for _ in range(8):
        seen.append("NS" * bool(match.state.remark(0)) + "EW" * bool(match.state.remark(1)))
        match.apply("pass")
    assert (seen, bool(match.state.outcome)) == (at_risk * 2, True)


def test_each_deal_goes_to_the_side_that_earned_it():
    deals = ["contract 2 3NTX 7", "contract 4 4♠ 10", "pass", "contract 3 1 nt 7"]
    match = game("bridge", FOUR, *deals)
    assert (result(match)[0], winners(match)) == ([390, 620] * 2, ["East", "West"])


def test_a_deal_that_is_passed_out_may_be_dealt_again():
    match = game("bridge", FOUR, "passed: redeal", *["pass"] * 5, "contract 1 4S 10")
    assert (match.state.totals, match.state.heading()) == ([420, 0], "Deal 2/4")


@pytest.mark.parametrize("deal", ["1 8S 9", "1 3Z 9", "1 3SXXX 9", "1 3S 14", "5 3S 9", "3S 9"])
def test_what_is_no_contract_is_refused(deal):
    assert refused(game("bridge", FOUR), "contract " + deal)


def test_deals_come_in_fours():
    assert "in fours" in str(refusal(game, "bridge", FOUR, "rounds: 6"))
