"""The built image: its room, its file system and its prompt, on the emulated chip."""

import ast
import lzma
import os
import re
import subprocess
import sys
import zipfile

import pytest

from ocky import filesystem, image, places
from ocky.image import frozen, uf2
from ocky.sim.rp2040.child import Child, command
from ocky.sim.rp2040.pico import Pico
from ocky_common import VERSION
from ocky_common.boards import PROFILES
from ocky_common.flash_map import FILES_SIZE, FILES_START, FLASH_SIZE, STOCK_FILES_SIZE
from tests.knock.waves import made_up_verdicts
from tests.rp2040.bare_chip import UNIQUE_ID, BareChip
from tests.support.cli import ocky
from tests.support.samples import ROOT

KB = 1024
CODE_BUDGET = 660 * KB  # over half as much again as the code that was first frozen
WORDS_BUDGET = 380 * KB
GAME = {"/mine": None, "/mine/game": b"7312 ocky: 1\n6301 game: tally\n" * 100}


class Prompt(BareChip):
    """An image, interrupted, at its raw REPL."""

    def __init__(self, flash, files=b"", content=None):
        content = content or image.firmware("waveshare")
        flash.write_bytes(content.ljust(FLASH_SIZE - len(files), b"\xff") + files)
        Child.__init__(self, command(flash, UNIQUE_ID, 1))
        self.heard, self.printed = [], b""
        for _ in range(100):
            self.advance(50_000)
            if self.printed.endswith(b">>> "):
                break
            if self.said("usb"):
                self.send("serial", payload=b"\r\x03")
        self.send("serial", payload=b"\r\x01")
        self.wait_for(b"CTRL-B to exit\r\n>")
        self.send("serial", payload=b"\x04")
        self.printed = b""
        self.wait_for(b"CTRL-B to exit\r\n>")
        self.banner = self.printed


@pytest.fixture(scope="module")
def prompt(tmp_path_factory):
    leftovers = {
        "/boot.py": b"open('/boot ran', 'w').close()",
        "/main.py": b"open('/main ran', 'w').close()",
        "/ocky_image.py": b"BOARD = 'from a file'",
        "/lib/ocky_common/__init__.py": b"VERSION = 'from a file'",
        "/lib/mine.py": b"ANSWER = 42",
    }
    with Prompt(tmp_path_factory.mktemp("chip") / "flash.bin", filesystem.build(leftovers)) as chip:
        yield chip


def test_there_is_room_for_the_code_and_the_words_to_grow():
    runtime, data = len(image.rescue()), frozen.data()
    words = len(data.pop("words.bin"))
    others = sum(map(len, data.values()))
    assert runtime + others + CODE_BUDGET + WORDS_BUDGET <= FILES_START
    assert len(image.firmware("waveshare")) - runtime - others - words <= CODE_BUDGET
    assert words <= WORDS_BUDGET
    assert FILES_SIZE >= 600 * KB


@pytest.mark.parametrize("board", PROFILES)
def test_the_command_writes_a_uf2_that_says_what_it_is(tmp_path, board):
    said = ocky("image", "--output", tmp_path / "pico.UF2", "--board", board.upper()).stdout
    assert "ocky install" in said
    found = uf2.describe(uf2.unpack(tmp_path / "pico.UF2"))
    assert (found.kind, found.version, found.board) == ("ocky", VERSION, board)


def test_the_images_code_wins_over_files_but_other_files_import(prompt):
    program = """
        import os, ocky_common, ocky_image, mine
        print((ocky_common.VERSION, ocky_image.BOARD, mine.ANSWER, os.listdir("/")))
    """
    *values, names = prompt.value(program)
    assert values == [VERSION, "waveshare", 42]
    assert not [name for name in names if name.endswith("ran")]


