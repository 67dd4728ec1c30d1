"""The evening's screens, through the keys."""

import json
import random
import re

import pytest

from ocky.party import device_file
from ocky.party.catalogue import CATALOGUE
from ocky.party.guests import Guest
from ocky.party.programme import Programme, Slot, Table
from ocky_common.checksums import add_checksum
from tests.support.cli import ocky
from tests.support.flash import opened_up

GAME = {game.id: game for game in CATALOGUE}
GUESTS = [Guest(name) for name in ("Ann", "Bob", "Cy", "Dee", "Ed")]
SLOTS = [
    Slot(0, 15, "mixer", [Table(GAME["twitch"], (0, 1)), Table(GAME["two-truths"], (2, 3, 4), 2)]),
    Slot(15, 20, "quiet", [Table(GAME["categories"], (0, 2, 4)), Table(GAME["boxes"], (1, 3))]),
]
PROGRAMME = device_file.encode(Programme(GUESTS, list(CATALOGUE), SLOTS))
NOTHING = dict.fromkeys(("Ann", "Bob", "Cy", "Dee", "Ed"), 0)


@pytest.fixture
def party(switch_on):
    def start(programme=PROGRAMME, **options):
        table = switch_on(**options)
        table.device.put_file("evening", programme)
        table.choose("The evening")
        return table

    return start


def to_evening(table):
    table.do("hold b 1200")
    table.words()
    if table.device.call("screen")["chosen"] != "New game":
        table.press("b")
    table.choose("The evening")


def leaders(table):
    table.choose("Leaderboard")
    found = re.findall(r"(\d+) \d+\. ([A-Z]\w+)", table.shows())
    table.press("b")
    return {name: int(points) for points, name in found}


def play_twitch(table, *events):
    """Starts the first table, and has a PC add events to its game, as a correction there would."""
    table.press("a a")
    add_events(table, *events)


def add_events(table, *events):
    table.open("\n".join([*table.match().lines(), *events]))


def test_a_game_is_offered_with_its_players_and_its_places_reach_the_leaderboard(party):
    table = party()
    table.choose("Two Truths")
    assert "Cy Dee Ed run by Cy" in table.shows()
    table.press("x")
    assert "three facts about yourself" in table.shows()
    table.press("b a")
    setup = table.match().setup
    assert (setup.game, setup.options["name"]) == ("tally", "Two Truths")
    assert setup.players == ["Cy", "Dee", "Ed"]
    add_events(table, "add 2 5", "add 3 1", "end")
    assert "Next" in table.shows()
    table.press("a")
    assert "2: ✓ Dee" in table.shows()
    assert leaders(table) == NOTHING | {"Dee": 10, "Ed": 6, "Cy": 2}


def test_another_tables_places_are_picked_in_order_with_ties_and_undo(party):
    table = party()
    table.press("down y down down a")
    table.power_cycle()
    to_evening(table)
    assert leaders(table) == NOTHING | {"Ed": 10, "Cy": 4, "Dee": 4}
    table.choose("Two Truths")
    table.press("y a x y a a b")
    assert leaders(table) == NOTHING | {"Ed": 8, "Cy": 8, "Dee": 2}
    table.choose("Two Truths")
    table.press("y x x x b b")
    assert leaders(table) == NOTHING


@pytest.mark.parametrize("on", ["cpython", "micropython"])
def test_an_undo_or_correction_counts_even_when_the_game_is_then_put_away(party, on):
    table = party(on=on)
    play_twitch(table, "round - | 100")
    table.press("a")
    assert leaders(table) == NOTHING | {"Ann": 10, "Bob": 2}
    table.press("b x")
    to_evening(table)
    assert "1: ▶ Ann, Bob" in table.shows() and leaders(table) == NOTHING
    table.choose("Twitch")
    table.press("a")
    add_events(table, "round - | 100", "correct 1 round 100 | -")
    table.open("game: tally\nplayer: Zed\nadd 1 42\n")
    to_evening(table)
    assert leaders(table) == NOTHING | {"Ann": 2, "Bob": 10}
    table.do("hold b 1200")
    assert "Zed 42" in table.shows()


