"""Makes and checks every output. Each step writes only what has changed."""

import argparse
import os
import sys
from collections.abc import Callable, Iterator

from hardware.tools import (
    bom,
    carrier,
    case,
    case_checks,
    checks,
    front_end,
    plots,
    power,
    recordings,
    scenes,
    schematic_picture,
    wiring_picture,
)
from hardware.tools.checks import Check
from hardware.tools.files import (
    PICTURES,
    ROOT,
    BuildError,
    write,
    write_picture,
    write_table,
    write_zip,
)
from ocky.errors import Problem
from ocky.textfile import read_text
from ocky_common.boards import DEFAULT, PROFILES

GUIDE, DESIGN = ROOT / "docs/build.md", ROOT / "docs/reference/circuit.md"


def parts() -> Iterator[Check]:
    items = bom.read(read_text(bom.SOURCE))
    totals = bom.running_totals(items)
    rows = [(title, f"`{group}`", f"${totals[group]:.2f}") for group, title in bom.GROUPS.items()]
    write_table(GUIDE, "cost", [("Build", "Add the rows marked", "Estimated total"), *rows])
    write_table(DESIGN, "power", power.table())
    yield from bom.checks(items)
    yield from power.checks()


def board() -> Iterator[Check]:
    write(PICTURES / "schematic.svg", schematic_picture.draw())
    write(PICTURES / "wiring.svg", wiring_picture.draw())
    sources = carrier.sources()
    for name, text in sources.items():
        write(carrier.FOLDER / name, text)
    inspection = carrier.inspect(sources)
    results = list(carrier.checks(inspection))
    if all(check.passed for check in results):  # never leave a faulty board ready to order
        write_zip(carrier.FOLDER / "gerbers.zip", inspection.gerbers)
        write_picture(PICTURES / "carrier.png", carrier.picture(inspection.gerbers))
    yield from results


def spice() -> Iterator[Check]:
    results = list(front_end.checks())
    write_picture(PICTURES / "front-end.png", plots.front_end())
    write_table(DESIGN, "spice", checks.table(results))
    yield from results


def enclosure() -> Iterator[Check]:
    for display in PROFILES:
        made = case.Case.make(display)
        results = list(case_checks.checks(made))
        if all(check.passed for check in results):
            for part, mesh in made.meshes.items():
                case.write_stl(made.stl_path(part), mesh)
        if display == DEFAULT:
            for name, picture in scenes.pictures(made):
                write_picture(PICTURES / name, picture)
        print(f"  with the {PROFILES[display].title}:")
        yield from results


def playback() -> Iterator[Check]:
    if absent := recordings.missing():
        why = f"there is no {absent[0]}: set OCKY_SAMPLES to the folder of real recordings"
        if os.environ.get("CI") and os.environ.get("OCKY_SAMPLES") != "none":
            raise BuildError(f"CI allows no skips, and {why}")
        print(f"  skipped, since {why}")
        return
    playings = list(recordings.play_all())
    rows = recordings.table(playings)
    for row in rows:
        print("  " + "".join(f"{cell!s:22}" for cell in row).rstrip())
    write_table(DESIGN, "recordings", rows)
    yield from recordings.checks(playings)


STEPS: dict[str, Callable[[], Iterator[Check]]] = {
    "parts": parts,
    "board": board,
    "spice": spice,
    "case": enclosure,
    "recordings": playback,
}


def main(arguments: list[str]) -> int:
    parser = argparse.ArgumentParser(prog="hardware/build", description=__doc__)
    parser.add_argument("steps", nargs="*", metavar="STEP", help=f"only these: {', '.join(STEPS)}")
    chosen = parser.parse_args(arguments).steps or list(STEPS)
    if unknown := [name for name in chosen if name not in STEPS]:
        parser.error(f"there is no step {unknown[0]}: choose from {', '.join(STEPS)}")
    passed = failed = 0
    for name in chosen:
        print(name, flush=True)
        try:
            for check in STEPS[name]():
                mark = "ok  " if check.passed else "FAIL"
                print(f"  {mark} {check.name}: {check.figure} (wanted {check.limit})", flush=True)
                if check.detail:
                    print(check.detail, file=sys.stderr)
                passed += check.passed
                failed += not check.passed
        except (BuildError, Problem) as error:
            print(error, file=sys.stderr)
            failed += 1
    print(f"hardware: {passed} passed, {failed} failed")
    return 1 if failed else 0
