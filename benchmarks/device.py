"""How quick and how small the firmware is, on the emulated RP2040, beside a plain baseline.

Times are emulated, with SPI and flash time included. Run: python -m benchmarks.device [--short]
"""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from benchmarks.rig import Rig, baseline, percentile
from ocky.sim.thump import thump
from ocky.terminal import say_table
from ocky_core import games
from ocky_core.chance import Chance

Row = tuple[str, str, str, bool]  # what, measured, target, met
FOUR = "player: Ann\nplayer: Bob\nplayer: Cy\nplayer: Dee\n"
FLEET = "A1-D1 A3-C3 E3-G3 A5-B5 D5-E5 G5-H5 A7 C7 E7 G7"
NAVAL = f"game: battleships\nplayer: Ann\nplayer: Bob\nfleet 1 {FLEET}\nfleet 2 {FLEET}\n"
ARROWS = ("up", "down", "left", "right")
KB = 1024


def long_game(rounds: int) -> str:
    """Twitch entered a seat at a time, as the device saves it."""
    chance = Chance(rounds)
    cells = [f"score {n % 4 + 1} {2 + chance.below(40)}\n" for n in range(4 * rounds)]
    return f"game: twitch\n{FOUR}target: 99999\n" + "".join(cells)


def keys_and_screens(rig: Rig, presses: int, plain: dict[str, float]) -> Iterator[Row]:
    chance = Chance(1)
    rig.open(long_game(3))
    rig.press("a right right right")
    times = [rig.timed(chance.pick(("up", "right", "x"))) for _ in range(presses // 2)]
    rig.open(NAVAL + "fire A1\nfire B1\nfire C1\nfire D1\nfire J9\nfire J10\n")
    rig.press("a")
    times += [rig.timed(chance.pick(ARROWS)) for _ in range(presses // 2)]
    slow = percentile(times, 99)
    yield "key to pixels, 99th percentile", f"{slow:.1f} ms", "25 ms", slow <= 25
    ratio = plain["redraw_ms"] / slow
    yield f"  baseline {plain['redraw_ms']:.0f} ms", f"{ratio:.1f}× quicker", "3×", ratio >= 3

    rig.open(long_game(3))
    first = [rig.timed(key) for key in "abybbb"]
    rig.open(NAVAL)
    first += [rig.timed(key) for key in "ayybb"]
    rig.open(long_game(3))
    rig.run(11_000)  # until the link's code is dropped
    rig.press("y b b b")
    times = [rig.timed(key) for _ in range(5) for key in "abybbb"]
    wire = rig.profile.width * 240 * 16 / 62_500
    yield "a new screen, slowest", f"{max(times):.1f} ms", "60 ms", max(times) <= 60
    yield "  with its code not loaded, or a grid", f"{max(first):.1f} ms", "60 ms", max(first) <= 60
    middle = percentile(times, 50) / wire
    yield f"  median, against {wire:.1f} ms on the wire", f"{middle:.2f}×", "2×", middle <= 2


def long_games(rig: Rig, plain: dict[str, float]) -> Iterator[Row]:
    rig.open(long_game(100))
    rig.power_cycle()
    yield "power-on to a 100-round game", f"{rig.now / 1e6:.2f} s", "1.5 s", rig.now <= 1.5e6
    rig.run(1000)
    undos = [rig.timed("x", pause_ms=700) for _ in range(10)]
    saves, erases = [], rig.erases
    for _ in range(40):
        rig.press("right")
        saves.append(rig.timed("a", pause_ms=700))
        if rig.device.call("screen")["keys"]["a"] == "Score":
            rig.run(3000)  # the next hand is played
    yield "confirming a score, slowest of 40", f"{max(saves):.0f} ms", "150 ms", max(saves) <= 150
    yield "  flash erases for each", f"{(rig.erases - erases) / 40:.2f}", "", True
    yield "undo, slowest of 10 in a row", f"{max(undos):.0f} ms", "150 ms", max(undos) <= 150
    lost = rig.device.call("status")["lost"] + rig.overruns()
    yield "samples lost during those saves", str(lost), "0", lost == 0
    rig.hold("b", 700)
    rig.run(12_000)
    busy = 100 - rig.idle_share(10_000)
    yield "listening: CPU", f"{busy:.1f}%", "15%", busy <= 15
    yield f"  baseline {plain['polling_percent']:.0f}%", "", "", True
    litter = rig.allocated_in(8000)
    yield "listening: allocated in 8 s", f"{litter} bytes", "0, ±128", abs(litter) <= 128
    delays = []
    for offset in range(20):
        rig.run(4500 + offset)
        delays.append(rig.until_tone(thump()))
    yield "knock to chime, slowest of 20", f"{max(delays):.0f} ms", "80 ms", max(delays) <= 80


def waiting(rig: Rig) -> Iterator[Row]:
    rig.open("game: tally\n" + FOUR)
    rig.run(12_000)
    idle = rig.idle_share(10_000)
    yield "waiting for a key: asleep", f"{idle:.1f}%", "95%", idle >= 95


def heap(rig: Rig, presses: int, changes: int) -> Iterator[Row]:
    lowest = {}
    for game in games.ids():
        for mode in games.modes(game):
            lowest[f"{game}, {mode}"] = rig.least_heap(game, mode, presses // 100)
    worst = min(lowest, key=lambda name: lowest[name])
    yield (
        f"least free heap ({worst})",
        f"{lowest[worst] / KB:.1f} KB",
        "40 KB",
        lowest[worst] >= 40 * KB,
    )
    for name in sorted(name for name in lowest if lowest[name] < 40 * KB and name != worst):
        yield f"  also under: {name}", f"{lowest[name] / KB:.1f} KB", "40 KB", False

    def churn(presses: int, changes: int) -> int:
        for change in range(changes):
            rig.open((long_game(2), NAVAL, "game: tally\n" + FOUR)[change % 3], discard=True)
            rig.play_about(presses // changes)
        rig.open(long_game(2), discard=True)
        rig.run(12_000)
        return rig.heap()

    rig.power_cycle()
    before = churn(600, 6)
    restarts = rig.restarts
    drift = before - churn(presses, changes)
    steady = drift < KB
    yield f"heap lost, {presses} presses and {changes} games", f"{drift} bytes", "< 1 KB", steady
    yield (
        "  restarts, which would hide it",
        str(rig.restarts - restarts),
        "0",
        rig.restarts == restarts,
    )


@click.command()
@click.option("--short", is_flag=True, help="A tenth of the presses and changes of game.")
@click.option("--only", type=click.Choice(("speed", "heap")))
def main(short: bool, only: str | None) -> None:
    scale = 10 if short else 1
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as state, Rig(Path(state), "rp2040") as rig:
        if only != "heap":
            plain = baseline(rig)
            rows += keys_and_screens(rig, 1000 // scale, plain)
            rows += long_games(rig, plain)
            rows += waiting(rig)
        if only != "speed":
            rows += heap(rig, 10_000 // scale, 100 // scale)
    table = [(*row[:3], "" if row[3] else "MISSED") for row in rows]
    say_table(("On the emulated RP2040", ">Measured", ">Target", ""), table)


if __name__ == "__main__":
    main()
