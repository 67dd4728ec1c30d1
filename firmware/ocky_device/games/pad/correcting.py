"""Changing an entry, after saying what else that would change."""

from ocky_core.bots import finish
from ocky_core.pad.changes import consequences, form_to_fill, ways_to_change
from ocky_core.pad.sheet import Sheet
from ocky_device.games.pad.asking import Asking
from ocky_device.widgets.dialogs import Confirm
from ocky_device.widgets.menu import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from ocky_core.pad.changes import Way
    from ocky_core.pad.sheet import Entry
    from ocky_device.app import App


def correct_latest(app: "App", side: int) -> "Iterator[None]":
    """That side's score in the round under way. It is a job for the scoreboard."""
    sheet = Sheet(app.match, 1, app.match.state.rounds_played)
    yield from sheet.read()
    if sheet.state is app.match.state:
        change_cell(app, sheet, sheet.count - 1, sheet.entries(sheet.count - 1, side), False)


def fill_cell(app: "App", sheet: Sheet, row: int, seat: int) -> None:
    def save(asking: Asking, line: str) -> None:
        if app.play(line):
            asking.close()

    Asking(app, form_to_fill(sheet, row, seat), save)


def change_cell(app: "App", sheet: Sheet, row: int, entries: "list[Entry]", more: bool) -> None:
    """Asks which, if there are several. With `more`, it offers all that can be done with it."""

    def begin(at: int) -> None:
        app.screens[-1].work = _offer(app, sheet, row, entries[at], more)

    if len(entries) == 1:
        begin(0)
    else:
        choose(app, sheet.row(row).name, [sheet.label(entry) for entry in entries], begin)


def _offer(app: "App", sheet: Sheet, row: int, entry: "Entry", more: bool) -> "Iterator[None]":
    ways = yield from ways_to_change(sheet, row, entry)
    label = sheet.label(entry)
    if sheet.state is not app.match.state:
        return
    if not ways:
        app.refuse("That follows from the other entries")
    elif more or isinstance(ways[0][1], str):
        choose(app, label, [way[0] for way in ways], lambda at: _take(app, ways[at], label))
    else:
        app.attempt(_take, app, ways[0], label)


def _take(app: "App", way: "Way", label: str) -> None:
    name, how = way
    if not isinstance(how, str):
        Asking(app, how, _propose)
        return
    whole_row = name.startswith("Remove ")
    said = [name if whole_row else f"{label}: {name[0].lower()}{name[1:]}"]
    said += finish(consequences(app.match, how))
    app.open(Confirm(app, name.partition(" ")[0], ". ".join(said) + ".", lambda: _save(app, how)))


def _propose(asking: Asking, line: str) -> None:
    app = asking.app

    def save() -> None:
        if not line or _save(app, line):
            asking.close()

    if said := finish(consequences(app.match, line)) if line else []:
        app.open(Confirm(app, "Change", ". ".join([one.rstrip("!") for one in said]) + ".", save))
    else:
        save()


def _save(app: "App", line: str) -> bool:
    saved = app.play(line)
    if saved:
        app.say("Corrected")
    return saved
