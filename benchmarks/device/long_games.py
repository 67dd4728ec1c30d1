"""Looking back over a long game, and over many saved ones."""

import tempfile
from functools import cache
from pathlib import Path

from benchmarks.device.stopwatch import UNTIL_TIDY_MS, Results, Stopwatch, new_device
from benchmarks.rig import Rig
from ocky.link.push import Outgoing, push
from ocky_core.chance import Chance

FOUR = "player: Ann\nplayer: Bob\nplayer: Cy\nplayer: Dee\n"
USUAL, LONG = 400, 2000


def twitch(events: int) -> str:
    """Entered a seat at a time, as the device saves it."""
    chance = Chance(events)
    cells = [f"score {n % 4 + 1} {2 + chance.below(40)}\n" for n in range(events)]
    return f"game: twitch\n{FOUR}target: 99999\n" + "".join(cells)


def measure(board: str, results: Results, beyond: bool) -> None:
    with new_device(board, results) as device:
        usual = _look_back(device, USUAL)
        if beyond:
            for what, ms in _look_back(device, LONG).items():
                device.note("growth", ms / usual[what], what)
    with new_device(board, results, _many_games()) as device:
        device.game = f"{USUAL} saved games"
        device.do("press b")
        _timed(device, "saved", "Saved games")


def _look_back(device: Stopwatch, events: int) -> dict[str, float]:
    device.game = f"twitch, {events} events"
    kind = "long" if events == USUAL else "longer"
    device.send(twitch(events))
    device.run(UNTIL_TIDY_MS)
    device.do("press b")
    times = {"history": _timed(device, kind, "View, correct")}
    device.do("press a; type 7")
    times["correction"] = _timed(device, kind, what="correction")
    device.do("hold b 700; press b; choose End game")
    meanings, labels = (device.screen_now()[part] for part in ("meanings", "keys"))
    (key,) = [key for key, job in meanings.items() if labels.get(job) == "End"]
    times["graph"] = _timed(device, kind, what="graph", key=key)
    return times


def _timed(device: Stopwatch, kind: str, row: str = "", what: str = "", key: str = "a") -> float:
    while row and device.screen_now()["chosen"] != row:
        device.do("use down")
    device.wait_out_guard()
    device.run(100)
    ms, still = device.finish_work(key)
    device.note_time(kind, ms, what or row)
    device.note("still", still, what or row)
    return ms


@cache
def _many_games() -> bytes:
    """A flash file, filled on the quickest back end."""
    with tempfile.TemporaryDirectory() as folder, Rig(Path(folder)) as rig:
        games = []
        for number in range(USUAL):
            path = rig.state / f"{number}.ocky"
            path.write_text(twitch(8) + "end\n" * (number < USUAL - 1), "utf-8")
            games.append(Outgoing.read(path))
        list(push(rig.device, games, set_clock=False))
        rig.settle()
        return rig.flash.read_bytes()
