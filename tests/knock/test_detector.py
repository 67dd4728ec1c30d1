"""What the untaught detector hears, refuses and reports about the sensor."""

from array import array

import numpy as np
import pytest

from ocky_common.knock.detector import Detector
from tests.knock.waves import (
    feed,
    judged,
    knock,
    knocks,
    learner_of,
    note,
    quiet,
    reasons,
    sensed,
    vowel,
)


@pytest.mark.parametrize("hertz", [80, 200, 500, 1000, 2000, 2900])
def test_a_knock_of_any_pitch_is_heard_at_its_start_within_80_ms(hertz):
    for offset in range(0, 32, 5):
        [(at, sound)] = judged(sensed(np.zeros(4000 + offset), knock(hertz)))
        assert sound.knock and sound.reason == ""
        assert at == pytest.approx((4000 + offset) / 8000, abs=0.002)
        assert sound.age < 600
        assert sound.peak == pytest.approx(1200, abs=20)


@pytest.mark.parametrize("hertz", [120, 300, 2200])
def test_a_ringing_knock_is_reported_once(hertz):
    ringing = note(hertz, 1500, 1) * np.exp(-np.arange(8000) / 640)
    detector = Detector(learner_of([ringing] * 3).profile())
    assert knocks(sensed(quiet(0.5), ringing), detector) == [0.5]
    assert knocks(sensed(quiet(0.5), ringing)) == [0.5]


@pytest.mark.parametrize("hertz", [150, 400, 1200])
def test_a_knock_is_heard_in_the_middle_of_a_word(hertz):
    word = (note(140, 300, 1) + note(420, 250, 1) + note(700, 120, 1)) * np.hanning(8000) ** 0.5
    assert knocks(sensed(quiet(0.5), word + np.append(quiet(0.5), knock(hertz)))) == [1]


def test_two_beating_modes_are_one_knock():
    beating = (note(180, 900, 1) + note(188, 800, 1)) * np.exp(-np.arange(8000) / 1200)
    assert knocks(sensed(quiet(0.5), beating)) == [0.5]


def test_a_bounce_is_an_echo():
    assert reasons(np.append(knock(peak=2000, seconds=0.2), knock(peak=500))) == ["", "an echo"]


def test_each_of_a_quick_run_of_knocks_counts():
    run = [knock(decay=0.04, seconds=0.15)] * 3
    assert knocks(sensed(quiet(0.5), *run)) == [0.5, 0.65, 0.8]


def test_a_knock_just_after_a_softer_sound_is_not_lost():
    assert knocks(sensed(quiet(0.5), knock(2000, 150, 0.003, 0.03), knock())) == [0.53]


@pytest.mark.parametrize(
    ("wave", "reason"),
    [
        (knock(peak=100), "too soft"),
        (note(700, 1000, 0.5), "lasts too long"),
        (vowel(), "like a voice"),
        (note(400, 1000, 0.03) * np.hanning(240) ** 0.5, "like a voice"),
        (knock(2500, 400, 0.0007), "only a click"),
        (note(900, 1, 0.04) * np.minimum(np.linspace(380, 1100, 320), 1100), "starts too slowly"),
    ],
)
def test_other_sounds_are_refused_with_a_reason(wave, reason):
    assert reasons(wave) == [reason]


def test_higher_sensitivity_hears_softer_knocks():
    samples = sensed(quiet(0.2), *(knock(peak=peak) for peak in (100, 180, 320, 500, 900)))
    detector = Detector()
    for sensitivity in range(1, 6):
        detector.sensitivity = sensitivity
        assert len(knocks(samples, detector)) == sensitivity
    with pytest.raises(ValueError, match="1 to 5"):
        Detector(sensitivity=6)


@pytest.mark.parametrize("bias", [1500, 2048, 2600])
def test_the_bias_is_followed_from_the_first_moment(bias):
    drifting = np.linspace(0, 100, 24000)
    [(at, sound)] = judged(sensed(drifting, knock() + 100, bias=bias))
    assert (round(at, 2), sound.knock) == (3, True)
    assert sound.peak == pytest.approx(1200, abs=30)


