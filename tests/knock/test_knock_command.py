"""`ocky knock` on files."""

import json
import tracemalloc

import numpy as np
import pytest
import soundfile
import soxr
from PIL import Image

from ocky.knock.audio import sensor_blocks
from ocky.knock.plot import Trace
from tests.knock.waves import five_knocks, knock, note, quiet, write
from tests.support.cli import ocky, ocky_json


@pytest.fixture
def two(tmp_path):
    return write(
        tmp_path / "two.wav", quiet(1.204), knock(), note(700, 900, 0.3), quiet(1), knock()
    )


def test_each_file_gets_a_line_with_the_starts_of_its_knocks(two, tmp_path):
    silent = write(tmp_path / "silent.wav", quiet(1))
    assert ocky_json("knock", two, silent) == [
        {"file": str(two), "knocks": [1.204, 3.004], "possible": []},
        {"file": str(silent), "knocks": [], "possible": []},
    ]


def test_possible_lists_what_a_challenge_would_show(tmp_path):
    soft, bouncing = knock(peak=200), np.append(knock(seconds=0.45), knock(peak=200))
    path = write(tmp_path / "a.wav", quiet(1), soft, bouncing, quiet(0.55), *[soft] * 14)
    [found] = ocky_json("knock", path)
    assert found["knocks"] == [1.5]
    assert found["possible"] == pytest.approx([1, *np.arange(3, 10, 0.5)], abs=0.002)
    assert "1 knock, 15 possible" in ocky("knock", path).stdout


def test_why_lists_the_refused_sounds(two):
    assert "lasts too long" not in ocky("knock", two).stdout
    assert "lasts too long" in ocky("knock", two, "--why").stdout
    [refused] = ocky_json("knock", two, "--why")[0]["refused"]
    assert (refused["at"], refused["reason"]) == (1.704, "lasts too long")


@pytest.mark.parametrize(
    ("rate", "subtype", "channels", "kind"),
    [
        (8000, "PCM_U8", 1, "WAV"),
        (8000, "ULAW", 1, "WAV"),
        (11025, "PCM_16", 1, "WAV"),
        (22050, "DOUBLE", 1, "WAV"),
        (44100, "PCM_16", 2, "WAV"),
        (48000, "PCM_24", 2, "WAVEX"),
        (48000, "FLOAT", 6, "RF64"),
        (192000, "PCM_32", 1, "WAV"),
    ],
)
def test_wav_is_read_as_recorders_write_it(two, rate, subtype, channels, kind):
    wave = soxr.resample(soundfile.read(two)[0], 8000, rate)
    soundfile.write(two, np.tile(wave[:, None], channels), rate, subtype, format=kind)
    assert ocky_json("knock", two)[0]["knocks"] == pytest.approx([1.204, 3.004], abs=0.002)
    two.write_bytes(two.read_bytes()[:-999])
    assert "cut off" in ocky("knock", two, status=1).stderr


@pytest.mark.parametrize("length", [b"\xff\xff\xff\xff", b"\xff\xff\xff\x7f"])
def test_a_streamed_file_of_unstated_length_is_read(two, length):
    data = two.read_bytes()
    two.write_bytes(data[:40] + length + data[44:])
    assert ocky_json("knock", two)[0]["knocks"] == [1.204, 3.004]


def test_wild_floats_spoil_only_their_own_moment(two):
    wave = soxr.resample(soundfile.read(two)[0], 8000, 16000)
    wave[100:103] = np.nan, np.inf, -1e30
    soundfile.write(two, wave, 16000, "FLOAT")
    assert ocky_json("knock", two)[0]["knocks"][-2:] == [1.204, 3.004]


def test_knocks_at_the_very_start_and_end_are_heard(tmp_path):
    path = write(tmp_path / "ends.wav", knock()[4:], knock(seconds=0.03))
    assert ocky_json("knock", path)[0]["knocks"] == pytest.approx([0, 0.5], abs=0.002)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda data: b"", "the file is empty"),
        (lambda data: data[:30], "cut off"),
        (lambda data: data[:5000], "cut off: it holds 4,956 of 56,064 bytes"),
        (lambda data: data[:40] + bytes(4), "has a header but no sound"),
        (lambda data: b"Ann,Bob\n1,2\n" * 9, "cannot be read as WAV audio"),
        (lambda data: data[:24] + b"\x01\0\0\0" + data[28:], "rate of 1 Hz"),
        (None, "No such file"),
    ],
)
def test_a_bad_file_is_named_and_the_rest_are_still_heard(two, tmp_path, spoil, message):
    bad = tmp_path / "bad.wav"
    if spoil:
        bad.write_bytes(spoil(two.read_bytes()))
    result = ocky("knock", bad, two, "--json", status=1)
    assert result.stderr.startswith(f"{bad}: ") and message in result.stderr
    assert json.loads(result.stdout)["file"] == str(two)


