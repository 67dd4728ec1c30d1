"""What the library remembers of the files that it was given. Losing it loses no game."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from ocky.formats import Hints
from ocky.library.locking import OWN_FOLDER
from ocky_common import VERSION

FILE, FORMAT = f"{OWN_FOLDER}/imported.json", 1


@dataclass
class Source:
    """One file. A name that is used again for other games begins another."""

    name: str
    games: list[list[str]]  # of those with no id of their own: the library's, and the game as read
    contents: str = ""  # a checksum
    flags: list[str] = field(default_factory=list)
    # The rest is for telling of the same file again without reading it.
    version: str = VERSION
    files: list[str] = field(default_factory=list)  # of all its games, if nothing was amiss
    accounts: list[str] = field(default_factory=list)
    doubts: list[tuple[str, int]] = field(default_factory=list)
    players: list[tuple[str, int, int]] = field(default_factory=list)

    @property
    def given_date(self) -> str:
        return next((flag for flag in self.flags if flag.startswith("date=")), "")


class Ledger:
    def __init__(self, root: Path) -> None:
        self.sources: list[Source] = []  # the latest last
        self.plays: dict[str, list[str]] = {}  # by id: as it was read, and when it was modified
        # By a file's name: its headings with their roles, and its flags.
        self.readings: dict[str, tuple[dict[str, str], Hints]] = {}
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
            kept = json.loads((root / FILE).read_bytes())
            if kept["format"] == FORMAT:
                self.readings = {
                    name: (dict(headings), Hints(**{x: _frozen(y) for x, y in flags.items()}))
                    for name, (headings, flags) in kept["readings"].items()
                }
                self.sources, self.plays = [Source(**x) for x in kept["sources"]], kept["plays"]

    def add(self, source: Source, replaced: Source | None) -> None:
        kept = (one for one in self.sources if one.games or one.name != source.name)
        self.sources = [*(one for one in kept if one is not replaced), source]

    def text(self) -> str:
        readings = {name: (x, hints._asdict()) for name, (x, hints) in self.readings.items()}
        sources = list(map(vars, self.sources))
        return json.dumps(
            {"format": FORMAT, "readings": readings, "sources": sources, "plays": self.plays}
        )


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
