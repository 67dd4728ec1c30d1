"""Sending one of the owner's files: their words, their deck or an evening."""

from functools import partial

from ocky.link.client import connect
from ocky.terminal import progress


def send_file(port: str | None, name: str, data: bytes | None) -> None:
    """None removes the device's copy."""
    with connect(port) as device, progress() as bars:
        device.set_clock()
        bar = bars.add_task(f"Sending the {name}", total=len(data or b""))
        device.put_file(name, data, partial(bars.advance, bar))
