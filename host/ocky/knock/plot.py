"""Draws recordings with their verdicts."""

import io
from array import array
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ocky.errors import Problem
from ocky.knock.audio import MIDDLE
from ocky.knock.hearing import Verdict
from ocky.terminal import plain
from ocky.textfile import write_atomically
from ocky_common.knock.finder import RATE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

FORMATS = (".png", ".svg", ".pdf")
COLUMNS = 4096
MOST_LABELS = 30
INK, KNOCK, REFUSED = "#3d5a80", "#1b7f3b", "#b3541e"


class Trace:
    """A recording's outline in constant memory: when it fills, neighbouring columns merge."""

    def __init__(self, name: str, threshold: int) -> None:
        self.name = name
        self.threshold = threshold
        self.verdicts: list[Verdict] = []
        self.count = 0
        self.width = 1  # samples in a column
        self.high = self.low = np.zeros(0)

    def follow(self, blocks: Iterable["array[int]"]) -> Iterator["array[int]"]:
        self.high, self.low = np.full((2, COLUMNS), np.nan)
        blank = np.full(COLUMNS // 2, np.nan)
        for block in blocks:
            while self.count + len(block) > self.width * COLUMNS:
                self.high = np.append(np.fmax(self.high[::2], self.high[1::2]), blank)
                self.low = np.append(np.fmin(self.low[::2], self.low[1::2]), blank)
                self.width *= 2
            columns = (self.count + np.arange(len(block))) // self.width
            counts = np.array(block, float) - MIDDLE
            np.fmax.at(self.high, columns, counts)
            np.fmin.at(self.low, columns, counts)
            self.count += len(block)
            yield block


def check_name(path: Path) -> None:
    if path.suffix.lower() not in FORMATS:
        raise Problem(f"{path}: a plot's name must end in {', '.join(FORMATS)}")


def draw(traces: Sequence[Trace], path: Path) -> None:
    # Imported here because it takes longer than most runs do.
    from matplotlib.figure import Figure

    figure = Figure(figsize=(11, 0.4 + 2.8 * len(traces)), layout="constrained")
    for axes, trace in zip(figure.subplots(len(traces), squeeze=False)[:, 0], traces, strict=True):
        _draw_one(axes, trace)
    handles, labels = figure.axes[0].get_legend_handles_labels()
    figure.legend(handles, labels, loc="outside lower center", ncols=4, frameon=False)
    picture = io.BytesIO()
    figure.savefig(picture, format=path.suffix[1:].lower(), dpi=100)
    write_atomically(path, picture.getvalue())


def _draw_one(axes: "Axes", trace: Trace) -> None:
    length = trace.count / RATE
    times = np.arange(COLUMNS) * trace.width / RATE
    axes.fill_between(times, trace.low, trace.high, color=INK, linewidth=0.6)
    axes.axhline(trace.threshold, color="grey", linestyle=":", label="least peak of a knock")
    axes.axhline(-trace.threshold, color="grey", linestyle=":")
    knocks = [each.seconds for each in trace.verdicts if not each.reason]
    refused = [each for each in trace.verdicts if each.reason]
    top = 1.15 * max(np.nanmax(np.fmax(trace.high, -trace.low), initial=0), trace.threshold)
    axes.plot(knocks, [top] * len(knocks), "v", color=KNOCK, label="knock")
    starts = [each.seconds for each in refused if each.possible]
    axes.plot(starts, [top] * len(starts), "v", color=KNOCK, fillstyle="none", label="possible")
    starts = [each.seconds for each in refused if not each.possible]
    axes.plot(starts, [top] * len(starts), "x", color=REFUSED, markersize=5, label="refused")
    labelled: list[float] = []
    style = {"rotation": 90, "ha": "center", "va": "bottom", "size": 8, "color": REFUSED}
    for each in sorted(refused, key=lambda each: -each.peak)[:MOST_LABELS]:
        if all(abs(each.seconds - other) > length / 70 for other in labelled):
            labelled.append(each.seconds)
            axes.text(each.seconds, top * 1.12, each.reason, style).set_in_layout(False)
    axes.set(xlim=(0, length or 1), ylim=(-top, top * (3 if labelled else 1.2)))
    axes.set(xlabel="seconds", ylabel="ADC counts")
    axes.set_yticks([tick for tick in axes.get_yticks() if abs(tick) <= top])
    axes.set_title(plain(trace.name), loc="left", size=10, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
