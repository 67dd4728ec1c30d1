"""A closer look at a sound that may be a blow, for what parts a knock from a voice over it.

A voice repeats itself and follows from what came before. A knock does neither, and starts within
a millisecond. All levels are in decibels, from the same floor as the shape's outline.
"""

from array import array

from ocky_common.knock.bands import decibels
from ocky_common.knock.shape import DEPTH, LEVEL
from ocky_common.viper import const, micropython, ptr8, ptr16, ptr32

# Viper cannot fold another module's constants, so these two repeat the ear's.
_WRAP = const(1023)
_ZERO = const(4096)

SIZE = const(120)
_ROSE = const(448)  # samples into the history, where the frame of the sharpest rise begins
_ONE = const(1024)  # in a filter's terms
_LIFT = const(1 << 20)  # keeps those positive on their way through ptr32
_ORDER = const(7)

# The samples in each span, ending with 0.
_AT_ONSET = b"\x0c" * 16 + b"\0"
_THROUGHOUT = b"\x40" * 3 + b"\x0c" * 24 + b"\x40" * 5 + b"\0"
# Ten stretches at 2 kHz: where each starts, and its length.
_STRETCHES = b"\x30\x18\x48\x18\x60\x10\x70\x10\x80\x10\x90\x10\xa0\x18\xb8\x18\xd0\x18\xe8\x18"
# 128 + 127 cos, in 64 steps.
_COSINES = (
    b"\xff\xfe\xfd\xfa\xf5\xf0\xea\xe2\xda\xd1\xc7\xbc\xb1\xa5\x99\x8c\x80\x74\x67\x5b\x4f\x44"
    b"\x39\x2f\x26\x1e\x16\x10\x0b\x06\x03\x02\x01\x02\x03\x06\x0b\x10\x16\x1e\x26\x2f\x39\x44"
    b"\x4f\x5b\x67\x74\x80\x8c\x99\xa5\xb1\xbc\xc7\xd1\xda\xe2\xea\xf0\xf5\xfa\xfd\xfe"
)


def added(shape: bytes, history: "array[int]", now: int) -> bytes:
    """The shape of the sound that is due `now`, and then its detail."""
    floor = shape[LEVEL] - DEPTH
    found, scratch = bytearray(SIZE), array("H", bytes(512))
    at = now + _ROSE
    place = _peaks(history, at - 64, _filter([_ONE]), _AT_ONSET, found, 0, floor)
    place = _peaks(history, at - 64, _filter([_ONE, -_ONE]), _AT_ONSET, found, place, floor)
    _tapered_steps(history, at - 288, scratch)
    surprise = _filter(_unforeseen([_likeness(scratch, lag) for lag in range(_ORDER + 1)]))
    place = _peaks(history, at - 288, surprise, _THROUGHOUT, found, place, floor - 6)
    _slowed(history, now, scratch)
    place = _repeats(scratch, _STRETCHES, found, place, floor - 6)
    _overtones(scratch, _COSINES, found, place, floor)
    return shape + bytes(found)


def _filter(terms: list[int]) -> "array[int]":
    return array("i", [len(terms)] + [term + _LIFT for term in terms])


