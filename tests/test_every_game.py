"""What every registered game gets for free."""

import json

import pytest

from ocky.play.seating import new_setup
from ocky.records import read_record, record_text
from ocky_common.boards import PROFILES
from ocky_core import games, record
from ocky_core.chance import Chance
from ocky_core.match import Match
from tests.support.cli import ocky, ocky_json
from tests.support.micropython import on_micropython
from tests.support.random_play import every_game, play, snapshot

each = pytest.mark.parametrize(("game", "mode"), every_game())
CHIPS = 6
KEYS = ["a"] * 4 + ["centre", "b", "x", "y", "y"] + ["up", "down", "left", "right"] * 2


def test_the_list_of_games_gives_ids_and_modes():
    listed = {line["id"]: line["modes"] for line in ocky_json("games")}
    assert (listed["tally"], listed["battleships"]) == (["table"], ["table", "play"])
    assert all(game in ocky("games").stdout.replace("\n", "") for game in ("twitch", "tally"))


@each
@pytest.mark.slow
def test_random_play_with_undo_replays_to_the_same_game(game, mode):
    for seed in range(3):
        match = play(game, mode, seed)
        assert snapshot(record.read(match.lines())) == snapshot(match)
        json.dumps(match.state.view())  # raises for what the link could not carry
        assert match.state.HELP


def test_micropython_plays_the_very_same_games():
    printed = map(json.loads, on_micropython("random_play.py", 7).splitlines())
    for (game, mode), found in zip(every_game(), printed, strict=True):
        match = play(game, mode, 7)
        assert found == [match.lines(), match.state.result()], (game, mode)


@pytest.mark.parametrize("game", [game for game, mode in every_game() if mode == "play"])
def test_the_computer_can_take_every_seat(game, tmp_path):
    ocky("play", game, "--bots", "--seed", 5, "--record", tmp_path / "game.ocky")
    (result,) = ocky_json("replay", tmp_path / "game.ocky")
    assert (result["game"], result["finished"]) == (game, True)


@each
@pytest.mark.parametrize("board", PROFILES)
def test_random_keys_never_crash_a_game_and_a_power_cut_changes_nothing(
    switch_on, game, mode, board
):
    table = switch_on(on="micropython", board=board)
    play_random_keys(table, game, mode, 160 if board == "pimoroni" else 70)
    assert_a_power_cut_changes_nothing(table)


@pytest.mark.parametrize("batch", range(CHIPS))
def test_random_keys_never_crash_a_game_on_the_rp2040(switch_on, batch):
    """Games share a chip, because starting one costs more than playing a game on it."""
    table = switch_on(on="rp2040")
    for game, mode in every_game()[batch::CHIPS]:
        play_random_keys(table, game, mode, 40)
        saved, shown = saved_and_shown(table)
        assert (shown, table.console) == (public(saved.state), []), (game, mode)
    assert_a_power_cut_changes_nothing(table)


def test_every_game_is_begun_played_and_synced_in_one_evening_on_the_rp2040(switch_on, tmp_path):
    """The real heap and stack, with whatever the games before have left in them."""
    table, chance = switch_on(on="rp2040"), Chance(8)
    for game in games.ids():
        table.do("choose New game", "choose " + games.title(game))
        if "on the table" in table.words():
            table.choose("Played")
        if games.rules(game).BOT and games.rules(game).PLAYERS[1] > 1:
            table.do("choose Players", "press down a down down a", "choose Done")
        table.choose("Start")
        for _ in range(30):
            table.hold(chance.pick(("a", "a", "centre", "y", "down", "left", "right")), 30)
        table.do("wait 2500", f"sync {tmp_path}", "hold b 700")
        for _ in range(12):
            if table.device.call("screen")["chosen"] != "New game":
                table.press("b")
    synced = {read_record(path).setup.game for path in tmp_path.glob("*.ocky")}
    assert (synced, table.restarts) == (set(games.ids()), 0)


def play_random_keys(table, game, mode, count):
    names = ["Zoë Ångström-Featherstonehaugh", "李明", "easy"][: games.rules(game).PLAYERS[1]]
    table.open(record_text(Match(new_setup(game, names, mode=mode, seed=3))))
    chance = Chance(len(game))
    keys = [key for key in KEYS if key in table.profile.keys]
    for _ in range(count):
        key = chance.pick(keys)
        table.hold(key, 700 if not chance.below(12) else 30)
        if key == "b" and table.device.call("screen")["chosen"] == "New game":
            table.hold("b", 30)  # the menus have a test of their own
    table.run(2500)
    table.hold("b", 700)
    table.words()


def assert_a_power_cut_changes_nothing(table):
    before, shown_before = saved_and_shown(table)
    table.power_cycle()
    after, shown_after = saved_and_shown(table)
    assert after.lines() == before.lines()
    assert shown_before == shown_after == public(before.state)


def public(state):
    return [state.result(), json.loads(json.dumps(state.view()))]


def saved_and_shown(table):
    """The game on flash and the game in memory, with no computer's move between the two."""
    for _ in range(20):
        saved, seen = table.match(), table.device.call("view")
        if table.match().lines() == saved.lines():
            return saved, [seen["result"], seen["view"]]
    raise AssertionError("the saved game never stopped changing")
