"""Each saved game's result, kept beside its pack so that lists and statistics need no replay."""

import json
from binascii import crc32

from ocky.phone.engine import files as page_files
from ocky.phone.engine.table import took
from ocky_core import games
from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.record import leading_headers, read_setup
from ocky_core.words import is_digits
from ocky_device.store import files, packs
from ocky_stats.entry import Entry, summarise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from ocky_device.app import App

    Cached = list[Any]  # a game's number, its checksum, its row of the list, and its entry's fields
    Progress = tuple[int, int]  # how much is done, and of how much

FOLDER = "/results"


def _date(header: str) -> tuple[str, bool]:
    """As ocky writes it. A date that someone typed in another way is left to the PC."""
    approximate = header.startswith("about ")
    text = header[len("about ") * approximate :][:16].replace("T", " ")
    shape = "".join(["0" if is_digits(char) else char for char in text])
    size = 16 if shape == "0000-00-00 00:00" else 10 * shape.startswith("0000-00-00")
    return text[:size], approximate


def entry_of(match: Match, number: int) -> Entry:
    date, approximate = _date(match.setup.about.get("date", ""))
    return summarise(match, "", (date, approximate, number))


def row_of(entry: Entry) -> dict[str, object]:
    sides = [(entry.side_name(one), entry.result_of(one), one.won) for one in entry.sides()]
    return {
        "number": entry.number,
        "date": entry.date,
        "title": entry.title or entry.game_name,
        "game": entry.game_name,
        "finished": bool(entry.outcome),
        "lost": entry.lost,
        "sides": sides,
        "players": [seat.name for seat in entry.seats],
        "took": took(entry.minutes),
    }


def _cached(stored: packs.Entry, record: bytes) -> "Cached":
    """A game that these rules cannot open is listed still, so that it can be shared or deleted."""
    lines = [line[5:].decode() for line in record.split(b"\n") if line[5:6] not in b"#"]
    try:
        headers = leading_headers(lines)
        entry = entry_of(Match(read_setup(headers), lines[len(headers) :]), stored.number)
    except Refused:
        title = stored.title or (games.title(stored.game) if stored.game in games.ids() else "")
        row = {"number": stored.number, "date": _date(stored.date)[0], "finished": True}
        row.update({"title": title or stored.game, "game": stored.game, "sides": []})
        return [stored.number, stored.crc, dict(row, players=stored.players.split(", ")), None]
    return [stored.number, stored.crc, row_of(entry), entry.fields]


class Results:
    """A file has three lines: what it was made from, the rows, and the rest."""

    def __init__(self, app: "App", build: str) -> None:
        self._app, self._build = app, build
        self._entries: dict[int, tuple[bytes, list[Entry]]] = {}  # by pack, with its first line

    def _stamp(self, pack: bytes) -> bytes:
        return f"{self._build} {crc32(pack)}".encode()

    def _fresh(self, pack: int) -> "Generator[None, None, list[bytes]]":
        store, path, source = self._app.store, f"{FOLDER}/{pack}", packs.path_of(pack)
        lines = page_files.contents(path).split(b"\n")
        if lines[0] == self._stamp(page_files.contents(source)):
            return lines
        known: dict[tuple[int, int], Cached] = {}
        if lines[0].startswith(self._build.encode()):
            for row, (number, crc, fields) in zip(json.loads(lines[1]), json.loads(lines[2])):
                known[number, crc] = [number, crc, row, fields]
        found = []
        store.entries(pack)  # which mends a damaged pack
        data = page_files.contents(source)
        for stored in packs.entries(pack):
            record = data[stored.offset : stored.offset + stored.size]
            if crc32(record) != stored.crc:
                store.verify(stored.number)
                return (yield from self._fresh(pack))
            found.append(known.get((stored.number, stored.crc)) or _cached(stored, record))
            yield
        rest = [(number, crc, fields) for number, crc, _, fields in found]
        texts = json.dumps([one[2] for one in found]), json.dumps(rest)
        lines = [self._stamp(data)] + [text.encode() for text in texts]
        files.write(path, [b"\n".join(lines)])
        return lines

    def _every_pack(self) -> "Generator[Progress, None, list[tuple[int, list[bytes]]]]":
        """Again, if a game was put away or deleted during the pauses."""
        found: list[tuple[int, list[bytes]]] = []
        changes = -1
        while changes != page_files.changes.get(packs.FOLDER, 0):
            self._app.store.pack_parked()
            changes, every = page_files.changes.get(packs.FOLDER, 0), packs.all_packs()
            found = []
            for done, pack in enumerate(every):
                fresh = self._fresh(pack)
                try:
                    while True:
                        next(fresh)
                        yield done, len(every)
                except StopIteration as stop:
                    found.append((pack, stop.value))
                yield done, len(every)
            self._app.store.pack_parked()
        return found

    def _live(self) -> list[Entry]:
        live, match = self._app.store.live, self._app.session.match
        return [entry_of(match, live.number)] if live and match else []

    def rows(self) -> "Generator[Progress, None, list[str]]":
        """Lists as JSON. Where a game is in two, the later one has it as it is now."""
        found = yield from self._every_pack()
        live = json.dumps([row_of(entry) for entry in self._live()])
        return [lines[1].decode() for _, lines in found] + [live]

    def entries(self) -> "Generator[Progress, None, list[Entry]]":
        """Oldest first."""
        every = yield from self._every_pack()
        found: list[Entry] = []
        for done, (pack, lines) in enumerate(every):
            held = self._entries.get(pack)
            if not held or held[0] != lines[0]:
                entries = [Entry(fields) for _, _, fields in json.loads(lines[2]) if fields]
                held = self._entries[pack] = lines[0], entries
                yield done, len(every)
            found += held[1]
        for entry in self._live():
            found = [one for one in found if one.number != entry.number] + [entry]
        order = sorted([(one.date, one.number, at) for at, one in enumerate(found)])
        return [found[at] for _, _, at in order]
