import json

import numpy as np
import pytest
import soundfile

from ocky.sim import flash_file
from ocky.sim.thump import thump
from ocky_common.checksums import add_checksum
from tests.knock.waves import knock, quiet, sensed
from tests.support.cli import ocky_json
from tests.support.records import text
from tests.support.samples import ROOT, sample

TWITCH = text("twitch", "Ann Bob Cy")


def knocks(table):
    return table.device.call("status")["knocks"]


def tones(table):
    heard = []
    table.watchers.append(lambda word, *_: heard.append(table.tone) if word == "pwm" else None)
    return heard


@pytest.mark.parametrize("on", ["cpython", "micropython", "rp2040"])
def test_a_recorded_knock_chimes_shows_and_answers_a_challenge(switch_on, tmp_path, on):
    samples, rate = soundfile.read(sample("knock/knuckle/knuckle.wav"))
    soundfile.write(tmp_path / "tap.wav", samples[3 * rate : 4 * rate], rate)
    (began,) = ocky_json("knock", tmp_path / "tap.wav")[0]["knocks"]
    table = switch_on(TWITCH, on=on)
    heard = tones(table)
    table.do("wait 500", f"sound {tmp_path / 'tap.wav'}", "expect Knock!")
    assert max(heard) > 2000
    table.do(f"wait {round(3300 + 1000 * began)}", "press y", "expect Last knock 4 s ago")
    assert knocks(table) == 1


def test_a_challenge_bars_the_forgetful_player_for_a_turn(switch_on):
    table = switch_on(TWITCH)
    table.do("press y", "expect No knock", "knock", "expect No knock", "tap Right", "tap Bob")
    assert table.match().state.barred == [1]
    table.do("expect barred", "press y", "expect Had their turn", "press a")
    assert table.match().state.barred == []


def test_a_new_hand_forgets_the_last_hands_knocks(switch_on):
    table = switch_on(TWITCH)
    table.do("wait 300", "knock", "press a a x a x a y", "expect No knock heard this hand")
    table.do("press b", "wait 300", "knock", "use Undo", "wait 500", "press a x a")
    table.do("expect Hand 2", "press y", "expect Last knock")


def test_a_challenge_owns_up_to_what_it_cannot_know_and_to_a_near_miss(switch_on):
    table = switch_on(TWITCH)
    table.do("wait 300", "knock", "power-cycle", "wait 2000", "press y")
    table.do("expect Earlier knocks are unknown", "press b", "wait 300")
    table.play(sensed(knock(peak=200)))
    table.do("wait 3200", "press y", "expect Possible 3 s ago")
    assert "this hand" not in table.shows()


def test_the_first_game_offers_the_lesson_and_a_poor_one_is_asked_for_again(switch_on):
    table = switch_on()
    table.do("choose New game", "choose Twitch", "choose Start", "expect Learn this table")
    table.do("expect Hand 1", "press y", "expect No knock heard this hand", "power-cycle")
    assert "Learn this table" not in table.shows()
    table.do("press b", "choose Learn this table", "wait 300")
    table.play(sensed(*[knock(hertz, seconds=0.3) for hertz in (90, 350, 1000, 2800)] * 3))
    table.do("wait 3800", "expect not alike", "expect 0/5", *["wait 300", "knock"] * 5, "use Save")
    table.do("expect learnt")
    assert "Learn this table" not in table.shows()


def test_tables_are_kept_by_name_beside_one_taught_before_they_had_names(switch_on, tmp_path):
    table = switch_on(state=tmp_path)
    table.power_off()
    old = (ROOT / "tests/formats/knock/version-1.txt").read_text()
    with flash_file.mounted(tmp_path / "flash.bin") as littlefs:
        littlefs.makedirs("/data/prefs", exist_ok=True)
        with littlefs.open("/data/prefs/settings", "wb") as file:
            file.write(add_checksum(json.dumps(["table", old])))
    table.power_on()

    def hears():
        table.do("choose Live scope", "wait 300")
        found = []
        for hertz in (200, 1500):
            table.play(sensed(knock(hertz), quiet(0.1)))
            table.run(700)
            found += [hertz] * ("Knock!" in table.shows())
        table.do("press b")
        return found

    table.do("choose Settings", "choose Knock sensor")
    assert hears() == [200]
    table.do("choose Learn this table", "wait 300")
    table.play(sensed(*[knock(1500)] * 5))
    table.do("wait 2700", "use Save", "choose Tables", "press down", "use Name", "type Kitchen")
    table.do("use Done", "power-cycle", "choose Settings", "choose Knock sensor", "expect Kitchen")
    assert hears() == [1500]
    table.do("choose Tables", "choose Table 1")
    assert hears() == [200]
    table.do("choose Forget this table", "use Forget", "expect untaught", "choose Tables")
    assert "Kitchen" in table.shows() and "Table 1" not in table.shows()


def test_the_thump_of_its_own_key_is_no_knock(switch_on):
    table = switch_on(TWITCH)
    table.run(500)
    table.play(thump())
    table.run(10)
    table.do("press down", "wait 500")
    assert knocks(table) == 0
    table.do("knock")
    assert knocks(table) == 1


def test_a_blow_during_its_own_chime_is_no_second_knock(switch_on):
    table = switch_on(TWITCH)
    table.run(500)
    table.play(thump())
    table.play(thump())
    table.run(1000)
    assert knocks(table) == 1


def test_with_the_sound_off_a_knock_only_shows(switch_on):
    table = switch_on(TWITCH)
    table.do("press b", "choose Settings", "choose Sound", "power-cycle")
    heard = tones(table)
    table.do("wait 300", "knock", "expect Knock!")
    assert not any(heard)


@pytest.mark.parametrize("fault", ["missing", "stuck"])
def test_a_faulty_sensor_is_named_and_scoring_goes_on(switch_on, fault):
    table = switch_on(TWITCH)
    table.do("sensor " + fault, "wait 4000", "expect sensor " + fault)
    table.do("press y", "expect The table decides", "press b right a b")
    assert table.scores() == [10, 0, 0]
    table.do("sensor fitted", "wait 4000", "expect to 300")


def test_a_learnt_table_is_kept_and_the_scope_says_why_it_refuses_another_sound(
    switch_on, tmp_path
):
    time = np.arange(2000) / 8000
    ping = 0.5 * np.sin(2 * np.pi * 2400 * time) * np.exp(-time / 0.012)
    soundfile.write(tmp_path / "ping.wav", np.pad(ping, 800), 8000)
    table = switch_on()
    table.do("choose Settings", "choose Knock sensor", "choose Learn this table", "expect 0/5")
    table.do(*["wait 700", "knock"] * 5, "expect play some cards")
    table.do(
        "wait 700", f"sound {tmp_path / 'ping.wav'}", "expect Other sounds heard: 1", "press a"
    )
    table.do("power-cycle", "choose Settings", "choose Knock sensor")
    assert "taught" in table.words()
    table.do("choose Live scope", "wait 500", f"sound {tmp_path / 'ping.wav'}", "wait 200")
    table.do("expect No:", "wait 500", "knock", "expect Knock!", "press up", "expect sensitivity 4")
