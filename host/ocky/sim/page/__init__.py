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
from ocky.link.client import Silent
from ocky.sim.pacer import Pacer
from ocky.sim.port import Port
from ocky.sim.simulator import Simulator
from ocky.sim.thump import thump
from ocky.web import site

KEY_MS = 22  # run at once after an edge: past the debounce, and enough to draw
READ_AFTER_US = 150_000  # of a still screen, before its words are fetched for screen readers
LONGEST_MESSAGE = 16384
MOST_UNSENT = 64
SILENCE = array("H", [2048] * 640)
LETTER_KEYS = {"a": "a", "b": "b", "x": "x", "y": "y", " ": "centre"}


class Page:
    def __init__(self, simulator: Simulator, pacer: Pacer, port: Port) -> None:
        self._simulator, self._pacer, self._port = simulator, pacer, port
        self._loop = asyncio.get_running_loop()
        self._outboxes: list[asyncio.Queue[bytes | str]] = []
        self._shown: object = None
        self._light = -1.0
        self._read = False
        self._microphone_until = 0
        simulator.watchers.append(self._from_chip)
        self.app = site(Path(__file__).parent)
        self.app.router.add_get("/socket", self._socket)
        self.app.router.add_get("/game.ocky", self._download)

    def after_step(self) -> None:
        simulator = self._simulator
        panel = simulator.panel
        if not self._outboxes:
            return
        if self._shown != (simulator.starts, panel.pixels_sent):
            self._shown, self._read = (simulator.starts, panel.pixels_sent), False
            self._broadcast(panel.rgb565().astype("<u2").tobytes())
        elif not self._read and simulator.now - panel.painted_at > READ_AFTER_US:
            self._read = True
            screen = self._ask("screen")
            chosen = [f"(on {screen['chosen']})"] if screen.get("chosen") else []
            self._broadcast(json.dumps({"words": screen.get("words", []) + chosen}))
        if self._light != simulator.backlight:
            self._light = simulator.backlight
            self._broadcast(json.dumps({"light": self._light}))

    def _ask(self, command: str, *args: object) -> Any:
        with suppress(Silent):
            if not self._port.in_foreign_use():
                return self._simulator.device.call(command, *args, patience=2)
        return {}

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
        simulator = self._simulator
        word, _, rest = message.partition(" ")
        if word in ("down", "up") and rest in simulator.profile.keys:
            (held.add if word == "down" else held.discard)(rest)
            simulator.key(rest, word == "down")
            simulator.run(KEY_MS)
        elif word == "char" and len(rest) == 1:
            self._type(rest)
        elif word == "steer":
            self._steer(rest)
        elif word == "knock":
            self._knock()
        elif word == "power":
            simulator.power_cycle()
            simulator.device.set_clock()

    def _type(self, char: str) -> None:
        """A letter is text where the screen takes text, and otherwise may stand for a key."""
        key = LETTER_KEYS.get(char.lower())
        if not (key or char in "kK") or self._ask("screen").get("typing"):
            self._ask("type", char)
            self._simulator.run(KEY_MS)
        elif key is None:
            self._knock()
        elif key in self._simulator.profile.keys:
            self._tap(key)

    def _steer(self, way: str) -> None:
        """Without a stick, an arrow is whichever key goes that way just now, if any does."""
        for key, job in self._ask("screen").get("meanings", {}).items():
            if job == way:
                self._tap(key)

    def _tap(self, key: str) -> None:
        for down in (True, False):
            self._simulator.key(key, down)
            self._simulator.run(KEY_MS)
            self.after_step()

    def _knock(self) -> None:
        self._simulator.play(thump())

    def _hear(self, data: bytes) -> None:
        """Microphone blocks arrive unevenly, so a little silence goes ahead of them."""
        now = self._simulator.now
        samples = array("H", (min(sample, 4095) for sample in array("H", data)))
        if not now <= self._microphone_until < now + 2_000_000:
            self._microphone_until = now
            samples = SILENCE + samples
        if self._microphone_until < now + 400_000:  # else the chip is too slow to keep up
            self._microphone_until += 125 * len(samples)
            self._simulator.play(samples)
