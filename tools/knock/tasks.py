"""What each of the three networks is asked to learn."""

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ocky_common.knock.bands import decibels
from ocky_common.knock.profile import LEAST_PEAK
from ocky_common.knock.shape import BANDS, FIRMEST, LEVEL, SIZE, SOFTEST, TONE
from tools.knock.examples import (
    CARDS,
    CLICKING,
    CLIP,
    ECHO,
    GRUNT,
    HARD,
    LESSON,
    MADE_UP,
    MODAL,
    PURE,
    RECORDED,
    RING,
    RINGS_ON,
    TALK,
    VOICE,
    Examples,
)
from tools.knock.training import Bytes, Floats, Lesson, Network, train

Places = NDArray[np.intp]
NEVER = -1000  # the score of a sound that is too soft
SPOKEN_OVER = -10  # decibels: a knock with a louder voice than this counts for more
SURE, BLOW, VOCAL = range(3)
# For each kind of sound, whether it is each of those three, and how much that matters.
ANSWERS = {
    PURE: ((1, 1, 0), (1, 1, 0.2)),
    MODAL: ((1, 1, 0), (1, 1, 0.2)),
    RECORDED: ((1, 1, 0), (1.3, 1, 0.2)),
    HARD: ((1, 1, 0), (0.1, 1, 0.2)),
    CLICKING: ((0, 1, 0), (0, 0.3, 0.2)),
    VOICE: ((0, 0, 1), (0.7, 1, 0.1)),
    CARDS: ((0, 0, 0), (1.5, 0.15, 0.1)),
    CLIP: ((0, 0, 0), (1, 0.1, 0.1)),
    TALK: ((0, 0, 1), (0.7, 1, 0.1)),
    MADE_UP: ((0, 0, 0), (2, 10, 1)),
    GRUNT: ((0, 0, 1), (2, 1, 1)),
    ECHO: ((0, 0, 0), (1, 0.5, 0)),
    RINGS_ON: ((0, 0, 0), (0, 0, 0)),
    RING: ((1, 1, 0), (2, 1, 0.2)),
}


def _on_bright_table(examples: Examples) -> NDArray[np.bool_]:
    """Such a knock is truly like a clap, so insisting on it would cost the commoner dull ones."""
    head = examples.shape[:, : 3 * BANDS].reshape(-1, 3, BANDS).max(1).astype(int)
    brightness = head[:, 6:].max(1) - head[:, :5].max(1)
    knocks = (examples.kind <= CLICKING) & (examples.kind != PURE)
    clear = knocks & (examples.number < LESSON)
    bright = np.bincount(examples.group[clear], brightness[clear], examples.group.max() + 1) > 0
    found: NDArray[np.bool_] = knocks & bright[examples.group]
    return found


def _answers(examples: Examples) -> tuple[Floats, Floats]:
    table = np.array([ANSWERS[kind] for kind in sorted(ANSWERS)], np.float32)
    truth, weight = table[examples.kind].transpose(1, 0, 2)
    weight[(examples.kind <= HARD) & (examples.voice > SPOKEN_OVER), SURE] *= 3
    weight[_on_bright_table(examples), SURE] *= 0.25
    return truth, weight


def gate(examples: Examples, without: int, random: Generator) -> Network:
    """From the shape alone: may this be a blow, and is it a voice?"""
    rows = examples.fold != without
    truth, weight = (each[rows][:, [BLOW, VOCAL]] for each in _answers(examples))
    weight[:, 0] *= 1 + 7 * truth[:, 0]
    inputs = examples.shape[rows, :SIZE]
    return train(lambda: (inputs, truth, weight), (24, 12), 8, 0.1, random, 1)


def untaught(examples: Examples, without: int, random: Generator) -> Network:
    """With the detail, but not the level: is this a knock on some table, and is it any blow?"""
    rows = examples.fold != without
    truth, weight = (each[rows][:, [SURE, BLOW]] for each in _answers(examples))
    weight[examples.shape[rows, LEVEL] < decibels(LEAST_PEAK << 4), SURE] *= 0.2
    inputs = examples.shape[rows]
    inputs[:, LEVEL] = 0
    network = train(lambda: (inputs, truth, weight), (96, 32), 24, 0.4, random, 1.5)
    network.layers[0][0][LEVEL] = 0
    return network


