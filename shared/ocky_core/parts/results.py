"""Table mode for a match between two: who won each game, or that it was drawn."""

from ocky_core.options import Number
from ocky_core.pad.game import PadGame
from ocky_core.text import counted, first_word, nothing_follows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.options import Option
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.setup import Setup

DRAW = 2  # in `results`, beside the seats 0 and 1


class Results(PadGame):
    """A win scores 1. A subclass adds its own options to these, and may set `STARTS`."""

    PLAYERS = (2, 2)
    EVENTS: tuple[str, ...] = ("win", "draw")
    OPTIONS: "tuple[Option, ...]" = (
        Number("target", "First to", "none", 1, 999).only_in("table"),
        Number("games", "Games", "none", 1, 999).only_in("table"),
    )
    ROUND = "Game"
    in_rounds = True
    STARTS = ""  # the remark for whoever starts the next game, if the two take that in turns

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.results = b""

    def on_win(self, text: str) -> None:
        seat = self.seat(text)
        self.totals[seat] += 1
        if self.totals[seat] == self.setup.number("target"):
            self.outcome = f"{self.names[seat]} won {counted(self.totals[seat], 'game')}"
        self._note(seat)

    def on_draw(self, text: str) -> None:
        nothing_follows("draw", text)
        self._note(DRAW)

    def _note(self, result: int) -> None:
        self.results += bytes([result])
        self.rounds_played += 1
        self.round += 1
        if not self.outcome and len(self.results) == self.setup.number("games"):
            self.outcome = counted(len(self.results), "game") + " played"

    def has_scores(self) -> bool:
        return bool(self.results)

    def draws(self) -> int:
        return len(self.results) - sum(self.totals)

    def remark(self, side: int) -> str:
        return self.STARTS if side == len(self.results) % 2 and not self.outcome else ""

    def heading(self) -> str:
        games = self.setup.number("games")
        return f"Game {self.round}" + (f"/{games}" if games else "")

    def caption(self) -> str:
        target, draws = self.setup.number("target"), self.draws()
        return ", ".join([f"to {target}"] * bool(target) + [counted(draws, "draw")] * bool(draws))

    def tasks(self) -> "list[Task]":
        return [] if self.outcome else [("Won", "win"), ("Draw", "draw")]

    def ask_win(self, ask: "Ask") -> str:
        result = ask.seat if ask.word == "win" else DRAW
        if ask.old:
            result = ask.choice(self.round_name(self.round), "", self.names + ["Drawn"], result)
        return "draw" if result == DRAW else f"win {result + 1}"

    ask_draw = ask_win

    def entries_in(self, line: str) -> "list[Written]":
        if line == "draw":
            return [(0, "", "drew"), (1, "", "drew")]
        return [(self.results[-1], "", "won")] if line.startswith("win ") else []

    def cell_text(self, points: int, figures: list[str]) -> str:
        return figures[0]

    def legal_moves(self) -> list[str]:
        return [] if self.outcome else ["win 1", "win 2", "draw"]

    def random_move(self, chance: "Chance") -> str:
        """A match of no set length lasts until the table has had enough."""
        endless = not (self.setup.number("target") or self.setup.number("games"))
        return "end" if endless and not chance.below(12) else super().random_move(chance)

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen.update({"round": len(self.results) + 1, "draws": self.draws()})
        return seen

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word == "win":
            return f"{self.names[self.seat(rest)]} won game {len(self.results)}"
        return f"game {len(self.results)} drawn" if word == "draw" else super().describe(line)
