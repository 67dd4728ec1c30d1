"""Makes random records with a released commit's own rules, for tests/formats/released.

    python -m tools.released_records COMMIT [--each N] [--output FILE]

Each line of the file is a record's lines, and the result that the release gave.
"""

import argparse
import json
import lzma
import random
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).parents[1]


def print_records(each: int) -> None:
    """Scores are small, and games end early, so that ties are common."""
    from ocky_core import games  # the release's, which is first on the path
    from ocky_core.chance import Chance
    from ocky_core.errors import Refused
    from ocky_core.match import Match
    from ocky_core.setup import Setup

    modes = [(game, mode) for game in games.ids() for mode in games.modes(game)]
    for game, mode in modes + [("tally", "table"), ("twitch", "table")] * 4:
        for _ in range(each if mode == "table" else each // 8):
            setup = Setup(game)
            setup.set("mode", mode)
            setup.set("seed", str(random.randrange(9999)))
            fewest, most = setup.rules.PLAYERS
            for seat in range(random.randint(fewest, max(fewest, min(most, 3)))):
                setup.set("player", "ABCD"[seat])
            for option in setup.rules.OPTIONS:
                if hasattr(option, "values") and random.random() < 0.6:
                    setup.set(option.key, random.choice(option.values))
            try:
                match, chance = Match(setup), Chance(random.randrange(9999))
            except Refused:
                continue
            for left in range(random.randint(3, 16), 0, -1):
                seat, score = random.randint(1, len(match.state.names)), random.choice((0, 10, 20))
                scores = [f"score {seat} {score}", f"score {seat} -", f"add {seat} {score}"]
                scores.append("round " + " | ".join([str(score)] * len(match.state.playing)))
                others = ["undo", "end", f"leave {seat}", f"join J{left} | {score}"]
                others.append(f"correct {random.randint(1, 4)} {random.choice(scores)}")
                line = random.choice(scores * 3 + others + [""] * 6)
                line = "end" if left == 3 else f"winner {seat}" if left < 3 else line
                with suppress(Refused):
                    if line or not match.state.outcome:
                        match.apply(line or match.state.random_move(chance))
            print(json.dumps([match.lines(), match.state.result()]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("commit")
    parser.add_argument("--each", type=int, default=40, help="records for each Table mode")
    parser.add_argument("--output", type=Path)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        archive = subprocess.check_output(["git", "archive", args.commit, "shared"], cwd=ROOT)
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        path = [f"{folder}/shared", str(ROOT)]
        program = f"import sys; sys.path[:0] = {path}; from tools import released_records as it; "
        program += f"it.random.seed(1); it.print_records({args.each})"
        printed = subprocess.check_output([sys.executable, "-S", "-c", program])
    output = args.output or ROOT / f"tests/formats/released/{args.commit}.jsonl.xz"
    output.write_bytes(lzma.compress(printed))


if __name__ == "__main__":
    main()
