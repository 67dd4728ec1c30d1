"""The targets, the stated misses, and the table that is made of them."""

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from benchmarks.device.stopwatch import SPI_BITS_PER_MS, Results, Sample
from benchmarks.rig import percentile
from ocky_common.boards import PROFILES

MISSES = Path(__file__).with_name("stated_misses.json")
# The emulator repeats itself, but another compiler lays the code out differently in its cache.
TOLERANCE = 0.02
KB = 1024


@dataclass(frozen=True)
class Row:
    title: str
    kind: str
    unit: str
    target: float | None = None
    rank: int = 100  # the percentile; 0 is the least
    at_least: bool = False
    convert: Callable[[float, str, Results], float] = lambda value, board, results: value

    def figure(self, board: str, results: Results) -> Sample | None:
        found = [sample for sample in results.samples[self.kind] if sample.board == board]
        if not found:
            return None
        sample: Sample = percentile(found, self.rank)
        return sample._replace(value=self.convert(sample.value, board, results))

    def within(self, value: float, limit: float | None) -> bool:
        return limit is None or (value >= limit if self.at_least else value <= limit)

    def show(self, value: float) -> str:
        number = f"{value:,.0f}" if value >= 100 or value == int(value) else f"{value:.3g}"
        return number + self.unit


def _against_wire(ms: float, board: str, _: Results) -> float:
    return ms / (PROFILES[board].width * PROFILES[board].height * 16 / SPI_BITS_PER_MS)


KEY = Row("key to pixels, 99th percentile", "key", " ms", 25, 99)
SCREEN = Row("a new screen or menu, slowest", "screen", " ms", 60)
POWER_ON = Row("power-on into a game, slowest", "power-on", " ms", 1000)
CHANGE = Row("changing game, slowest", "change", " ms", 500)
MOVE = Row("a move or an undo, saved and shown, slowest", "move", " ms", 150)
ROWS = (
    KEY,
    Row("key to pixels, against the wire time of what changed: median", "key wire", "×", rank=50),
    Row("the wire time of what changed, 99th percentile", "wire", " ms", rank=99),
    Row("the baseline's redraw", "redraw_ms", " ms"),
    Row("key to pixels, median", "key", " ms", rank=50),
    SCREEN,
    Row("the median new screen, against the wire", "screen", "×", 2, 50, False, _against_wire),
    POWER_ON,
    CHANGE,
    MOVE,
    Row("history, graph or correction, 400 events", "long", " ms", 1000),
    Row("five times the events, against 400", "growth", "×", 5),
    Row("the list of 400 saved games", "saved", " ms", 1000),
    Row("longest with no progress shown, in those", "still", " ms", 1000),
    Row("least free heap", "heap", " KB", 100, 0, True, lambda free, *_: free / KB),
    Row("random presses: restarts and crashes", "crashes", "", 0),
    Row("random presses: heap lost", "drift", " bytes", KB),
    Row("listening: CPU", "listening", "%", 15),
    Row("listening to talk: CPU", "talk", "%", 15),
    Row("the baseline's polling: CPU", "polling_percent", "%"),
    Row("listening: allocated in 8 s", "allocated", " bytes", 128),
    Row("samples lost during saves", "lost", "", 0),
    Row("knock to chime, slowest", "chime", " ms", 100),
    Row("flash erases for each score", "erases", ""),
    Row("waiting for a key: asleep", "asleep", "%", 95, at_least=True),
)
FOR_EACH_GAME = {"key": KEY, "screen": SCREEN, "move": MOVE, "power-on": POWER_ON, "change": CHANGE}
Table = list[list[str]]


def summary(results: Results) -> Table:
    """A figure with a star misses its target."""
    lines = [["", *PROFILES, "target", "where it is worst"]]
    for row in ROWS:
        figures = [row.figure(board, results) for board in PROFILES]
        if found := [figure for figure in figures if figure]:
            worst = (min if row.at_least else max)(found)
            missed = not row.within(worst.value, row.target) and row.rank != 50
            target = "" if row.target is None else row.show(row.target)
            place = "; ".join(filter(None, (worst.game, worst.where))) * missed
            lines.append([row.title, *(_cell(row, figure) for figure in figures), target, place])
    return lines


def by_game(results: Results) -> Table:
    """The slowest of each kind, on either board."""
    lines = [["slowest", *FOR_EACH_GAME]]
    for game in sorted({sample.game for sample in results.samples["change"]}):
        cells = [
            _cell(row, max((s for s in results.samples[row.kind] if s.game == game), default=None))
            for row in FOR_EACH_GAME.values()
        ]
        lines.append([game, *cells])
    return lines


def offenders(results: Results, count: int) -> Table:
    """The places that miss each target by most."""
    lines = [["missed", "by", "where"]]
    for row in ROWS:
        if row.unit == " ms":
            worst = {(s.game, s.where): s for s in sorted(results.samples[row.kind])}
            for s in sorted(worst.values(), reverse=True)[:count]:
                if not row.within(s.value, row.target):
                    lines.append([row.kind, row.show(s.value), f"{s.board}; {s.game}; {s.where}"])
    return lines


def worse_than_stated(results: Results) -> Iterator[str]:
    stated = json.loads(MISSES.read_text("utf-8"))
    for name, row, value in _misses(results):
        allowed = stated.get(name)
        if allowed is None:
            yield f"{name}: {row.show(value)} misses its target"
        elif not row.within(value, allowed * (1 + (-TOLERANCE if row.at_least else TOLERANCE))):
            yield f"{name}: {row.show(value)} is worse than its stated {row.show(allowed)}"


def state_misses(results: Results) -> None:
    stated = {name: round(value, 2) for name, _, value in _misses(results)}
    MISSES.write_text(json.dumps(stated, indent=2) + "\n", "utf-8")


def _misses(results: Results) -> Iterator[tuple[str, Row, float]]:
    for row in ROWS:
        for board in PROFILES:
            figure = row.figure(board, results)
            if figure and not row.within(figure.value, row.target):
                yield f"{board}: {row.title}", row, figure.value


def _cell(row: Row, figure: Sample | None) -> str:
    if figure is None:
        return ""
    shown = row.show(figure.value)
    return shown if row.within(figure.value, row.target) else shown + "*"
