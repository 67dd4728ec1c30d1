import pytest

from benchmarks import dealt_games, thai_patience
from ocky_core import bots, record
from ocky_core.chance import Chance
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.thai_patience import ends, solver
from ocky_core.parts import cards
from ocky_core.parts.cards import PACK

HEADERS = ["game: thai-patience", "player: Ann"]
UNWINNABLE = 152  # the first seed whose pack cannot be won


def pile(text):
    return bytes(cards.read_card(word) for word in text.split())


def dealt(*lines):
    return record.read([*HEADERS, "mode: play", *lines])


def row_of(text):
    """A game whose first cards, all turned, are these."""
    first = pile(text)
    pack = first + bytes(card for card in PACK if card not in first)
    return dealt("deal " + " ".join(map(cards.name, pack)), f"turn {len(first) - 1}")


def test_52_cards_are_turned_one_at_a_time_onto_a_single_row():
    match = dealt("seed: 4")
    for count in range(1, 53):
        match.apply("turn")
        assert match.state.row == match.state.pack[:count]
    assert bytes(sorted(match.state.row)) == PACK


@pytest.mark.parametrize(
    ("row", "way", "left"),
    [
        ("2S 3S 5S 9H 9D", "first-three", "9H 9D"),
        ("2S 3S 9H 9D 5S", "first-two", "9H 9D"),
        ("2S 9H 9D 3S 5S", "last-two", "9H 9D"),
        ("9H 9D 8H 2S 3S 5S", "last-three", "9H 9D 8H"),
    ],
)
def test_any_three_from_the_rows_two_ends_may_be_removed(row, way, left):
    match = row_of(row)
    assert "take " + way in match.state.legal_moves()
    match.apply("take " + way)
    assert match.state.row == pile(left)


def test_three_in_the_middle_of_the_row_stay():
    assert row_of("KH 2S 3S 5S 9H").state.legal_moves() == ["turn"]


def test_the_three_must_total_10_20_or_30():
    assert [ends.total(pile(three)) for three in ("2S 3S 5S", "5S 6S 9S", "10S 10H 10D")] == [
        10,
        20,
        30,
    ]
    with pytest.raises(Illegal, match="2♠ 3♠ 6♠ do not total 10, 20 or 30"):
        row_of("2S 3S 6S").apply("take last-three")


def test_jack_queen_and_king_count_10():
    assert ends.total(pile("JS QS KS")) == 30


def test_each_ace_counts_1_or_10_as_you_like():
    threes = ("AS AH 8S", "AS AH 9S", "AS AH KS", "AS AH AD", "AS AH 7S", "AS 4S 6S", "AS 4S 4H")
    assert [ends.total(pile(three)) for three in threes] == [10, 20, 30, 30, 0, 20, 0]


@pytest.mark.parametrize("three", ["AS 6S 3S", "9S 8S 3S", "AS JS 9S", "AS QS JS"])
def test_the_rule_books_examples_may_be_removed(three):
    match = row_of(three)
    match.apply("take last-three")
    assert match.state.row == b""


def test_a_removal_may_expose_another():
    match = row_of("9H 8H 3H 2S 4S 4D")
    match.apply("take last-three")
    match.apply("take last-three")
    assert match.state.totals == [46]


def test_no_removal_is_compulsory():
    match = row_of("2S 3S 5S")
    match.apply("turn")
    assert len(match.state.row) == 4


def played_out(match, moves):
    for move in moves:
        match.apply(ends.event(move))
    return match.state


def test_ending_with_one_card_wins():
    match = dealt("seed: 1")
    state = played_out(match, bots.finish(solver.solve(b"", match.state.pack)))
    assert (state.result()["winners"], state.totals) == (["Ann"], [1])


def test_one_card_in_the_row_is_no_win_while_there_are_more_to_turn():
    assert not dealt("turn").state.outcome


@pytest.mark.parametrize("ending", [["turn 52"], ["turn", "stop"], ["turn", "end"]])
def test_a_lost_game_has_no_winner(ending):
    result = dealt("seed: 2", *ending).state.result()
    assert (result["finished"], result["winners"]) == (True, [])


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (["turn 2", "take last-three"], "the row has 2"),
        (["take middle"], "last-three, last-two"),
        (["turn 53"], "from 1 to 52"),
        (["deal AS 2S"], "is missing"),
        (["deal AS " + " ".join(map(cards.name, PACK))], "this has 53"),
        (["turn", "deal AS"], "before the first card"),
        (["deals: winnable", "turn"], "comes first"),
    ],
)
def test_a_bad_event_is_explained(lines, words):
    with pytest.raises((Illegal, NotUnderstood), match=words):
        dealt(*lines)


