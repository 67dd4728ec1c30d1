"""'Thai' Patience on the host."""

from ocky.games import PACK, HostGame, PartyEntry, View
from ocky_core import bots
from ocky_core.game import Game
from ocky_core.games.thai_patience import ends, solver
from ocky_core.games.thai_patience.play import Rules
from ocky_core.match import Match
from ocky_core.parts.cards import all_shown, read_card

HINT = (
    "t turns a card, and r runs on to the next removal. To remove three, type where they are, "
    "f for first and l for last: fff, ffl, fll or lll. stop gives up."
)
SHORT_WAYS = ("lll", "fll", "ffl", "fff")


def draw(view: View, names: list[str], seat: int | None) -> str:
    if "board" not in view:
        return ""
    lines = [line.rstrip() for line in view["board"]]
    row = _cards(view["row"])
    if "pack" in view:
        lines.append(_verdict(_cards(view["pack"]), bytes(view["moves"])))
    elif not view["outcome"]:
        for way in reversed(ends.open_ways(ends.weights(row))):
            three = ends.three(row, way)
            lines.append(f"  {SHORT_WAYS[way]}  {all_shown(three)} = {ends.total(three)}")
    return "\n".join(lines)


def _cards(names: list[str]) -> bytes:
    return bytes(map(read_card, names))


def _verdict(pack: bytes, moves: bytes) -> str:
    win = bots.finish(solver.solve(b"", pack))
    if win is None:
        return "This deal could not be won, however it was played."
    good_moves, win = bots.finish(solver.last_chance(pack, moves, win))
    steps = " ".join("t" if move == ends.TURN else SHORT_WAYS[move] for move in win)
    return f"It could be won. {solver.advice(pack, moves, good_moves, win)}\nFrom there: {steps}"


def expand(typed: str, state: Game) -> str:
    word = typed.lower()
    if not isinstance(state, Rules):
        return typed
    if word in SHORT_WAYS:
        return ends.event(SHORT_WAYS.index(word))
    if state.undealt and word in ("t", "r", "turn", "deal"):
        return bots.finish(bots.think(Match(state.setup), "strong"))
    if word == "r":
        return f"turn {state.turns_to_removal()}"
    return "turn" if word == "t" else typed


GAME = HostGame(
    draw=draw,
    expand=expand,
    hint=HINT,
    party=PartyEntry(
        players=(1, 1),
        traits="cards",
        kit=PACK,
        how="Deal a row, removing three from its ends whenever they make 10, 20 or 30.",
    ),
)
