"""The loop that sees every sample: it follows bias and noise, and finds each sudden sound.

Work is done in frames of 32 samples counted from the first sample ever fed, so nothing depends on
how the stream is cut. The state is never negative, since ptr32 does not sign-extend on a PC.
"""

from array import array

from ocky_common.knock.bands import decibels, measure
from ocky_common.viper import const, micropython, ptr8, ptr16, ptr32

FRAME = const(32)
HISTORY = const(1024)  # the latest samples, less the bias, plus ZERO
ZERO = const(4096)
FRAMES_JUDGED = const(17)  # after the frame in which a sound rises most
FAULT_FRAMES = const(500)  # two seconds
_SUDDEN = const(13)  # the least rise that is a sound
_AUDIBLE = const(12)  # ADC counts. Below this the filters rest, which saves the battery

# Viper cannot fold another module's constants, so these repeat the layout of the bands' levels.
_PEAK = const(10)
_RISE = const(11)
_ROW = const(16)
_LEVELS = const(1024)

# Places in the state.
STOP = const(0)  # the index to stop before
AT = const(1)  # where the next sample goes in the history
_TOTAL = const(2)  # of this frame's samples
_HIGH = const(3)
_LOW = const(4)
BIAS = const(5)  # times 256; 0 until the first frame ends
NOISE = const(6)  # the room's usual peak, times 256
_TAIL = const(7)  # a fading peak of all but the latest frame, times 16
_LATEST = const(8)  # the latest frame's peak
FLOOR = const(9)  # the least peak that is worth judging
NEXT_ROW = const(10)  # where the next frame goes in the levels
WAITING = const(11)  # bit n is set if a sound rose n frames before the latest
DUE = const(12)  # 1 when a sound is ready
MUTED = const(13)  # frames still to ignore
LEVEL = const(14)  # the peak since the scope last asked
FROZEN = const(15)  # frames in a row with no noise at all
_AWAKE = const(16)  # frames for which the filters still run
ADRIFT = const(17)  # counts up while the pin looks unconnected


def new_state() -> "array[int]":
    state = array("i", [0] * (ADRIFT + 1))
    state[_LOW] = 0xFFF
    return state


@micropython.viper
def listen(
    state: ptr32, history: ptr16, filters: ptr32, levels: ptr8, samples: ptr16, index: int
) -> int:
    """Consumes samples up to state[STOP], or until a sound is due. Returns the index reached."""
    stop = state[STOP]
    at = state[AT]
    total = state[_TOTAL]
    high = state[_HIGH]
    low = state[_LOW]
    while index < stop:
        bias = state[BIAS]
        lift = ZERO - (bias >> 8) if bias else ZERO - 2048
        end = index + FRAME - (at & (FRAME - 1))
        if end > stop:
            end = stop
        while index < end:
            sample = int(samples[index]) & 0xFFF
            history[at] = sample + lift
            total += sample
            if sample > high:
                high = sample
            if sample < low:
                low = sample
            at += 1
            index += 1
        if at & (FRAME - 1):
            break
        at &= HISTORY - 1

        if not bias:
            # A stream that opens on a knock says nothing of its bias.
            bias = total << 3 if high - low < 64 else 2048 << 8
        middle = bias >> 8
        state[BIAS] = (bias + (((total << 3) - bias) >> 6)) | 1
        peak = high - middle
        if middle - low > peak:
            peak = middle - low
        if peak > state[LEVEL]:
            state[LEVEL] = peak

        tail = state[_TAIL]
        noise = state[NOISE]
        if tail << 4 > noise:
            state[NOISE] = noise + (noise >> 7) + 8
        else:
            state[NOISE] = noise - (noise >> 5)

        if high != low:
            state[FROZEN] = 0
        elif state[FROZEN] < FAULT_FRAMES:
            state[FROZEN] = state[FROZEN] + 1
        if middle > 1300 and middle < 2800 and noise < 700 << 8:
            state[ADRIFT] = 0
        elif state[ADRIFT] < FAULT_FRAMES:
            state[ADRIFT] = state[ADRIFT] + 1

        row = state[NEXT_ROW]
        state[NEXT_ROW] = row + _ROW & _LEVELS - 1
        if peak >= _AUDIBLE:
            state[_AWAKE] = 8
        rise = place = 0
        if state[_AWAKE]:
            state[_AWAKE] = state[_AWAKE] - 1
            rise = int(measure(filters, history, at - FRAME & HISTORY - 1, levels, row))
        else:
            while place < _PEAK:
                levels[row + place] = 0
                place += 1
        if rise > 255:
            rise = 255
        levels[row + _PEAK] = int(decibels(peak << 4))
        levels[row + _RISE] = rise

        # A sound is the sharpest rise within 16 ms either way.
        sharpest = _SUDDEN - 1
        place = _ROW
        while place <= 4 * _ROW:
            earlier = int(levels[row + _RISE - place & _LEVELS - 1])
            if earlier > sharpest:
                sharpest = earlier
            place += _ROW
        waiting = state[WAITING] << 1
        if state[MUTED]:
            state[MUTED] = state[MUTED] - 1
        elif rise > sharpest and (peak >= state[FLOOR] or state[_LATEST] >= state[FLOOR]):
            waiting = (waiting >> 5 << 5) | 1
        if waiting >> FRAMES_JUDGED:
            waiting -= 1 << FRAMES_JUDGED
            state[DUE] = 1
            stop = index
        state[WAITING] = waiting

        tail -= (tail + 15) >> 4
        latest = state[_LATEST] << 4
        state[_TAIL] = latest if latest > tail else tail
        state[_LATEST] = peak
        total = 0
        high = 0
        low = 0xFFF
    state[AT] = at
    state[_TOTAL] = total
    state[_HIGH] = high
    state[_LOW] = low
    return index
