"""How like a knock a sound is: a sure one, a possible one, or none and why."""

from ocky_common.knock import detail, network, reasons, version_one
from ocky_common.knock.shape import FIRM, FIRMEST, LEVEL, PER_DECIBEL, SOFTEST, TONE
from ocky_common.knock.sound import NEVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from array import array

    from ocky_common.knock.profile import Profile
    from ocky_common.knock.sound import Sound

# By sensitivity: sixteenths of the least peak, and the decibels by which soft sounds are lifted.
PEAK_SIXTEENTHS = (0, 40, 26, 16, 9, 5)
LIFTS = (0, 0, 0, 0, 8, 16)
BAR_PER_STEP = 10


def least_peak(profile: "Profile", sensitivity: int) -> int:
    peak, marked = profile.peak, profile.marks.table
    if marked:
        level = max(0, marked[LEVEL] - SOFTEST)
        peak = min(peak, (6 + level % 6 << level // 6) // 6)
    return peak * PEAK_SIXTEENTHS[sensitivity] + 15 >> 4


def on_table(sound: "Sound", table: bytes, lift: int = 0) -> int:
    """0 or more for a knock on the table with that tone, if it is loud enough."""
    if not sound.gist:
        return NEVER
    level, usual = sound.shape[LEVEL], table[LEVEL]
    level = min(max(level, min(level + lift, usual)), usual + FIRMEST)
    shape = sound.shape[:LEVEL] + bytes([level]) + sound.shape[TONE:]
    return network.same_table(shape, sound.gist, table)


def judge(
    sound: "Sound", profile: "Profile", sensitivity: int, history: "array[int]", now: int
) -> None:
    shape, marks, lift = sound.shape, profile.marks, LIFTS[sensitivity]
    worth, voice = network.at_a_glance(shape)
    score = NEVER
    if worth >= 0:
        score, sound.likeness, sound.gist = network.any_table(detail.added(shape, history, now))
    tables = [each for each in (profile.tone, marks.table) if each]
    firm = min([FIRM] + [each[LEVEL] for each in tables])
    faintness = PER_DECIBEL * max(0, firm - lift - shape[LEVEL])
    eagerness = BAR_PER_STEP * max(0, sensitivity - 3)
    score = NEVER if profile.taught else score - faintness + eagerness
    for table in tables:
        if score < 0:
            bar = profile.bar if table is profile.tone else 0
            score = max(score, on_table(sound, table, lift) - bar + eagerness)

    least = least_peak(profile, sensitivity)
    if sound.peak < max(least, 2 * sound.noise):
        sound.reason = reasons.SOFT
    elif score < 0 and profile.version == "1":
        start = now - sound.age
        sound.reason = version_one.objection(profile.old, sound, sensitivity, history, start)
    elif score < 0:
        vocal = voice >= max(0, sound.likeness)
        sound.reason = reasons.why_not(shape, profile.tone or marks.table, vocal)
    if not sound.reason and marks.rule_out(shape[:TONE], profile.tone):
        sound.reason = reasons.MARKED

    sound.knock, blow = not sound.reason, sound.likeness - faintness
    sound.possible = not sound.knock and max(blow, score) >= 0 and 4 * sound.peak >= least
    if sound.knock:
        sound.sureness = max(50, min(100, 50 + score))
    elif sound.possible:
        sound.sureness = min(49, 5 + max(blow, score + 50) // 2)
