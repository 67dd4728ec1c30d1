"""Reading and writing the parts of Scrabble's events."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.scrabble import board, tiles
from ocky_core.text import WENT_OUT, cells_for, first_word, is_digits, quoted, whole_number

MOST_POINTS = 2000  # no turn can score more
MOST_LEFT = 49  # the highest-scoring rack: Q, Z, J, X, K and two fours
MOST_SECONDS = 36_000  # on a clock
WORD_PREMIUMS = ("X2", "X3", "X4", "X6", "X8", "X9", "X12", "X18", "X27")
SCORING = ("play", "word", "score")  # the events that score a turn


def clock_text(seconds: int) -> str:
    """Time left, or after a + the overtime."""
    return f"{'+' * (seconds < 0)}{abs(seconds) // 60}:{abs(seconds) % 60:02d}"


def split_time(line: str) -> tuple[str, int]:
    """An event may end with the seconds that it took the player on turn: pass in 42s."""
    words = line.rsplit(" ", 2)
    if len(words) < 3 or words[1].lower() != "in" or words[2][-1:] not in ("s", "S"):
        return line, 0
    if not is_digits(words[2][:-1]):
        return line, 0
    return words[0], whole_number(words[2][:-1], "the seconds taken", 0, MOST_SECONDS)


def split_scorer(line: str) -> tuple[str, str]:
    """A turn that was given to another seat ends by naming it: score 24 by 2."""
    given = line[-5:-1].lower() == " by " and is_digits(line[-1]) and first_word(line)[0] in SCORING
    return (line[:-5], line[-1]) if given else (line, "")


def split_turn(line: str) -> tuple[str, str]:
    """The event itself, and what follows it: whose it is, and how long it took."""
    turn = split_scorer(split_time(line)[0])[0]
    return turn, line[len(turn) :]


def timed(line: str, seconds: int) -> str:
    return f"{line} in {min(seconds, MOST_SECONDS)}s" if seconds else line


def split_challenge(text: str) -> tuple[str, str, str]:
    """The verdict, the bonus and the challenger's seat: lost 10 by 3."""
    text, _, by = text.lower().partition(" by ")
    verdict, bonus = first_word(text)
    return verdict, bonus, by


def split_rack(text: str) -> tuple[str, str]:
    """A turn may end with the rack that it was made from: play 8H QUIZ from AEIQRUZ."""
    words = text.split()
    if len(words) < 2 or words[-2].lower() != "from":
        return text, ""
    return " ".join(words[:-2]), tiles.read_rack(words[-1])


def count_words(text: str) -> tuple[int, str]:
    """The points and the words of a turn such as QUIZ3 x2 Z3A +50."""
    scores: list[int] = []
    words: list[str] = []
    bonus = 0
    for part in text.replace("×", "x").replace("|", " ").replace(",", " ").split():
        if part.upper() in WORD_PREMIUMS and scores:
            scores[-1] *= int(part[1:])
        elif part in ("50", "+50") and not bonus:
            bonus = tiles.BONUS
        else:
            points, word = _count_word(part)
            scores.append(points)
            words.append(word)
    if not words:
        raise NotUnderstood("give the word and its premiums, as in word QUIZ3 x2")
    if bonus and max(len(word) for word in words) < tiles.RACK:
        raise Illegal("the 50 is for using all seven tiles, and no word here is that long")
    if sum(scores) > MOST_POINTS:
        raise Illegal(f"no turn can score {sum(scores)}")
    return sum(scores) + bonus, " ".join(words)


def _count_word(text: str) -> tuple[int, str]:
    points, word, before = 0, "", ""
    for sign in tiles.read_word(text, "0123456789"):
        if sign >= "A":
            points += tiles.value(sign)
            word += sign
        elif sign in "23" and before >= "A":
            points += tiles.value(before) * (int(sign) - 1)
        else:
            raise NotUnderstood(f"in {quoted(text)}, a 2 or 3 goes after the letter on the premium")
        before = sign
    if not 2 <= len(word) <= board.SIZE:
        raise Illegal(f"a word has 2 to {board.SIZE} letters, unlike {quoted(text)}")
    _check_counts(word)
    return points, word.upper()


def _check_counts(held: str) -> None:
    kinds = [tiles.on_rack(tile) for tile in held]
    for kind in kinds:
        tiles.check_count(kind, kinds.count(kind))


def read_left(text: str, names: list[str]) -> tuple[str, ...]:
    """For each seat: its tiles, their sum, or "-" if it went out."""
    cells = cells_for(names, text, "left")
    held = ""
    for seat, cell in enumerate(cells):
        if cell in WENT_OUT:
            cells[seat] = "-"
        elif is_digits(cell.lstrip("+-")):
            cells[seat] = str(whole_number(cell, names[seat] + "'s tiles", 0, MOST_LEFT))
        else:
            cells[seat] = tiles.read_rack(cell)
            held += cells[seat]
    if cells.count("-") > 1:
        raise Illegal("only one player can go out")
    _check_counts(held)
    return tuple(cells)
