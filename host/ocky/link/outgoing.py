"""A record as the device would hold it."""

import hashlib
import re
from dataclasses import dataclass
from pathlib import Path

from ocky import formats
from ocky.errors import Problem
from ocky.library import dates, locking
from ocky.records import parse_record
from ocky.textfile import read_text
from ocky_core import limits
from ocky_core.match import Match
from ocky_core.text import tidy


@dataclass
class Outgoing:
    path: Path
    source: str
    match: Match
    contents: bytes | None  # of the file, when it was read

    @classmethod
    def read(cls, path: Path, encoding: str | None = None) -> "Outgoing":
        if formats.READERS.get(path.suffix.lower(), formats.NATIVE) != formats.NATIVE:
            raise Problem(f"{path}: the device takes .ocky files; ocky import makes one of this")
        contents = locking.contents(path)
        source = read_text(path, encoding)
        return cls(path, source, parse_record(source, path), contents)

    def text(self) -> str:
        """The record in its standard spelling, with its comments where they were."""
        lines = [line.strip().lstrip("\ufeff") for line in self.source.split("\n")]
        events = list(self.match.log)
        backward = []
        for line in reversed([line for line in lines if line]):
            if line[0] == "#":
                clean = "".join(char for char in tidy(line) if char >= " ")
                backward.append(clean[: limits.LINE_LENGTH])
            elif events:
                backward.append(events.pop())
        whole = dates.without_sync_date(self.match.setup.lines()) + backward[::-1]
        return "".join(line + "\n" for line in whole)

    def made_id(self, device_id: str) -> str:
        """The same file sent twice is one game; sent to two devices, it is two."""
        return self._ids(device_id, self.text())[-1]

    def earlier_ids(self, device_id: str) -> list[str]:
        """Those that it may have been pushed under, before it grew or was named; newest first."""
        text = self.text()
        unnamed = re.sub(r"^name: .*\n", "", text, count=1, flags=re.MULTILINE)
        return [*self._ids(device_id, unnamed), *self._ids(device_id, text)][::-1]

    def _ids(self, device_id: str, text: str) -> list[str]:
        """One after each line."""
        digest = hashlib.sha256(self.path.name.encode(errors="replace"))
        ids = []
        for line in text.split("\n")[:-1]:
            digest.update(f"{line}\n".encode(errors="replace"))
            ids.append(f"{device_id}-{digest.hexdigest()[:12]}")
        return ids
