"""The list of games, statistics, sharing and backups."""

import json
import re
import zipfile
from contextlib import suppress
from datetime import datetime, timedelta, timezone

import pytest
from PIL import Image
from playwright.sync_api import expect

from ocky.records import read_record, record_text
from ocky_core.errors import Refused
from tests.support import random_play
from tests.support.cli import ocky
from tests.support.phone import PHONE
from tests.support.records import text
from tests.support.samples import ROOT

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
TABLES = """all => Object.fromEntries(all.map((table) => [
  table.closest("section").querySelector("h2").textContent,
  [...table.tBodies[0].rows].map((row) => [...row.cells].map((cell) => cell.textContent).join(" ")),
]))"""


def evening(record):
    """Two games tonight, by the phone's clock, and one long ago."""
    now = f"date: {datetime.now(timezone(timedelta(hours=14))):%Y-%m-%d %H:%M}"
    return [
        record("tally", "Ann Bob", "name: Catan", "date: 2020-05-01 19:00", "round 3 | 10", "end"),
        record("tally", "Ann Bob Cy", "name: Catan", now, "round 10 | 7 | 4", "end"),
        record("twitch", "Ann Cy", now, "round - | 200", "round - | 100"),
    ]


def test_the_list_says_who_won_and_is_searched_opened_and_deleted_from(visit, record):
    thumb = visit()
    rows = expect(thumb.page.locator(".list li"))
    thumb.open_file(*evening(record), record("darts", "Zoë Bob", "throw 60"))
    thumb.shows("4 games added")
    thumb.tap("Close")
    rows.to_contain_text(["Zoë 441", "winner Ann 0 Cy 300", "winner Ann 10", "winner Bob 10 Ann 3"])
    thumb.shows("May 1, 2020")
    search = thumb.page.get_by_label("Search your games")
    for words, count in (("zoe", 1), ("cat cy", 1), ("2020", 1), ("poker", 0), ("bob", 3)):
        search.fill(words)
        rows.to_have_count(count)
    thumb.tap("Delete Catan: Ann, Bob", "Undo")
    rows.to_contain_text(["Zoë 441", "winner Ann 10", "winner Bob 10 Ann 3"])
    thumb.tap(re.compile("^Darts"))
    thumb.has_totals(441, 501)
    thumb.tap("Back", "Delete Darts: Zoë, Bob")
    thumb.shows("Darts deleted")
    thumb.page.reload()
    rows.to_have_count(3)


def test_tonight_the_league_and_ann_against_bob(visit, record):
    thumb = visit()
    page = thumb.page
    thumb.open_file(*evening(record))
    thumb.shows("games added")
    thumb.tap("Close", "Statistics")
    thumb.shows("3 finished games")
    tables = page.eval_on_selector_all("table", TABLES)
    assert tables["Tonight"] == ["1 Ann 2 2 20", "2 Cy 2 0 10", "3 Bob 1 0 6"]
    assert tables["Catan: 2 games"][0] == "Ann 2 1 6.5 10"
    thumb.choose("Against", "Cy")
    expect(page.locator(".duel b")).to_have_text(["2", "0", "0"])
    expect(page.locator(".chart canvas")).to_be_visible()
    thumb.tap("Share the evening")
    assert "1st Ann 20 pts\n2nd Cy 10 pts" in page.get_attribute(".picture", "aria-label")
    assert Image.open(thumb.download("Save picture")).width == 1080
    thumb.tap("Close")
    thumb.choose("Year", "2020")
    thumb.shows("1 finished game")
    assert page.eval_on_selector_all("table", TABLES)["League, 2020"][0] == "1 Bob 1 1 10"


