import pytest

from ocky.sim.thump import thump
from ocky_core.parts.cards import JACK, name, rank_of, shown
from tests.knock.waves import knock, sensed
from tests.support.cli import ocky, ocky_json
from tests.support.dealt import BOARDS, game, label, play_out, reached, text


def about_to_knock(*headers):
    def wanted(state):
        plain = all(rank_of(card) not in (JACK, 8) for card in state.hands[0])
        return state.turn == 0 and len(state.hands[0]) == 2 and state.playable() and plain

    return reached("twitch", 2, wanted, *headers)


@pytest.fixture
def in_window(switch_on):
    table = switch_on(text(about_to_knock()))
    table.press("a a")
    assert "Ocky-Knocky!" in table.shows()
    return table


@pytest.mark.parametrize("board", BOARDS)
def test_a_whole_game_through_the_keys(switch_on, board):
    match = game("twitch", 3, "mode: play", "seed: 2", "target: 25", "computer: 2 easy")
    assert play_out(switch_on(text(match), board=board)).winners()


@pytest.mark.parametrize("step", ["knock", "press a"])
def test_a_knock_on_the_table_or_its_key_counts_within_the_window(in_window, step):
    in_window.do("wait 1500", step)
    assert in_window.match().lines()[-1].endswith(" knock")
    assert "Pass to Bob" in in_window.shows()


def test_a_possible_knock_gives_the_benefit_of_the_doubt_and_says_so(in_window):
    in_window.run(500)
    in_window.play(sensed(knock(peak=200)))
    in_window.do("wait 700", "expect unsure", "wait 2000", "expect benefit of the doubt")
    assert in_window.match().lines()[-1].endswith(" knock")
    assert in_window.match().state.barred == []


def test_a_deaf_sensor_asks_for_the_key_instead(switch_on):
    table = switch_on(text(about_to_knock()))
    table.do("sensor stuck", "press a a", "wait 2500", "expect Press A", "wait 700")
    assert "No press: barred" in table.shows()


def test_a_knock_after_the_window_is_too_late(in_window):
    in_window.do("wait 3200", "knock", "expect No knock")
    assert in_window.match().state.barred == [0]


@pytest.mark.parametrize(
    ("at", "counts"), [(-1000, False), (-300, True), (-70, True), (0, False), (140, True)]
)
def test_a_knock_as_the_card_is_laid_counts_but_not_the_keys_own_thump(switch_on, at, counts):
    table = switch_on(text(about_to_knock("window: 1")))
    table.do("press a", "wait 600")
    blow = (at, lambda: table.play(thump()))
    steps = [(0, lambda: table.key("a", True)), (80, lambda: table.key("a", False)), blow]
    now = min(at, 0)
    for when, step in sorted(steps, key=lambda step: step[0]):
        table.run(when - now)
        now = when
        step()
    table.run(1300)
    assert table.match().state.barred == ([] if counts else [0])
    assert table.match().lines()[-1].endswith(" knock") == counts


def test_the_menu_lets_the_table_overrule_the_sensor(in_window):
    in_window.do("wait 3200", "press b", "choose Ann did knock")
    assert in_window.match().state.barred == []


def test_with_no_sensor_the_window_asks_for_the_key(switch_on):
    table = switch_on(text(about_to_knock()))
    table.do("sensor stuck", "press a", "wait 4000", "press a", "expect Press A the sensor is")


def test_a_jack_asks_for_its_suit(switch_on):
    def wanted(state):
        return [rank_of(card) for card in state.playable()] == [JACK] and len(
            state.hands[state.turn]
        ) > 2

    table = switch_on(text(reached("twitch", 2, wanted)))
    table.do("press a a", "expect Name the suit", "press down")
    named = table.device.call("screen")["chosen"][0]
    table.press("a")
    assert table.match().state.needed().startswith(named)


def test_the_cursor_reaches_every_card_that_fits_in_a_hand_of_two_pages(switch_on):
    match = reached("twitch", 2, lambda s: len(s.hands[s.turn]) > 12 and len(s.playable()) > 3)
    table = switch_on(text(match))
    table.press("a")
    stops = set()
    for _ in range(len(match.state.playable()) + 1):
        table.press("right")
        stops.add(table.device.call("screen")["chosen"])
    assert stops >= {shown(card) for card in match.state.playable()}


def test_a_hand_shows_only_behind_its_own_curtain_and_an_undo_is_announced(switch_on):
    match = reached("twitch", 2, lambda s: s.discards and s.turn == 1)
    ann, bob = ({shown(card) for card in hand} for hand in match.state.hands)
    table = switch_on(text(match))
    assert not (ann | bob) & set(table.shows().split())
    table.do("press b")
    assert "Hint" not in table.shows()
    table.press("b a")
    assert (ann | bob) & set(table.shows().split()) == bob
    table.do("press y", "expect Pass to Ann", "press x", "expect 1 move taken back")
    table.do("press a", "expect 1 undone", "power-cycle", "expect Pass to Bob")


def test_a_computers_cards_stay_hidden_while_it_plays(switch_on):
    match = game("twitch", 2, "mode: play", "computer: 1 strong")
    table = switch_on()
    table.open(text(match))
    state = table.match().state
    assert not {shown(card) for card in state.hands[0]} & set(table.shows().split())
    assert {shown(card) for card in state.hands[1]} <= set(table.shows().split())


def test_the_menu_gives_a_hint_the_scores_and_the_rules(switch_on):
    table = switch_on(text(game("twitch", 2, "mode: play", "computer: 2 easy")))
    table.do("press b", "choose Hint", "expect Hint: lay 2♠", "press b", "choose Scores")
    table.do("expect to 300", "press b", "choose Rules", "expect The dealer gets 8", "press b b")
    assert label(table) == "Lay"


@pytest.mark.parametrize(("word", "barred"), [(" knock", False), ("", True)])
def test_in_the_terminal_a_typed_word_stands_in_for_the_knock(tmp_path, word, barred):
    match, path = about_to_knock(), tmp_path / "game.ocky"
    path.write_text(text(match))
    card = match.state.playable()[0]
    said = ocky("play", path, stdin=f"knock\n{name(card).lower()}{word}\nquit\n")
    assert f"[{shown(card)}]" in said.stdout
    assert "same line as the card" in said.stderr
    assert ("No knock!" in said.stdout) == barred


def test_the_computer_plays_a_whole_game_in_the_terminal(tmp_path):
    ocky(
        "play", "twitch", "--bots", "--seed", 4, "-o", "target=60", "--record", tmp_path / "t.ocky"
    )
    assert ocky_json("replay", tmp_path / "t.ocky")[0]["winners"]
