"""How long a game takes. It is known only for one that began on this phone."""

import page

from ocky_common.checksums import add_checksum
from ocky_device.store import packs

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App

LONGEST_GAP = 4 * 3600  # seconds between entries; a longer one was no part of the game
SHORTEST_GAP = 60  # that is worth a write; a shorter one is counted with the next
MOST_TIMED = 20  # games at once


class Durations:
    def __init__(self, app: "App") -> None:
        self._app = app
        self._prefs = app.store.prefs("durations")

    def begin(self) -> None:
        self._keep(0)

    def note_entry(self) -> None:
        """Once the game is over, its record gets the minutes as a header."""
        match = self._app.match
        identity = match.setup.about.get("id")
        for known, then, seconds in self._prefs.get("games", []):
            if known == identity:
                gap = page.seconds() - then
                if 0 <= gap < SHORTEST_GAP and not match.state.outcome:
                    return
                seconds += gap if 0 <= gap <= LONGEST_GAP else 0
                self._keep(seconds)
                if match.state.outcome and (seconds or gap == 0):
                    self._write(str(max(1, (seconds + 30) // 60)))

    def _keep(self, seconds: int) -> None:
        identity = self._app.match.setup.about["id"]
        others = [one for one in self._prefs.get("games", []) if one[0] != identity]
        self._prefs.set("games", [[identity, page.seconds(), seconds]] + others[: MOST_TIMED - 1])

    def _write(self, minutes: str) -> None:
        """Its events are the same, so the game and its screens go on as they are."""
        store, match = self._app.store, self._app.match
        if store.live and match.setup.about.get("duration") != minutes:
            match.setup.about["duration"] = minutes
            record = [line for line in store.live.raw_lines() if line[5:15] != b"duration: "]
            record.insert(2, add_checksum("duration: " + minutes))  # after the version and game
            store.put(packs.describe(store.live.number, record, store.live.headers(), True), record)
            match.log, store.live_names = store.live, match.state.names
