"""Times the library's commands from the shell, on random games of every registered kind.

python -m benchmarks.library [--games 10000]
python -m benchmarks.library --named       # 200 named tallies and 100 players instead
python -m benchmarks.library --backups     # imports from BG Stats, and ocky show of a long game
python -m benchmarks.library --pictures    # remakes the manual's pictures of the report
"""

import argparse
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
from datetime import datetime, timedelta
from pathlib import Path

from ocky.records import record_text
from ocky_core import games
from ocky_core.chance import Chance
from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.setup import Setup

NAMES = ["Ann", "Bob", "Cy", "Zoë", "José", "Mei"]
PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
TITLES = [f"{word}s" for word in ("Castle", "Canal", "Lantern", "Orchard", "Harbour")]
TITLES += [f"{kind} {title}" for kind in ("Lost", "Tiny", "Royal") for title in TITLES]
CROWD = [f"{name} {initial}" for initial in "ABCDEFGHIJKLMNOPQ" for name in NAMES][:100]
RUNS = 5


def random_game(number: int, names: list[str]) -> Match:
    chance = Chance(number + 1)
    setup = Setup(chance.pick(games.ids()))
    date = datetime(2026, 1, 2, 19, 30) + timedelta(days=7 * (number // 3), hours=number % 3)
    setup.about = {"id": f"game-{number:05}", "date": f"{date:%Y-%m-%d %H:%M}"}
    setup.mode, setup.seed = games.modes(setup.game)[0], number
    fewest, most = setup.rules.PLAYERS
    waiting = list(names)
    for _ in range(max(fewest, min(most, 2 + chance.below(5)))):
        setup.set("player", waiting.pop(chance.below(len(waiting))))
    match = Match(setup)
    while not match.state.outcome:
        enough = match.events >= (30 if setup.game == "tally" else 150)
        try:
            match.apply("end" if enough else match.state.random_move(chance))
        except Refused:
            match.apply("end")
    return match


def named_tally(number: int, names: list[str], count: int) -> Match:
    """One of 200 named games over ten years, some of them and some players far more often."""
    chance = Chance(number + 1)

    def favour(choices: int) -> int:
        return chance.below(1 + chance.below(choices)) if number >= choices else number

    game = favour(len(TITLES) ** 2 // 2)
    setup = Setup("tally")
    day = datetime(2017, 1, 1) + timedelta(days=3600 * number // count)
    setup.about = {"id": f"game-{number:05}", "date": f"{day:%Y-%m-%d} 19:30"}
    setup.set("name", f"{TITLES[game % len(TITLES)]} and {TITLES[-1 - game // len(TITLES)]}")
    others = [names[chance.below(1 + chance.below(len(names)))] for _ in range(3)]
    for name in dict.fromkeys([names[favour(len(names))], *others]):
        setup.set("player", name)
    setup.set("wins", "together" if game % 7 == 2 else "highest")
    setup.set("decimals", "1" if game % 7 == 1 else "0")
    match = Match(setup)
    if game % 7 == 3:
        match.apply("places " + " | ".join(str(1 + chance.below(4)) for _ in setup.players))
        return match
    for _ in range(5):
        scores = [chance.below(40) / (2 if match.state.decimals else 1) for _ in setup.players]
        match.apply("round " + " | ".join(f"{score:g}" for score in scores))
    match.apply(chance.pick(("end won", "end lost")) if game % 7 == 2 else "end")
    return match


def fill(library: Path, count: int, names: list[str], named: bool) -> None:
    library.mkdir()
    for number in range(count):
        text = record_text(
            named_tally(number, names, count) if named else random_game(number, names)
        )
        (library / f"game-{number:05}.ocky").write_text(text, encoding="utf-8")


def seconds(*words: object) -> float:
    started = time.perf_counter()
    command = [sys.executable, "-m", "ocky", *map(str, words)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - started


def measure(folder: Path, count: int, named: bool) -> bool:
    library = folder / "library"
    names = CROWD if named else CROWD[:30]
    fill(library, count, names, named)
    one = library / "game-00000.ocky"
    print(f"{count} games, {len(names)} players; medians of {RUNS} runs")
    print(f"{'stats, first run':26}{seconds('stats', '--library', library):7.2f} s")
    all_met = True
    for label, target, words in (
        ("stats", 2, ("stats", "--library", library)),
        ("stats --json", 2, ("stats", "--json", "--library", library)),
        ("stats, one game edited", 2, ("stats", "--library", library)),
        ("league", 0, ("league", "--library", library)),
        ("export --format csv", 0, ("export", "--library", library)),
        ("report", 0, ("report", "--library", library, "--output", folder / "report.html")),
        ("replay, one game", 0.3, ("replay", one)),
        ("replay --json, one game", 0.3, ("replay", one, "--json")),
    ):
        times = []
        for _ in range(RUNS):
            if "edited" in label:
                one.write_bytes(one.read_bytes() + b"# edited\n")
            times.append(seconds(*words))
        took = statistics.median(times)
        met = not target or took < target
        all_met &= met
        verdict = f"  target {target} s: {'met' if met else 'MISSED'}" if target else ""
        print(f"{label:26}{took:7.2f} s{verdict}")
    return all_met


def backup(count: int) -> str:
    """As BG Stats writes one, with a third of the scores typed as sums."""
    chance, plays = Chance(1), []
    for number in range(count):
        people = sorted({chance.below(len(CROWD)) for _ in range(2 + chance.below(4))})
        parts = [[chance.below(40) for _ in range(chance.pick((1, 1, 6)))] for _ in people]
        scores = [
            {"playerRefId": person, "score": "+".join(map(str, own)), "rank": 0, "seatOrder": 0}
            | {"winner": sum(own) == max(map(sum, parts)), "newPlayer": False, "role": ""}
            for person, own in zip(people, parts, strict=True)
        ]
        date = str(datetime(2015, 1, 1, 19) + timedelta(hours=5 * number))
        play = {"uuid": str(uuid.UUID(int=number)), "gameRefId": chance.below(len(TITLES))}
        play |= dict.fromkeys(("playDate", "entryDate", "modificationDate"), date)
        plays.append(play | {"locationRefId": 1, "ignored": False, "playerScores": scores})
    lists = {"players": CROWD, "games": TITLES, "locations": ["Home", "Club"]}
    named = {
        key: [{"id": number, "name": name} for number, name in enumerate(names)]
        for key, names in lists.items()
    }
    return json.dumps(named | {"plays": plays})


def measure_backups(folder: Path) -> bool:
    """In the processor's time, which changes less on a busy machine."""

    def timed(label: str, target: float, *words: object) -> float:
        before = sum(os.times()[2:4])
        took = seconds(*words)
        used = sum(os.times()[2:4]) - before
        met.append(not target or used <= target)
        verdict = f"  target {target:.1f} s: {'met' if met[-1] else 'MISSED'}" if target else ""
        print(f"{label:34}{took:7.2f} s, {used:6.2f} s of processor{verdict}")
        return used

    met: list[bool] = []
    targets = (1.5, 0.5)
    for count in (2_000, 20_000):
        file, library = folder / f"{count}.json", folder / str(count)
        file.write_text(backup(count), encoding="utf-8")
        words = ("import", file, "--library", library)
        first = timed(f"{count} plays", targets[0], *words)
        again = timed(f"{count} plays, again", targets[1], *words)
        targets = (10 * first, 10 * again)
        file.write_text(backup(count + 10), encoding="utf-8")
        timed(f"{count} plays, with 10 more", 0, *words)
        if len(list(library.glob("*.ocky"))) != count + 10:
            sys.exit("the library does not hold each play once")
    players = "".join(f"player: {name}\n" for name in NAMES[:4])
    record = f"game: tally\n{players}" + "round 1 | 2 | 3 | 4\n" * 10_000
    (folder / "long.ocky").write_text(record, encoding="utf-8")
    timed("show, 10,000 events", 2, "show", folder / "long.ocky")
    return all(met)


def take_pictures(folder: Path) -> None:

    from tests.support.browser import launched

    report = folder / "report.html"
    fill(folder / "library", 2000, CROWD, named=True)
    seconds("report", "--library", folder / "library", "--output", report, "--graphs", 3)
    PICTURES.mkdir(exist_ok=True)
    with launched() as browser:
        page = browser.new_page()
        page.goto(report.as_uri())
        for name, width, height in (("report", 1200, 1100), ("narrow", 380, 1100)):
            page.set_viewport_size({"width": width, "height": height})
            page.screenshot(path=PICTURES / f"library-{name}.png")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--named", action="store_true")
    parser.add_argument("--pictures", action="store_true")
    parser.add_argument("--backups", action="store_true")
    given = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["OCKY_CACHE"] = folder
        if given.pictures:
            take_pictures(Path(folder))
        elif given.backups:
            sys.exit(not measure_backups(Path(folder)))
        elif not measure(Path(folder), given.games, given.named):
            sys.exit(1)


if __name__ == "__main__":
    main()
