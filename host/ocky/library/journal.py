"""What an import is about to write, noted first, so that it can be taken back even if killed."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from ocky.errors import Problem
from ocky.library import ledger, locking
from ocky.library.index import checksum
from ocky.library.locking import OWN_FOLDER
from ocky.textfile import write_atomically, write_new

RUNNING, LAST = f"{OWN_FOLDER}/import-running.jsonl", f"{OWN_FOLDER}/import-last.jsonl"


class Write(NamedTuple):
    was: bytes | None  # None if there is no such file
    text: str | None  # None removes it


class Undone(NamedTuple):
    sources: list[str]
    removed: list[Path]
    restored: list[Path]
    kept: list[Path]  # as they were edited since


def _mark(data: bytes | None) -> str:
    return "" if data is None else checksum(data.replace(b"\r\n", b"\n"))


def _read(path: Path) -> tuple[list[str], list[list[str]]]:
    """The files that were imported, and each write: a file, what it held, and its new mark."""
    lines = []
    with suppress(FileNotFoundError, ValueError):  # a line that was cut short led to no write
        for line in path.read_bytes().splitlines():
            lines.append(json.loads(line))
    return next(iter(lines), []), [write for line in lines[1:] for write in line]


@contextmanager
def noting(root: Path, sources: list[str]) -> Iterator[None]:
    """Around a whole import, with the library locked. One that was killed may be run again."""
    running, (before, writes) = root / RUNNING, _read(root / RUNNING)
    if writes and before != sources:
        running.replace(root / LAST)
    lines = [sources, writes if before == sources else []]
    running.write_text("".join(json.dumps(line) + "\n" for line in lines))
    yield
    if any(not file.startswith(OWN_FOLDER) for file, _, _ in _read(running)[1]):
        running.replace(root / LAST)
    running.unlink(missing_ok=True)


def carry_out(root: Path, writes: dict[str, Write], kept: ledger.Ledger) -> None:
    """The ledger is written last, so that it never tells of a game that is not there."""
    path = root / ledger.FILE
    noted = [[ledger.FILE, path.read_text("latin-1") if path.exists() else None, ""]]
    for file, (was, text) in writes.items():
        before = None if was is None else was.decode("latin-1")
        noted.append([file, before, _mark(text.encode()) if text else ""])
    with (root / RUNNING).open("a") as journal:
        journal.write(json.dumps(noted) + "\n")
        journal.flush()
        os.fsync(journal.fileno())
    for folder in {file.rpartition("/")[0] for file in writes}:
        (root / folder).mkdir(exist_ok=True)
    write_new(
        {root / file: text.encode() for file, (was, text) in writes.items() if text and was is None}
    )
    for file, (was, text) in writes.items():
        if was is not None and text:
            locking.save(root / file, text, was)
        elif was is not None and locking.contents(root / file) == was:
            (root / file).unlink()
    write_atomically(path, kept.text().encode())


def undo(root: Path, dry_run: bool) -> Undone:
    """With the library locked."""
    journal = root / RUNNING if (root / RUNNING).exists() else root / LAST
    if not journal.exists():
        raise Problem(f"{root}: there is no import to take back")
    sources, writes = _read(journal)
    before = {file: was for file, was, _ in reversed(writes)}
    written = {(file, mark) for file, _, mark in writes}
    undone = Undone(sources, [], [], [])
    for file, text in before.items():
        path, was = root / file, None if text is None else text.encode("latin-1")
        now = locking.contents(path)
        if file != ledger.FILE:
            if now == was or (now is None and (file, "") not in written):
                continue
            if (file, _mark(now)) not in written:
                undone.kept.append(path)
                continue
            (undone.removed if was is None else undone.restored).append(path)
        if not dry_run:
            path.unlink(missing_ok=True) if was is None else write_atomically(path, was)
    for path in {journal, root / LAST if writes else journal} if not dry_run else ():
        path.unlink(missing_ok=True)
    return undone