class Taught:
    """Given a table's usual tone, and the untaught network's gist of a sound: is it a knock?"""

    NEAREST = 12_000  # two in five of the other sounds shown with a table are among its nearest

    def __init__(self, examples: Examples) -> None:
        self.examples = examples
        self.knocks = np.flatnonzero(examples.kind <= CLICKING)
        self.others = np.flatnonzero((examples.kind > CLICKING) & (examples.kind < RINGS_ON))
        groups = examples.group[self.knocks]
        # Each knock's table is learnt from others on it: a lesson's, or three that were marked.
        random = np.random.default_rng(0)
        self.tables = np.zeros((4, len(examples.kind), TONE), np.uint8)
        for rows in np.split(self.knocks, np.flatnonzero(np.diff(groups)) + 1):
            tones = examples.shape[rows, :TONE]
            for at, row in enumerate(rows):
                rest = np.delete(np.arange(len(rows)), at)
                taught = np.sort(tones[rest[examples.number[rows[rest]] < LESSON]], 0)
                if len(taught) > 3:
                    self.tables[:2, row] = taught[1:-1].mean(0) + 0.5
                    marked = tones[random.permutation(rest)[np.array([[0, 1, 2], [-1, -2, -3]])]]
                    self.tables[2:, row] = marked.mean(1) + 0.5
        self.knocks = self.knocks[self.tables[0, self.knocks, LEVEL] > 0]

    def inputs(self, shapes: Bytes, gists: Bytes, tables: Bytes) -> Bytes:
        shapes = shapes[:, :SIZE].copy()
        shapes[:, LEVEL] = np.minimum(shapes[:, LEVEL], tables[..., LEVEL] + FIRMEST)
        shared = np.minimum(shapes[:, :TONE], tables)
        return np.hstack([shapes, shapes[:, :TONE] - shared, tables - shared, gists])

    def fit(self, gists: Bytes, without: int, random: Generator) -> Network:
        examples = self.examples
        good, bad = (rows[examples.fold[rows] != without] for rows in (self.knocks, self.others))
        sudden = bad[np.isin(examples.kind[bad], (CLIP, CARDS))]
        _, firsts, table_of = np.unique(
            examples.group[good], return_index=True, return_inverse=True
        )
        nearest = sudden[self._nearest(self.tables[0, good[firsts]], examples.shape[sudden, :TONE])]

        worth = np.where(examples.voice > SPOKEN_OVER, 2, 1).astype(np.float32)
        ringing, theirs_too = self._ringing_on(good)

        def lesson() -> Lesson:
            near = nearest[np.tile(table_of, 2), random.integers(self.NEAREST, size=2 * len(good))]
            theirs = np.concatenate([near, random.choice(bad, 3 * len(good))])
            mine = np.tile(good, 5)
            keep = examples.shape[theirs, LEVEL] + SOFTEST >= self.tables[0, mine, LEVEL]
            keep &= (examples.source[mine] != examples.source[theirs]) | (examples.source[mine] < 0)
            one, other = random.choice(good, (2, len(good)))  # a knock on another table is none
            rows = np.concatenate([good, theirs[keep], other, ringing])
            owners = np.concatenate([good, mine[keep], one, theirs_too])
            tables = self.tables[random.integers(4, size=len(rows)), owners]
            truth = (np.arange(len(rows)) < len(good)).astype(np.float32)[:, None]
            weight = np.where(truth, worth[rows, None], 1)
            return self.inputs(examples.shape[rows, :SIZE], gists[rows], tables), truth, weight

        return train(lesson, (80, 24), 30, 0.05, random, 0.5)

    def _ringing_on(self, knocks: Places) -> tuple[Places, Places]:
        """Sounds that far outlast their table's knocks, and a knock on each one's table."""
        shape, group = self.examples.shape, self.examples.group
        rows = np.flatnonzero((self.examples.kind == RINGS_ON) & np.isin(group, group[knocks]))
        owners = knocks[np.searchsorted(group[knocks], group[rows])]
        tail = slice(LEVEL - BANDS, LEVEL)
        longer = shape[rows, tail].max(1) > self.tables[0, owners, tail].max(1) + 15
        return np.repeat(rows[longer], 3), np.repeat(owners[longer], 3)

    def _nearest(self, tables: Bytes, tones: Bytes) -> Places:
        wide = tones.astype(np.float32)
        sizes = (wide**2).sum(1)
        return np.array(
            [
                np.argpartition(distances, self.NEAREST)[: self.NEAREST].astype(np.int32)
                for some in np.array_split(tables.astype(np.float32), 40)
                for distances in sizes - 2 * some @ wide.T
            ]
        )

    def scores(self, network: Network, shapes: Bytes, gists: Bytes, tables: Bytes) -> Floats:
        scores = network.scores(self.inputs(shapes, gists, tables))[:, 0]
        scores[shapes[:, LEVEL] + SOFTEST < tables[..., LEVEL]] = NEVER
        return scores