def test_the_solver_agrees_with_brute_force_on_short_packs():
    assert 0.1 < thai_patience.compare_on_short_packs(800).share < 0.9


def test_the_solver_and_brute_force_agree_that_a_full_pack_cannot_be_won():
    pack = dealt(f"seed: {UNWINNABLE}").state.pack
    assert bots.finish(solver.solve(b"", pack)) is None
    assert not thai_patience.brute_force(pack)


def test_only_winnable_games_are_dealt_when_that_is_chosen():
    for seed in range(20):
        match = dealt(f"seed: {seed}", "deals: winnable")
        match.apply(bots.finish(bots.think(match, "easy")))
        win = bots.finish(solver.solve(match.state.row, match.state.stock))
        assert played_out(match, win).won()


def test_an_unwinnable_shuffle_is_passed_over():
    deal = bots.finish(solver.winnable_deal(Chance(UNWINNABLE)))
    assert dealt(deal).state.pack != cards.shuffled(Chance(UNWINNABLE))


def test_the_last_chance_is_the_last_position_that_could_be_won():
    lost = [thai_patience.finished("easy", seed).state for seed in range(6)]
    for state in [one for one in lost if one.drawn]:
        first = bots.finish(solver.solve(b"", state.pack))
        sound, win = bots.finish(solver.last_chance(state.pack, state.moves, first))
        match = dealt(f"seed: {state.setup.seed}")
        assert played_out(match, state.moves[:sound] + win).won()
        after = solver.position(state.pack, state.moves[: sound + 1])
        assert bots.finish(solver.solve(*after)) is None


@pytest.mark.parametrize("level", ["easy", "strong"])
def test_the_order_of_the_cards_to_come_changes_neither_a_hint_nor_the_view(level):
    match, chance = dealt("seed: 5"), Chance(1)
    while not match.state.outcome:
        state, move = match.state, bots.finish(bots.think(match, level))
        match.state = twin = state.copy()
        twin.stock = cards.shuffled(chance, state.stock)
        twin.pack = state.pack[: 52 - len(state.stock)] + twin.stock
        assert bots.finish(bots.think(match, level)) == move
        assert (twin.view(), twin.seen_by(0)) == (state.view(), state.seen_by(0))
        match.state = state
        match.apply(move)


def test_the_strong_level_leaves_fewer_cards_than_random_play():
    strong, random = (
        sum(thai_patience.finished(level, seed).state.totals[0] for seed in range(40))
        for level in dealt_games.LEVELS[::-2]
    )
    assert strong < random


def test_no_card_is_made_or_lost_and_every_game_ends_and_replays_on_micropython():
    assert "40 games ended" in thai_patience.check(40)


def at_the_table(*lines):
    return record.read([*HEADERS, *lines]).state


def test_at_the_table_the_score_is_the_best_try():
    state = at_the_table("round 10", "round 4", "score 1 16")
    assert (state.totals, state.view()["tries"], state.outcome) == ([4], [10, 4, 16], "")


def test_at_the_table_a_try_that_leaves_one_card_wins():
    assert at_the_table("round 10", "round 1").result()["winners"] == ["Ann"]


@pytest.mark.parametrize("lines", [["round 4", "end"], ["tries: 2", "round 4", "round 7"], ["end"]])
def test_at_the_table_a_game_never_won_has_no_winner(lines):
    result = at_the_table(*lines).result()
    assert (result["finished"], result["winners"]) == (True, [])


@pytest.mark.parametrize(("left", "words"), [(0, "1 to 52"), (55, "1 to 52"), (5, "4 or 7 can")])
def test_at_the_table_a_count_that_cannot_be_left_is_refused(left, words):
    with pytest.raises(Illegal, match=words):
        at_the_table(f"round {left}")


def test_at_the_table_an_earlier_try_can_be_corrected():
    assert at_the_table("round 4", "round 10", "correct 1 round 13").totals == [10]