def test_the_threshold_rises_with_the_room_and_falls_again():
    detector = Detector()
    assert not any(sound.knock for sound in feed(detector, sensed(quiet(6), noise=80)))
    assert 400 < detector.threshold() < 900
    feed(detector, sensed(quiet(1)))
    assert detector.threshold() == Detector().threshold() == 250


def test_level_is_the_peak_since_it_was_last_asked():
    detector = Detector()
    feed(detector, sensed(quiet(0.1), knock(peak=700)))
    assert detector.level() == pytest.approx(700, abs=15)
    feed(detector, sensed(quiet(0.1)))
    assert 0 < detector.level() < 20


def test_feeding_stops_at_a_verdict_which_is_taken_once():
    detector, samples = Detector(), sensed(quiet(0.1), knock())
    assert 800 < detector.feed(samples, 0, len(samples)) < 800 + 640
    assert detector.take().knock
    assert detector.take() is None
    with pytest.raises(ValueError, match="out of range"):
        detector.feed(samples, 0, len(samples) + 1)


@pytest.mark.parametrize("muted", [840, 900, 1200, 3000])
def test_a_sound_that_begins_while_muted_is_ignored_and_the_next_is_heard(muted):
    detector = Detector()
    detector.mute(muted)
    assert knocks(sensed(quiet(0.1), knock(decay=0.03), knock()), detector) == [0.6]


def test_muting_drops_a_sound_being_judged():
    detector, samples = Detector(), sensed(quiet(0.1), knock())
    assert feed(detector, samples[:1000]) == []
    detector.mute(0)
    assert feed(detector, samples[1000:]) == []


def test_muting_spares_a_sound_that_began_before_the_key():
    detector, samples = Detector(), sensed(quiet(0.1), knock())
    assert feed(detector, samples[:1100]) == []
    detector.mute(500, back=200)
    assert [sound.knock for sound in feed(detector, samples[1100:])] == [True]


def test_a_near_miss_is_possible_and_a_plain_refusal_is_not():
    waves = knock(), knock(peak=200), knock(peak=50), note(700, 1000, 0.5)
    found = judged(sensed(quiet(0.2), *waves))
    assert [sound.possible for _, sound in found] == [False, True, False, False]


def test_muting_leaves_the_tracking_of_noise_alone():
    muted, plain = Detector(), Detector()
    muted.mute(40_000)
    for detector in (muted, plain):
        feed(detector, sensed(quiet(5), noise=80, bias=2300))
    assert muted.threshold() == plain.threshold() > 250


@pytest.mark.parametrize(
    ("samples", "fault"),
    [
        (sensed(quiet(5)), ""),
        (sensed(*[knock(peak=3000, decay=0.05, seconds=0.25)] * 20), ""),
        (sensed(note(50, 40, 3), bias=700), "missing"),
        (sensed(note(50, 1500, 9)), "missing"),
        (sensed(quiet(3), noise=0), "stuck"),
        (sensed(quiet(3), bias=0, noise=0), "stuck"),
        (sensed(quiet(3), bias=12), "stuck"),
        (sensed(quiet(3), bias=4095), "stuck"),
    ],
    ids=["at rest", "hammered", "floating", "humming", "frozen", "zero", "grounded", "railed"],
)
def test_a_faulty_sensor_is_noticed_and_recovers_by_itself(samples, fault):
    detector = Detector()
    feed(detector, samples)
    assert detector.fault() == fault
    heard = feed(detector, sensed(quiet(3), knock()))
    assert detector.fault() == ""
    assert heard[-1].knock


def test_pulling_the_sensor_out_or_plugging_it_in_is_no_knock():
    assert knocks(sensed(quiet(1), quiet(2) - 1400, quiet(2), quiet(2) + 2047, quiet(2))) == []


def test_a_knock_is_heard_after_digital_silence():
    assert knocks(sensed(quiet(3), knock(), noise=0)) == [3]


def test_days_of_listening_leave_nothing_counting():
    detector, ring = Detector(), array("H", [2048]) * 24_000
    feed(detector, sensed(quiet(0.1), knock()) + ring * 2)
    turns = array("H", [2048]) * 10_240  # a whole number of turns of the history
    feed(detector, turns)
    before = repr(vars(detector))
    feed(detector, turns)
    assert repr(vars(detector)) == before
