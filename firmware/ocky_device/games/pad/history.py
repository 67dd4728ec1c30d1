"""The latest entries in words, the last first."""

from ocky_core.pad.sheet import Sheet
from ocky_device.modules import load
from ocky_device.widgets.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.pad.sheet import Entry
    from ocky_device.app import App

MOST_ENTRIES = 48


class History(Menu):
    ROW_HEIGHT = 52
    VERB = "Correct"

    def __init__(self, app: "App") -> None:
        super().__init__(app, "History")
        self._sheet: Sheet | None = None
        self._entries: list[tuple[Entry, int]] = []  # each with its row

    def refresh(self) -> None:
        match = self.app.match
        if not (self._sheet and self._sheet.state is match.state):
            self._sheet = Sheet(match, MOST_ENTRIES // len(match.state.names))
            self._entries, self.EMPTY, self.work = [], "Looking back...", self._read(self._sheet)

    def _read(self, sheet: Sheet) -> "Iterator[None]":
        yield from sheet.read()
        self._entries = sorted([(one, at) for at, row in sheet.rows.items() for one in row.entries])
        self.EMPTY = "Nothing is scored yet"
        super().refresh()

    def count(self) -> int:
        return len(self._entries)

    def row(self, index: int) -> Row:
        sheet, (entry, at) = self._sheet, self._entries[-1 - index]
        assert sheet
        name, total = sheet.row(at).name, sheet.total(at, sheet.state.side_of[entry[1]])

        act = (lambda: self._change(False)) if sheet.state.mode == "table" else None
        return Row(sheet.label(entry), act, note=name + (", " + total if total else ""))

    def labels(self) -> dict[str, str]:
        labels = super().labels()
        return dict(labels, y="More") if "a" in labels else labels

    def on_y(self) -> None:
        self._change(True)

    def _change(self, more: bool) -> None:
        assert self._sheet
        entry, at = self._entries[-1 - self.index]
        load("games.pad.correcting.change_cell")(self.app, self._sheet, at, [entry], more)
