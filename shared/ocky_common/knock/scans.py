"""Integer arithmetic, mostly over the ear's history. Places wrap, so they may be negative."""

from ocky_common.viper import const, micropython, ptr16, ptr32

# Viper cannot fold another module's constants, so these two repeat the ear's.
_WRAP = const(1023)
_ZERO = const(4096)

LIFT = const(8192)  # keeps a feedback term positive on its way through ptr32


@micropython.viper
def highest(history: ptr16, at: int, end: int) -> int:
    high = low = _ZERO
    while at < end:
        sample = history[at & _WRAP]
        if sample > high:
            high = sample
        if sample < low:
            low = sample
        at += 1
    return high - _ZERO if high + low > 2 * _ZERO else _ZERO - low


@micropython.viper
def first_above(history: ptr16, at: int, end: int, level: int) -> int:
    while at < end:
        size = history[at & _WRAP] - _ZERO
        if size > level or size + level < 0:
            break
        at += 1
    return at


@micropython.viper
def energy_of(history: ptr16, at: int, end: int) -> int:
    """A quarter of the sum of squares, which fits for up to 32 ms."""
    energy = 0
    while at < end:
        size = history[at & _WRAP] - _ZERO
        energy += size * size + 2 >> 2
        at += 1
    return energy


@micropython.viper
def decibels(energy: int) -> int:
    """10 log10 of an energy, to about a decibel; 0 for none."""
    level = 0
    while energy > 0xFFF:
        energy >>= 4
        level += 12
    energy <<= 3
    while energy > 15:
        energy >>= 1
        level += 3
    if energy > 9:
        level += 1
    if energy > 11:
        level += 1
    if energy > 14:
        level += 1
    return level


@micropython.viper
def head_and_body(history: ptr16, at: int, terms: ptr32) -> int:
    """For version 1: returns one band's energy in 12 ms, and leaves the next 24 in terms[3].

    `terms` starts with the gain times 256, and then the filter's two feedback terms.
    """
    gain = terms[0]
    first = terms[1] - LIFT
    second = terms[2]
    forward = 4096 - second >> 1
    in1 = in2 = out1 = out2 = head = energy = 0
    body_at = at + 12 * 8
    end = body_at + 24 * 8
    while at < end:
        if at == body_at:
            head = energy
            energy = 0
        size = (history[at & _WRAP] - _ZERO) * gain >> 8
        out = forward * (size - in2) + first * out1 - second * out2 + 2048 >> 12
        energy += out * out >> 8
        in2 = in1
        in1 = size
        out2 = out1
        out1 = out
        at += 1
    terms[3] = energy
    return head


def root(number: int) -> int:
    """The square root, rounded down, of a number below 65,536."""
    result = 0
    bit = 128
    while bit:
        if (result + bit) * (result + bit) <= number:
            result += bit
        bit >>= 1
    return result
