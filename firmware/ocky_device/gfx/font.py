"""Fonts, read in place in flash. tools/build_fonts.py describes the files."""

from binascii import crc32

import ocky_image

from ocky_device.gfx.glyphs import measure

ELLIPSIS = "\x7f"
HEIGHT_AT = 5

# What to show for the present game's names where the fonts cannot draw them.
stand_ins: list[tuple[str, str]] = []


class Font:
    def __init__(self, name: str, fallback: "Font | None" = None) -> None:
        self.name, self.data = name, ocky_image.FILES[name + ".bin"]
        self.height = self.data[HEIGHT_AT]
        self.fallback = fallback  # the next size down

    def can_draw(self, text: str) -> bool:
        codes = text.encode()
        return measure(self.data, codes, len(codes)) >= 0

    def width(self, text: str) -> int:
        codes = text.encode()
        width = measure(self.data, codes, len(codes))
        return width if width >= 0 else self.width(self.readable(text))

    def readable(self, text: str) -> str:
        """The text with stand-ins for whatever the font lacks."""
        if self.can_draw(text):
            return text
        for name, stand_in in stand_ins:
            text = text.replace(name, stand_in)
        shown, strange = "", ""
        for char in text + "\n":
            code = ord(char)
            if self.can_draw(char) and not (strange and char == " "):
                if strange:
                    shown += f"Guest {crc32(strange.strip().encode()) % 900 + 100}"
                    shown += " " if strange[-1] == " " else ""
                shown, strange = shown + char, ""
            elif 0x2190 <= code < 0x2C00 or 0x1F000 <= code < 0x20000:
                shown += "*"  # an emoji
            elif not (0x300 <= code < 0x370 or 0x2000 <= code < 0x2070 or code == 0xFE0F):
                strange += char  # accents and joiners that stand alone are left out
        return shown[:-1]


SMALL = Font("small")
BODY = Font("body", SMALL)
LARGE = Font("large", BODY)
HUGE = Font("huge", LARGE)  # digits and signs only
SIDE = Font("side")  # ASCII only, reading downward


def name_players(names: list[str]) -> None:
    """Lets "Player 2" stand in for a name of which no letter can be drawn."""
    unreadable = [
        (name, f"Player {seat + 1}")
        for seat, name in enumerate(names)
        if not SMALL.can_draw(name) and not any(c > "@" and SMALL.can_draw(c) for c in name)
    ]
    stand_ins[:] = sorted(unreadable, key=lambda pair: -len(pair[0]))
