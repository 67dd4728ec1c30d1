"""Twitch on the host."""

import sys

import click

from ocky.games import PACK, HostGame, PartyEntry, View
from ocky.terminal import plain
from ocky_core.errors import Illegal
from ocky_core.game import Game
from ocky_core.games.twitch.rules import Rules
from ocky_core.text import first_word

HINT = (
    "Type a card (7H; a Jack names its suit: JH S) or draw. With your second-last card, add the "
    "word knock (7H knock). A card in brackets fits."
)


def draw(view: View, names: list[str], seat: int | None) -> str:
    if "board" not in view:
        return ""
    lines = [
        f"{name}: {' '.join(held['cards']) or 'out'} (+{held['points']})"
        for name, held in zip(names, view["scored"], strict=False)
    ]
    if not view["outcome"]:
        lines += [f"Hand {view['round']}", *(line.rstrip() for line in view["board"])]
    if seat is not None:
        marked = [f"[{card}]" if card in view["playable"] else card for card in view["hand"]]
        lines.append("Your cards: " + " ".join(marked))
    return "\n".join(lines)


def _may_be_scored(event: str, state: Game) -> bool:
    """Asks before a barred player goes out, if there is someone to ask."""
    if not (isinstance(state, Rules) and state.barred and sys.stdin.isatty()):
        return True
    if first_word(event)[0] not in ("score", "round"):
        return True
    after = state.copy()
    after.apply(event)
    out = [seat for seat, cell, _ in after.latest if seat in state.barred and state.went_out(cell)]
    return not out or click.confirm(plain(f"{state.names[out[0]]} is barred. Went out even so?"))


def expand(typed: str, state: Game) -> str:
    if state.setup.mode != "play":
        return typed if _may_be_scored(typed, state) else ""
    words = typed.lower().replace("ocky-knocky", "knock").split()
    if words == ["knock"]:
        raise Illegal("the knock goes on the same line as the card, as in 7H knock")
    if words in (["d"], ["pass"]):
        return "draw"
    is_card = len(words[0]) <= 3 and words[0][0] in "123456789atjqk"
    return " ".join(["play"] * is_card + words)


GAME = HostGame(
    draw=draw,
    expand=expand,
    hint=HINT,
    board_style="discards",
    party=PartyEntry(
        players=(2, 7),
        traits="cards lively",
        kit=PACK,
        how='Match the suit or rank. Knock and call "Ocky-Knocky" on going down to one card. When'
        " a total reaches 100, the lowest wins.",
        options="target: 100",
        nicknames=("Ocky-Knocky",),
    ),
)
