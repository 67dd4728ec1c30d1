"""Twitch's challenge, for the page to draw. The device's screen does the reasoning."""

from ocky_device.games.twitch.challenge import Challenge
from ocky_device.games.twitch.timeline import span

WIDE = 1000  # pixels, so that no wording is cut short


class Evidence(Challenge):
    def view(self) -> dict[str, object]:
        line, state = self._line, self.app.match.state
        return {
            "now": line.now,
            "span": span(line.now),
            "gaps": line.gaps,
            "marks": [
                {
                    "at": heard.at,
                    "sureness": heard.sureness,
                    "knock": heard.knock,
                    "seat": heard.seat,
                    "what": self._what(heard),
                    "ago": span(line.now - heard.at) + " ago",
                }
                for heard in self._sounds
            ],
            "chosen": self._at,
            "finding": self._spacing() if self._sounds else " ".join(self._finding()),
            "caveat": self._caveat(WIDE),
            "players": [(seat, state.names[seat], seat in self._barred) for seat in self._seats],
        }

    def choose(self, mark: int) -> None:
        self._at = mark

    def name(self, seat: "int | None") -> None:
        self._sounds[self._at].seat = seat

    def bar(self, seat: int) -> None:
        """Or lifts the bar."""
        self._index = self._seats.index(seat)
        self.on_a()
