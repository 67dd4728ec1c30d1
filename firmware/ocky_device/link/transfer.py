"""The requests that move games and players. None takes a path: games go by number."""

import json
import os
from binascii import a2b_base64, b2a_base64, crc32

from ocky_common.checksums import checked_text
from ocky_common.flash_map import HEADROOM, LARGEST_USER_FILES
from ocky_core import games, limits
from ocky_core.record import split_header
from ocky_core.rounds import split_join
from ocky_core.text import new_name
from ocky_device import crashes
from ocky_device.modules import load
from ocky_device.store import files, named_games, packs, roster, user_files
from ocky_device.store.files import INCOMING
from ocky_device.store.store import Full

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, BinaryIO

    from ocky_device.app import App

LARGEST_RECORD = 128 * 1024
LARGEST_UPLOAD = max(LARGEST_USER_FILES.values())
FILE_OVERHEAD = 16 * 1024  # a new folder, a last block, and littlefs' pointers in the rest
LARGEST_PLAYER_LIST = 4 * limits.NAME_LENGTH * roster.MOST + 512


def encoded(data: "Any") -> str:
    return b2a_base64(data).decode().rstrip()


def _first_chunk(pieces: "Iterable[bytes]") -> str:
    data = b""
    for piece in pieces:
        data = data or piece
        if data:
            break
    return encoded(data)


