"""The order of an install, on a fake Pico. test_install_on_chip.py has the real images."""

import random
import shutil
from contextlib import suppress

import pytest
from filelock import FileLock

from ocky import filesystem, image, places
from ocky.errors import Problem
from ocky.filesystem import BLOCK
from ocky.install import backups
from ocky.install.installer import install
from ocky_common.flash_map import FILES_SIZE, FILES_START, STOCK_FILES_SIZE
from tests.install import fake_pico
from tests.install.fake_pico import EARLIER, KB, STOCK, STOCK_W, TEARS, FakePico, Stopped
from tests.install.sample import old_flash, saved_in

SAVED = saved_in(old_flash())
NO_PROFILE = {path: data for path, data in SAVED.items() if path != "/board.txt"}
PIMORONI = fake_pico.firmware("pimoroni")
LIVE = "/data/live/game"


@pytest.fixture(autouse=True)
def fake_images(monkeypatch):
    monkeypatch.setattr(image, "firmware", fake_pico.firmware)
    monkeypatch.setattr(image, "rescue", lambda: fake_pico.RESCUE)


def old_board(**options):
    return FakePico(STOCK, old_flash(), **options)


def old_pico_w():
    return FakePico(STOCK_W, filesystem.build(SAVED, fake_pico.PICO_W_FILES_SIZE))


def earlier_image():
    return FakePico(EARLIER, filesystem.build(NO_PROFILE))


def stock_with(files):
    return FakePico(STOCK, filesystem.build(files, STOCK_FILES_SIZE))


def in_bootsel(pico):
    pico.power_on(button=True)
    return pico


def steps_of(pico, *args):
    install(pico, *args)
    shutil.rmtree(places.backups())
    return pico.steps


def interrupt(pico, step, tear="untouched", *args):
    pico.steps, pico.stop_at, pico.tear = [], step, tear
    with suppress(Stopped):
        install(pico, *args)
    pico.stop_at = None
    return pico


def half_restored():
    return interrupt(old_board(), steps_of(old_board()).index("program") + 3)


def test_the_sample_holds_each_kind_of_thing_that_an_owner_keeps():
    kinds = ("live/game", "packs/0", "prefs/players", "prefs/settings", "house/words")
    assert all(SAVED[f"/data/{kind}"] for kind in kinds)
    assert "/lib/ocky_device/code.0" in filesystem.read(old_flash())


@pytest.mark.parametrize("button", [False, True], ids=["running", "bootsel"])
@pytest.mark.parametrize(
    ("make", "files"), [(old_board, SAVED), (old_pico_w, SAVED), (earlier_image, NO_PROFILE)]
)
def test_a_board_keeps_its_files_and_its_display(make, files, button):
    pico = make()
    pico.power_on(button)
    done = install(pico)
    assert (pico.running, pico.files()) == (PIMORONI, files)
    assert not pico.stopped_at_prompt
    assert filesystem.read((done.backup / "flash.bin").read_bytes()) == files
    assert (done.backup / "id").read_text() == pico.id


def test_a_new_board_is_waveshare_and_a_second_install_writes_nothing():
    pico = FakePico()
    assert install(pico).changed
    assert (pico.running, pico.files()) == (fake_pico.firmware("waveshare"), {})
    pico.steps = []
    assert not install(pico).changed
    assert pico.steps == ["prompt", "restart"]


def test_an_update_does_not_write_to_the_file_system():
    assert set(steps_of(earlier_image())) == {"prompt", "bootsel", "uf2", "restart"}


def test_a_strangers_files_are_kept_and_so_is_the_largest_word_list_of_format_1():
    words = random.Random(1).randbytes(340 * 1024)
    files = SAVED | {"/data/house/words": words, "/main.py": b"blink()", "/lib": None}
    pico = stock_with(files)
    install(pico)
    assert pico.files() == files


def test_the_display_changes_only_when_told():
    pico = old_board()
    install(pico, "waveshare")
    assert pico.running == fake_pico.firmware("waveshare")
    assert pico.files() == SAVED | {"/board.txt": b"waveshare\n"}
    install(pico, "pimoroni")
    assert (pico.running, pico.files()) == (PIMORONI, SAVED)


