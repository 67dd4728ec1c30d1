"""Spite and Malice on the host."""

from ocky.games import HostGame, PartyEntry, View, draw_board, is_event
from ocky_core.game import Game

HINT = (
    "A card (7H), p for the payoff pile, or s1 to s4 for a side stack goes to the centre; a joker "
    "may need its foundation (joker 2). stack 7H 3 or stop ends the turn. With loading: load 7H."
)
SHORT_SOURCES = {"p": "payoff", **{f"s{number}": f"side{number}" for number in range(1, 5)}}


def draw(view: View, names: list[str], seat: int | None) -> str:
    hand = "\n\nhand    " + "  ".join(view["hand"]) if "hand" in view else ""
    return draw_board(view, names, seat) + hand


def expand(typed: str, state: Game) -> str:
    if state.setup.mode != "play":
        return typed
    words = [SHORT_SOURCES.get(word.lower(), word) for word in typed.split()]
    if words[0].lower() == "stack" and len(words) == 3:
        words[2] = words[2].removeprefix("side")
    return " ".join(words if is_event(typed, state) else ["build", *words])


GAME = HostGame(
    draw=draw,
    expand=expand,
    hint=HINT,
    party=PartyEntry(
        players=(2, 2),
        traits="cards long",
        kit="two packs with jokers",
        how="Build the centre piles from Ace to King, and be first to empty your payoff pile.",
    ),
)