class Transfer:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._store = app.store
        self.incoming: BinaryIO | None = None  # held open, as each close costs an erase
        self._received = 0

    def do_list(self, first: int) -> "dict[str, object] | None":
        """The games in the first pack numbered `first` or more."""
        store = self._store
        for pack in store.packs():
            if pack >= first:
                return {
                    "pack": pack,
                    "games": [entry.fields() for entry in store.entries(pack)],
                    "synced": packs.synced(pack),
                    "live": store.live.number if store.live else None,
                }
        return None

    def do_read(self, number: int, offset: int) -> str:
        if offset < 0:
            raise ValueError("no such offset")
        return _first_chunk(self._store.record(number, offset))

    def do_verify(self, number: int) -> None:
        if self._store.is_live(number):
            self._app.change_game(lambda: None)
        else:
            self._store.verify(number)
        self._app.stale = True

    def do_synced(self, pack: int, checksums: list[int]) -> None:
        present = [entry.crc for entry in self._store.entries(pack)]
        if present:
            packs.mark_synced(pack, [crc for crc in present if crc in checksums])

    def do_write(self, offset: int, data: str) -> None:
        if offset == 0:
            self.close()
            self.incoming = open(INCOMING, "wb")
            self._received = 0
        piece = a2b_base64(data)
        if self.incoming is None or offset > self._received:
            raise ValueError("the upload was interrupted; send it again")
        if offset + len(piece) > LARGEST_UPLOAD:
            raise ValueError(f"the device takes uploads of up to {LARGEST_UPLOAD} bytes")
        if offset == self._received:
            try:
                self.incoming.write(piece)
            except OSError:
                self.abandon()
                raise Full
            self._received += len(piece)

    def do_put(self, size: int, crc: int, finished: int, number: int, replaces: int) -> int:
        """Keeps the upload as a new game, or as game `number` if that is still `replaces`."""
        store = self._store
        self._check_upload(size, crc)
        try:
            if size > LARGEST_RECORD:
                raise ValueError(f"the device takes records of up to {LARGEST_RECORD} bytes")
            headers = self._uploaded_headers()
            old = store.entry(number) if number else None
            if number and (old is None or old.crc != replaces):
                raise ValueError("the game has changed on the device meanwhile")
            store.make_room(size)
            number = number or store.next_number()
            entry = packs.describe(number, files.chunks(INCOMING), headers, bool(finished))
            games.title(entry.game)
            if store.is_live(number):
                self._app.change_game(lambda: store.put(entry, files.chunks(INCOMING)))
            else:
                store.put(entry, files.chunks(INCOMING))
        finally:
            files.remove(INCOMING)
        return number

    def do_open(self, number: int) -> None:
        self._app.user_active = True
        self._app.resume(number)

    def do_players(self) -> list[object]:
        names = roster.names(self._store)
        return [names, crc32("\n".join(names).encode())]

    def do_set_players(self, size: int, crc: int, replaces: int) -> None:
        self._check_upload(size, crc)
        try:
            if size > LARGEST_PLAYER_LIST:
                raise ValueError("the list of players is too long")
            given = json.loads(b"".join(files.chunks(INCOMING)).decode())
        finally:
            files.remove(INCOMING)
        if replaces != self.do_players()[1]:
            raise ValueError("the players have changed on the device meanwhile")
        if not isinstance(given, list) or len(given) > roster.MOST:
            raise ValueError(f"the device remembers up to {roster.MOST} players")
        names: list[str] = []
        for name in given:
            names.append(new_name(str(name), names))
        roster.keep(self._store, names)

    def do_named(self, offset: int) -> str:
        if offset < 0:
            raise ValueError("no such offset")
        if not offset:
            named_games.names(self._store)  # which mends the file, if it must
        there = files.size_of(named_games.GAMES)
        return _first_chunk(files.chunks(named_games.GAMES, offset) if there else ())

    def do_set_named(self, size: int, crc: int, replaces: int) -> None:
        """Keeps the upload as the named games, if their file's checksum is still `replaces`."""
        if size:
            self._check_upload(size, crc)
        try:
            named_games.replace_all(INCOMING if size else "", replaces)
        finally:
            self.abandon()
        self._app.home()  # a set-up screen would put back what it had read

    def do_put_file(self, name: str, size: int, crc: int) -> None:
        self._check_upload(size, crc)
        try:
            if size > LARGEST_USER_FILES.get(name, 0):
                raise ValueError("the device takes no such file, or none so large")
            self._store.make_room()
            if name == "evening":
                load("screens.evening.carrying.note_names")(self._app.store)
            files.make_folder(user_files.FOLDER)
            self._app.change_game(lambda: os.rename(INCOMING, user_files.path(name)))
        finally:
            files.remove(INCOMING)

    def do_own_games(self) -> object:
        return load("link.sent_games.listing")()

    def do_put_game(self, game: str, size: int, crc: int) -> None:
        self._check_upload(size, crc)
        try:
            load("link.sent_games.put")(self._app, game, size)
        finally:
            files.remove(INCOMING)

    def do_drop_game(self, game: str) -> None:
        load("link.sent_games.drop")(self._app, game)

    def do_hide(self, hide: list[object], show: list[object]) -> None:
        hidden = self._app.settings.get("hidden", []) + [one for one in games.ids() if one in hide]
        self._app.settings.set("hidden", sorted({one for one in hidden if one not in show}))
        self._app.home()

    def do_word_room(self, size: int) -> int:
        """The most that a word list may take. If `size` is within it, the room is made."""
        store, old = self._store, user_files.path("words")
        self.abandon()
        sizes, spent = [0], 0
        for pack in store.packs():
            sizes.append(files.size_of(packs.path_of(pack)))
            held = packs.synced(pack)
            kept = store.entries(pack)
            if all(e.finished and e.crc in held and not store.is_live(e.number) for e in kept):
                spent += sizes[-1]
        free = files.free_bytes() - HEADROOM - max(sizes) - FILE_OVERHEAD
        room = max(0, free + files.size_of(old) + spent)
        if free < size <= room:
            self.do_drop_file("words")
            store.make_room(size + FILE_OVERHEAD)
        return room

    def do_drop_file(self, name: str) -> None:
        if name not in LARGEST_USER_FILES:
            raise ValueError("the device takes no such file")
        self._app.change_game(lambda: files.remove(user_files.path(name)))

    def do_reports(self) -> list[str]:
        return files.damaged_files() + ["crashes"] * bool(files.size_of(crashes.LOG))

    def do_report(self, name: str, offset: int) -> str:
        if name not in self.do_reports() or offset < 0:
            raise ValueError("there is no such report")
        path = crashes.LOG if name == "crashes" else files.DAMAGED + "/" + name
        return _first_chunk(files.chunks(path, offset))

    def _uploaded_headers(self) -> list[tuple[int, str, str]]:
        headers: list[tuple[int, str, str]] = []
        for line in files.raw_lines(INCOMING):
            text = checked_text(line)
            if not text or text.startswith(packs.HEAD):
                raise ValueError("the upload is not a record")
            header = split_header(text)
            if header and text[0] != "#" and len(headers) < 100:
                headers.append((0, header[0], header[1]))
            elif text[:5].lower() == "join ":
                joiner = (0, "player", split_join(text[5:].strip())[0])
                headers += [joiner] * (joiner not in headers and len(headers) < 100)
        return headers

    def _check_upload(self, size: int, crc: int) -> None:
        self.close()
        if not files.size_of(INCOMING) or files.checksum(files.chunks(INCOMING)) != (size, crc):
            raise ValueError("the upload was interrupted; send it again")

    def abandon(self) -> None:
        try:
            self.close()
        finally:
            files.remove(INCOMING)

    def close(self) -> None:
        incoming, self.incoming = self.incoming, None
        if incoming:
            incoming.close()
