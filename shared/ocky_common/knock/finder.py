"""Finds each sudden sound: 12-bit samples at 8 kHz go in, and sounds come out, not yet judged."""

from array import array

from ocky_common.knock import bands, ear
from ocky_common.knock.sound import Sound

RATE = 8000
FAINTEST = 32  # ADC counts: softer sounds are passed over unless a profile asks for them
SILENT_FRAMES = 125  # half a second with no noise at all: a live sensor always has some
_LAG = 2  # frames by which a sound's sharpest rise may follow its start


class Finder:
    """Allocates only when it finds a sound."""

    def __init__(self) -> None:
        self._state = ear.new_state()
        self._state[ear.FLOOR] = FAINTEST
        self._state[ear.FROZEN] = SILENT_FRAMES  # until it has heard something
        self._history = array("H", (ear.ZERO for _ in range(ear.HISTORY)))
        self._filters = bands.new_filters()
        self._levels = bytearray(bands.LEVELS)
        self._sound: Sound | None = None

    def feed(self, samples: "array[int]", start: int, stop: int) -> int:
        """Consumes samples[start:stop], or up to a sound. Returns the index reached."""
        if not 0 <= start <= stop <= len(samples):
            raise ValueError("samples out of range")
        state = self._state
        state[ear.STOP] = stop
        reached = ear.listen(state, self._history, self._filters, self._levels, samples, start)
        if state[ear.DUE]:
            state[ear.DUE] = 0
            sound = Sound(state, self._history, self._levels)
            self._sound = self._sound if sound.only_an_end else sound
        return reached

    def take(self) -> "Sound | None":
        """The sound just reached, once."""
        sound = self._sound
        self._sound = None
        return sound

    def mute(self, samples: int, back: int = ear.HISTORY) -> None:
        """Ignores any sound that begins in the next `samples`, or began in the last `back`."""
        state = self._state
        into_frame = state[ear.AT] % ear.FRAME
        frames = (into_frame + samples + ear.FRAME - 1) // ear.FRAME
        state[ear.MUTED] = max(state[ear.MUTED], frames + _LAG)
        frames = min(ear.FRAMES_JUDGED, max(0, back - into_frame) // ear.FRAME)
        state[ear.WAITING] = state[ear.WAITING] >> frames << frames

    def due_in(self) -> int:
        """How many more samples the next sound needs, or 0 if none has begun."""
        waiting, frames = self._state[ear.WAITING], ear.FRAMES_JUDGED + 1
        if not waiting:
            return 0
        while waiting:
            waiting >>= 1
            frames -= 1
        return frames * ear.FRAME - self._state[ear.AT] % ear.FRAME

    def level(self) -> int:
        """The peak since the last call, in ADC counts from the bias."""
        level = self._state[ear.LEVEL]
        self._state[ear.LEVEL] = 0
        return level

    def silent(self) -> bool:
        """Whether it is being given nothing at all, as by a microphone that is off."""
        return self._state[ear.FROZEN] >= SILENT_FRAMES and not self._state[ear.ADRIFT]

    def fault(self) -> str:
        """Gives "missing", "stuck" or "". It is advice only: the detector listens on regardless."""
        state = self._state
        if state[ear.FROZEN] == ear.FAULT_FRAMES:
            return "stuck"
        if state[ear.ADRIFT] < ear.FAULT_FRAMES:
            return ""
        return "missing" if 64 < state[ear.BIAS] >> 8 < 4032 else "stuck"