def test_a_deleted_game_takes_its_points_and_its_number_misleads_nobody(party):
    table = party()
    play_twitch(table, "round - | 100")
    table.press("a b b")
    table.choose("Delete game")
    table.press("x")
    table.open("game: twitch\nplayer: Ann\nplayer: Bob\nround 300 | -\n")
    to_evening(table)
    assert leaders(table) == NOTHING and "✓" not in table.shows()


def test_leavers_and_late_arrivals_are_reseated_and_remembered(party):
    table = party()
    table.choose("Guests")
    table.choose("Bob")
    table.choose("Add a guest")
    table.do("type Flo", "press a")
    table.choose("Cards")
    table.choose("Take a seat")
    assert "Flo joins table 2" in table.shows()
    table.power_cycle()
    to_evening(table)
    assert "Twitch" not in table.shows()
    table.press("a")
    assert "Cy Dee Ed Flo Ann" in table.shows()
    table.press("b right")
    assert "Part 2/2" in table.shows() and "2: Dee, Flo" in table.shows()
    table.choose("Guests")
    table.choose("Bob")
    table.press("b")
    assert "2: Bob, Dee, Flo" in table.shows()


def test_a_leaver_keeps_their_points_and_a_past_part_its_tables(party):
    table = party()
    table.press("y a a a right y a b")
    table.choose("Guests")
    table.choose("Cy")
    table.press("b left")
    assert "2: Cy, Dee, Ed" in table.shows()
    assert leaders(table) == NOTHING | {"Ann": 20, "Bob": 2, "Cy": 4, "Ed": 4}


def test_a_late_guest_can_be_placed_after_the_next_part_has_begun(party):
    table = party()
    table.press("y a b")
    table.choose("Guests")
    table.choose("Add a guest")
    table.do("type Flo", "press a a b right y a b left y up a b")
    assert "Part 1/2" in table.shows() and leaders(table)["Flo"] == 10


@pytest.mark.parametrize(
    "game", [g for g in CATALOGUE if not g.is_parlour_game], ids=lambda game: game.id
)
def test_each_of_our_games_starts_from_the_evening_and_leads_back_to_it(party, game):
    slot = Slot(0, 15, "quiet", [Table(game, tuple(range(game.fewest)))])
    table = party(device_file.encode(Programme(GUESTS[: game.fewest], [game], [slot])))
    table.press("a a")
    assert table.match().setup.game == game.id
    add_events(table, "end")
    assert "Next" in table.shows()
    table.press("a")
    assert ("1: ✓" if table.match().state.counts() else "1: no result") in table.shows()


def replanned(names, slots, without=""):
    offered = [game for game in reversed(CATALOGUE) if game.id != without]
    return device_file.encode(Programme([Guest(name) for name in names.split()], offered, slots))


def send(table, programme):
    table.device.put_file("evening", programme)
    to_evening(table)


def seated(table, game):
    table.choose(game)
    names = re.findall(r"\b(?:Ann|Bob|Cy|Dee|Ed|Flo)\b", table.shows().partition("run by")[0])
    table.press("b")
    return " ".join(names)


LATER = Slot(15, 20, "quiet", [Table(GAME["think-alike"], (0, 1, 2, 3, 4))])


