"""A sound as the networks see it: how loud each band is, in each span of time round its start."""

from ocky_common.viper import const, micropython, ptr8

# Viper cannot fold another module's constants, so these repeat the layout of the bands' levels.
BANDS = const(10)
_PEAK = const(10)
_RISE = const(11)
_ROW = const(16)
_WRAP = const(1023)

# Each span's first frame and its length. The frames are 4 ms, and the sound rises most in START.
START = const(40)
SPANS = (
    b"\x27\x02\x29\x01\x2a\x02\x2c\x03\x2f\x03\x32\x04"  # six for the first 56 ms
    b"\x36\x04"  # one after them
    b"\x25\x02\x22\x03\x1d\x05\x15\x08\x05\x10"  # and five before, reaching back 140 ms
)
STRUCK = const(6)
_ALL_SPANS = const(12)

# Places in a shape. A band or a peak is in decibels, relative and so the same at any force.
LEVEL = const(60)  # after the bands of the first six spans: the peak itself
TONE = const(61)  # so much of a shape tells one table from another
OUTLINE = const(121)  # after the other spans: each frame's peak
OUTLINE_BEFORE = const(10)  # of its frames are before START
_OUTLINE_FRAMES = const(28)
RISES = const(149)  # a quarter of the rise in each two frames, from 8 before START
SIZE = const(162)
DEPTH = const(42)  # decibels: what is further below the loudest counts as silent
MOST = const(99)  # that any place can hold

# The level of an ordinary knock, and the score that a softer sound loses for each decibel.
FIRM, PER_DECIBEL = 60, 2
# Decibels from a taught knock. A softer sound is refused; a firmer is no less likely for that.
SOFTEST, FIRMEST = 12, 9


@micropython.viper
def describe(levels: ptr8, row: int, spans: ptr8, level: int, shape: ptr8) -> int:
    """`row` is that of the frame START before the sound's, and `level` is the sound's peak."""
    loudest = span = at = 0
    while span < _ALL_SPANS:
        first = row + _ROW * int(spans[2 * span])
        length = int(spans[2 * span + 1])
        band = 0
        while band < BANDS:
            # Halfway from the mean to the highest, which a voice's pulses move less than either.
            total = highest = frame = 0
            while frame < length:
                found = int(levels[first + _ROW * frame + band & _WRAP])
                total += found
                if found > highest:
                    highest = found
                frame += 1
            found = total // length + highest + 1 >> 1
            if span < STRUCK and found > loudest:
                loudest = found
            shape[at] = found
            at += 2 if at + 1 == LEVEL else 1
            band += 1
        span += 1
    frame = 0
    while frame < _OUTLINE_FRAMES:
        shape[at] = levels[row + _ROW * (START - OUTLINE_BEFORE + frame) + _PEAK & _WRAP]
        at += 1
        frame += 1
    at = 0
    while at < RISES:
        found = int(shape[at]) + DEPTH - (loudest if at < OUTLINE else level)
        shape[at] = 0 if found < 0 else 60 if found > 60 else found
        at += 1
    first = row + _ROW * (START - 8) + _RISE
    while at < SIZE:
        found = int(levels[first & _WRAP])
        highest = int(levels[first + _ROW & _WRAP])
        shape[at] = (highest if highest > found else found) >> 2
        first += 2 * _ROW
        at += 1
    shape[LEVEL] = level
    return at


@micropython.viper
def distance(one: ptr8, other: ptr8) -> int:
    """How unlike two tones are, in tenths of a decibel. A band counts for more as it is louder."""
    total = weights = at = 0
    while at < LEVEL:
        first = int(one[at])
        second = int(other[at])
        weight = first if first > second else second
        weight = weight * weight >> (4 if at < 3 * BANDS else 6)
        total += weight * (first - second if first > second else second - first)
        weights += weight
        at += 1
    return 10 * total // (weights + 1)