def test_the_phone_and_the_pc_give_the_same_figures_and_the_same_bg_stats_file(visit, tmp_path):
    library = tmp_path / "library"
    library.mkdir()
    people = ["Ann", "Émile", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus"]
    for seed in range(60):
        game = ("tally", "twitch", "darts", "spades", "hearts", "suicide-chess")[seed % 6]
        match = random_play.play(game, "table", seed)
        match.setup.about = {"id": f"g{seed}", "date": f"2025-03-01 10:{seed:02}", "duration": "9"}
        names = people[seed % 3 :] + people[: seed % 3]
        if len(match.setup.players) <= len(names):
            spell = str.upper if seed % 7 == 1 else str
            match.setup.players = [spell(name) for name in names[: len(match.setup.players)]]
            with suppress(Refused):
                (library / f"{seed}.ocky").write_text(record_text(match), "utf-8")
    thumb = visit()
    thumb.open_file(*library.iterdir())
    thumb.shows("games added")
    thumb.tap("Close", "Statistics")
    thumb.shows("finished games")
    printed = ocky("stats", "--full", "--library", library).stdout
    printed += ocky("league", "--library", library).stdout
    lines = [" ".join(line.split()) for line in printed.splitlines()]
    tables = thumb.page.eval_on_selector_all("table", TABLES)
    assert len(tables) >= 9
    for title, rows in tables.items():
        rows = [" ".join(row.split()) for row in rows]
        assert any(lines[at : at + len(rows)] == rows for at in range(len(lines))), title
    thumb.tap("More", "Export to BG Stats")
    phones = thumb.download("Save file").read_text("utf-8")
    pcs = ocky("export", "--format", "bgstats", "--library", library).stdout
    undated = [re.sub(r'("modificationDate": ?)"[^"]*"', r"\g<1>0", one) for one in (phones, pcs)]
    assert json.loads(undated[0]) == json.loads(undated[1])
    assert {play["durationMin"] for play in json.loads(phones)["plays"]} == {9}


def test_games_come_in_once_and_a_bad_file_is_named(visit, tmp_path):
    def file(name, content, encoding="utf-8"):
        (tmp_path / name).write_text(content, encoding)
        return tmp_path / name

    short = text("tally", "Ann <b>/ob", "id: abc", "add 1 7")
    longer = "place: Pub\n" + short + "\nadd 2 9\n"
    thumb = visit()
    assert thumb.page.locator("input[type=file]").count() == 1
    thumb.open_game(file("a.ocky.txt", "\ufeff" + short.replace("\n", "\r\n")))
    thumb.has_totals(7, 0)
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {"a/1.ocky": longer, "2.ocky": short, "notes.md": "-"}.items():
            archive.writestr(name, content)
    thumb.open_file(
        tmp_path / "all.zip",
        file("no id.ocky", text("twitch", "Ann Bob")),
        file("again.ocky", text("twitch", "Ann Bob")),
        file("other.ocky", short + "\nadd 2 1\n"),
        file("wrong.ocky", "game: twitch\nplayer: Ann\nplayer: Bob\nround - | -\n"),
        file("old.ocky", "game: tally\nplayer: Zoë\n", "cp1252"),
        file("empty.ocky", ""),
        file("torn.zip", "PK"),
    )
    thumb.shows("1 game brought up to date.2 games already here.1 game added.other.ocky: the game")
    for problem in ("wrong.ocky: line 4: ", "old.ocky: this is not", "empty.ocky: ", "torn.zip: "):
        thumb.shows(problem)
    thumb.tap("Close")
    expect(thumb.page.locator(".list li")).to_contain_text(["Twitch", "<b>/ob 9"])
    thumb.tap(re.compile("^Tally"))
    thumb.has_totals(7, 9)
    assert thumb.record().name == "Tally - Ann, b ob.ocky"


def test_a_game_is_shared_as_a_picture_as_text_and_as_its_record(playing):
    sheet = """window.shared = [];
    navigator.share = async ({ files: [file] = [], text }) => {
      if (shared.length === 3) throw new DOMException("", "NotAllowedError");
      shared.push(file ? [file.name, file.type, await file.text()] : text);
    };"""
    thumb = playing("tally", "Ann Bob", "date: 2026-05-01", "round 3 | 8", "end", before=sheet)
    thumb.tap("Share")
    for count, what in enumerate(("picture", "text", "record"), 1):
        thumb.tap("Share " + what)
        thumb.page.wait_for_function(f"() => shared.length === {count}")
    picture, words, (name, kind, content) = thumb.page.evaluate("shared")
    assert picture[:2] == ["2026-05-01 Tally.png", "image/png"]
    assert words == "Tally, 2026-05-01\nBob wins with 8\n1st Bob 8\n2nd Ann 3"
    assert (name, kind) == ("2026-05-01 Tally - Ann, Bob.ocky.txt", "text/plain")
    assert thumb.download("Share record").read_text() == content


def test_a_backup_merges_games_players_named_games_and_tables_and_keeps_what_is_there(
    browser, visit, tmp_path
):
    def backup(thumb):
        thumb.tap("More", "Make a backup")
        with zipfile.ZipFile(file := thumb.download("Save file")) as archive:
            thumb.tap("Close")
            return file, json.loads(archive.read("ocky-home.json")), len(archive.namelist()) - 1

    old = visit()
    old.open_file(ROOT / "tests/formats/backup-1.zip")
    old.shows("11 games added")
    old.tap("Close", "New game")
    old.start("Catan", "Ann Émile")
    old.tap("Score")
    old.enter(4)
    old.tap("Back")
    file, home, count = backup(old)
    assert (count, home["settings"]["sound"], len(home["tables"])) == (12, False, 1)

    with browser.new_context(**PHONE) as other:
        new = visit(context=other)
        new.type("Search the games", "catan")
        new.page.get_by_text("Options").tap()
        new.page.get_by_label("Target").fill("10")
        new.start("", "ÉMILE Kim")
        for outcome in ("12 games added", "12 games already here"):
            new.open_file(file)
            new.shows(outcome)
            new.shows("Catan: it has other rules here, which are kept")
            new.tap("Close")
        _, merged, count = backup(new)
    assert count == 13 and merged["players"] == ["ÉMILE", "Kim", "Ann", "Zoë", "Bob"]
    assert sorted(merged["named"]) == [["name: Wingspan"], ["name: catan", "target: 10"]]
    assert (merged["tables"], merged["settings"]) == (home["tables"], home["settings"])


@pytest.mark.parametrize(
    "home", ["{", "[]", '{"ocky": 2}', '{"ocky": 1, "players": [7], "named": 3}']
)
def test_a_damaged_list_in_a_backup_is_named_and_the_games_still_come_in(visit, tmp_path, home):
    with zipfile.ZipFile(tmp_path / "backup.zip", "w") as archive:
        archive.writestr("ocky-home.json", home)
        archive.writestr("a.ocky", text("tally", "Ann Bob"))
    thumb = visit()
    thumb.open_file(tmp_path / "backup.zip")
    thumb.shows("1 game added.ocky-home.json: ")


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing_serious_on_any_page(visit, record, theme):
    if not AXE.exists():
        pytest.skip("axe-core comes from `npm install`")
    thumb = visit(before=AXE.read_text("utf-8"))
    page = thumb.page
    page.emulate_media(color_scheme=theme)

    def check(*taps):
        thumb.tap(*taps)
        page.wait_for_timeout(150)
        faults = [
            (fault["id"], [node["html"] for node in fault["nodes"][:2]])
            for fault in page.evaluate("axe.run()")["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
        assert faults == [], taps

    thumb.open_file(*evening(record))
    thumb.shows("games added")
    check("Close")
    check("Statistics")
    check("More")
    thumb.tap("Games", "New game")
    for name in ("Ann", "Bob", "Cy"):
        thumb.type("Add a player", name)
    page.get_by_text("Options").tap()
    check("Teams")
    thumb.open_game(record("twitch", "Ann Bob", "round - | 25", "round 4 | -"))
    for taps in (
        ["Knock?"],
        ["Close", "Score", "5"],
        ["Menu"],
        ["Players"],
        ["Close", "Menu", "End game"],
    ):
        check(*taps)
    check("End it")
    check("Share")
    thumb.open_game(record("spades", "Ann Bob Cy Dee"))
    check("Score", "3")
    thumb.open_game(record("tally", "A B C D E F G H I J K L", "score 1 3"))
    check()
    thumb.open_game(record("battleships", "Ann Bob", "mode: play"))
    check("Ready")
    assert read_record(thumb.record()).events == 0
