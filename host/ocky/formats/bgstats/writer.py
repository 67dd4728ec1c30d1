"""The library's finished games as a play file for the BG Stats app."""

import json
import uuid
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ocky.errors import Problem
from ocky.library.folder import file_time
from ocky_core.text import quoted
from ocky_stats import bgstats
from ocky_stats.entry import Entry
from ocky_stats.spelling import player_key


def _uuid(name: str) -> str:
    return str(uuid.uuid5(uuid.UUID(bgstats.NAMESPACE), name)).upper()


def write(finished: list[Entry], library: Path, me: str) -> str:
    if me and player_key(me) not in {seat.key for entry in finished for seat in entry.seats}:
        raise Problem(f"nobody called {quoted(me)} played in these games; see ocky players")
    changed = [file_time(library / entry.file) for entry in finished]
    return json.dumps(bgstats.document(finished, changed, player_key(me), _uuid)) + "\n"


def ids_on_return(entries: list[Entry]) -> Iterator[tuple[str, Entry]]:
    """The ids that these games have when they come back from an export, or from the app."""
    ids = Counter(entry.id for entry in entries)
    for entry in entries:
        for by_id in {True, ids[entry.id] == 1}:
            yield bgstats.FROM_BG_STATS + bgstats.play_uuid(entry, by_id, _uuid).lower(), entry
