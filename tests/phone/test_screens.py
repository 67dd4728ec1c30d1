"""Games with a board or dealt cards, and the knock."""

import re
from random import Random

import pytest
import soundfile
from playwright.sync_api import expect

from ocky.records import read_record
from ocky_core import games
from tests.support.browser import launch_options
from tests.support.phone import PHONE, SETTLED
from tests.support.records import text
from tests.support.samples import sample

NOT_ON_A_PHONE = re.compile(r"stick|ocky sync|[Pp]ress [ABXY]\b|[Hh]old [ABXY]\b")
COLOURS = """(canvas) => {
  const { width, height } = canvas, counts = new Map();
  const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
  for (const colour of new Uint32Array(data.buffer))
    counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return [...counts].filter(([, count]) => count > width ** 2 / 200).map(([colour]) => colour);
}"""
NOTE_SOUND = """
const Context = AudioContext, start = AudioBufferSourceNode.prototype.start;
window.contexts = [];
window.AudioContext = class extends Context { constructor() { super(); contexts.push(this); } };
AudioBufferSourceNode.prototype.start = function () {
  const levels = [...this.buffer.getChannelData(0)].map(Math.abs), middle = this.buffer.length / 2;
  window.played = [this.buffer.duration, Math.max(...levels.slice(middle - 1600, middle + 1600))];
  start.call(this);
};"""


def words(thumb):
    return thumb.page.text_content("#words")


