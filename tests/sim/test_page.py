"""The simulator's page, in a real browser."""

import socket
import urllib.error
import urllib.request
from urllib.parse import urlsplit

import numpy as np
import pytest
import soundfile
from playwright.sync_api import expect

from ocky.records import read_record
from ocky.sim.thump import thump
from tests.support.browser import launched
from tests.support.cli import ocky
from tests.support.device import running
from tests.support.page import Finger
from tests.support.phone import PHONE
from tests.support.records import text


@pytest.fixture
def twitch(tmp_path):
    (tmp_path / "game.ocky").write_text(text("twitch", "<b>Ann Bob", "target: 50"))
    with running("sim", "--no-browser", "--open", tmp_path / "game.ocky") as (_, address):
        yield address


@pytest.fixture
def chromium(tmp_path):
    """Its microphone hears a knock every second."""
    sound = np.pad((np.array(thump(), float) - 2048) / 2048, (4000, 2800))
    soundfile.write(tmp_path / "room.wav", sound, 8000)
    fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    with launched(*fake, f"--use-file-for-fake-audio-capture={tmp_path / 'room.wav'}") as browser:
        yield browser


def visit(chromium, address, words, **options):
    page = chromium.new_page(**options)
    page.on("pageerror", lambda error: pytest.fail(str(error)))
    page.goto(address)
    shows(page, words)
    return page


def shows(page, words):
    expect(page.locator("#words")).to_contain_text(words)


def test_a_game_is_scored_by_mouse_and_keyboard_and_survives_the_plug(chromium, twitch, tmp_path):
    page = visit(chromium, twitch, "<b>Ann")
    page.click("#knock")
    shows(page, "Knock!")
    page.click("[data-key=a]")
    shows(page, "Went out")
    page.wait_for_timeout(1500)  # sooner, Enter would be half of a double tap
    page.keyboard.press("Enter")
    page.keyboard.type("45")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    shows(page, "<b>Ann wins")
    page.keyboard.press("x")
    shows(page, "Undone: Bob 55")
    page.click("#power")
    expect(page.locator("#words")).not_to_contain_text("Undone")
    with page.expect_download() as download:
        page.click("#download")
    assert list(read_record(download.value.path()).log) == ["score 1 -", "score 2 55", "undo"]
    corner = "screen => [...screen.getContext('2d').getImageData(100, 145, 1, 1).data]"
    assert page.eval_on_selector("#screen", corner) == [255, 194, 49, 255]
    assert "1 new" in ocky("sync", "--library", tmp_path / "library").stdout


def test_the_microphone_is_the_sensor(chromium, twitch):
    page = visit(chromium, twitch, "Hand 1")
    page.click("#microphone")
    shows(page, "Knock!")


def test_letters_are_text_where_a_name_is_wanted_and_keys_elsewhere(chromium):
    with running("sim", "--no-browser") as (_, address):
        page = visit(chromium, address, "New game")
        page.keyboard.type("aa")
        page.keyboard.press("ArrowDown")
        page.keyboard.type("aaBaxy Kay")
        shows(page, "Baxy Kay|")


def test_it_takes_taps_and_a_phones_keyboard_and_an_error_goes_when_it_is_untrue(chromium):
    with running("sim", "--no-browser") as (_, address):
        page = visit(chromium, address, "New game", **PHONE)
        page.tap("#download")
        expect(page.locator("#status")).to_contain_text("No game is open")
        finger = Finger(page)
        finger.tap("New game", "Twitch", "Players")
        finger.tap("Player 1")
        finger.type("Zoë")
        finger.tap("Done", "Start")
        finger.shows("Zoë 0")
        expect(page.locator("#status")).to_be_empty()


@pytest.mark.parametrize("board", ["waveshare", "pimoroni"])
def test_it_fits_a_narrow_window(chromium, board):
    with running("sim", "--no-browser", "--board", board) as (_, address):
        page = visit(chromium, address, "New game", viewport={"width": 320, "height": 640})
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        keys = [key.bounding_box() for key in page.locator("[data-key]:visible").all()]
        assert len(keys) == (9 if board == "waveshare" else 4)
        assert all(
            min(key["width"], key["height"]) >= 44 and key["y"] + key["height"] < 640
            for key in keys
        )


@pytest.mark.parametrize("path", ["", "socket", "game.ocky"])
def test_other_origins_and_host_names_are_refused(twitch, path):
    for headers in (
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"Host": "example.test"},
    ):
        with pytest.raises(urllib.error.HTTPError, match="403"):
            urllib.request.urlopen(urllib.request.Request(twitch + path, headers=headers))
    assert urlsplit(twitch).hostname == "127.0.0.1"


def test_the_serial_port_hangs_up_on_a_web_page():
    with running("sim", "--headless") as (_, port):
        assert port.startswith("socket://127.0.0.1:")
        with socket.create_connection(("127.0.0.1", urlsplit(port).port), 120) as connection:
            connection.sendall(b"POST / HTTP/1.1\r\n\r\n")
            assert connection.recv(100) == b""


def test_without_a_stick_the_arrows_steer_menus_and_never_undo(chromium, tmp_path):
    (tmp_path / "game.ocky").write_text(text("tally", "Ann Bob", "add 1 7"))
    flags = ("--no-browser", "--board", "pimoroni", "--open", tmp_path / "game.ocky")
    with running("sim", *flags) as (_, address):
        page = visit(chromium, address, "Round 1")
        for key in ("ArrowUp", "Escape", "ArrowDown", "ArrowDown"):
            page.keyboard.press(key)
        shows(page, "(on View, correct)")
        page.keyboard.press("Enter")
        shows(page, "total 7")
