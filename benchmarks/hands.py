"""Key presses for a hand of each newer game, beside Spades: python -m benchmarks.hands

The firmware runs on CPython, and the scores are made up to be like real ones. Whoever enters them
takes the fewest presses, without the keypad. A hold, to reach more keys, counts as a press.
"""

import random
import sys
import tempfile
from collections import deque
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import Any

from benchmarks.presses import Scorer, spades_hand
from ocky.link.catalogue import live_record
from ocky.sim.script import NEXT_KEYS_MS
from ocky.terminal import say_table
from ocky_common.boards import PROFILES
from ocky_core import read_record
from ocky_core.pad.prompts import CHOICE, NUMBER, PIECES, Form, Prompt

HANDS = 40
NAMES = "ABCD"
Answers = dict[str, Any]  # by what is asked: one for each player by name, or one for all
Hand = tuple[int, Answers]  # how many figures a record of it has


def each(figures: list[Any]) -> Answers:
    return dict(zip(NAMES, map(str, figures), strict=False))


def spades(pick: random.Random, state: Any) -> Hand:
    bids, won = spades_hand(pick)
    return 8, {"bids": each([bid or "nil" for bid in bids]), "took": each(won)}


def skull_king(pick: random.Random, state: Any) -> Hand:
    cards, winners = state.in_hand(), pick.choices(NAMES, k=state.in_hand())
    won = [winners.count(name) for name in NAMES]
    bids = [max(0, min(cards, one + pick.choice((0, 0, 0, 1, -1)))) for one in won]
    bonuses = [pick.choice((0, 0, 0, 10, 20, 30)) * bool(one) for one in won]
    return 12, {"bids": each(bids), "took": each(won), "bonus": each(bonuses)}


def phase_10(pick: random.Random, state: Any) -> Hand:
    held = [pick.choice((1, 2, 3, 4, 10, 10)) for _ in NAMES]
    held[pick.randrange(4)] = 0
    points = [sum(pick.choices((5, 10, 15, 25), (72, 24, 2, 4), k=cards)) for cards in held]
    made = ["Not made" if cards == 10 else "Made it" for cards in held]
    return 8, {"Hand": each(points), "else": each(made)}


def skyjo(pick: random.Random, state: Any) -> Hand:
    sums = [max(-5, round(pick.gauss(20, 11))) for _ in NAMES]
    ender = sums.index(min(sums)) if pick.random() < 0.7 else pick.randrange(4)
    return 5, {"Round": each(sums), "": NAMES[ender]}


def molkky(pick: random.Random, state: Any) -> Hand:
    return 1, {"needs": str(pick.randint(1, 12) * (pick.random() > 0.15))}


def cricket(pick: random.Random, state: Any) -> Hand:
    aim = next((row[0] for row in state.marks_grid() if row[1 + state.side] != "●"), "B")
    rings = pick.choices(("", "D", "T", "-"), (35, 4, 6 * (aim != "B"), 55), k=3)
    return 3, {"darts": [ring + aim for ring in rings if ring != "-"] or ["0"]}


def gin_rummy(pick: random.Random, state: Any) -> Hand:
    deadwood = [pick.choice(["gin"] * 2 + [*range(1, 11)]), round(pick.gammavariate(2.5, 7))]
    knocker = pick.randrange(2)
    return 3, {"": NAMES[knocker], "deadwood": each(deadwood[:: -1 if knocker else 1])}


def bridge(pick: random.Random, state: Any) -> Hand:
    level = pick.choices(range(1, 8), (10, 22, 32, 26, 5, 4, 1))[0]
    strain = pick.choices(("Clubs", "Diamonds", "Hearts", "Spades", "No trumps"), (1, 1, 3, 3, 3))
    doubled = "Doubled" if pick.random() < 0.08 else "Not doubled"
    tricks = min(13, level + 6 + round(pick.gauss(0, 1.3)))
    answers = {"": pick.choice(NAMES), "bid": str(level), f"bid {level}": strain[0]}
    return 5, answers | {"took": str(tricks), "else": doubled}


GAMES: dict[str, tuple[Callable[[random.Random, Any], Hand], int]] = {
    "spades": (spades, 4),
    "skull-king": (skull_king, 4),
    "phase-10": (phase_10, 4),
    "skyjo": (skyjo, 4),
    "molkky": (molkky, 4),
    "cricket": (cricket, 2),
    "gin-rummy": (gin_rummy, 2),
    "bridge": (bridge, 4),
}


def wanted(answers: Answers, prompt: Prompt) -> Any:
    keys = (prompt.what, prompt.what.partition(" ")[0], "else")
    found = next(answers[key] for key in keys if key in answers)
    return found[prompt.who] if isinstance(found, dict) else found


