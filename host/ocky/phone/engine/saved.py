"""Games out of the phone and into it, and all else that a backup carries."""

from binascii import crc32

import page

from ocky.phone.engine.phone import SETTINGS
from ocky.phone.engine.results import entry_of, row_of
from ocky_common.checksums import add_checksum
from ocky_core import copies, games, missing, named, record
from ocky_core.errors import Illegal, NotUnderstood, Refused
from ocky_core.text import new_name
from ocky_device.listener import SENSITIVITIES
from ocky_device.store import named_games, packs, roster
from ocky_device.store.tables import Tables
from ocky_stats import bgstats, spelling

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator
    from typing import Any

    from ocky.phone.engine.results import Progress, Results
    from ocky_device.app import App
    from ocky_stats.entry import Entry

LARGEST_RECORD = 128 * 1024
BACKUP_FORMAT = 1
# Each setting that a backup carries, and what it is until it is set.
USUAL = dict(SETTINGS + (("table", ""), ("sensitivity", 3), ("hidden", [])))
ALLOWED = {"timer": range(1, 3600), "sensitivity": range(1, SENSITIVITIES + 1)}


def _needs(game: str) -> str:
    return f"this app lacks the game {game}. Add it on a PC, and make the app again with ocky web"


def _name(given: object) -> str:
    if not isinstance(given, str):
        raise TypeError
    return new_name(given, [])


