"""Results in JSON: BG Stats' files, and what `ocky export` writes."""

import json
from collections.abc import Iterator
from pathlib import Path

from ocky.errors import Problem
from ocky.formats import Found, Hints, exported, plays
from ocky.formats.bgstats.reader import Backup
from ocky.formats.plays import BadPlay
from ocky.textfile import read_text


def read(path: Path, hints: Hints) -> Iterator[Found]:
    try:
        # Numbers stay as they are written, so none is rounded or too long to convert.
        document = json.loads(
            read_text(path, hints.encoding, plays.MOST_BYTES),
            parse_float=str,
            parse_int=str,
            strict=False,
        )
    except json.JSONDecodeError as error:
        raise Problem(
            f"{path}:{error.lineno}: this is not whole JSON: {error.msg.removesuffix(' at')} "
            f"at column {error.colno}; export it again"
        ) from error
    except RecursionError:
        document = None
    if isinstance(document, dict) and isinstance(document.get("plays"), list):
        try:
            backup = Backup(document)
        except BadPlay as fault:
            raise Problem(f"{path}: {fault}") from fault
        yield from backup.doubts
        raw = document["plays"]
        yield from plays.read_all(path, hints, "BG Stats", raw, backup.play, backup.describe)
    elif isinstance(document, list) and (not document or any(map(exported.is_exported, document))):
        yield from exported.read(path, hints, document)
    else:
        raise Problem(f"{path}:1: this JSON is neither from BG Stats nor from ocky export")
