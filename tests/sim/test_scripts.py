import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from ocky.sim.panel import COLMOD, RAMWR, SLPOUT, SWRESET, Panel, PanelFault
from tests.support.cli import ocky
from tests.support.device import skip_without_tools
from tests.support.records import text
from tests.support.samples import ROOT

# Only the keys that both boards have.
EVENING = """
press a
shot 01.png
choose Twitch
press a
wait 500
knock
shot 02.png
wait 4000
press a x
shot 03.png
press a a
expect Hand 2
sync library
power-cycle
shot 04.png
press b a
choose Battleships
press a
expect Pass to
press a {shuffle}
shot 05.png
press a a {shuffle} a a
shot 06.png
press a
wait 4000
shot 07.png
open ended.ocky
shot 08.png
press y y
shot 09.png
"""


def run(tmp_path, script, *flags, status=0):
    (tmp_path / "steps.txt").write_text(script, "utf-8")
    return ocky("sim", "--script", tmp_path / "steps.txt", *flags, status=status)


@pytest.mark.parametrize("other", ["micropython", "rp2040"])
@pytest.mark.parametrize(("board", "width"), [("waveshare", 240), ("pimoroni", 320)])
def test_one_script_gives_the_same_pixels_on_every_back_end(
    tmp_path, monkeypatch, board, width, other
):
    skip_without_tools(other)
    (tmp_path / "ended.ocky").write_text(text("tally", "Zoë 李明", "round 4 | -9", "end"), "utf-8")
    script = EVENING.format(shuffle="y" if width == 240 else "x")
    shots = {}
    for on in ("cpython", other):
        (tmp_path / on).mkdir()
        monkeypatch.chdir(tmp_path / on)
        assert run(tmp_path, script, "--on", on, "--board", board).stderr == ""
        assert len(list((tmp_path / on / "library").glob("*.ocky"))) == 1
        shots[on] = {path.name: Image.open(path) for path in (tmp_path / on).glob("*.png")}
    assert {image.size for image in shots[other].values()} == {(width, 240)}
    assert len({image.tobytes() for image in shots[other].values()}) == 9
    assert [n for n, image in shots[other].items() if image != shots["cpython"][n]] == []


def test_state_is_kept_between_runs_and_back_ends(tmp_path):
    (tmp_path / "game.ocky").write_text(text("tally", "Ann", "add 1 5"))
    state = ("--state", tmp_path / "state")
    run(tmp_path, "press right a", *state, "--open", tmp_path / "game.ocky")
    assert "15\n" in run(tmp_path, "text", *state, "--on", "micropython").stdout


def test_an_untidy_script_runs(tmp_path):
    run(tmp_path, "\ufeff# a test\r\n\r\n  PRESS\tA \r\nExpect   new  GAME\r\npress Center\r\n")


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("expect Checkmate", "the screen shows: ocky New game"),
        ("jump", "is not a step"),
        ("press z", 'no key "z"'),
        ("wait soon", "give milliseconds"),
        ("sound nowhere.wav", "nowhere.wav"),
    ],
)
def test_a_failing_step_is_named_with_its_line(tmp_path, line, words):
    error = run(tmp_path, f"wait 1\n{line}", status=1).stderr
    assert error.startswith(f"{tmp_path / 'steps.txt'}:2: ") and words in error


def test_a_bad_record_is_not_opened(tmp_path):
    (tmp_path / "game.ocky").write_text(text("tally", "Ann", "add 2 5"))
    assert "game.ocky:3: " in run(tmp_path, "", "--open", tmp_path / "game.ocky", status=1).stderr


def test_two_simulators_cannot_share_a_flash(tmp_path, switch_on):
    assert "another simulator" in run(tmp_path, "", "--state", switch_on().state, status=1).stderr


def test_the_fake_panel_refuses_what_the_real_one_would():
    panel = Panel(240, 240)
    panel.receive(0, bytes([SWRESET]), False, 62_500_000, 3)
    with pytest.raises(PanelFault, match="too soon"):
        panel.receive(50_000, bytes([SLPOUT]), False, 62_500_000, 3)
    with pytest.raises(PanelFault, match="SPI at"):
        panel.receive(200_000, bytes([SLPOUT]), False, 66_000_000, 3)
    panel.receive(200_000, bytes([RAMWR]), False, 1_000_000, 0)
    with pytest.raises(PanelFault, match="16-bit"):
        panel.receive(200_000, b"\0\0", True, 1_000_000, 0)
    for data, is_data in (([COLMOD], False), ([5], True), ([RAMWR], False)):
        panel.receive(200_000, bytes(data), is_data, 1_000_000, 0)
    with pytest.raises(PanelFault, match="would band"):
        panel.receive(200_000, b"\0\0", True, 1_000_000, 0)


@pytest.mark.parametrize("on", ["cpython", "micropython"])
def test_a_built_wheel_runs_the_simulator_from_anywhere(tmp_path, monkeypatch, on):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert {"ocky/sim/page/index.html", "ocky/sim/rp2040/chip/main.mjs"} <= set(
            wheel.namelist()
        )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    (tmp_path / "steps.txt").write_text("press a x\nexpect Hand 1")
    check = (
        "from ocky import cli, places; assert 'site' in places.firmware_main().parts; cli.main()"
    )
    command = [sys.executable, "-c", check, "sim", "--on", on, "--script", "steps.txt"]
    subprocess.run(command, cwd=tmp_path, check=True)
