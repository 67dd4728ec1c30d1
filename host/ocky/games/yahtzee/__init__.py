"""Yahtzee on the host."""

from ocky.games import HostGame, PartyEntry, is_event
from ocky_core.game import Game


def expand(typed: str, state: Game) -> str:
    """`threes 9` fills that box for whoever's turn it is."""
    seat = (state.turn or 0) + 1
    if typed.lower() == "extra":
        return f"extra {seat}"
    whole = " " in typed and typed[-1].isdigit() and not is_event(typed, state)
    return f"box {seat} {typed}" if whole else typed


GAME = HostGame(
    expand=expand,
    party=PartyEntry(
        players=(1, 12),
        traits="long",
        kit="set of five dice",
        how="Roll five dice up to three times, and fill one of your 13 boxes. Highest wins.",
    ),
)
