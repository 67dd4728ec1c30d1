"""Each saved game's result, kept beside its pack so that lists and statistics need no replay."""

import gc
import json
from binascii import crc32

from ocky.phone.engine import files as page_files
from ocky.phone.engine.start import GARBAGE
from ocky.phone.engine.table import took
from ocky_core import games
from ocky_core.match import Match
from ocky_core.missing import UnreadSetup
from ocky_core.record import leading_headers, read_setup
from ocky_core.setup import Setup
from ocky_core.text import is_digits
from ocky_device.store import files, packs
from ocky_stats.entry import Entry, restored, summarise

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Generator
    from typing import Any, TypeVar

    from ocky_device.app import App

    Answer = TypeVar("Answer")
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
        "finished": bool(entry.outcome) or entry.missing,
        "needs": entry.game * entry.missing,
        "lost": entry.lost,
        "sides": sides,
        "players": [seat.name for seat in entry.seats],
        "took": took(entry.minutes) if entry.outcome else "",
    }


def _cached(stored: packs.Entry, record: bytes) -> "Cached":
    """A game that these rules cannot open is listed still, so that it can be shared or deleted."""
    lines = [line[5:].decode() for line in record.split(b"\n") if line[5:6] not in b"#"]
    try:
        headers = leading_headers(lines)
        setup = read_setup(headers, Setup if games.has(stored.game) else UnreadSetup)
        entry = entry_of(Match(setup, lines[len(headers) :]), stored.number)
    except Exception:  # a fault in one game's rules must not hide all the others
        title = stored.title or (games.title(stored.game) if games.has(stored.game) else "")
        row = {"number": stored.number, "date": _date(stored.date)[0], "finished": True}
        row.update({"title": title or stored.game, "game": stored.game, "sides": []})
        return [stored.number, stored.crc, dict(row, players=stored.players.split(", ")), None]
    return [stored.number, stored.crc, row_of(entry), None if entry.missing else entry.fields()]


def _lines(pack: int) -> list[bytes]:
    return page_files.contents(f"{FOLDER}/{pack}").split(b"\n")


class Results:
    """A file has three lines: what it was made from, the rows, and the rest."""

    def __init__(self, app: "App", build: str) -> None:
        self._app, self._build = app, build
        self._jobs = 0
        self._packs: list[int] = []
        self._caught_up_at = -1  # the count of changes to the packs then

    def _stamp(self, pack: int) -> bytes:
        return f"{self._build} {crc32(page_files.contents(packs.path_of(pack)))}".encode()

    def _make(self, pack: int, progress: "Progress") -> "Generator[Progress, None, None]":
        """Only the games that have changed are replayed, unless the rules have."""
        store, lines = self._app.store, _lines(pack)
        known: dict[tuple[int, int], Cached] = {}
        if lines[0].startswith(self._build.encode()):
            for row, (number, crc, fields) in zip(json.loads(lines[1]), json.loads(lines[2])):
                known[number, crc] = [number, crc, row, fields]
        store.entries(pack)  # which mends a damaged pack
        stamp, data, found = self._stamp(pack), page_files.contents(packs.path_of(pack)), []
        for stored in packs.entries(pack):
            record = data[stored.offset : stored.offset + stored.size]
            if crc32(record) != stored.crc:
                store.mend(packs.path_of(pack))
                return
            found.append(known.get((stored.number, stored.crc)) or _cached(stored, record))
            yield progress
        rest = [(number, crc, fields) for number, crc, _, fields in found]
        texts = json.dumps([one[2] for one in found]), json.dumps(rest)
        files.write(f"{FOLDER}/{pack}", [b"\n".join([stamp] + [text.encode() for text in texts])])

    def _catch_up(self) -> "Generator[Progress, None, None]":
        """It looks again if a game was put away, mended or deleted during the pauses."""
        while True:
            self._app.store.pack_parked()
            changes = page_files.changes.get(packs.FOLDER, 0)
            if changes == self._caught_up_at:
                return
            self._packs = every = packs.all_packs()
            for done, pack in enumerate(every):
                if not page_files.contents(f"{FOLDER}/{pack}").startswith(
                    self._stamp(pack) + b"\n"
                ):
                    yield from self._make(pack, (done, len(every)))
            self._caught_up_at = changes

    def _live(self) -> list[Entry]:
        live, match = self._app.store.live, self._app.session.match
        return [entry_of(match, live.number)] if live and match else []

    def rows(self) -> "Generator[Progress, None, bytes]":
        """Lists of them, as JSON. Where a game is in two, the later one has it as it is now."""
        yield from self._catch_up()
        live = json.dumps([row_of(entry) for entry in self._live()])
        return b"[" + b",".join([_lines(pack)[1] for pack in self._packs] + [live.encode()]) + b"]"

    def using_entries(
        self, job: "Callable[[list[Entry]], Generator[Progress, None, Answer]]"
    ) -> "Generator[Progress, None, Answer]":
        """Gives the job every game, oldest first.

        No garbage is collected meanwhile, and nothing is kept afterwards: every allocation in a
        large heap with holes in it has to search them all, which would slow each later tap too.
        """
        yield from self._catch_up()
        memory: Any = gc
        self._jobs += 1
        memory.threshold(-1)
        try:
            return (yield from job((yield from self._entries())))
        finally:
            self._jobs -= 1
            memory.threshold(-1 if self._jobs else GARBAGE)

    def _entries(self) -> "Generator[Progress, None, list[Entry]]":
        found: list[Entry] = []
        for pack in self._packs:
            found += [restored(fields) for _, _, fields in json.loads(_lines(pack)[2]) if fields]
            yield 0, 0
        for entry in self._live():
            found = [one for one in found if one.number != entry.number] + [entry]
        # Through a dict, which jumbles them: MicroPython's sort is very slow on what is in order.
        by_time = {f"{one.date} {one.number:9d}": one for one in found}
        return [by_time[key] for key in sorted(by_time)]
