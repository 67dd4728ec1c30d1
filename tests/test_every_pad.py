"""What the score pad promises of every game that has one."""

import copy
import json

import pytest

from ocky.own.playing import cells, confirmed, every_way, whole_sheet
from ocky_core import games, record
from ocky_core.bots import finish
from ocky_core.chance import Chance
from ocky_core.errors import Refused
from ocky_core.match import Match
from ocky_core.pad.changes import consequences
from ocky_core.pad.sheet import Sheet
from ocky_core.pad.standing import standing
from tests.support import random_play
from tests.support.micropython import on_micropython
from tests.support.pad_play import filled_in, played, with_pads
from tests.support.random_play import snapshot

each = pytest.mark.parametrize("game", with_pads())
SEEDS = range(4)
COUNT_DOWN = ("darts", "thai-patience", "canister", "cross-o-gram-solitaire")


def matches(game):
    """Some entered through the pad, and some written in the other ways that a record allows."""
    for seed in SEEDS:
        yield played(game, seed)
    for seed in SEEDS[:2]:
        match = random_play.play(game, "table", seed)
        yield Match(match.setup, [line for _, line, _ in match.history()][:30])


def test_every_table_mode_has_a_pad_but_the_one_with_a_board():
    assert set(games.ids()) - set(with_pads()) == {"battleships"}


@each
def test_random_answers_give_only_legal_events(game):
    for seed in range(12):
        match = played(game, seed)
        assert match.events and snapshot(record.read(match.lines())) == snapshot(match)
        assert json.loads(json.dumps(standing(match.state))) == standing(match.state)


@each
@pytest.mark.slow
def test_every_cell_opened_and_confirmed_unchanged_changes_nothing(game):
    opened = 0
    for match in matches(game):
        before = snapshot(match), cells(whole_sheet(match))
        for entry, name, form in list(every_way(match)):
            if name == "Correct":
                line = confirmed(form)
                assert finish(consequences(match, line)) == [], (entry, line)
                match.apply(line)
                assert (snapshot(match), cells(whole_sheet(match))) == before, (entry, line)
                match.apply("undo")
                opened += 1
    assert opened


@each
def test_the_sheets_totals_are_the_results(game):
    for match in matches(game):
        sheet, state = whole_sheet(match), match.state
        rows = [sheet.row(at) for at in range(sheet.count)]
        for side, total in enumerate(match.setup.start().totals):
            assert total + sum(row.points[side] for row in rows) == state.totals[side]
            texts = [row[side].replace("won", "1") for row in cells(sheet)]
            figures = [float(text) for text in texts if text not in ("", "✓", "drew", "bust")]
            if game not in COUNT_DOWN:
                assert (total + sum(figures)) * 10**state.decimals == pytest.approx(
                    state.totals[side]
                )


@each
def test_a_window_shows_what_the_whole_sheet_does(game):
    match = played(game, 1)
    whole = cells(whole_sheet(match))
    for first in (-1, 0, len(whole) // 2):
        window = Sheet(match, 2, first)
        finish(window.read())
        assert window.count == len(whole) and len(window.rows) <= max(3, len(match.state.ROWS))
        start = first if first >= 0 else max(0, len(whole) - 2)
        assert cells(window)[start : start + 2] == whole[start : start + 2]


@each
@pytest.mark.slow
def test_any_change_is_refused_whole_or_replays_and_is_undone_in_one_step(game):
    made, chance = set(), Chance(1)
    for match in matches(game):
        before, ways = snapshot(match), list(every_way(match))
        chance.shuffle(ways)
        for _, name, how in ways[:25]:
            line = how if isinstance(how, str) else filled_in(how, chance)
            try:
                finish(consequences(match, line))
            except Refused:
                assert snapshot(match) == before
                continue
            match.apply(line)
            made.add(name.split()[0])
            for again in (record.read(match.lines()), Match(match.setup, list(match.log))):
                assert snapshot(again) == snapshot(match)
            whole_sheet(match)
            match.apply("undo")
            assert snapshot(match) == before
    assert {"Correct", "Remove"} <= made


def test_micropython_gives_the_same_pads():
    printed = map(json.loads, on_micropython("pads.py").splitlines())
    for game, found in zip(with_pads(), printed, strict=True):
        match = played(game, 3)
        ways = [name for _, name, _ in every_way(match)]
        assert found == [match.lines(), cells(whole_sheet(match)), ways]


@each
@pytest.mark.slow
def test_a_sheet_that_follows_the_one_before_is_the_sheet_read_afresh(game):
    def everything(sheet):
        rows = [sheet.row(at) for at in range(sheet.count)]
        return cells(sheet), [(row.name, row.totals, row.entries, row.events) for row in rows]

    for whole in matches(game):
        match, sheet = Match(whole.setup), None
        for _, line, _ in whole.history():
            match.apply(line)
            earlier, sheet = sheet, Sheet(match, 999, 0)
            was = earlier and copy.deepcopy(everything(earlier))
            if earlier:
                sheet.follow(earlier)
            finish(sheet.read())
            assert everything(sheet) == everything(whole_sheet(match)), line
            assert was == (earlier and everything(earlier))
