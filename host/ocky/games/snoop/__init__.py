"""SNOOP on the host."""

from ocky.games import HostGame, PartyEntry, View
from ocky_core.game import Game
from ocky_core.games.snoop import play

HINT = "Type draw or take, and then the card to discard (YOR). At the end, type your guess (YGV)."


def draw(view: View, names: list[str], seat: int | None) -> str:
    lines = [line.rstrip() for line in view["sheet"]]
    if view["outcome"] or "phase" not in view:
        return "\n".join(lines)
    lines.append(f"Deal {view['round']} of {view['deals']}, dealt by {names[view['dealer']]}")
    lines += [line.rstrip() for line in view["board"]]
    if seat is not None:
        hand = sorted(view["hand"], key=lambda held: -held[1])
        lines.append("Your objective: " + view["objective"])
        lines.append("Your cards: " + "  ".join(f"{card} {worth}" for card, worth in hand))
        if view["phase"] == "guess":
            lines.append(f"Guess {names[view['target']]}'s objective.")
        elif view["phase"] == "discard":
            lines.append(f"You picked up {view['hand'][-1][0]}. Discard one.")
        else:
            lines.append("Draw from the stock, or take the discard.")
    return "\n".join(lines)


def expand(typed: str, state: Game) -> str:
    if not isinstance(state, play.Rules):
        return typed
    words = {"d": "draw", "t": "take"}.get(typed.lower(), typed).split()
    if state.guessing() and len(words[-1]) == 3 and words[:-1] in ([], ["guess"]):
        words = ["guess", str(state.turn + 1), str(state.target() + 1), words[-1]]
    elif len(words) == 1 and len(words[0]) == 3:
        words.insert(0, "discard")
    return typed if typed.lower() == "end" else " ".join(words)


GAME = HostGame(
    draw=draw,
    expand=expand,
    hint=HINT,
    party=PartyEntry(
        players=(2, 4),
        traits="cards",
        kit="SNOOP deck",
        how="Collect cards like your secret three colours, and guess the others'. Four play as "
        "partners, sitting crosswise.",
        rare_kit="snoop",
    ),
)