@pytest.mark.parametrize("on", ["cpython", "micropython"])
def test_a_changed_list_keeps_points_tables_and_the_game_under_way(party, on):
    table = party(on=on)
    table.press("down y down a b a a")  # Dee wins Two Truths, and Twitch is started
    send(table, replanned("Flo Ed Cy bob Ann", [LATER, LATER], without="twitch"))
    assert "points so far are kept" in table.shows() and "Part 1/2" in table.shows()
    so_far = {"Dee": 10, "Cy": 4, "Ed": 4, "Flo": 0}
    assert leaders(table) == so_far | {"Ann": 0}
    table.choose("Twitch")
    table.press("a")
    add_events(table, "round - | 100")
    to_evening(table)
    table.press("right")
    assert seated(table, "Think Alike") == "Flo Ed Cy Ann"
    # Sent twice before it is opened, with Dee back.
    table.device.put_file("evening", replanned("A B C D E", [LATER, LATER]))
    send(table, PROGRAMME)
    table.power_cycle()
    to_evening(table)
    assert leaders(table) == so_far | {"Ann": 10, "Bob": 2}
    assert "Part 2/2" in table.shows() and seated(table, "Boxes") == "Bob Dee"


def test_a_shorter_plan_follows_what_was_played_and_a_dropped_game_still_takes_places(party):
    table = party()
    table.press("y a b")
    send(table, replanned("Ann Bob Cy Dee Ed", [LATER], without="two-truths"))
    table.choose("Two Truths")
    assert "Part" not in table.shows() and "Start" not in table.shows()
    table.press("y a b b right y a b")
    assert "Part 2/2" in table.shows()
    assert leaders(table) == {"Ann": 20, "Bob": 7, "Cy": 15, "Dee": 9, "Ed": 9}
    table.choose("Start afresh")
    table.press("x")
    assert "Part 1/1" in table.shows() and leaders(table) == NOTHING


@pytest.mark.parametrize("changed", [False, True])
def test_an_evening_left_by_the_first_firmware_goes_on(changed, switch_on):
    table = switch_on()
    table.device.put_file("evening", PROGRAMME)
    twitch, truths = (CATALOGUE.index(GAME[game]) for game in ("twitch", "two-truths"))
    places = {
        "0": f"[[{twitch},[0,1],[2,1],0,0],[{truths},[2,3,4],[],0,0]]",
        "away": [2],
        "id": json.loads(PROGRAMME.splitlines()[0][5:])[1],
        "late": [["Flo", 0]],
        "part": 1,
    }
    with opened_up(table) as littlefs, littlefs.open("/data/prefs/places", "wb") as file:
        file.write(b"".join(add_checksum(json.dumps(pair)) for pair in places.items()))
    if changed:
        table.device.put_file("evening", replanned("Ed Dee Cy Bob Ann", [LATER, LATER]))
    table.choose("The evening")
    assert "Part 2/2" in table.shows() and leaders(table) == NOTHING | {
        "Bob": 10,
        "Ann": 2,
        "Flo": 0,
    }
    now = seated(table, "Think Alike" if changed else "Categories")
    assert "Flo" in now and "Cy" not in now
    table.press("left")
    assert seated(table, "Two Truths") == "Cy Dee Ed"


def test_picks_do_not_cut_a_started_table_off_from_its_game(party):
    table = party()
    table.press("a a")
    to_evening(table)
    table.press("y a x b")
    assert "1: ▶ Ann, Bob" in table.shows()
    table.press("y a b")
    add_events(table, "round 5 | -")
    to_evening(table)
    assert leaders(table) == NOTHING | {"Ann": 10, "Bob": 2}
    add_events(table, "round 100 | -")
    to_evening(table)
    assert leaders(table) == NOTHING | {"Ann": 2, "Bob": 10}


def test_a_game_ended_unscored_earns_nothing_until_it_is_placed_and_a_draw_earns_six(party):
    table = party()
    play_twitch(table, "end")
    to_evening(table)
    assert "1: no result" in table.shows() and leaders(table) == NOTHING
    table.choose("Twitch")
    table.press("y a x b b")
    assert "1: no result" in table.shows()
    table.choose("Twitch")
    table.press("y a b b")
    table.choose("Two Truths")
    table.press("a")
    add_events(table, "add 1 5", "end drawn")
    to_evening(table)
    assert leaders(table) == {"Ann": 10, "Bob": 2, "Cy": 6, "Dee": 6, "Ed": 6}


