"""Moves as people write them: Nf3, exd5, e8=Q, or both squares, as in g1f3 and Ng1-f3."""

from ocky_core.errors import Ambiguous, Illegal, NotUnderstood
from ocky_core.games.suicide_chess.position import (
    FILES,
    LETTERS,
    PAWN,
    Position,
    read_square,
    square_name,
)
from ocky_core.text import listing, quoted

KINDS = ("man", "pawn", "knight", "king", "bishop", "rook", "queen")


def write(position: Position, move: int) -> str:
    """Standard algebraic notation."""
    board, start, to = position.board, move & 127, move >> 7 & 127
    origin, takes = square_name(start), "x" if position.victim(move) else ""
    if board[start] & 7 == PAWN:
        becomes = "=" + LETTERS[move >> 14] if move >> 14 else ""
        return (origin[0] if takes else "") + takes + square_name(to) + becomes
    rivals = [
        square_name(man)
        for man in position.movers
        if man != start and board[man] == board[start] and man | to << 7 in position.moves_of([man])
    ]
    if not rivals:
        origin = ""
    elif origin[0] not in [rival[0] for rival in rivals]:
        origin = origin[0]
    elif origin[1] not in [rival[1] for rival in rivals]:
        origin = origin[1]
    return LETTERS[board[start] & 7] + origin + takes + square_name(to)


def read(position: Position, text: str, name: str) -> int:
    """The legal move that the text means. `name` is the player's, for saying why there is none."""
    readings, to, becomes, takes = _parse(text)
    legal: list[int] = []
    found: list[int] = []
    board = position.board
    for kind, origin in readings:
        men = [man for man in position.movers if board[man] & 7 == kind or not kind]
        if origin:
            men = [man for man in men if origin in square_name(man)]
        elif kind == PAWN and not takes:
            men = [man for man in men if (man - to) % 10 == 0]
        # A capture is legal whatever the other men can do, which saves looking at them.
        moves = position.moves_of(men) if board[to] else legal or position.moves()
        legal = [] if board[to] else moves
        found += [move for move in moves if move >> 7 & 127 == to and move & 127 in men]
        if found and text[0] == "b":  # the pawn, if either could be meant
            break
    if takes and found and not position.victim(found[0]):
        raise Illegal(f"{name} cannot play {text}: there is nothing to take on {square_name(to)}")
    if becomes and found:
        if not found[0] >> 14:
            raise Illegal(f"{name} cannot play {text}: only a pawn on the last rank is promoted")
        found = [move for move in found if move >> 14 == becomes]
        if not found:
            raise Illegal(f"{name} cannot play {text}: a pawn must become a queen")
    if len(found) > 1:
        raise Ambiguous(f"{text} could be {_listed(position, found)}")
    if not found:
        raise Illegal(f"{name} cannot play {text}: {_why_not(position, readings[0], to)}")
    return found[0]


def _parse(text: str) -> tuple[list[tuple[int, str]], int, int, bool]:
    """Each kind and origin that could be meant, the target, any promotion, and whether it takes."""
    rest = text.lower().rstrip("+#!?")
    if rest.replace("0", "o") in ("o-o", "o-o-o"):
        raise Illegal("there is no castling in suicide chess")
    takes = "x" in rest or ":" in rest
    for sign in "x:-=() ":
        rest = rest.replace(sign, "")
    becomes = 0
    if rest and rest[-1] in "nkbrq":
        rest, becomes = rest[:-1], LETTERS.index(rest[-1].upper())
    to, head = read_square(rest[-2:]), rest[:-2]
    readings = []
    # Only the case tells a bishop from the b-file, so text all in one case may be either.
    one_case = text in (text.lower(), text.upper())
    if _is_origin(head) and (one_case or text[0] != "B"):
        readings.append((0 if len(head) == 2 else PAWN, head))
    if head and head[0] in "pnkbrq" and _is_origin(head[1:], "12345678"):
        is_square = text[0] == "b" and read_square(head)
        if not is_square:
            readings.append((LETTERS.index(head[0].upper()), head[1:]))
    if not (to and readings):
        raise NotUnderstood(f"{quoted(text)} is not a move such as e3, Nxf7, e8=Q or g1f3")
    return readings, to, becomes, takes


def _is_origin(text: str, ranks: str = "") -> bool:
    return text in FILES + ranks if len(text) < 2 else bool(read_square(text))


def _listed(position: Position, moves: list[int]) -> str:
    return listing(sorted(write(position, move) for move in moves))


def _why_not(position: Position, reading: tuple[int, str], to: int) -> str:
    legal = position.moves()
    if position.victim(legal[0]):
        return "a capture is compulsory, so play " + _listed(position, legal)
    kind, origin = reading
    where = " on " + origin if len(origin) == 2 else ""
    return f"no {KINDS[kind]} of theirs{where} can go to {square_name(to)}"
