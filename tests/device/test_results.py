"""Results say what happened."""

import re

import pytest

from ocky.link.catalogue import list_games
from ocky.watch.scene import scene
from ocky_core import bots, record
from ocky_core.chance import Chance
from ocky_core.match import Match
from ocky_core.progress import steps
from ocky_core.summary import result_text
from tests.support.cli import ocky
from tests.support.records import FLEET, OTHER_FLEET, game, text

TEAMS = ("team: Reds = 1 3", "team: Blues = 2 4")
AT_SEA = ("mode: play", "seed: 1", "computer: 2 easy", "fleet 1 " + FLEET, "fleet 2 " + OTHER_FLEET)


def test_the_cursor_goes_to_whoever_was_undone_and_stays_after_a_correction(switch_on):
    table = switch_on(text("tally", "Ann Bob Cy"))
    table.do("type 10", "press a", "type 200", "press a b x", "type 20", "press a b")
    assert table.scores() == [10, 20, 0]
    table.do("press up y left a", "type 11", "press a b")
    assert (table.scores(), table.device.call("screen")["chosen"]) == ([11, 20, 0], "Bob")
    table.open(text("tally", "Ann Bob", "entry: any-order", "target: 5", "add 2 5"))
    table.do("press x", "type 4", "press a")
    assert table.scores() == [0, 4]


def test_teams_are_placed_named_and_joined_as_teams(switch_on):
    table = switch_on(text("tally", "Ann Bob Cy Dee", *TEAMS, "score 3 5", "score 2 1"))
    table.do("press y", "wait 200", "expect Reds", "expect Blues", "press b b", "choose Players")
    table.do("choose Someone joins", "type Eve", "press a", "choose Blues", "press b")
    table.do("choose End game", "press x y", "expect 2nd")
    assert "3rd" not in table.words()
    assert table.scores() == [5, 1]
    assert "\n2. Blues (Bob, Dee, Eve) 1" in result_text(table.match().state)


def test_ending_warns_of_an_unfinished_hand_and_places_marks_who_left(switch_on):
    table = switch_on(text("twitch", "Ann Bob Cy", "round 9 | 5 | -", "leave 3", "score 2 25"))
    table.do("press b", "choose End game", "expect Hand 2 has no score for Ann, so it is left out")
    table.do("press x", "wait 200", "expect Bob wins with 5", "expect 1 hand", "press y")
    table.do("expect 3rd, left")
    table.open(text("tally", "Ann Bob"))
    table.do("press b", "choose End game", "expect nobody wins", "press x", "expect No winner")


def test_a_graph_has_a_point_for_each_round_and_for_nothing_else():
    lines = ("round 1 | 2", "bar 1", "join Cy | 9", "round 0 | 0 | 0", "dealer 1", "end")
    match = game("tally", "Ann Bob", *[line for line in lines if line != "bar 1"])
    assert list(filter(None, steps(match))) == [[0, 0], [1, 2], [1, 2, 9]]
    match = game("twitch", "Ann Bob", "bar 1", "round 1 | 2", "bar 2", "end")
    assert list(filter(None, steps(match))) == [[0, 0], [1, 2]]
    match = game("tally", "Ann", "add 1 1", "join Bob | 5", "add 2 1", "end")
    assert list(filter(None, steps(match))) == [[0], [1], [1, 6]]


def test_undo_against_the_computer_names_and_counts_the_persons_move(switch_on):
    table = switch_on(text("battleships", "Ann Bob", *AT_SEA))
    table.do("press a", "expect E5: miss", "wait 1100")
    assert "E5: miss" not in table.shows()
    table.do("wait 9000", "press x", "expect Undone: Ann fired at E5")
    assert table.match().undos == 1


@pytest.mark.parametrize("name", ["twitch", "spite-and-malice"])
def test_undos_against_the_computer_count_the_same_after_any_replay(name):
    match, chance = game(name, "Ann Bob", "mode: play", "seed: 4", "computer: 2 easy"), Chance(1)
    presses = 0
    for _ in range(60):
        if match.events > 8 and not chance.below(4):
            bots.undo_turn(match)
            presses += 1
        elif not match.state.outcome:
            match.apply(match.state.random_move(chance))
    replayed = (match, record.read(match.lines()), Match(match.setup, list(match.log)))
    assert [one.undos for one in replayed] == [presses] * 3
    assert list(match.log).count("undo") > presses


