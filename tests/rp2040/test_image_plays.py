"""The image that `ocky image` writes, played on the emulated chip."""

import numpy as np
import soundfile

from ocky import image
from ocky.image import uf2
from ocky.sim.rp2040.profile import Profile, Sampler
from tests.support.cli import ocky
from tests.support.records import text
from tests.support.samples import sample
from tools.knock import trials
from tools.knock.recordings import HELD_OUT, load


def test_a_table_scores_twitch_with_a_recorded_knock(switch_on, tmp_path):
    samples, rate = soundfile.read(sample("knock/knuckle/knuckle.wav"))
    soundfile.write(tmp_path / "tap.wav", samples[3 * rate : 4 * rate], rate)
    (tmp_path / "ocky.uf2").write_bytes(uf2.pack(image.firmware("waveshare")))
    table = switch_on(on="rp2040", uf2=tmp_path / "ocky.uf2")
    table.do("choose New game", "choose Twitch", "choose Start", "wait 500")
    table.do(f"sound {tmp_path / 'tap.wav'}", "expect Knock!", "wait 3000")
    table.do("use Knock?", "expect Last knock", "press b")
    table.do("use Score", "press a", "type 25", "press a", "power-cycle")
    assert table.scores() == [0, 25]
    assert table.restarts == 0


def test_a_table_settles_a_dispute_over_a_knock_that_was_spoken_over(switch_on, tmp_path):
    clips = load(sample("surfaces").parent)
    voices = trials.speakers([clip for clip in clips if clip.part == HELD_OUT])
    random = np.random.default_rng(0)
    table = switch_on(text("twitch", "Ann Bob Gran"), on="rp2040")
    table.run(500)

    def knocks_while_speaking(knock, under):
        soundfile.write(tmp_path / "a.wav", trials.spoken_over(knock, voices, under, random), 8000)
        table.do(f"sound {tmp_path / 'a.wav'}")

    first, second = trials.tables(clips)["knuckle"][:2]
    knocks_while_speaking(first, 6)
    table.do("expect Knock!", "press up", "wait 3700", "expect 1 knock")
    knocks_while_speaking(second, 0)
    table.do("expect Knock!", "press down", "wait 1000", "expect 2 knocks")
    # Bob, who is down to one card too, says that the last knock was his.
    table.do("use Knock?", "expect Gran 1 s ago", "expect Ann 7 s ago", "expect 5.1 s after Ann")
    table.do("press right", "use Bar")
    assert table.match().state.barred == [1]
    assert table.device.call("status")["lost"] == table.restarts == 0


def test_the_image_in_a_uf2_file_is_the_one_that_runs_and_brings_its_board(tmp_path):
    marked = image.firmware("pimoroni").replace(b"No saved games\0", b"No faded games\0")
    (tmp_path / "ocky.uf2").write_bytes(uf2.pack(marked))
    (tmp_path / "steps").write_text("choose Saved games\nexpect No faded games\npress up")
    files = ("--uf2", tmp_path / "ocky.uf2", "--script", tmp_path / "steps")
    ran = ocky("sim", "--on", "rp2040", *files, status=1)
    assert ':3: the pimoroni board has no key "up"' in ran.output


def test_the_profiler_names_what_ran_and_accounts_for_the_time_awake(switch_on):
    table = switch_on(text("tally", "Ann Bob"), on="rp2040")
    table.run(3000)
    profile, sampler, awake = Profile(), Sampler(table), table.now - table.idle
    sampler.start()
    table.press("down up down")
    sampler.stop()
    profile.add(sampler.found)
    awake = table.now - table.idle - awake
    assert 100 * awake < profile.cycles.total() < 260 * awake  # a clock of 100 to 260 MHz
    assert profile.cycles["mp_execute_bytecode"] > 0.02 * profile.cycles.total()
    assert any("gfx_painter" in name for name, _ in profile.python.most_common(8))
    assert 0 < profile.waited < profile.cycles.total()
