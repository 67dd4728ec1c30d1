"""Fetching a program from conda-forge: python -m ocky.conda "NAME>=VERSION" FOLDER"""

import asyncio
import shutil
import sys
from pathlib import Path

from ocky.errors import Problem


def install(requirement: str, prefix: Path) -> None:
    """Replaces the folder. The program is then in its `bin`."""

    async def fetch() -> None:
        import rattler  # Windows has none

        machine = rattler.VirtualPackage.detect()
        packages = await rattler.solve(["conda-forge"], [requirement], virtual_packages=machine)
        await rattler.install(packages, prefix, show_progress=False)

    shutil.rmtree(prefix, ignore_errors=True)
    try:
        asyncio.run(fetch())
    except Exception as error:  # rattler's errors share no narrower base
        raise Problem(str(error)) from error


if __name__ == "__main__":
    try:
        install(sys.argv[1], Path(sys.argv[2]))
    except Problem as problem:
        sys.exit(f"could not fetch {sys.argv[1]}: {problem}")
