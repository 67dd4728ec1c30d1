"""Which library file stands for a device's game, even if it was renamed, moved or copied."""

import re
import zlib
from collections import defaultdict
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from ocky.errors import Problem
from ocky.library.edits import Draft
from ocky.library.folder import record_files
from ocky.link.catalogue import Stored, file_stem
from ocky.link.outgoing import Outgoing
from ocky.link.sync_state import SyncState
from ocky.textfile import read_text
from ocky_core.text import tidy

ID_HEADER = re.compile(r"^[ \t]*id[ \t]*:(.*)", re.IGNORECASE | re.MULTILINE)


class LibraryFiles:
    """For use while the library is locked."""

    def __init__(self, root: Path, device_id: str) -> None:
        self.root, self._device_id = root, device_id
        self.sync_state = SyncState(root, device_id)

    def main_copy(self, identity: str) -> Path | None:
        """The one file with that id that sync keeps up to date."""
        usual = self.root / f"{file_stem(identity)}.ocky"
        if usual.exists():
            return usual
        file_was, _ = self.sync_state.last_synced(identity)

        def claim(path: Path) -> tuple[bool, bool, int]:
            data = path.read_bytes()
            as_imported = path == self.root / f"{identity}.ocky"
            return as_imported, zlib.crc32(data) == file_was, len(data)

        return max(self._by_id[identity], key=claim, default=None)

    def give_ids(self, games: list[Stored]) -> None:
        """To files that were pushed without one, which would otherwise come back as new games."""
        pushed = re.compile(re.escape(self._device_id) + "-[0-9a-f]{12}")
        wanted = {
            one.id for one in games if pushed.fullmatch(one.id) and not self.main_copy(one.id)
        }
        for path in self._by_id[""] if wanted else ():
            with suppress(Problem):
                made = Outgoing.read(path).earlier_ids(self._device_id)
                if found := [identity for identity in made if identity in wanted]:
                    draft = Draft.open(path)
                    draft.set_header("id", found[0])
                    draft.save()
                    wanted.remove(found[0])
                    self._by_id[found[0]].append(path)

    @cached_property
    def _by_id(self) -> defaultdict[str, list[Path]]:
        found = defaultdict(list)
        for file_name in record_files(self.root, []):
            path = self.root / file_name
            with suppress(Problem):  # the library's own commands name a file that cannot be read
                if path.is_file():
                    named = ID_HEADER.search(read_text(path))
                    found[tidy(named[1]) if named else ""].append(path)
        return found
