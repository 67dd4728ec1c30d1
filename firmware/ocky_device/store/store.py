"""Every game on the device: one live journal, and packs. The live copy of a game outranks its
packed one, so each change is a single step that a power cut leaves done or not done.

Packing a game rewrites up to eight, so one that is left is only renamed, and packed soon after.
"""

import os

from ocky_common.checksums import add_checksum, checked_text
from ocky_common.flash_map import HEADROOM
from ocky_core.errors import Illegal
from ocky_device.store import files, packs, prefs, salvage
from ocky_device.store.files import Damaged
from ocky_device.store.journal import Journal, journal_pieces
from ocky_device.store.packs import Entry

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

    Recent = tuple[int, str, bool, str]  # its number, game, whether it is finished, and name

FORMAT = 1
FORMAT_FILE = files.ROOT + "/format"
LIVE_FOLDER = files.ROOT + "/live"
LIVE = LIVE_FOLDER + "/game"
NEXT = LIVE_FOLDER + "/next"
PARKED = (LIVE_FOLDER + "/parked", LIVE_FOLDER + "/parked-finished")
EARLY_WARNING = 48 * 1024


class Full(Exception):
    """No room can be made without dropping a game that no PC holds."""


class TooNew(Exception):
    """A later firmware wrote this flash, so this one must leave it alone."""


