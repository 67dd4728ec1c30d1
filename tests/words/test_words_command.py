import random
import re
import shutil
from string import ascii_lowercase

import pytest

from ocky import places
from ocky.link.client import Device
from ocky.sim.flash_file import mounted
from ocky.words import from_bytes, graph, in_use
from tests.support.cli import ocky, ocky_json
from tests.support.device import Table, serving
from tests.support.flash import fill
from tests.support.samples import ROOT
from tests.support.scrabble import TWO


@pytest.fixture
def own(tmp_path):
    def save(text, name="own.txt"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return save


def listed():
    return set(ocky("words", "--list").stdout.split())


@pytest.mark.parametrize(
    "text",
    [
        "cat\ndog\nemu\nyak\n",
        "\ufeffOur word list\r\n\r\nCAT\r\nDOG \r\nEMU\r\n# a comment\r\nYAK",
        "Cat\nDog\nEmu\nYak\n",
        "cat\ndog\nParis\nNASA\ncan't\nemu\nyak\n",
        "cat, dog\nemu, yak\n",
        "CAT DOG EMU YAK",
        '1;"cat";\n2;"dog";\n3;"emu";\n4;"yak";\n',
        "4\ncat/SM\ndog/S\nemu\nyak/S\n",
        "CAT\ta feline [n]\nDOG\ta canine [n]\nEMU\ta bird\nYAK\tto chatter\n",
        "word,rank\ncat,1\ndog,2\nemu,3\nyak,4\n",
        'Our list\nType;Meaning;Word\npet;"small; furry";cat\npet;;dog\nbird;tall;emu\nox;;yak\n',
        "  120 cat\n   31 dog\n    2 emu\n    1 yak\n",
        "1,204\tcat\n31\tdog\n2\temu\n1\tyak\n",
        "1. CAT a feline\n2. DOG a canine\n3. EMU a bird\n4. YAK to chatter\n",
        "cát\ndög\nému\nyak\n",
        "cat,noun\ndog,noun\nemu,noun\nyak,verb\n",
    ],
)
def test_the_owners_file_reads_however_it_is_laid_out(own, text):
    ocky("words", own(text))
    assert listed() == {"CAT", "DOG", "EMU", "YAK"}


def test_what_is_left_out_is_reported_with_its_line(own):
    path = own("cat\ndog\nx-ray\nemu\ncan't\n")
    said = ocky("words", path).stderr
    assert f'{path}:3: left out as not just the letters A to Z: "x-ray" and 1 more' in said


def test_additions_and_bans_are_kept_for_a_later_list(own):
    ocky("words", own("cat\ndog\n"), "--add", "ocky, zzz", "--ban-file", own("Dog\nox\n", "bans"))
    ocky("words", "--ban", "zzz")
    assert listed() == {"CAT", "OCKY"}
    ocky("words", own("dog\nemu\n"))
    assert listed() == {"EMU", "OCKY"}
    assert not ocky_json("words", "--check", "ox")[0]["allowed"]
    ocky("words", "--reset")
    assert ocky_json("words")[0]["own"] is False


def test_an_owners_list_is_taken_as_it_stands(own):
    ocky("words", own("xi\nax\nqi\n"))
    assert listed() == {"AX", "QI", "XI"}


def test_a_list_of_format_1_can_be_changed_and_its_disputed_words_stay_off():
    places.user_file("words").parent.mkdir(parents=True)
    shutil.copy(ROOT / "tests/formats/words/1.bin", places.user_file("words"))
    ocky("words", "--add", "ax café")
    verdicts = ocky_json("words", "--check", "xi ax ocky if cafe")
    assert [one["allowed"] for one in verdicts] == [False, True, True, True, True]
    assert verdicts[0]["disputed"]


def test_a_refusal_leaves_the_list_as_it_was(own, monkeypatch):
    ocky("words", own("cat\n"))
    assert "no words here" in ocky("words", own("123\n"), status=1).stderr
    assert "no words here" in ocky("words", own("count,word\n"), status=1).stderr
    assert "No such file" in ocky("words", own("").with_name("absent"), status=1).stderr
    assert "A to Z" in ocky("words", "--add", "x-ray", status=1).stderr
    assert "both added and banned" in ocky("words", "--add", "yak", "--ban", "YAK", status=1).stderr
    monkeypatch.setattr(graph, "MOST_BYTES", 26)
    assert "--longest 3" in ocky("words", own("dog\nhippopotamus\nzebrawood\n"), status=1).stderr
    assert listed() == {"CAT"}


def test_a_damaged_list_is_named(own):
    ocky("words", own("cat\n"))
    places.user_file("words").write_bytes(b"ockyW1")
    assert "--reset" in ocky("words", status=1).stderr


def verdict(table, word):
    table.press("y")
    table.choose("Word judge")
    table.do("type " + word, "press a")
    allowed = "✓ Allowed" in table.words()
    assert allowed != ("✕ Not allowed" in table.words())
    table.press("b")
    return allowed


def test_the_judge_follows_the_games_choice_of_disputed_words(switch_on):
    table = switch_on(TWO)
    assert [verdict(table, word) for word in ("quiz", "qui", "xi")] == [True, False, False]
    table.open(TWO + "disputed: on\n")
    assert verdict(table, "xi")


def test_the_judge_uses_the_list_that_was_sent_until_it_is_reset(own, switch_on, tmp_path):
    for arguments, allowed in (([own("ocky\n")], "ocky"), (["--reset"], "quiz")):
        with serving("--state", tmp_path / "device") as port:
            ocky("words", *arguments, "--port", port)
        ocky("words", "--reset")  # so that the simulator has only what it was sent
        table = switch_on(TWO, state=tmp_path / "device")
        assert [word for word in ("ocky", "quiz") if verdict(table, word)] == [allowed]
        table.__exit__()


def nonsense(count):
    pick = random.Random(count)
    return "\n".join("".join(pick.choices(ascii_lowercase, k=10)) for _ in range(count))


@pytest.mark.slow
def test_a_changed_list_replaces_the_last_on_a_device_with_no_room_for_both(own, tmp_path):
    with Table(tmp_path / "device") as table:
        fill(table, leave_kb=170)
    assert 50 < ocky_json("words", own(nonsense(5600)))[0]["bytes"] / 1024 < 65
    with serving("--state", table.state) as port:
        for word in ("qi", "za"):
            assert "has it now" in ocky("words", "--add", word, "--port", port).stderr
    with mounted(table.flash) as littlefs, littlefs.open("/data/house/words", "rb") as file:
        assert file.read() == in_use().read_bytes()


def test_the_advice_on_what_fits_is_the_most_that_does(own, tmp_path):
    with Table(tmp_path / "device") as table:
        fill(table, leave_kb=76)
    path = own("\n".join(word[: 4 + at % 7] for at, word in enumerate(nonsense(3000).split())))
    with serving("--state", table.state) as port:
        refused = ocky("words", path, "--port", port, status=1).stderr
        longest = int(re.search(r"has room for \d+ KB; --longest (\d+)", refused)[1])
        ocky("words", path, "--longest", longest + 1, "--port", port, status=1)
        assert "has it now" in ocky("words", "--longest", longest, "--port", port).stderr


@pytest.mark.parametrize("on", ["cpython", "micropython"])
def test_the_simulator_has_the_pcs_list_without_its_being_sent(own, switch_on, on):
    ocky("words", own("ocky\nquizzical\n"))
    table = switch_on(TWO, on=on)
    assert [verdict(table, word) for word in ("ocky", "quiz")] == [True, False]


def test_the_first_releases_firmware_is_sent_format_1(own, tmp_path, monkeypatch):
    call = Device.call

    def without_word_room(device, command, *args, **options):
        return call(device, command.replace("word-room", "unheard-of"), *args, **options)

    monkeypatch.setattr(Device, "call", without_word_room)
    with serving("--state", tmp_path / "device") as port:
        ocky("words", own("ocky\nqi\n"), "--port", port)
    with (
        mounted(tmp_path / "device/flash.bin") as littlefs,
        littlefs.open("/data/house/words", "rb") as file,
    ):
        sent = from_bytes(file.read())
    assert not sent.compact and list(graph.unpack(sent)) == ["OCKY", "QI"]
