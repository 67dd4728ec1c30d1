"""Plays real recordings through the simulated circuit and a noisy ADC into the real detector."""

import csv
import os
from array import array
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
import soxr

from hardware.tools import spice
from hardware.tools.checks import Check
from hardware.tools.files import ROOT
from hardware.tools.front_end import NOISE_VOLTS, RAIL_VOLTS
from hardware.tools.spice import Signal
from ocky.knock.hearing import sounds
from ocky_common.knock.detector import Detector
from ocky_common.knock.finder import RATE
from ocky_common.knock.learner import Learner
from ocky_common.knock.sound import Sound

TAPS = "knock/knuckle/knuckle.wav"
TRACES = ("piezo/pd120_single_hits.wav", "piezo/kd7_hard_hits.wav", "piezo/esp32_pd120.wav")
ROLL = TRACES[2]  # strokes run together, so there is no count to score against
TAP_VOLTS = (0.1, 0.5, 2.0, 10.0, 50.0)
TRACE_VOLTS = (1.0, 10.0)
OVERSAMPLING = 4
LESSONS = 5
NEAR = 0.12  # seconds between a blow and the verdict that is taken to be about it


@dataclass(frozen=True)
class Score:
    heard: int
    of: int
    extra: int

    def __str__(self) -> str:
        if not self.of:
            return f"{self.extra} knocks"
        return f"{self.heard} of {self.of}" + (f", and {self.extra} extra" if self.extra else "")


@dataclass(frozen=True)
class Playing:
    name: str
    volts: float  # the disc's peak
    by_wire: Score  # untaught, with a perfect wire in the circuit's place
    untaught: Score
    taught: Score | None


def folder() -> Path:
    return Path(os.environ.get("OCKY_SAMPLES") or ROOT.parent / "shared" / "data")


def missing() -> list[str]:
    return [
        name for name in (TAPS, "knock/manifest.csv", *TRACES) if not (folder() / name).exists()
    ]


def through_circuit(disc_volts: Signal) -> Signal:
    """The volts at the pin, at each moment that the ADC looks."""
    fine = soxr.resample(disc_volts, RATE, RATE * OVERSAMPLING)
    strain = np.column_stack([np.arange(len(fine)) / (RATE * OVERSAMPLING), fine])
    corner = {"seconds": len(disc_volts) / RATE}
    seconds, volts = spice.trace(spice.FOLDER / "playback.cir", "v(sensor)", corner, strain)
    return np.interp(np.arange(len(disc_volts)) / RATE, seconds, volts)


def digitise(pin_volts: Signal) -> "array[int]":
    noisy = pin_volts + np.random.default_rng(0).normal(0, NOISE_VOLTS, len(pin_volts))
    counts = np.clip(np.floor(noisy / RAIL_VOLTS * 4096), 0, 4095)
    return array("H", counts.astype(np.uint16).tobytes())


def score(found: list[tuple[float, Sound]], blows: list[float], after: float = 0) -> Score:
    knocks = [seconds for seconds, sound in found if sound.knock and seconds > after]
    blows = [blow for blow in blows if blow > after]
    heard = sum(any(abs(knock - blow) < NEAR for knock in knocks) for blow in blows)
    return Score(heard, len(blows), len(knocks) - heard)


def hear(samples: "array[int]", blows: list[float]) -> tuple[Score, Score | None]:
    """Untaught, and then on the blows that are left after learning from the first five."""
    found = list(sounds([samples], Detector()))
    if len(blows) <= LESSONS:
        return score(found, blows), None
    lesson_ends = blows[LESSONS] - NEAR
    learner = Learner()
    for seconds, sound in found:
        if seconds < lesson_ends:
            learner.add_knock(sound)
    taught = list(sounds([samples], Detector(learner.profile()))) if learner.knocks else []
    return score(found, blows), score(taught, blows, lesson_ends)


def _taps() -> tuple[Signal, list[float]]:
    """0.6 s round each tap, since the long silences between them only cost time."""
    with (folder() / "knock" / "manifest.csv").open(encoding="utf-8") as manifest:
        row = next(row for row in csv.DictReader(manifest) if TAPS.endswith(row["file"]))
    sound = soundfile.read(folder() / TAPS)[0]
    lead, length = 0.25, 0.6
    count = int(length * RATE)
    fade = np.minimum(1, np.minimum(np.arange(count), np.arange(count)[::-1]) / 80)
    starts = [int((float(onset) - lead) * RATE) for onset in row["onsets"].split()]
    joined = np.concatenate([sound[start : start + count] * fade for start in starts])
    return joined, [n * length + lead + 0.055 for n in range(len(starts))]


def _trace(name: str) -> tuple[Signal, list[float]]:
    """A hit is a sample above a quarter of the trace's peak, with none in the 0.2 s before."""
    sound = soundfile.read(folder() / name)[0]
    sound = np.pad(sound - np.median(sound), RATE // 4)
    loud = np.flatnonzero(abs(sound) > max(abs(sound)) / 4) / RATE
    return sound, [] if name == ROLL else list(loud[np.diff(loud, prepend=-1) > 0.2])


def play_all() -> Iterator[Playing]:
    for name in (TAPS, *TRACES):
        sound, blows = _taps() if name == TAPS else _trace(name)
        sound = sound / max(abs(sound))
        for volts in TAP_VOLTS if name == TAPS else TRACE_VOLTS:
            by_wire, _ = hear(digitise(RAIL_VOLTS / 2 + sound * volts), blows)
            samples = digitise(through_circuit(sound * volts))
            yield Playing(name, volts, by_wire, *hear(samples, blows))


def table(playings: list[Playing]) -> list[tuple[object, ...]]:
    return [
        ("Recording", "Disc's peak", "Taught", "Untaught", "Untaught, no circuit"),
        *(
            (Path(p.name).stem, f"{p.volts:g} V", p.taught or "", p.untaught, p.by_wire)
            for p in playings
        ),
    ]


def checks(playings: list[Playing]) -> Iterator[Check]:
    firm = next(each for each in playings if (each.name, each.volts) == (TAPS, 2))
    yield Check("Taps heard untaught at 2 V", firm.untaught.heard, "of 30", least=28)
    pads = [each.untaught for each in playings if each.name != TAPS]
    share = 100 * sum(each.heard for each in pads) / sum(each.of for each in pads)
    yield Check("Hits on drum pads heard untaught", share, "%", least=88)
    taught = [each.taught for each in playings if each.taught]
    share = 100 * sum(each.heard for each in taught) / sum(each.of for each in taught)
    yield Check("Blows heard when taught, over every level", share, "%", least=90)
    by_wire = sum(each.by_wire.heard for each in playings)
    kept = 100 * sum(each.untaught.heard for each in playings) / max(by_wire, 1)
    yield Check("Blows heard untaught, against no circuit at all", kept, "%", least=85)