class Store:
    def __init__(self) -> None:
        self.notices: list[str] = []  # for the table to read
        self.live: Journal | None = None
        self.live_finished = False
        self.live_names: list[str] = []  # once its game has been replayed
        self._recent: list[Recent | None] = []  # empty until it has been looked up
        self._check_format()
        for folder in (LIVE_FOLDER, packs.FOLDER, prefs.FOLDER):
            files.make_folder(folder)
        files.remove(files.DRAFT)
        files.remove(files.INCOMING)
        there = [LIVE_FOLDER + "/" + name for name in os.listdir(LIVE_FOLDER)]
        self._parked = "".join([path for path in PARKED if path in there])
        self._parked_entry: Entry | None = None
        if NEXT in there and LIVE in there:
            files.remove(NEXT)
        elif NEXT in there:
            self._finish_parking()
        try:
            if files.size_of(LIVE + "-mended"):
                self.live = salvage.finish(LIVE)
            elif files.size_of(LIVE):
                self.live = Journal(LIVE)
        except (Damaged, OSError):
            self.mend(LIVE)

    def _check_format(self) -> None:
        files.make_folder(files.ROOT)
        found = list(files.good_lines(FORMAT_FILE))
        if not found:
            files.replace(FORMAT_FILE, [add_checksum(str(FORMAT))])
        elif found[0] != str(FORMAT):
            raise TooNew

    def prefs(self, name: str) -> prefs.Prefs:
        return prefs.Prefs(name, self.notices.append)

    def mend(self, path: str) -> None:
        if path.startswith(LIVE):
            self.live = salvage.live_game(LIVE, self._next_packed_number())
        elif path in PARKED:
            salvage.live_game(path, self.next_number())
        else:
            salvage.pack(path)
        self.notices.append(
            "A saved game was damaged. Its good lines are kept: check the scores. "
            "ocky sync copies the damaged file."
        )

    def packs(self) -> list[int]:
        found = self._all_packs()
        if self.live and packs.pack_of(self.live.number) not in found:
            found.append(packs.pack_of(self.live.number))
        return sorted(found)

    def entries(self, pack: int) -> list[Entry]:
        found = self._packed(pack)
        live = self.live
        if live and packs.pack_of(live.number) == pack:
            found = [entry for entry in found if entry.number != live.number]
            found.append(self._live_entry(live))
        return sorted(found, key=lambda entry: entry.number)

    def entry(self, number: int) -> "Entry | None":
        for entry in self.entries(packs.pack_of(number)):
            if entry.number == number:
                return entry
        return None

    def recent(self) -> "Recent | None":
        """The newest other game that is unfinished, or of another kind than the live one."""
        if not self._recent:
            kind = None
            if self.live:
                live = packs.describe(0, (), self.live.headers(), False)
                kind = (live.game, live.title)
            if self._parked_entry is None:
                self.pack_parked()
            found = [entry for pack in packs.all_packs()[-2:] for entry in self._read_pack(pack)]
            found += [self._parked_entry] if self._parked_entry else []
            others = [
                (entry.number, entry.game, entry.finished, entry.title)
                for entry in {entry.number: entry for entry in found}.values()
                if not self.is_live(entry.number)
                and not (entry.finished and (entry.game, entry.title) == kind)
            ]
            self._recent = [max(others) if others else None]
        return self._recent[0]

    def is_live(self, number: int) -> bool:
        return self.live is not None and self.live.number == number

    def record(self, number: int, start: int) -> "Iterator[bytes]":
        if self.live and self.is_live(number):
            return self.live.record(start)
        return packs.record(self._packed_entry(number), start)

    def lines(self, number: int) -> "Iterator[str]":
        """Those of a game's record that are sound, without its comments."""
        texts = map(checked_text, files.lines_in(self.record(number, 0)))
        return (text for text in texts if text and text[0] != "#")

    def verify(self, number: int) -> Entry:
        """Mends the game's pack if the game does not match its checksum."""
        entry = self._packed_entry(number)
        try:
            packs.verify(entry)
        except Damaged as damage:
            self.mend(damage.args[0])
            return self._packed_entry(number)
        return entry

    def next_number(self) -> int:
        return max(self._next_packed_number(), self.live.number + 1 if self.live else 1)

    def begin(self, number: int, record: "Iterable[bytes]") -> None:
        """Makes that the live game, and puts away the one that was."""
        self._replace_live(number, record, self._make_way())

    def resume(self, number: int) -> None:
        if not self.is_live(number):
            leaving = self._make_way()  # first, as packing may move the game that is to be read
            self._replace_live(number, packs.record(self.verify(number)), leaving)

    def _make_way(self) -> "Journal | None":
        """Gives the live game if there is room to park it, and otherwise packs it."""
        self.pack_parked()
        if self.live and files.free_bytes() > HEADROOM + EARLY_WARNING:
            return self.live
        self._pack_live()
        return None

    def _replace_live(
        self, number: int, record: "Iterable[bytes]", leaving: "Journal | None"
    ) -> None:
        if leaving:
            entry, path = self._live_entry(leaving), PARKED[self.live_finished]
            files.write(NEXT, journal_pieces(number, record))
            files.remove(path + "-tail")  # one that a power cut left
            os.rename(LIVE, path)
            self._parked, self._parked_entry, self.live = path, entry, None
            self._finish_parking()
        self.live = Journal(LIVE) if leaving else Journal.create(LIVE, number, record)
        self.live_finished, self.live_names, self._recent = False, [], []

    def _finish_parking(self) -> None:
        """The tail is renamed too, since moving it onto the body would cost an erase."""
        if files.size_of(LIVE + "-tail"):
            os.rename(LIVE + "-tail", self._parked + "-tail")
        os.rename(NEXT, LIVE)

    def shelve(self) -> None:
        self._pack_live()
        self._forget_live()

    def delete(self, number: int) -> None:
        self._recent = []
        self._packed(packs.pack_of(number))
        packs.drop(packs.pack_of(number), [number])
        if self.is_live(number):
            self._forget_live()

    def put(self, entry: Entry, record: "Iterable[bytes]") -> None:
        """Adds a game, or replaces the one with its number."""
        self._recent = []
        if self.live and self.is_live(entry.number):
            self.live.settle()
            self.live = Journal.create(LIVE, entry.number, record)
            self.live_finished, self.live_names = entry.finished, []
        else:
            packs.put(entry, record, self._packed(packs.pack_of(entry.number)))

    def make_room(self, extra: int = 0) -> int:
        """Drops the oldest finished games that a PC holds, if it must. Returns the bytes spare."""
        found = self._all_packs()
        needed = extra + HEADROOM + max([0] + [files.size_of(packs.path_of(p)) for p in found])
        for pack in found + [-1]:
            spare = files.free_bytes() - needed
            if spare >= 0:
                return spare
            held = packs.synced(pack)
            done = [e.number for e in self._packed(pack) if e.finished and e.crc in held]
            packs.drop(pack, [number for number in done if not self.is_live(number)])
        raise Full

    def pack_parked(self) -> None:
        """Call when nobody is waiting. Whatever reads a pack does this first."""
        path, entry = self._parked, self._parked_entry
        if not path:
            return
        try:
            journal = Journal(path)
            entry = entry or packs.describe(
                journal.number, journal.record(), journal.headers(), path == PARKED[1]
            )
        except Damaged:
            self._parked, self._parked_entry = "", None
            self.mend(path)
            self._parked = path if files.size_of(path) else ""
            self.pack_parked()
            return
        packs.put(entry, journal.record(), self._read_pack(packs.pack_of(entry.number)))
        files.remove(path)
        files.remove(journal.tail_path)
        self._parked, self._parked_entry = "", None

    def _all_packs(self) -> list[int]:
        self.pack_parked()
        return packs.all_packs()

    def _packed(self, pack: int) -> list[Entry]:
        self.pack_parked()
        return self._read_pack(pack)

    def _read_pack(self, pack: int) -> list[Entry]:
        try:
            return packs.entries(pack)
        except Damaged as damage:
            self.mend(damage.args[0])
            return packs.entries(pack)

    def _packed_entry(self, number: int) -> Entry:
        for entry in self._packed(packs.pack_of(number)):
            if entry.number == number:
                return entry
        raise Illegal("that game is no longer on the device")

    def _next_packed_number(self) -> int:
        found = self._all_packs()
        return max([0] + [entry.number for entry in self._packed(found[-1] if found else 0)]) + 1

    def _live_entry(self, live: Journal) -> Entry:
        known = self.live_finished, self.live_names
        return packs.describe(live.number, live.record(), live.headers(), *known)

    def _pack_live(self) -> None:
        self._recent = []
        if self.live:
            self.live.settle()
            kept = self._packed(packs.pack_of(self.live.number))
            packs.put(self._live_entry(self.live), self.live.record(), kept)

    def _forget_live(self) -> None:
        files.remove(LIVE)
        files.remove(LIVE + "-tail")
        self.live = None
