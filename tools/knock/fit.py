"""Fits the knock detector's three networks, and writes shared/ocky_common/knock/model.py.

    python -m tools.knock.fit FOLDER [--cache FILE]

FOLDER holds knock/ and surfaces/, each with its manifest.csv. The held-out recordings and speakers
are dropped as they are read. Each bar is set by cross-validation over the rest, whole sources at a
time. --cache keeps the examples for the next run.
"""

import argparse
import csv
import pickle
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ocky_common.knock import model
from ocky_common.knock.bands import decibels
from ocky_common.knock.profile import LEAST_PEAK
from ocky_common.knock.shape import FIRM, LEVEL, PER_DECIBEL, SIZE
from tools.knock import examples, tasks, voices
from tools.knock.compiled import speed_up
from tools.knock.examples import CARDS, CLIP, HARD, LESSON, TALK, TALK_MINUTES, VOICE, Examples
from tools.knock.recordings import FOLDS, HELD_OUT, Clip, load
from tools.knock.tasks import NEVER, Taught
from tools.knock.training import Bytes, Floats, Network

Rows = NDArray[np.bool_]
CREDITS = Path(__file__).parents[2] / "licences" / "knock-recordings.csv"
FREE = ("CC0", "CC-BY", "CC-BY-3.0", "CC-BY-SA-3.0", "CC-BY-SA-4.0", "Apache-2.0")
BYTES_PER_LINE = 22
# What each bar lets through, out of fold.
TALK_LOOKED_AT = 0.2
CLIPS_UNTAUGHT, CLIPS_TAUGHT = 0.18, 0.018
LEVEL_GROUPS = 12
CHIMES_A_MINUTE, POSSIBLE_A_MINUTE = 0.8, 18


def _in_clips(made: Examples) -> Rows:
    return np.isin(made.kind, (VOICE, CARDS, CLIP)) & (made.source >= 0)


def _clip_scores(scores: Floats, made: Examples, rows: Rows) -> Floats:
    """The highest score in each variant of each clip."""
    clip = made.group[rows] * 1000 + made.number[rows]
    return np.maximum.reduceat(scores, np.flatnonzero(np.diff(clip, prepend=-1)))


def _taught_trial(task: Taught, network: Network, gists: Bytes, fold: int) -> tuple[Floats, Floats]:
    """For the fold's knocks, and its clips as recorded on some of its tables: level and score."""
    made = task.examples
    good = task.knocks[(made.fold[task.knocks] == fold) & (made.kind[task.knocks] <= HARD)]
    rows = _in_clips(made) & (made.fold == fold) & (made.number == 0)
    clips = [
        (table[LEVEL], score)
        for table in task.tables[0, good[made.number[good] == LESSON]][::3]
        for score in _clip_scores(
            task.scores(network, made.shape[rows], gists[rows], table), made, rows
        )
    ]
    heard = task.scores(network, made.shape[good], gists[good], task.tables[0, good])
    return np.column_stack([task.tables[0, good, LEVEL], heard]), np.array(clips, np.float32)


def _taught_bar(fired: Floats) -> tuple[int, int]:
    """A quiet table hears fainter sounds, of which there are more, so its bar is higher."""
    groups = np.array_split(fired[np.argsort(fired[:, 0])], LEVEL_GROUPS)
    quieter = [FIRM - group[:, 0].mean() for group in groups]
    slope, bar = np.polyfit(
        quieter, [np.quantile(one[:, 1], 1 - CLIPS_TAUGHT) for one in groups], 1
    )
    return round(bar), round(16 * slope)


