"""The requests that watch the device. See also `remote` and `transfer`."""

import gc
from time import ticks_ms

from ocky_common import VERSION
from ocky_common.frames import INPUTS, OWN, PROTOCOL, TRANSFERS
from ocky_core import games
from ocky_core.errors import Refused
from ocky_core.pad.standing import standing
from ocky_core.rounds import RoundGame
from ocky_device import heap
from ocky_device.drivers.sensor import RING
from ocky_device.gfx.canvas import TEXT
from ocky_device.link.layout import areas
from ocky_device.link.remote import Remote
from ocky_device.link.transfer import Transfer, encoded
from ocky_device.listener import SAFE_BACKLOG
from ocky_device.store import files, packs
from ocky_device.store.store import Full

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Shape

MOST_SAMPLES = 768


def _words(layers: "list[list[Shape]]") -> list[str]:
    """The text on the screen, in the order that it was drawn. A highlight is no second copy."""
    seen = []
    for layer in layers:
        for shape in layer:
            if shape[1] == TEXT and shape[8].strip():
                placed = (shape[2], shape[3], shape[8])
                if placed not in seen:
                    seen.append(placed)
    return [placed[2].replace("\x7f", "…") for placed in seen]


class Commands:
    def __init__(self, app: "App") -> None:
        self._app = app
        self.transfer = Transfer(app)
        self._owners = ((OWN, self), (INPUTS, Remote(app)), (TRANSFERS, self.transfer))
        self.sampled_at = 0

    def run(self, name: object, args: "list[Any]") -> list[object]:
        """Gives "ok" and the answer, or "no" and the reason."""
        for requests, owner in self._owners:
            if isinstance(name, str) and name in requests:
                return self._answer(owner, name, requests[name], args)
        return ["no", "this firmware has no such command; run ocky install to update it"]

    def _answer(self, owner: object, name: str, wanted: str, args: "list[Any]") -> list[object]:
        kinds = {"i": int, "s": str, "l": list}
        if [type(arg) for arg in args] != [kinds[kind] for kind in wanted]:
            return ["no", "wrong arguments for " + name]
        try:
            return ["ok", getattr(owner, "do_" + name.replace("-", "_"))(*args)]
        except Full:
            return ["no", "the device's storage is full; run ocky sync, or delete saved games"]
        except (Refused, ValueError, OverflowError) as error:
            return ["no", str(error)]
        except OSError as error:
            return ["no", f"the device's flash gave error {error.errno}"]

    def do_hello(self) -> dict[str, object]:
        board = self._app.board
        about = {"firmware": VERSION, "device": board.id, "board": board.profile.name}
        return dict(about, protocol=PROTOCOL, games=games.ids())

    def do_clock(self, year: int, month: int, day: int, hour: int, minute: int, sec: int) -> None:
        if not (2000 <= year < 2100 and 1 <= month <= 12 and 1 <= day <= 31):
            raise ValueError("that is not a date")
        if not (0 <= hour < 24 and 0 <= minute < 60 and 0 <= sec < 60):
            raise ValueError("that is not a time")
        self._app.board.set_clock(year, month, day, hour, minute, sec)

    def do_heap(self) -> int:
        self._app.has_garbage = True
        return heap.free()

    def do_status(self) -> dict[str, object]:
        app = self._app
        before = gc.mem_free()
        free = self.do_heap()
        return {
            "heap": free,
            "litter": free - before,
            "flash": files.free_bytes(),
            "date": app.board.date(),
            "listening": app.listener.on,
            "sensor": app.listener.fault(),
            "lost": app.listener.lost,
            "knocks": app.listener.knocks(),
            "keys": {key.name: [key.presses, key.down] for key in app.board.keys.keys},
        }

    def do_screen(self) -> dict[str, object]:
        app = self._app
        top = app.screens[-1]
        words = _words(app.board.painter.shapes())
        about = {"words": words, "chosen": top.chosen(), "keys": top.labels()}
        about["meanings"] = app.keypad.meanings
        about["keyboard"] = "text" if top.TAKES_TEXT else "number" * top.TAKES_NUMBER
        about["text"] = top.text_so_far()
        return dict(about, typing=top.TAKES_TEXT, busy=top.work is not None)

    def do_layout(self) -> dict[str, object]:
        app = self._app
        kind = type(app.screens[-1])
        return {
            "screen": kind.__module__ + "." + kind.__name__,
            "room": [app.keypad.left, app.keypad.width],
            "layers": [areas(layer) for layer in app.board.painter.shapes()],
        }

    def do_view(self) -> "dict[str, object] | None":
        match, live = self._app.session.match, self._app.store.live
        if match is None or live is None:
            return None
        state, now = match.state, standing(match.state)
        return {
            "standing": now,
            "title": now["title"],
            "saved_as": [packs.pack_of(live.number), live.number],
            "result": state.result(),
            "sides": state.side_names,
            "side_of": state.side_of,
            "playing": state.playing,
            "view": state.view(),
            "decimals": state.decimals,
            "remarks": [state.remark(side) for side in range(len(state.side_names))],
            "round_name": state.round_name(state.round) if isinstance(state, RoundGame) else "",
        }

    def do_evidence(self) -> dict[str, object]:
        return self._app.listener.evidence.as_data()

    def do_samples(self, start: int) -> list[object]:
        """The number of the first sample sent, and the samples. Start with -1."""
        app = self._app
        self.sampled_at = ticks_ms()
        app.recording = True
        app.listen()
        sensor = app.board.sensor
        taken = sensor.taken()
        start = taken if not 0 <= start <= taken else max(start, taken - SAFE_BACKLOG)
        at = sensor.first + start % RING
        count = min(taken - start, RING - start % RING, MOST_SAMPLES)
        return [start, encoded(memoryview(sensor.samples)[at : at + count])]

    def do_selftest(self, showing: int) -> None:
        app = self._app
        app.user_active = True
        app.home()
        if showing:
            app.show("screens.selftest.SelfTest")
