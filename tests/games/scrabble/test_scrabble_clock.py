import pytest

from ocky.formats import Hints
from ocky.games.scrabble import gcg_format as gcg
from ocky.games.scrabble import terminal
from ocky.link.sync import sync
from ocky.records import read_record
from tests.support.scrabble import DEALT, TWO, game

TIMED = TWO + "minutes: 1\n"


@pytest.mark.parametrize(("seconds", "penalty"), [(60, 0), (61, 10), (120, 10), (121, 20)])
@pytest.mark.parametrize("ending", ["end", "left 0 | 0"])
def test_each_minute_or_part_of_one_costs_ten_at_the_end(seconds, penalty, ending):
    match = game("score 30 in 50s", "score 25 in 9s", f"pass in {seconds - 50}s", head=TIMED)
    assert match.state.totals == [30, 25]
    match.apply(ending)
    assert match.state.totals == [30 - penalty, 25]
    assert match.state.winners() == [1 if penalty else 0]


def test_a_word_called_in_is_no_time():
    assert game("word RETAINS IN 50", head=TIMED).state.seconds_used == [0, 0]


def test_play_mode_takes_the_penalty_when_the_game_ends_by_itself():
    lines = ["pass"] * 5
    plain, slow = (game("minutes: 1", *lines, last, head=DEALT) for last in ("pass", "pass in 70s"))
    assert slow.state.outcome
    assert slow.state.totals == [plain.state.totals[0], plain.state.totals[1] - 10]


@pytest.mark.parametrize("ending", ["", "end", "left - | QV", "adjust 1 -20\nleft E | -"])
def test_the_clock_comes_back_from_gcg(tmp_path, ending):
    match = game("play 8H CAT in 130s", "pass in 61s", ending, head=TIMED)
    (tmp_path / "game.gcg").write_text(text := gcg.write(match))
    assert ("(time) -20" in text and "(time) -10" in text) == bool(ending)
    (back,) = gcg.read(tmp_path / "game.gcg", Hints())
    assert (back.state.result(), back.state.seconds_used) == (match.state.result(), [130, 61])


def test_the_terminal_times_each_turn(monkeypatch):
    times, state = iter((0, 75)), game(head=TIMED).state
    monkeypatch.setattr(terminal, "monotonic", lambda: next(times))
    assert "Clocks: Ann 1:00, Bob 1:00" in terminal.draw(state.view(0), state.names, 0)
    assert terminal.expand("24", state) == "score 24 in 75s"


def test_a_tables_clock_lasts_through_a_power_cut_an_undo_a_correction_and_sync(
    switch_on, tmp_path
):
    table = switch_on(TIMED + "score 5 in 45s\nscore 7 in 3s\n")
    table.do("expect 0:15", "expect 0:57", "wait 11000", "power-cycle", "expect 0:05")
    table.do("wait 6200", "expect Time is up", "press a", "type 20", "press a", "expect +0:01")
    table.do("press x", "expect over +0:01", "power-cycle", "expect over +0:01")
    table.do("press a", "type 30", "press a", "press y", "choose Score sheet", "wait 200")
    table.do("press up a up a", "hold b 700", "press b", "choose End game")
    table.do(*["press x"] * (not table.match().state.outcome))
    sync(table.device, tmp_path / "library")
    (state,) = (read_record(path).state for path in (tmp_path / "library").glob("*.ocky"))
    assert state.totals == [26, 7] and 61 <= state.seconds_used[0] <= 63


def test_in_play_mode_the_clock_runs_only_with_the_rack_in_view(switch_on):
    table = switch_on(DEALT + "minutes: 1\n")
    table.do("wait 3000", "press a", "wait 4100", "expect 0:56", "press y", "choose Pass")
    assert list(table.match().log) == ["pass in 4s"]
