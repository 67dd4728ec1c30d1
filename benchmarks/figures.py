"""Rewrites the page of figures: python -m benchmarks.figures [NAME...]

Each command on the page is run, and what it prints replaces the block under it.
"""

import os
import platform
import re
import shlex
import subprocess
import sys
from pathlib import Path

PAGE = Path(__file__).parents[1] / "docs/reference/figures.md"
COMMAND = re.compile(r"^`python -m (benchmarks\.(\w+).*)`\n\n```\n", re.M)
MACHINE = re.compile(r"(?<=^The PC: ).*", re.M)


def measure(command: str) -> str:
    """A benchmark that misses a target exits with 1, and its figures still stand."""
    words = map(os.path.expandvars, shlex.split(command))
    wide = os.environ | {"COLUMNS": "160"}
    done = subprocess.run([sys.executable, "-m", *words], capture_output=True, text=True, env=wide)
    if not done.stdout.strip() or "Traceback" in done.stderr:
        sys.exit(f"{command} failed:\n{done.stderr}")
    lines = [line.rstrip() for line in done.stdout.strip("\n").splitlines()]
    return "\n".join(line for line in lines if not line.startswith("─")).rstrip() + "\n"


def with_figures(page: str, heading: str, figures: str) -> str:
    start = page.index(heading) + len(heading)
    return page[:start] + figures + page[page.index("```", start) :]


def main(names: list[str]) -> None:
    commands = list(COMMAND.finditer(PAGE.read_text("utf-8")))
    known = list(dict.fromkeys(found[2] for found in commands))
    if not set(names) <= set(known):
        sys.exit(f"name any of {', '.join(known)}, or none for all")
    machine = f"{os.cpu_count()} {platform.machine()} cores, CPython {platform.python_version()}."
    for found in commands:
        if found[2] in (names or known):
            print(found[1], flush=True)
            figures = measure(found[1])
            page = with_figures(PAGE.read_text("utf-8"), found[0], figures)
            PAGE.write_text(MACHINE.sub(machine, page), "utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
