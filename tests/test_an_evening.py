"""A new user's first evening, from the guest list to the spreadsheet, at the simulator's page."""

import csv
import json
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from ocky.link.client import connect
from tests.support.cli import ocky, ocky_json
from tests.support.device import running, skip_without_tools

GUESTS = ["Ann", "Bob", "Cy", "Zoë"]


class Keyboard:
    """Like a person, it looks at the screen before going on."""

    def __init__(self, page, port):
        self.page, self.port = page, port

    def sees(self, words):
        expect(self.page.locator("#words")).to_contain_text(words)

    def press(self, key, then):
        self.page.keyboard.press(key)
        self.sees(then)

    def thinks(self):
        """Until the next press cannot be taken for a double tap."""
        with connect(self.port) as device:
            while ms := device.call("guard"):
                self.page.wait_for_timeout(ms)

    def choose(self, row, then):
        words = self.page.locator("#words")
        for _ in range(20):
            before = words.text_content()
            if f"(on {row})" in before:
                self.press("Enter", then)
                return
            self.page.keyboard.press("ArrowDown")
            expect(words).not_to_have_text(before)
        raise AssertionError(f"no row is called {row}")

    def score(self, points, then):
        self.page.keyboard.type(str(points))
        self.sees(f"→ {points} ")
        self.press("Enter", then)


@contextmanager
def switched_on(browser, state, on):
    with running("sim", "--no-browser", "--state", state, "--on", on) as (_, address):
        page = browser.new_page()
        page.goto(address)
        yield Keyboard(page, (state / "port").read_text())
        page.close()


@pytest.mark.parametrize("on", ["cpython", "rp2040"])
def test_plan_score_pull_the_power_sync_correct_and_export(browser, tmp_path, on):
    skip_without_tools(on)
    (tmp_path / "guests.csv").write_text("\n".join(["Name", *GUESTS]), "utf-8")
    library = ("--library", tmp_path / "library")
    with switched_on(browser, tmp_path / "device", on) as me:
        me.sees("New game")
        plan = ocky_json("party", tmp_path / "guests.csv", "--minutes", 60, "--port", me.port)
        (mixer,) = plan[0]["tables"]
        first, second, third, fourth = mixer["players"]
        me.sees("(on The evening)")
        me.press("Enter", "Part 1/")
        me.press("Enter", "Start")
        me.press("Enter", f"(on {first})")
        for name, points in ((first, 3), (second, 12), (third, 5), (fourth, 4)):
            me.choose(name, "0 → 0")
            me.score(points, f"{points} {'★ ' * (name in (first, second))}{name}")
            if name == second:
                me.page.click("#power")
                me.sees(f"(on {first})")
        me.press("Escape", "(on The evening)")
        me.choose("End game", "End?")
        me.thinks()
        me.press("x", f"{second} wins with 12")
        assert "1 new" in ocky("sync", "--port", me.port, *library).stdout

    with switched_on(browser, tmp_path / "device", on) as me:
        me.sees(f"{second} wins with 12")
        me.press("Escape", "(on The evening)")
        me.choose("View, correct", f"(on {fourth} 4)")
        me.choose(f"{second} 12", "0 → 12")
        me.score(2, f"Now won by {third}")
        me.thinks()
        me.press("x", f"{third} wins with 5")
        ocky("sync", "--port", me.port, *library)
        ocky("correct", "last", 1, "add 1 30", *library)
        ocky("push", *(tmp_path / "library").glob("*.ocky"), "--port", me.port)
        me.sees(f"{first} wins with 30")
        me.press("Enter", "Part 1/")
        me.press("x", f"Leaderboard 10 1. {first} 7 2. {third} 5 3. {fourth} 2 4. {second}")

    scores = dict(zip(mixer["players"], (30, 2, 5, 4), strict=True))
    (game,) = json.loads(ocky("export", "--format", "json", *library).stdout)
    assert {player["name"]: player["score"] for player in game["players"]} == scores
    assert (game["name"], game["winners"]) == (mixer["title"], [first])
    sheet = ocky("export", "--format", "csv", *library).stdout.lstrip("\ufeff").splitlines()
    assert {row["player"]: int(row["score"]) for row in csv.DictReader(sheet)} == scores
