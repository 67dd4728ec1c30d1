"""What surrounds a build, with no compiler: the command, sources, tools, UF2s and the workflow."""

import shutil
import subprocess
import sys

import pytest
from filelock import FileLock

from ocky import conda, places
from ocky.errors import Problem
from ocky.image import sources, stamp, tools, uf2
from tests.support.cli import ocky
from tests.support.samples import ROOT

IMAGE = bytes(range(256)) * 40 + stamp.make("0.2.0", "0123456789abcdef", "waveshare")


@pytest.fixture
def own_cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OCKY_CACHE", str(tmp_path / "cache"))


def make_checkout(folder, minor=25, preview=0, libraries=True):
    numbers = {"MAJOR": 1, "MINOR": minor, "MICRO": 0, "PRERELEASE": preview}
    files = {
        "py/mpconfig.h": "".join(f"#define MICROPY_VERSION_{k} {n}\n" for k, n in numbers.items())
    }
    if libraries:
        files |= {f"lib/{name}/{sign}": "" for name, sign in sources.SUBMODULES.items()}
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def test_a_uf2_unpacks_to_its_image_and_its_first_page_goes_last(tmp_path):
    packed = uf2.pack(stamp.with_board(IMAGE, "pimoroni"))
    (tmp_path / "a.uf2").write_bytes(packed)
    image = uf2.unpack(tmp_path / "a.uf2")
    assert image[:10240] == IMAGE[:10240]
    assert uf2.describe(image) == ("ocky", "0.2.0", "0123456789abcdef", "pimoroni")
    assert packed[-500:-496] == (0x10000000).to_bytes(4, "little")


@pytest.mark.parametrize("field", [12, 13, 17, 20], ids=["offset", "page", "size", "number"])
def test_a_uf2_with_a_wrong_bit_in_a_header_is_refused(tmp_path, field):
    packed = bytearray(uf2.pack(IMAGE))
    packed[5 * 512 + field] ^= 1
    (tmp_path / "a.uf2").write_bytes(packed)
    with pytest.raises(Problem, match="damaged"):
        uf2.unpack(tmp_path / "a.uf2")


@pytest.mark.parametrize(
    ("output", "complaint"),
    [("notes.txt", "must end in .uf2"), ("nowhere/a.uf2", "no such folder")],
)
def test_a_wrong_output_is_refused_before_any_build(tmp_path, own_cache, output, complaint):
    assert complaint in ocky("image", "--output", tmp_path / output, status=1).stderr
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("checkout", "complaint"),
    [
        (None, "not a MicroPython checkout"),
        ({"minor": 26}, "this is MicroPython 1.26.0, .* `git checkout v1.25.0`"),
        ({"preview": 1}, "1.25.0-preview"),
        ({"libraries": False}, "git submodule update"),
    ],
)
def test_a_wrong_checkout_says_how_to_mend_it(tmp_path, checkout, complaint):
    if checkout:
        make_checkout(tmp_path, **checkout)
    with pytest.raises(Problem, match=complaint):
        sources.tree(tmp_path)


def test_off_debian_the_pinned_tag_is_cloned(tmp_path, monkeypatch, own_cache):
    origin = tmp_path / "origin"
    git = ["git", "-c", "user.name=a", "-c", "user.email=a@example.com", "-C", origin]
    for minor in (25, 26):
        make_checkout(origin, minor)
        for step in ("init", "add .", "commit -m next", f"tag v1.{minor}.0"):
            subprocess.run([*git, *step.split()], check=True, capture_output=True)
    monkeypatch.setattr(sources, "REPOSITORY", origin.as_uri())
    monkeypatch.setattr(tools, "DEBIAN_KEYRING", tmp_path / "absent")
    assert "MINOR 25" in (sources.tree() / "py/mpconfig.h").read_text()


@pytest.mark.parametrize(
    ("installer", "advice"),
    [
        ("apt-get", "`sudo apt-get install bzip2 gcc-arm-none-eabi libnewlib-arm-none-eabi lib"),
        ("dnf", "`sudo dnf install arm-none-eabi-gcc-cs-c++ arm-none-eabi-newlib ninja-build`"),
        ("pacman", "`sudo pacman -S arm-none-eabi-gcc arm-none-eabi-newlib ninja`"),
        ("brew", "`brew install gcc-arm-embedded ninja`"),
        ("other", "install arm-none-eabi-gcc newlib ninja"),
    ],
)
def test_missing_tools_get_their_command(tmp_path, monkeypatch, own_cache, installer, advice):
    for name in (installer, "cmake", "gcc", "make", "patch", "git"):
        (tmp_path / name).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    said = ocky("image", "--output", tmp_path / "a.uf2", status=1).stderr
    assert advice in said
    assert "release wheel" in said


def test_a_release_is_refused_under_another_versions_tag(tmp_path):
    build = [sys.executable, "-m", "tools.build_release", "--output", tmp_path, "--tag", "v0.0.9"]
    done = subprocess.run(build, cwd=ROOT, capture_output=True, text=True)
    assert (done.returncode, "the tag is v0.0.9" in done.stderr) == (1, True)


def actionlint():
    pytest.importorskip("rattler")
    prefix = places.cache_dir() / "actionlint"
    with FileLock(prefix.with_suffix(".lock")):
        if not shutil.which("actionlint") and not (prefix / "bin/actionlint").exists():
            conda.install("actionlint", prefix)
    return shutil.which("actionlint") or prefix / "bin/actionlint"


@pytest.mark.parametrize("name", ["release", "pages"])
def test_actionlint_passes_the_workflow_and_would_fail_a_wrong_one(name):
    workflow = (ROOT / f".github/workflows/{name}.yml").read_text("utf-8")

    def findings(text):
        done = subprocess.run([actionlint(), "-"], input=text, capture_output=True, text=True)
        return done.returncode, done.stdout + done.stderr

    assert findings(workflow) == (0, "")
    assert findings(workflow.replace("needs: build", "needs: built"))[0] == 1
