"""Plays the phone app in a real WebKit, with its host gone: xvfb-run python -m tools.webkit

It needs Debian's webkit2gtk-driver. That browser has no touch screen, so the taps are clicks.
"""

import base64
import json
import os
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from ocky.phone import build
from ocky.records import parse_record
from ocky.terminal import say
from ocky_core.match import Match
from tests.support import whole_games
from tests.support.phone import GUARD_MS, LIVE_RECORD, SETTLED, SKIPPING, Thumb, hosted
from tests.support.samples import ROOT

PATIENCE = 15  # seconds
LOCALE = {"LANG": "en_GB.UTF-8", "LC_ALL": "en_GB.UTF-8"}  # "C" is no language to a browser
ENTER = "\ue007"
MIDDLE_OF = """(selector, name) => {
  const all = [...(document.querySelector("dialog") ?? document).querySelectorAll(selector)];
  const names = (one) =>
    one.ariaLabel ? [one.ariaLabel] : [one.textContent, one.firstChild?.textContent];
  const found = all.find((one) => !name || names(one).some((text) => text?.trim() === name));
  found?.scrollIntoView({ block: "nearest" });
  const box = found?.getBoundingClientRect();
  return box && [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
}"""
FAULTS = """async () => (await axe.run()).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact)).map(({ id }) => id)"""


class WebKit(Thumb):
    """The same thumb, through WebDriver."""

    def __init__(self, port: int) -> None:
        self._address = f"http://127.0.0.1:{port}/session"
        self._address += "/" + self._until(lambda: self.post("", capabilities={}))["sessionId"]

    def post(self, path: str, method: str = "POST", **body: object) -> Any:
        data = json.dumps(body).encode() if method == "POST" else None
        request = urllib.request.Request(self._address + path, data, method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as reply:
            return json.load(reply)["value"]

    def run(self, function: str, *args: object) -> Any:
        return self.post("/execute/sync", script=f"return ({function})(...arguments)", args=args)

    def _until(self, found: Callable[[], Any], what: str = "") -> Any:
        deadline = time.monotonic() + PATIENCE
        while time.monotonic() < deadline:
            with suppress(OSError):
                if answer := found():
                    return answer
            time.sleep(0.05)
        page = self.run("() => document.body.innerText") if what else ""
        raise click.ClickException(f"{what or 'WebKit'} did not appear: {' '.join(page.split())}")

    def open(self, address: str, words: str) -> None:
        self.post("/url", url=address)
        self.shows(words)
        self.run(f"() => {SKIPPING}")

    def _click(self, selector: str, name: str) -> None:
        self.run(SETTLED)
        x, y = self._until(lambda: self.run(MIDDLE_OF, selector, name), name)
        self.wait(GUARD_MS)
        steps: list[dict[str, object]] = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self.post("/actions", actions=[{"type": "pointer", "id": "thumb", "actions": steps}])
        time.sleep(0.05)

    def tap(self, *names: str) -> None:
        for name in names:
            self._click("button", name)

    def touch(self, *names: str) -> None:
        for name in names:
            self._click("#targets button", name)

    def type(self, box: str, text: str, done: bool = True) -> None:
        found = self.post("/element", using="css selector", value=f'[aria-label="{box}"]')
        self.post(f"/element/{next(iter(found.values()))}/value", text=text + ENTER * done)

    def start(self, game: str, names: str = "") -> None:
        self.type("Search the games", game)
        while self.run("() => document.querySelectorAll('.seats li').length"):
            self._click(".seats [aria-label^=Remove]", "")
        for name in names.split():
            self.type("Add a player", name)
        self.tap("Start")

    def wait(self, ms: int) -> None:
        self.run("(ms) => skip(ms)", ms)

    def shows(self, words: str) -> None:
        self._until(lambda: words in self.run("() => document.body.textContent"), words)

    def sees(self, selector: str) -> None:
        self._until(lambda: self.run("(one) => !!document.querySelector(one)", selector), selector)

    def asked(self) -> str:
        self.run(SETTLED)
        return str(self.run("() => document.querySelector('.asks h2').textContent"))

    def match(self) -> Match:
        return parse_record(self.run(LIVE_RECORD), "the phone")


def play(port: int, folder: Path, pictures: Path | None) -> None:
    thumb = WebKit(port)
    axe = (ROOT / "node_modules/axe-core/axe.min.js").read_text("utf-8")

    def look(name: str) -> None:
        thumb.sees(".chart canvas")
        thumb.post("/execute/sync", script=axe, args=[])
        say(f"{name}: axe-core finds {', '.join(thumb.run(FAULTS)) or 'nothing serious'}")
        if pictures:
            picture = base64.b64decode(thumb.post("/screenshot", "GET"))
            (pictures / f"{name}.png").write_bytes(picture)

    try:
        thumb.post("/window/rect", width=450, height=820)
        with hosted(folder) as (_, address):
            thumb.open(address, "New game")
            say(thumb.run("() => navigator.userAgent"))
            thumb.tap("Back", "More")
            thumb.shows("Ready to work offline.")
        thumb.open(address, "New game")
        for name in ("twitch", "spades", "yahtzee", "battleships"):
            getattr(whole_games, name)(thumb)
            look(name)
            thumb.tap("Back", "New game")
        thumb.open(address, "Ann wins")
        thumb.tap("Back", "Statistics")
        thumb.shows("4 finished games")
        look("statistics")
    finally:
        thumb.post("", "DELETE")


@click.command()
@click.option("--pictures", type=click.Path(path_type=Path, file_okay=False, exists=True))
def main(pictures: Path | None) -> None:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with (
        tempfile.TemporaryDirectory() as scratch,
        subprocess.Popen(["WebKitWebDriver", f"--port={port}"], env=os.environ | LOCALE) as driver,
    ):
        try:
            build.write(Path(scratch))
            play(port, Path(scratch), pictures)
        finally:
            driver.terminate()


if __name__ == "__main__":
    main()
