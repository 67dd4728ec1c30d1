"""The ways in which someone can join a game that is under way."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.rounds import RoundGame

    Offer = tuple[str, str]  # a label, and its event


def teams_for(state: "RoundGame", name: str) -> "list[Offer]":
    """Empty if there is no team to choose. An offer with no event leads on to `totals_for`."""
    teams = state.teams()
    if name in state.names:
        teams = [side for side in teams if side == state.side_of[state.names.index(name)]]
    offers = [
        (state.side_names[side], f"join {name} | with {state.side_of.index(side) + 1}")
        for side in teams
    ]
    alone = bool(teams) and len(state.totals) > 1 and name not in state.names
    return offers + [("No team", "")] * alone


def totals_for(state: "RoundGame", name: str) -> "list[Offer]":
    totals = [state.totals[state.side_of[seat]] for seat in state.playing]
    trial = state.copy()
    trial.apply(f"join {name}" if "|" not in name else f"join {name} | 0")
    own = trial.totals[trial.side_of[trial.names.index(name)]]
    last = max(totals) if state.lowest_wins else min(totals)
    ways = ((own, ""), (last, ", as last place"), (sum(totals) // len(totals), ", the average"))
    texts = [(state.score_text(total), why) for total, why in ways]
    return [(total + why, f"join {name} | {total}") for total, why in texts]
