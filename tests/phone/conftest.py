import itertools
import shutil

import pytest

from ocky.phone import build
from tests.support.phone import PHONE, Thumb, hosted
from tests.support.records import text


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("the phone app's parts are fetched with npm")
    folder = tmp_path_factory.mktemp("app")
    build.write(folder)
    return folder


@pytest.fixture
def site(built, tmp_path):
    """The app, some folders down a plain host. `stop()` is the end of the network."""
    folder = shutil.copytree(built, tmp_path / "host" / "my games" / "ocky")
    with hosted(tmp_path / "host") as (server, address):
        server.folder, server.address = folder, address + "my%20games/ocky/"
        server.stop = lambda: (server.shutdown(), server.server_close())
        yield server


@pytest.fixture
def visit(browser, site):
    """Opens the app in a new tab of one phone. An error in any tab fails the test."""
    phone = browser.new_context(**PHONE, timezone_id="Pacific/Kiritimati")
    thumbs = []

    def open_tab(words="New game", before="", context=phone):
        thumbs.append(thumb := Thumb(context.new_page()))
        thumb.page.add_init_script(before)
        thumb.page.goto(site.address)
        if words:
            thumb.shows(words)
        return thumb

    open_tab.phone = phone
    yield open_tab
    phone.close()
    assert [error for thumb in thumbs for error in thumb.errors] == []


@pytest.fixture
def record(tmp_path):
    """Writes a record, as `text` takes it, to a new file."""
    numbers = itertools.count()

    def write(*given):
        path = tmp_path / f"game-{next(numbers)}.ocky"
        path.write_text(text(*given), "utf-8")
        return path

    return write


@pytest.fixture
def playing(visit, record):
    """A new tab, in that game. With none given, it is a tally between Ann and Bob."""

    def begin(*given, **options):
        thumb = visit(**options)
        thumb.open_game(record(*given or ("tally", "Ann Bob")))
        return thumb

    return begin
