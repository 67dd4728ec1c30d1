"""Twitch's moves as event lines. The screens have no need of them."""

from ocky_core.chance import Chance
from ocky_core.games.twitch.play import Rules
from ocky_core.parts import cards
from ocky_core.parts.cards import JACK, SUITS, rank_of


def legal_moves(state: Rules) -> list[str]:
    if state.outcome:
        return []
    moves = []
    for card in state.playable():
        lay = "play " + cards.name(card)
        moves += [lay + " " + suit for suit in SUITS] if rank_of(card) == JACK else [lay]
    if len(state.hands[state.turn]) == 2:
        moves = [move + " knock" for move in moves] + moves
    return moves + ["draw"] * bool(state.discards)


def random_move(state: Rules, chance: "Chance") -> str:
    moves = legal_moves(state)
    # Drawing as readily as laying would make a hand last for hundreds of turns.
    if len(moves) > 1 and moves[-1] == "draw" and chance.below(16):
        moves.pop()
    return chance.pick(moves)
