import pytest

from tests.support.records import FLEET, FLEET_SQUARES, OTHER_FLEET, text

NEW = text("battleships", "Ann Bob", "mode: play")


def steer(table, start, square):
    across = (ord(square[0]) - ord(start[0])) % 10
    down = (int(square[1:]) - int(start[1:])) % 10
    table.press("right " * across + "down " * down + "a")


def test_ships_are_placed_by_hand_and_may_not_overlap(switch_on):
    table = switch_on(NEW)
    table.do("press a a up a", "expect A1-C1 overlaps A1-D1", "press down x a x")
    table.press("left down down down" + " a" * 6 + " right a a a")
    (line,) = table.match().log
    assert line == "fleet 1 A1-D1 A2-A4 A5-C5 A6-B6 A7-B7 A8-B8 A9 A10 C10 C2"
    assert "Pass to Bob" in table.shows()


@pytest.mark.parametrize("touching", ["yes", "no"])
@pytest.mark.parametrize("first", ["a", "x a", "up left a", "up left x a"])
def test_each_ship_is_offered_on_free_water(switch_on, touching, first):
    table = switch_on(NEW + f"touching: {touching}\n")
    table.press(f"a {first}" + " a" * 10)
    assert "Pass to Bob" in table.shows()


def test_two_players_place_at_random_and_pass_the_device(switch_on):
    table = switch_on(NEW)
    table.do("expect Pass to Ann", "press a y a", "expect Pass to Bob", "press a y a")
    table.do("expect Pass to Ann", "press a a")
    assert table.match().state.last_shot[:2] == (0, 44)


def test_a_whole_game_is_won_through_the_keys(switch_on):
    table = switch_on(NEW + f"fleet 1 {OTHER_FLEET}\nfleet 2 {FLEET}\n")
    table.press("a")
    for start, square in zip(["E5", *FLEET_SQUARES], FLEET_SQUARES, strict=False):
        steer(table, start, square)
    assert "Ann wins with 10" in table.shows()


def test_no_pixel_depends_on_the_other_players_fleet(switch_on):
    """Two games that differ only in Ann's fleet look alike until Ann says that she is ready."""

    def frames(anns_fleet):
        table = switch_on(NEW + f"fleet 1 {anns_fleet}\n")
        seen = []
        table.watchers.append(lambda word, _, data: seen.append(data) if word == "spi" else None)
        table.do("press x", "press b b")  # Bob undoes Ann's fleet, and sees only the curtain
        table.open(NEW + f"fleet 1 {anns_fleet}\nfleet 2 {FLEET}\nfire J9\n")
        table.do("expect Pass to Bob", "press a y y b", "hold b 700", "power-cycle", "press a")
        table.do("press up a", "expect Pass to Ann", "press x", "expect Pass to Bob")
        return b"".join(seen)

    assert frames(FLEET.replace("D5-E5", "A9-B9")) == frames(OTHER_FLEET)


def test_one_player_keeps_both_grids_against_paper(switch_on):
    table = switch_on(text("battleships", "Ann Bob", "fleet 1 " + FLEET))
    table.do("press a", "choose Hit", "press right a", "choose Sunk: destroyer E5-F5")
    table.do("press down a", "choose Miss", "press a", "expect E5: hit", "press left a")
    table.do("expect D5: destroyer sunk")
    assert table.scores() == [1, 1]
    assert "Pass to" not in table.shows()


def test_the_computer_is_seated_from_the_menu_and_takes_its_turns(switch_on):
    table = switch_on()
    table.do("press a", "choose Battleships", "choose Players", "press down a", "choose Computer")
    table.do("choose Done", "choose Start", "press y a", "wait 3000")
    state = table.match().state
    assert state.setup.computers == {1: "easy"} and all(state.fleets)
