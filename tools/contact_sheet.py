"""Every screen of both boards, on sheets to look at: python -m tools.contact_sheet FOLDER [LEG...]

It names any text that is cut off and any screen that the tour misses, and the status is then 1.
"""

import sys
import tempfile
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from PIL import Image

from ocky.errors import Problem
from ocky.terminal import warn
from ocky_common.boards import PROFILES
from tools.screens import tour
from tools.screens.classes import screens
from tools.screens.visitor import Visitor

COLUMNS, ROWS, GAP = 8, 6, 6


def save_sheets(pictures: list[Image.Image], stem: Path) -> None:
    for page, first in enumerate(range(0, len(pictures), COLUMNS * ROWS), 1):
        some = pictures[first : first + COLUMNS * ROWS]
        width, height = some[0].width + GAP, some[0].height + GAP
        sheet = Image.new("RGB", (COLUMNS * width, -(-len(some) // COLUMNS) * height), "grey")
        for at, picture in enumerate(some):
            sheet.paste(picture, (at % COLUMNS * width, at // COLUMNS * height))
        sheet.save(f"{stem}-{page}.png")


def survey(board: str, folder: Path | None, only: Sequence[str] = ()) -> list[str]:
    """Saves that board's sheets, if there is a folder, and returns what is wrong."""
    pictures: dict[tuple[object, ...], Image.Image] = {}
    faults: dict[str, Image.Image] = {}
    unmet, stops = set() if only else screens(), []
    for name, leg in tour.legs().items():
        if only and name not in only:
            continue
        with tempfile.TemporaryDirectory() as state, Visitor(Path(state), board) as visitor:
            try:
                leg(visitor)
            except Problem as problem:
                stops.append(f"the tour of {name} stopped: {problem}")
        stops += visitor.console
        pictures |= {key: one for key, one in visitor.pictures.items() if key not in pictures}
        faults |= visitor.faults
        unmet -= visitor.met
    if folder:
        save_sheets(list(pictures.values()), folder / board)
        save_sheets(list(faults.values()), folder / f"{board}-faults")
    wrong = [*faults, *stops, *(f"{name}: the tour misses it" for name in sorted(unmet))]
    return [f"{board}: {line}" for line in wrong]


def main(folder: Path, only: Sequence[str]) -> int:
    folder.mkdir(parents=True, exist_ok=True)
    with ProcessPoolExecutor() as pool:
        surveys = [pool.submit(survey, board, folder, only) for board in PROFILES]
    wrong = [line for one in surveys for line in one.result()]
    for line in wrong:
        warn(line)
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), sys.argv[2:]))
