"""A word list that is searched in its file, a few bytes at a time.

The file is a graph in which words share beginnings and endings: see docs/reference/words.md.
A node is an int that stands for the letters so far, and is 0 if no word begins with them.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
ANY_LETTER = (1 << 26) - 1  # a set of letters is a mask: bit 0 is A
LONGEST = 15
MAGIC, COMPACT_MAGIC = b"ockyW1", b"ockyW2"
HEADER = 18  # the magic, then three bytes each: words, length, root, root with disputed words
EDGE = 3
LAST, ENDS_WORD, FAR = 0x20, 0x40, 0x80  # in an edge's first byte, above its letter
CACHED_NODES = 12


class Lexicon:
    """`read(offset, count)` gives the file's bytes. Raises ValueError if it is no word list.

    With `familiar`, a walk from `root` meets only everyday words. `in` still knows them all.
    """

    def __init__(
        self, read: "Callable[[int, int], bytes]", disputed: bool = False, familiar: bool = False
    ) -> None:
        header = read(0, HEADER + EDGE)
        self.count, length, plain, wider, everyday = (
            int.from_bytes(header[at : at + 3], "little") for at in range(6, HEADER + EDGE, 3)
        )
        self.compact = header[:6] == COMPACT_MAGIC
        self.size = HEADER + length * (1 if self.compact else EDGE)
        if not (self.compact or header[:6] == MAGIC) or len(read(self.size - 1, 2)) != 1:
            raise ValueError("not a word list, or not the whole of one")
        if not self.compact:
            everyday = everyday >> 8 | (everyday & FAR) << 9
        self._all = (wider if disputed else plain) << 1
        self.root = everyday << 1 if familiar and everyday else self._all
        self._read, self._disputed, self._familiar = read, disputed, familiar
        self._cache: dict[int, bytes] = {}

    def choosing(self, disputed: bool) -> "Lexicon":
        """The same list, with the disputed two-letter words on or off."""
        return Lexicon(self._read, disputed, self._familiar)

    def familiar(self) -> "Lexicon":
        return Lexicon(self._read, self._disputed, True)

    def __contains__(self, word: str) -> bool:
        """In either case."""
        return self.is_word(self.follow(self._all, word))

    @staticmethod
    def is_word(node: int) -> bool:
        return node & 1 == 1

    def follow(self, node: int, letters: str) -> int:
        """The node reached by those letters, or 0."""
        for code in letters.encode():
            letter = (code | 32) - 97
            found = self.children(node, 1 << letter) if 0 <= letter < 26 else None
            if not found:
                return 0
            node = found[0][1]
        return node

    def children(self, node: int, wanted: int = ANY_LETTER) -> list[tuple[int, int]]:
        """Each letter (0 is A) of the mask `wanted` that can come next, and its node."""
        found: list[tuple[int, int]] = []
        if node < 2:
            return found
        edges = self._cache.get(node)
        if edges is None:
            if len(self._cache) == CACHED_NODES:
                self._cache.clear()
            if self.compact:
                edges = self._read(HEADER + (node >> 1), 4 * 26)
            else:
                edges = self._read(HEADER + EDGE * (node >> 1), EDGE * 26)
            self._cache[node] = edges
        if self.compact:
            return _compact_children(edges, node >> 1, wanted)
        at = 0
        # The masks are written out because this loop is most of a computer player's time.
        while True:
            head = edges[at]
            if wanted >> (head & 0x1F) & 1:
                child = head >> 7 << 17 | edges[at + 2] << 9 | edges[at + 1] << 1 | head >> 6 & 1
                found.append((head & 0x1F, child))
            if head & 0x20 or wanted >> (head & 0x1F) < 2:
                return found
            at += 3


def _compact_children(edges: bytes, start: int, wanted: int) -> list[tuple[int, int]]:
    found = []
    at = 0
    while True:
        head = edges[at]
        at += 1
        if head & 0x80:
            child = start + at if head & 0x20 else 0
        else:
            child = edges[at]
            if child < 0x40:
                at += 1
            elif child < 0xC0:
                child = child - 0x40 << 8 | edges[at + 1]
                at += 2
            else:
                child = child - 0xC0 << 16 | edges[at + 1] << 8 | edges[at + 2]
                at += 3
        if wanted >> (head & 0x1F) & 1:
            found.append((head & 0x1F, child << 1 | head >> 6 & 1))
        if head & 0x20 or wanted >> (head & 0x1F) < 2:
            return found


def mask_of(letters: str) -> int:
    """The mask of those letters, in either case. Anything else is ignored."""
    mask = 0
    for code in letters.encode():
        if 97 <= code | 32 <= 122:
            mask |= 1 << (code | 32) - 97
    return mask
