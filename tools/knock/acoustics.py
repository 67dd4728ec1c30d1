"""Made-up tables, rooms, microphones and noises. Waves are in ADC counts from the bias."""

from collections.abc import Callable, Sequence
from functools import cache

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray
from scipy import fft, signal

from ocky_common.knock.finder import RATE
from tools.knock.recordings import Wave, at_peak, rms

LENGTH = 2048  # of a made-up knock
ONSET = 640
TIME = np.arange(LENGTH - ONSET) / RATE
Table = Callable[[], Wave]  # each call strikes it once
KNOTS = np.log([40, 80, 140, 240, 400, 650, 1000, 1500, 2100, 2900, 4000])


def spread(random: Generator, least: float, most: float) -> float:
    return float(np.exp(random.uniform(np.log(least), np.log(most))))


@cache
def _hertz(length: int) -> Wave:
    hertz: Wave = np.maximum(fft.rfftfreq(length, 1 / RATE), 1)
    return hertz


def filtered(wave: Wave, response: NDArray[np.inexact]) -> Wave:
    result: Wave = fft.irfft(fft.rfft(wave) * response, len(wave))
    return result


def colour(random: Generator, length: int, ripple: float, tilt: float) -> NDArray[np.complex128]:
    """A random response, of minimum phase so that nothing sounds before it is struck.

    `ripple` is in decibels, and `tilt` in decibels an octave. Both are standard deviations.
    """
    gains = random.normal(0, ripple, len(KNOTS)) + random.normal(0, tilt) * (KNOTS - 6.5) / 0.69
    cepstrum = fft.irfft(np.interp(np.log(_hertz(length)), KNOTS, gains) / 8.686, length)
    cepstrum[1 : length // 2] *= 2
    cepstrum[length // 2 + 1 :] = 0
    response: NDArray[np.complex128] = np.exp(fft.rfft(cepstrum))
    return response


def circuit(length: int, disc_farads: float = 16e-9) -> NDArray[np.complex128]:
    """The response of hardware/spice/front_end.cir between the rails, where the ADC clips."""
    s = 2j * np.pi * _hertz(length)
    disc, bias, series, shunt = s * disc_farads, 110e3, 47e3, s * 1e-9
    loss = (1 + disc * bias) * (1 + series * shunt) + bias * shunt
    return np.asarray(disc * bias / loss, np.complex128)


def room(random: Generator, driest: float = -20) -> Callable[[Wave], Wave]:
    """Adds a tail, whose fine detail differs each time, as it does from place to place."""
    time = TIME[:900]
    fade = np.exp(-6.9 * time / spread(random, 0.12, 1)) * (time > random.uniform(0.001, 0.008))
    fade *= 1 + random.uniform(0, 3) * np.exp(-time / 0.012)  # early reflections
    fade *= 10 ** (random.uniform(driest, 7) / 20) / np.sqrt(np.sum(fade**2))
    fixed, moved = random.normal(0, 1, len(fade)), random.uniform(0.2, 1)

    def add_tail(wave: Wave) -> Wave:
        detail = np.sqrt(1 - moved**2) * fixed + moved * random.normal(0, 1, len(fade))
        tail: Wave = signal.fftconvolve(wave, fade * detail)[: len(wave)]
        return wave + tail

    return add_tail


def modal_table(random: Generator, resonant: bool = False) -> Table:
    """A board of damped modes, struck in a different place and way each time."""
    count = round(spread(random, 1, 4 if resonant else 30))
    centre = spread(random, 80, 1200) if random.random() < 0.6 else random.uniform(1000, 3000)
    modes = centre * np.exp(random.normal(0, random.uniform(0.1, 0.8), count))
    modes = np.where(modes > 3800, random.uniform(1500, 3800, count), np.maximum(modes, 50))
    decay = spread(random, 0.003, 0.04) * (centre / 400) ** -0.25
    decay = spread(random, 0.03, 0.09) if resonant else decay
    decays = decay * (modes / centre) ** -random.uniform(0, 1) * random.lognormal(0, 0.35, count)
    ringing = np.sin(2 * np.pi * modes[:, None] * TIME) * np.exp(-TIME / decays[:, None])
    strengths = random.lognormal(0, 0.6, count) * random.choice((-1, 1), count)
    unsteady, click = random.uniform(0.1, 0.7), spread(random, 0.01, 0.7)
    click_fade = np.exp(-TIME / spread(random, 0.0005, 0.005))
    clumsy = random.choice((0, 0.2, 0.7))

    def strike() -> Wave:
        wave = at_peak((strengths * random.lognormal(0, unsteady, count)) @ ringing, 1)
        wave += random.normal(0, click * random.lognormal(0, 0.4), len(TIME)) * click_fade
        wave = np.concatenate([np.zeros(ONSET), wave])
        if random.random() < clumsy:  # two knuckles land one after the other
            wave += _delayed(wave, int(random.integers(-70, 110))) * spread(random, 0.08, 0.7)
        return wave

    return strike


def hard_table(random: Generator) -> Table:
    """A top too stiff to ring: a bright crack and a faint thud, and then only the room."""
    thud, add_tail = modal_table(random), room(random, -8)
    fade = np.exp(-TIME / spread(random, 0.0005, 0.006))
    bright = signal.butter(int(random.integers(1, 3)), random.uniform(700, 3000), "high", fs=RATE)
    depth = spread(random, 0.02, 0.5)

    def strike() -> Wave:
        crack = at_peak(signal.lfilter(*bright, random.normal(0, 1, len(TIME)) * fade), 1)
        return add_tail(np.pad(crack, (ONSET, 0)) + thud() * depth * random.lognormal(0, 0.3))

    return strike


def pure_table(random: Generator) -> Table:
    """A thin top or a bare disc, which rings on one note, or on two that beat."""
    hertz, decay = spread(random, 80, 3200), spread(random, 0.008, 0.16)
    beat = random.choice((0, 0, 0.8)) * np.sin(2 * np.pi * hertz * random.uniform(1, 1.06) * TIME)

    def strike() -> Wave:
        ring = (np.sin(2 * np.pi * hertz * TIME) + beat) * np.exp(-TIME / decay)
        return np.concatenate([np.zeros(ONSET), ring])

    return strike


def padded_table(random: Generator) -> Table:
    """A disc under cloth or rubber feels the blow as one pulse, and hardly rings."""
    ringing, width = modal_table(random), spread(random, 0.0012, 0.009)
    depth, rebound = spread(random, 0.02, 0.6), random.uniform(0, 0.9)

    def strike() -> Wave:
        turns = TIME / (width * random.lognormal(0, 0.15))
        pulse = np.sin(np.pi * turns) * np.where(turns < 1, 1, rebound * (turns < 2))
        wave: Wave = np.pad(pulse, (ONSET, 0)) + ringing() * depth
        return wave

    return strike


def recorded_table(random: Generator, blows: Sequence[Wave], fastest: float) -> Table:
    """Real blows on one surface, each with its onset at ONSET, moved to another pitch."""
    way = random.random()
    speed = 1 if way < 0.25 else spread(random, 0.6, fastest if way < 0.7 else 1.4)
    shift = spread(random, 100, 2400) if way > 0.7 and fastest > 2 else 0
    order = list(random.permutation(len(blows)))

    def strike() -> Wave:
        order.append(order.pop(0))
        wave = faster(blows[order[0]], speed)
        wave = np.pad(wave, LENGTH)[LENGTH + round(ONSET / speed) - ONSET :][:LENGTH]
        if shift:
            turn = np.exp(2j * np.pi * shift * np.arange(LENGTH) / RATE)
            wave = (signal.hilbert(wave) * turn).real
        return wave

    return strike


def faster(wave: Wave, speed: float) -> Wave:
    size = fft.next_fast_len(len(wave), True)
    result: Wave = signal.resample(
        np.pad(wave, (0, size - len(wave))), fft.next_fast_len(round(size / speed), True)
    )
    return result


def prolonged(random: Generator, blow: Wave) -> Wave:
    envelope = np.sqrt(np.convolve(blow[ONSET:] ** 2, np.ones(80))[79:]) + 1e-12
    ringing: Wave = blow[ONSET:] / envelope * np.exp(-TIME / spread(random, 0.05, 0.2))
    return np.pad(ringing, (ONSET, 0))


def _delayed(wave: Wave, samples: int) -> Wave:
    return np.pad(wave, LENGTH)[LENGTH - samples :][: len(wave)]


def ring(random: Generator) -> Wave:
    """The longest that a knock may ring, at any pitch."""
    hertz = spread(random, 80, 800) if random.random() < 0.4 else random.uniform(800, 3400)
    wave = np.sin(2 * np.pi * hertz * TIME) * np.exp(-TIME / spread(random, 0.04, 0.13))
    return np.concatenate([np.zeros(ONSET), wave])


def held_note(random: Generator) -> Wave:
    """No blow and no voice: a note or a hiss."""
    way = random.random()
    if way < 0.15:  # the sensor is plugged in or pulled out
        return np.concatenate([np.zeros(ONSET), np.full(len(TIME), random.choice((-1, 1)))])
    if way < 0.65:
        return _held(random, np.sin(2 * np.pi * spread(random, 30, 3500) * TIME), 0.5)
    hiss = filtered(random.normal(0, 1, len(TIME)), colour(random, len(TIME), 6, 4))
    return _held(random, hiss, 0.12)


def syllable(random: Generator) -> Wave:
    pitch = spread(random, 85, 350) * (1 + random.normal(0, 0.8) * TIME)
    wave = np.diff(np.floor(np.cumsum(pitch) / RATE), prepend=-1)
    for formant in (random.uniform(250, 850), random.uniform(900, 2400)):
        top, bottom = signal.iirpeak(formant, formant / random.uniform(60, 200), RATE)
        wave = signal.lfilter(top, bottom, wave) + wave * 0.02
    return _held(random, wave, 0.12)


def _held(random: Generator, wave: Wave, quickest_fade: float) -> Wave:
    """It holds or swells, and may then stop short."""
    swell = np.minimum(1, (TIME + 1e-4) / spread(random, 0.0001, 0.06))
    stop = np.clip((spread(random, 0.045, 0.3) - TIME) / 0.015, 0, 1)
    wave = wave * swell * stop * np.exp(-TIME / spread(random, quickest_fade, 3))
    return np.concatenate([np.zeros(ONSET), wave])


def grunt(random: Generator) -> Wave:
    """A vowel that starts at once and dies away slowly. Its overtones tell it from a ring."""
    pitch = spread(random, 95, 380) * (1 + random.normal(0, 0.4) * random.integers(2) * TIME)
    turns, wave = 2 * np.pi * np.cumsum(pitch) / RATE, np.zeros(len(TIME))
    for overtone in range(1, int(random.integers(3, 7))):
        size = random.uniform(0.5, 1.1) * (1 if overtone < 3 else random.random())
        fade = np.exp(-TIME / spread(random, 0.018, 0.4)) if overtone > 1 else 1
        wave += size * np.sin(overtone * turns) * fade
    return np.concatenate([np.zeros(ONSET), wave * np.exp(-TIME / spread(random, 0.06, 0.25))])


def blip(random: Generator) -> Wave:
    """A syllable or a note of a few hundredths of a second, which swells as long as it fades."""
    length = int(spread(random, 180, 700))
    outline = np.pad(np.hanning(length) ** random.uniform(0.3, 1.2), (0, len(TIME) - length))
    turns = 2 * np.pi * spread(random, 100, 2000) * TIME
    wave = np.sin(turns) + np.sin(2 * turns) * random.random() * random.integers(2)
    return np.concatenate([np.zeros(ONSET), wave * outline])


def hum(random: Generator, length: int) -> Wave:
    """A room's steady noise, with an RMS of 1."""
    wave = filtered(
        random.normal(0, 1, length), _hertz(length) ** -random.uniform(0, 1) * (_hertz(length) > 30)
    )
    return wave / rms(wave)
