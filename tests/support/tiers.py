"""What `--quick` leaves out: all that needs more than Python, and all that is marked slow.

Of the tests that start a simulator, it keeps only those in tests/device.
"""

import pytest

BACK_ENDS = ("micropython", "rp2040")
BROWSERS = {"browser", "chromium", "built"}  # fixtures; the last is the phone app


def needs_the_emulator(path):
    return path.parent.name == "rp2040" or path.stem.endswith("_on_chip")


def needs_hardware_tools(path):
    return path.parent.name == "hardware" and path.stem != "test_pins"


def is_quick(test):
    """A test that names its back end only in its body is stopped by `not_quick` instead."""
    parameters = test.callspec.params.values() if hasattr(test, "callspec") else ()
    return not (
        any(value in BACK_ENDS for value in parameters if isinstance(value, str))
        or BROWSERS.intersection(test.fixturenames)
        or any(back_end in test.originalname for back_end in BACK_ENDS)
        or test.get_closest_marker("slow")
        or ("switch_on" in test.fixturenames and test.path.parent.name != "device")
    )


def not_quick(*_):
    pytest.skip("--quick leaves out what needs more than Python")
