"""Keeping up with a device through pulled leads and restarts."""

import threading
from contextlib import ExitStack
from typing import Self

from ocky.errors import Problem
from ocky.link.catalogue import live_record
from ocky.link.client import Device, connect
from ocky.records import parse_record
from ocky.terminal import warn
from ocky.watch.scene import Scene, scene
from ocky_core.pad.standing import standing

ASK_EVERY = 0.3  # seconds; the device reads no keys while it answers
RETRY_EVERY = 0.5
PATIENCE = 2.0


class Follower:
    """`game` is the last one seen, and `fault` says why it may be out of date.

    The device must answer at the start, so that a wrong port is an error and not a blank page.
    """

    def __init__(self, port: str | None) -> None:
        self.game: Scene | None = None
        self.fault = ""
        self._saved_as: list[int] | None = None  # that game's pack and number, if the device says
        self._port = port
        self._device: Device | None = None
        self._link = ExitStack()
        self._stopped = threading.Event()
        self._thread = threading.Thread(target=self._follow, daemon=True)

    def __enter__(self) -> Self:
        self.ask()
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopped.set()
        self._thread.join(1)

    def ask(self) -> None:
        try:
            self._device = self._device or self._link.enter_context(connect(self._port))
            reply = self._device.call("view", patience=PATIENCE)
            try:
                if reply and "standing" not in reply:  # an older firmware's
                    record = parse_record(live_record(self._device)[1], self._device.name)
                    reply["standing"] = standing(record.state)
                if reply:
                    self.game, self._saved_as = scene(reply), reply.get("saved_as")
                elif not self._result_stands(self._device):
                    self.game = None
            except (LookupError, TypeError) as error:
                advice = "its firmware describes the game in another way; run ocky install"
                raise Problem(f"{self._device.name}: {advice}") from error
        except (Problem, OSError):
            # Held open, the port would come back under another name.
            self._device = None
            self._link.close()
            raise

    def _result_stands(self, device: Device) -> bool:
        """A finished game stays up once it is put away, but not once it is deleted."""
        if not (self.game and self.game["finished"]):
            return False
        if self._saved_as is None:
            return True
        pack, number = self._saved_as
        listed = device.call("list", pack, patience=PATIENCE)
        return bool(listed) and number in [fields[0] for fields in listed["games"]]

    def _follow(self) -> None:
        with self._link:
            while not self._stopped.wait(RETRY_EVERY if self.fault else ASK_EVERY):
                try:
                    self.ask()
                except (Problem, OSError) as problem:
                    if not self.fault:
                        warn("The device has stopped answering; waiting for it.")
                    self.fault = str(problem)
                else:
                    if self.fault:
                        warn("The device is back.")
                    self.fault = ""
