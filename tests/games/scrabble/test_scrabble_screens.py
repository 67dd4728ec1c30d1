import pytest

from ocky.records import record_text
from ocky_core.games.scrabble import board
from tests.support.scrabble import DEALT, TWO, best, self_played

AGAINST_THE_COMPUTER = DEALT + "computer: 2 strong\n"
BOARDS = ["waveshare", "pimoroni"]


def use(table, *labels):
    table.do(*("use " + label for label in labels))


def go_to(table, wanted, label="Right"):
    for _ in range(30):
        if table.device.call("screen")["chosen"][: len(wanted)] == wanted:
            return
        use(table, label)
    raise AssertionError(f"the cursor never reached {wanted}")


def lay(table, cells, event):
    start, down, word = board.read_play(event[5:])
    for _ in range((start // 15 - 7) % 15):
        use(table, "Down")
    go_to(table, board.GRID.name(start))
    use(table, "Spell")
    if ("_" in table.words()) != down:
        use(table, "Rotate")
    for _, tile in board.lay(cells, start, down, word).placed:
        for key in "?" * tile.islower() + tile.upper():
            go_to(table, key)
            use(table, "Lay")
    use(table, "Play")


def more(table, label):
    use(table, "More")
    table.choose(label)


@pytest.mark.parametrize("name", BOARDS)
def test_a_whole_game_against_the_computer(switch_on, name):
    """The board with four keys joins it late, as it takes so many more presses."""
    begun = self_played(1, ("Ann", "strong"), turns=18 if name == "pimoroni" else 0)
    table = switch_on(record_text(begun), board=name)
    while not (match := table.match()).state.outcome:
        event = best(match)
        if match.state.turn:
            table.do("wait 1000")
        elif event.startswith("play"):
            lay(table, match.state.board, event)
        elif event == "pass":
            more(table, "Pass")
        else:
            more(table, "Exchange")
            table.do("type " + event.split()[1])
            use(table, "Swap")
        assert "…" not in table.shows()
    assert list(match.log) == list(self_played(1, ("Ann", "strong")).log)
    assert "went out" in table.shows()


@pytest.mark.parametrize("name", BOARDS)
def test_a_whole_game_at_the_table(switch_on, name):
    table = switch_on(TWO, board=name)
    more(table, "Use the board")
    lay(table, board.EMPTY, "play 8H ?CAB")
    more(table, "Enter a score")
    use(table, "+10", "+1", "OK", "Score", "+10", "OK")
    more(table, "Last tiles")
    table.choose("Bob")
    use(table, "Right", "Pick", "Done")
    assert list(table.match().log) == ["play 8H ?CAB", "score 11", "score 10", "left B | -"]
    assert "wins with 15" in table.shows()


def test_a_words_premiums_are_picked_where_they_lie(switch_on):
    table = switch_on(TWO)
    more(table, "Count a word")
    table.do("type q2")
    go_to(table, "3L", "Down")
    use(table, "Right", "Pick")
    table.do("type uiz za")
    table.do("expect = 75")
    use(table, "Done")
    assert list(table.match().log) == ["word Q2UIZ x2 ZA"]


def test_the_score_shows_as_the_word_grows(switch_on):
    table = switch_on(TWO + "play 8H CAT\n")
    table.press("a down a")
    table.do("type ax", "expect AX: +38")


def test_the_last_rack_is_filled_in_from_a_full_board(switch_on):
    played = self_played(1)
    table = switch_on(TWO + "\n".join(played.log))
    more(table, "Last tiles")
    table.choose("Ann")
    use(table, "Done")
    assert table.scores() == played.state.totals


def test_the_list_advises_on_a_challenge_and_the_table_decides(switch_on):
    table = switch_on(TWO + "play 8H QAZ\n")
    more(table, "Challenge")
    table.do("expect lacks QAZ")
    table.choose("Word stands")
    assert (table.scores(), table.match().state.turn) == ([42, 0], 0)


def test_an_old_score_is_corrected_from_the_sheet(switch_on):
    table = switch_on(TWO + "score 20\nscore 31\n")
    more(table, "Score sheet")
    table.do("wait 200")
    table.press("left a up a")
    assert table.scores() == [21, 31]


def test_an_unlisted_word_is_laid_only_if_the_table_allows_it(switch_on):
    table = switch_on(AGAINST_THE_COMPUTER)
    table.press("a")
    table.do("type goug", "press a", "expect lacks GOUG", "press a")
    assert table.scores() == [0, 0]
    use(table, "Allow")
    assert table.scores()[0] == 12


def test_a_rack_stays_behind_the_curtain_and_a_word_can_be_challenged(switch_on):
    table = switch_on(DEALT + "words: challenged\nplay 8H GOUG\n")
    rack = table.match().state.racks[1]
    assert "Pass to Bob" in table.shows() and rack not in table.shows()
    table.press("a")
    assert rack in table.shows()
    more(table, "Challenge")
    assert table.scores() == [0, 0] and "GOUG is off" in table.shows()


def test_a_hint_is_laid_out_ready_and_undo_takes_back_both_moves(switch_on):
    table = switch_on(AGAINST_THE_COMPUTER)
    more(table, "Hint")
    table.do("wait 3000", "expect GOUGE: +18", "press a", "wait 4000", "power-cycle")
    assert table.match().events == 2
    table.press("x")
    assert table.match().events == 0


def test_unseen_tiles_leave_out_the_board_and_ones_own_rack(switch_on):
    table = switch_on(AGAINST_THE_COMPUTER)
    more(table, "Unseen tiles")
    assert {"93 tiles", "G 1", "E 11", "? 2"} <= set(table.words())
    table.press("b")
    more(table, "Tips")
    table.do("expect alongside others")


def test_the_clock_counts_a_turn_and_stops_in_a_menu(switch_on):
    table = switch_on(TWO + "clock: 10\n")
    table.do("wait 4200", "press b", "wait 20000", "press b", "expect 0:06")
    table.do("wait 6000", "expect Time is up", "wait 2000", "expect over +0:02")
    more(table, "Pass")
    table.do("expect 0:10")


def test_typed_premiums_are_taken_as_meant_or_asked_about(switch_on):
    table = switch_on(TWO)
    more(table, "Count a word")
    table.do("type blorf3w", "expect = 30", "press a", "press a", "type ho3w", "press a")
    table.choose("HO3W = 11")
    table.do("press a", "type za4", "expect no tile or premium")
    assert list(table.match().log) == ["word BLORF x3", "word HO3W"]


def test_the_table_says_who_challenged_and_the_ending_says_who_lost_what(switch_on):
    table = switch_on(TWO + "player: Cy\nplay 8H QAT\n")
    more(table, "Challenge")
    table.do("choose Word stands", "choose Cy")
    more(table, "Pass")
    assert table.match().state.turn == 0
    more(table, "Last tiles")
    table.do("choose Ann", "type q", "expect no Q is left", "wait 4000", "type z", "press a")
    table.do("type z", "expect no Z is left", "wait 4000", "type e", "press a")
    assert table.scores() == [35, -10, -1]
    table.do("press b", "choose View, correct", "wait 200")
    assert {"Ann then went out +11", "Bob then held Z -10"} <= set(table.words())
    assert "total 35" in table.shows() and "total -10" in table.shows()


@pytest.mark.parametrize("name", BOARDS)
def test_words_are_laid_and_tiles_exchanged_by_touch(switch_on, name):
    table = switch_on(DEALT, board=name)
    table.do("press a", "tap C3", "tap H8", "tap H8", *("tap " + tile for tile in "LOG"))
    use(table, "Play", "Ready")
    rack = table.match().state.racks[1]
    more(table, "Exchange")
    table.do("tap " + rack[-1])
    use(table, "Swap")
    assert list(table.match().log) == ["play H8 LOG", "exchange " + rack[-1]]
    table.open(TWO + "play 8H CAT\n")
    table.do("tap Board", "tap K8", "tap ?", "tap S")
    use(table, "Play")
    assert table.match().state.last_words() == ["CATS"]
