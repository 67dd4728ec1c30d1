"""Settling who knocked, at a table with real cards."""

from types import SimpleNamespace

import pytest

from tests.knock.waves import five_knocks, knock, sensed
from tests.support.cli import ocky
from tests.support.records import text

TWITCH = text("twitch", "Ann Bob Gran")


@pytest.fixture
def table(switch_on):
    table = switch_on(TWITCH)
    table.run(500)
    return table


def sounds(table):
    return table.device.call("evidence")["sounds"]


def test_the_scoreboard_counts_this_hands_knocks_and_a_double_knock_is_one(table):
    table.play(sensed(knock(seconds=0.3), knock()))
    table.do("wait 4500", "expect 1 knock,", "knock", "wait 4000", "expect 2 knocks")
    table.do("press a a x a x a", "wait 4000", "expect Hand 2")
    assert "knock" not in table.shows()


def test_one_press_names_the_knocker_and_the_challenge_says_how_far_apart(table):
    table.do("knock", "expect Who was it", "press up", "wait 7000", "knock", "press down")
    table.do("wait 2000", "press y", "expect Gran 2 s ago", "expect Ann 9 s ago")
    table.do("expect s after Ann", "use Who?", "choose Bob", "expect Bob 2 s ago")
    first, second = sounds(table)
    assert (first["seat"], second["seat"]) == (0, 1)
    assert f"{(second['at'] - first['at']) // 100 / 10} s after Ann" in table.shows()


def test_naming_is_never_required_and_costs_no_press(table):
    table.do("knock", "press a", "type 25", "press a")
    assert table.scores() == [25, 0, 0]
    assert [each["seat"] for each in sounds(table)] == [None]


@pytest.mark.parametrize(
    ("board", "steps"), [("waveshare", "press right right"), ("pimoroni", "press x x x x x")]
)
def test_at_a_big_table_anyone_can_be_named(switch_on, board, steps):
    table = switch_on(text("twitch", "A B C D E F G H I J", "packs: 2"), board=board)
    table.do("wait 500", "knock", steps, "wait 1000", "expect Hand 1")
    assert [each["seat"] for each in sounds(table)] == [8]


def test_it_says_when_it_was_not_listening_and_claims_nothing_of_that_time(table):
    table.do("wait 4000", "sensor stuck", "wait 6000", "press y", "expect The table decides")
    assert "No knock" not in table.shows()
    table.do(
        "press b", "sensor fitted", "wait 5000", "press y", "expect No knock heard in the last"
    )
    [(start, end)] = table.device.call("evidence")["gaps"]
    assert start < 5000 and end > 10_500 and "Not listening 11 s to 4 s ago" in table.shows()


def test_three_corrections_teach_the_table_for_good(table):
    def knocks_softly(wave):
        table.play(sensed(wave))
        table.run(1000)

    *missed, later = five_knocks(2200, 200, 0.004)[:4]
    for wave, said in zip(missed, ("2 more", "1 more", "learnt"), strict=True):
        knocks_softly(wave)
        table.do("press y", "press up up up", "use It was", f"expect {said}", "press b", "wait 300")
    table.do("wait 3000", "expect 3 knocks", "power-cycle", "wait 500")
    knocks_softly(later)
    table.do("expect Knock!")


def test_a_correction_can_be_taken_back(table):
    table.do("knock", "wait 1500", "press y", "use Was not", "wait 3000", "expect No sure knock")
    assert table.device.call("status")["knocks"] == 0
    table.do("use It was", "expect Last knock")
    assert table.device.call("status")["knocks"] == 1


@pytest.mark.parametrize(("answer", "scored"), [("n", False), ("y", True)])
def test_a_terminal_asks_too(tmp_path, monkeypatch, answer, scored):
    path = tmp_path / "game.ocky"
    path.write_text(TWITCH + "bar 1\n")
    monkeypatch.setattr(
        "ocky.games.twitch.sys", SimpleNamespace(stdin=SimpleNamespace(isatty=lambda: True))
    )
    assert "Ann is barred" in ocky("play", path, stdin=f"score 1 -\n{answer}\nquit\n").stdout
    assert ("score 1 -" in path.read_text()) == scored


def test_a_barred_player_goes_out_only_once_that_is_confirmed(table):
    table.do(
        "press y", "use Bar", "wait 500", "press a", "wait 500", "press a", "expect Ann is barred"
    )
    assert table.match().lines()[-1] == "bar 1"
    table.do("wait 500", "use Went out")
    assert table.match().lines()[-1] == "score 1 -"