def _unforeseen(likeness: list[int]) -> list[int]:
    """The filter that leaves what linear prediction cannot foresee, by Levinson's recursion."""
    scale = (likeness[0] >> 13) + 1
    likeness = [each // scale for each in likeness]
    error, terms = likeness[0] + (likeness[0] >> 8) + 50 // scale + 1, [_ONE]
    for order in range(1, _ORDER + 1):
        missed = 0
        for back in range(order):
            missed -= terms[back] * likeness[order - back]
        turn = max(-1000, min(1000, missed // error))
        terms.append(0)
        terms = [term + (turn * terms[order - at] >> 10) for at, term in enumerate(terms)]
        error = max(1, error - (error * (turn * turn >> 10) >> 10))
    return [term - before for term, before in zip(terms + [0], [0] + terms)]


@micropython.viper
def _level(size: int, floor: int) -> int:
    level = int(decibels(size)) - floor
    return 0 if level < 0 else 60 if level > 60 else level


@micropython.viper
def _peaks(
    history: ptr16, at: int, terms: ptr32, spans: ptr8, found: ptr8, place: int, floor: int
) -> int:
    """The filtered wave's peak in each span. `terms` starts with how many there are."""
    span = 0
    while spans[span]:
        end = at + int(spans[span])
        peak = 0
        while at < end:
            total = 0
            back = terms[0]
            while back:
                total += (terms[back] - _LIFT) * (int(history[at + 1 - back & _WRAP]) - _ZERO)
                back -= 1
            if total < 0:
                total = 0 - total
            if total > peak:
                peak = total
            at += 1
        found[place + span] = int(_level(peak >> 6, floor))
        span += 1
    return place + span


@micropython.viper
def _tapered_steps(history: ptr16, at: int, steps: ptr16) -> int:
    index = 0
    while index < 256:
        step = int(history[at + index & _WRAP]) - int(history[at + index - 1 & _WRAP])
        steps[index] = (step * (index if index < 128 else 256 - index) + 128 >> 8) + _ZERO
        index += 1
    return index


@micropython.viper
def _likeness(steps: ptr16, lag: int) -> int:
    total = 0
    index = lag
    while index < 256:
        total += (int(steps[index]) - _ZERO) * (int(steps[index - lag]) - _ZERO)
        index += 1
    return total


@micropython.viper
def _slowed(history: ptr16, at: int, slow: ptr16) -> int:
    """Sums of four samples. `at` is a whole number of frames."""
    index = 0
    while index < 256:
        at &= _WRAP
        slow[index] = history[at] + history[at + 1] + history[at + 2] + history[at + 3]
        at += 4
        index += 1
    return index


@micropython.viper
def _repeats(slow: ptr16, stretches: ptr8, found: ptr8, place: int, floor: int) -> int:
    """For each stretch: what is left once the best pitch period is taken away, and that period."""
    stretch = 0
    while stretch < 20:
        start = int(stretches[stretch])
        length = int(stretches[stretch + 1])
        least = 1 << 24
        period = whole = 0
        lag = 4  # which stands for silence, to give the stretch's own size
        while lag < 26:
            total = 0
            at = start
            while at < start + length:
                gap = int(slow[at]) - (4 * _ZERO if lag == 4 else int(slow[at - lag]))
                total += gap if gap > 0 else 0 - gap
                at += 1
            if lag == 4:
                whole = total
            elif total < least:
                least = total
                period = lag
            lag += 1
        found[place] = int(_level(4 * least // length, floor))
        found[place + 1] = 2 * period
        found[place + 2] = int(_level(4 * least, int(decibels(4 * whole)) - 30))
        place += 3
        stretch += 2
    return place


@micropython.viper
def _overtones(slow: ptr16, cosines: ptr8, found: ptr8, place: int, floor: int) -> int:
    """The first 32 ms at every 31 Hz from 62 to 844, where a voice has gaps and a knock none."""
    at = 0
    while at < 64:
        weight = 6 * at + 6 if at < 4 else 32 if at < 32 else 64 - at
        slow[at] = ((int(slow[108 + at]) - 4 * _ZERO) * weight >> 5) + 4 * _ZERO
        at += 1
    pitch = 2
    while pitch < 28:
        real = imaginary = at = 0
        while at < 64:
            size = int(slow[at]) - 4 * _ZERO
            real += size * (int(cosines[pitch * at & 63]) - 128)
            imaginary += size * (int(cosines[pitch * at + 16 & 63]) - 128)
            at += 1
        real = real if real > 0 else 0 - real
        imaginary = imaginary if imaginary > 0 else 0 - imaginary
        size = real + (imaginary >> 1) if real > imaginary else imaginary + (real >> 1)
        found[place] = int(_level(size >> 9, floor))
        place += 1
        pitch += 1
    return place
