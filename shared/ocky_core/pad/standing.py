"""How a game stands. None of it is secret."""

from ocky_core.rounds import RoundGame
from ocky_core.text import listing

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import TypedDict

    from ocky_core.game import Game

    class Side(TypedDict):
        name: str
        members: list[str]  # empty if the name says who they are
        score: str  # empty in a game of places alone
        place: int  # 0 if there is none, as in a game that everyone lost
        leads: bool  # is first, and someone is not
        won: bool
        left: bool
        doing: str  # "to bid", on its turn
        waiting: bool  # for its score in this round
        entered: str  # that score, once it has one
        deals: str  # "deals", or in a team "Ann deals"
        notes: list[str]
        detail: str  # the last of them, if it is a long one

    class Standing(TypedDict):
        title: str
        heading: str  # "Hand 2/7"
        caption: str  # "to 300"
        status: str  # "Ann needs T20 D20"
        outcome: str  # why it is over, once it is
        sides: list[Side]
        grid: list[list[str]]


def standing(state: "Game") -> "Standing":
    live = not state.outcome
    ranks = dict(zip(state.side_of, state.side_ranks()))
    placed = live or (state.counts() and not (state.drawn and len(ranks) == 1))
    scored = state.keeps_scores if live else state.has_scores()
    won = [state.side_of[seat] for seat in state.winners()]
    deals = live and state.in_rounds and state.shows_dealer and len(state.names) > 1
    sides: list[Side] = []
    for side, name in enumerate(state.side_names):
        seats = [seat for seat, its in enumerate(state.side_of) if its == side]
        here = [seat for seat in seats if seat in state.playing]
        members = [state.names[seat] for seat in seats]
        named = members == [name] or (len(seats) > 1 and all(one in name for one in members))
        acts = live and state.turn in here and len(state.names) > 1
        dealer = state.dealer if deals and state.dealer in here else None
        whose = "" if dealer is None or members == [name] else state.names[dealer] + " "
        entered = state.entered(side) if live and state.mode == "table" else None
        detail = state.long_note(side) if live else ""
        sides.append(
            {
                "name": name,
                "members": [] if named else members,
                "score": state.score_of(side) if scored else "",
                "place": ranks[side] if placed else 0,
                "leads": placed and ranks[side] == 1 and max(ranks.values()) > 1,
                "won": side in won,
                "left": not here,
                "doing": "to " + state.DOING if acts else "",
                "waiting": bool(here) and entered == "",
                "entered": entered or "",
                "deals": "" if dealer is None else whose + state.DEALS,
                "notes": state.notes(side) + [detail] * bool(detail),
                "detail": detail,
            }
        )
    return {
        "title": state.setup.about.get("title") or state.title(),
        "heading": state.heading() if live else "",
        "caption": state.caption() if live else "",
        "status": state.status() if live else "",
        "outcome": state.outcome,
        "sides": sides,
        "grid": state.marks_grid(),
    }


def verdict(state: "Game") -> tuple[list[str], str]:
    """Of a finished game: whom it is about, and what they did."""
    leaders = state.leaders()
    names = [state.side_names[side] for side in leaders]
    solitaire = len(state.names) == 1 and state.lowest_wins  # whose score is the cards left
    telling = state.has_scores() and not (state.places or solitaire or state.figures(0))
    score = " with " + state.score_text(state.totals[leaders[0]]) if telling else ""
    if state.winners():
        return names, ("wins" if len(names) == 1 else "tie") + score
    if len(state.totals) == 1 and state.counts() and not solitaire:
        return names, "loses" + score
    return ["No winner"], ""


def before_ending(state: "Game") -> str:
    """What the table should know before it ends the game."""
    text = "The game finishes as it stands."
    if isinstance(state, RoundGame) and state.cells:
        waiting = {state.side_names[state.side_of[seat]] for seat in state.unscored()}
        who = listing(sorted(waiting), "and") if len(waiting) < 3 else f"{len(waiting)} players"
        text = f"{state.round_name(state.round)} has no score for {who}"
        text += ", so it is left out." if state.end_drops_round() else "."
    elif not state.has_scores():
        text = "Nothing is scored, so nobody wins."
    return text + " Undo can reopen the game."
