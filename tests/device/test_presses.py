"""One press is one action: through bounce, stalls, double taps and a dimmed screen."""

import itertools
import json
import operator
import os
import random
import subprocess
from collections import defaultdict
from types import SimpleNamespace
from unittest.mock import patch

import pytest

from ocky import places
from ocky.errors import Problem
from ocky_common import frames
from tests.support.records import FLEET, OTHER_FLEET, text

TALLY = text("tally", "Ann Bob", "entry: any-order")


@pytest.fixture
def driver():
    """The keys' driver, with a clock and a pin that the test works."""
    pin = SimpleNamespace(now=0, level=1, value=lambda: pin.level)
    pin.irq = lambda handler, _, hard: setattr(pin, "handler", handler)

    class Pin:
        IN, PULL_UP, IRQ_FALLING, IRQ_RISING = 0, 1, 4, 8

        def __new__(cls, *_):
            return pin

    clock = SimpleNamespace(
        ticks_ms=lambda: pin.now // 10, ticks_add=operator.add, ticks_diff=operator.sub
    )
    source, names = (places.FIRMWARE / "drivers/keys.py").read_text(), {}
    registers = defaultdict(int)
    machine = SimpleNamespace(Pin=Pin, mem32=registers, disable_irq=int, enable_irq=int)
    with patch.dict("sys.modules", machine=machine, time=clock):
        exec(source, names)
    return names["Keys"], pin


def presses(table):
    return {key: count for key, (count, _) in table.device.call("status")["keys"].items() if count}


def dealt(game, players="Ann Bob"):
    return text(game, players, "mode: play", "seed: 3")


def driver_presses(driver, taps, bounce, erases, busy, chance):
    """Runs the driver alone, in tenths of a ms. Gives its presses (0) and releases (3).

    No interrupt runs in the 45 ms after each of `erases`, and while `busy` nothing polls.
    """
    levels = {}
    for down, up in taps:
        for start, level in ((down, 0), (up, 1)):
            levels |= {start + at: chance.randrange(2) for at in range(1, bounce)}
            levels |= {start: level, start + bounce: level}
    make_keys, pin = driver
    pin.now, pin.level, pin.latched = 0, 1, False
    keys, end = make_keys({"a": 0}), taps[-1][1] + 2000
    for pin.now in sorted({*levels, *range(0, end, 40), *(at + 450 for at in erases)}):
        pin.latched |= levels.get(pin.now, pin.level) != pin.level
        pin.level = levels.get(pin.now, pin.level)
        if not any(at <= pin.now < at + 450 for at in erases):
            if pin.latched:
                pin.latched = False
                pin.handler(pin)
            if keys.busy and pin.now % 40 == 0 and not (busy and 300 < pin.now < end - 500):
                keys.poll()
    return [kind for _, kind, _ in keys.events]


@pytest.mark.parametrize("busy", [False, True])
def test_the_driver_counts_each_tap_once_wherever_erases_fall(driver, busy):
    chance = random.Random(1)
    for bounce, length in itertools.product((0, 20, 50, 100), (200, 300, 450, 600, 1200)):
        taps = [
            (2000 + at * (length + 1300), 2000 + at * (length + 1300) + length) for at in (0, 1)
        ]
        for first, count in itertools.product(range(1500, 3400, 110), (1, 3)):
            erases = [first + at * 460 for at in range(count)]
            found = driver_presses(driver, taps, bounce, erases, busy, chance)
            assert found == [0, 3, 0, 3], (bounce, length, erases)


@pytest.mark.parametrize(("on", "rounds"), [("cpython", 20), ("micropython", 10), ("rp2040", 14)])
def test_each_bouncing_tap_counts_once_on_every_back_end_even_during_an_erase(
    switch_on, on, rounds
):
    table = switch_on(TALLY, on=on)
    table.press("a")
    erases = table.erases
    for at in range(rounds):
        table.do(f"bounce {(10, 5, 0, 2, 8)[at % 5]}")
        for offset in (0, 300, 600):
            table.device.call("write", offset, "AAAA" * 100)
        request = json.dumps([str(at), "write", 900, "AAAA" * 100])
        table.write(frames.wrap(frames.REQUEST, request))  # the upload now needs a block
        table.run(at * 11 % 60 + 0.3)
        table.hold("up", (30, 20, 45, 60, 110, 37, 52)[at % 7])
        table.hold("right", 40)
    table.press("a")
    assert table.erases >= erases + rounds
    assert presses(table) == {"a": 2, "up": rounds, "right": rounds}
    assert table.scores() == [11 * rounds, 0]


