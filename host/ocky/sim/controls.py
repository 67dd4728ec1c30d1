"""What a page's messages do to a device."""

from array import array

from ocky_core.text import is_digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container
    from typing import Any

KEY_MS = 22  # run at once after an edge: past the debounce, and enough to draw
LONGEST_TEXT = 60  # characters at a time, which fit in any request
NO_MICROPHONE = (2048, 0)  # the level and noise of a pin that the firmware knows to be off
SILENCE = array("H", [2048] * 640)
US_PER_SAMPLE = 125


class Controls:
    """A subclass says how its device is reached."""

    def __init__(self, keys: "Container[str]", knock: "array[int]") -> None:
        self._keys = keys
        self._knock = knock
        self._microphone_until = 0

    def ask(self, command: str, *args: object) -> "Any":
        """The answer to a serial request, or None if there is none."""
        raise NotImplementedError

    def set_key(self, name: str, down: bool) -> None:
        raise NotImplementedError

    def run(self, ms: int) -> None:
        raise NotImplementedError

    def play(self, samples: "array[int]") -> None:
        raise NotImplementedError

    def obey(self, message: str, held: set[str]) -> None:
        """`held` is the keys that this page has down."""
        word, _, rest = message.partition(" ")
        if word in ("down", "up") and rest in self._keys:
            if word == "down":
                self.ask("wake")  # a page's screen is never too dim to read
                held.add(rest)
            else:
                held.discard(rest)
            self.set_key(rest, word == "down")
        elif word == "tap":
            self.ask("tap", *[int(n) for n in rest.split()[:2] if is_digits(n) and len(n) < 4])
        elif word in ("key", "steer", "swipe"):
            self.ask("swipe" if word == "swipe" else "key", rest[:LONGEST_TEXT])
        elif word == "type":
            for start in range(0, len(rest), LONGEST_TEXT):
                self.ask("type", rest[start : start + LONGEST_TEXT])
        elif word == "char" and len(rest) == 1:
            if self.ask("char", rest) == "" and rest in "kK":
                self.play(self._knock)
        elif word == "knock":
            self.play(self._knock)
        self.run(KEY_MS)

    def hear(self, samples: "array[int]", now: int) -> None:
        """Microphone blocks arrive unevenly, so a little silence goes ahead of them."""
        if not now <= self._microphone_until < now + 2_000_000:
            self._microphone_until = now
            samples = SILENCE + samples
        if self._microphone_until < now + 400_000:  # else the chip is too slow to keep up
            self._microphone_until += US_PER_SAMPLE * len(samples)
            self.play(samples)

    def describe(self) -> "dict[str, object]":
        """What a page shows beside the pixels."""
        screen = self.ask("screen")
        if not screen:
            return {"words": []}
        chosen = ["(on " + screen["chosen"] + ")"] if screen["chosen"] else []
        view, labels = self.ask("view"), screen["keys"]
        return {
            "words": screen["words"] + chosen,
            "labels": {key: labels.get(job, "") for key, job in screen["meanings"].items()},
            "targets": self.ask("targets") or [],
            "keyboard": screen.get("keyboard", ""),
            "text": screen.get("text", ""),
            "playing": bool(view) and not view["result"]["finished"],
        }
