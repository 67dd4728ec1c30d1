"""Teaching a table, and the text that keeps it."""

import numpy as np
import pytest

from ocky_common.knock.detector import Detector
from ocky_common.knock.learner import Learner
from ocky_common.knock.profile import Profile
from tests.knock.waves import five_knocks, judged, knock, learner_of, note, quiet, reasons, sensed

TEXT = learner_of(five_knocks()).profile().to_text()


def sound_of(wave):
    return judged(sensed(quiet(0.2), wave))[0][1]


@pytest.mark.parametrize(("hertz", "peak", "decay"), [(2200, 200, 0.003), (150, 90, 0.02)])
def test_a_table_that_is_refused_untaught_can_be_taught(hertz, peak, decay):
    assert reasons(knock(hertz, peak, decay)) != [""]
    learner = learner_of(five_knocks(hertz, peak, decay))
    assert learner.knocks == 5
    for force in (0.5, 1, 3):
        assert reasons(knock(hertz, peak * force, decay), Detector(learner.profile())) == [""]


@pytest.mark.parametrize(
    ("wave", "reason"),
    [
        (knock(1500), "wrong tone"),
        (knock(peak=200), "too soft"),
        (knock(decay=0.001), "too short"),
        (knock(decay=0.08), "lasts too long"),
    ],
)
def test_a_taught_detector_refuses_blows_unlike_the_table(wave, reason):
    assert reasons(wave, Detector(Profile.from_text(TEXT)))[0] == reason


def test_a_taught_knock_is_heard_over_talk_12_db_down():
    talk = note(140, 150, 1) + note(420, 100, 1) + note(700, 50, 1)
    talk *= knock()[:800].std() / talk.std() / 4
    heard = reasons(talk + np.append(quiet(0.5), knock()), Detector(Profile.from_text(TEXT)))
    assert heard.count("") == 1


def test_strays_among_the_knocks_change_nothing():
    first, *rest = five_knocks()
    strays = [knock(2500, 2000, 0.004), note(300, 900, 0.5), quiet(0.3)]
    learner = learner_of([knock(peak=80), first, *strays, *rest, knock(1800, 700)])
    assert learner.knocks == 5
    assert list(learner.profile().tone) == pytest.approx(list(Profile.from_text(TEXT).tone), abs=4)


def test_bounces_are_not_learnt_and_do_not_set_the_level():
    bouncing = [part for each in five_knocks() for part in (each[:900], each * 0.45)]
    learner = learner_of(bouncing)
    assert learner.knocks == 5
    assert learner.profile().peak == pytest.approx(300, abs=5)


def test_a_long_loud_stray_recording_does_not_outweigh_five_quiet_ones():
    learner = Learner()
    takes = [[each] for each in five_knocks(peak=300)]
    takes.insert(3, [knock(2500, 900, 0.004)] * 15)
    for take, waves in enumerate(takes):
        for _, sound in judged(sensed(quiet(0.2), *waves)):
            learner.add_knock(sound, take)
    assert (learner.knocks, learner.profile().peak) == (5, pytest.approx(75, abs=4))


def test_a_poor_lesson_names_its_flaw():
    assert learner_of(five_knocks()).flaw() == ""
    assert learner_of([]).flaw() == "no knock was heard"
    unlike = [knock(hertz) for hertz in (90, 350, 1000, 2800)]
    assert learner_of(unlike).flaw() == "the knocks are not alike"
    learner = Learner()
    for _, sound in judged(sensed(quiet(6), *five_knocks(peak=330), noise=30)):
        learner.add_knock(sound)
    assert learner.flaw() == "the knocks are too faint for the noise"


def test_the_learner_says_why_a_sound_was_not_taken():
    learner = learner_of(five_knocks()[:3])
    assert learner.add_knock(sound_of(note(300, 900, 0.5))) == "lasts too long"
    assert learner.add_knock(sound_of(knock(2000))) == "unlike the others"
    assert learner.add_knock(sound_of(knock(peak=100))) == "too soft"
    assert learner.knocks == 3
    assert learner.add_knock(sound_of(knock())) == ""
    assert learner.knocks == 4


@pytest.mark.parametrize("card", [knock(peak=400), knock(245)], ids=["softer", "higher"])
def test_card_play_that_resembles_the_knocks_is_shut_out(card):
    learner = learner_of(five_knocks())
    assert reasons(card, Detector(learner.profile())) == [""]
    learner.add_other(sound_of(card))
    assert reasons(card, Detector(learner.profile())) != [""]
    assert reasons(knock(peak=600), Detector(learner.profile())) == [""]


def test_a_knock_during_the_card_play_does_not_spoil_the_profile():
    learner = learner_of(five_knocks())
    learner.add_other(sound_of(knock()))
    assert learner.profile().to_text() == TEXT


def test_there_is_no_profile_without_a_knock():
    with pytest.raises(ValueError, match="no knock"):
        Learner().profile()


def test_the_text_is_short_and_reads_back():
    assert len(TEXT) < 350
    assert Profile.from_text(TEXT).taught
    assert Profile.from_text(TEXT).to_text() == TEXT
    assert not Profile.from_text(Profile().to_text()).taught


def test_the_text_survives_an_editor():
    edited = "\ufeff# kitchen\n\n" + TEXT.upper().replace(" ", " \t").replace("\n", " \r\n\r\n")
    assert Profile.from_text(edited).to_text() == TEXT


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a knock profile"),
        ("ocky-knock 4\n", "line 1: not version 1, 2 or 3"),
        (TEXT.replace("peak ", "peak -"), "line 2: peak needs a number from 0 to 4095"),
        (TEXT.replace("bar", "loudness"), "line 3: 'loudness' is unknown"),
        (TEXT[:-8], "tone needs 61 numbers"),
        (TEXT[: TEXT.index("tone")], "no tone line"),
        (TEXT + "knock 1 2 3\n", "line 5: knock needs 61 numbers"),
    ],
)
def test_a_damaged_text_is_refused_with_its_cause(text, message):
    with pytest.raises(ValueError, match=message):
        Profile.from_text(text)