def test_the_bounce_step_chatters_as_a_key_goes_down_and_as_it_comes_up(switch_on, monkeypatch):
    table, edges = switch_on(TALLY), []
    tell = table.tell

    def noted(word, *numbers, **payload):
        if word == "pin":
            edges.append((table.now - start, numbers[1]))
        tell(word, *numbers, **payload)

    start = table.now
    monkeypatch.setattr(table, "tell", noted)
    table.do("bounce 10", "hold b 40", "expect Rules")
    down, up = [e for e in edges if e[0] < 40_000], [e for e in edges if e[0] >= 40_000]
    assert (down[-1], up[-1]) == ((10_000, 0), (50_000, 1))
    assert min([level for _, level in down].count(1), [level for _, level in up].count(0)) >= 3
    with pytest.raises(Problem, match="from 0 to 100"):
        table.do("bounce 101")


def test_a_double_tap_neither_goes_through_a_curtain_nor_plays_the_hand_behind_it(switch_on):
    table = switch_on(dealt("twitch"))
    for name in ("Ann", "Bob"):
        table.do("wait 600", "expect Pass to " + name)
        events = table.match().events
        table.do("hold a 40", "wait 150", "hold a 40", "expect Hand 1")
        assert table.match().events == events
        table.do("wait 500", "hold a 40", "wait 150", "hold a 40", "expect Pass to")
        assert table.match().events == events + 1
    fleets = text(
        "battleships", "Ann Bob", "mode: play", "fleet 1 " + FLEET, "fleet 2 " + OTHER_FLEET
    )
    for record in (dealt("snoop"), dealt("cross-o-grams"), dealt("consequences"), fleets):
        table.open(record)
        table.do("hold a 40", "hold centre 40", "expect Pass to", "press a")
        assert "Pass to" not in table.shows()


def test_a_double_tap_deletes_nothing_and_the_question_names_the_game(switch_on):
    table = switch_on(text("twitch", "Cy Dee"))
    table.open(TALLY + "add 1 5\n")
    table.do("press b", "choose Saved games", "press down", "hold x 40", "wait 150", "hold x 40")
    table.do("expect Delete? Twitch (unfinished): Cy, Dee.", "wait 400", "hold x 40", "hold x 40")
    table.do("expect 1 of 1 unfinished", "press b", "choose End game")
    table.do("wait 500", "hold x 40", "hold x 40")  # End, where the next screen's X is Undo
    assert table.match().state.outcome


def test_erasing_once_too_often_undoes_nothing_and_a_double_tap_undoes_one(switch_on):
    table = switch_on(text("snoop", "Ann Bob", "guess 1 2 YGV", "guess 2 1 YOR"))
    table.do("press a", "type GBVRBV", *["hold x 90"] * 8)
    assert table.match().events == 2
    table.do("wait 500", "hold x 40", "hold x 40")
    assert table.match().events == 1


def test_a_page_needs_no_waking_key_and_a_board_does(switch_on):
    table = switch_on(TALLY)
    call = table.device.call
    call("type", "12")
    table.do("wait 61000")
    dim = table.backlight
    call("key", "a")
    call("type", "7")
    table.do("wait 61000", "tap OK", "wait 61000")
    assert table.scores() == [19, 0]
    assert table.backlight == dim
    table.do("press b", "expect Score", "wait 61000")
    assert "Rules" not in table.shows()
    call("wake")
    table.do("hold b 40", "expect Rules")


@pytest.mark.parametrize("on", ["cpython", "micropython"])
def test_a_back_end_whose_simulator_has_gone_leaves_in_silence(switch_on, on):
    table = switch_on(on=on)
    command = table._child.args
    table.power_off()
    reader, writer = os.pipe()
    os.close(reader)
    for output, orders in ((writer, b"run 9000000 0\n"), (subprocess.DEVNULL, b"run 900 0\nru")):
        child = subprocess.run(command, input=orders, stdout=output, stderr=subprocess.PIPE)
        assert (child.returncode, child.stderr) == (1, b"")
    os.close(writer)
