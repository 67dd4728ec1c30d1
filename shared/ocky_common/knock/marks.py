"""What the players have said of sounds during play. No one mark changes a verdict by itself."""

from ocky_common.knock.shape import TONE, distance

NEEDED = 3  # like knocks, to make a table
KEPT = 6  # of each kind. The oldest goes first, so a wrong one does not stay.
ALIKE = 105  # the furthest that two knocks on a table lie apart, even if one was spoken over
SAME = 60  # and that a sound lies from those that it is taken for


def usual(tones: "list[bytes]") -> bytes:
    """The mean, leaving out each place's highest and lowest if there are five or more."""
    trim = int(len(tones) > 4)
    count = len(tones) - 2 * trim
    places = ([tone[at] for tone in tones] for at in range(TONE))
    return bytes(
        (sum(each) - trim * (min(each) + max(each)) + count // 2) // count for each in places
    )


class Marks:
    def __init__(self) -> None:
        self.knocks: list[bytes] = []
        self.others: list[bytes] = []
        self.alike = 0  # how many of the knocks agree
        self.table = b""  # their usual tone, once enough do

    def add(self, tone: bytes, knock: bool) -> None:
        kept = self.knocks if knock else self.others
        kept.append(tone)
        del kept[:-KEPT]
        self._regroup()

    def remove(self, tone: bytes) -> None:
        for kept in (self.knocks, self.others):
            if tone in kept:
                kept.remove(tone)
        self._regroup()

    def rule_out(self, tone: bytes, table: bytes) -> bool:
        """Whether two sounds marked as no knock are nearer to this than any known knock is."""
        if len(self.others) < 2:
            return False
        nearest = min([SAME] + [distance(tone, each) for each in self.knocks + [table] if each])
        return sum(distance(tone, each) < nearest for each in self.others) >= 2

    def _regroup(self) -> None:
        group: list[bytes] = []
        for one in self.knocks:
            like = [other for other in self.knocks if distance(one, other) <= ALIKE]
            if len(like) >= len(group):
                group = like
        self.alike = len(group)
        self.table = usual(group) if len(group) >= NEEDED else b""
