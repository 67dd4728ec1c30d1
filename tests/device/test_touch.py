"""Working the device by touch alone."""

import pytest

from ocky.errors import Problem
from ocky_common.boards import PROFILES
from ocky_core.chance import Chance
from tests.support.records import text

# How many taps it takes, at random, to be sure of some moves.
GAMES = {
    "twitch": ("Ann Bob", 16),
    "slosh": ("Ann Bob Cy Dee", 30),
    "snoop": ("Ann Bob", 12),
    "spite-and-malice": ("Ann Bob", 12),
    "thai-patience": ("Ann", 12),
    "boxes": ("Ann Bob", 5),
    "consequences": ("Ann Bob", 20),
}


def tap_words(table, words):
    """Finds them as an eye would, from where they were drawn."""
    table.words()
    layers = table.device.call("layout")["layers"]
    x, y, width, height, _ = next(one for layer in layers for one in layer if one[4] == words)
    table.do(f"tap {x + width // 2} {y + height // 2}")


def last_line(table):
    return list(table.match().log)[-1]


@pytest.mark.parametrize(("board", "on"), [("waveshare", "micropython"), ("pimoroni", "cpython")])
def test_rows_labels_numbers_and_letters_are_tapped_where_they_are_drawn(switch_on, board, on):
    table = switch_on(text("tally", "Ann Bob Cy", "entry: any-order"), board=board, on=on)
    for words in ("Cy", "0"):
        tap_words(table, words)
    table.do("tap 4", "tap 2", "expect 42")
    if board == "pimoroni":
        tap_words(table, "hold: more keys")
    tap_words(table, "Done")
    assert table.scores() == [0, 0, 42]
    for words in ("Menu", "Players", "Someone joins", "Type a name"):
        tap_words(table, words)
    table.do("tap J", "tap o", "expect Jo|")
    table.device.call("key", "home")
    table.do("tap Menu", "swipe up", "expect Settings", "swipe down", "expect New game")
    table.do("tap Page down", "tap Settings", "tap Sound", "expect off Sound")
    with pytest.raises(Problem, match=f"the screen is {PROFILES[board].width} by 240"):
        table.do("tap 400 10")
    with pytest.raises(Problem, match="the screen has Sound, Brightness"):
        table.do("tap Volume")


def test_each_dealt_game_is_played_without_its_keys(switch_on):
    table, chance = switch_on(), Chance(1)
    for game, (players, taps) in GAMES.items():
        table.open(text(game, players, "mode: play", "seed: 3"))
        for _ in range(taps):
            if "Again" in table.words():
                break
            targets = [one for one in table.device.call("targets") if one[1] < 218]
            targets = [one for one in targets if one[0] != "Close the message"]
            _, x, y, *_ = chance.pick(targets)
            table.do(f"tap {x + 8} {y + 8}")
        assert table.match().events >= 2, game


def test_a_tap_plays_the_card_or_square_under_it_or_says_why_not(switch_on):
    table = switch_on(text("twitch", "Ann Bob", "mode: play", "seed: 3"))
    table.do("tap 5 5", "expect Pass to", "tap Ann", "tap 95 205")
    assert last_line(table).split() == ["play", "10H"]
    table.do("tap Bob")
    state = table.match().state
    misfit = next(
        at for at, card in enumerate(state.sorted_hand(1)) if card not in state.playable()
    )
    table.do("tap " + table.device.call("targets")[misfit][0], "expect does not fit")
    table.open(text("suicide-chess", "Ann Bob", "mode: play"))
    table.do("tap e2", "tap e5", "expect cannot go there", "tap g1", "tap 150 165")
    assert last_line(table) == "move Nf3"
    table.open(text("boxes", "Ann Bob", "mode: play"))
    table.do("tap B1-B2", "tap B1-B2", "expect already drawn")
    assert list(table.match().log) == ["line B1-B2"]
    table.open(text("cross-o-grams", "Ann Bob", "mode: play", "seed: 3"))
    table.do("tap Bob", *["tap " + letter for letter in "FIST"], "tap Play", "wait 500")
    square = table.device.call("targets")[22][0]
    table.do("tap " + square, "expect Place it", "tap " + square)
    assert last_line(table).endswith(" FIST")


def test_battleships_are_placed_and_fired_at_by_touch(switch_on):
    table = switch_on(text("battleships", "Ann Bob", "mode: play"))
    table.do("tap Ann", "tap J5", "tap J5", "tap Rotate", "tap B7", "tap B7")
    for _ in range(8):
        table.do("tap Place")
    table.do("tap Done", "tap Bob", "tap Shuffle", "tap Done", "tap Ann", "tap 60 130")
    placed, _, shot = table.match().log
    assert {"G5-J5", "B7-B9"} <= set(placed.split())
    assert shot.split() == ["fire", "B5"]


def test_a_double_tap_uses_neither_the_next_screens_row_nor_the_hand_behind_a_curtain(switch_on):
    table = switch_on(text("snoop", "Ann Bob", "mode: play", "seed: 3"))

    def double_tap(x, y):
        table.run(600)
        for _ in range(2):
            table.device.call("tap", x, y)
            table.run(150)

    table.device.call("tap", 110, 165)
    table.do("expect Pass to", "tap Bob", "tap Stock")
    double_tap(110, 165)  # a card, and then the name on the curtain
    table.do("expect Pass to Ann", "tap Menu")
    double_tap(100, 45)
    table.do("expect New game")
