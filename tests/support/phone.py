"""The phone app on a plain web host, and a thumb to work it with."""

import threading
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from ocky.records import parse_record
from tests.support.browser import HANG_MS

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
GUARD_MS = 500  # past the guards against double taps
# A test can then pause without waiting.
SKIPPING = """{
  const [now, date] = [performance.now.bind(performance), Date.now];
  let skipped = 0;
  performance.now = () => window.stoppedAt ?? now() + skipped;
  Date.now = () => date() + skipped;
  window.skip = (ms) => { skipped += ms; };
}"""
NOTE_A_DIALOG = """() => {
  window.dialogSeen = new Promise((seen) => new MutationObserver(() => {
    if (document.querySelector("dialog")) seen();
  }).observe(document, { subtree: true, childList: true }));
}"""
SETTLED = "async () => (await import('./runner.js')).ask('phone.has_games', [])"
LIVE_RECORD = "async () => (await (await import('./runner.js')).ask('saved.live', []))[1]"
KEYS = {"-": "Minus", "+": "Plus", ".": "Point", "<": "Erase"}


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def hosted(folder):
    """Serves the folder with no special headers. Gives the server and its address."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=folder)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield server, f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Thumb:
    """Works the app by touch, and finds things by the names that a screen reader gives them."""

    def __init__(self, page):
        self.page, self.errors, self.taps = page, [], 0
        page.add_init_script(SKIPPING)
        page.set_default_timeout(HANG_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def button(self, name):
        """Of the dialog, if one is open. A pattern may match any part of the name."""
        within = self.page.locator("dialog[open], body:not(:has(dialog[open]))")
        return within.get_by_role("button", name=name, exact=True).first

    def tap(self, *names):
        for name in names:
            self.wait(GUARD_MS)
            self.button(name).tap()
            self.taps += 1

    def touch(self, *names):
        """Places on the device's screen."""
        for name in names:
            box = self.page.locator("#targets").get_by_label(name, exact=True).first.bounding_box()
            self.wait(GUARD_MS)
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def enter(self, *figures):
        """Each on the number pad, and then Next."""
        for figure in figures:
            self.tap(*[KEYS.get(key, key) for key in str(figure)], "Next")

    def type(self, box, text, done=True):
        self.page.get_by_label(box, exact=True).tap()
        self.page.keyboard.insert_text(text)
        self.taps += 1
        if done:
            self.wait(GUARD_MS)
            self.page.keyboard.press("Enter")

    def choose(self, box, label):
        self.page.get_by_role("combobox", name=box, exact=True).select_option(label=label)

    def start(self, game, names=""):
        """From the form. Those who are seated already stay, unless there are names."""
        if game:
            self.type("Search the games", game)
        while names and self.page.locator(".seats li").count():
            self.wait(GUARD_MS)
            self.page.locator(".seats li").first.get_by_label("Remove").tap()
        for name in names.split():
            self.type("Add a player", name)
        self.tap("Start")
        self.page.wait_for_selector("main.game")

    def asked(self):
        """Whom the pad asks, once what was last tapped is stored and shown."""
        self.page.evaluate(SETTLED)
        return self.page.inner_text(".asks h2")

    def match(self):
        """The game on the table, as the app has it."""
        return parse_record(self.page.evaluate(LIVE_RECORD), "the phone")

    def wait(self, ms):
        self.page.evaluate("ms => skip(ms)", ms)

    def twice(self, name):
        """A double tap, however slow the machine is."""
        box = self.button(name).bounding_box()
        self.wait(GUARD_MS)
        self.page.evaluate("window.stoppedAt = performance.now()")
        for _ in range(2):
            self.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            self.page.evaluate(SETTLED)
        self.page.evaluate("window.stoppedAt = null")

    def until(self, condition):
        """For an async one, whose promise `wait_for_function` would take for true."""
        deadline = time.monotonic() + HANG_MS / 1000
        while not self.page.evaluate(condition):
            assert time.monotonic() < deadline, condition
            self.page.wait_for_timeout(50)

    def shows(self, words):
        expect(self.page.locator("#app")).to_contain_text(words)

    def lacks(self, words):
        expect(self.page.locator("#app")).not_to_contain_text(words)

    def has_totals(self, *totals):
        expect(self.page.locator("table .total")).to_have_text([str(total) for total in totals])

    def back(self):
        """The phone's own Back."""
        self.page.evaluate(
            "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))"
        )
        self.page.evaluate("""() => new Promise((done) => {
          addEventListener("popstate", done, { once: true });
          history.back();
        })""")

    def open_file(self, *paths):
        self.page.set_input_files("input[type=file]", paths)

    def open_game(self, path):
        self.page.evaluate(NOTE_A_DIALOG)
        self.open_file(path)
        self.page.evaluate("dialogSeen")
        self.page.wait_for_selector("body:not(:has(dialog)) main.game")

    def download(self, button):
        with self.page.expect_download() as download:
            self.tap(button)
        saved = download.value.path()
        return saved.rename(saved.with_name(download.value.suggested_filename))

    def record(self):
        """That of the game on the table."""
        self.tap("Menu", "Share")
        file = self.download("Save record")
        self.tap("Close")
        return file
