"""Games not being played, eight to a file, since a file takes whole 4 KB blocks."""

import json
import os

from ocky_common.checksums import add_checksum, checked_text
from ocky_device.store import files
from ocky_device.store.files import Damaged

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator, Sequence

FOLDER = files.ROOT + "/packs"
GAMES_PER_PACK = 8
HEAD = "@ "
USUAL_HEAD = 144  # bytes
PLAYERS_KEPT, TITLE_KEPT = 60, 30  # characters, in an entry


class Entry:
    """What is known of a game without replaying it."""

    def __init__(
        self,
        number: int,
        size: int,
        crc: int,
        finished: bool,
        identity: str,
        game: str,
        date: str,
        players: str,
        title: str = "",
    ) -> None:
        self.number = number
        self.size = size
        self.crc = crc
        self.finished = finished
        self.id = identity
        self.game = game
        self.date = date
        self.players = players
        self.title = title  # of a tally, which could be any game
        self.offset = 0  # of its record in the pack

    def fields(self) -> list[object]:
        found: list[object] = [self.number, self.size, self.crc, self.finished]
        found += [self.id, self.game, self.date, self.players]
        return found + [self.title] * bool(self.title)


def describe(
    number: int,
    record: "Iterable[bytes]",
    headers: list[tuple[int, str, str]],
    finished: bool,
    names: "Sequence[str]" = (),
) -> Entry:
    """`names` include those who joined, where the game has been replayed."""
    size, crc = files.checksum(record)
    about = {key: value for _, key, value in headers}
    players = ", ".join(names or [value for _, key, value in headers if key == "player"])
    identity, game, date = (about.get(key, "") for key in ("id", "game", "date"))
    title = (about.get("name") or about.get("title", ""))[:TITLE_KEPT] if game == "tally" else ""
    return Entry(
        number, size, crc, finished, identity, game, date[:16], players[:PLAYERS_KEPT], title
    )


def pack_of(number: int) -> int:
    return number // GAMES_PER_PACK


def path_of(pack: int) -> str:
    return f"{FOLDER}/{pack}"


def all_packs() -> list[int]:
    return sorted(int(name) for name in os.listdir(FOLDER) if name.isdigit())


def entries(pack: int) -> list[Entry]:
    path = path_of(pack)
    found: list[Entry] = []
    try:
        file = open(path, "rb")
    except OSError as error:
        if error.errno != files.ENOENT:
            raise
        return found
    with file:
        offset, size = 0, file.seek(0, 2)
        while offset < size:
            file.seek(offset)
            line = file.read(USUAL_HEAD)  # readline alone would fetch a byte at a time
            line = line[: line.find(b"\n") + 1] or line + file.readline()
            text = checked_text(line)
            if text is None or not text.startswith(HEAD):
                raise Damaged(path)
            entry = Entry(*json.loads(text[len(HEAD) :]))
            entry.offset = offset + len(line)
            offset = entry.offset + entry.size
            found.append(entry)
    if offset != size:
        raise Damaged(path)
    return found


def record(entry: Entry, start: int = 0) -> "Iterator[bytes]":
    return files.chunks(path_of(pack_of(entry.number)), entry.offset + start, entry.size - start)


def verify(entry: Entry) -> None:
    if files.checksum(record(entry)) != (entry.size, entry.crc):
        raise Damaged(path_of(pack_of(entry.number)))


def head(entry: Entry) -> bytes:
    return add_checksum(HEAD + json.dumps(entry.fields()))


def put(entry: Entry, new_record: "Iterable[bytes]", kept: list[Entry]) -> None:
    """Adds the game to the pack that has those, or replaces the one with its number."""
    pack = pack_of(entry.number)
    if entry.fields() in [old.fields() for old in kept]:
        return

    def pieces() -> "Iterator[bytes]":
        yield from _copy([old for old in kept if old.number != entry.number])
        yield head(entry)
        yield from new_record

    files.replace(path_of(pack), pieces())


def drop(pack: int, numbers: list[int]) -> None:
    before = entries(pack)
    kept = [entry for entry in before if entry.number not in numbers]
    if not kept:
        files.remove(path_of(pack))
        files.remove(path_of(pack) + "-synced")
    elif len(kept) < len(before):
        files.replace(path_of(pack), _copy(kept))


def _copy(kept: list[Entry]) -> "Iterator[bytes]":
    for entry in kept:
        yield head(entry)
        yield from record(entry)


def synced(pack: int) -> list[int]:
    """The checksums of the records in this pack that a PC is known to hold."""
    path = path_of(pack) + "-synced"
    return [int(line) for line in files.good_lines(path)]


def mark_synced(pack: int, checksums: list[int]) -> None:
    if checksums != synced(pack):
        files.replace(path_of(pack) + "-synced", [add_checksum(str(crc)) for crc in checksums])
