"""What holds in every game and on both boards."""

import re

import pytest

from ocky import places
from ocky.play.seating import new_setup
from ocky.play.terminal_game import word_list
from ocky.records import record_text
from ocky_core import bots, games
from ocky_core.match import Match
from tests.support.dealt import BOARDS, game, text
from tests.support.micropython import on_micropython
from tests.support.random_play import every_game

PLAYED = [name for name, mode in every_game() if mode == "play" and name != "consequences"]


def presses(table, *keys):
    """The same keys on both boards: without a stick, Y is down in a menu."""
    for key in keys:
        table.press("y" if key == "down" and "down" not in table.profile.keys else key)


@pytest.mark.parametrize("board", BOARDS)
def test_the_game_before_is_three_presses_away_and_so_is_the_way_back(switch_on, board):
    table = switch_on(text(game("twitch", 2, "round - | 25")), board=board)
    table.open(text(game("tally", 3, "add 1 7")))
    table.power_cycle()
    for totals in ([0, 25], [7, 0, 0], [0, 25]):
        presses(table, "b", "down", "a")
        assert table.scores() == totals


@pytest.mark.parametrize("board", BOARDS)
def test_a_finished_game_starts_again_in_three_presses_after_many_of_another(switch_on, board):
    table = switch_on(board=board)
    table.do("press a", "choose SNOOP", "choose Deals", "type 5", "press a", "choose Start")
    table.do("press b", "choose End game", "use End")
    for score in range(9):
        table.open(text(game("tally", 2, f"add 1 {score}", "end")))
    presses(table, "b", "down", "a")
    table.do("expect Deal 1/5")


def test_a_deleted_game_is_no_longer_offered(switch_on):
    table = switch_on(text(game("twitch", 2)))
    table.do("press b", "choose Shelve game", "expect Back to Twitch")
    table.do("choose Saved games", "use Delete", "use Delete", "press b")
    assert "Twitch" not in table.shows()


@pytest.mark.parametrize("name", games.ids())
@pytest.mark.slow
def test_with_four_keys_x_and_y_never_swap_their_jobs(switch_on, name):
    table = switch_on(
        record_text(Match(new_setup(name, ["Ann"], mode=games.modes(name)[0]))), board="pimoroni"
    )
    for _ in range(4):
        meanings = table.device.call("screen")["meanings"]
        assert meanings.get("y") != "x"
        assert meanings.get("x") != "y"
        if "hold: more keys" in table.shows():
            table.hold("a", 700)


@pytest.mark.parametrize("name", PLAYED)
def test_the_menu_of_every_game_on_the_device_gives_a_hint_and_plays_nothing(switch_on, name):
    match = game(name, games.rules(name).PLAYERS[0], "mode: play", "seed: 3")
    for _ in range(2):
        match.apply(bots.finish(bots.think(match, "easy", word_list(match))))
    table = switch_on(text(match))
    if "Pass to" in table.shows():
        table.press("a")
    table.do("press b", "choose Hint")
    assert re.search(r"Hint: \w|Hint .*Lay Back|[A-Z]+: \+\d", table.shows())  # told, or laid out
    assert not re.search(r"would|Hint: (laid|took|drew|made|built|left|\w+ed)\b", table.shows())
    assert table.match().events == 2


@pytest.mark.parametrize(
    ("record", "steps", "totals"),
    [
        (
            ("suicide-chess", 2, "target: 2", "win 1", "win 1"),
            "press a; choose Bob; use Change",
            [1, 1],
        ),
        (("thai-patience", 1, "round 7", "round 10", "end"), "press a; type 4; press a", [4]),
        (
            ("scrabble", 2, "score 20", "score 8", "end"),
            "press down a; type 31; press a",
            [31, 8],
        ),
    ],
    ids=lambda value: value[0] if isinstance(value, tuple) else "",
)
def test_a_finished_game_can_still_be_corrected(switch_on, record, steps, totals):
    table = switch_on(text(game(*record)))
    table.do("press b", "choose View, correct", *steps.split("; "))
    assert table.scores() == totals


def test_an_earlier_guess_and_hand_of_snoop_can_be_corrected(switch_on):
    shows = (
        "show 1 YOR | " + "GBV RBV OBV " * 2 + "YBV",
        "show 2 YOG | " + "RGB RGV OGB " * 2 + "YBV",
    )
    match = game("snoop", 2, "guess 1 2 GBV", *shows)
    table = switch_on(text(match))
    table.do("press b", "choose View, correct", "press up", "expect guessed GBV", "press a")
    table.do("expect Bob's objective", "type YOG", "expect guessed YOG")
    assert table.scores()[0] == match.state.totals[0] - 5 + 50
    table.do("press up a", "type YOR" + "YOR" * 2, "expect cannot hold a third YOR")
    table.do("type YOBYOBYOVYOVYRGYRG", "expect Corrected")
    assert table.match().lines()[-1] == "correct 2 show 1 YOR | YOR YOB YOB YOV YOV YRG YRG"


def test_a_long_name_gives_way_to_the_words_around_it(switch_on):
    table = switch_on(
        "game: twitch\nplayer: Al\nplayer: Christopher Featherstonehaugh\nround - | 300\n"
    )
    assert {"Christopher F. reached 300", "Chris."} <= set(table.words())


def test_a_highlighted_row_is_read_out_once(switch_on):
    assert switch_on().words().count("New game") == 1


def test_a_saved_tally_is_listed_by_its_title_and_any_other_game_by_its_name(switch_on):
    table = switch_on("title: Charades\n" + text(game("tally", 3, "add 1 7")))
    table.open("title: Friday\n" + text(game("twitch", 2, "round - | 25")))
    table.do("press b", "choose Shelve game", "power-cycle", "choose Saved games")
    table.do("expect Charades", "expect Twitch")
    assert "Tally" not in table.shows()


def test_painting_only_what_changed_gives_the_same_pixels_as_painting_all():
    assert on_micropython("painting.py", *places.image_files()).strip() == "0"
