import pytest

from ocky_core.games.slosh.tiles import name
from tests.support.cli import ocky, ocky_json
from tests.support.dealt import BOARDS, game, label, play_out, reached, text


@pytest.mark.parametrize("board", BOARDS)
def test_a_whole_dealt_game_through_the_keys(switch_on, board):
    match = game("slosh", 4, "mode: play", "hands: 2", "computer: 2 easy", "computer: 3 strong")
    assert play_out(switch_on(text(match), board=board)).winners()


@pytest.mark.parametrize("board", BOARDS)
def test_at_the_table_it_names_the_double_adds_up_tiles_and_keeps_the_accounts(switch_on, board):
    table = switch_on(text(game("slosh", 4, "hands: 2")), board=board)
    table.do("expect lead 4-4", "press a a")
    table.do("use Tiles")
    table.do("type 6430", "expect = 13")
    table.do("use Done")
    table.do("type 12", "press a", "type 5", "press a", "expect lead 5-5")
    assert table.scores() == [30, -13, -12, -5]
    table.do("press a", "type 3", "press a a", "type 4", "press a", "type 5", "press a")
    table.do("expect Ann wins with 27")


def test_a_tile_that_cannot_be_held_is_refused_as_it_is_picked(switch_on):
    table = switch_on(text(game("slosh", 4)))
    table.do("press a y down down centre", "expect it opened this hand")
    table.do("press a", "expect Press the stick on each one")


def test_correcting_one_players_spots_changes_what_the_winner_was_paid(switch_on):
    table = switch_on(text(game("slosh", 4, "round -|1|2|3", "round -|1|2|3")))
    table.do("press y", "press up left left a", "press up up a", "expect Ann 12 → 14", "use Change")
    assert table.scores() == [14, -4, -4, -6]
    table.do("expect 1 8 -3 -2 -3")


def test_each_players_spots_survive_a_power_cut_before_the_hand_is_whole(switch_on):
    table = switch_on(text(game("slosh", 4)))
    table.do("press a a up a up up a", "power-cycle", "press y", "expect ✓ ✓ ✓", "press b")
    table.do("press a up up up a", "press y", "expect 1 6 -1 -2 -3")
    assert table.scores() == [6, -1, -2, -3]


def test_a_void_hand_has_a_row_of_its_own(switch_on):
    table = switch_on(text(game("slosh", 4, "round 1|1|2|3", "round -|1|2|3")))
    table.do("press y", "expect 1 0 0 0 0 1 6 -1 -2 -3")


def test_an_open_arm_is_shown_and_takes_a_tile(switch_on):
    match = reached("slosh", 4, lambda state: state.has_played and state.open_fits())
    state = match.state
    table = switch_on(text(match))
    table.do("press a", "expect OPEN", f"expect {state.names[state.open_arm]}'s arm takes")
    assert (label(table, "a"), label(table, "y")) == ("Slosh", "Done")
    table.press("a")
    assert table.match().lines()[-1] == "slosh " + name(state.open_fits()[0])


def test_tiles_show_only_behind_their_own_curtain_and_an_undo_is_announced(switch_on):
    match = game("slosh", 4, "mode: play", "play 4-4")
    hands = [{name(tile) for tile in hand} for hand in match.state.hands]
    table = switch_on(text(match))
    assert not set.union(*hands) & set(table.shows().split())
    table.press("a")
    assert set.union(*hands) & set(table.shows().split()) == hands[match.state.turn]
    table.do("press x", "expect Pass to", "expect 1 move taken back")


def test_in_the_terminal_a_typed_tile_goes_to_the_arm_that_is_due(tmp_path):
    match, path = reached("slosh", 4, lambda s: s.has_played and s.open_fits()), tmp_path / "s.ocky"
    path.write_text(text(match))
    tile = name(match.state.open_fits()[0])
    said = ocky("play", path, stdin=tile.replace("-", "") + "\nquit\n").stdout
    assert "OPEN to" in said
    assert f"[{tile}]" in said
    assert path.read_text().endswith(f"slosh {tile}\n")


def test_the_terminal_keeps_a_real_tables_accounts():
    said = ocky("play", "slosh", "--mode", "table", stdin="round - | 6-4 | 2 | 3\nquit\n").stdout
    assert "wins the hand, +15" in said
    assert "opened by 5-5" in said


def test_the_computer_plays_a_whole_game_in_the_terminal(tmp_path):
    ocky("play", "slosh", "--bots", "--seed", 4, "--record", tmp_path / "s.ocky")
    assert ocky_json("replay", tmp_path / "s.ocky")[0]["finished"]
