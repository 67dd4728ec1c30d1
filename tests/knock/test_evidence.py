"""What is kept of a hand's sounds, and what the players' marks teach."""

import json
import random
from types import SimpleNamespace

import pytest

from ocky_common.knock.detector import Detector
from ocky_common.knock.evidence import Evidence
from ocky_common.knock.profile import Profile
from ocky_common.knock.shape import TONE
from tests.knock.waves import five_knocks, judged, knock, learner_of, quiet, reasons, sensed


def heard(*sounds):
    """Each is a time and a sureness."""
    evidence = Evidence()
    for at, sureness in sounds:
        evidence.pass_time(at - evidence.now)
        evidence.add(SimpleNamespace(sureness=sureness, knock=sureness >= 50, shape=b""), at)
    return evidence


def kept(evidence):
    return [(each["at"], each["sureness"]) for each in evidence.as_data()["sounds"]]


def test_a_double_or_treble_knock_is_one_and_the_next_players_is_another():
    evidence = heard((1000, 80), (1250, 70), (1400, 30), (1700, 90), (2500, 60))
    assert (evidence.knocks, kept(evidence)) == (2, [(1000, 80), (2500, 60)])


def test_of_two_sounds_at_once_the_surer_is_kept():
    assert kept(heard((0, 20), (60, 70), (900, 30), (950, 10))) == [(60, 70), (900, 30)]


def test_an_hour_of_talk_drives_out_no_knock_and_leaves_the_likeliest_and_the_latest():
    chance = random.Random(0)
    talk = [(at, chance.randint(5, 15)) for at in range(9000, 3_600_000, 2500)]
    evidence = heard((1000, 80), (5000, 45), *talk)
    assert kept(evidence)[:2] == [(1000, 80), (5000, 45)]
    assert kept(evidence)[-1] == talk[-1] and len(kept(evidence)) == 11


def test_more_knocks_than_can_be_drawn_are_still_counted():
    evidence = heard(*((1000 * second, 70) for second in range(200)))
    assert (evidence.knocks, len(evidence.sounds), evidence.sounds[-1].at) == (200, 50, 199_000)


def test_many_gaps_are_joined_so_that_none_is_forgotten():
    evidence = Evidence()
    for _ in range(30):
        evidence.pass_time(1000, 200)
    gaps = json.loads(json.dumps(evidence.as_data()))["gaps"]
    assert len(gaps) == 8
    assert all(any(a <= at <= b for a, b in gaps) for at in range(900, 30_000, 1000))


def tone(wave):
    return judged(sensed(quiet(0.2), wave))[0][1].shape[:TONE]


def marked(knocks=(), others=(), profile=None):
    profile = profile or Profile()
    for waves, was_knock in ((knocks, True), (others, False)):
        for wave in waves:
            profile.marks.add(tone(wave), was_knock)
    return Detector(Profile.from_text(profile.to_text()))


FAINT = five_knocks(2200, 200, 0.003)
STRAY = knock(500, 900)


def test_three_like_marks_teach_a_table_and_two_do_not():
    assert reasons(FAINT[4], marked(FAINT[:2])) == ["too soft"]
    assert reasons(FAINT[4], marked(FAINT[:3])) == [""]
    assert reasons(STRAY, marked(FAINT[:3])) != [""]


@pytest.mark.parametrize("lesson", [False, True])
@pytest.mark.parametrize("wrong", [{"knocks": [FAINT[0]]}, {"others": [knock()]}])
def test_one_wrong_mark_changes_no_verdict(lesson, wrong):
    def profile():
        return learner_of(five_knocks()).profile() if lesson else Profile()

    play = [*five_knocks(), *FAINT, STRAY]
    before, after = Detector(profile()), marked(**wrong, profile=profile())
    assert [reasons(each, after) for each in play] == [reasons(each, before) for each in play]


def test_a_wrong_mark_among_right_ones_is_left_out_of_the_table():
    right, mixed = marked(FAINT[:3]), marked([FAINT[0], STRAY, *FAINT[1:3]], [FAINT[3]])
    assert mixed.profile.marks.table == right.profile.marks.table
    assert reasons(FAINT[3], mixed) == [""]


def test_a_sound_marked_twice_as_no_knock_stops_chiming_and_the_knock_does_not():
    glass = five_knocks(1500)
    assert reasons(glass[2]) == [""]
    detector = marked(others=glass[:2])
    assert [reasons(each, detector) for each in (glass[2], knock())] == [
        ["marked as no knock"],
        [""],
    ]


def test_marks_for_a_new_table_take_over_from_the_old():
    detector = marked([*FAINT, *five_knocks()[:4]])
    assert reasons(knock(), detector) == [""] and reasons(FAINT[0], detector) != [""]
