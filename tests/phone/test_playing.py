"""The phone app in a real browser at a phone's size, by touch alone."""

import zipfile
from datetime import datetime, timedelta, timezone

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from ocky.records import read_record
from tests.support.browser import launch_options
from tests.support.cli import ocky
from tests.support.phone import PHONE
from tests.support.records import text
from tests.support.samples import sample

COUNT_WAKE_LOCKS = """
window.awake = 0;
WakeLock.prototype.request = async (kind) => {
  awake += kind === "screen";
  return { release: async () => awake-- };
};"""


@pytest.fixture
def offline(visit, site):
    """One visit, and then a new tab with the host gone."""
    first = visit()
    expect(first.page.locator("#offline")).to_have_text("Ready to work offline.")
    first.page.get_by_role("button", name="OK", exact=True).tap()
    first.page.close()
    site.stop()
    visit.phone.set_offline(True)
    return visit(before=COUNT_WAKE_LOCKS)


def test_twitch_spades_and_battleships_are_played_offline_and_reach_the_library(offline, tmp_path):
    finger, page = offline, offline.page
    assert page.evaluate("awake") == 0
    finger.tap("New game", "Twitch", "Players", "Player 1")
    finger.type("Zoe\u0308")
    finger.tap("Player 2", "Type a name")
    page.tap("#typing")
    ime = page.context.new_cdp_session(page)
    for composing in ("r", "re", "ren", "rene"):
        ime.send(
            "Input.imeSetComposition", {"text": composing, "selectionStart": 0, "selectionEnd": 0}
        )
    ime.send("Input.insertText", {"text": "Renée"})
    finger.shows("Renée|")
    finger.tap("Done", "Done", "Start", "Score", "OK")
    assert page.evaluate("awake") == 1
    finger.type("160")
    finger.shows("Hand 2")
    half = finger.download("Download ")
    today = datetime.now(timezone(timedelta(hours=14)))
    began = datetime.fromisoformat(read_record(half).setup.about["date"])
    assert timedelta(0) <= today.replace(tzinfo=None) - began < timedelta(hours=1)
    assert half.name == f"{began.date()} Twitch - Zoë, Renée.ocky"
    finger.tap("Score", "OK")
    finger.type("150")
    finger.shows("Zoë wins")
    page.wait_for_function("() => awake === 0")

    play_spades(finger)
    play_battleships(finger)

    with zipfile.ZipFile(everything := finger.download("Download all")) as archive:
        assert [name.split()[1] for name in archive.namelist()] == [
            "Twitch",
            "Spades",
            "Battleships",
        ]
    library = tmp_path / "library"
    for file in (half, everything, half):
        ocky("import", file, "--library", library)
    games = {m.setup.game: m for m in map(read_record, library.glob("*.ocky"))}
    assert len(list(library.glob("*.ocky"))) == 3
    assert games["twitch"].state.totals == [0, 310]
    assert games["spades"].state.totals == [61, -70]
    assert list(games["battleships"].log)[2:] == ["fire G4"]


def start(finger, game):
    finger.press("b")
    finger.tap("New game")
    while game not in finger.targets():
        finger.tap("Next page")
    finger.tap(game)


def play_spades(finger):
    start(finger, "Spades")
    finger.tap("Start", "Bids", "4", "3", "3", "3")
    finger.shows("13 of 13 bid")
    finger.tap("Tricks", "3", "4", "3", "OK")
    finger.shows("Hand 2")


def play_battleships(finger):
    start(finger, "Battleships")
    finger.tap("Start")
    for _ in range(2):
        finger.shows("No peeking")
        curtain = finger.pixels()
        finger.tap("Ready", "Shuffle")
        fleet = finger.pixels()
        finger.tap("Done")
        finger.shows("No peeking")
        assert colours(finger.pixels()) <= colours(curtain) < colours(curtain) | colours(fleet)
    finger.tap("Ready", "G4")


def colours(pixels):
    """Those that fill at least a ship's square."""
    found, counts = np.unique(pixels.reshape(-1, 3), axis=0, return_counts=True)
    return set(map(tuple, found[counts > 300]))


SCRIPT = """
tap New game
shot
tap Twitch
tap Players
press a
type Zoë Łó
shot
press a
open scrabble
shot
press a
shot
open boxes
press right down a
shot
open suicide-chess
press up a
shot
power-cycle
press b
swipe up
shot
"""


def test_one_script_gives_the_same_screens_as_the_simulator(visit, switch_on, tmp_path):
    table, finger = switch_on(), visit()
    for step, _, rest in (line.partition(" ") for line in SCRIPT.strip().split("\n")):
        if step == "open":
            rest = tmp_path / f"{rest}.ocky"
            rest.write_text(text(rest.stem, "Ann Bob", "mode: play", "seed: 7"))
        if step != "shot":
            table.do(f"{step} {rest}")
            finger.take(step, rest)
            continue
        table.do("wait 9000")  # for any message to go
        finger.take("wait", 9000)
        finger.shows(table.shows())
        assert np.array_equal(finger.pixels(), table.panel.rgb()), table.shows()


