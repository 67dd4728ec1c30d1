"""Judges by a version 1 profile, which holds too little of its table to be given a tone.

`lead`, `head`, `body` and `tail` say how many decibels each part of a sound lies below its peak,
and `before` and `after` say the same of the highest sample ahead of it and past its head. `tone`
holds each band's share of the head, and then of the body; `share` is the body's part of the whole.
"""

from array import array

from ocky_common.knock import reasons
from ocky_common.knock.scans import (
    LIFT,
    decibels,
    energy_of,
    first_above,
    head_and_body,
    highest,
    root,
)
from ocky_common.knock.sound import MS, Sound

LINES = (
    ("peak", 1, 4095),
    ("leeway", 1, 150),
    ("rise", 1, 99),
    ("before", 1, 99),
    ("head", 1, 99),
    ("body", 1, 99),
    ("tail", 1, 99),
    ("after", 1, 99),
    ("share", 1, 100),
    ("tone", 16, 100),
)
# The feedback terms of eight band-pass filters, from 90 to 3,350 Hz.
FILTERS = (
    (7923, 3846),
    (7698, 3698),
    (7170, 3443),
    (5984, 3101),
    (3862, 2855),
    (527, 2622),
    (-2999, 2510),
    (-5668, 2401),
)
RAILS = 1900  # ADC counts; a peak this high has probably been clipped
CHATTER = 24  # decibels below the peak: talk and cards may fill a knock's tail up to here
CLEAR = 9  # and their peaks may reach up to here
RINGING = 16  # decibels allowed for the first of a double knock


def objection(
    lines: dict[str, list[int]], sound: Sound, sensitivity: int, history: "array[int]", start: int
) -> str:
    """Why this is no knock, or ""."""
    top = decibels(sound.peak * sound.peak)

    def usual(name: str) -> int:
        return lines[name][0]

    def quietness(from_ms: int, to_ms: int) -> int:
        energy = energy_of(history, start + from_ms * MS, start + to_ms * MS)
        return top - decibels(energy // (2 * (to_ms - from_ms)))

    def highest_below(from_ms: int, to_ms: int) -> int:
        return top - decibels(highest(history, start + from_ms * MS, start + to_ms * MS) ** 2)

    lead = quietness(-48, -16) + RINGING * sound.follows_knock
    before = highest_below(-48, -12) + RINGING * sound.follows_knock
    if before < min(usual("before") - 3, CLEAR) or lead < min(usual("before"), 16):
        return reasons.NOISY
    risen = first_above(history, start, start + 16 * MS, sound.peak * 3 // 5)
    if (risen - start) // MS > usual("rise") + 4:
        return reasons.SLOW
    head, body = quietness(0, 12), quietness(12, 36)
    clipped = max(0, 7 - head) * 2 if sound.peak >= RAILS else 0
    background = min(lead - 6, CHATTER)
    if (
        head + clipped < usual("head") - 5
        or body + clipped < min(usual("body") - 7, background - 4)
        or quietness(40, 56) + clipped < min(usual("tail") - 9, background)
        or highest_below(16, 56) + clipped < min(usual("after") - 6, CLEAR)
    ):
        return reasons.LONG
    if head > usual("head") + 5 or (usual("body") < CHATTER and body > usual("body") + 8):
        return "too short"
    total = 0
    for band, size in enumerate(_tone(history, start, sound.peak)):
        share = usual("share") if band >= len(FILTERS) else 100 - usual("share")
        total += (size - lines["tone"][band]) ** 2 * share
    return "wrong tone" if root(total // 100) > usual("leeway") + 3 * (sensitivity - 3) else ""


def _tone(history: "array[int]", start: int, peak: int) -> list[int]:
    heads, bodies = [], []
    for first, second in FILTERS:
        terms = array("i", ((1 << 22) // peak, first + LIFT, second, 0))
        heads.append(head_and_body(history, start - MS, terms))
        bodies.append(terms[3])
    return [root(each // (sum(part) // 10000 + 1)) for part in (heads, bodies) for each in part]
