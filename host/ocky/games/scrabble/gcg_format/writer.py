"""A game as GCG. It needs the board, so every word must have been placed on it."""

import re
from collections.abc import Iterator

from ocky.errors import Problem
from ocky.games.scrabble.gcg_format.lines import CLOCK, ENDED, STAND_IN
from ocky_core.games.scrabble import board, tiles
from ocky_core.games.scrabble.lines import split_challenge, split_rack, split_scorer, split_time
from ocky_core.games.scrabble.rules import Rules
from ocky_core.match import Match
from ocky_core.text import first_word, is_digits

Move = tuple[int, str, str, int]  # the seat, its rack, what it did, and the points
TILES_LEFT = re.compile(r"\([A-Z?]+\)")


def write(match: Match) -> str:
    names = match.state.names
    nicks = [re.sub(r"[\s:]+", "_", name) for name in names]
    if len(set(nicks)) < len(nicks):
        nicks = [f"{nick}_{seat}" for seat, nick in enumerate(nicks, 1)]
    lines = ["#character-encoding UTF-8"]
    lines += [f"#player{seat + 1} {nicks[seat]} {name}" for seat, name in enumerate(names)]
    if title := match.setup.about.get("title"):
        lines.append(f"#title {title}")
    state = match.state
    assert isinstance(state, Rules)
    if minutes := match.setup.number("minutes"):
        used = " ".join(map(str, state.seconds_used))
        lines.append("#description " + CLOCK.format(minutes, used))
    totals = [0] * len(names)
    moves = list(_moves(match))
    for at, (seat, rack, what, points) in enumerate(moves):
        totals[seat] += points
        # Other programs need a rack on every line but the one for going out.
        unknown = not rack and not TILES_LEFT.fullmatch(what)
        rack = _stand_in(moves, at, state) if unknown else rack
        lines.append(f">{nicks[seat]}: {rack} {what} {points:+d} {totals[seat]}")
        lines += ["#note " + STAND_IN] * unknown
    if state.outcome and not any(TILES_LEFT.fullmatch(move[2]) for move in moves):
        lines.append("#note " + ENDED)
    return "\n".join(lines) + "\n"


def _stand_in(moves: list[Move], at: int, state: Rules) -> str:
    """Tiles that cannot be on the board yet: if it can, some that the player shows next."""
    seat, _, what, _ = moves[at]
    wanted = int(what[1:]) if is_digits(what[1:]) else 1
    later = [rack for who, rack, did, _ in moves[at + 1 :] if who == seat and rack and did != "--"]
    if later and len(later[0]) >= wanted:
        return later[0]
    laid_later = [did.partition(" ")[2].replace(".", "") for _, _, did, _ in moves[at + 1 :]]
    spare = board.unseen_tiles(state.board) + "".join(map(tiles.on_rack, "".join(laid_later)))
    return spare[:wanted].ljust(wanted, tiles.BLANK)


def _moves(match: Match) -> Iterator[Move]:
    before = match.setup.start()
    played_from = ""
    for number, line, after in match.history():
        assert isinstance(before, Rules) and isinstance(after, Rules)
        turn, given = split_scorer(split_time(line)[0] if match.setup.number("minutes") else line)
        word, rest = first_word(turn)
        rest, rack = split_rack(rest)
        seat = before.seat(given) if given else before.turn
        rack = rack or _rack(before, seat)
        if word == "play":
            start, down, laid = board.read_play(rest)
            laying = board.lay(before.board, start, down, laid, before.board_complete)
            played_from = rack or "".join(tiles.on_rack(tile) for _, tile in laying.placed)
            main, new = laying.words[0], dict(laying.placed)
            spelt = "".join(new.get(square, ".") for square, _ in main)
            place = board.GRID.name(main[0][0], laying.down)
            yield seat, played_from, f"{place} {spelt}", board.score(before.board, laying)
        elif word in ("score", "word") and not after.board_complete:
            raise Problem(f"GCG needs every word's place on the board, and event {number} has none")
        elif word == "exchange" and rest:
            given = rest if is_digits(rest) else tiles.read_rack(rest)
            yield seat, rack or given * (not is_digits(rest)), "-" + given, 0
        elif word in ("pass", "exchange", "score") or (word == "challenge" and after.turn != seat):
            yield seat, rack, "-", 0
        elif word == "challenge" and before.last_turn:
            seat, points = before.last_turn[:2]
            verdict, bonus, _ = split_challenge(rest)
            if verdict == "won":
                if before.scored_by == "play":  # not a score of 0, which went out as a pass
                    yield seat, played_from, "--", -points
            else:
                bonus = bonus or before.setup.options["challenge"].replace("free", "0")
                points = 0 if bonus == "lose-turn" else int(bonus)
                yield seat, _rack(before, seat), "(challenge)", points
        elif word == "adjust":
            seat = before.seat(rest.partition(" ")[0])
            points = after.totals[seat] - before.totals[seat]
            yield seat, _rack(before, seat), "(time)" if points < 0 else "(challenge)", points
        if after.tiles_left and not before.tiles_left:
            yield from _ending(after)
        for seat, why, points in after.ending[len(before.ending) :]:
            if why == "overtime":
                held = _named(after, after.tiles_left[seat]) if after.tiles_left else ""
                yield seat, held or _rack(after, seat), "(time)", points
        before = after.copy()


def _rack(state: Rules, seat: int) -> str:
    return str(state.view(seat).get("rack", ""))


def _ending(state: Rules) -> Iterator[Move]:
    held = [_named(state, cell) for cell in state.tiles_left]
    went_out = "-" in state.tiles_left
    doubled = went_out and state.setup.options["ending"] == "tournament"
    if went_out and (others := "".join(held)):
        yield state.tiles_left.index("-"), "", f"({others})", tiles.value(others) * (1 + doubled)
    for seat, rack in enumerate(held):
        if rack and not doubled:
            yield seat, rack, f"({rack})", -tiles.value(rack)


def _named(state: Rules, cell: str) -> str:
    """A rack given only as a sum is known if it is all that the board leaves."""
    if cell in ("-", "0"):
        return ""
    if not is_digits(cell):
        return cell
    rest = board.unseen_tiles(state.board)
    if len(rest) > tiles.RACK or tiles.value(rest) != int(cell):
        raise Problem("GCG names the tiles left over, and this game has only their sum")
    return rest
