"""Scrabble: the turns, challenges and endings of both modes, with the tiles on a real table."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.scrabble import asking, board, tiles
from ocky_core.games.scrabble.lines import (
    MOST_POINTS,
    MOST_SECONDS,
    SCORING,
    clock_text,
    count_words,
    read_left,
    split_challenge,
    split_rack,
    split_scorer,
    split_time,
    timed,
)
from ocky_core.options import Choice, Number
from ocky_core.pad.game import PadGame
from ocky_core.text import NOTHING, first_word, is_digits, nothing_follows, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.pad.game import Task, Written
    from ocky_core.pad.prompts import Ask
    from ocky_core.parts.crossword import Laying
    from ocky_core.setup import Setup

    # A turn that may be challenged: its seat, points and words, and the squares that it filled.
    ScoredTurn = tuple[int, int, str, bytes]

TIME_PENALTY = 10  # for each minute, or part of one, beyond the match clock
TIPS = (
    "Lay words alongside others, so that each tile scores twice.",
    "Save blanks and S's for plays that use all seven tiles.",
    "Keep the vowels and consonants on your rack in balance.",
    "Exchange a hopeless rack. One lost turn is better than three poor ones.",
    "Don't spend good tiles merely to make a word longer.",
    "Don't keep the Q waiting for a U.",
)


class Rules(PadGame):
    PLAYERS = (2, 4)
    EVENTS: tuple[str, ...] = (
        "play", "word", "score", "pass", "exchange", "challenge", "adjust", "turn", "time", "left",
    )  # fmt: skip
    OPTIONS = (
        Choice("ending", "Ending", "home", "tournament"),
        Choice("words", "Words are", "checked", "challenged").only_in("play"),
        Choice("challenge", "Bad challenge", "lose-turn", "free", "5", "10"),
        Choice("disputed", "Disputed words", "off", "on"),
        Number("clock", "Turn seconds", "none", 10, 3600),
        Number("minutes", "Match minutes", "none", 1, 180),
    )
    ROUND, SEATED, ADDS = "Turn", ("adjust",), "adjust"
    PLAY = "play"
    BOT = "bot"
    WORDS = True
    HELP = (
        "The first word covers the centre, and later ones join it. Every new word scores, with "
        "the premiums under new tiles. All seven tiles earn 50 more.",
        "When the bag is empty and a player goes out, they gain what the others hold, and the "
        "others lose it (tournament: twice, and nobody loses). If nobody can play, each loses "
        "their own.",
        "No word may need a capital, hyphen or apostrophe, or be obsolete or foreign. A word "
        "challenged off scores nothing. House rules: IF, IN, IS and IT are allowed; disputed "
        "two-letter words are not, unless chosen.",
        "With a match clock, each minute or part of one beyond it costs 10 points at the end.",
    )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.turn: int = 0
        self.board = board.EMPTY
        self.board_complete = True  # false once a word is scored without its place
        self.scored_by = ""  # the event by which the last word was scored
        self.last_turn: ScoredTurn | None = None
        self.news = ""  # the last event, in words
        self.tiles_left: tuple[str, ...] = ()  # at the end, each seat's tiles, their sum, or "-"
        self.seconds_used = [0] * len(self.names)
        self.missing: list[int] = []  # seats that will lose their next turn
        self.ending: list[tuple[int, str, int]] = []  # what the end changed: seat, why, points
        self.wrote: tuple[Written, ...] = ()  # on the sheet, by the last event
        self._scorer = 0  # of the turn that is being played

    def apply(self, line: str) -> None:
        if self.setup.number("minutes"):
            line, seconds = split_time(line)
            self.seconds_used[self.turn] += seconds
        line, given = split_scorer(line) if self.mode == "table" else (line, "")
        self._scorer, self.wrote = self.seat(given) if given else self.turn, ()
        super().apply(line)

    def seconds_left(self, seat: int) -> "int | None":
        """On that seat's match clock, if there is one. It goes below 0 in overtime."""
        minutes = self.setup.number("minutes")
        return 60 * minutes - self.seconds_used[seat] if minutes else None

    def time_penalty(self, seat: int) -> int:
        return TIME_PENALTY * max(0, -((self.seconds_left(seat) or 0) // 60))

    def on_time(self, text: str) -> None:
        if not self.setup.number("minutes"):
            raise Illegal("this game has no match clock; that needs the option minutes")
        number, _, amount = text.partition(" ")
        seat = self.seat(number)
        self.seconds_used[seat] = whole_number(amount, "the seconds used", 0, MOST_SECONDS)
        self.news = f"{self.names[seat]}: clock at {clock_text(self.seconds_left(seat) or 0)}"

    def on_play(self, text: str) -> None:
        start, down, word = board.read_play(self.without_rack(text))
        laying = board.lay(self.board, start, down, word, self.board_complete)
        laid = board.with_tiles(self.board, laying.placed)
        self.use_tiles(laying, laid)
        squares = bytes([square for square, _ in laying.placed])
        self.add_score("play", board.score(self.board, laying), " ".join(laying.spelt()), squares)
        self.board = laid

    def use_tiles(self, laying: "Laying", laid: bytes) -> None:
        """Refuses a play that needs more tiles than the set has. `laid` is the board after it."""
        for _, tile in laying.placed:
            kind = tiles.on_rack(tile)
            tiles.check_count(kind, board.count(laid, kind))

    def without_rack(self, text: str) -> str:
        return split_rack(text)[0]

    def last_words(self) -> list[str]:
        """Those made by the last turn, if they are known and it has not been challenged."""
        return self.last_turn[2].split() if self.last_turn else []

    def on_word(self, text: str) -> None:
        points, words = count_words(text)
        self.add_score("word", points, words)
        self.board_complete = False

    def on_score(self, text: str) -> None:
        points = whole_number(text, "a turn's score", 0, MOST_POINTS)
        self.add_score("score", points, "")
        self.board_complete = self.board_complete and not points

    def add_score(self, entry: str, points: int, words: str, squares: bytes = b"") -> None:
        seat = self._scorer
        self.totals[seat] += points
        self.end_turn((words.partition(" ")[0] + f" +{points}").strip())
        self.scored_by = entry
        self.last_turn = (seat, points, words, squares)

    def end_turn(self, news: str) -> None:
        self.news = self.names[self._scorer] + ": " + news
        self.wrote = ((self._scorer, "", news),)
        self.last_turn = None
        self.turn = (self.turn + 1) % len(self.names)
        while self.turn in self.missing:
            self.missing.remove(self.turn)
            self.turn = (self.turn + 1) % len(self.names)

    def on_pass(self, text: str) -> None:
        nothing_follows("pass", self.without_rack(text))
        self.end_turn("passed")

    def on_exchange(self, text: str) -> None:
        self.end_turn(f"exchanged {self.exchange_tiles(self.without_rack(text))}".strip())

    def exchange_tiles(self, text: str) -> "int | str":
        """Exchanges tiles, and says how many if that is known."""
        if is_digits(text):
            return whole_number(text, "the number of tiles", 1, tiles.RACK)
        return text and len(tiles.read_rack(text))

    def on_challenge(self, text: str) -> None:
        verdict, bonus, by = split_challenge(text)
        if verdict not in ("won", "lost") or (bonus and verdict == "won"):
            raise NotUnderstood("write challenge won if the word comes off, or challenge lost")
        if not self.last_turn:
            raise Illegal("a word is challenged once, before the next turn is taken")
        seat, points, words, squares = self.last_turn
        challenger = self.seat(by) if by else self.turn
        if by and challenger == seat:
            raise Illegal(f"it is {self.names[seat]}'s own word")
        what = words.partition(" ")[0] or "the word"
        cost = bonus or self.setup.options["challenge"]
        self.last_turn = None
        self.news = f"{self.names[seat]}: {what} stands"
        if verdict == "won":
            self.totals[seat] -= points
            self.board = board.with_tiles(self.board, [(square, " ") for square in squares])
            self.news = f"{self.names[seat]}: {what} is off"
        elif cost == "lose-turn" and challenger == self.turn:
            self.end_turn("lost a challenge")
        elif cost == "lose-turn":
            self.missing.append(challenger)
            self.news = f"{self.names[challenger]}: lost a challenge"
        elif cost != "free":
            points = whole_number(cost, "the bonus", 0, MOST_POINTS)
            self.totals[seat] += points
            self.news += f", +{points}"
        self.wrote = ((seat, "challenged:", "off" if verdict == "won" else "stands"),)

    def challengers(self) -> list[int]:
        """The people to choose between, in turn, where it matters who challenged."""
        if not self.last_turn or self.setup.options["challenge"] != "lose-turn":
            return []
        seats = [(self.turn + later) % len(self.names) for later in range(len(self.names))]
        seats = [at for at in seats if at != self.last_turn[0] and at not in self.setup.computers]
        return seats if len(self.names) > 2 and seats != [self.turn] else []

    def on_adjust(self, text: str) -> None:
        number, _, amount = text.partition(" ")
        seat, points = self.seat(number), whole_number(amount, "the points", -9999, 9999)
        self.totals[seat] += points
        self.news = f"{self.names[seat]}: {points:+d}"
        self.wrote = ((seat, "adjusted", f"{points:+d}"),)

    def on_turn(self, text: str) -> None:
        self.turn = self.seat(text)
        self.news = self.names[self.turn] + " to play"

    def on_left(self, text: str) -> None:
        self.finish(read_left(text, self.names))
        self.news = self.outcome

    def check_left(self, held: str) -> None:
        """For tiles as they are entered. A replay does not ask, so that old records open."""
        for kind, spare in zip(tiles.KINDS, board.unseen(self.board, held)):
            if spare < 0 and kind in held:
                most, down = tiles.COUNTS[tiles.KINDS.index(kind)], board.count(self.board, kind)
                name = "blank" if kind == tiles.BLANK else kind
                raise Illegal(f"no {name} is left: the set has {most}, and the board {down}")

    def finish(self, left: tuple[str, ...]) -> None:
        """Each loses the value of their tiles, and whoever went out gains it.

        In a tournament, whoever went out gains twice that value, and nobody loses.
        """
        worth = [int(cell) if is_digits(cell) else tiles.value(cell) for cell in left]
        out = left.index("-") if "-" in left else None
        doubled = out is not None and self.setup.options["ending"] == "tournament"
        for seat, points in enumerate(worth):
            if seat == out:
                self._settle(seat, "went out", sum(worth) * (2 if doubled else 1))
            elif not doubled:
                self._settle(seat, "held " + left[seat], -points)
        self._charge_overtime()
        self.tiles_left = left
        self.outcome = "nobody can play" if out is None else self.names[out] + " went out"

    def end(self, text: str) -> None:
        super().end(text)
        if not self.abandoned:
            self._charge_overtime()

    def _charge_overtime(self) -> None:
        for seat in range(len(self.names)):
            if self.time_penalty(seat):
                self._settle(seat, "overtime", -self.time_penalty(seat))

    def _settle(self, seat: int, why: str, points: int) -> None:
        self.totals[seat] += points
        self.ending.append((seat, why, points))
        self.wrote += ((seat, "then", f"{why} {points:+d}"),)

    def notes(self, side: int) -> list[str]:
        left, last = self.seconds_left(side), None if self.outcome else self.last_turn
        clock = [] if left is None or side == self.turn else [clock_text(left)]
        return clock + ([f"+{last[1]}"] if last and last[0] == side else [])

    def tasks(self) -> "list[Task]":
        return [] if self.outcome else [("Score", "score")]

    def rare_tasks(self) -> "list[Task]":
        return [("Challenge", "challenge")] * bool(self.last_turn) + [
            ("Pass", "pass"),
            ("Exchange", "exchange"),
            ("Last tiles", "left"),
            ("Whose turn", "turn"),
            ("Adjust a total", "adjust"),
        ]

    ask_score = ask_word = asking.score
    ask_play, ask_left = asking.play, asking.left
    ask_adjust, ask_challenge = asking.adjust, asking.challenge

    def ask_pass(self, ask: "Ask") -> str:
        return ask.word

    ask_exchange = ask_pass

    def amendments(self, line: str, what: str) -> "list[Task] | None":
        return [] if line.startswith(("pass", "exchange")) else super().amendments(line, what)

    def ask_turn(self, ask: "Ask") -> str:
        return f"turn {ask.choice('Whose turn?', '', self.names) + 1}"

    def has_sheet(self) -> bool:
        return True

    def entries_in(self, line: str) -> "list[Written]":
        return list(self.wrote)

    def without(self, line: str, seat: int) -> str:
        """A pass takes a word's place, so that later turns stay whose they were."""
        return timed("pass", split_time(line)[1]) if first_word(line)[0] in SCORING else NOTHING

    def swapped(self, line: str, seat: int, other: int) -> str:
        turn, seconds = split_time(line)
        word = first_word(turn)[0]
        if word in SCORING:
            return timed(f"{split_scorer(turn)[0]} by {other + 1}", seconds)
        return (
            timed(super().swapped(turn, seat, other), seconds) if word in ("left", "adjust") else ""
        )

    def random_move(self, chance: "Chance") -> str:
        """A legal event, with no regard for spelling."""
        roll, verdict = chance.below(20), "challenge " + chance.pick(("won", "lost"))
        if self.last_turn and roll < 2:
            return verdict
        if roll == 2:
            cells = [str(chance.below(20)) for _ in self.names]
            cells[self.turn] = chance.pick(("-", "QAT"))
            return "left " + " | ".join(cells)
        if roll < 9:
            score = f"score {chance.below(60)}"
            return chance.pick((score, score, "word QUIZ3 x2 Z3?A", "pass", "exchange 3"))
        return board.random_play(self.board, list(board.unseen_tiles(self.board)), chance)

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        if self.board != board.EMPTY or self.setup.mode == "play":
            rows = [" ".join(board.row(self.board, at).decode()) for at in range(board.SIZE)]
            seen["board"] = ["   " + " ".join(tiles.KINDS[: board.SIZE])] + [
                f"{at + 1:2d} {row}" for at, row in enumerate(rows)
            ]
        seen["news"] = self.news
        seen["clock"] = self.setup.number("clock")
        if self.setup.number("minutes"):
            seen["seconds_left"] = [self.seconds_left(at) for at in range(len(self.names))]
            seen["ending"] = [list(change) for change in self.ending]
        return seen

    def describe(self, line: str) -> str:
        return self.news if first_word(line)[0] in self.EVENTS else super().describe(line)
