"""Reading text as editors and spreadsheets save it, and writing it so that a crash loses none."""

import math
import os
import re
import time
import unicodedata
from contextlib import suppress
from functools import cache
from pathlib import Path

import charset_normalizer

from ocky.errors import Problem

MOST_BYTES = 5_000_000
ENCODINGS = ["utf_8", "utf_16", "cp1252"]
SEPARATORS = ",;\t|"
SAMPLE = 3_000  # characters that are enough to show the separator
WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # how .xlsx, .ods and .xls files begin
WORKBOOK_SUFFIXES = (".xlsx", ".xls", ".ods", ".numbers")
SAVE_AS_CSV = "this is not a text file; if it is a spreadsheet, save it as CSV"
DRAFT = re.compile(r"\.(.{1,50})\.\d+\.part", re.DOTALL)  # a file that is being written
DRAFT_LIFE = 600  # seconds; one that is older was left by a killed process


def read_text(path: Path, encoding: str | None = None, most: int = MOST_BYTES) -> str:
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise Problem(f"{path}: {error.strerror}") from error
    return text_of(data, path, encoding, most)


def text_of(data: bytes, path: object, encoding: str | None, most: int = MOST_BYTES) -> str:
    """A file's text, composed (NFC) and with plain newlines."""
    if len(data) > most:
        raise Problem(f"{path}: the file is larger than the limit of {most:,} bytes")
    if data.startswith(WORKBOOKS):
        raise Problem(f"{path}: {SAVE_AS_CSV}")
    text = _decode_as(encoding, data, path) if encoding else _decode(data, path)
    if "\0" in text:
        raise Problem(f"{path}:1: this is not a text file")
    text = re.sub(r"(?<!\r)\r+\n", "\n", text.rstrip("\x1a")).replace("\r", "\n")
    return composed(text)


def composed(text: str) -> str:
    """So that names which look alike are alike."""
    return unicodedata.normalize("NFC", text.replace("\u200b", ""))


def separator_of(text: str, otherwise: str = ",") -> str:
    """Between the cells of a table. One with a single column shows none."""
    import clevercsv  # late: it is slow to import

    dialect = clevercsv.Detector().detect(text[:SAMPLE], list(SEPARATORS))
    return str((dialect and dialect.delimiter) or otherwise)


def _decode(data: bytes, path: object) -> str:
    # With a sample of one byte nothing is scored as prose, which would take "Ö" or "€5" for noise.
    text = charset_normalizer.from_bytes(
        data, 1, 1, math.inf, cp_isolation=ENCODINGS, preemptive_behaviour=False
    ).best()
    if text is None:
        raise Problem(
            f"{path}:1: this is not a text file in UTF-8, UTF-16 or Windows-1252; "
            "save it as UTF-8, or name its code page with --encoding"
        )
    return str(text)


def _decode_as(encoding: str, data: bytes, path: object) -> str:
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        raise Problem(f"{path}:{line}: this is not {encoding} text; check --encoding") from error


def write_atomically(path: Path, data: bytes) -> None:
    """Leaves the old file or the new one, whenever the process is killed.

    A link is followed, and a pipe or a device is written to: none of them may be replaced.
    """
    try:
        if path.exists() and not path.is_file():
            path.write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except OSError as error:
        error.filename = str(path)  # not the draft's name, which nobody asked for
        raise


def write_new(files: dict[Path, bytes]) -> None:
    """Each appears whole or not at all. A disk commits many at once far faster than one by one."""
    drafts = {path: _draft_of(path) for path in files}
    for path, draft in drafts.items():
        draft.write_bytes(files[path])
    for draft in drafts.values():
        with draft.open("ab", buffering=0) as file:
            os.fsync(file.fileno())
    for path, draft in drafts.items():
        draft.replace(path)


def _draft_of(path: Path) -> Path:
    return path.with_name(f".{path.name[:50]}.{os.getpid()}.part")


@cache
def _drafts_in(folder: Path) -> dict[str, list[Path]]:
    """By the name that each was to have. A folder is listed once, however much is written there."""
    found: dict[str, list[Path]] = {}
    with suppress(OSError):
        for draft in filter(None, (DRAFT.fullmatch(one.name) for one in folder.iterdir())):
            found.setdefault(draft[1], []).append(folder / draft[0])
    return found


def _replace(path: Path, data: bytes) -> None:
    if not path.parent.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
    for old in _drafts_in(path.parent).pop(path.name[:50], ()):
        with suppress(OSError):
            if time.time() - old.stat().st_mtime > DRAFT_LIFE:
                old.unlink()
    draft = _draft_of(path)
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if path.exists():
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