@pytest.mark.parametrize("game", ["scrabble", "boxes", "suicide-chess"])
def test_taps_give_the_same_screens_as_the_simulator(playing, switch_on, game):
    table = switch_on(text(game, "Ann Bob", "mode: play", "seed: 7"))
    thumb = playing(game, "Ann Bob", "mode: play", "seed: 7")
    for step in range(4):
        screen = table.device.call("screen")
        drawn = screen["words"][: -sum(key in screen["keys"] for key in "abxy")]
        thumb.shows(" ".join(drawn).replace("Press the stick on", "Tap"))
        names = [target[0] for target in table.device.call("targets")]
        name = names[0 if step % 2 else min(len(names) // 3, 8)]
        name = name if name not in screen["keys"].values() else names[0]
        table.do(f"tap {name}", "wait 9000")
        thumb.touch(name)


def test_every_game_on_the_phone_is_as_wide_as_it_and_moves_by_taps_alone(visit, record):
    thumb = visit()
    page = thumb.page
    for game in [game for game in games.ids() if "play" in games.modes(game)]:
        count = games.rules(game).PLAYERS[0]
        thumb.open_game(
            record(game, " ".join(["Ann", "Bob", "Cy", "Dee"][:count]), "mode: play", "seed: 7")
        )
        canvas = page.locator("canvas")
        assert canvas.bounding_box()["width"] > 0.95 * PHONE["viewport"]["width"]
        assert canvas.evaluate("c => Math.abs(c.width - c.clientWidth * devicePixelRatio) < 2")
        chance = Random(1)
        for _ in range(200):
            assert not NOT_ON_A_PHONE.search(page.text_content("#app")), game
            if thumb.match().events:
                break
            thumb.wait(1000)
            keys = page.locator(".actions > button:not(.undo, [aria-label=Hint])")
            places = page.locator("#targets button")
            if keys.count() and (chance.random() < 0.5 or not places.count()):
                keys.nth(chance.choice([-1, chance.randrange(keys.count())])).tap()
            else:
                places.nth(chance.randrange(places.count())).evaluate("place => place.click()")
            page.evaluate(SETTLED)
        else:
            pytest.fail(f"no tap made a move in {game}")


def test_a_fleet_is_behind_the_curtain_and_goes_back_there_when_the_game_is_left(playing):
    thumb = playing("battleships", "Ann Bob", "mode: play")

    def colours():
        return set(thumb.page.eval_on_selector("canvas", COLOURS))

    thumb.shows("No peeking")
    curtain = colours()
    thumb.tap("Ready", "Shuffle")
    expect(thumb.button("Done")).to_be_visible()
    assert colours() - curtain
    thumb.tap("Back", re.compile("^Battleships"))
    thumb.shows("No peeking")
    assert colours() <= curtain


def test_the_computer_answers_a_hint_is_given_and_a_name_keeps_its_script(visit):
    thumb = visit()
    thumb.type("Search the games", "chess")
    thumb.type("Add a player", "李明")
    thumb.tap("Computer", "Start")
    thumb.shows("李明")
    assert "李明" in words(thumb)
    thumb.touch("e2", "e3")
    thumb.shows("is thinking")
    thumb.wait(2000)
    thumb.tap("Hint")
    thumb.shows("Hint: ")
    assert read_record(thumb.record()).events == 2
    thumb.tap("Undo")
    thumb.shows("Undone: ")
    assert read_record(thumb.record()).events == 0


def test_a_line_is_typed_and_scrabble_at_the_table_has_its_board(playing, record):
    thumb = playing("consequences", "Ann Bob", "mode: play", "seed: 1")
    thumb.tap("Ready")
    thumb.type("Type here", "a café owner")
    thumb.shows("Pass to")
    assert list(read_record(thumb.record()).log) == ["write a café owner"]
    thumb.open_game(record("scrabble", "Ann Bob"))
    thumb.tap("Menu", "Board", "More")
    thumb.touch("Use the board", "H8")
    thumb.type("Type here", "QUIZ")
    thumb.tap("Menu", "Score pad")
    thumb.has_totals(44, 0)


def test_only_twitch_listens_and_without_a_microphone_it_claims_nothing(playing, record):
    thumb = playing()
    thumb.lacks("istening")
    thumb.open_game(record("twitch", "Ann Bob"))
    thumb.shows("Not listening")
    thumb.shows("Sound stays in memory, and is dropped after the hand")
    thumb.tap("Listen")
    thumb.shows("The microphone cannot be used")
    thumb.tap("Knock?")
    thumb.shows("The table decides")
    thumb.lacks("No knock")
    thumb.tap("Bar Bob")
    expect(thumb.page.locator("th.side").last).to_contain_text("barred")
    thumb.tap("Score")
    thumb.enter(12)
    thumb.tap("Went out", "Went out")
    thumb.has_totals(12, 0)


@pytest.fixture
def hearing(browser, playing, tmp_path):
    """In Twitch, with a microphone that plays real knocks."""
    samples, rate = soundfile.read(sample("knock/knuckle/knuckle.wav"))
    soundfile.write(tmp_path / "room.wav", samples[2 * rate : 14 * rate], rate)
    fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    options = launch_options(*fake, f"--use-file-for-fake-audio-capture={tmp_path / 'room.wav'}")
    with browser.browser_type.launch(**options) as chromium:
        yield playing("twitch", "Ann Bob", context=chromium.new_context(**PHONE), before=NOTE_SOUND)


def test_it_learns_a_table_from_real_knocks_and_plays_back_the_next(hearing):
    thumb, page = hearing, hearing.page
    thumb.tap("Menu", "Knock sensor")
    thumb.touch("Learn this table")
    thumb.shows("0/5")
    thumb.tap("Listen")
    thumb.shows("5/5")
    thumb.tap("Save")
    thumb.shows("taught")
    thumb.back()
    thumb.shows("Listening · 3 knocks")
    thumb.button("Knock?").tap()
    page.locator(".timeline .knock").nth(1).tap()
    seconds, peak = page.wait_for_function("() => window.played").json_value()
    assert 1.5 < seconds < 2.3 and peak > 0.05
    thumb.tap("It was Bob")
    expect(page.locator(".marks [aria-pressed=true]")).to_contain_text("Bob")
    thumb.tap("Close", "Stop", "Score", "Went out")
    thumb.enter(9)
    thumb.tap("Knock?")
    expect(page.locator(".timeline span")).to_have_count(0)
    assert not page.evaluate("async () => (await import('./knock.js')).playAround(0, Infinity)")


def test_an_interrupted_microphone_resumes_or_says_that_it_has_stopped(hearing):
    thumb, page = hearing, hearing.page
    thumb.tap("Listen")
    thumb.shows("Listening")
    page.evaluate("contexts[0].suspend()")
    thumb.until("contexts[0].state === 'running'")
    thumb.shows("Listening")
    page.evaluate("() => { contexts[0].resume = async () => {}; return contexts[0].suspend(); }")
    page.wait_for_function("() => document.body.textContent.includes('Hearing nothing')")
    thumb.shows("The microphone was interrupted, and has stopped")
    thumb.tap("Listen")
    thumb.shows("Listening")
    thumb.lacks("interrupted")