def test_every_frozen_module_is_found_and_no_other(prompt):
    names = [path.removesuffix(".py").removesuffix("/__init__") for path in frozen.code()]
    packages = {name.replace("/", ".") for name in names if name.count("/") == 1}
    wanted = sorted(name for name in packages if name.startswith("ocky_co"))
    absent = ["ocky", "ocky_cor", "ocky_core_", "ocky_core.gam", "ocky_core.games.twit", "a", "z"]
    program = f"""
        def found(name):
            try:
                return __import__(name) and name
            except ImportError:
                return None
        print(list(filter(None, map(found, {wanted + absent}))))
    """
    assert prompt.value(program) == wanted


def test_the_image_has_every_built_in_module_that_the_code_imports(prompt):
    names = set()
    for source in frozen.code().values():
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Import):
                names |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                names.add(node.module)
    names = {name for name in names if not name.startswith("ocky")} - {"typing", "collections.abc"}
    assert prompt.value(f"print(len([__import__(name) for name in {names}]))") == len(names)


def test_the_detector_compiled_to_c_does_just_as_python_does(prompt):
    program, expected = made_up_verdicts()
    assert prompt.value(program) == expected


def test_fonts_and_words_are_whole_and_take_no_heap(prompt):
    program = """
        import binascii, ocky_image, uctypes
        files = ocky_image.FILES.items()
        print({name: (uctypes.addressof(data) >> 28, len(data), data[-9:]) for name, data in files})
    """
    files = {path.name: path.read_bytes() for path in places.image_files()}
    assert prompt.value(program) == {
        name: (1, len(data), data[-9:]) for name, data in files.items()
    }


def test_deep_calls_fit_and_endless_ones_raise(prompt):
    program = """
        def depth(calls):
            try:
                return depth(calls + 1)
            except RuntimeError:
                return calls
        print(depth(0))
    """
    assert prompt.value(program) > 80


def test_frozen_machine_code_is_aligned():
    """MicroPython reads its first word whole, which is a hard fault at any other address."""
    listing = subprocess.check_output(["arm-none-eabi-nm", image.symbols()], text=True)
    native = [int(line[:8], 16) for line in listing.splitlines() if " t fun_data_" in line]
    assert native
    assert [address for address in native if address % 4] == []


@pytest.mark.parametrize(
    ("claim", "pulled_up"), [("Keys({'a': 15})", 1), ("Pin(15, Pin.IN, Pin.PULL_UP)", 0)]
)
def test_a_key_keeps_its_pull_up_though_the_sdks_usb_fix_has_borrowed_the_pin(
    prompt, claim, pulled_up
):
    listing = subprocess.check_output(["arm-none-eabi-nm", image.symbols()], text=True)
    (fix,) = re.findall(r"(\w+) t hw_enumeration_fix_wait_se0_callback\n", listing, re.I)
    program = f"""
        import time
        from machine import Pin, mem32
        from ocky_device.drivers.keys import Keys
        @micropython.asm_thumb
        def call(r0):
            data(2, 0x4780)  # blx r0
        Pin(15, Pin.IN, Pin.PULL_DOWN)
        call(0x{fix} | 1)
        borrowed = mem32[0x4001407C] & 31 == 8
        {claim}
        time.sleep_ms(5)
        print((borrowed, mem32[0x4001C040] >> 3 & 1))
    """
    assert prompt.value(program) == (True, pulled_up)


@pytest.mark.parametrize("blocks", [1, 2, 3, 8, 9, 20])
def test_the_allocator_goes_back_to_a_hole_that_has_been_freed(prompt, blocks):
    """Its shortcuts are ours. A hole that they overlooked would be wasted until a collection."""
    program = f"""
        import gc
        def trial(words):
            gc.collect()
            held = [None] * 600
            hole = [None] * 100
            for n in range(300):  # past every earlier hole
                held[n] = (n,) * words
            top = id(held[299])
            hole.clear()
            again = (-1,) * words
            return id(again) < top, all(held[n] == (n,) * words for n in range(300))
        print(trial({4 * blocks - 2}))
    """
    assert prompt.value(program) == (True, True)


def old_flash():
    return lzma.decompress((ROOT / "tests/formats/v1/flash.bin.xz").read_bytes())


