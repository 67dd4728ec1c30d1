"""One sudden sound, as measured and judged."""

from array import array

from ocky_common.knock import ear, shape
from ocky_common.knock.bands import ROW, decibels
from ocky_common.knock.scans import first_above, highest

MS = 8  # samples
NEVER = -200  # below any score

_shape = bytearray(shape.SIZE)


class Sound:
    """Made when the ear says that one is due."""

    def __init__(self, state: "array[int]", history: "array[int]", levels: bytearray) -> None:
        now = state[ear.AT]
        rose = now - (ear.FRAMES_JUDGED + 1) * ear.FRAME
        earliest, latest = rose - 8 * MS, rose + 20 * MS
        self.peak = highest(history, earliest, latest) or 1
        # Under a voice, the start is where the wave first clears the voice too.
        before = highest(history, earliest - 12 * MS, earliest)
        clear = max(self.peak // 3, min(before, self.peak * 3 // 4))
        self.age = now - first_above(history, earliest, latest, clear)
        # A sound that stops short also spills into other bands.
        after = highest(history, rose + 8 * MS, latest)
        self.only_an_end = self.peak < 2 * before and 8 * after < before
        row = state[ear.NEXT_ROW] - (ear.FRAMES_JUDGED + 1 + shape.START) * ROW
        shape.describe(levels, row, shape.SPANS, decibels(self.peak << 4), _shape)
        self.shape = bytes(_shape)
        self.noise = state[ear.NOISE] >> 8  # the room's usual peak at the time
        self.bounce = False  # it came soon after a much louder sound
        self.follows_knock = False
        self.likeness = NEVER  # its score as a blow on any table, whatever its level
        self.gist = b""  # what the untaught network made of it, if it got so far
        self.reason = ""  # why it is no knock
        self.knock = False
        self.possible = False  # no sure knock, but worth keeping as evidence
        self.sureness = 0  # up to 100, and 50 or more for a knock
