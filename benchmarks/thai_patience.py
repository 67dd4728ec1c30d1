"""'Thai' Patience: python -m benchmarks.thai_patience [solver|strength|sweep]"""

import sys
from functools import cache
from itertools import product
from statistics import mean

from benchmarks import dealt_games
from benchmarks.margins import Rate
from benchmarks.rig import percentile
from ocky_core import bots
from ocky_core.chance import Chance
from ocky_core.games.thai_patience import ends, solver
from ocky_core.games.thai_patience.play import Rules
from ocky_core.match import Match
from ocky_core.parts import cards

GAME = "thai-patience"


def brute_force(pack: bytes) -> bool:
    """Every move from every position. It shares nothing with the solver, not even the sums."""
    values = tuple(min(cards.rank_of(card), 10) for card in pack)

    @cache
    def removable(three: tuple[int, ...]) -> bool:
        counts = product(*[(1, 10) if value == 1 else (value,) for value in three])
        return any(sum(count) in (10, 20, 30) for count in counts)

    @cache
    def wins(row: tuple[int, ...], turned: int) -> bool:
        if turned == len(values) and len(row) == 1:
            return True
        for front in range(4 if len(row) >= 3 else 0):
            back = len(row) - 3 + front
            if removable(row[:front] + row[back:]) and wins(row[front:back], turned):
                return True
        return turned < len(values) and wins((*row, values[turned]), turned + 1)

    return wins((), 0)


def compare_on_short_packs(count: int) -> Rate:
    """The share that can be won. Raises AssertionError where the two disagree."""
    winnable = 0
    for seed in range(count):
        pack = cards.shuffled(Chance(seed))[: 4 + 3 * (seed % 8)]
        found = bots.finish(solver.solve(b"", pack)) is not None
        assert found == brute_force(pack), f"seed {seed}"
        winnable += found
    return Rate(winnable, count)


def steps_to_solve(pack: bytes) -> tuple[bool, int]:
    search, steps = solver.solve(b"", pack), 0
    try:
        while True:
            next(search)
            steps += 1
    except StopIteration as stop:
        return stop.value is not None, steps


def solver_figures(deals: int = 5000) -> None:
    print(f"short packs that can be won, as brute force agrees: {compare_on_short_packs(8000)}")
    packs = [cards.shuffled(Chance(seed)) for seed in range(deals)]
    found = [steps_to_solve(pack) for pack in packs]
    lost = [seed for seed, (won, _) in enumerate(found) if not won]
    assert not any(brute_force(packs[seed]) for seed in lost)
    print(f"full packs that can be won: {Rate(deals - len(lost), deals)}")
    print(f"brute force agrees on the {len(lost)} that cannot")
    soon = sum(won and steps < solver.YIELDS_PER_PACK for won, steps in found)
    print(f"winnable packs that deals: winnable accepts: {Rate(soon, deals - len(lost))}")
    steps = [float(count) for _, count in found]
    spread = [f"{percentile(steps, share):.0f} ({share}%)" for share in (50, 90, 99, 100)]
    print("steps of the search: " + ", ".join(spread))


def finished(level: str, seed: int) -> Match:
    match = dealt_games.dealt(GAME, 1, seed)
    for _ in dealt_games.played(match, [level]):
        pass
    return match


def strength(games: int = 3000) -> None:
    for level in dealt_games.LEVELS:
        left = [finished(level, seed).state.totals[0] for seed in range(games)]
        print(f"{level} wins {Rate(left.count(1), games)} and leaves {mean(left):.1f} cards")


def is_whole(state: Rules) -> bool:
    row, removed, stock = [], [], list(state.pack)
    for move in state.moves:
        if move == ends.TURN:
            row.append(stock.pop(0))
        else:
            removed += [row.pop(0) for _ in range(move)] + [row.pop() for _ in range(3 - move)]
    return bytes(sorted([*removed, *state.row, *state.stock])) == cards.PACK


def new_game(seed: int) -> Match:
    return dealt_games.dealt(GAME, 1, seed, f"deals: {('any', 'winnable')[seed % 2]}")


def check(games: int) -> str:
    return dealt_games.sweep(new_game, is_whole, games)


if __name__ == "__main__":
    jobs = {
        "solver": solver_figures,
        "strength": strength,
        "sweep": lambda: print(check(1000)),
    }
    for job in sys.argv[1:] or jobs:
        jobs.get(job, lambda: sys.exit(__doc__))()
