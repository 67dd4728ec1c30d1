"""`.ocky` files on the PC."""

from dataclasses import dataclass
from pathlib import Path

from ocky.errors import refusals_in
from ocky.textfile import read_text, write_atomically
from ocky_core import record
from ocky_core.match import Match


def parse_record(text: str, place: object) -> Match:
    with refusals_in(place):
        return record.read(text.split("\n"))


def read_record(path: Path) -> Match:
    return parse_record(read_text(path), path)


def record_text(match: Match) -> str:
    return "\n".join(match.lines()) + "\n"


@dataclass
class Saved:
    """A game and its file. Saving adds the new events and leaves the owner's text as it was."""

    path: Path | None
    match: Match
    text: str
    events_in_text: int

    @classmethod
    def new(cls, path: Path | None, match: Match) -> "Saved":
        return cls(path, match, record_text(match), match.length)

    @classmethod
    def read(cls, path: Path) -> "Saved":
        text = read_text(path).rstrip("\n") + "\n"
        match = parse_record(text, path)
        return cls(path, match, text, match.length)

    def save(self) -> None:
        added = "".join(line + "\n" for line in list(self.match.log)[self.events_in_text :])
        if self.path:
            write_atomically(self.path, (self.text + added).encode())
