"""The detector on real recordings. benchmarks/knock.py gives the figures."""

import shutil

import numpy as np
import pytest
import soundfile

from benchmarks.knock import chimes, corrected, heard, taught, the_knock
from tests.support.samples import sample
from tools.knock import trials, voices
from tools.knock.compiled import speed_up
from tools.knock.recordings import HELD_OUT, LEAD_IN, load, rms


@pytest.fixture(scope="module", autouse=True)
def compiled_loops():
    """They judge as Python does, which test_one_source.py shows."""
    with pytest.MonkeyPatch.context() as patch:
        if shutil.which("cc"):
            speed_up(patch.setattr)
        yield


@pytest.fixture(scope="module")
def clips():
    return load(sample("surfaces").parent)


@pytest.fixture(scope="module")
def tables(clips):
    return trials.tables(clips)


@pytest.fixture
def spoken_over(clips):
    speakers = trials.speakers([clip for clip in clips if clip.part == HELD_OUT])
    random = np.random.default_rng(0)
    return lambda knock, under: trials.spoken_over(knock, speakers, under, random)


def test_no_source_is_both_fitted_and_held_out_and_nothing_unlicensed_is_fitted(clips):
    fitted = [clip for clip in clips if clip.part != HELD_OUT]
    held = {clip.source for clip in clips if clip.part == HELD_OUT}
    assert {"marble", "fingernail"} < held and not held & {clip.source for clip in fitted}
    assert "none stated" not in {clip.licence for clip in fitted}
    parts = {(speaker, part) for _, part, speaker, *_ in voices.SPEAKERS}
    assert len(parts) == len(dict(parts))


def test_untaught_it_hears_knuckles_once(tables):
    counts = [chimes(tap) for tap in tables["knuckle"]]
    assert counts.count(1) >= 28 and max(counts) == 1


def test_untaught_it_hears_knuckles_under_a_voice_that_it_never_met(tables, spoken_over):
    assert np.mean([heard(spoken_over(tap, 6)) for tap in tables["knuckle"][:16]]) >= 0.85
    assert np.mean([bool(the_knock(spoken_over(tap, 0))) for tap in tables["knuckle"][:16]]) >= 0.9


@pytest.mark.parametrize("teach", [taught, lambda taps: corrected(iter(taps))])
def test_a_lesson_or_three_corrections_teach_a_surface_that_it_never_met(
    clips, tables, spoken_over, teach
):
    marble = tables["marble"]
    profile = teach(marble[:5])
    assert np.mean([heard(tap, profile) for tap in marble[5:45]]) >= 0.85
    assert np.mean([heard(spoken_over(tap, 12), profile) for tap in marble[5:45]]) >= 0.85
    others = [clip for clip in clips if clip.part == HELD_OUT and not clip.knock]
    assert np.mean([chimes(clip.wave, profile) > 0 for clip in others[::2]]) <= 0.05


def test_taught_a_quiet_surface_it_hears_the_rest_even_amid_talk_and_cards(clips):
    random = np.random.default_rng(0)
    others = [clip for clip in clips if clip.part == HELD_OUT and not clip.knock]
    marble = [clip.wave for clip in clips if clip.kind == "marble"][:30]
    marble = [np.pad(tap, 8000)[8000 + np.abs(tap).argmax() - LEAD_IN :][:6400] for tap in marble]

    def going_on(kind):
        pool = [clip.wave for clip in others if clip.kind == kind]
        wave = pool[random.integers(len(pool))]
        loud = np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 8)
        piece = wave.take(
            random.choice(loud) - random.integers(6400) + np.arange(6400), mode="wrap"
        )
        return piece / rms(piece)

    def amid_play(tap):
        play = going_on("speech") + going_on("cards")
        return tap + play / rms(play) * rms(tap[LEAD_IN - 40 :][:800]) / 10 ** (12 / 20)

    profile = taught(marble[:5])
    assert np.mean([chimes(tap, profile) > 0 for tap in marble[5:]]) >= 0.85
    assert np.mean([chimes(amid_play(tap), profile) > 0 for tap in marble[5:]]) >= 0.85
    assert np.mean([chimes(clip.wave, profile) > 0 for clip in others[::2]]) <= 0.05


@pytest.mark.parametrize(("name", "hits"), [("kd7_hard_hits", 32), ("pd120_single_hits", 14)])
def test_taught_it_hears_each_hit_on_a_piezo_once(name, hits):
    wave = soundfile.read(sample(f"piezo/{name}.wav"))[0]
    assert chimes(wave, taught([wave])) == hits


def test_untaught_it_hears_the_single_pulse_of_a_drum_pad():
    assert 29 <= chimes(soundfile.read(sample("piezo/kd7_hard_hits.wav"))[0]) <= 32
