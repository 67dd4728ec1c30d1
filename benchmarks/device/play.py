"""Any game and mode: changing to it, waking in it, and every kind of press."""

from contextlib import suppress
from functools import cache
from typing import Any

from benchmarks.device.stopwatch import ARROWS, UNTIL_TIDY_MS, Stopwatch
from ocky.play.seating import new_setup
from ocky.play.terminal_game import word_list
from ocky.records import record_text
from ocky_core import bots, games
from ocky_core.chance import Chance
from ocky_core.errors import Refused
from ocky_core.match import Match

NAMES = ("Ann", "Bob", "Cy", "Dee")
MOST_EVENTS = {"table": 60, "play": 240}  # for a game that has not ended by then
STEERS = 3  # in a row, with no question from the PC between them
LONGEST_MENU = 30
LEAVING = ("Again", "Next", "Menu")


def every_game() -> list[tuple[str, str]]:
    return [(game, mode) for game in games.ids() for mode in games.modes(game)]


@cache
def usual_game(game: str, mode: str) -> str:
    """Three quarters of the way through, with up to three people."""
    fewest, most = games.rules(game).PLAYERS
    names = NAMES[: max(fewest, min(3, most))]
    match, chance = Match(new_setup(game, names, (), mode, seed=1)), Chance(1)
    words = word_list(match) if mode == "play" else None
    while not match.state.outcome and match.events < MOST_EVENTS[mode]:
        with suppress(Refused):
            thought = bots.think(match, "easy", words) if mode == "play" else None
            match.apply(bots.finish(thought) if thought else match.state.random_move(chance))
    events = list(match.log)
    return record_text(Match(match.setup, events[: len(events) * 3 // 4]))


def measure(device: Stopwatch, game: str, mode: str, rounds: int) -> None:
    device.game, device.chance = f"{game}, {mode}", Chance(5)
    device.note_time("change", device.send(usual_game(game, mode)))
    device.run(UNTIL_TIDY_MS)
    device.note_time("power-on", device.switch_on())
    player = Player(device)
    if player.screen["keys"].get("a") == "Ready":
        player.press("a")
    for _ in range(rounds):
        player.steer()
        player.act()
    if mode == "play" and player.choose("Hint"):
        device.words()  # waits for it
        player.look()
        player.act("a")
    player.choose("Undo")
    if player.screen["keys"].get("x") == "Undo" and player.screen["keys"].get("b") != "Menu":
        player.act("x")  # it asked first
    device.note("heap", device.heap(), player.name)


class Player:
    """Presses what the screen offers, and tells the kind of each wait from what came of it."""

    def __init__(self, device: Stopwatch) -> None:
        self.device = device
        self.look()

    def look(self) -> None:
        self.screen: dict[str, Any] = self.device.screen_now()
        self.name = self.device.screen_name()
        self.device.run(60)  # what answering allocated is collected

    def keys_for(self, *jobs: str) -> list[str]:
        meanings, labels = self.screen["meanings"], self.screen["keys"]
        return sorted(key for key, job in meanings.items() if job in jobs and job in labels)

    def steer(self) -> None:
        if arrows := self.keys_for(*ARROWS):
            for _ in range(STEERS):
                self.press(self.device.chance.pick(arrows), steering=True)

    def act(self, job: str = "") -> None:
        """Mostly goes on, and so comes to a move. Without a stick, turns to more keys at times."""
        chance = self.device.chance
        job = job or chance.pick(("a", "a", "a", "centre", "centre", "y", "x", "b"))
        if self.screen["keys"].get(job) in LEAVING:
            job = "x" if self.screen["keys"].get("a") in LEAVING else "a"
        keys = self.keys_for(job)
        if not keys and self.device.acts_on_release("a", self.screen):
            self.device.hold("a", 700)
            self.look()
        elif keys := keys or self.keys_for("a", "centre") or self.keys_for("b"):
            self.press(keys[0])

    def choose(self, label: str) -> bool:
        """From the game's menu, if it has that row."""
        if self.screen["keys"].get("b") != "Menu":
            self.device.hold("b", 700)
            self.look()
        if self.screen["chosen"] != "New game":
            self.press("b")
        way = "up" if label == "Undo" else "down"
        for _ in range(LONGEST_MENU):
            chosen = self.device.screen_now()["chosen"]
            if chosen == label:
                self.device.run(60)
                self.press("a", timed=label != "Hint")  # thinking has its own benchmarks
                return True
            if way == "down" and chosen == "Rules":
                break
            self.device.run(60)
            self.press(self.keys_for(way)[0], steering=True)
        self.press("b")
        return False

    def press(self, key: str, steering: bool = False, timed: bool = True) -> None:
        device, name, labels = self.device, self.name, self.screen["keys"]
        job = self.screen["meanings"].get(key, key)
        where = f"{name}: {job if job in ARROWS else labels.get(job, job)}"
        if not steering:
            device.wait_out_guard()
            device.run(60)
        before = device.stats().flash_operations
        ms = device.tap(key, device.acts_on_release(key, self.screen))
        wire_ms = device.wire_ms
        saved = device.stats().flash_operations > before
        if not steering or device.screen_now()["keys"] != labels:  # an arrow may open a screen
            self.look()
        else:
            device.run(60)
        if ms is None or not timed:
            return
        if saved:
            device.note_time("move", ms, where)
        elif self.name != name or (not steering and self.screen["keys"] != labels):
            device.note_time("screen", ms, f"{where} → {self.name.rpartition('.')[2]}")
        else:
            device.note_time("key", ms, where)
            device.note("wire", wire_ms, where)
            device.note("key wire", ms / wire_ms, where)
