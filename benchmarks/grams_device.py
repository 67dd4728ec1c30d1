"""Heap and response of the Cross-O-Grams games on the emulated RP2040.

python -m benchmarks.grams_device [--positions N] [--pushed] [GAME...]
"""

import argparse
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.grams import GAMES, SOLITAIRES, play
from benchmarks.rig import Rig

NAMES = ("Ann", "Bob", "Cy", "Di")


def position(game: str, seed: int, share: float) -> str:
    """That far through a game between easy computers, with people in their seats."""
    seats = 1 if game in SOLITAIRES else 2 if "double" in game else 2 + seed % 2 * 2
    match = play(game, ["easy"] * seats, seed, Counter())
    events = list(match.log)[:60]
    players = [f"player: {name}" for name in NAMES[:seats]]
    headers = [f"game: {game}", "mode: play", f"seed: {seed}", *players]
    return "\n".join([*headers, *events[: int(len(events) * share)], ""])


def hint_ms(rig: Rig, heaps: list[int]) -> float:
    """To the hint's last pixel. It includes the time lost to asking for the heap meanwhile."""
    rig.press("down")
    heaps.append(rig.heap())
    started = rig.now
    rig.hold("a")
    rig.run(500)
    heaps.append(rig.heap())
    while "Looking for a hint" in rig.device.call("screen")["words"]:
        rig.run(1000)
    return (rig.panel.painted_at - started) / 1000


def fits_ms(rig: Rig) -> float:
    """Until every place for the cards spelt is known."""
    started = rig.now
    rig.hold("a")
    rig.run(400)
    rig.words()
    return (rig.panel.painted_at - started) / 1000


def measure(rig: Rig, game: str, positions: int, pushed: bool) -> str:
    heaps: list[int] = []
    times: dict[str, list[float]] = defaultdict(list)
    for seed in range(positions):
        rig.open(position(game, seed, (seed + 0.5) / positions), discard=True)
        if not pushed:
            rig.power_cycle()
        if "Pass to" in rig.words():
            rig.press("a")
        rig.run(11_000)  # until the device has tidied up
        if not rig.device.call("screen")["chosen"].strip():
            rig.press("y")  # no card shows until the stock is turned
        rig.hold("centre")
        if "The joker is" in rig.words():
            rig.press("a")
        if "cross" in game:
            times["fits"].append(fits_ms(rig))
            heaps.append(rig.heap())
            times["steer"] += [rig.timed(key) for key in ("up", "down")]
            rig.press("b")
        times["pick"].append(rig.timed("x"))
        for key in ("right", "left"):
            before = rig.device.call("screen")["chosen"]
            rig.press(key)
            if rig.device.call("screen")["chosen"] != before:
                times["cursor"].append(rig.timed("left" if key == "right" else "right"))
        times["menu"].append(rig.timed("b"))
        times["hint"].append(hint_ms(rig, heaps))
        heaps.append(rig.heap())
        times["move"].append(rig.timed("a" if "Lay" in rig.words() else "x", 400))
        heaps.append(rig.heap())
    slowest = ", ".join(f"{what} {max(found):.0f}" for what, found in times.items())
    return f"least heap {min(heaps) // 1024} KB; slowest in ms: {slowest}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=GAMES)
    parser.add_argument("--positions", type=int, default=6)
    parser.add_argument("--pushed", action="store_true", help="no restart after each is sent")
    args = parser.parse_args()
    for game in args.names:
        with tempfile.TemporaryDirectory() as folder, Rig(Path(folder), on="rp2040") as rig:
            print(f"{game}: {measure(rig, game, args.positions, args.pushed)}", flush=True)
            assert not rig.console, rig.console


if __name__ == "__main__":
    main()
