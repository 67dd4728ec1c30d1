"""Beginning a table's game with its players filled in."""

from ocky_core.record import split_header
from ocky_core.setup import Setup
from ocky_device.store import house

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_device.app import App
    from ocky_device.screens.evening.book import Book


def begin(app: "App", book: "Book", at: int, mode: str) -> None:
    table = book.tables[at]
    game, options, _ = book.programme.details(table.game)
    app.prepare(game)
    setup = Setup(game)
    setup.set("mode", mode)
    for guest in table.guests:
        setup.set("player", book.names[guest])
    house.fill_in(setup)
    for text in options.split(","):
        header = split_header(text)
        if header:
            setup.set(*header)
    setup.about["evening"] = book.tag(book.part, at)
    if game == "tally":
        setup.about["title"] = book.titles[table.game]
    # Noted first: if the power goes before the game exists, `catch_up` finds that it does not.
    app.store.make_room()
    table.record, table.checksum, table.places = app.store.next_number(), 0, []
    book.keep(book.part, book.tables)
    app.begin(setup)
