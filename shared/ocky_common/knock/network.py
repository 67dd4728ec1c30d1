"""Runs the three fitted networks. A score is in tenths of the log of the odds; 0 passes its bar.

A network is a tuple of layers, each a string of bytes that stays in flash. A unit has a weight for
each input, plus 128; three bytes of bias, plus 2**23; and the bits by which its sum is shifted.
"""

from ocky_common.knock import model
from ocky_common.knock.shape import FIRM, LEVEL, TONE
from ocky_common.viper import const, micropython, ptr8

EVEN = const(128)  # the last layer's output for even odds, since every unit gives a byte


def at_a_glance(shape: bytes) -> tuple[int, int]:
    """The scores for being worth a closer look, and for being a voice."""
    blow, voice = run(model.GATE, shape)
    return blow - EVEN - model.GATE_BAR, voice - EVEN


def any_table(detailed: bytes) -> tuple[int, int, bytes]:
    """The scores for a sure knock and for any sort of blow, and the gist that they come from."""
    gist = run(model.UNTAUGHT[:-1], detailed)
    sure, blow = run(model.UNTAUGHT[-1:], gist)
    return sure - EVEN - model.SURE_BAR, blow - EVEN - model.POSSIBLE_BAR, gist


def same_table(shape: bytes, gist: bytes, table: bytes) -> int:
    """The score for a knock on the table whose usual tone is given."""
    gaps = bytearray(2 * TONE)
    _compare(shape, table, TONE, gaps)
    bar = model.TAUGHT_BAR + model.QUIET_SIXTEENTHS * (FIRM - table[LEVEL]) // 16
    return run(model.TAUGHT, shape + bytes(gaps) + gist)[0] - EVEN - bar


def run(layers: "tuple[bytes, ...]", inputs: bytes) -> bytes:
    for weights in layers:
        outputs = bytearray(len(weights) // (len(inputs) + 4))
        _layer(weights, inputs, len(inputs), outputs, len(outputs))
        inputs = bytes(outputs)
    return inputs


@micropython.viper
def _compare(tone: ptr8, table: ptr8, size: int, gaps: ptr8) -> int:
    """What the sound has more of than the table, and then what it has less of."""
    at = 0
    while at < size:
        gap = int(tone[at]) - int(table[at])
        gaps[at if gap > 0 else size + at] = gap if gap > 0 else 0 - gap
        at += 1
    return at


@micropython.viper
def _layer(weights: ptr8, inputs: ptr8, count: int, outputs: ptr8, units: int) -> int:
    lifted = index = 0
    while index < count:
        lifted += int(inputs[index]) << 7
        index += 1
    unit = at = 0
    while unit < units:
        total = 0
        index = count
        while index:  # on the chip, a comparison here would double the time
            index -= 1
            total += int(weights[at + index]) * int(inputs[index])
        at += count
        total += (int(weights[at]) - 128 << 16) + (int(weights[at + 1]) << 8) + int(weights[at + 2])
        total = total - lifted >> int(weights[at + 3])
        outputs[unit] = 0 if total < 0 else 255 if total > 255 else total
        at += 4
        unit += 1
    return unit
