"""What the knock sensor and waiting cost, and the plain baseline on the same chip."""

import json
from array import array
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.device.long_games import FOUR, twitch
from benchmarks.device.stopwatch import UNTIL_TIDY_MS, Results, Stopwatch, new_device
from hardware.tools import recordings
from ocky.knock.audio import to_counts
from ocky.sim.thump import thump
from ocky_common.knock.finder import RATE
from tools.knock.trials import ORDINARY
from tools.knock.voices import without_pauses

BASELINE = Path(__file__).with_name("baseline_on_board.py")


def measure(board: str, results: Results, repeats: int) -> None:
    with new_device(board, results) as device:
        device.game = "tally"
        device.send("game: tally\n" + FOUR)
        device.run(UNTIL_TIDY_MS + 10_000)
        device.note("asleep", device.idle_share(5000))
        device.game = "twitch"
        device.send(twitch(12))
        device.run(UNTIL_TIDY_MS + 10_000)
        device.note("listening", 100 - device.idle_share(5000))
        _allocated(device, 3000)
        device.note("allocated", abs(_allocated(device, 8300) - _allocated(device, 300)))
        device.do("press b; choose Learn this table" + "; wait 300; knock" * 5 + "; use Save")
        # Taught, since a sound then goes through all three networks.
        for offset in range(repeats):
            device.run(4500 + offset)
            device.note("chime", _until_chime(device))
        device.run(4500)
        if talk := _talk():
            device.play(talk)
            device.note("talk", 100 - device.idle_share(len(talk) * 1000 // RATE))
            device.run(4500)
        erases, before = device.erases, device.screen_now()["words"]
        for _ in range(repeats):
            device.do("press a; type 5; press a; type 6; press a; type 7; press a a; hold b 700")
        if device.screen_now()["words"] == before:
            raise RuntimeError("no score was entered")
        device.note("erases", (device.erases - erases) / (4 * repeats))
        device.note("lost", device.device.call("status")["lost"] + device.stats().adc_overruns)


def baseline(board: str, results: Results) -> None:
    """Runs the plain way of doing things at the image's own prompt."""
    with new_device(board, results) as device:
        for keys in (b"\r\x03", b"\r\x01", b"\x04"):
            device.write(keys)
            device.run(400)
        device.read(0)
        device.write(f"WIDTH = {device.profile.width}\n".encode() + BASELINE.read_bytes() + b"\x04")
        printed = b""
        while printed.count(b"\x04") < 2:
            printed += device.read(1)
        if b"Traceback" not in printed:
            device.console.clear()
            found = json.loads(printed[printed.index(b"{") : printed.index(b"}") + 1])
            for kind, value in found.items():
                device.note(kind, value)


def _talk() -> "array[int] | None":
    """Real voices with no pause, if the recordings are at hand."""
    paths = sorted((recordings.folder() / "knock" / "speech").glob("*.wav"))
    said = [without_pauses(soundfile.read(path)[0])[:RATE] for path in paths[::2]]
    return to_counts(np.concatenate(said) * ORDINARY) if said else None


def _until_chime(device: Stopwatch) -> float:
    started = device.now
    device.play(thump())
    while not device.tone:
        if device.now - started > 1e6:
            raise RuntimeError("the knock was not heard")
        device.run(1)
    return (device.now - started) / 1000


def _allocated(device: Stopwatch, ms: int) -> int:
    device.device.call("status")
    device.run(ms)
    found: int = device.device.call("status")["litter"]
    return found
