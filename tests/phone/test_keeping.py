"""The phone app never loses a score."""

import json
import re
import zipfile
from contextlib import suppress

import psutil
import pytest
from playwright.sync_api import Error, expect

from ocky.phone import build
from ocky.records import parse_record
from ocky_common.checksums import add_checksum
from tests.support.browser import launch_options
from tests.support.phone import PHONE
from tests.support.samples import ROOT

HOLD_THE_DATABASE = """() => new Promise((held) => {
  indexedDB.open("ocky").onsuccess = ({ target }) => {
    const store = target.result.transaction("files", "readwrite").objectStore("files");
    const hold = () => { store.get("").onsuccess = () => held(window.letGo || hold()); };
    hold();
  };
})"""
# Adds more than the quota to each write, which the browser itself then refuses.
OVERFILL = """() => {
  const ballast = new Uint32Array(3 << 19).map(() => Math.random() * 2 ** 32);
  const put = IDBObjectStore.prototype.put;
  window.full = true;
  IDBObjectStore.prototype.put = function (...given) {
    if (full) put.call(this, ballast, "ballast");
    return put.apply(this, given);
  };
}"""
# As WebKit does after sleep: the connection is gone, and no new one works until a reload.
LOSE_THE_CONNECTION = """(hang) => {
  IDBDatabase.prototype.transaction = () => { throw new DOMException("", "InvalidStateError"); };
  IDBFactory.prototype.open = () => {
    const request = { error: new DOMException("Connection lost", "UnknownError") };
    if (!hang) setTimeout(() => request.onerror());
    return request;
  };
}"""
FAIL_TO_OPEN = """
const open = IDBFactory.prototype.open;
window.failing = true;
IDBFactory.prototype.open = function (...given) {
  if (failing) throw new DOMException("", "UnknownError");
  return open.apply(this, given);
};"""
NO_SPARE = "Storage.prototype.setItem = () => { throw new Error('there is no room'); };"
STORE = """(stores) => new Promise((done) => {
  const opening = indexedDB.open("ocky", 1);
  opening.onupgradeneeded = () => {
    for (const [name, items] of Object.entries(stores)) {
      const store = opening.result.createObjectStore(name);
      for (const [key, text] of Object.entries(items)) {
        store.put(name === "files" && text !== null ? new TextEncoder().encode(text) : text, key);
      }
    }
  };
  opening.onsuccess = () => done(opening.result.close());
})"""


def warnings(thumb):
    return expect(thumb.page.locator("#warnings"))


def score(thumb, *figures):
    thumb.tap("Score")
    thumb.enter(*figures)


def backed_up(thumb):
    """The totals of each game in a backup, and all else that is in it."""
    thumb.tap("Make a backup")
    with zipfile.ZipFile(thumb.download("Save file")) as archive:
        home, *records = [archive.read(name).decode() for name in archive.namelist()]
    return [parse_record(one, "backup").state.totals for one in records], json.loads(home)


def test_a_score_is_not_shown_until_it_is_stored(playing):
    thumb = playing()
    thumb.tap("Score", "1", "0")
    thumb.page.evaluate(HOLD_THE_DATABASE)
    thumb.tap("Next")
    thumb.page.wait_for_timeout(200)
    assert thumb.page.locator("table .total").all_inner_texts() == ["0", "0"]
    thumb.page.evaluate("window.letGo = true")
    thumb.has_totals(10, 0)
    thumb.page.reload()
    thumb.has_totals(10, 0)


def test_a_score_survives_a_killed_browser(browser, visit, playing, tmp_path):
    def start():
        launch = browser.browser_type.launch_persistent_context
        return launch(tmp_path / "profile", **launch_options(), **PHONE)

    others = set(psutil.Process().children(recursive=True))
    first = start()
    thumb = playing(context=first)
    session = first.new_cdp_session(thumb.page)
    assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
    started = set(psutil.Process().children(recursive=True)) - others
    score(thumb, 37)
    thumb.has_totals(37, 0)
    for process in started:
        with suppress(psutil.NoSuchProcess):
            process.kill()
    with suppress(Error):
        first.close()
    with start() as second:
        visit("Round 1", context=second).has_totals(37, 0)