def bars(task: Taught) -> dict[str, int]:
    made, random = task.examples, np.random.default_rng(0)
    worth, sure, blow = np.zeros((3, len(made.kind)), np.float32)
    trials = []
    for fold in range(FOLDS):
        rows = made.fold == fold
        worth[rows] = tasks.gate(made, fold, random).scores(made.shape[rows, :SIZE])[:, 0]
        untaught = tasks.untaught(made, fold, random)
        sure[rows], blow[rows] = untaught.scores(made.shape[rows]).T
        gists = untaught.gists(made.shape)
        trials.append(_taught_trial(task, task.fit(gists, fold, random), gists, fold))
    talk, clips, level = made.kind == TALK, _in_clips(made), made.shape[:, LEVEL].astype(int)
    gate = np.quantile(worth[talk], 1 - TALK_LOOKED_AT)
    for scores in (sure, blow):
        scores -= PER_DECIBEL * np.maximum(0, FIRM - level)
        scores[worth < gate] = NEVER
    sure[level < decibels(LEAST_PEAK << 4)] = NEVER

    def in_talk(scores: Floats, a_minute: float) -> float:
        return float(np.sort(scores[talk])[-round(a_minute * TALK_MINUTES * FOLDS)])

    in_clips = np.quantile(_clip_scores(sure[clips], made, clips), 1 - CLIPS_UNTAUGHT)
    heard, fired = (np.concatenate(each) for each in zip(*trials, strict=True))
    bar, sixteenths = _taught_bar(fired)
    found = {
        "GATE_BAR": round(gate),
        "SURE_BAR": round(max(float(in_clips), in_talk(sure, CHIMES_A_MINUTE))),
        "POSSIBLE_BAR": round(in_talk(blow, POSSIBLE_A_MINUTE)),
        "TAUGHT_BAR": bar,
        "QUIET_SIXTEENTHS": sixteenths,
    }
    knocks = (made.kind <= HARD) & (sure > NEVER)
    untaught_share = np.mean(sure[knocks] >= found["SURE_BAR"])
    taught_share = np.mean(heard[:, 1] >= bar + sixteenths * (FIRM - heard[:, 0]) // 16)
    print(f"Out of fold: {untaught_share:.1%} heard untaught, {taught_share:.1%} taught. {found}")
    return found


def networks(task: Taught) -> dict[str, tuple[bytes, ...]]:
    made, random = task.examples, np.random.default_rng(1)
    untaught = tasks.untaught(made, HELD_OUT, random)
    gists, knocks = untaught.gists(made.shape), task.knocks[::5]
    compared = task.inputs(made.shape[knocks], gists[knocks], task.tables[0, knocks])
    return {
        "GATE": tasks.gate(made, HELD_OUT, random).packed(made.shape[::20, :SIZE]),
        "UNTAUGHT": untaught.packed(made.shape[knocks]),
        "TAUGHT": task.fit(gists, HELD_OUT, random).packed(compared),
    }


def write_model(limits: dict[str, int], packed: dict[str, tuple[bytes, ...]]) -> None:
    lines = ['"""Written by tools/knock/fit.py, and read by network.py. See CREDITS.md."""', ""]
    lines += [f"{name} = {bar}" for name, bar in limits.items()]
    for name, layers in packed.items():
        lines.append(f"{name} = (")
        for layer in layers:
            lines.append("    (")
            for at in range(0, len(layer), BYTES_PER_LINE):
                piece = "".join(f"\\x{byte:02x}" for byte in layer[at : at + BYTES_PER_LINE])
                lines.append(f'        b"{piece}"')
            lines.append("    ),")
        lines.append(")")
    Path(model.__file__).write_text("\n".join(lines) + "\n", encoding="utf-8")


def write_credits(clips: Sequence[Clip]) -> None:
    with CREDITS.open("w", encoding="utf-8", newline="") as file:
        rows = sorted({(clip.author, clip.licence, clip.address) for clip in clips if clip.author})
        csv.writer(file, lineterminator="\n").writerows([("author", "licence", "source"), *rows])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--cache", type=Path)
    args = parser.parse_args()
    speed_up()
    clips = [clip for clip in load(args.folder) if clip.part != HELD_OUT]
    talk = [clip for clip in voices.prompts() + voices.calls() if clip.part != HELD_OUT]
    if unlicensed := {clip.source for clip in clips + talk if clip.licence not in FREE}:
        raise SystemExit(f"no free licence is stated for {', '.join(sorted(unlicensed))}")
    if args.cache and args.cache.exists():
        made = pickle.loads(args.cache.read_bytes())
    else:
        made = examples.joined([examples.of_fold(clips, talk, fold) for fold in range(FOLDS)])
        if args.cache:
            args.cache.write_bytes(pickle.dumps(made))
    task = Taught(made)
    write_model(bars(task), networks(task))
    write_credits(clips + talk)


if __name__ == "__main__":
    main()
