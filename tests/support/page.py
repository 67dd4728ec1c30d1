"""The phone app on a plain web host, and a finger to work it with."""

import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
from playwright.sync_api import expect

from tests.support.browser import HANG_MS

PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
GUARD_MS = 500  # past the firmware's guard against double taps
# The app keeps time by performance.now, so a test can pause without waiting.
SKIPPING = """{
  const now = performance.now.bind(performance);
  let skipped = 0;
  performance.now = () => now() + skipped;
  window.skip = (ms) => { skipped += ms; };
}"""
MIDDLE_OF = """async (name) => {
  while (glass.ariaBusy === "true") await new Promise((done) => setTimeout(done, 20));
  const box = [...targets.children].find((one) => one.ariaLabel === name)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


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


class Finger:
    """Works a page by touch, and reads it as a screen reader does."""

    def __init__(self, page, can_skip=True):
        """The simulator's clock is not the page's, so there a pause takes its real time."""
        self.page, self.can_skip = page, can_skip
        self.errors = []
        page.add_init_script(SKIPPING)
        page.set_default_timeout(HANG_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def shows(self, words):
        expect(self.page.locator("#words")).to_contain_text(words)

    def words(self):
        self.settle()
        return self.page.text_content("#words")

    def settle(self):
        """Waits until the words and the targets are those of the screen."""
        self.page.wait_for_selector("#glass[aria-busy=false]", state="attached")

    def targets(self):
        self.settle()
        return self.page.eval_on_selector_all("#targets button", "all => all.map(b => b.ariaLabel)")

    def tap(self, *names):
        for name in names:
            point = self.page.evaluate(MIDDLE_OF, name)
            assert point, f"no {name} among {self.targets()}"
            self.pause()
            self.page.touchscreen.tap(*point)

    def press(self, keys):
        for key in keys.split():
            self.pause()
            self.page.tap(f"[data-key={key}]")

    def type(self, text):
        """On the phone's keyboard, ending with its Done key."""
        self.page.tap("#typing")
        self.page.keyboard.insert_text(text)
        self.pause()
        self.page.keyboard.press("Enter")

    def pause(self):
        if self.can_skip:
            self.page.evaluate("ms => skip(ms)", GUARD_MS)
        else:
            self.settle()
            self.page.wait_for_timeout(2 * GUARD_MS)

    def open_file(self, *paths):
        self.page.tap("#show-games")
        with self.page.expect_file_chooser() as chooser:
            self.page.tap("#open-file")
        chooser.value.set_files(paths)

    def pixels(self):
        self.settle()
        read = "s => s.getContext('2d').getImageData(0, 0, 240, 240).data.join()"
        values = self.page.eval_on_selector("#screen", read).split(",")
        return np.array(values, np.uint8).reshape(240, 240, 4)[..., :3]

    def download(self, button):
        """Taps the first button in Games whose name begins so, and gives the file."""
        page = self.page
        if not page.is_visible("#games"):
            page.tap("#show-games")
        page.wait_for_selector("#games-list li")
        where = page.locator("#games" if button.endswith("all") else "#games-list")
        with page.expect_download() as download:
            where.get_by_role("button", name=button).first.tap()
        page.get_by_text("Close", exact=True).tap()
        saved = download.value.path()
        return saved.rename(saved.with_name(download.value.suggested_filename))

    def take(self, step, rest):
        """A step of the simulator's scripts."""
        self.settle()
        if step == "open":
            self.open_file(rest)
            self.page.wait_for_selector("#games", state="hidden")
        elif step == "power-cycle":
            self.page.reload()
        elif step == "wait":
            self.page.evaluate("ms => skip(ms)", rest)
            self.page.evaluate("async () => (await import('./device.js')).send('')")
        elif step == "type":
            self.page.tap("#typing")
            self.page.keyboard.insert_text(rest)
        elif step == "swipe":
            touch = self.page.context.new_cdp_session(self.page)
            for kind, y in (("Start", 180), ("Move", {"up": 80, "down": 280}[rest]), ("End", 0)):
                points = [{"x": 150, "y": y}] if y else []
                touch.send(
                    "Input.dispatchTouchEvent", {"type": "touch" + kind, "touchPoints": points}
                )
        else:
            {"tap": self.tap, "press": self.press}[step](rest)
