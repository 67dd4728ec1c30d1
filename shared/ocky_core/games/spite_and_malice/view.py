"""The table as plain data. The device draws from the state, and loads this only for a PC."""

from ocky_core.games.spite_and_malice import piles
from ocky_core.parts.cards import RANKS, name, rank_of, shown
from ocky_core.parts.picture import squared

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.spite_and_malice.play import Rules

NAME_WIDTH = 20


def table(state: "Rules", seat: "int | None") -> dict[str, object]:
    seen: dict[str, object] = {
        "payoffs": [name(pile[-1]) if pile else "" for pile in state.payoffs],
        "sides": [
            [[name(card) for card in stack] for stack in state.side_stacks(owner)]
            for owner in (0, 1)
        ],
        "foundations": [len(foundation) for foundation in state.foundations],
        "held": [len(hand) for hand in state.hands],
        "stock": len(state.stock),
        "board": _picture(state),
    }
    if seat is not None:
        seen["hand"] = [shown(card) for card in state.hands[seat]]
    return seen


def _picture(state: "Rules") -> list[str]:
    centre = [f"{at + 1}:{_reached(state, pile)}" for at, pile in enumerate(state.foundations)]
    lines = _player(state, 0) + ["", "centre  " + ("  ".join(centre) or "-")]
    lines += [f"stock   {len(state.stock)}", ""] + _player(state, 1)
    return squared(lines)


def _reached(state: "Rules", foundation: bytes) -> str:
    card = piles.stands_at(foundation)
    return shown(card) if state.loading else RANKS[rank_of(card) - 1]


def _player(state: "Rules", seat: int) -> list[str]:
    payoff = state.payoffs[seat]
    lines = [f"{state.names[seat][:NAME_WIDTH]}, {len(state.hands[seat])} in hand"]
    lines.append("payoff  " + (f"{shown(payoff[-1])}  ({len(payoff)} left)" if payoff else "-"))
    for at, stack in enumerate(state.side_stacks(seat)):
        lines.append(f"side{at + 1}   " + (" ".join([shown(card) for card in stack]) or "-"))
    return lines
