"""Shortening players' names, so that the words around them need not be cut off."""

from ocky_device.gfx.font import SMALL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def short_name(name: str, width: int) -> str:
    """Initials for the later words, then the first word, then its start. A number is kept."""
    words = name.split() or [""]
    number = words.pop() if len(words) > 1 and words[-1].isdigit() and len(words[-1]) < 4 else ""
    forms = [words[:at] + [word[0] + "." for word in words[at:]] for at in range(len(words), 0, -1)]
    for form in forms + [words[:1]]:
        short = " ".join(form + [number]).rstrip()
        if SMALL.width(short) <= width:
            return short
    start, mark = words[0][: max(1, width // 6)], number or "."
    while len(start) > 1 and (SMALL.width(start + mark) > width or start[-1] in "-'."):
        start = start[:-1]
    return start + mark if SMALL.width(start + mark) <= width else number or start


def some_of(names: list[str], width: int, whole: bool = True) -> str:
    """As many as fit, and a count of the rest. Unless `whole`, there are others uncounted."""
    for count in range(len(names), 0, -1):
        more = " + more" if not whole else f" +{len(names) - count}" * (count < len(names))
        if SMALL.width(", ".join(names[:count]) + more) <= width:
            return ", ".join(names[:count]) + more
    return short_name(names[0], width - SMALL.width(more)) + more


def squeezed(text: str, names: "Sequence[str]", width: int) -> str:
    """The text with any of those names in it shortened, the longest most, to fit in small type."""
    rest, found = text, []
    for _, name in sorted([(-len(name), name) for name in map(SMALL.readable, names)]):
        if name in rest:
            rest = rest.replace(name, "", 1)
            found.append(name)
    room = width - SMALL.width(rest)
    while found:
        name = found.pop()
        short = short_name(name, room // (len(found) + 1))
        room -= SMALL.width(short)
        text = text.replace(name, short, 1)
    return text
