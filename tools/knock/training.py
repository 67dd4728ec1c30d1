"""A small network: fitting it, and packing it as network.py reads it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from ocky_common.knock.network import EVEN

Floats = NDArray[np.float32]
Bytes = NDArray[np.uint8]
Lesson = tuple[Bytes, Floats, Floats]  # inputs; and for each output, its truth and its weight
BATCH = 512
UNIT = 10  # decibels in one unit of input, while fitting
GIST_TOP = 100  # the last hidden layer stays near the size of decibels, since it joins them


@dataclass
class Network:
    """Its hidden units are scaled to fill a byte, and its scores are tenths of the log of odds."""

    layers: list[tuple[Floats, Floats]]  # weights and biases

    def gists(self, inputs: Bytes) -> Bytes:
        """The last hidden layer."""
        for weights, biases in self.layers[:-1]:
            inputs = np.clip(inputs @ weights + biases + 0.5, 0, 255).astype(np.uint8)
        return inputs

    def scores(self, inputs: Bytes) -> Floats:
        found: Floats = self.gists(inputs) @ self.layers[-1][0] + self.layers[-1][1]
        return found

    def packed(self, inputs: Bytes) -> tuple[bytes, ...]:
        """Each bias makes up for what rounding its weights does to the usual `inputs`."""
        packed, values = [], inputs.astype(np.float32)
        for depth, (weights, biases) in enumerate(self.layers, 1):
            units, usual = [], values.mean(0)
            raised = biases + 0.5 + EVEN * (depth == len(self.layers))
            for column, bias in zip(weights.T, raised, strict=True):
                room = min(127 / max(np.abs(column).max(), 1e-9), 2**22 / max(abs(bias), 256))
                shift = int(np.floor(np.log2(room)))
                whole = np.rint(column * 2**shift)
                whole_bias = round(bias * 2**shift + (column * 2**shift - whole) @ usual) + 2**23
                ending = whole_bias.to_bytes(3, "big") + bytes([shift])
                units.append((whole + 128).astype(np.uint8).tobytes() + ending)
            packed.append(b"".join(units))
            values = np.maximum(0, values @ weights + biases)
        return tuple(packed)


def train(
    lesson: Callable[[], Lesson],
    hidden: Sequence[int],
    epochs: int,
    decay: float,
    random: Generator,
    blur: float,
) -> Network:
    """AdamW on the log loss, with a rate that falls to nothing. Each epoch has a fresh lesson.

    `blur` is the decibels of noise on each input, so that no fine detail is relied on.
    """
    inputs, truth, weight = lesson()
    middle = inputs.mean(0).astype(np.float32)
    noise = random.normal(0, blur, (16 * BATCH, len(middle))).astype(np.float32) - middle
    sizes = list(pairwise([inputs.shape[1], *hidden, truth.shape[1]]))
    weights = [random.normal(0, size[0] ** -0.5, size).astype(np.float32) for size in sizes]
    biases = [np.zeros(size[1], np.float32) for size in sizes]
    values = weights + biases
    means, squares = ([np.zeros_like(each) for each in values] for _ in range(2))
    for epoch in range(epochs):
        if epoch:
            inputs, truth, weight = lesson()
        batches = np.array_split(random.permutation(len(inputs)), len(inputs) // BATCH)
        for number, rows in enumerate(batches):
            active = [(inputs[rows] + noise[random.integers(14 * BATCH) :][: len(rows)]) / UNIT]
            for layer in range(len(hidden)):
                active.append(np.maximum(0, active[-1] @ weights[layer] + biases[layer]))
            belief = 0.5 + 0.5 * np.tanh((active[-1] @ weights[-1] + biases[-1]) / 2)
            errors = [(belief - truth[rows]) * weight[rows] / len(rows)]
            for layer in range(len(hidden), 0, -1):
                errors.insert(0, errors[0] @ weights[layer].T * (active[layer] > 0))
            slopes = [before.T @ error for before, error in zip(active, errors, strict=True)]
            slopes += [error.sum(0) for error in errors]
            rate = 0.004 * (1 - (epoch + number / len(batches)) / epochs)
            for value, slope, mean, square in zip(values, slopes, means, squares, strict=True):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                value -= rate * mean / (np.sqrt(square) + 1e-6)
                # What nothing pulls on would fade into numbers so small that they are slow.
                mean += 1e-20
                square += 1e-20
            for each in weights:
                each *= 1 - rate * decay
    weights[0] /= UNIT
    biases[0] -= middle @ weights[0]
    seen = inputs[:: 1 + len(inputs) // 50_000].astype(np.float32)
    for layer in range(len(hidden)):
        seen = np.maximum(0, seen @ weights[layer] + biases[layer])
        scale = (255 if layer + 1 < len(hidden) else GIST_TOP) / np.maximum(seen.max(0), 0.5)
        for each in (seen, weights[layer], biases[layer]):
            each *= scale
        weights[layer + 1] /= scale[:, None]
    weights[-1] *= 10
    biases[-1] *= 10
    return Network(list(zip(weights, biases, strict=True)))
