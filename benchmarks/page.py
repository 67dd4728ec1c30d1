"""The phone app in headless Chromium, slowed four times: python -m benchmarks.page"""

import gzip
import tempfile
import time
import zipfile
from contextlib import suppress
from datetime import datetime, timedelta
from pathlib import Path
from statistics import median
from typing import Any

import click
from playwright.sync_api import CDPSession, Page

from benchmarks.rig import percentile
from ocky.phone import build
from ocky.play.seating import new_setup
from ocky.records import record_text
from ocky.terminal import say
from ocky_core.chance import Chance
from ocky_core.errors import Refused
from ocky_core.match import Match
from tests.support.browser import launch_options, launched
from tests.support.phone import PHONE, hosted

SLOWDOWN = 4
PAUSE_MS = 450  # between taps: past the guard against double taps
IDLE_MS = 10_000
OPENINGS = 5
PEOPLE = ("Ann", "Bob", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal", "Ivy", "Jo")
KINDS = ("tally", "twitch", "hearts", "spades", "darts", "tally", "twitch", "oh-hell")
MOST_EVENTS = 24
GAME = "game: tally\nplayer: Ann\nplayer: Bob\nplayer: Cy\nplayer: Dee\n"
GAME += "score 1 12\nscore 2 7\nscore 3 30\nscore 4 4\n" * 20
# A round, with one score taken back and entered again.
TAPS = "Score 1 1 Next 2 5 Next Undo 2 5 Next Minus 3 0 Next 4 4 Next"
EMPTY_PAGE = """<meta name=viewport content="width=device-width"><main>
<button onclick="count.textContent++">a</button><p id=count>0"""
# Each time runs to the end of the first frame in which the page has changed as it should.
WATCH = """
window.timed = (since, ready) => new Promise((done) => {
  const watcher = new MutationObserver(() => {
    if (!ready()) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - since)));
  });
  const all = { subtree: true, childList: true, characterData: true, attributes: true };
  watcher.observe(document, all);
});
window.middleOf = (name) => {
  const buttons = [...document.querySelectorAll("button")];
  const button = buttons.find((one) => (one.ariaLabel ?? one.textContent.trim()) === name);
  const box = button.getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
};
window.opening = timed(0, () => document.querySelector("main.game table"));
addEventListener("pointerdown", ({ timeStamp }) => {
  window.tapping = timed(timeStamp, () => document.querySelector(window.awaited ?? "main"));
}, true);
"""


def backup_of(count: int, path: Path) -> None:
    """Finished games of three or four among ten people, over three years."""
    chance, people = Chance(1), list(PEOPLE)
    with zipfile.ZipFile(path, "w") as archive:
        for number in range(count):
            chance.shuffle(people)
            game = KINDS[number % len(KINDS)]
            setup = new_setup(game, people[: 4 - (game == "twitch")], (), "table", seed=None)
            date = datetime(2024, 1, 1, 19) + timedelta(days=number // 2, hours=number % 2)
            setup.about |= {"id": f"sample-{number}", "date": f"{date:%Y-%m-%d %H:%M}"}
            match = Match(setup)
            while not match.state.outcome:
                with suppress(Refused):
                    enough = match.events >= MOST_EVENTS
                    match.apply("end" if enough else match.state.random_move(chance))
            archive.writestr(f"{number}.ocky", record_text(match))


def timed_tap(page: Page, name: str, awaited: str = "main") -> float:
    point = page.evaluate(
        "([name, awaited]) => middleOf(name, window.awaited = awaited)", [name, awaited]
    )
    page.wait_for_timeout(PAUSE_MS)
    page.touchscreen.tap(*point)
    page.wait_for_timeout(PAUSE_MS / 3)  # so that asking does not hold the page up
    return float(page.evaluate("tapping"))


def idle_percent(page: Page, session: CDPSession) -> float:
    """The share of the time for which the slowed thread is busy."""

    def busy() -> float:
        metrics = session.send("Performance.getMetrics")["metrics"]
        return float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))

    page.wait_for_timeout(3000)
    before, started = busy(), time.monotonic()
    page.wait_for_timeout(IDLE_MS)
    return 100 * (busy() - before) / (time.monotonic() - started)


@click.command()
@click.option("--rounds", default=12, help=f"Of {len(TAPS.split())} taps each.")
@click.option("--games", default=2000, help="Saved beside the one that is scored.")
def main(rounds: int, games: int) -> None:
    with tempfile.TemporaryDirectory() as scratch, launched() as browser:
        folder, options = Path(scratch), dict[str, Any](PHONE)
        files = build.write(folder / "app")
        backup_of(games, folder / "backup.zip")
        (folder / "game.ocky").write_text(GAME)
        # A profile on the disk, as a phone has.
        launch = browser.browser_type.launch_persistent_context
        with (
            launch(folder / "profile", **launch_options(), **options) as phone,
            hosted(folder) as (_, address),
        ):
            page = phone.new_page()
            page.set_default_timeout(600_000)
            page.add_init_script(WATCH)
            page.goto(address + "app/")
            started = time.monotonic()
            page.set_input_files("#file", folder / "backup.zip")
            page.get_by_text(f"{games} games added").wait_for()
            restoring = time.monotonic() - started
            page.set_input_files("#file", folder / "game.ocky")
            page.get_by_text("Round 21").wait_for()
            session = phone.new_cdp_session(page)
            session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
            session.send("Performance.enable")
            openings, lists, figures = [], [], []
            for _ in range(OPENINGS):
                page.reload()
                openings.append(page.evaluate("opening"))
                lists.append(timed_tap(page, "Back", ".list"))
                figures.append(timed_tap(page, "Statistics", ".bars"))
            page.reload()
            page.evaluate("opening")
            taps = [timed_tap(page, name) for name in TAPS.split() * rounds]
            idle = idle_percent(page, session)
            page.goto("data:text/html," + EMPTY_PAGE)
            floor = [timed_tap(page, "a") for _ in taps]
    packed = sum(len(gzip.compress(data)) for data in files.values()) / 1e6
    say(f"{'':58}{'app':>8}{'target':>8}")
    for title, figure, target in (
        ("a tap to its pixels, median, ms", percentile(taps, 50), 0),
        ("a tap to its pixels, 99th percentile, ms", percentile(taps, 99), 50),
        ("the same on a page with nothing but a button, ms", percentile(floor, 99), 0),
        (f"opening into the last game, with {games} saved, ms", median(openings), 1500),
        ("then the list of games, ms", median(lists), 0),
        ("then their statistics, ms", median(figures), 1000),
        (f"first download, MB ({packed:.1f} gzipped)", sum(map(len, files.values())) / 1e6, 2.5),
        ("waiting, % of a core", idle, 3),
        ("not slowed, opening a backup of them all, s", restoring, 0),
    ):
        say(f"{title:58}{figure:8.1f}{target or '':>8}" + "  MISSED" * (0 < target < figure))
    by_key = {name: median(taps[at :: len(TAPS.split())]) for at, name in enumerate(TAPS.split())}
    say(
        "medians: "
        + ", ".join(f"{name} {by_key[name]:.0f}" for name in ("Score", "4", "Next", "Undo"))
    )


if __name__ == "__main__":
    main()
