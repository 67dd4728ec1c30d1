"""Suicide chess on the host."""

from ocky.games import HostGame, PartyEntry, View, is_event
from ocky_core.game import Game
from ocky_core.games.suicide_chess.position import FILES
from ocky_core.text import listing

HINT = "Type a move: e3, Nxf7, e8=Q or g1f3. Or resign, draw (agreed), or claim (a draw by rule)."


def draw(view: View, names: list[str], seat: int | None) -> str:
    """From the side of whoever is to move. A man that can be taken is in brackets."""
    if "board" not in view:
        return ""
    way = -1 if seat == 1 else 1
    lines = []
    for rank, men in list(zip("87654321", view["board"], strict=True))[::way]:
        squares = [
            f"[{man}]" if file + rank in view["victims"] else f" {man} "
            for file, man in zip(FILES, men, strict=True)
        ]
        lines.append(f" {rank} {''.join(squares[::way])}")
    top, bottom = [f"  {names[1]}, Black (kqrbnp)", f"  {names[0]}, White (KQRBNP)"][::way]
    lines[0] += top
    lines[-1] += bottom
    lines.append("    " + "  ".join(FILES[::way]))
    if view["captures"]:
        lines.append(f"{names[view['turn']]} must take: {listing(view['captures'])}")
    if view["claim"]:
        lines.append(f"A draw may be claimed, by {view['claim']}: type claim.")
    return "\n".join(line.rstrip() for line in lines)


def expand(typed: str, state: Game) -> str:
    return typed if is_event(typed, state) or "move" not in state.EVENTS else "move " + typed


GAME = HostGame(
    draw=draw,
    expand=expand,
    hint=HINT,
    party=PartyEntry(
        players=(2, 2),
        traits="",
        kit="chess set",
        how="Capture whenever you can. Whoever loses all their men wins.",
    ),
    board_style="chess",
)
