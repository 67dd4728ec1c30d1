"""Remakes the manual's pictures of the device and its page: python -m tools.pictures [NAME...]"""

import io
import sys
import tempfile
from pathlib import Path
from typing import Any

from PIL import Image

from ocky.sim.script import Script
from ocky.sim.simulator import Simulator
from tests.support.browser import launched
from tests.support.device import running
from tests.support.phone import Thumb
from tools import party_pictures

PICTURES = Path("docs/pictures")
SCRIPTS = PICTURES / "scripts"


def shoot_page() -> None:
    with tempfile.TemporaryDirectory() as state:
        flags = ("--no-browser", "--state", state, "--open", SCRIPTS / "manual-friday.ocky")
        with running("sim", *flags) as (_, address), launched() as browser:
            page = browser.new_page(viewport={"width": 900, "height": 680})
            page.goto(address)
            page.locator("#words", has_text="Hand").wait_for(state="attached")
            page.screenshot(path=PICTURES / "page.png")


def shoot_phone() -> None:
    """The pad, the result and the statistics, side by side."""
    shots = []
    with running("web", "--no-browser", "--http-port", 0) as (_, address), launched() as browser:
        page = browser.new_page(viewport={"width": 360, "height": 640}, has_touch=True)
        thumb: Any = Thumb(page)  # type: ignore[no-untyped-call]

        def shoot() -> None:
            page.wait_for_timeout(300)
            shots.append(Image.open(io.BytesIO(page.screenshot())))

        page.goto(address)
        thumb.start("rummy", "Ann Bob Cy Dee")
        for figures in ((45, -10, 30, 20), (15, 70, -5, 35), (60, 25, 40)):
            thumb.tap("Score")
            thumb.enter(*figures)
        thumb.tap("5", "5")
        shoot()
        thumb.tap("Next", "Menu", "End game", "End it")
        shoot()
        page.emulate_media(color_scheme="dark")
        thumb.tap("Back", "Statistics")
        shoot()
    sheet = Image.new("RGBA", (3 * 360 + 2 * 16, 640))
    for at, shot in enumerate(shots):
        sheet.paste(shot, (at * (360 + 16), 0))
    sheet.save(PICTURES / "phone.png")


def main(names: list[str]) -> None:
    for path in sorted(SCRIPTS.glob("*.txt")):
        if not names or path.stem in names:
            with tempfile.TemporaryDirectory() as state, Simulator(Path(state)) as simulator:
                Script.read(path).run(simulator)
    if not names or "party" in names:
        party_pictures.main()
    if not names or "page" in names:
        shoot_page()
    if not names or "phone" in names:
        shoot_phone()


if __name__ == "__main__":
    main(sys.argv[1:])