def test_a_long_recording_streams_in_constant_memory(tmp_path):
    def most_memory(seconds):
        path = tmp_path / "long.wav"
        soundfile.write(path, np.zeros(16000 * seconds, np.int16), 16000)
        tracemalloc.start()
        count = sum(map(len, Trace("", 0).follow(sensor_blocks(path))))
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert count == 8000 * seconds
        return most

    assert most_memory(400) < most_memory(20) * 1.2


def test_sensitivity_decides_on_a_soft_knock(tmp_path):
    path = write(tmp_path / "soft.wav", quiet(1), knock(peak=150))
    assert ocky_json("knock", path)[0]["knocks"] == []
    assert ocky_json("knock", path, "--sensitivity", 5)[0]["knocks"] == [1]


def test_the_plot_marks_the_knocks(two, tmp_path):
    def green(path):
        ocky("knock", path, "--plot", tmp_path / "plot.png")
        pixels = np.array(Image.open(tmp_path / "plot.png").convert("RGB"))
        return (pixels == (0x1B, 0x7F, 0x3B)).all(axis=2).sum()

    assert green(two) > 2 * green(write(tmp_path / "$^$.wav", quiet(1))) > 0
    assert "must end in .png" in ocky("knock", two, "--plot", two, status=1).stderr


def test_a_table_is_learnt_from_five_tight_clips(two, tmp_path):
    taps = five_knocks(2200, 400, 0.004)
    clips = [write(tmp_path / f"{n}.wav", tap[:320]) for n, tap in enumerate(taps)]
    test, profile = write(tmp_path / "test.wav", quiet(1), taps[0] / 2), tmp_path / "table"
    assert ocky_json("knock", "--learn", *clips, "--save", profile)[0]["learnt_from"] == 5
    heard = ocky_json("knock", test, two, "--profile", profile)
    assert [line["knocks"] for line in heard] == [[1], []]


def test_learning_shuts_out_card_play_and_owns_up_to_doubts(tmp_path):
    taps, profile = write(tmp_path / "taps.wav", *five_knocks()), tmp_path / "table"
    cards = write(tmp_path / "cards.wav", knock(peak=400))
    odd = write(tmp_path / "odd.wav", knock(2000))
    result = ocky("knock", "--learn", taps, odd, "--play", cards, "--play", taps, "--save", profile)
    assert result.stderr.splitlines() == [
        f"{odd}: holds no knock like the others",
        f"{taps}: too like the knocks to refuse: 5 of its sounds",
    ]
    assert ocky_json("knock", cards, "--profile", profile)[0]["knocks"] == []


def test_learning_needs_a_knock_and_never_overwrites_a_recording(two, tmp_path):
    hum, profile = write(tmp_path / "hum.wav", note(300, 900, 1)), tmp_path / "table"
    assert "lasts too long" in ocky("knock", "--learn", hum, "--save", profile, status=1).stderr
    assert not profile.exists()
    before = hum.read_bytes()
    assert "not replaced" in ocky("knock", "--learn", "--save", hum, two, status=1).stderr
    assert hum.read_bytes() == before


def test_a_lesson_of_unlike_sounds_is_asked_for_again(tmp_path):
    lesson = write(tmp_path / "a.wav", *(knock(hertz) for hertz in (90, 350, 1000, 2800)))
    said = ocky("knock", "--learn", lesson, "--save", tmp_path / "table", status=1).stderr
    assert "not alike" in said and "again" in said and not (tmp_path / "table").exists()


def test_a_bad_profile_is_named_with_its_line(two, tmp_path):
    profile = tmp_path / "table"
    profile.write_text("ocky-knock 1\n\npeak loud\n", "utf-16")
    said = ocky("knock", two, "--profile", profile, status=1).stderr
    assert said.startswith(f"{profile}:3: peak needs a number")
    assert "not a knock profile" in ocky("knock", two, "--profile", two, status=1).stderr


@pytest.mark.parametrize(
    "words", ["", "--learn a.wav", "a.wav --save b", "a.wav --sensitivity 6", "a.wav --record b"]
)
def test_wrong_usage_exits_2(words):
    ocky("knock", *words.split(), status=2)
