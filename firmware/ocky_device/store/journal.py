"""The game being played, saved a line at a time.

Appending to a large littlefs file erases a block every time, but a small file lives in its
folder's log. So events go to a small tail, which is moved onto the body now and then. The tail
begins with the size that the body had then, which tells after a power cut whether it was moved.
"""

from ocky_common.checksums import add_checksum, checked_text
from ocky_core.record import leading_headers, split_header
from ocky_device.store import files
from ocky_device.store.files import Damaged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

TIDY_TAIL = 190  # bytes: under this, an event costs one 256-byte page
LONGEST_TAIL = 480
COMMENT = ord("#")


def journal_pieces(number: int, record: "Iterable[bytes]") -> "Iterator[bytes]":
    yield add_checksum(f"game {number}")
    yield from record


class Journal:
    def __init__(self, path: str) -> None:
        self.path = path
        self.progress: Callable[[int, int], None] | None = None  # told the bytes replayed, of all
        self._checked = False
        self.tail_path = path + "-tail"
        self._body_size = files.size_of(path)
        self._tail = b""  # the events in the tail file, kept here too
        for line in files.raw_lines(path):
            self.number = self._number(line, "game ", path)
            self._start = len(line)
            break
        else:
            raise Damaged(path)
        if files.size_of(self.tail_path):
            head, newline, events = b"".join(files.chunks(self.tail_path)).partition(b"\n")
            after = self._number(head + newline, "after ", self.tail_path)
            if after > self._body_size:
                raise Damaged(path)
            if after == self._body_size:
                self._tail = events

    @staticmethod
    def _number(line: bytes, prefix: str, path: str) -> int:
        text = checked_text(line)
        if text is None or not text.startswith(prefix):
            raise Damaged(path)
        return int(text[len(prefix) :])

    @staticmethod
    def create(path: str, number: int, record: "Iterable[bytes]") -> "Journal":
        """Replaces any journal there, which must have been settled or be of no further use."""
        files.remove(path + "-tail")
        files.replace(path, journal_pieces(number, record))
        return Journal(path)

    def record(self, start: int = 0) -> "Iterator[bytes]":
        """The stored record from that offset on, checksums and all."""
        in_body = self._body_size - self._start
        yield from files.chunks(self.path, self._start + start, in_body - start)
        yield self._tail[max(0, start - in_body) :]

    def size(self) -> int:
        return self._body_size - self._start + len(self._tail)

    def _stored_lines(self, start: int) -> "Iterator[list[bytes]]":
        rest = b""
        for chunk in self.record(start):
            lines = (rest + chunk).split(b"\n")
            rest = lines.pop()
            if len(rest) > files.LONGEST_LINE:
                break
            yield lines
        if rest:
            raise Damaged(self.path)

    def checked_lines(self, start: int = 0) -> "Iterator[str]":
        for lines in self._stored_lines(start):
            for line in lines:
                text = checked_text(line + b"\n")
                if not text:
                    raise Damaged(self.path)
                if text[0] != "#":
                    yield text

    def raw_lines(self) -> "Iterator[bytes]":
        for lines in self._stored_lines(0):
            for line in lines:
                yield line + b"\n"

    def headers(self) -> list[tuple[int, str, str]]:
        return leading_headers(self.checked_lines())

    def __iter__(self) -> "Iterator[str]":
        """The events. Their checksums are checked only the first time through."""
        in_headers, checked = True, self._checked
        done, size = 0, self.size()
        for lines in self._stored_lines(0):
            if self.progress:
                self.progress(done, size)
            done += files.CHUNK
            for line in lines:
                text = line[5:].decode() if checked else checked_text(line + b"\n")
                if not text:
                    raise Damaged(self.path)
                if line[5] != COMMENT:
                    in_headers = in_headers and split_header(text) is not None
                    if not in_headers:
                        yield text
        self._checked = True

    def append(self, line: str) -> None:
        """Returns once the line would survive a power cut."""
        checked_line = add_checksum(line)
        if len(self._tail) + len(checked_line) > LONGEST_TAIL:
            self._move_tail(checked_line)
            return
        with open(self.tail_path, "wb") as file:
            file.write(add_checksum(f"after {self._body_size}") + self._tail + checked_line)
        self._tail += checked_line

    def untidy(self) -> bool:
        return len(self._tail) > TIDY_TAIL

    def settle(self) -> None:
        """Moves the tail onto the body. Takes an erase, so it is best done while nobody waits."""
        if self._tail:
            self._move_tail(b"")
            files.remove(self.tail_path)

    def _move_tail(self, extra: bytes) -> None:
        with open(self.path, "ab") as file:
            file.write(self._tail + extra)
        self._body_size += len(self._tail) + len(extra)
        self._tail = b""