def test_games_come_in_once_and_a_bad_file_is_named(visit, tmp_path):
    def file(name, content, encoding="utf-8"):
        (tmp_path / name).write_text(content, encoding)
        return tmp_path / name

    short = text("tally", "Ann <b>/ob", "id: abc", "add 1 7")
    longer = short + "\nadd 2 9\n"
    finger = visit()
    said = expect(finger.page.locator("#games-said"))
    finger.open_file(file("a.ocky.txt", "\ufeff" + short.replace("\n", "\r\n")))
    finger.shows("Ann 7")
    with zipfile.ZipFile(tmp_path / "all.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {"a/1.ocky": longer, "2.ocky": short, "notes.md": "-"}.items():
            archive.writestr(name, content)
    finger.open_file(
        tmp_path / "all.zip",
        file("no id.ocky", text("twitch", "Ann Bob")),
        file("again.ocky", text("twitch", "Ann Bob")),
        file("other.ocky", short + "\nadd 2 1\n"),
        file("wrong.ocky", "game: twitch\nplayer: Ann\nplayer: Bob\nround - | -\n"),
        file("old.ocky", "game: tally\nplayer: Zoë\n", "cp1252"),
        file("empty.ocky", ""),
        file("torn.zip", "PK"),
    )
    said.to_contain_text("1 brought up to date. 2 already here. 1 added. other.ocky: the game here")
    for problem in ("wrong.ocky: line 4: ", "old.ocky: this is not", "empty.ocky: ", "torn.zip: "):
        said.to_contain_text(problem)
    expect(finger.page.locator("#games-list li")).to_contain_text(["Twitch", "Ann, <b>/ob"])
    finger.shows("<b>/ob 9")
    assert finger.download("Download Tally").name == "Tally - Ann, b ob.ocky"


def test_a_games_file_is_named_for_those_who_joined_too(visit, tmp_path):
    (tmp_path / "game.ocky").write_text(text("tally", "Ann", "join Cy | 7"))
    finger = visit()
    finger.open_file(tmp_path / "game.ocky")
    finger.shows("Round 1")
    assert finger.download("Download ").name == "Tally - Ann, Cy.ocky"


def test_games_are_shared_as_text_and_downloaded_if_sharing_is_refused(visit, tally):
    sheet = """navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (window.shared) throw new DOMException("", "NotAllowedError");
      window.shared = [file.name, file.type, await file.text()];
    };"""
    finger = visit(before=sheet)
    finger.open_file(tally)
    finger.shows("Round 1")
    finger.page.tap("#show-games")
    finger.page.get_by_label("Share Tally").tap()
    name, kind, content = finger.page.wait_for_function("() => window.shared").json_value()
    assert (name, kind) == ("Tally - Ann, Bob.ocky.txt", "text/plain")
    assert finger.download("Share Tally").read_text() == content


def test_it_fits_a_small_phone_either_way_up_and_scores_with_no_microphone(visit, tally):
    finger = visit()
    page = finger.page
    finger.open_file(tally)
    page.get_by_role("button", name="OK", exact=True).tap()
    for width, height in ((320, 568), (568, 320), (412, 780), (780, 360)):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        screen = page.locator("#screen").bounding_box()
        assert screen["width"] > 0.94 * min(width, height)
        controls = page.locator("[data-key], #tools button, #typing").all()
        for box in (control.bounding_box() for control in controls):
            assert min(box["width"], box["height"]) >= 44
            assert box["y"] + box["height"] <= height
    for _ in range(2):
        finger.take("wait", 40_000)
    expect(page.locator("#screen")).not_to_have_css("filter", "none")
    finger.press("a")  # which does more than wake the dimmed screen
    finger.shows("Keypad")
    page.tap("#microphone")
    expect(page.locator("#status")).to_contain_text("The microphone cannot be used")
    finger.type("12")
    finger.shows("Bob ▲")
    visit.phone.grant_permissions(["microphone"])
    expect(page.locator("#status")).to_be_empty()


def test_with_the_microphone_off_a_challenge_does_not_say_that_nobody_knocked(visit, tmp_path):
    (tmp_path / "game.ocky").write_text(text("twitch", "Ann Bob"))
    finger = visit()
    finger.open_file(tmp_path / "game.ocky")
    finger.shows("not listening")
    finger.tap("Knock?")
    finger.shows("The table decides")
    expect(finger.page.locator("#words")).not_to_contain_text("No knock")


def test_the_microphone_learns_a_table_from_real_knocks_and_then_hears_them(
    browser, visit, tmp_path
):
    samples, rate = soundfile.read(sample("knock/knuckle/knuckle.wav"))
    soundfile.write(tmp_path / "room.wav", samples[2 * rate : 14 * rate], rate)
    (tmp_path / "game.ocky").write_text(text("twitch", "Ann Bob"))
    fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    options = launch_options(*fake, f"--use-file-for-fake-audio-capture={tmp_path / 'room.wav'}")
    with browser.browser_type.launch(**options) as hearing:
        finger = visit(context=hearing.new_context(**PHONE))
        finger.page.get_by_role("button", name="OK", exact=True).tap()
        finger.tap("Settings", "Knock sensor", "Learn this table")
        finger.shows("0/5")
        finger.page.tap("#microphone")
        finger.shows("5/5")
        finger.tap("Save")
        finger.shows("taught")
        finger.open_file(tmp_path / "game.ocky")
        finger.shows("Knock!")
