"""Made-up sounds in ADC counts from the bias, and ways to play them."""

import ast
import subprocess
import sys
from array import array

import numpy as np
import soundfile

from ocky.knock.hearing import sounds
from ocky_common.knock.detector import Detector
from ocky_common.knock.learner import Learner
from tests.support.samples import ROOT


def quiet(seconds):
    return np.zeros(round(seconds * 8000))


def knock(hertz=200, peak=1200, decay=0.012, seconds=0.5):
    time = np.arange(round(seconds * 8000)) / 8000
    modes = ((1, 1, 1), (1.31, 0.6, 0.7), (0.73, 0.4, 1.1))
    wave = sum(
        size * np.sin(2 * np.pi * hertz * ratio * time) * np.exp(-time / decay / lasts)
        for ratio, size, lasts in modes
    )
    return wave * peak / np.abs(wave).max()


def note(hertz, peak, seconds):
    return peak * np.sin(2 * np.pi * hertz * np.arange(round(seconds * 8000)) / 8000)


def vowel(hertz=200, peak=1000):
    wave = note(hertz, 1, 0.3) + note(2 * hertz, 0.8, 0.3) * np.exp(-np.arange(2400) / 200)
    return wave * np.exp(-np.arange(2400) / 700) * peak / 1.6


def sensed(*parts, bias=2048, noise=3):
    wave = np.concatenate(parts)
    wave = wave + bias + np.random.default_rng(1).normal(0, noise, len(wave))
    return array("H", np.clip(np.rint(wave), 0, 4095).astype(np.uint16).tobytes())


def judged(samples, detector=None):
    return list(sounds([samples], detector or Detector()))


def knocks(samples, detector=None):
    return [round(at, 2) for at, sound in judged(samples, detector) if sound.knock]


def reasons(wave, detector=None):
    return [sound.reason for _, sound in judged(sensed(quiet(0.2), wave), detector)]


def feed(detector, samples):
    """Feeds exactly these samples, and gives the verdicts reached."""
    at, found = 0, []
    while at < len(samples):
        at = detector.feed(samples, at, len(samples))
        found += filter(None, [detector.take()])
    return found


def five_knocks(hertz=200, peak=1200, decay=0.012):
    return [knock(hertz * (0.98 + n / 100), peak * (1.1 - n / 20), decay) for n in range(5)]


def learner_of(waves):
    learner = Learner()
    for _, sound in judged(sensed(quiet(0.2), *waves)):
        learner.add_knock(sound)
    return learner


def made_up_verdicts():
    """A program for any runtime, and what it prints on CPython."""
    path = ROOT / "tests" / "on_micropython" / "knock_made_up.py"
    expected = ast.literal_eval(subprocess.check_output([sys.executable, path], text=True))
    assert {knock for knock, *_ in expected} == {True, False}
    return path.read_text(), expected


def write(path, *parts):
    soundfile.write(path, np.concatenate(parts) / 2048, 8000, "PCM_16")
    return path