def test_a_profile_typed_by_hand_is_understood_or_named():
    assert install(stock_with({"/board.txt": b"\xef\xbb\xbfPimoroni \r\n"})).board == "pimoroni"
    with pytest.raises(Problem, match=r"'adafruit'.*--board"):
        install(stock_with({"/board.txt": b"adafruit"}))


@pytest.mark.parametrize(
    ("make", "files", "args"),
    [
        (old_board, SAVED, ()),
        (lambda: in_bootsel(old_pico_w()), SAVED, ()),
        (earlier_image, NO_PROFILE, ()),
        (
            lambda: FakePico(EARLIER, filesystem.build(SAVED | {"/board.txt": b"waveshare"})),
            SAVED,
            ("pimoroni",),
        ),
    ],
    ids=["commit 8c6ecf6", "a Pico W in BOOTSEL", "an earlier image", "a change of display"],
)
@pytest.mark.slow
def test_stopped_at_any_step_it_loses_nothing(make, files, args, monkeypatch):
    def write(path, data):
        pico.step("write on the PC")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)

    monkeypatch.setattr(backups, "write_atomically", write)
    pico = make()
    before, button = bytes(pico.memory), pico.in_bootsel
    steps = steps_of(pico, *args)
    for number, step in enumerate(steps):
        one_of_many = step in ("erase", "program", "uf2") and steps[number + 1] != "bootsel"
        for tear in [TEARS[number % 3]] if one_of_many else TEARS:
            pico.memory[:] = before
            pico.power_on(button)
            interrupt(pico, number, tear, *args)
            if tear != "untouched":  # the power went. Otherwise only the command did
                pico.power_on()
            if pico.running == PIMORONI:
                assert pico.files() == files, "it could be played on without its games"
            done = install(pico, *args)
            assert (pico.running, pico.files()) == (PIMORONI, files), (number, step, tear)
            assert not done.left_out
            shutil.rmtree(places.backups())


def test_stopped_again_and_again_it_still_finishes():
    chance = random.Random(2)
    pico = old_board()
    for _ in range(40):
        interrupt(pico, chance.randrange(22), chance.choice(TEARS)).power_on()
    install(pico)
    assert (pico.running, pico.files()) == (PIMORONI, SAVED)


def test_older_games_that_a_half_erased_superblock_shows_are_not_taken_for_newer():
    littlefs = filesystem.volume(filesystem.build({LIVE: b"older"}, STOCK_FILES_SIZE))
    littlefs.mount()
    littlefs.rename("/data", "/before")
    before = bytes(littlefs.context.buffer)

    def make():
        pico = FakePico(STOCK, before)
        pico.save(LIVE, b"newer")
        return pico

    pico = interrupt(make(), steps_of(make()).index("erase superblock") + 1, "second half")
    assert filesystem.read(bytes(pico.memory[-STOCK_FILES_SIZE:]))[LIVE] == b"older"
    install(pico)
    assert pico.files() == make().files()


def test_one_boards_files_never_reach_another():
    first, second = half_restored(), FakePico(unique_id="f" * 16)
    install(second)
    install(first)
    assert (first.files(), second.files()) == (SAVED, {})


def test_a_board_that_is_swapped_in_mid_install_is_left_alone(monkeypatch):
    pico, other = old_board(), in_bootsel(old_board(unique_id="f" * 16))
    other.flash(fake_pico.RESCUE)
    prompts = iter([pico.prompt, other.prompt])
    monkeypatch.setattr(pico, "prompt", lambda: next(prompts)())
    with pytest.raises(Problem, match="another board"):
        install(pico)
    assert other.memory.endswith(old_flash())


def test_games_played_on_the_old_firmware_after_any_interruption_are_kept():
    steps = steps_of(old_board())
    for step in range(steps.index("erase superblock") + 1):
        pico = interrupt(old_board(), step)
        pico.drag(STOCK)
        pico.save(LIVE, b"played since")
        install(pico)
        assert pico.files() == SAVED | {LIVE: b"played since"}
        shutil.rmtree(places.backups())


