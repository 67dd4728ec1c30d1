"""Puts a refusal into words. The network has already decided: this names what stood out most."""

from ocky_common.knock.shape import BANDS, DEPTH, LEVEL, OUTLINE, OUTLINE_BEFORE, RISES

SOFT = "too soft"
LONG = "lasts too long"
SLOW = "starts too slowly"
NOISY = "noise before it"
VOICE = "like a voice"
UNLIKE = "not like a knock"
ECHO = "an echo"
MARKED = "marked as no knock"

_START = OUTLINE + OUTLINE_BEFORE


def no_blow(shape: bytes) -> str:
    """Why this, heard in a quiet room, cannot be a blow on any table; or ""."""
    if max(shape[OUTLINE : _START - 4]) > DEPTH - 6:
        return NOISY
    if max(shape[_START + 6 : RISES]) > DEPTH + 1:
        return SLOW
    return LONG if max(shape[RISES - 4 : RISES]) > DEPTH - 2 else ""


def why_not(shape: bytes, table: bytes, vocal: bool) -> str:
    """`table` is the usual tone of a taught knock, or empty."""
    stark = no_blow(shape)
    if vocal and stark in ("", NOISY):
        return VOICE
    return stark or (_unlike(shape, table) if table else _unlike_any(shape))


def _unlike_any(shape: bytes) -> str:
    if max(shape[RISES - 4 : RISES]) > DEPTH - 8:
        return LONG
    if max(shape[_START + 3 : _START + 6]) < DEPTH - 26:
        return "only a click"
    return "too light" if shape[LEVEL] < 55 else UNLIKE


def _unlike(shape: bytes, table: bytes) -> str:
    """Each difference is in decibels, or scaled to match."""
    spans = range(2 * BANDS, LEVEL, BANDS)
    longer = sum(max(shape[at : at + BANDS]) - max(table[at : at + BANDS]) for at in spans) // 4
    tone = sum(
        abs(max(shape[band], shape[band + BANDS]) - max(table[band], table[band + BANDS]))
        for band in range(BANDS)
    )
    differences = (
        (tone * 3 // (2 * BANDS), "wrong tone"),
        (longer, LONG),
        (-longer, "too short"),
        (table[LEVEL] - shape[LEVEL] - 4, SOFT),
    )
    return max(differences)[1]
