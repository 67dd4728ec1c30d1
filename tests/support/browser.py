import shutil
from contextlib import contextmanager
from typing import Any

import pytest
from playwright.sync_api import Error, expect, sync_playwright

QUIET = ("--disable-background-networking", "--disable-component-update", "--disable-quic")
# The shell opens a page in half the time.
BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
HANG_MS = 120_000  # only ends a hang: no test is to fail because the machine is slow


def launch_options(*flags: str) -> dict[str, Any]:
    found = filter(None, map(shutil.which, BROWSERS))
    return {"executable_path": next(found, None), "args": [*QUIET, *flags]}


@contextmanager
def launched(*flags):
    expect.set_options(timeout=HANG_MS)
    with sync_playwright() as playwright:
        try:
            chromium = playwright.chromium.launch(**launch_options(*flags))
        except Error as error:
            pytest.skip(f"no Chromium to drive: {error.message.splitlines()[0]}")
        yield chromium
        chromium.close()
