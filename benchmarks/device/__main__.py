"""python -m benchmarks.device [--short]. docs/reference/benchmarks.md has the method."""

import sys
import zlib
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import click

from benchmarks.device import heap, listening, long_games, play, table
from benchmarks.device.stopwatch import Results, new_device
from ocky.sim.rp2040.profile import Profile
from ocky.terminal import say, say_table, warn
from ocky_common.boards import DEFAULT, PROFILES
from ocky_core import games
from tools.screens import tour

OTHER_PARTS = ("long", "listening", "tour", "random")
TIGHTEST_LEGS = ("set-up", "twitch")  # of the tour, in heap


def dealt_to(board: str, name: str) -> bool:
    """Shares work between the boards by its name, so that a new game moves no other."""
    return list(PROFILES)[zlib.crc32(name.encode()) % len(PROFILES)] == board


def measure(board: str, results: Results, parts: tuple[str, ...], short: bool, soak: bool) -> None:
    listening.baseline(board, results)
    with new_device(board, results) as device:
        for game, mode in play.every_game():
            if game in parts and (not short or dealt_to(board, f"{game}, {mode}")):
                warn(f"{board}: {game}, {mode}")
                play.measure(device, game, mode, 3 if short else 12)
    if "tour" in parts and not short:
        for leg in tour.legs() if soak else TIGHTEST_LEGS:
            warn(f"{board}: the tour, {leg}")
            heap.take_tour(board, results, leg)
    if short and board != DEFAULT:
        return
    if "long" in parts:
        long_games.measure(board, results, beyond=not short and board == DEFAULT)
    if "listening" in parts:
        listening.measure(board, results, 2 if short else 10)
    if "random" in parts:
        size = (20_000, 100) if soak else (80, 4) if short else (400, 10)
        heap.soak(board, results, *size)


@click.command()
@click.option("--short", is_flag=True, help="CI's run. Fails if worse than a stated miss.")
@click.option("--accept", is_flag=True, help="With --short: state this run's misses.")
@click.option("--details", is_flag=True, help="Add each game's slowest, and the worst places.")
@click.option("--soak", is_flag=True, help="20,000 random presses, and the whole tour.")
@click.option("--only", multiple=True, type=click.Choice((*games.ids(), *OTHER_PARTS)))
@click.option("--board", type=click.Choice(list(PROFILES)))
@click.option("--profile", is_flag=True, help="Say where the time of each kind of wait goes.")
def main(
    short: bool,
    accept: bool,
    details: bool,
    soak: bool,
    only: tuple[str, ...],
    board: str | None,
    profile: bool,
) -> None:
    """Measures the firmware on the emulated RP2040."""
    whole = not (only or board)
    if accept and not (short and whole):
        raise click.UsageError("--accept goes with a whole --short run")
    if soak and short:
        raise click.UsageError("give --soak or --short, not both")
    results = Results(profiles=defaultdict(Profile) if profile else None)
    parts = only or (*games.ids(), *OTHER_PARTS)
    with ThreadPoolExecutor(1 if profile else None) as pool:  # each chip is a process of its own
        boards = [board] if board else PROFILES
        list(pool.map(lambda name: measure(name, results, parts, short, soak), boards))
    for kind, found in (results.profiles or {}).items():
        say(f"== {kind}: {found.report(15)}\n")
    more = [table.offenders(results, 8), table.by_game(results)] if details else []
    for heading, *rows in (*more, table.summary(results)):
        if rows:
            say_table(heading, rows)
            say("")
    if accept:
        table.state_misses(results)
    elif whole and short and (worse := list(table.worse_than_stated(results))):
        warn("\n".join([*worse, "If that is meant, state it with --short --accept."]))
        sys.exit(1)


if __name__ == "__main__":
    main()
