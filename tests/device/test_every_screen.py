"""The tour of tools/contact_sheet.py, and that its checks can fail."""

import pytest

from ocky_common.boards import PROFILES
from tools.contact_sheet import survey
from tools.screens.faults import faults


@pytest.mark.parametrize("board", PROFILES)
@pytest.mark.slow
def test_the_tour_meets_every_screen_and_no_text_is_cut_off(board):
    assert survey(board, None) == []


@pytest.mark.slow
def test_the_screens_are_put_on_a_sheet(tmp_path):
    assert survey("pimoroni", tmp_path, ["evening"]) == []
    assert [path.name for path in tmp_path.iterdir()] == ["pimoroni-1.png"]


@pytest.mark.parametrize(
    ("screen", "keys", "found"),
    [
        ([[0, 0, 50, 20, "Whole"], [0, 0, 60, 20, None], [0, 0, 50, 20, "Whole"]], [], []),
        ([[0, 0, 50, 20, "Cu…"]], [], ['"Cu…" is cut short']),
        ([[200, 0, 50, 20, "Far"]], [], ['"Far" runs off the screen']),
        ([[0, 230, 50, 20, "Low"]], [], ['"Low" runs off the screen']),
        ([[0, 0, 50, 20, "Half"], [30, 0, 60, 20, None]], [], ['"Half" is partly covered']),
        ([[0, 0, 50, 20, "One"], [40, 5, 50, 20, "Two"]], [], ['"One" runs into "Two"']),
        (
            [],
            [[220, 1, 20, 58, None], [221, -2, 17, 64, "Long"]],
            ['"Long" is too long for its key'],
        ),
    ],
)
def test_each_way_of_cutting_text_off_is_found(screen, keys, found):
    assert list(faults({"layers": [screen, [], keys, []], "room": [0, 218]})) == found
