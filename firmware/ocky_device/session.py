"""The game on the table: its rules joined to its journal."""

import sys

from ocky_common.checksums import add_checksum, checked_text
from ocky_core.bots import undo_turn
from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.record import read_setup, split_header
from ocky_core.text import first_word, tidy
from ocky_device import heap, modules
from ocky_device.store import bookmark, files, last_setups
from ocky_device.store.store import EARLY_WARNING, LIVE, Full, Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_core.game import Game
    from ocky_core.setup import Setup
    from ocky_device.board import Board

OURS = ("ocky_core.", "ocky_common.", "ocky_device.")
BOOKMARK_FROM = 400  # bytes of record
BOOKMARK_EVERY = 24  # events


def _renamed(line: bytes, old: str, new: str) -> bytes:
    text = tidy(checked_text(line) or "")
    word, rest = first_word(text)
    name, bar, how = rest.rpartition("|")
    if split_header(text) == ("player", old):
        return add_checksum("player: " + new)
    if word == "join" and (name.strip() if bar else how) == old:
        return add_checksum(f"join {new} |{how}" if bar else "join " + new)
    return line


class Session:
    def __init__(self, board: "Board", store: Store, progress: "Callable[[int, int], None]"):
        self._board = board
        self.store = store
        self._progress = progress
        self.match: Match | None = None
        self.saves = 0
        # Of the latest event, if it was an undo: the state that it left, and what went, in words.
        self.undone: Game | None = None
        self.undone_words = ""
        self.corrected = False  # whether it was a correction, or the undo of one
        self._bookmarked = 0  # the log's length then
        self._game: list[str] = []  # and mode, whose modules are loaded
        self.always = set(sys.modules)
        self.for_game: set[str] = set()  # the rules that the live game needed to replay

    def load(self) -> None:
        """Replays the live game, if there is one."""
        if self.match:
            last_setups.note_reseating(self.store, self.match.state)
        self.match = self.undone = None
        self.corrected = False
        try:
            try:
                self._replay()
            except (files.Damaged, OSError):
                self.store.mend(LIVE)
                self._replay()
        except Refused as refusal:  # its checksums hold, so other rules wrote it
            self.store.shelve()
            self.store.notices.append(f"That game is shelved, as it cannot be opened: {refusal}")

    def _replay(self) -> None:
        live = self.store.live
        if live:
            live.progress = self._progress
            headers = live.headers()
            game = [value for _, key, value in headers if key in ("game", "mode")]
            if game != self._game:
                self._game = game
                modules.unload(OURS, self.always)
                heap.make_way()
            setup = read_setup(headers)
            self._bookmarked = 0
            if live.size() > BOOKMARK_FROM:
                self.match = bookmark.load(live, setup)
                self._bookmarked = self.match.length - BOOKMARK_EVERY // 2 if self.match else 0
            if self.match is None:
                self.match = Match(setup, live)
            self._tell_store(self.match.state)
            self.for_game = set(sys.modules) - self.always

    def _tell_store(self, state: "Game") -> None:
        self.store.live_finished, self.store.live_names = bool(state.outcome), state.names

    def bookmark(self) -> None:
        """Call when nobody is waiting."""
        live, match = self.store.live, self.match
        if not (live and match and live.size() > BOOKMARK_FROM):
            return
        if not self._bookmarked or match.length - self._bookmarked >= BOOKMARK_EVERY:
            self._bookmarked = match.length
            bookmark.save(live, match)

    def begin(self, setup: "Setup") -> None:
        setup.start()
        if self.store.make_room() < EARLY_WARNING:
            self.store.notices.append(
                "Storage is filling up. Run ocky sync: only games that a PC holds make way."
            )
        number = self.store.next_number()
        seed = self._board.random_seed()
        setup.about["id"] = f"{self._board.id}-{number}-{seed & 0xFFFF:04x}"
        setup.about["date"] = self._board.date()
        setup.seed = self._board.random_seed() if setup.mode == "play" else None
        self.store.begin(number, [add_checksum(line) for line in setup.lines()])

    def play(self, match: Match, line: str) -> None:
        """Returns once the event is on flash."""
        before, events = match.state, match.events
        try:
            self._apply(match, line)
        except OSError as error:
            if error.errno != files.ENOSPC:
                raise
            try:
                self.store.make_room()
            except Full:
                pass  # some room may have been made all the same
            self._apply(match, line)
        self._tell_store(match.state)
        self.saves += 1
        self.undone = before if match.events < events else None
        self.corrected = match.events == events
        if line.startswith("correct"):
            self._bookmarked = 0

    def _apply(self, match: Match, line: str) -> None:
        if line == "undo":
            self.undone_words = undo_turn(match)
            return
        if rehearse := getattr(match.state, "rehearse", None):  # a game of one's own
            rehearse(line)
        match.apply(line)

    def rename(self, old: str, new: str) -> None:
        """Rewrites the live record in one step. Call it through `App.change_game`."""
        live = self.store.live
        entry = self.store.entry(live.number) if live else None
        if live and entry:
            self.store.make_room(live.size())
            self.store.put(entry, (_renamed(line, old, new) for line in live.raw_lines()))
