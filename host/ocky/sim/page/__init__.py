"""The page's side of the simulator: pixels and tones out; keys, text and sound in."""

import asyncio
import json
from array import array
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from aiohttp import WSMsgType, web

from ocky.errors import Problem
from ocky.link.catalogue import live_record
from ocky.link.client import Declined, Silent
from ocky.sim.controls import NO_MICROPHONE, Controls
from ocky.sim.pacer import Pacer
from ocky.sim.port import Port
from ocky.sim.script import SENSORS
from ocky.sim.simulator import Simulator
from ocky.sim.thump import thump
from ocky.web import site

READ_AFTER_US = 60_000  # of a still screen, before its words are fetched
READ_ANYWAY_US = 700_000  # on a screen that keeps moving
LONGEST_MESSAGE = 16384
MOST_UNSENT = 64


class SimulatorControls(Controls):
    def __init__(self, simulator: Simulator, port: Port) -> None:
        super().__init__(simulator.profile.keys, thump())
        self._simulator, self._port = simulator, port

    def ask(self, command: str, *args: object) -> Any:
        with suppress(Declined, Silent):
            if not self._port.in_foreign_use():
                return self._simulator.device.call(command, *args, patience=2)
        return None

    def set_key(self, name: str, down: bool) -> None:
        self._simulator.key(name, down)

    def run(self, ms: int) -> None:
        self._simulator.run(ms)

    def play(self, samples: "array[int]") -> None:
        self._simulator.play(samples)


class Page:
    def __init__(self, simulator: Simulator, pacer: Pacer, port: Port) -> None:
        self._simulator, self._pacer = simulator, pacer
        self._controls = SimulatorControls(simulator, port)
        self._loop = asyncio.get_running_loop()
        self._outboxes: list[asyncio.Queue[bytes | str]] = []
        self._shown: object = None
        self._light = -1.0
        self._unread_since: int | None = None  # when the screen's words may have changed
        self._watched = (0, False)
        simulator.watchers.append(self._from_chip)
        self.app = site(Path(__file__).parent)
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_get("/game.ocky", self._download)

    def after_step(self) -> None:
        simulator = self._simulator
        panel = simulator.panel
        self._tend_sensor()
        if not self._outboxes:
            return
        if self._shown != (simulator.starts, panel.pixels_sent):
            self._shown = (simulator.starts, panel.pixels_sent)
            self._broadcast(panel.rgb565().astype("<u2").tobytes())
            if self._unread_since is None or self._unread_since > simulator.now:
                self._unread_since = simulator.now
        if self._unread_since is not None and (
            simulator.now - max(panel.painted_at, self._unread_since) > READ_AFTER_US
            or simulator.now - self._unread_since > READ_ANYWAY_US
        ):
            self._unread_since = None
            self._broadcast(json.dumps(self._controls.describe()))
        if self._light != simulator.backlight:
            self._light = simulator.backlight
            self._broadcast(json.dumps({"light": self._light}))

    def _tend_sensor(self) -> None:
        """With a page open, the table is the room, which only the microphone can hear."""
        watched = self._simulator.starts, bool(self._outboxes)
        if watched != self._watched and (watched[1] or self._watched[1]):
            self._simulator.tell("rest", *NO_MICROPHONE if watched[1] else SENSORS["fitted"])
        self._watched = watched

    def _from_chip(self, word: str, numbers: list[int], _: bytes) -> None:
        if word == "pwm" and numbers[1] == self._simulator.profile.buzzer:
            self._broadcast(json.dumps({"tone": self._simulator.tone, "at": numbers[0] / 1e6}))

    def _broadcast(self, message: bytes | str) -> None:
        for outbox in list(self._outboxes):
            if outbox.qsize() < MOST_UNSENT:
                self._loop.call_soon_threadsafe(outbox.put_nowait, message)
            else:
                self._shown = None  # a page that has fallen behind gets a later frame

    async def _download(self, _: web.Request) -> web.Response:
        try:
            job = self._pacer.do(lambda: live_record(self._simulator.device))
            game, text = await asyncio.wrap_future(job)
        except Problem as problem:
            raise web.HTTPNotFound(text=str(problem)) from problem
        attachment = {"Content-Disposition": f'attachment; filename="{game.stem()}.ocky"'}
        return web.Response(text=text, headers=attachment)

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(max_msg_size=LONGEST_MESSAGE, compress=False)
        await socket.prepare(request)
        profile = self._simulator.profile
        about = {"width": profile.width, "keys": list(profile.keys), "left": profile.left_keys}
        await socket.send_json({"board": about})
        outbox: asyncio.Queue[bytes | str] = asyncio.Queue()
        self._outboxes.append(outbox)
        self._shown, self._light = None, -1
        sender = asyncio.create_task(self._send(socket, outbox))
        held: set[str] = set()
        try:
            async for message in socket:
                if message.type == WSMsgType.BINARY and len(message.data) % 2 == 0:
                    await asyncio.wrap_future(self._pacer.do(partial(self._hear, message.data)))
                elif message.type == WSMsgType.TEXT:
                    job = self._pacer.do(partial(self._obey, message.data, held))
                    await asyncio.wrap_future(job)
        finally:
            self._outboxes.remove(outbox)
            sender.cancel()
            for key in list(held):  # a tab that closes lets go
                self._pacer.do(partial(self._simulator.key, key, False))
        return socket

    @staticmethod
    async def _send(socket: web.WebSocketResponse, outbox: asyncio.Queue[bytes | str]) -> None:
        with suppress(ConnectionError):
            while True:
                message = await outbox.get()
                if isinstance(message, bytes):
                    await socket.send_bytes(message)
                else:
                    await socket.send_str(message)

    def _obey(self, message: str, held: set[str]) -> None:
        self._unread_since = self._simulator.now
        if message == "power":
            self._simulator.power_cycle()
            self._simulator.device.set_clock()
        else:
            self._controls.obey(message, held)

    def _hear(self, data: bytes) -> None:
        samples = array("H", (min(sample, 4095) for sample in array("H", data)))
        self._controls.hear(samples, self._simulator.now)
