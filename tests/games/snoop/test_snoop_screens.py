import pytest

from ocky_core.games.snoop.deck import KINDS
from tests.support.cli import ocky, ocky_json
from tests.support.dealt import BOARDS, game, label, play_out, reached, text

ANN = "YOR YOR YOG YOG YOB YOB YOV YOV"
BOB = "GBV YRG YRG YRB YRB ORG ORG ORB"


def pick(table, cards):
    """With the two keys that both boards have for it."""
    right, down = ("right", "down") if "right" in table.profile.keys else ("x", "y")
    for card in cards.split():
        row, column = divmod(KINDS.index(table.device.call("screen")["chosen"]), 4)
        to_row, to_column = divmod(KINDS.index(card), 4)
        table.press(
            f"{down} " * ((to_row - row) % 5) + f"{right} " * ((to_column - column) % 4) + "a"
        )


def show(seat, cards):
    return f"show {seat} {cards[:3]} | {cards[4:]}"


@pytest.mark.parametrize(("board", "seats"), [("waveshare", 2), ("pimoroni", 3), ("waveshare", 4)])
def test_a_whole_dealt_game_through_the_keys(switch_on, board, seats):
    match = game("snoop", seats, "mode: play", "deals: 1", "computer: 2 strong")
    assert play_out(switch_on(text(match), board=board)).winners()


@pytest.mark.parametrize("board", BOARDS)
def test_at_the_table_a_deal_is_entered_and_its_score_itemised(switch_on, board):
    table = switch_on(text(game("snoop", 2, "deals: 1")), board=board)
    table.do("press a", "expect guess Ann")
    pick(table, "RBV")
    table.do("use Skip")
    table.do("power-cycle", "expect part scored", "press a", "expect guess Bob")
    pick(table, f"YOR {ANN} {BOB}")
    table.do("expect Hand 30 Bonus 20 Bob 30", "expect +80", "press a", "expect Hand 7 Bonus 0")
    table.do("press a", "expect Ann wins with 80", "press b", "choose Last deal", "expect +80")


def test_a_third_copy_is_refused_as_it_is_picked(switch_on):
    table = switch_on(text(game("snoop", 2, show(1, ANN))))
    table.do("press a", "type yor", "expect Bob cannot hold a third YOR", "expect objective")


def test_x_goes_back_a_pick_even_into_the_hand_before(switch_on):
    table = switch_on(text(game("snoop", 2, "guess 1 2 YOR", "guess 2 1 YOR", show(1, ANN))))
    table.do("press a", "type gbv", "expect card 1 of 7", "press x x", "expect card 7 of 7 Ann")
    table.do("type rgb", "expect objective Bob")
    assert table.match().lines()[-1].endswith("YOV RGB")


def test_colours_always_show_their_letter_and_only_ones_own_cards_show(switch_on):
    match = game("snoop", 2, "mode: play")
    state, table = match.state, switch_on(text(match))
    assert not set(KINDS) & set(table.shows().split())
    table.press("a")
    own = sorted(KINDS[card] for card in [state.objectives[1], *state.hands[1]])
    assert sorted(word for word in table.shows().split() if word in KINDS) == own


def test_looking_at_the_stock_and_taking_it_back_is_announced(switch_on):
    table = switch_on(text(game("snoop", 2, "mode: play")))
    table.do("press a a", "expect You picked up", "press x", "expect 1 undone", "press a a")
    table.do("expect Pass to Ann 1 move taken back", "press a")
    assert label(table, "y") == "Take"


def test_undoing_from_the_guess_returns_to_the_last_discard(switch_on):
    table = switch_on(text(reached("snoop", 2, lambda s: s.guessing(), "computer: 2 easy")))
    table.do("expect Guess Bob's", "press x", "expect Discard one")


def test_the_terminal_takes_short_forms_and_itemises_the_score(tmp_path):
    match = reached("snoop", 2, lambda s: not s.stock and s.must_discard(), "deals: 1")
    path = tmp_path / "s.ocky"
    path.write_text(text(match))
    card = KINDS[match.state.discardable()[0]].lower()
    said = ocky("play", path, stdin=f"{card}\nygv\nguess obv\n").stdout
    assert "guess of YGV at Bob's" in said
    assert "bonus" in said
    assert ocky_json("replay", path)[0]["finished"]


def test_the_computer_plays_a_whole_game_in_the_terminal(tmp_path):
    ocky("play", "snoop", "--bots", "--seed", 4, "--record", tmp_path / "s.ocky")
    assert ocky_json("replay", tmp_path / "s.ocky")[0]["finished"]
