import pytest

from ocky_core import bots, record
from ocky_core.games.thai_patience import ends, solver
from tests.support.cli import ocky, ocky_json

GAME = "game: thai-patience\nmode: play\nplayer: Ann\n"
UNWINNABLE = 152  # the first seed whose pack cannot be won
STICK = ("right", "down", "up", "left", "centre")


def start(seed):
    return record.read((GAME + f"seed: {seed}").splitlines())


def win_for(seed):
    return bots.finish(solver.solve(b"", start(seed).state.pack))


def test_a_whole_game_is_won_with_the_stick_alone(switch_on):
    table = switch_on(GAME + "seed: 1\n")
    for move in win_for(1):
        table.press(STICK[move])
    assert "Won!" in table.words()
    assert table.match().state.winners() == [0]
    table.press("a")
    assert "The pack is shuffled" in table.shows()


def test_a_whole_game_is_won_with_four_keys(switch_on):
    table, match = switch_on(GAME + "seed: 1\n", board="pimoroni"), start(1)
    for move in win_for(1):
        ways = match.state.ways()
        table.press("a" if move == ends.TURN else "y")
        if move != ends.TURN and len(ways) > 1:
            table.press("y " * ways.index(move) + "a")
        match.apply(ends.event(move))
        assert "…" not in table.shows()
    assert "Won!" in table.words()


def test_turning_can_run_on_to_the_next_removal(switch_on):
    table, match = switch_on(GAME + "seed: 1\nturning: run\n"), start(1)
    while not match.state.ways():
        match.apply("turn")
    table.press("a")
    assert table.match().state.row == match.state.row


@pytest.mark.parametrize("board", ["waveshare", "pimoroni"])
def test_a_hint_is_in_the_menu(switch_on, board):
    table = switch_on(GAME + "turn 2\n", board=board)
    table.press("b")
    table.choose("Hint")
    assert "Hint: turn a card" in table.shows()


def test_peeking_by_undo_stays_on_the_screen(switch_on):
    table = switch_on(GAME)
    table.do("press a a x", "power-cycle")
    assert "1 undone" in table.shows()


def test_a_winnable_deal_is_saved_so_that_power_on_does_not_search(switch_on):
    table = switch_on(GAME + "deals: winnable\n")
    assert "This deal can be won" in table.shows()
    table.do("press a", "power-cycle")
    assert "51 to turn" in table.shows()
    assert bots.finish(solver.solve(b"", table.match().state.pack))


@pytest.mark.parametrize("board", ["waveshare", "pimoroni"])
def test_a_lost_game_is_shown_how_it_could_have_been_won(switch_on, board):
    table = switch_on(GAME + "seed: 2\nturn 52\n", board=board)
    assert "It could be won The last chance was at card" in table.shows()
    table.press("y")
    for _ in range(40):
        if "Done" in table.words():
            break
        assert "…" not in table.shows()
        table.press("a")
    assert "One card left: won" in table.shows()
    assert table.match().state.drawn


def test_an_unwinnable_deal_is_said_to_be_so(switch_on):
    table = switch_on(GAME + f"seed: {UNWINNABLE}\nturn\n")
    table.press("b")
    table.choose("Give up")
    assert "Unwinnable deal" in table.shows()


def test_the_computer_plays_a_game_to_its_end(switch_on):
    table = switch_on(GAME + "computer: 1 strong\nturn 44\n")
    table.do("wait 15000")
    assert "Again" in table.words()


@pytest.mark.parametrize("board", ["waveshare", "pimoroni"])
def test_tries_at_the_table_are_entered_in_threes(switch_on, board):
    table = switch_on("game: thai-patience\nplayer: Ann\n", board=board)
    table.press("a up a a a" if board == "waveshare" else "a y a a a")
    assert table.match().state.tries == bytes([7, 4])
    assert "Try 3" in table.shows() and "mean 5.5" in table.shows()


@pytest.mark.parametrize("deals", ["any", "winnable"])
def test_the_computers_game_is_the_same_every_time_and_replays(tmp_path, deals):
    first, second = tmp_path / "a.ocky", tmp_path / "b.ocky"
    for path in (first, second):
        ocky(
            "play", "thai-patience", "--bots", "--seed", 3, "-o", "deals=" + deals, "--record", path
        )
    assert first.read_text() == second.read_text()
    assert ocky_json("replay", first)[0]["finished"]


def test_a_person_wins_in_the_terminal():
    typed = "".join(("lll", "fll", "ffl", "fff", "t")[move] + "\n" for move in win_for(1))
    assert "Won by Player 1" in ocky("play", "thai-patience", "--seed", 1, stdin=typed).output


def test_the_terminal_says_whether_a_lost_game_could_have_been_won():
    winnable = ocky("play", "thai-patience", "-o", "deals=winnable", stdin="t\nr\nstop\n")
    assert "It could be won" in winnable.output
    hopeless = ocky("play", "thai-patience", "--seed", UNWINNABLE, stdin="stop\n")
    assert "could not be won" in hopeless.output


def test_the_terminal_keeps_tries_at_the_table():
    output = ocky("play", "thai-patience", "--mode", "table", stdin="7\n1\n").output
    assert "won on try 2" in output
