"""The app's outside parts, which npm fetches once."""

import hashlib
import shutil
import tarfile
from pathlib import Path
from typing import NamedTuple

from ocky.errors import Problem
from ocky.image.build_cache import made_once, run

LICENCE = "-licence.txt"  # ends the names of the files that go into the app's licences.txt


class Package(NamedTuple):
    name: str
    version: str
    sha256: str  # of the tarball
    files: dict[str, str]  # the app's name for each, and the package's


PACKAGES = (
    Package(
        "@micropython/micropython-webassembly-pyscript",
        "1.25.0",  # as in the board's image
        "66c884b25cdea1341a7dba922f8b98b4b12e84afacf17fdfc892e3f30599dd65",
        # Not .mjs, for which some hosts know no type.
        {"micropython.js": "micropython.mjs", "micropython.wasm": "micropython.wasm"},
    ),
    Package(
        "fflate",
        "0.8.4",
        "fb742a2bbbd6a68afe814a60ae109e18433e2fee4a6a4980f3dec0141306c952",
        {"fflate.js": "esm/browser.js", "fflate" + LICENCE: "LICENSE"},
    ),
    Package(
        "preact",
        "11.3.0",
        "71d9220b2cab59f8c3a67dda7eca0329206a16b417cd50a1a06974a32bd09a71",
        {"preact.js": "dist/preact.mjs", "hooks.js": "hooks/dist/hooks.mjs"}
        | {"Preact" + LICENCE: "LICENSE"},
    ),
    Package(
        "htm",
        "3.1.1",
        "2425b9bee11409177bcabc7f32e319926fc6690c1701c0b257c88bdff2d5ba90",
        {"htm.js": "dist/htm.module.js", "htm" + LICENCE: "LICENSE"},
    ),
    Package(
        "uplot",
        "1.6.32",
        "4b8a8191e425658e3ea8c8c1314b0fc679c861ee3a1af2b20c7b16ba50b5133d",
        {"uplot.js": "dist/uPlot.esm.js", "uPlot" + LICENCE: "LICENSE"},
    ),
    Package(
        "@fontsource/roboto-condensed",
        "5.3.0",
        "03b2f8c75e4a4af7ae6180d0f3e9171a6dcbbcd5b1a02c48f5bcbd043a7a9868",
        {
            "condensed-500.woff2": "files/roboto-condensed-latin-500-normal.woff2",
            "condensed-700.woff2": "files/roboto-condensed-latin-700-normal.woff2",
            "Roboto Condensed" + LICENCE: "LICENSE",
        },
    ),
)


def parts() -> dict[str, bytes]:
    found = {}
    for package in PACKAGES:
        with tarfile.open(_tarball(package)) as archive:
            for ours, theirs in package.files.items():
                file = archive.extractfile(f"package/{theirs}")
                assert file
                found[ours] = file.read()
    return found


def _tarball(package: Package) -> Path:
    wanted = f"{package.name}@{package.version}"

    def checked(path: Path, advice: str) -> Path:
        if hashlib.sha256(path.read_bytes()).hexdigest() != package.sha256:
            raise Problem(f"{path}: this is not the {wanted} that ocky expects; {advice}")
        return path

    def fetch(scratch: Path) -> Path:
        npm = shutil.which("npm")
        if not npm:
            raise Problem("the phone app's parts are fetched with `npm`: install Node.js, with npm")
        run(f"fetch {wanted}", [npm, "pack", "--ignore-scripts", wanted], scratch)
        return checked(next(scratch.glob("*.tgz")), "check npm's registry setting")

    name = f"{package.name.rpartition('/')[2]}-{package.version}.tgz"
    return checked(made_once(name, fetch), "delete it, and try again")
