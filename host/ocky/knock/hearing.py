"""Runs the detector over a whole recording."""

from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from statistics import median_low

from ocky_common.knock.detector import Detector
from ocky_common.knock.evidence import MOST_POSSIBLE, ONE_SOUND_MS, Evidence
from ocky_common.knock.finder import RATE
from ocky_common.knock.sound import Sound

REST = RATE // 10  # samples added at the end, so that a last knock gets its verdict


@dataclass(frozen=True, slots=True)
class Verdict:
    seconds: float  # when the sound began
    peak: int
    reason: str  # "" for a knock
    possible: bool = False  # no sure knock, but one that a challenge would show

    @property
    def sure_or_possible(self) -> bool:
        return self.possible or not self.reason


def verdicts(blocks: Iterable["array[int]"], detector: Detector) -> Iterator[Verdict]:
    """Each waits for the next few, since a surer sound just after it may take its place."""
    evidence = Evidence()
    waiting: deque[tuple[float, Sound]] = deque()

    def settled() -> Verdict:
        at, sound = waiting.popleft()
        kept = any(heard.at == round(1000 * at) for heard in evidence.sounds)
        return Verdict(at, sound.peak, sound.reason, sound.possible and kept)

    for at, sound in sounds(blocks, detector):
        while waiting and 1000 * (at - waiting[0][0]) > 2 * ONE_SOUND_MS:
            yield settled()
        del evidence.sounds[: -MOST_POSSIBLE // 2]  # a recording may be longer than any hand
        evidence.add(sound, round(1000 * at))
        waiting.append((at, sound))
    while waiting:
        yield settled()


def sounds(blocks: Iterable["array[int]"], detector: Detector) -> Iterator[tuple[float, Sound]]:
    """Each sound judged, with the time in seconds at which it began."""
    before = 0
    for block in _then_rest(blocks):
        at = 0
        while at < len(block):
            at = detector.feed(block, at, len(block))
            if sound := detector.take():
                yield max(0, before + at - sound.age) / RATE, sound
        before += len(block)


def _then_rest(blocks: Iterable["array[int]"]) -> Iterator["array[int]"]:
    latest = array("H")
    for block in blocks:
        latest = (latest + block)[-RATE // 2 :]
        yield block
    if latest:
        yield array("H", [median_low(latest)]) * REST