class Saved:
    def __init__(self, app: "App", results: "Results") -> None:
        self._app, self._store, self._results = app, app.store, results
        self._numbers: dict[str, int] = {}  # by id

    def open(self, number: int) -> None:
        entry = self._store.entry(number)
        if entry and not games.has(entry.game):
            raise Illegal("it is kept, but " + _needs(entry.game))
        if self._store.is_live(number):
            self._app.show_game()  # so that a hand is behind its curtain again
        else:
            self._app.resume(number)

    def text(self, number: int) -> str:
        store = self._store
        if not store.is_live(number):
            store.verify(number)
        data = b"".join(store.record(number, 0))
        return b"".join([line[5:] + b"\n" for line in data.split(b"\n")[:-1]]).decode()

    def live(self) -> tuple[dict[str, object], str]:
        """The game on the table, as the list has it, and its record."""
        assert self._store.live
        number = self._store.live.number
        return row_of(entry_of(self._app.match, number)), self.text(number)

    def delete(self, number: int) -> str:
        """Gives its record, for `add` to put back."""
        text, store = self.text(number), self._store
        if store.is_live(number):
            self._app.change_game(lambda: store.delete(number))
        else:
            store.delete(number)
        return text

    def look_over(self) -> "Generator[Progress, None, None]":
        """Call it before a run of `add`."""
        every, self._numbers = self._store.packs(), {}
        for done, pack in enumerate(every):
            self._numbers.update({entry.id: entry.number for entry in self._store.entries(pack)})
            yield done, len(every)

    def add(self, text: str, overrules: bool = False) -> tuple[int, str]:
        """The game's number, and what became of it. Two copies of a game are merged.

        If they conflict the one here stays, unless the new one `overrules` it.
        """
        try:
            match = missing.read(text.split("\n"))
            if not (games.has(match.setup.game) or match.setup.about.get("id")):
                raise Illegal(_needs(match.setup.game))  # or else it is misspelt
        except Refused as refusal:
            raise Illegal(f"line {refusal.line}: {refusal}" if refusal.line else str(refusal))
        store, about = self._store, match.setup.about
        if not about.get("id"):  # so that the same file opened twice is one game
            digest = crc32("\n".join(match.lines()).encode())
            about["id"] = f"{self._app.board.id}-{digest:08x}"
        lines, number = match.lines(), self._numbers.get(about["id"], 0)
        if number:
            held = list(store.lines(number))
            try:
                merged, disputed = copies.merge(held, lines)
                conflicts = bool(disputed) and (overrules or merged is held)
            except copies.Conflict:
                conflicts = True
            if conflicts and not overrules:
                raise Illegal(
                    "the game here differs from this copy of it, and is kept. "
                    "To replace it, delete it first"
                )
            if not conflicts and merged is held:
                return number, "already here"
            if not conflicts and merged is not lines:
                lines, match = merged, missing.read(merged)
        data = [add_checksum(line) for line in lines]
        state, size = match.state, sum([len(line) for line in data])
        if size > LARGEST_RECORD:
            raise Illegal(f"a record may have {LARGEST_RECORD} bytes")
        place = self._numbers[about["id"]] = number or store.next_number()
        headers = record.leading_headers(lines)
        entry = packs.describe(place, data, headers, bool(state.outcome), state.names)
        if store.is_live(place):
            self._app.change_game(lambda: store.put(entry, data))
        else:
            store.put(entry, data)
        return place, "brought up to date" if number else "added"

    def home(self) -> dict[str, object]:
        """All but the games."""
        store, settings = self._store, self._app.settings
        names = named_games.names(store)
        kept = [(key, settings.get(key, None)) for key in USUAL]
        return {
            "ocky": BACKUP_FORMAT,
            "players": roster.names(store),
            "named": [named_games.definition(name) for name in names],
            "tables": [one for one in Tables(store, settings.get("table", "")).kept if one],
            "settings": {key: value for key, value in kept if value is not None},
        }

    def merge_home(self, home: "Any") -> list[str]:
        """What is here already stays as it is. Gives a line on each thing that was left out."""
        if not isinstance(home, dict) or home.get("ocky") != BACKUP_FORMAT:
            raise NotUnderstood("this backup is from a newer ocky, or is damaged")
        try:
            left_out = self._merge_players(home["players"]) + self._merge_named(home["named"])
            left_out += self._merge_tables(home["tables"])
            self._merge_settings(home["settings"])
        except (KeyError, TypeError, ValueError, AttributeError, IndexError):
            raise NotUnderstood("this backup's list of players, games and tables is damaged")
        self._app.listener.switch(False)
        self._app.listener.release()
        return left_out

    def _merge_settings(self, given: "dict[str, Any]") -> None:
        settings = self._app.settings
        for key, usual in USUAL.items():
            value: Any = given.get(key)
            is_sound = type(value) is type(usual) and value in ALLOWED.get(key, (value,))
            is_sound = is_sound and (key != "hidden" or all(type(one) is str for one in value))
            if is_sound and settings.get(key, None) is None:
                settings.set(key, value)

    def _merge_players(self, given: list[str]) -> list[str]:
        names = roster.names(self._store)[:]
        for name in map(_name, given):
            if spelling.player_key(name) not in [spelling.player_key(one) for one in names]:
                names.append(name)
        roster.keep(self._store, names)
        return [f"Only {roster.MOST} players are remembered."] * (len(names) > roster.MOST)

    def _merge_named(self, given: list[list[str]]) -> list[str]:
        left_out = []
        for headers in reversed(given):  # each goes to the top of the list
            try:
                definition = named.definition_of(named.setup_of(headers))
                own = named_games.find(named_games.GAMES, named.name_of(definition))
                if own and own != definition:
                    raise Illegal("it has other rules here, which are kept")
                named_games.define(self._store, definition)
            except Refused as refusal:
                left_out.append(f"{named.name_of(headers)}: {refusal}.")
        return left_out

    def _merge_tables(self, given: list[list[str]]) -> list[str]:
        tables, left_out = Tables(self._store, self._app.settings.get("table", "")), []
        for name, profile in given:
            if tables.place_of(profile) >= 0:
                continue
            if [] in tables.kept:
                tables.put(tables.kept.index([]), [_name(name), profile + ""])
            else:
                left_out.append(f"{name}: there is no room for another learnt table.")
        return left_out

    def bg_stats(self) -> "Generator[Progress, None, object]":
        """In place of each UUID is the name from which the page is to make it."""
        return self._results.using_entries(_bg_stats)


def _bg_stats(entries: "list[Entry]") -> "Generator[Progress, None, object]":
    finished = [entry for entry in entries if entry.counts]
    yield 0, 0
    changed = [page.date() + ":00"] * len(finished)
    document = bgstats.document(finished, changed, "", lambda name: "of " + name)
    return {"namespace": bgstats.NAMESPACE, "document": document}