def test_games_played_on_an_image_dragged_over_half_an_install_are_kept_and_so_is_the_copy():
    pico = half_restored()
    pico.drag(PIMORONI)
    pico.save(LIVE, b"played since")
    done = install(pico)
    assert pico.files()[LIVE] == b"played since"
    assert filesystem.read((done.left_out / "flash.bin").read_bytes()) == SAVED
    assert not install(pico).left_out


@pytest.mark.parametrize("dragged", [PIMORONI, STOCK], ids=["ocky", "stock"])
def test_an_image_dragged_over_half_an_install_and_not_played_on_gets_the_games(dragged):
    pico = half_restored()
    pico.drag(dragged)
    pico.save("/data/house/deck", b"sent since")
    install(pico)
    assert pico.files() == SAVED | {"/data/house/deck": b"sent since"}


def test_a_finished_installs_copy_is_never_restored():
    pico = old_board()
    install(pico)
    pico.memory[:] = b"\xff" * len(pico.memory)
    install(in_bootsel(pico))
    assert pico.files() == {}


def test_the_games_survive_a_stock_micropython_that_was_dragged_on_and_not_used():
    pico = earlier_image()
    pico.drag(STOCK)
    install(pico)
    assert pico.files() == NO_PROFILE


@pytest.mark.parametrize("spoil", ["*/flash.bin", "moving.json"])
def test_a_damaged_copy_is_not_restored(spoil):
    pico = half_restored()
    (path,) = (places.backups() / pico.id).glob(spoil)
    path.write_bytes(path.read_bytes()[:-1])
    before = bytes(pico.memory)
    with pytest.raises(Problem, match=r"moving\.json: an install was cut short"):
        install(pico)
    assert pico.memory == before


def test_files_that_cannot_fit_are_named_before_anything_changes():
    pico = stock_with(SAVED | {"/song.wav": bytes(600 * KB)})
    with pytest.raises(Problem, match=r"room for 592 KB.*/song\.wav \(600 KB\).*mpremote rm"):
        install(pico)
    assert pico.steps == ["prompt", "restart"]
    with pytest.raises(Problem, match="Copy a stock MicroPython"):
        install(in_bootsel(pico))
    pico.drag(STOCK)
    assert len(pico.files()["/song.wav"]) == 600 * KB


def test_a_damaged_file_system_is_replaced_only_when_asked_and_is_copied_first():
    pico = earlier_image()
    pico.memory[FILES_START + 2 * BLOCK :] = bytes(FILES_SIZE - 2 * BLOCK)
    damaged = bytes(pico.memory[FILES_START:])
    with pytest.raises(Problem, match="--start-empty"):
        install(pico)
    assert pico.memory.endswith(damaged)
    done = install(pico, start_empty=True)
    assert (pico.running, pico.files()) == (PIMORONI, {})
    assert (done.left_out / "damaged.bin").read_bytes() == damaged


def test_a_board_with_more_flash_than_a_pico_keeps_its_files():
    pico = FakePico(b"", filesystem.build(SAVED, 3072 * KB)[: 1024 * KB])
    with pytest.raises(Problem, match="more flash than a Pico"):
        install(pico)
    assert set(pico.steps) == {"uf2", "prompt", "restart"}


@pytest.mark.parametrize(
    ("fault", "wrong", "complaint"),
    [
        ("read", lambda address: bytes(BLOCK), "arrives damaged"),
        ("program", lambda address, pages: None, "does not hold what was written"),
        ("file_digests", dict, "restored files differ"),
    ],
)
def test_a_bad_copy_either_way_is_noticed_and_the_next_run_mends_it(fault, wrong, complaint):
    pico = old_board()
    setattr(pico, fault, wrong)
    with pytest.raises(Problem, match=complaint):
        install(pico)
    assert pico.running != PIMORONI
    delattr(pico, fault)
    install(pico)
    assert pico.files() == SAVED


def test_a_pulled_lead_while_reading_is_not_taken_for_damage():
    def pulled(address):
        raise Stopped

    pico = old_board()
    pico.read = pulled
    with pytest.raises(Stopped):
        install(pico, start_empty=True)
    assert pico.memory.endswith(old_flash())


def test_two_installs_do_not_run_at_once():
    places.backups().mkdir()
    with FileLock(places.backups() / "lock"), pytest.raises(Problem, match="is running"):
        install(old_board())
