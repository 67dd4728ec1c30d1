"""What a release accepted still opens. tools/released_records.py made these."""

import json
import lzma
from pathlib import Path

import pytest

from ocky_core import record
from ocky_core.match import Match
from tests.formats.test_kept_samples import first_keys
from tests.support.records import game, refused, result, winners

FOLDER = Path(__file__).parent / "released"


def test_the_winner_named_for_a_tie_in_mid_round_stands():
    match = game("tally", "Ann Bob", "wins: lowest", "round 10 | 15", "score 1 5", "end")
    assert (result(match), winners(match)) == (([10, 15], [1, 2]), ["Ann"])
    match.apply("winner 2")
    assert (result(match), winners(match)) == (([15, 15], [2, 1]), ["Bob"])
    match = game("tally", "Ann Bob", "wins: lowest", "round 10 | 16", "score 1 5", "end")
    assert "no tie to break" in refused(match, "winner 2")


@pytest.mark.parametrize("commit", ["8c6ecf6", "e212771"])
def test_random_records_of_a_release_open_and_a_named_winner_stands(commit):
    named = 0
    for line in lzma.decompress((FOLDER / f"{commit}.jsonl.xz").read_bytes()).splitlines():
        lines, then = json.loads(line)
        match = record.read(lines)
        now = match.state.result()
        assert Match(match.setup, list(match.log)).state.result() == now
        if lines[-1].startswith("winner"):
            named += 1
            assert now["winners"] == then["winners"], lines
        # The first release counted an unfinished round, and let a game with no scores be won.
        if commit != "8c6ecf6" or "end" not in lines:
            assert first_keys(now) == first_keys(then), lines
    assert named > 100
