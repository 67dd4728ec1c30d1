"""When the device benchmark's short run fails."""

import pytest

from benchmarks.device import table
from benchmarks.device.stopwatch import Results, Sample


def run_with(**figures):
    results = Results()
    for kind, value in figures.items():
        results.samples[kind].append(Sample(value, "waveshare", "tally, table", ""))
    return results


@pytest.mark.parametrize(
    ("figures", "failing"),
    [
        ({"change": 1015, "heap": 89 * 1024, "move": 150, "crashes": 0}, []),
        ({"change": 1025}, ["changing game"]),
        ({"heap": 88 * 1024}, ["free heap"]),
        ({"move": 151, "crashes": 1}, ["a move", "crashes"]),
    ],
)
def test_a_figure_may_miss_its_target_only_by_about_as_much_as_is_stated(
    tmp_path, monkeypatch, figures, failing
):
    monkeypatch.setattr(table, "MISSES", tmp_path / "misses.json")
    table.state_misses(run_with(change=1000, heap=90 * 1024, move=149, crashes=0))
    worse = list(table.worse_than_stated(run_with(**figures)))
    assert all(name in line for name, line in zip(failing, worse, strict=True))