def test_a_half_placed_fleet_outlives_a_power_cut(switch_on):
    table = switch_on(text("battleships", "Ann Bob", *AT_SEA[:3]))
    table.do("press a a a", "expect destroyer", "power-cycle", "expect destroyer")
    table.press("a " * 8)
    assert table.match().state.fleets[0][0] == bytes(range(4))


def test_no_two_players_share_a_shortened_name(switch_on):
    names = ["Christopher Robinson-Smythe", "Christopher Reeve-Worthington", "Christopher Robin"]
    names += ["Christophera", "Christopheros", "Ann", "Bob"]
    table = switch_on("game: tally\n" + "".join(f"player: {name}\n" for name in names))
    shown = [word for word in table.words() if word[:1] in "CR" and not word.startswith("Round")]
    assert len(shown) == len(set(shown)) == 5


def test_a_player_is_renamed_in_mid_game(switch_on):
    table = switch_on(text("tally", "Ann Bob", "# a note", "join Cy | 7", "round 1 | 2 | 3"))
    for old, more in (("Ann", "ie"), ("Cy", "ril")):
        table.do("press b", "choose Players", "choose Rename", "choose " + old)
        table.do("type " + more, "press a", "expect " + old + more)
    table.do("power-cycle", "press x")
    assert (table.match().state.names, table.scores()) == (["Annie", "Bob", "Cyril"], [0, 0, 7])


def test_darts_gives_legs_and_averages_on_the_device_and_in_the_statistics(switch_on, tmp_path):
    throws = [f"throw {total}" for total in (101, 21, 101)]
    darts = text("darts", "Ann Bob", "start: 101", "legs: 2", *throws)
    table = switch_on(darts)
    table.do("expect Ann wins Ann won 2 legs", "press y", "expect 2 1st, avg 101.0", "expect 21.0")
    (tmp_path / "darts.ocky").write_text(darts)
    rows = [line.split() for line in ocky("stats", "--library", tmp_path).stdout.splitlines()]
    assert ["Ann", "1", "1", "101.0", "101.0", "2"] in rows
    assert ["Bob", "1", "0", "21.0", "21.0", "0"] in rows


def test_a_lost_co_operative_game_has_no_first_place(switch_on):
    table = switch_on(text("tally", "Ann Bob", "wins: together", "add 1 4", "end lost"))
    table.do("press y", "expect lost")
    assert "1st" not in table.shows()
    assert result_text(table.match().state) == "ocky Tally, lost\nEveryone (Ann, Bob) 4"
    assert [side["rank"] for side in scene(table.device.call("view"))["sides"]] == [0]


def test_lists_name_those_who_joined(switch_on):
    table = switch_on(text("tally", "Ann", "join Cy | 7"))
    table.open(text("tally", "Bob"))
    table.do("press b", "choose Players", "choose Someone joins", "type Di", "press a a")
    assert [game.players for game in list_games(table.device)] == ["Ann, Cy", "Bob, Di"]


def test_the_leader_is_marked_and_the_graph_names_every_line(switch_on):
    names = "Ann Bob Cy Dee Eve Flo Gus Hal"
    table = switch_on(text("tally", names))
    assert "★" not in table.shows()
    table.do("type 5", "press a b")
    assert table.shows().count("★") == 1
    table.open(text("tally", names, "round " + " | ".join("87654321"), "end"))
    first = set(table.words())
    table.do("use Others")
    assert set(names.split()) - first == {"Gus", "Hal"} <= set(table.words())


def test_the_turn_timer_runs_out_and_starts_again_with_the_length_last_used(switch_on):
    table = switch_on(text("tally", "Ann Bob"))
    table.do("press b", "choose Turn timer", "press down down", "expect 0:30", "press a")
    table.do("wait 12100", "expect 0:18", "wait 18000", "expect Time is up", "press a")
    assert "Time is up" not in table.shows()
    table.power_cycle()
    table.do("press b", "choose Turn timer", "expect 0:30 each")


@pytest.mark.parametrize(("game", "verb"), [("Twitch", "deals first"), ("Darts", "starts")])
def test_whoever_is_picked_at_random_begins_the_game(switch_on, game, verb):
    table, picked = switch_on(), set()
    table.do("press a", f"choose {game}")
    for _ in range(12):
        table.do("choose Pick who starts")
        picked.add(name := re.search(rf"(Player \d) {verb}", table.shows())[1])
    table.do("choose Start")
    state = table.match().state
    assert len(picked) == 2
    assert state.names[state.turn if state.dealer is None else state.dealer] == name
