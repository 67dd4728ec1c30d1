import os
import shutil
import sys

import pytest

from ocky import places
from ocky.link.catalogue import list_games
from ocky.link.sync import sync
from ocky.records import read_record
from ocky_common.checksums import add_checksum
from ocky_core.chance import Chance
from tests.support.flash import opened_up, spoil
from tests.support.records import text

GAME = text("tally", "Ann Bob", "add 1 1", "add 1 20", "add 1 300")


def test_a_flipped_digit_is_caught_and_the_good_lines_kept(switch_on, tmp_path):
    table = switch_on(GAME)
    damaged = spoil(table, "/data/live/game", lambda data: data.replace(b"1 20", b"1 70"))
    assert "was damaged" in table.shows()
    table.press("a")
    assert table.scores() == [301, 0]
    outcome = sync(table.device, tmp_path)
    assert [path.read_bytes() for path in (tmp_path / "damaged").iterdir()] == [damaged]
    assert "set aside" in outcome.notes[0]
    table.power_cycle()
    assert "damaged" not in table.shows()


def test_damage_in_the_tail_keeps_the_lines_around_it(switch_on):
    table = switch_on(text("tally", "Ann"))
    table.press("a up a right a right right a")
    spoil(table, "/data/live/game-tail", lambda data: data.replace(b"1 10\n", b"1 10\0"))
    assert (table.words()[0], table.scores()) == ("Notice", [21])


def test_one_damaged_game_in_a_pack_costs_its_neighbours_nothing(switch_on, tmp_path):
    table = switch_on()
    for points in (111, 222, 333, 444):
        table.open(text("tally", "Ann", "add 1 1", f"add 1 {points}"))
    before = [game.crc for game in list_games(table.device)]
    spoil(table, "/data/packs/0", lambda data: data.replace(b"1 222", b"1 229"))
    sync(table.device, tmp_path)
    totals = sorted(read_record(path).state.totals[0] for path in tmp_path.glob("*.ocky"))
    assert totals == [1, 112, 334, 445]
    after = [game.crc for game in list_games(table.device)]
    assert [a == b for a, b in zip(before, after, strict=True)] == [True, False, True, True]


def test_a_mended_game_does_not_replace_the_whole_copy_on_the_pc(switch_on, tmp_path):
    table = switch_on(GAME)
    sync(table.device, tmp_path)
    spoil(table, "/data/live/game", lambda data: data.replace(b"1 20", b"1 70"))
    sync(table.device, tmp_path)
    assert [read_record(path).state.totals for path in tmp_path.glob("*.ocky")] == [[321, 0]]


@pytest.mark.parametrize("on", ["cpython", "micropython"])
def test_no_damage_to_any_file_stops_the_device_or_a_sync(switch_on, tmp_path, on):
    table = switch_on(GAME, on=on)
    table.open(GAME + "add 2 1\n" * 90)
    table.do(
        "press b", "choose Settings", "choose Sound", "hold b 700", "wait 2500", "press right a b"
    )
    sync(table.device, tmp_path / "first")
    with opened_up(table) as littlefs:
        paths = [f"{root}/{name}" for root, _, names in littlefs.walk("/data") for name in names]
    assert len(paths) >= 6
    whole, chance = table.flash.read_bytes(), Chance(4)

    def scrambled(data):
        at = chance_at % len(data)
        return data[:at] + b"\xff\n\x00\xc3"[: 1 + at % 4] + data[at + 1 + at % 4 :]

    for path in paths:
        for change in (
            lambda data: data[: len(data) // 2],
            scrambled,
            lambda data: b"\xfe" + data[1:],
        ):
            chance_at = chance.below(5000)
            table.power_off()
            table.flash.write_bytes(whole)
            spoil(table, path, change)
            sync(table.device, tmp_path / f"{table.starts}")
            assert list((tmp_path / f"{table.starts}").glob("*.ocky"))
            assert table.words()


def test_flash_from_a_later_firmware_is_left_alone(switch_on):
    table = switch_on(GAME)
    spoil(table, "/data/format", lambda _: add_checksum("2"))
    before = table.flash.read_bytes()
    table.hold("a")
    assert table.flash.read_bytes() == before
    assert table.panel.rgb().any()


@pytest.fixture
def faulty_rules(tmp_path, monkeypatch):
    """A copy of the core in which a total of 13, a rematch and the computer at Boxes hit bugs."""
    shutil.copytree(places.CORE, tmp_path / "ocky_core")
    with (tmp_path / "ocky_core/games/tally/rules.py").open("a") as file:
        file.write(
            "    def remark(self, side):\n"
            "        return '' * (1 // (self.totals[side] != 13))\n"
            "    def rematch(self):\n"
            "        return [][1]\n"
        )
    with (tmp_path / "ocky_core/games/boxes/bot.py").open("a") as file:
        file.write(
            "def think(*_):\n"
            "    from time import sleep_ms\n"
            "    for _ in range(40):\n"
            "        yield sleep_ms(100)\n"
            "    raise MemoryError\n"
        )
    monkeypatch.setenv("PYTHONPATH", os.pathsep.join([str(tmp_path), *sys.path]))


def test_a_crash_is_logged_and_the_same_game_comes_back(faulty_rules, switch_on, tmp_path):
    table = switch_on(GAME + "end\n", may_crash=True)
    table.press("a")
    assert "Restarted after a fault" in table.shows() and "Ann wins with 321" in table.shows()
    sync(table.device, tmp_path / "library")
    (log,) = (tmp_path / "library/damaged").iterdir()
    assert "IndexError" in log.read_text()


def test_a_game_that_keeps_crashing_is_shelved_with_its_scores(faulty_rules, switch_on, tmp_path):
    table = switch_on(text("tally", "Ann"), may_crash=True)
    table.do("press right up up up a", "wait 500", "expect keeps failing", "press a a")
    table.do("choose Twitch", "press a", "expect Hand 1")
    sync(table.device, tmp_path / "library")
    found = [read_record(path).state.totals for path in (tmp_path / "library").glob("*.ocky")]
    assert sorted(found) == [[0, 0], [13]]


def test_a_computer_that_runs_out_of_memory_slowly_cannot_restart_it_for_ever(
    faulty_rules, switch_on
):
    game = text("boxes", "Ann Bob", "mode: play", "seed: 1", "computer: 1 strong")
    table = switch_on(game, may_crash=True)
    table.do("wait 30000", "expect keeps failing")
    assert "".join(table.console).count("MemoryError") == 3


@pytest.mark.parametrize("old", [b"game 1", b"game: tally"])
def test_a_parked_game_that_is_damaged_is_set_aside_and_mended(switch_on, old):
    table = switch_on(text("tally", "Ann", "add 1 10", "add 1 20"))
    table.open(text("tally", "Bob"))
    spoil(table, "/data/live/parked", lambda data: data.replace(old, old[:-1] + b"7"))
    table.do("wait 3000", "press b", "expect A saved game was damaged")
    assert table.match().state.names == ["Bob"]
    assert {game.players for game in list_games(table.device)} == {"Ann", "Bob"}