def with_superblocks(files, change):
    return b"".join(change(files[at : at + 4096]) for at in (0, 4096)) + files[8192:]


KEPT = {
    "ocky 0.1's games, under a dragged image": lambda: old_flash()[-FILES_SIZE:],
    "games whose superblocks are gone": lambda: with_superblocks(
        filesystem.build(GAME), lambda block: b"\xff" * 4096
    ),
    "other files whose superblocks are damaged": lambda: with_superblocks(
        filesystem.build({"/notes": b"mine"}), lambda block: block[:40] + b"?" + block[41:]
    ),
}
FORMATTED = {
    "a new Pico": lambda: b"",
    "another program's leavings": lambda: bytes(range(256)) * 64,
    "a format that was cut short": lambda: filesystem.build({})[:44].ljust(FILES_SIZE, b"\xff"),
}


@pytest.mark.parametrize("case", KEPT)
def test_files_that_will_not_mount_are_left_as_they_are(tmp_path, case):
    files = KEPT[case]()
    with Prompt(tmp_path / "flash.bin", files) as chip:
        assert b"Nothing has been erased" in chip.banner
    assert (tmp_path / "flash.bin").read_bytes()[FILES_START:] == files


@pytest.mark.parametrize("case", FORMATTED)
def test_flash_that_holds_no_files_is_formatted(tmp_path, case):
    with Prompt(tmp_path / "flash.bin", FORMATTED[case]()) as chip:
        chip.value("with open('/note', 'w') as file: file.write('kept')")
    assert filesystem.read((tmp_path / "flash.bin").read_bytes()[FILES_START:])["/note"] == b"kept"


def test_the_rescue_image_touches_nobodys_files(tmp_path):
    assert uf2.describe(image.rescue()).kind == "rescue"
    with Prompt(tmp_path / "flash.bin", old_flash(), image.rescue()) as chip:
        assert chip.value("import os; print(os.listdir('/'))") == []
    assert (tmp_path / "flash.bin").read_bytes()[-STOCK_FILES_SIZE:] == old_flash()


def test_a_dragged_uf2_keeps_the_files_and_mpremote_reaches_them(tmp_path):
    (tmp_path / "sent").write_text("from the PC")
    with Pico(tmp_path) as pico:
        pico.load(image.rescue(), filesystem.build(GAME))
        pico.power_on(button=True)
        ocky("image", "--output", pico.drive / "ocky.uf2", "--board", "pimoroni")
        pico.wait_for("serial")
        mpremote = [sys.executable, "-m", "mpremote", "connect", pico.port]
        mpremote += ["cp", "sent", ":sent", "+", "cp", ":mine/game", "fetched", "+"]
        mpremote += ["exec", "import ocky_image; print(ocky_image.BOARD, open('sent').read())"]
        assert b"pimoroni from the PC" in subprocess.check_output(mpremote, cwd=tmp_path)
    assert (tmp_path / "fetched").read_bytes() == GAME["/mine/game"]


def test_the_release_wheel_writes_the_image_with_no_compiler(tmp_path):
    build = [sys.executable, "-m", "tools.build_release", "--output", tmp_path]
    subprocess.run([*build, "--tag", f"v{VERSION}"], cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
    bare = {"PATH": "", "PYTHONPATH": str(tmp_path / "site"), "OCKY_CACHE": str(tmp_path / "cache")}
    program = "from ocky import cli, image; image.rescue(); cli.main()"
    write = [sys.executable, "-c", program, "image", "--board", "pimoroni"]
    subprocess.run(write, cwd=tmp_path, env=os.environ | bare, check=True)
    written = (tmp_path / "ocky-pimoroni.uf2").read_bytes()
    assert written == (tmp_path / f"ocky-{VERSION}-pimoroni.uf2").read_bytes()
    assert written == uf2.pack(image.firmware("pimoroni"))
    assert "Damien P. George" in (tmp_path / "licences.txt").read_text("utf-8")
