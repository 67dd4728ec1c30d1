"""The real recordings, and which of them are kept out of the fitting."""

import csv
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import soundfile
from numpy.typing import NDArray

from ocky_common.knock.finder import RATE

Wave = NDArray[np.float64]
TABLE_KINDS = ("cards", "chips", "dice", "speech")
HELD_OUT_SURFACES = ("marble", "fingernail")  # marble has no licence, so must stay here
FOLDS = 3  # of what is fitted, for cross-validation
HELD_OUT = FOLDS  # the part that is no fold
LEAD_IN = RATE * 3 // 10  # of a tap's clip, before the labelled onset


@dataclass(frozen=True)
class Clip:
    kind: str
    knock: bool
    wave: Wave
    source: str  # a recordist, a speaker, a surface, or one way of handling cards
    part: int
    author: str
    licence: str
    address: str


def load(folder: Path) -> list[Clip]:
    """All of knock/ and surfaces/. A recording of labelled taps gives a clip for each."""
    clips = []
    parts: dict[str, int] = {}
    dealt: dict[str, int] = defaultdict(int)
    for name in ("knock", "surfaces"):
        with (folder / name / "manifest.csv").open(encoding="utf-8") as manifest:
            rows = list(csv.DictReader(manifest))
        for row in rows:
            kind, source = row["kind"], _source(row)
            if source not in parts:
                # Each kind's sources are dealt round the parts. The taps share one table.
                parts[source] = 0 if row["onsets"] else (dealt[kind] + 1) % (FOLDS + 1)
                dealt[kind] += 1
            part = HELD_OUT if kind in HELD_OUT_SURFACES else parts[source]
            whole = soundfile.read(folder / name / row["file"])[0]
            onsets = [round(float(onset) * RATE) for onset in row["onsets"].split()]
            credit = row["author"], row["licence"], row["source"]
            for wave in [whole[at - LEAD_IN : at + RATE // 2] for at in onsets] or [whole]:
                clips.append(Clip(kind, row["expect"] == "knock", wave, source, part, *credit))
    return clips


def _source(row: dict[str, str]) -> str:
    if row["source"].startswith("ESC-50"):
        return row["author"]
    if row["kind"] in TABLE_KINDS:
        return row["file"].removesuffix(".wav").rstrip("0123456789")
    return row["kind"]


def at_peak(wave: Wave, peak: float) -> Wave:
    return wave * (peak / max(float(np.abs(wave).max()), 1e-9))


def rms(wave: Wave) -> float:
    return float(np.sqrt(np.mean(wave**2))) + 1e-9
