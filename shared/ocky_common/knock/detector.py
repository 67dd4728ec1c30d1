"""The knock detector: 12-bit samples at 8 kHz go in, and verdicts come out."""

from ocky_common.knock import ear, reasons
from ocky_common.knock.finder import FAINTEST, RATE, Finder
from ocky_common.knock.judge import judge, least_peak
from ocky_common.knock.profile import Profile

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ocky_common.knock.sound import Sound

RINGING = RATE * 4 // 10  # samples for which a knock may still bounce and ring
ONE_BLOW = RATE * 6 // 100  # and within which two knuckles land


class Detector(Finder):
    """Judges each sound that it finds. `profile` and `sensitivity` may be set at any time."""

    def __init__(self, profile: "Profile | None" = None, sensitivity: int = 3) -> None:
        super().__init__()
        self.profile = profile or Profile()
        self.sensitivity = sensitivity
        self._ringing = 0
        self._rung_by: Sound | None = None

    @property
    def sensitivity(self) -> int:
        """From 1, for firm knocks only, to 5."""
        return self._sensitivity

    @sensitivity.setter
    def sensitivity(self, value: int) -> None:
        if not 1 <= value <= 5:
            raise ValueError("sensitivity runs from 1 to 5")
        self._sensitivity = value

    def feed(self, samples: "array[int]", start: int, stop: int) -> int:
        self._state[ear.FLOOR] = min(FAINTEST, least_peak(self.profile, self._sensitivity))
        before = self._sound
        reached = Finder.feed(self, samples, start, stop)
        if self._ringing > 0:
            self._ringing -= reached - start
        if self._sound and self._sound is not before:
            self._judge(self._sound)
        return reached

    def threshold(self) -> int:
        """The peak that a knock needs just now, in ADC counts from the bias."""
        return max(least_peak(self.profile, self._sensitivity), 2 * (self._state[ear.NOISE] >> 8))

    def _judge(self, sound: "Sound") -> None:
        last = self._rung_by if self._ringing > 0 else None
        at_once = self._ringing > RINGING - ONE_BLOW
        if last:
            sound.bounce = sound.peak * 5 < last.peak * (6 if at_once else 3)
            sound.follows_knock = last.knock
        if last and last.knock and (at_once or sound.peak * 2 < last.peak):
            sound.reason = reasons.ECHO
        else:
            judge(sound, self.profile, self._sensitivity, self._history, self._state[ear.AT])
        if sound.knock or not (sound.bounce or sound.follows_knock):
            self._rung_by = sound
            self._ringing = RINGING
