"""Makes the examples to fit to: scenes at a table, and the shapes of the sounds found in them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import fft

from ocky.knock.audio import MIDDLE, to_counts
from ocky_common.knock import detail, ear, shape
from ocky_common.knock.finder import RATE, Finder
from ocky_common.knock.sound import Sound
from tools.knock import acoustics
from tools.knock.acoustics import LENGTH, ONSET, Table, spread
from tools.knock.recordings import FOLDS, TABLE_KINDS, Clip, Wave, at_peak
from tools.knock.voices import without_pauses

Whole = NDArray[np.int32]
Row = tuple[bytes, int, int, int, int, int]
TABLES = 4500  # in each fold
LESSON, STRIKES = 5, 14  # on each table. The first are made as in a lesson, and the rest in play.
VARIANTS = 40  # of each clip that is no knock. The first is as recorded.
MADE_UP_SOUNDS = 10_000  # in each fold
TALK_MINUTES = 60  # in each fold
NEAR = 20 * RATE // 1000  # a sound that begins so near a knock is that knock
# What a sound is. The first five are blows on a table, each with its share of the tables.
PURE, MODAL, RECORDED, HARD, CLICKING, VOICE, CARDS, CLIP, TALK, MADE_UP, GRUNT, ECHO = range(12)
RINGS_ON = 12  # at a table's own pitch, but for far longer
RING = 13  # a pure one, alone: a knock on some table
TABLE_SHARES = (0.04, 0.38, 0.32, 0.16, 0.1)
MODELLED = (PURE, MODAL, HARD)
# These are no knocks, but they show how real blows on one thing vary.
CLICKING_KINDS = ("clock", "mouse-click", "typing", "clapping")
VOICE_KINDS = ("speech", "laughing", "coughing", "sneezing")
NO_VOICE = -99


@dataclass(frozen=True)
class Examples:
    """A row for each sound."""

    shape: NDArray[np.uint8]
    kind: Whole
    group: Whole  # the table, or the clip
    number: Whole  # the strike, or the variant
    voice: Whole  # over a knock: decibels from its peak
    source: Whole  # -1 for what is made up
    fold: Whole


class CloseFinder(Finder):
    def with_detail(self, sound: Sound) -> bytes:
        return detail.added(sound.shape, self._history, self._state[ear.AT])


def found(wave: Wave) -> Iterator[tuple[int, Sound]]:
    """Each sudden sound, with the sample at which it began. Its shape has the detail too."""
    samples, finder, at = to_counts(np.pad(wave, (0, 800)) / MIDDLE), CloseFinder(), 0
    while at < len(samples):
        at = finder.feed(samples, at, len(samples))
        if sound := finder.take():
            sound.shape = finder.with_detail(sound)
            yield at - sound.age, sound


class Scenes:
    """One fold's sounds. It uses no recording from another fold."""

    def __init__(self, clips: Sequence[Clip], talk: Sequence[Clip], fold: int) -> None:
        self.random = random = np.random.default_rng(fold)
        self.sources = sorted({clip.source for clip in clips})
        self.clips = [clip for clip in clips if clip.part == fold]
        self.fold = fold
        speakers = defaultdict(list)
        for clip in [*self.clips, *talk]:
            if clip.part == fold and clip.kind == "speech":
                speakers[clip.source].append(clip.wave)
        # The digits are a few seconds of each speaker, so they get a smaller share.
        self.speakers = [
            waves for waves in speakers.values() for _ in range(min(len(waves) // 4, 4) or 1)
        ]
        self.talk = [without_pauses(self._voice()) for _ in range(1500)]
        self.laughs, self.play = (
            [
                without_pauses(self._varied(clip.wave[np.flatnonzero(clip.wave)[0] :]))
                for clip in self.clips
                if clip.kind in kinds
                for _ in range(20)
            ]
            for kinds in (("laughing",), ("cards", "chips"))
        )
        self.hums = [acoustics.hum(random, 8 * RATE) for _ in range(20)]

    def rows(self) -> Iterator[Row]:
        yield from self._tables()
        yield from self._clips()
        yield from self._talk_alone()
        yield from self._made_up()

    def _pick(self, waves: Sequence[Wave]) -> Wave:
        return waves[int(self.random.integers(len(waves)))]

    def _stretch(self, waves: Sequence[Wave], length: int) -> Wave:
        """With a peak of 1. It starts and stops at any point, as a recording that is cut does."""
        wave = self._pick(waves)
        piece = wave.take(np.arange(length) + self.random.integers(len(wave)), mode="wrap")
        edge = np.minimum(np.arange(length), np.arange(length)[::-1]) / spread(self.random, 1, 300)
        return at_peak(piece * np.minimum(edge, 1), 1)

    def _voice(self) -> Wave:
        """A few seconds of somebody like one of the speakers, from a man to a child."""
        wave = self._pick(self.speakers[int(self.random.integers(len(self.speakers)))])
        start = int(self.random.integers(max(1, len(wave) - 4 * RATE)))
        return self._varied(wave[start:][: 4 * RATE], 0.65, 1.4, 0.5)

    def _varied(
        self, wave: Wave, slowest: float = 0.75, fastest: float = 1.3, roomy: float = 0.25
    ) -> Wave:
        random = self.random
        wave = np.pad(wave, (int(random.integers(200)), 400))
        wave = acoustics.faster(wave, spread(random, slowest, fastest))
        wave = np.pad(wave, (0, 2 * fft.next_fast_len(len(wave) // 2 + 1, True) - len(wave)))
        response = acoustics.colour(random, len(wave), 3, 1.5)
        if random.random() < 0.2:
            response *= acoustics.circuit(len(wave))
        wave = acoustics.filtered(wave, response)
        return at_peak(acoustics.room(random)(wave) if random.random() < roomy else wave, 1)

    def _noise(self, length: int, hum: float) -> Wave:
        noise = self._pick(self.hums).take(np.arange(length), mode="wrap") * hum
        return noise + self.random.standard_normal(length) * spread(self.random, 0.3, 4)

    def _tables(self) -> Iterator[Row]:
        random = self.random
        blows: dict[tuple[int, int, int], list[Wave]] = defaultdict(list)
        for index, clip in enumerate(self.clips):
            if clip.knock or clip.kind in CLICKING_KINDS:
                alone = 0 if clip.source == clip.kind else index  # a surface's taps go together
                key = RECORDED if clip.knock else CLICKING, self.sources.index(clip.source), alone
                blows[key] += _blows(clip)
        for group in range(self.fold * TABLES, (self.fold + 1) * TABLES):
            kind, source, way = int(random.choice(5, p=TABLE_SHARES)), -1, random.random()
            if kind == HARD:
                table = acoustics.hard_table(random)
            elif kind == PURE:
                table = acoustics.pure_table(random)
            elif kind == MODAL and way < 0.2:
                table = acoustics.padded_table(random)
            elif kind == MODAL:
                table = acoustics.modal_table(random, way > 0.95)
            else:
                keys = [key for key in blows if key[0] == kind and len(blows[key]) >= 3]
                _, source, _ = key = keys[random.integers(len(keys))]
                table = acoustics.recorded_table(random, blows[key], 5 if kind == RECORDED else 1.2)
            bare = kind == PURE or way < 0.2
            for described, what, number, voice in self._at_table(table, kind, bare):
                yield described, what, group, number, voice, source if what == kind else -1

    def _at_table(
        self, table: Table, kind: int, bare: bool
    ) -> Iterator[tuple[bytes, int, int, int]]:
        random = self.random
        level = spread(random, *((450, 2400) if random.random() < 0.75 else (60, 450)))
        parts, moments, at = [], [], 0
        for number, blow in enumerate(self._strikes(table, kind, level, bare)):
            wave, onset, voice, around = self._amid_play(blow, LESSON <= number < STRIKES)
            moments.append((at, at + onset, voice, around))
            parts.append(wave)
            at += len(wave)
        wave = np.concatenate(parts)
        wave += self._noise(len(wave), min(level, 2000) * spread(random, 0.0003, 0.02))
        starts, heard = [moment[0] for moment in moments], set()
        for began, sound in found(wave):
            number = max(0, int(np.searchsorted(starts, began, "right")) - 1)
            _, onset, voice, around = moments[number]
            if abs(began - onset) <= NEAR and number not in heard:
                heard.add(number)
                yield sound.shape, kind if number < STRIKES else RINGS_ON, number, voice
            elif 0 < began - onset < 1200:
                if kind in MODELLED:  # a real blow may have a second in it
                    yield sound.shape, ECHO, number, voice
            elif around >= 0:
                yield sound.shape, around, number, voice

    def _strikes(self, table: Table, kind: int, level: float, bare: bool) -> Iterator[Wave]:
        random = self.random
        coloured = random.random() < 0.7
        response = acoustics.colour(random, LENGTH, *((4, 2.5) if coloured else (0, 0)))
        if random.random() < (0.5 if bare else 0.25):
            response *= acoustics.circuit(LENGTH, random.uniform(11e-9, 26e-9))
            level *= spread(random, 1, 16) if random.random() < 0.4 else 1  # a disc gives 50 volts
        roomy = random.random() < (0.75 if kind == MODAL and not bare else 0.35)
        room = acoustics.room(random) if roomy else None
        unsteady = random.uniform(0.3, 3.5 if kind in MODELLED else 2.5)
        for number in range(STRIKES + (kind == MODAL)):
            wave = table() if number < STRIKES else acoustics.prolonged(random, table())
            wave = wave * np.clip((LENGTH - np.arange(LENGTH)) / 500, 0, 1)
            wave = acoustics.filtered(
                wave, response * acoustics.colour(random, LENGTH, unsteady, unsteady / 3)
            )
            force = random.normal(0, 2.5 if number < LESSON else 5)
            yield at_peak(room(wave) if room else wave, level * 10 ** (max(force, -11) / 20))

    def _amid_play(self, blow: Wave, playing: bool) -> tuple[Wave, int, int, int]:
        """The wave, the blow's onset, the voice's decibels, and what kind the other sounds are."""
        random, peak = self.random, min(float(np.abs(blow).max()), 2400)
        lead = int(spread(random, 300, 9000))
        wave = np.pad(blow, (lead, int(random.integers(1500))))
        voice, around, way = NO_VOICE, -1, random.random() if playing else 1
        if way < 0.8:
            voice, around = round(random.triangular(-22, 0, 4)), VOICE
            start = int(random.integers(lead + ONSET + 200)) if random.random() < 0.35 else 0
            talk = self._stretch(self.talk if way < 0.68 else self.laughs, len(wave) - start)
            if random.random() < 0.15:
                talk = at_peak(talk + self._stretch(self.talk, len(talk)) * random.random(), 1)
            loudest = np.abs(talk[max(0, lead - 3000 - start) :]).max()
            wave[start:] += talk * peak * 10 ** (voice / 20) / max(loudest, 0.3)
        if playing and random.random() < 0.25:
            wave += self._stretch(self.play, len(wave)) * peak * spread(random, 0.05, 0.8)
            around = CARDS
        if playing and random.random() < 0.15:  # the second of two, or just after a key's click
            earlier = np.pad(blow, (lead, 4000))[random.integers(480, 2400) :][: len(wave)]
            wave += earlier * spread(random, 0.2, 1.3)
            around = -1
        return wave, lead + ONSET, voice, around

    def _clips(self) -> Iterator[Row]:
        random = self.random
        for group, clip in enumerate(self.clips):
            at_table = clip.kind in TABLE_KINDS
            kind = VOICE if clip.kind in VOICE_KINDS else CARDS if at_table else CLIP
            source, whole = self.sources.index(clip.source), np.trim_zeros(clip.wave) * MIDDLE
            variants = VARIANTS * (5 if kind == CARDS else 1)
            for variant in range(0 if clip.knock else variants):
                wave = whole
                if variant:
                    start = random.integers(len(whole) // 2) if random.random() < 0.5 else 0
                    peak = np.abs(whole).max() * spread(random, 0.4, 1.8)
                    wave = self._varied(whole[start:]) * peak
                    if random.random() < 0.1:
                        wave += self._stretch(self.talk, len(wave)) * peak * spread(random, 0.1, 1)
                    wave += self._noise(len(wave), spread(random, 0.3, 8))
                for _, sound in found(wave):
                    yield sound.shape, kind, self.fold * 1000 + group, variant, 0, source

    def _talk_alone(self) -> Iterator[Row]:
        for minute in range(TALK_MINUTES):
            parts = (self._voice() * spread(self.random, 500, 2200) for _ in range(100))
            wave, length = [], 0
            while length < 60 * RATE:
                wave.append(next(parts))
                length += len(wave[-1])
            whole = np.concatenate(wave)[: 60 * RATE] + self._noise(60 * RATE, 1)
            yield from ((sound.shape, TALK, minute, 0, 0, -1) for _, sound in found(whole))

    def _made_up(self) -> Iterator[Row]:
        random = self.random
        makers = (
            (acoustics.held_note, MADE_UP),
            (acoustics.grunt, GRUNT),
            (acoustics.syllable, GRUNT),
            (acoustics.blip, GRUNT),
            (acoustics.ring, RING),
        )
        for number in range(MADE_UP_SOUNDS):
            make, kind = makers[number % len(makers)]
            wave = at_peak(make(random), spread(random, 150, 3500))
            wave += random.normal(0, spread(random, 0.3, 5), LENGTH)
            for began, sound in found(wave[random.integers(32) :]):
                if kind != RING or began < ONSET + NEAR:
                    yield sound.shape, kind, number, 0, 0, -1


def _blows(clip: Clip) -> list[Wave]:
    """The clip's loud sounds that start suddenly and then fade, each with its onset at ONSET."""
    wave = np.pad(at_peak(clip.wave, 1500), (ONSET, 4 * LENGTH))
    blows = []
    for began, sound in found(wave):
        outline = sound.shape[shape.OUTLINE : shape.RISES]
        lead, tail = max(outline[: shape.OUTLINE_BEFORE - 4]), max(outline[-6:])
        if sound.peak > 600 and lead < shape.DEPTH - 12 and tail < shape.DEPTH - 2:
            blow = wave[began - ONSET :][: 2 * LENGTH]
            # Played faster, the next blow would come too soon.
            blows.append(blow * np.clip((ONSET + 1100 - np.arange(len(blow))) / 400, 0, 1))
    return blows


def of_fold(clips: Sequence[Clip], talk: Sequence[Clip], fold: int) -> Examples:
    shapes, *labels = zip(*Scenes(clips, talk, fold).rows(), strict=True)
    table = np.frombuffer(b"".join(shapes), np.uint8).reshape(len(shapes), -1)
    columns = [*labels, [fold] * len(table)]
    return Examples(table, *(np.array(each, np.int32) for each in columns))


def joined(parts: Sequence[Examples]) -> Examples:
    assert len(parts) == FOLDS
    return Examples(
        *map(np.concatenate, zip(*(vars(each).values() for each in parts), strict=True))
    )
