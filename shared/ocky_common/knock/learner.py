"""Learns a table from a few knocks and, optionally, from sounds that are not knocks."""

from ocky_common.knock import reasons
from ocky_common.knock.judge import on_table
from ocky_common.knock.marks import usual
from ocky_common.knock.profile import Profile
from ocky_common.knock.scans import root
from ocky_common.knock.shape import distance

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_common.knock.sound import Sound

KNOCKS = 5  # in a full lesson
KEPT = 12  # blows, and as many other sounds
LEAST_PEAK = 40  # ADC counts
ALIKE = 85  # the furthest that two knocks in a quiet room lie apart
NO_KNOCK = -20  # a sound that is less like a blow than this teaches nothing
CLEARLY = 30  # and one that is so like a blow is taken even amid noise
MARGIN = 15  # of score, kept between the bar and the worst knock taught


class Blow:
    def __init__(self, sound: "Sound", take: int) -> None:
        self.sound = sound
        self.take = take
        self.weight = root(root(sound.peak * 16) * 16) * (min(60, sound.likeness) + 80)
        self.group = [self]  # the blows that are like it


class Learner:
    """The knocks are the largest group of similar sounds, so that strays do no harm.

    `knocks` counts that group, and so can fall when later blows show that the first were strays.
    """

    def __init__(self) -> None:
        self.knocks = 0
        self.blows = 0  # that could have been knocks
        self._kept: list[Blow] = []
        self._group: list[Blow] = []
        self._others: list[Sound] = []

    def add_knock(self, sound: "Sound", take: int = 0) -> str:
        """Returns "" if the sound was taken as a knock, or else why not.

        `take` numbers the recording. Of three or more, the knocks are what most have in common.
        """
        if sound.bounce:
            return reasons.ECHO
        if sound.peak < LEAST_PEAK:
            return reasons.SOFT
        objection = reasons.no_blow(sound.shape)
        if objection and sound.likeness < CLEARLY:
            return objection
        if sound.likeness < NO_KNOCK:
            return reasons.VOICE if sound.reason == reasons.VOICE else reasons.UNLIKE
        blow = Blow(sound, take)
        self.blows += 1
        for other in self._kept:
            if _alike(sound, other.sound):
                blow.group.append(other)
                other.group.append(blow)
        self._kept.append(blow)
        if len(self._kept) > KEPT:
            self._drop_one()
        groups = [each.group for each in self._kept]
        if _takes(self._kept) >= 3:
            most = max(_takes(group) for group in groups)
            groups = [group for group in groups if _takes(group) == most]
        self._group = max(groups, key=_weight)
        self.knocks = len(self._group)
        if blow in self._group:
            return ""
        return reasons.SOFT if sound.peak * 3 < self._usual_peak() else "unlike the others"

    def _drop_one(self) -> None:
        """The lightest of the recording that has most, so that a long stray drives nothing out."""
        takes = [each.take for each in self._kept]
        lightest = min(self._kept, key=lambda each: (-takes.count(each.take), _weight([each])))
        self._kept.remove(lightest)
        for each in lightest.group[1:]:
            each.group.remove(lightest)

    def add_other(self, sound: "Sound") -> None:
        """A sound that must not count. Give these after the knocks."""
        profile = self._from_knocks()
        if sound.peak >= profile.peak and on_table(sound, profile.tone) >= 0:
            self._others = self._others[1 - KEPT :] + [sound]

    def flaw(self) -> str:
        """Why the lesson so far is too poor to use, or ""."""
        group = self._group
        if not group:
            return "no knock was heard"
        if len(group) < min(
            3, sum(each.sound.peak * 3 > self._usual_peak() for each in self._kept)
        ):
            return "the knocks are not alike"
        if self._usual_peak() < 5 * _middle([each.sound.noise for each in group]):
            return "the knocks are too faint for the noise"
        if sum(score < 0 for score in self._own_scores()) * 2 > len(group):
            return "the knocks are too like other sounds"
        return ""

    def profile(self) -> Profile:
        """Raises ValueError if no knock has been taken."""
        profile = self._from_knocks()
        softest = min(each.sound.peak for each in self._group)
        room = min(min(self._own_scores()) - MARGIN, 200)
        # Each other sound is shut out by level or by score, but never at the knocks' expense.
        for other in self._others:
            score = on_table(other, profile.tone) - profile.bar
            if other.peak < profile.peak or score < 0:
                continue
            if other.peak * 9 // 8 <= softest * 7 // 16:
                profile.peak = other.peak * 9 // 8
            elif profile.bar + score + 3 <= room:
                profile.bar += score + 3
        return profile

    def _usual_peak(self) -> int:
        return _middle([each.sound.peak for each in self._group])

    def _from_knocks(self) -> Profile:
        if not self._group:
            raise ValueError("no knock was heard")
        return Profile(self._usual_peak() // 4, 0, _usual(self._group))

    def _own_scores(self) -> list[int]:
        """How each knock would fare if only the others had been taught."""
        scores = []
        for blow in self._group:
            rest = [each for each in self._group if each is not blow] or [blow]
            scores.append(on_table(blow.sound, _usual(rest)))
        return scores


def _alike(one: "Sound", other: "Sound") -> bool:
    if one.peak > other.peak * 3 or other.peak > one.peak * 3:
        return False
    return distance(one.shape, other.shape) <= ALIKE


def _weight(group: "list[Blow]") -> int:
    """Five soft knocks outweigh one slam, but a crowd of faint ticks does not outweigh them."""
    return sum(sorted(each.weight for each in group)[-6:]) + len(group)


def _takes(group: "list[Blow]") -> int:
    return len({each.take for each in group})


def _usual(group: "list[Blow]") -> bytes:
    return usual([each.sound.shape for each in group])


def _middle(values: list[int]) -> int:
    return sorted(values)[len(values) // 2]
