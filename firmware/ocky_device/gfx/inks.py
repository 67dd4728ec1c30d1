"""Colours. An ink is a foreground on a background, with the two blends that smooth text needs."""

from array import array

NIGHT = 0x0B1220
SLATE = 0x22304A
STEEL = 0x9AAAC4
WHITE = 0xFFFFFF
AMBER = 0xFFC233
GREEN = 0x4ADE80
RED = 0xC62828
BLUE = 0x1D4ED8

# Four colours for each ink, from background to foreground, in the byte order of the wire.
TABLE = array("H", (0, 0, 0, 0))
CLEAR = 0  # in a row of cells, leaves that cell alone
PAIRS: list[tuple[int, int]] = []  # foreground and background, from ink 1 on


def ink(foreground: int, background: int) -> int:
    pair = (foreground, background)
    if pair not in PAIRS:
        PAIRS.append(pair)
        for share in range(4):
            red, green, blue = (
                ((foreground >> shift & 255) * share + (background >> shift & 255) * (3 - share))
                // 3
                for shift in (16, 8, 0)
            )
            colour = red >> 3 << 11 | green >> 2 << 5 | blue >> 3
            TABLE.append(colour >> 8 | (colour & 255) << 8)
    return PAIRS.index(pair) + 1


PLAIN = ink(WHITE, NIGHT)
FAINT = ink(STEEL, NIGHT)
ACCENT = ink(AMBER, NIGHT)
GOOD = ink(GREEN, NIGHT)
PANEL = ink(WHITE, SLATE)
PANEL_FAINT = ink(STEEL, SLATE)
CHOSEN = ink(NIGHT, AMBER)
NOTICE = ink(NIGHT, WHITE)
ALERT = ink(WHITE, RED)
CHEER = ink(NIGHT, GREEN)