def test_an_earlier_part_seats_those_who_were_there(party):
    table = party()
    table.press("right")
    table.choose("Guests")
    table.choose("Cy")
    table.choose("Add a guest")
    table.do("type Flo", "press a a b left")
    assert (seated(table, "Twitch"), seated(table, "Two Truths")) == ("Ann Bob", "Cy Dee Ed")
    table.press("y a b")
    assert leaders(table) == NOTHING | {"Cy": 10, "Dee": 4, "Ed": 4, "Flo": 0}


def test_a_guest_at_two_tables_scores_once_and_a_renamed_one_keeps_their_points(party):
    table = party()
    table.press("down y a b a a")
    add_events(table, "join Cy", "join Zed")
    table.press("b")
    for row in ("Players", "Rename", "Bob"):
        table.choose(row)
    table.do("type by", "press a")
    assert table.match().state.names[1] == "Bobby"
    add_events(table, "round 100 | - | 5 | 9")
    to_evening(table)
    assert leaders(table) == {"Bob": 10, "Cy": 10, "Dee": 4, "Ed": 4, "Ann": 2}


def test_sending_it_again_keeps_the_leaderboard_and_ending_it_does_not(party):
    table = party()
    table.press("y a b")
    send(table, PROGRAMME)
    assert leaders(table)["Ann"] == 10
    table.choose("End the evening")
    table.press("x")
    assert "The evening" not in table.shows()
    table.device.put_file("evening", PROGRAMME)
    to_evening(table)
    assert leaders(table) == NOTHING


@pytest.mark.parametrize("damage", [(b"Bob", b"Rob"), (b"mixer", b"m"), (b"quiet", b"q")])
def test_a_damaged_programme_is_reported(party, damage):
    assert "Send it again" in party(PROGRAMME.replace(*damage)).shows()


def test_four_keys_are_enough_to_enter_places(party):
    table = party(board="pimoroni")
    table.do("press y a y y a a a a b")
    assert leaders(table) == NOTHING | {"Dee": 10, "Cy": 6, "Ed": 2}


def test_no_key_crashes_the_evening(party):
    table, pick = party(), random.Random(4)
    table.press("down")
    for _ in range(250):
        if table.device.call("screen")["chosen"] in ("New game", "End the evening"):
            to_evening(table)
        table.press(pick.choice(["a", "b", "x", "y", "up", "down", "down", "left", "right"]))
    assert not table.console


def test_the_command_sends_the_evening_and_a_changed_list_keeps_its_points(
    tmp_path, switch_on, plug_in
):
    guests, table = tmp_path / "guests.csv", switch_on()
    command = ["party", guests, "--minutes", 60, "--port", plug_in(table)]
    guests.write_text("name\nZoë\nBob\n", "utf-8")
    ocky(*command)
    table.choose("The evening")
    assert "Part 1/4" in table.shows() and "1: Zoë, Bob" in table.shows()
    table.press("y down a b")
    guests.write_text("name\nAl\nBob\nZoë\n", "utf-8")
    assert "points there are kept" in ocky(*command).stderr
    table.choose("The evening")
    assert leaders(table) == {"Bob": 10, "Zoë": 2, "Al": 0}


def test_a_tie_is_picked_by_tapping_and_the_leaderboard_states_its_rule(party):
    table = party()
    table.do("press down y", "tap Cy", "tap Ed ties", "press b")
    assert leaders(table) == NOTHING | {"Ed": 8, "Cy": 8, "Dee": 2}
    table.do("choose Leaderboard", "expect Ties get their average")


def test_a_double_tap_on_next_part_opens_no_table(party):
    table = party()
    table.do("press down down", "wait 600", "hold a 40", "wait 120", "hold a 40", "expect Part 2/2")
