"""Reading a position in Forsyth-Edwards notation."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.suicide_chess.position import (
    BLACK,
    BORDER,
    LETTERS,
    PAWN,
    WHITE,
    Position,
    from_board,
    read_square,
)
from ocky_core.text import quoted, whole_number

USUAL = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1"
_DEFAULTS = ["", "w", "-", "-", "0", "1"]


def read(text: str, promotion: str = "queen") -> tuple[Position, int, int]:
    """The position, the half-moves since a capture or pawn move, and the move number.

    Fields may be left off the end. Castling rights are ignored, as there is no castling.
    """
    fields = text.split()
    if not 1 <= len(fields) <= len(_DEFAULTS):
        raise NotUnderstood("a FEN has up to six fields, as in " + USUAL)
    ranks, colour, castling, en_passant, clock, number = fields + _DEFAULTS[len(fields) :]
    board = _read_board(ranks.split("/"))
    if colour.lower() not in ("w", "b"):
        raise NotUnderstood(f"the FEN's side to move must be w or b, not {quoted(colour)}")
    if castling.lower().strip("-kqabcdefgh"):
        raise NotUnderstood(f"the FEN's third field is for castling, not {quoted(castling)}")
    side, other = (WHITE, BLACK) if colour.lower() == "w" else (BLACK, WHITE)
    skipped = 0 if en_passant == "-" else _read_en_passant(en_passant, board, other)
    return (
        from_board(board, side, skipped, promotion),
        whole_number(clock, "the FEN's half-move clock", 0, 9999),
        max(1, whole_number(number, "the FEN's move number", 0, 9999)),
    )


def _read_board(ranks: list[str]) -> bytearray:
    if len(ranks) != 8:
        raise NotUnderstood(f"a FEN has 8 ranks with / between them; this has {len(ranks)}")
    board = bytearray([BORDER] * 120)
    for row, rank in enumerate(ranks):
        men = []
        for char in rank:
            if char in "12345678":
                men += [0] * int(char)
            elif char in "PNKBRQpnkbrq":
                men.append(LETTERS.index(char.upper()) | (WHITE if char < "a" else BLACK))
            else:
                raise NotUnderstood(f"{quoted(char)} in the FEN is no man: use K, Q, R, B, N or P")
        if len(men) != 8:
            raise NotUnderstood(f"rank {8 - row} of the FEN has {len(men)} squares, not 8")
        if row in (0, 7) and "p" in rank.lower():
            raise Illegal(f"a pawn cannot stand on rank {8 - row}")
        board[21 + 10 * row : 29 + 10 * row] = bytes(men)
    return board


def _read_en_passant(text: str, board: bytearray, side: int) -> int:
    square = read_square(text.lower())
    row, ahead = (7, -10) if side == WHITE else (4, 10)
    if square // 10 != row or board[square] or board[square + ahead] != side | PAWN:
        raise Illegal(f"no pawn has just passed the FEN's en passant square, {quoted(text)}")
    return square