class Thumb(Scorer):
    steering = 0

    def _pages(self) -> list[dict[str, str]]:
        """The label of each of the screen's keys, page by page. Looking is not counted."""
        pages: list[dict[str, str]] = []
        presses = self.presses
        while True:
            self.words()
            screen = self.device.call("screen")
            page = {key: screen["keys"].get(key, "") for key in screen["meanings"].values()}
            if page in pages:
                self.presses = presses
                return pages
            pages.append(page)
            if "up" not in self.profile.keys:
                self.hold("a", NEXT_KEYS_MS)

    def steer(self, prompt: Prompt, start: int, end: int) -> None:
        pages, listed = self._pages(), self.device.call("layout")["screen"].endswith("List")
        ways: deque[tuple[int, int, list[str]]] = deque([(start, 0, [])])
        seen = {(start, 0)}
        while ways[0][0] != end:
            at, page, keys = ways.popleft()
            nexts = [(to, page, key) for key, to in _moves(prompt, at, pages[page], listed)]
            for to, its_page, key in [*nexts, (at, (page + 1) % len(pages), "")]:
                if (to, its_page) not in seen:
                    seen.add((to, its_page))
                    ways.append((to, its_page, [*keys, key]))
        before = self.presses
        for key in ways[0][2]:
            if key:
                self.use(key)
            else:
                self.hold("a", NEXT_KEYS_MS)
        self.steering += self.presses - before

    def answer(self, prompt: Prompt, answer: Any) -> str:
        if prompt.kind == PIECES:
            at = prompt.figure
            for piece in answer:
                self.steer(prompt, at, at := prompt.options.index(piece))
                self.use("centre")
            self.use("Done")
            return prompt.listed(answer)
        if prompt.quick and answer == "0":
            self.use(prompt.quick)
            return "0"
        end = int(answer) if prompt.kind == NUMBER else prompt.options.index(answer)
        self.steer(prompt, prompt.figure if prompt.kind == NUMBER else int(prompt.answer), end)
        self.use("a")
        return prompt.written(end) if prompt.kind == NUMBER else str(end)


def _moves(
    prompt: Prompt, at: int, keys: dict[str, str], listed: bool
) -> Iterator[tuple[str, int]]:
    size = len(prompt.options)
    across = prompt.across or (min(size, 3) if size <= 9 else 4 if size <= 16 else 6)
    for key, label in keys.items():
        right, down = (key == "right") - (key == "left"), (key == "down") - (key == "up")
        if prompt.kind == NUMBER and label[:1] in ("+", "-"):
            if prompt.low <= at + int(label) <= min(prompt.high, 300):
                yield key, at + int(label)
        elif prompt.kind == CHOICE and (right or down):
            yield key, (at + right + down * (1 if listed or size <= 3 else across)) % size
        elif prompt.kind == PIECES and (right or down):
            row, column = divmod(at, across)
            wide, high = min(across, size - row * across), -(-(size - column) // across)
            yield key, (row + down) % high * across + (column + right) % wide


def measure(thumb: Thumb, game: str) -> tuple[float, float]:
    """Presses for each figure, and those of them that do not steer."""
    make, seats = GAMES[game]
    pick, figures, presses, steering = random.Random(1), 0, thumb.presses, thumb.steering
    match = None
    for _ in range(HANDS):
        if match is None or match.state.outcome:
            headers = [f"game: {game}", *[f"player: {name}" for name in NAMES[:seats]]]
            thumb.begin(*headers)
            match = read_record(headers)
        size, answers = make(pick, match.state)
        figures, played = figures + size, match.state.rounds_played
        for entry in count():
            state: Any = match.state
            if entry and (state.BY_TURNS or state.rounds_played > played):
                break
            if not state.in_run():
                thumb.use("a")
            form = Form(state, state.tasks()[0][1], state.waiting()[0])
            line = form.line
            while form.prompt and not line:
                line = form.give(thumb.answer(form.prompt, wanted(answers, form.prompt)))
            match.apply(line)
        saved = read_record(live_record(thumb.device)[1].split("\n"))
        if list(saved.log) != list(match.log):
            raise AssertionError(f"the device saved {saved.log}, not {match.log}")
    presses, steering = thumb.presses - presses, thumb.steering - steering
    return presses / figures, (presses - steering) / figures


def main() -> int:
    missed, rows = False, {game: [game] for game in GAMES}
    for board in PROFILES:
        with tempfile.TemporaryDirectory() as folder, Thumb(Path(folder), board=board) as thumb:
            found = {game: measure(thumb, game) for game in GAMES}
        for game, (presses, others) in found.items():
            over = presses > found["spades"][0]
            missed |= over
            rows[game] += [f"{presses:.2f}" + "*" * over, f"{others:.2f}"]
    heading = [part for board in PROFILES for part in (board, "not steering")]
    say_table(["presses a figure", *heading], list(rows.values()))
    return missed


if __name__ == "__main__":
    sys.exit(main())
