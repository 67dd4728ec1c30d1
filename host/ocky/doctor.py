"""Checks of a device's link, storage, display, keys and sensor."""

import statistics
import time
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ocky.knock.hearing import sounds
from ocky.link.client import Device
from ocky_common import VERSION
from ocky_common.boards import PROFILES
from ocky_common.knock.detector import Detector
from ocky_core.text import listing

LOW_FLASH = 200 * 1024
LISTEN_SECONDS = 2.6  # the detector needs two to call a sensor missing or stuck


class Finding(NamedTuple):
    part: str
    verdict: str  # ok, fault, or unchecked
    detail: str


class Helper(NamedTuple):
    """Someone at the device, who has `seconds` for each thing asked of them."""

    tell: Callable[[str], None]
    confirm: Callable[[str], bool] | None
    seconds: float


def examine(device: Device, helper: Helper, has_sensor: bool) -> Iterator[Finding]:
    yield _link(device)
    yield _storage(device)
    before = device.call("status")["keys"]
    device.call("selftest", 1)
    try:
        yield _display(device, helper)
        yield _keys(device, helper, before)
        if has_sensor:
            yield _sensor(device, helper)
    finally:
        device.call("selftest", 0)


def _link(device: Device) -> Finding:
    repeats = device.repeats
    for _ in range(20):
        device.call("hello")
    about, repeats = device.about, device.repeats - repeats
    board = PROFILES[about["board"]].title if about["board"] in PROFILES else about["board"]
    if repeats > 2:
        return Finding("link", "fault", f"{repeats} of 20 requests were lost; try another lead")
    stale = f"; ocky install would give it {VERSION}" * (about["firmware"] != VERSION)
    if about["firmware"].startswith("0.1."):
        stale += ", but dragging a UF2 onto it would erase its games"
    return Finding("link", "ok", f"ocky {about['firmware']} on a {board}{stale}")


def _storage(device: Device) -> Finding:
    free = device.call("status")["flash"]
    detail = f"{free // 1024} KB free"
    if free < LOW_FLASH:
        detail += "; run ocky sync, so that old games can make way"
    if device.call("reports"):
        detail += "; it holds a crash log or a damaged file, which ocky sync copies"
    return Finding("storage", "ok", detail)


def _display(device: Device, helper: Helper) -> Finding:
    if "green" not in device.call("screen")["words"]:
        return Finding("display", "fault", "the test card did not come up; dismiss any notice")
    if helper.confirm is None:
        return Finding("display", "unchecked", "the test card was sent, but only eyes can check it")
    if helper.confirm(
        'Is "Top" at the top, inside a white frame, with each colour as it is named?'
    ):
        return Finding("display", "ok", "the test card looks right")
    advice = "press the display fully on, and check --board in ocky install"
    return Finding("display", "fault", advice)


def _keys(device: Device, helper: Helper, before: dict[str, list[int]]) -> Finding:
    if helper.seconds:
        helper.tell(f"Press every key, and the stick each way and in ({helper.seconds:g} s).")
    deadline = time.monotonic() + helper.seconds
    while True:
        keys = device.call("status")["keys"]
        unheard = sorted(name for name in keys if keys[name][0] == before[name][0])
        if not unheard or time.monotonic() > deadline:
            break
        time.sleep(0.2)
    stuck = [name for name in unheard if keys[name][1]]
    if stuck:
        return Finding("keys", "fault", f"held down all along: {listing(stuck, 'and')}")
    if not unheard:
        return Finding("keys", "ok", f"all {len(keys)} answered")
    if not helper.seconds:
        return Finding("keys", "unchecked", "none is stuck down; give --wait to try each")
    return Finding("keys", "fault", f"no press came from {listing(unheard, 'and')}")


def _sensor(device: Device, helper: Helper) -> Finding:
    samples = [sample for block in device.record(LISTEN_SECONDS) for sample in block]
    reading = f"rests at {statistics.median(samples):.0f} of 4095"
    fault = device.call("status")["sensor"]
    if fault == "off":
        return Finding("sensor", "unchecked", "it is silent, as when a page's microphone is off")
    if fault:
        advice = "check its wires, or give --no-sensor if none is fitted"
        return Finding(
            "sensor", "fault", f"it seems {fault}: it {reading}, not near 2048; {advice}"
        )
    if not helper.seconds:
        return Finding("sensor", "ok", f"it {reading}; give --wait to try a knock")
    helper.tell(f"Knock on the table ({helper.seconds:g} s).")
    refused = ""
    for _, sound in sounds(device.record(helper.seconds), Detector()):
        if sound.knock:
            return Finding("sensor", "ok", f"it {reading}, and a knock reached {sound.peak}")
        refused = sound.reason
    if refused:
        advice = "on the device, use Settings, Knock sensor, Learn this table"
        return Finding(
            "sensor", "ok", f"it hears, but took that for no knock ({refused}); {advice}"
        )
    return Finding("sensor", "fault", f"it {reading} but felt nothing; is the disc on the table?")