def test_a_second_tab_waits_or_takes_over_and_a_closed_tab_loses_nothing(visit, playing):
    first = playing()
    second = visit("open in another tab")
    score(first, 11)
    first.has_totals(11, 0)
    second.tap("Use it here")
    second.has_totals(11, 0)
    second.lacks("another tab")
    warnings(first).to_contain_text("moved to another tab")
    expect(first.page.locator("table")).to_have_count(0)
    score(second, 22)
    second.shows("Round 2")
    first.tap("Open it again")
    warnings(first).to_contain_text("open in another tab")
    second.page.close()
    first.has_totals(11, 22)


def test_without_locks_the_older_tab_still_cannot_write(visit, playing):
    no_locks = "delete Navigator.prototype.locks"  # as on a page that is not https
    first = playing(before=no_locks)
    second = visit("Round 1", no_locks)
    score(second, 22)
    second.has_totals(22, 0)
    score(first, 11)
    warnings(first).to_contain_text("moved to another tab")
    first.lacks("11")
    second.page.reload()
    second.has_totals(22, 0)


@pytest.fixture
def small_quota(visit, site):
    quota = {"origin": site.address.partition("/my")[0], "quotaSize": 5 << 20}
    visit.phone.new_cdp_session(visit.phone.new_page()).send(
        "Storage.overrideQuotaForOrigin", quota
    )


def test_full_storage_is_said_and_what_was_scored_meanwhile_is_stored_later(playing, small_quota):
    thumb = playing(before=NO_SPARE)
    thumb.page.evaluate(OVERFILL)
    score(thumb, 41)
    warnings(thumb).to_contain_text("storage is full. Scores are not being saved")
    thumb.has_totals(41, 0)
    notice, bar = (thumb.page.locator(one).bounding_box() for one in ("#warnings", ".bar"))
    assert notice["y"] + notice["height"] <= bar["y"]
    thumb.page.evaluate("full = false")
    warnings(thumb).to_be_empty()
    thumb.page.reload()
    thumb.has_totals(41, 0)


def test_opening_on_a_full_phone_shows_its_games_and_saves_once_there_is_room(
    visit, playing, small_quota
):
    first = playing("tally", "Ann Bob", "round 5 | 6")
    first.page.close()
    thumb = visit("storage is full", f"({OVERFILL})()")
    thumb.has_totals(5, 6)
    score(thumb, 1)
    thumb.has_totals(6, 6)
    thumb.page.reload()
    thumb.has_totals(6, 6)
    thumb.shows("storage is full")
    thumb.page.evaluate("full = false")
    warnings(thumb).to_be_empty()
    thumb.page.evaluate("localStorage.clear()")
    thumb.page.close()
    visit("Round 2").has_totals(6, 6)


@pytest.mark.parametrize("hang", [False, True])
def test_scores_outlast_a_connection_that_only_a_reload_restores(playing, hang):
    thumb = playing("tally", "Ann Bob", "round 5 | 6")
    thumb.page.evaluate(LOSE_THE_CONNECTION, hang)
    score(thumb, 10, 20)
    warnings(thumb).to_contain_text("New scores are safe in a spare copy")
    thumb.has_totals(15, 26)
    thumb.tap("Menu", "New game")
    thumb.start("darts", "Kim")
    score(thumb, 60)
    thumb.has_totals(441)
    thumb.page.reload()
    thumb.has_totals(441)
    warnings(thumb).to_be_empty()
    thumb.page.wait_for_function("() => !localStorage.getItem('ocky spare')")
    thumb.page.reload()
    thumb.tap("Back", "More")
    totals, home = backed_up(thumb)
    assert (totals, home["players"]) == ([[15, 26], [441]], ["Kim"])


@pytest.mark.parametrize("mended_by", ["itself", "a new visit"])
def test_a_first_open_that_fails_says_so_and_loses_neither_old_games_nor_new(
    visit, playing, mended_by
):
    playing("tally", "Ann Bob", "round 5 | 6").page.close()
    thumb = visit("Any earlier games cannot be shown", FAIL_TO_OPEN)
    thumb.start("darts", "Kim")
    score(thumb, 60)
    thumb.has_totals(441)
    thumb.page.reload()
    thumb.has_totals(441)
    if mended_by == "itself":
        thumb.page.evaluate("failing = false")
    else:
        thumb.page.close()
        thumb = visit("Darts")
    warnings(thumb).to_be_empty()
    score(thumb, 41)
    thumb.has_totals(400)
    thumb.page.evaluate("localStorage.clear()")
    thumb.page.close()
    thumb = visit("Darts")
    thumb.tap("Back", "More")
    assert backed_up(thumb)[0] == [[5, 6], [400]]


