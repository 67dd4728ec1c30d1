"""What is known of a hand's knocks. Times are milliseconds since the evidence began."""

from ocky_common.knock.shape import TONE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_common.knock.sound import Sound

ONE_KNOCK_MS = 600  # blows so close together are one player's double knock
ONE_SOUND_MS = 100
MOST_KNOCKS = 40  # older ones are only counted
MOST_POSSIBLE = 10
MOST_GAPS = 8  # older ones are joined, which claims less
FRESH_MS, FRESHNESS = 50_000, 25  # a new sound is worth so much more sureness, for so long


class Heard:
    """A sure or possible knock, and what the players have said of it."""

    def __init__(self, sound: "Sound", at: int) -> None:
        self.at = self.until = at  # when its first and last blows began
        self.sureness = sound.sureness
        self.tone = sound.shape[:TONE]
        self.chimed = self.knock = sound.knock
        self.seat: int | None = None

    @property
    def corrected(self) -> bool:
        return self.knock != self.chimed


class Evidence:
    def __init__(self, whole_hand: bool = False) -> None:
        self.whole_hand = whole_hand  # whether it began when the hand did
        self.now = 0
        self.sounds: list[Heard] = []  # earliest first
        self.gaps: list[list[int]] = []  # from and until when it was not listening
        self.knocks = 0

    def pass_time(self, ms: int, deaf_ms: int = 0) -> None:
        """`deaf_ms` is for how long, up to the new present, nothing could have been heard."""
        self.now += ms
        if not deaf_ms:
            return
        start, gaps = max(0, self.now - deaf_ms), self.gaps
        if gaps and gaps[-1][1] >= start:
            gaps[-1][1] = self.now
            return
        gaps.append([start, self.now])
        if len(gaps) > MOST_GAPS:
            gaps[0][0] = gaps.pop(0)[0]

    def add(self, sound: "Sound", at: int) -> None:
        if not sound.sureness:
            return
        sounds, at = self.sounds, max(0, at)
        for earlier in sounds[-3:]:
            if earlier.chimed and at - earlier.until <= ONE_KNOCK_MS:
                earlier.until = at if sound.knock else earlier.until
                return
        if sounds and at - sounds[-1].at <= ONE_SOUND_MS:
            if sounds[-1].sureness >= sound.sureness:
                return
            sounds.pop()
        sounds.append(Heard(sound, at))
        self.knocks += sound.knock
        self._thin_out()

    def correct(self, heard: Heard) -> None:
        """The players say that a possible knock was one, or that a chime was not; or unsay it."""
        heard.knock = not heard.knock
        heard.seat = None
        if heard not in self.sounds:  # the table talked on while it looked at this one
            self.sounds.insert(sum(each.at < heard.at for each in self.sounds), heard)
        self.knocks += 1 if heard.knock else -1

    def latest(self, within_ms: int) -> "list[Heard]":
        return [each for each in self.sounds if self.now - each.until <= within_ms]

    def as_data(self) -> "dict[str, object]":
        names = ("at", "sureness", "chimed", "knock", "seat")
        return {
            "now": self.now,
            "whole_hand": self.whole_hand,
            "knocks": self.knocks,
            "sounds": [{name: getattr(each, name) for name in names} for each in self.sounds],
            "gaps": self.gaps,
        }

    def _thin_out(self) -> None:
        sounds = self.sounds
        possible = [each for each in sounds[:-1] if not (each.chimed or each.knock)]
        if len(possible) + (not sounds[-1].knock) > MOST_POSSIBLE:
            sounds.remove(min(possible, key=self._worth))
        elif len(sounds) > MOST_KNOCKS + MOST_POSSIBLE:
            del sounds[0]

    def _worth(self, heard: Heard) -> int:
        """Disputes are about what has just happened."""
        fresh = max(0, FRESH_MS - self.now + heard.at)
        return heard.sureness + FRESHNESS * fresh // FRESH_MS
