"""A finger to work the simulator's page with."""

from playwright.sync_api import expect

from tests.support.browser import HANG_MS

GUARD_MS = 500  # past the firmware's guard against double taps
MIDDLE_OF = """async (name) => {
  while (glass.ariaBusy === "true") await new Promise((done) => setTimeout(done, 20));
  const box = [...targets.children].find((one) => one.ariaLabel === name)?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Finger:
    """Works a page by touch, and reads it as a screen reader does."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        page.set_default_timeout(HANG_MS)
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda said: said.type == "error" and self.errors.append(said.text))

    def shows(self, words):
        expect(self.page.locator("#words")).to_contain_text(words)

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

    def type(self, text):
        """On the phone's keyboard, ending with its Done key."""
        self.page.tap("#typing")
        self.page.keyboard.insert_text(text)
        self.pause()
        self.page.keyboard.press("Enter")

    def pause(self):
        self.settle()
        self.page.wait_for_timeout(2 * GUARD_MS)