def test_with_storage_refused_it_says_so_and_a_game_can_be_scored_and_taken_away(playing):
    refused = "IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError'); };"
    thumb = playing(before=refused + NO_SPARE)
    warnings(thumb).to_contain_text("Scores are not being saved")
    score(thumb, 5)
    thumb.tap("Backup")
    assert backed_up(thumb)[0] == [[5, 0]]


def stored(visit, site, change=lambda files: None):
    """Opens the app on what the first app with storage left, which the test may change."""
    stores = json.loads((ROOT / "tests/formats/phone-1.json").read_text("utf-8"))
    change(stores["files"])
    page = visit.phone.new_page()
    page.goto(site.address + "manifest.json")
    page.evaluate(STORE, stores)
    page.close()
    return visit("")


def test_everything_that_the_first_app_stored_is_there(visit, site):
    thumb = stored(visit, site)
    thumb.shows("Wingspan")
    thumb.has_totals(42, 7)
    thumb.tap("Back", "Statistics")
    thumb.shows("10 finished games")
    thumb.tap("More")
    totals, home = backed_up(thumb)
    assert sorted(totals) == sorted([[at, 4] for at in range(9)] + [[0, 310], [42, 7]])
    profile = (ROOT / "tests/formats/knock/version-2.txt").read_text()
    assert (home["players"], home["named"]) == (["Zoë", "Bob"], [["name: Wingspan"]])
    assert home["tables"] == [["Table 1", profile]]
    assert home["settings"] == {"sound": False, "table": profile}


def test_a_damaged_game_is_mended_and_nothing_tells_a_phone_to_sync(visit, site):
    def damage(files):
        files["/data/packs/0"] = files["/data/packs/0"].replace("round 2 | 4", "round 7 | 4")

    thumb = stored(visit, site, damage)
    thumb.tap("Back")
    warnings(thumb).to_have_text(re.compile(r"damaged.*check the scores\.OK$"))
    expect(thumb.page.locator(".list li")).to_have_count(11)
    thumb.tap("OK")
    warnings(thumb).to_be_empty()


def publish_a_tally(site, monkeypatch, on_add):
    real = build.firmware

    def firmware(compiler):
        files = real(compiler)
        change = f"\nadd = Rules.on_add\nRules.on_add = lambda *given: {on_add}\n"
        files["ocky_core/games/tally/rules.py"] += change.encode()
        return files

    monkeypatch.setattr(build, "firmware", firmware)
    build.write(site.folder)


def test_an_update_waits_for_the_next_visit_and_keeps_the_game(playing, record, site, monkeypatch):
    thumb = playing("tally", "Ann Bob", *["add 2 1"] * 40)
    thumb.open_file(record("tally", "Cy", "add 1 3", "end"), record("tally", "Di"))
    thumb.shows("Cy 3")
    thumb.tap("Close", "More")
    thumb.shows("Ready to work offline.")
    thumb.tap("Games", re.compile("^Tally.*Bob"), "Score", "1", "0")
    publish_a_tally(site, monkeypatch, "add(*given) or add(*given)")
    thumb.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    thumb.until("async () => (await import('./state.js')).ui.offline.includes('new')")
    thumb.tap("Next")  # the entry that was half made is still there
    thumb.has_totals(10, 40)
    thumb.tap("Back", "More")
    thumb.shows("A new version")
    thumb.page.reload()
    thumb.has_totals(10, 80)
    thumb.tap("Back")
    thumb.shows("Cy 6")  # nor is a result of the old rules trusted
    thumb.until("async () => (await caches.keys()).length === 1")


def test_a_game_whose_rules_fail_leaves_the_app_usable_and_its_record_whole(
    visit, site, monkeypatch
):
    def add_an_event(files):
        files["/data/live/game-tail"] += add_checksum("add 1 5").decode()

    publish_a_tally(site, monkeypatch, "1 // 0")
    thumb = stored(visit, site, add_an_event)
    warnings(thumb).to_contain_text("The last game failed to open")
    thumb.shows("This version cannot open it")
    thumb.tap("More")
    assert [47, 7] in backed_up(thumb)[0]
    assert "ZeroDivisionError" in thumb.errors.pop()
