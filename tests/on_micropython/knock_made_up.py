"""Prints all that the detector makes of blows and buzzes that it makes up itself, with integers.

It needs no file, so it also runs on the image and in the phone's runtime.
"""

from array import array

from ocky_common.knock.detector import Detector
from ocky_common.knock.profile import Profile


def sounds(detector):
    block, seed, found = array("H", range(160)), 1, []
    # A resonator's feedback in 256ths, the push that it gets, and the samples between pushes.
    for first, second, push, period in (
        (495, 248, 200, 9999),
        (400, 246, 90, 57),
        (-300, 240, 9000, 9999),
        (470, 250, 60, 9999),
    ):
        latest = before = 0
        for n in range(1600):
            seed = seed * 75 % 65537
            struck = push if n % period == 40 else 0
            latest, before = (first * latest - second * before >> 8) + 16 * struck, latest
            block[n % 160] = max(0, min(4095, 2045 + seed % 7 + (latest >> 4)))
            at = 0
            while n % 160 == 159 and at < 160:
                at = detector.feed(block, at, 160)
                found += filter(None, [detector.take()])
    return found


untaught = sounds(Detector())
taught = sounds(Detector(Profile(100, 0, untaught[0].shape[:61])))
print([(s.knock, s.sureness, s.likeness, s.age, list(s.shape + s.gist)) for s in untaught + taught])
