"""Scrabble in a terminal."""

import re
from time import monotonic

from ocky.games import View
from ocky.terminal import say
from ocky.words import lexicon
from ocky_core.errors import Ambiguous, Illegal, NotUnderstood
from ocky_core.game import Game
from ocky_core.games.scrabble import board, play, tiles
from ocky_core.games.scrabble.lines import clock_text, split_time, timed
from ocky_core.games.scrabble.premiums import readings
from ocky_core.games.scrabble.rules import TIPS, Rules
from ocky_core.pad.sums import read_sum
from ocky_core.text import first_word, listing

HINT = (
    "8H WORD plays across and H8 WORD down; ?E is a blank as E. "
    "Or: exchange ABC, pass, challenge, judge WORD, unseen, tips."
)
TABLE_HINT = (
    "Give a score (24), a word with its premiums (word QUIZ3 x2) or its place (8H QUIZ). "
    "Or: pass, exchange, challenge won, challenge lost, judge WORD, unseen, tips. "
    "Finish with the tiles left: left - | QAT."
)
KEY = "   ' double letter  \" triple letter  - * double word  = triple word"
PLACE = re.compile(r"(\d\d?[a-z]|[a-z]\d\d?) ", re.IGNORECASE)
_shown_at = [monotonic()]  # when the turn began


def draw(view: View, names: list[str], seat: int | None) -> str:
    _shown_at[0] = monotonic()
    lines = [*view["board"], KEY] if "board" in view else []
    if "bag" not in view and not view["news"] and seat is not None:
        lines.append(TABLE_HINT)
    if "rack" in view:
        rack = "  ".join(f"{tile}{tiles.value(tile)}" for tile in view["rack"])
        lines.append(f"Rack: {rack}     Bag: {view['bag']}")
        if view["gone_out"]:
            lines.append("The last tile is down: challenge the word, or pass to accept it.")
    left = zip(names, view.get("left", ()), strict=False)
    lines += [f"{name} was left with {held}" for name, held in left if held != "-"]
    if "seconds_left" in view:
        clocks = zip(names, map(clock_text, view["seconds_left"]), strict=True)
        lines.append("Clocks: " + ", ".join(f"{name} {time}" for name, time in clocks))
        late = [(at, points) for at, why, points in view["ending"] if why == "overtime"]
        lines += [f"{names[at]} loses {-points} for overtime" for at, points in late]
    if view["clock"] and seat is not None:
        lines.append(f"The clock gives you {view['clock']} seconds.")
    return "\n".join(lines)


def expand(typed: str, state: Game) -> str:
    assert isinstance(state, Rules)
    word, rest = first_word(typed)
    if word == "judge":
        if not rest:
            raise NotUnderstood("name the word, as in judge QAT")
        lacking = _unlisted(state, rest.upper().replace(",", " ").split())
        return _answer(f"Not allowed: {', '.join(lacking)}" if lacking else "Allowed")
    if word == "unseen":
        return _answer(_unseen(state))
    if word == "tips":
        return _answer("\n".join(TIPS))
    has_clock = state.setup.number("minutes")
    typed, given = split_time(typed) if has_clock else (typed, 0)
    line = _expanded(typed, state)
    after = state.copy()
    after.apply(line)
    if after.tiles_left and not isinstance(state, play.Rules):
        state.check_left("".join(after.tiles_left))
    seconds = given or round(monotonic() - _shown_at[0])
    if has_clock and word not in ("left", "time"):
        line = timed(line, seconds)
    over = seconds - (state.setup.number("clock") or 10**9)
    if over > 0:
        say(f"That turn went {over} s over the clock.")
    return line


def _answer(text: str) -> str:
    """A question takes no turn."""
    say(text)
    return ""


def _expanded(typed: str, state: Rules) -> str:
    if typed[0].isdigit() and not PLACE.match(typed):
        return f"score {read_sum(typed)}"
    if first_word(typed)[0] == "challenge":
        return _challenge(typed, state)
    line = "play " + typed if PLACE.match(typed) else typed
    word, rest = first_word(line)
    if word == "word":
        return "word " + _one_reading(rest)
    if word != "play" or not isinstance(state, play.Rules):
        return line
    start, down, letters = board.read_play(rest.rstrip(" !"))
    laying = board.lay(state.board, start, down, letters)
    rack, spelt = state.racks[state.turn], dict(laying.words[0])
    for square, tile in laying.placed:  # a letter that is not held is the blank
        spelt[square] = tile = tile if tile in rack or tiles.BLANK not in rack else tile.lower()
        rack = rack.replace(tiles.on_rack(tile), "", 1)
    new = dict(laying.placed)
    letters = "".join(tile if at in new else tile.upper() for at, tile in spelt.items())
    line = f"play {board.GRID.name(next(iter(spelt)), laying.down)} {tiles.written(letters)}"
    state.copy().apply(line)
    lacking = _unlisted(state, laying.spelt())
    if lacking and not state.allows_challenges() and not rest.endswith("!"):
        raise Illegal(
            f"the word list lacks {listing(lacking, 'and')}; if the table allows it, add !"
        )
    return line


def _challenge(typed: str, state: Rules) -> str:
    """With no verdict, the word list gives it. The challenger is a name or a seat."""
    line, _, by = typed.lower().partition(" by ")
    seats = state.challengers()
    if seats and not by and line in ("challenge", "challenge lost"):
        names = listing([state.names[seat] for seat in seats])
        raise Ambiguous(f"who challenged, {names}? Type {line} by {state.names[seats[0]]}")
    if line == "challenge" and state.last_words():
        line += " won" if _unlisted(state, state.last_words()) else " lost"
    numbers = {name.lower(): seat for seat, name in enumerate(state.names, 1)}
    return f"{line} by {numbers.get(by, by)}" if by else line


def _one_reading(text: str) -> str:
    if text.endswith("!"):
        return text.rstrip(" !")
    ways = readings(text, lexicon())
    if len(ways) > 1:
        raise Ambiguous(f"is that {listing(ways)}? Type the one that you mean, and then !")
    return ways[0]


def _unlisted(state: Rules, words: list[str]) -> list[str]:
    known = lexicon(state.setup.options["disputed"] == "on")
    return [word for word in words if word not in known]


def _unseen(state: Rules) -> str:
    rack = str(state.view(state.turn).get("rack", ""))
    counts = board.unseen(state.board, rack)
    groups = " ".join(kind * n for kind, n in zip(tiles.KINDS, counts, strict=True) if n)
    return f"{sum(counts)} unseen: {groups}" + "\n(counting the board only)" * (
        not state.board_complete
    )
