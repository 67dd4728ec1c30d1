"""Real knocks, one at a time, and real voices laid over them."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.random import Generator
from scipy import signal

from ocky_common.knock.finder import RATE
from tools.knock.recordings import Clip, Wave, at_peak
from tools.knock.voices import without_pauses

ORDINARY = 0.5  # of full scale: the peak of a table's usual knock
MOMENT = RATE * 6 // 10  # when the knock comes in each trial
TRIAL = RATE * 12 // 10
SPOKEN = RATE * 8 // 10
NEAR = 0.05  # seconds between a knock and a verdict that is about it


def tables(clips: Sequence[Clip]) -> dict[str, list[Wave]]:
    """Each surface's knocks, each alone at MOMENT. A door is named for its recordist."""
    found: dict[str, list[Wave]] = defaultdict(list)
    for clip in clips:
        if clip.knock:
            found[clip.source] += _knocks_in(clip.wave, clip.kind == "door-knock")
    return {
        name: [
            wave * ORDINARY / np.median([np.abs(each).max() for each in waves]) for wave in waves
        ]
        for name, waves in found.items()
    }


def _knocks_in(wave: Wave, several: bool) -> list[Wave]:
    """By level alone, so that the detector has no say in what it is tried on."""
    wave = np.pad(wave, TRIAL)
    size = np.abs(wave)
    peaks = signal.find_peaks(size, size.max() / 2, distance=RATE // 10)[0]
    starts = [at - 160 + int(np.argmax(size[at - 160 :] > size[at] / 3)) for at in peaks]
    if not several:
        start = starts[int(np.argmax(size[peaks]))]
        return [wave[start - MOMENT :][:TRIAL]]
    knocks = []
    for start, end in zip(starts, [*starts[1:], len(wave)], strict=True):
        time = np.arange(TRIAL) - MOMENT
        alone = np.clip((time + 240) / 160, 0, 1) * np.clip((end - start - 80 - time) / 200, 0, 1)
        knocks.append(wave[start - MOMENT :][:TRIAL] * alone)
    return knocks


def speakers(clips: Sequence[Clip]) -> list[Wave]:
    """All that each says, with no pauses."""
    said: dict[str, list[Wave]] = defaultdict(list)
    for clip in clips:
        if clip.kind == "speech":
            said[clip.source].append(without_pauses(clip.wave))
    return [np.concatenate(waves) for waves in said.values()]


def spoken_over(knock: Wave, voices: Sequence[Wave], under: float, random: Generator) -> Wave:
    """0.8 s of talk from 0.15 to 0.55 s before the knock, peaking so many decibels under it."""
    voice = voices[int(random.integers(len(voices)))]
    piece = voice[random.integers(len(voice) - SPOKEN) :][:SPOKEN]
    piece = piece * signal.windows.tukey(SPOKEN, 0.05)
    start = MOMENT - int(random.uniform(0.15, 0.55) * RATE)
    talk = at_peak(piece, np.abs(knock).max() * 10 ** (-under / 20))
    return knock + np.pad(talk, (start, TRIAL))[:TRIAL]
