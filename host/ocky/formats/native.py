"""ocky's own records, singly or in a zip."""

import lzma
import zipfile
import zlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from ocky.errors import Problem
from ocky.formats import RECORD_ENDINGS, Account, Doubt, Found, Hints
from ocky.records import parse_record, record_text
from ocky.textfile import MOST_BYTES, read_text, text_of
from ocky_core.match import Match

Parser = Callable[[str, object], Match]
MANY_TO_A_FILE = False
PHONES_HOME = "ocky-home.json"  # all that a backup holds besides its games
MOST_MEMBERS, MOST_UNPACKED = 50_000, 50_000_000
# RuntimeError is for a password, or a way of packing that Python lacks.
DAMAGE = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
)


class Record(NamedTuple):
    place: str
    text: str
    match: Match


def read(path: Path, hints: Hints) -> Iterator[Found]:
    return (one.match if isinstance(one, Record) else one for one in records(path, hints))


def records(path: Path, hints: Hints, parse: Parser = parse_record) -> Iterator[Record | Found]:
    if hints.options:
        yield Doubt("--set is not used, as a record has its own headers; see ocky correct")
    try:
        if path.suffix.lower() == ".zip":
            yield from _members(path, hints, parse)
        else:
            text = read_text(path, hints.encoding)
            yield Record(str(path), text, parse(text, path))
    except Problem as problem:
        yield problem


def _members(path: Path, hints: Hints, parse: Parser) -> Iterator[Record | Found]:
    """Nothing is unpacked to the disk, so a member's name decides nothing but its kind."""
    try:
        archive = zipfile.ZipFile(path)
    except DAMAGE as error:
        why = getattr(error, "strerror", None) or "this is not a whole zip file"
        raise Problem(f"{path}: {why}") from error
    with archive:
        shown = [one for one in archive.infolist() if not Path(one.filename).name.startswith(".")]
        members = [one for one in shown if one.filename.lower().endswith(RECORD_ENDINGS)]
        if not members:
            raise Problem(f"{path}: there is no .ocky record in it; unpack it, and name the files")
        if len(members) > MOST_MEMBERS or sum(one.file_size for one in members) > MOST_UNPACKED:
            raise Problem(
                f"{path}: a zip may hold {MOST_MEMBERS:,} records and {MOST_UNPACKED:,} bytes"
            )
        homes = sum(Path(one.filename).name == PHONES_HOME for one in shown)
        if homes:
            yield Account("a phone's backup; its players, named games and tables stay in it")
        if others := sum(not one.is_dir() for one in shown) - len(members) - homes:
            yield Doubt(f"only .ocky records are read from a zip; left out {others} more")
        for member in members:
            place = f"{path}/{member.filename}"
            try:
                with archive.open(member) as file:
                    text = text_of(file.read(MOST_BYTES + 1), place, hints.encoding)
                yield Record(place, text, parse(text, place))
            except DAMAGE:
                yield Problem(f"{place}: it is damaged, or needs a password")
            except Problem as problem:
                yield problem


def write(match: Match) -> str:
    return record_text(match)
