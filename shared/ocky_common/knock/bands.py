"""The level of ten bands of pitch in each frame, and how sharply they have just risen."""

from array import array

from ocky_common.viper import const, micropython, ptr8, ptr16, ptr32

# Viper cannot fold another module's constants, so these two repeat the ear's.
_WRAP = const(1023)
_FRAME = const(32)

# Band-pass filters: the centre in Hz, and the two feedback terms times 4096.
FILTERS = (
    (90, 6867, 3054),
    (180, 5849, 2832),
    (300, 3826, 2413),
    (470, 560, 1850),
    (700, 6216, 3202),
    (1010, 4957, 2970),
    (1410, 3050, 2696),
    (1910, 486, 2439),
    (2530, -2478, 2077),
    (3320, -4929, 1631),
)
BANDS = const(10)
_SLOW_BANDS = const(4)  # these run at 2 kHz, which is quicker and rounds less

# The levels are a ring with a row for each frame. A row holds the bands' decibels, and then:
PEAK = const(10)  # the highest sample's
RISE = const(11)  # the sum of what the bands have gained on their highest of 8 to 20 ms before
ROW = const(16)
LEVELS = const(1024)

# Places in the filters: each band's two terms and four memories, and then the frame's input.
_INPUT = const(60)
_SLOW_INPUT = const(92)
_END = const(100)
_LIFT = const(1 << 20)  # keeps each of these positive on its way through ptr32


def new_filters() -> "array[int]":
    filters = array("i", (_LIFT for _ in range(_END)))
    for band, (_, first, second) in enumerate(FILTERS):
        filters[6 * band] += first
        filters[6 * band + 1] += second
    return filters


@micropython.viper
def decibels(size: int) -> int:
    """20 log10 of a size that is given in sixteenths, to about a decibel; 0 for under one."""
    if size < 16:
        return 0
    level = 0
    while size > 255:
        size >>= 4
        level += 24
    while size > 31:
        size >>= 1
        level += 6
    return level + ((size - 15) * 3 >> 3)


@micropython.viper
def measure(filters: ptr32, history: ptr16, at: int, levels: ptr8, row: int) -> int:
    """Runs each band's filter twice over the frame that begins `at`, and notes its mean size.

    Returns the rise.
    """
    # Every filter starts from the change over two of its samples.
    index = 0
    while index < _FRAME:
        change = int(history[at + index]) - int(history[at + index - 2 & _WRAP])
        filters[_INPUT + index] = (change << 4) + _LIFT
        index += 1
    index = 0
    while index < _FRAME >> 2:
        # Weights of 1, 2, 3, 4, 3, 2, 1 keep the high pitches out of the slow bands.
        change = tap = 0
        while tap < 7:
            place = at + 4 * index + 3 - tap
            step = int(history[place & _WRAP]) - int(history[place - 8 & _WRAP])
            change += step * (tap + 1 if tap < 4 else 7 - tap)
            tap += 1
        filters[_SLOW_INPUT + index] = change + _LIFT
        index += 1

    band = 0
    while band < BANDS:
        place = 6 * band
        first = filters[place] - _LIFT
        second = filters[place + 1] - _LIFT
        forward = 4096 - second >> 1
        mid1 = filters[place + 2] - _LIFT
        mid2 = filters[place + 3] - _LIFT
        out1 = filters[place + 4] - _LIFT
        out2 = filters[place + 5] - _LIFT
        index = _SLOW_INPUT if band < _SLOW_BANDS else _INPUT
        end = _END if band < _SLOW_BANDS else _SLOW_INPUT
        total = 0
        while index < end:
            mid = forward * (filters[index] - _LIFT) + first * mid1 - second * mid2 + 2048 >> 12
            out = forward * (mid - mid2) + first * out1 - second * out2 + 2048 >> 12
            mid2 = mid1
            mid1 = mid
            out2 = out1
            out1 = out
            total += out if out > 0 else 0 - out
            index += 1
        filters[place + 2] = mid1 + _LIFT
        filters[place + 3] = mid2 + _LIFT
        filters[place + 4] = out1 + _LIFT
        filters[place + 5] = out2 + _LIFT
        levels[row + band] = int(decibels(total >> (3 if band < _SLOW_BANDS else 5)))
        band += 1

    rise = band = 0
    while band < BANDS:
        # Four frames span a voice's pitch period, so the pulses within a vowel are no rise.
        before = 0
        back = 2 * ROW
        while back < 6 * ROW:
            level = int(levels[row + band - back & LEVELS - 1])
            if level > before:
                before = level
            back += ROW
        if int(levels[row + band]) > before:
            rise += int(levels[row + band]) - before
        band += 1
    return rise
