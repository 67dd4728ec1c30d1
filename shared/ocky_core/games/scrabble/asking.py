"""Scrabble's prompts, and what its sheet can do with a turn."""

from ocky_core.errors import Illegal
from ocky_core.games.scrabble import board, tiles
from ocky_core.games.scrabble.lines import (
    MOST_LEFT,
    MOST_POINTS,
    count_words,
    read_left,
    split_turn,
)
from ocky_core.text import first_word, is_digits, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.scrabble.rules import Rules
    from ocky_core.pad.prompts import Ask


def score(state: "Rules", ask: "Ask") -> str:
    """A word that was counted with its premiums is corrected by its points."""
    turn, tail = split_turn(ask.old)
    word, rest = first_word(turn)
    figure = count_words(rest)[0] if word == "word" else whole_number(rest or "0", "the score")
    has = f"has {state.totals[ask.seat]}"
    return "score " + ask.number(state.names[ask.seat], has, 0, MOST_POINTS, figure) + tail


def play(state: "Rules", ask: "Ask") -> str:
    """Only to correct a word: a new one is laid on the board."""
    turn, tail = split_turn(ask.old)
    start, down, word = board.read_play(state.without_rack(first_word(turn)[1]))
    squares = range(start, len(state.board), board.SIZE if down else 1)
    whole = [chr(state.board[at]).upper() if one == "." else one for at, one in zip(squares, word)]
    name, (row, column) = state.names[ask.seat], divmod(start, board.SIZE)
    spelt = "".join(
        ask.pieces(name, "whole word", list(tiles.KINDS), tiles.written("".join(whole)))
    )
    column = ask.choice("Starts in", "column", list(tiles.KINDS[: board.SIZE]), column)
    row = ask.choice("Starts in", "row", [str(at + 1) for at in range(board.SIZE)], row)
    down = bool(ask.choice("It runs", "", ("Across", "Down"), int(down)))
    return f"play {board.GRID.name(row * board.SIZE + column, down)} {spelt}{tail}"


def adjust(state: "Rules", ask: "Ask") -> str:
    turn, tail = split_turn(ask.old)
    seat = ask.seat if turn else ask.choice("Whose total?", "", state.names)
    figure = whole_number(turn.split()[2], "the points") if turn else 0
    points = ask.number(state.names[seat], f"has {state.totals[seat]}", -999, MOST_POINTS, figure)
    ask.seat = seat
    return f"adjust {seat + 1} {points}{tail}"


def challenge(state: "Rules", ask: "Ask") -> str:
    turn, tail = split_turn(ask.old)
    stood = turn.lower().startswith("challenge lost")
    stands = bool(ask.choice("Challenge", "", ("Word comes off", "Word stands"), int(stood)))
    if turn and stands == stood:
        return ask.old
    seats = state.challengers() if stands else []
    names = [state.names[seat] for seat in seats]
    by = f" by {seats[ask.choice('Challenger?', '', names)] + 1}" if seats else ""
    return "challenge " + ("lost" if stands else "won") + by + tail


def left(state: "Rules", ask: "Ask") -> str:
    turn, tail = split_turn(ask.old)
    old = read_left(first_word(turn)[1], state.names) if turn else ("",) * len(state.names)
    likely = old.index("-") if "-" in old else len(old) * bool(turn)
    out = ask.choice("Who went out?", "", state.names + ["Nobody"], likely)
    cells = ["-" if seat == out else "" for seat in state.playing]
    for seat in [seat for seat in state.playing if seat != out]:
        name, held = state.names[seat], old[seat].strip("-")
        if is_digits(held):
            cells[seat] = ask.number(name, "holds", 0, MOST_LEFT, int(held))
            continue
        if not held and state.board_complete and cells.count("") == 1:
            rest = board.unseen_tiles(state.board, "".join(cells))  # which are nowhere else
            held = rest if len(rest) <= tiles.RACK else ""
        cells[seat] = "".join(ask.pieces(name, "holds", list(tiles.KINDS), held))
        if not cells[seat]:
            raise Illegal("pick each tile that is left on the rack")
        if cells[seat] != old[seat]:
            tiles.read_rack(cells[seat])
            state.check_left("".join(cells))
    return "left " + " | ".join(cells) + tail
