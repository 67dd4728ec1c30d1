"""Changing a record's text in place, so that its id, comments and history are kept."""

import re
from pathlib import Path

from ocky.errors import Problem, refusals_in
from ocky.library import locking
from ocky.records import parse_kept, parse_record
from ocky.textfile import read_text
from ocky_core import copies
from ocky_core.record import split_header
from ocky_core.text import quoted, tidy
from ocky_stats.spelling import player_key

JOIN = re.compile(r"((?:correct \S+ )?join )(.*?)( ?\|[^|]*)?", re.IGNORECASE)


class Draft:
    """A record being edited. Each edit is refereed, and the file is untouched until `save`."""

    parse = staticmethod(parse_record)

    def __init__(self, path: Path, text: str, contents: bytes | None = None) -> None:
        """`contents` are the file's, when the text was read; None for a file yet to be made."""
        self.path, self.contents = path, contents
        self._take(text)

    @classmethod
    def open(cls, path: Path, encoding: str | None = None) -> "Draft":
        contents = locking.contents(path)
        return cls(path, read_text(path, encoding), contents)

    def _take(self, text: str) -> None:
        self.match = self.parse(text, self.path)
        self.text = text

    def append(self, event: str) -> None:
        with refusals_in(self.path):
            if event.lower() == "redo":
                self.match.redo()
            else:
                self.match.apply(event)
        self._take(self.text.removesuffix("\n") + "\n" + list(self.match.log)[-1] + "\n")

    def set_header(self, key: str, value: str) -> None:
        self._take(with_header(self.text, key, value))

    def name_tally(self, name: str) -> None:
        if self.match.setup.game != "tally":
            raise Problem(f"{self.path}: this is {self.match.state.title()}; only a tally is named")
        self.set_header("name", name)

    def rename(self, old_names: list[str], new: str) -> None:
        old = {player_key(name) for name in old_names}
        before = self.match.state
        wanted = [new if player_key(name) in old else name for name in before.names]
        same = [
            name
            for name, renamed in zip(before.names, wanted, strict=True)
            if player_key(renamed) == player_key(new)
        ]
        if len(same) > 1:
            raise Problem(f"{self.path}: {same[0]} and {same[1]} both played, so are two people")
        self._take("\n".join(_renamed(line, old, new) for line in self.text.split("\n")))
        if (self.match.state.names, self.match.state.totals) != (wanted, before.totals):
            raise Problem(f"{self.path}: the name {quoted(new)} would change this game's result")

    def save(self) -> None:
        self.contents = locking.save(self.path, self.text, self.contents)


class KeptDraft(Draft):
    """For edits that need no referee, and so can be made while the game is missing."""

    parse = staticmethod(parse_kept)


def with_header(text: str, key: str, value: str) -> str:
    """Replaces the header where it stands, or adds it under `game:`. No value removes it."""
    lines = text.split("\n")
    keys = [_header(line)[0] for line in lines]
    at = keys.index(key) if key in keys else keys.index("game") + 1 if "game" in keys else 0
    lines = [line for line, its_key in zip(lines, keys, strict=True) if its_key != key]
    lines[at:at] = [f"{key}: {tidy(value)}"] if value else []
    return "\n".join(lines)


def with_changes(text: str, old: list[str], new: list[str]) -> str:
    """The text of the record `old`, made to say `new`. Its comments stay."""
    (headers, events), (new_headers, new_events) = copies.parts(old), copies.parts(new)
    lines = text.removesuffix("\n").split("\n")
    if new_events[: len(events)] != events:
        return "\n".join([*(x for x in lines if x.lstrip()[:1] == "#" and x not in new), *new, ""])
    if new_headers != headers:
        are_headers = [_header(line)[0][:1] not in ("", "#") for line in lines]
        at = are_headers.index(True)
        rest = [line for line, is_header in zip(lines, are_headers, strict=True) if not is_header]
        lines = rest[:at] + new[: len(new) - len(new_events)] + rest[at:]
    return "\n".join([*lines, *new_events[len(events) :], ""])


def _header(line: str) -> tuple[str, str]:
    return split_header(tidy(line.lstrip("\ufeff"))) or ("", "")


def _renamed(line: str, old: set[str], new: str) -> str:
    key, value = _header(line)
    if key == "player" and player_key(value) in old:
        return f"player: {new}"
    joins = JOIN.fullmatch(tidy(line))
    if joins and player_key(joins[2]) in old:
        return joins[1] + new + (joins[3] or "")
    return line
