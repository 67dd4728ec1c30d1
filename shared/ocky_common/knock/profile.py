"""What a knock on this table is like, and the text that keeps it."""

from ocky_common.knock import version_one
from ocky_common.knock.marks import Marks
from ocky_common.knock.shape import BANDS, MOST, STRUCK, TONE

HEADING = "ocky-knock"
# Each version's lines: the name, how many numbers follow, and the largest that they may be.
LINES = {
    "1": version_one.LINES,
    "2": (("peak", 1, 4095), ("bar", 1, 200), ("shape", 93, MOST)),
    "3": (("peak", 1, 4095), ("bar", 1, 200), ("tone", TONE, MOST)),
}
MARKS = ("knock", "other")  # lines that any version may have, each with a tone
FIRST, LATER = -3, 4  # decibels by which a tone's spans usually exceed those of version 2
LEEWAY = 12  # of score, since such a tone is only near to what a lesson would give
LEAST_PEAK = 250  # ADC counts, untaught


class Profile:
    """Untaught until a `Learner`, `from_text` or the players' marks fill it in."""

    def __init__(self, peak: int = LEAST_PEAK, bar: int = 0, tone: bytes = b"") -> None:
        self.peak = peak  # the least that counts
        self.bar = bar  # the least score that counts: above 0 if card play came too close
        self.tone = tone  # of the lesson's usual knock
        self.marks = Marks()
        self.version = "3"
        self.old: dict[str, list[int]] = {}  # an earlier version's lines, as they were read

    @property
    def taught(self) -> bool:
        return bool(self.tone or self.old or self.marks.table)

    def to_text(self) -> str:
        values = self.old or {"peak": [self.peak], "bar": [self.bar], "tone": list(self.tone)}
        rows: list[tuple[str, list[int]]] = [("untaught", [])]
        if self.tone or self.old:
            rows = [(name, values[name]) for name, _, _ in LINES[self.version]]
        rows += [("knock", list(tone)) for tone in self.marks.knocks]
        rows += [("other", list(tone)) for tone in self.marks.others]
        lines = (" ".join([name] + [str(n) for n in numbers]) + "\n" for name, numbers in rows)
        return f"{HEADING} {self.version}\n" + "".join(lines)

    @staticmethod
    def from_text(text: str) -> "Profile":
        """Raises ValueError, whose message starts "line N: " if one line is at fault."""
        lines = text.replace("\ufeff", "").replace("\r\n", "\n").replace("\r", "\n").split("\n")
        rows = [(n + 1, line.split("#")[0].lower().split()) for n, line in enumerate(lines)]
        rows = [row for row in rows if row[1]]
        if not rows or rows[0][1][0] != HEADING:
            raise ValueError(f"not a knock profile, which starts '{HEADING} 3'")
        version = " ".join(rows[0][1][1:])
        if version not in LINES:
            raise ValueError(f"line {rows[0][0]}: not version 1, 2 or 3; learn the table again")
        profile = _from_lesson(version, [row for row in rows[1:] if row[1][0] not in MARKS])
        for number, words in rows[1:]:
            if words[0] in MARKS:
                profile.marks.add(bytes(_numbers(number, words, TONE, MOST)), words[0] == "knock")
        return profile


def _from_lesson(version: str, rows: "list[tuple[int, list[str]]]") -> Profile:
    if [words for _, words in rows] == [["untaught"]]:
        return Profile()
    wanted = {name: (count, most) for name, count, most in LINES[version]}
    found = {}
    for number, words in rows:
        if words[0] not in wanted:
            raise ValueError(f"line {number}: '{words[0][:20]}' is unknown or repeated")
        found[words[0]] = _numbers(number, words, *wanted.pop(words[0]))
    if wanted:
        raise ValueError(f"cut short: it has no {min(wanted)} line")
    profile = Profile(found["peak"][0], found.get("bar", [0])[0])
    if version == "3":
        profile.tone = bytes(found["tone"])
    else:
        profile.version, profile.old = version, found
    if version == "2":
        profile.tone, profile.bar = _tone_of(found["shape"]), profile.bar - LEEWAY
    return profile


def _numbers(number: int, words: list[str], count: int, most: int) -> list[int]:
    values = [int(w) if len(w) < 5 and not w.strip("0123456789") else -1 for w in words[1:]]
    if len(values) != count or min(values) < 0 or max(values) > most:
        amount = "a number" if count == 1 else f"{count} numbers"
        raise ValueError(f"line {number}: {words[0]} needs {amount} from 0 to {most}")
    return values


def _tone_of(shape: list[int]) -> bytes:
    """Version 2 has the same bands, each with two spans before the six."""
    levels = (
        (shape[8 * band + 2 + span], LATER if span else FIRST)
        for span in range(STRUCK)
        for band in range(BANDS)
    )
    return bytes([level and max(0, level + gain) for level, gain in levels] + shape[-1:])
