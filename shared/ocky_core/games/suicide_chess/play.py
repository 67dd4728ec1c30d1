"""One game of suicide chess, refereed move by move. Seat 1 has White."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.game import Game
from ocky_core.games.suicide_chess import fen, notation, rules
from ocky_core.games.suicide_chess.position import BLACK, PAWN, Position, square_name, usual_start
from ocky_core.text import first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup

FIFTY_MOVES = 100  # half-moves
REPETITIONS = 3


class Rules(Game):
    PLAYERS = rules.Rules.PLAYERS
    OPTIONS = rules.Rules.OPTIONS
    HELP = rules.Rules.HELP
    BOT = rules.Rules.BOT
    EVENTS = ("move", "claim", "draw", "resign", "timeout", "forfeit")

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        start, promotion = setup.options["fen"], setup.options["promotion"]
        if start == "usual":
            position, self.halfmove_clock, self.move_number = usual_start(promotion), 0, 1
        else:
            position, self.halfmove_clock, self.move_number = fen.read(start, promotion)
            if not position.movers + position.opponents:
                raise Illegal("the FEN's board is empty")
        # The position, and the one before it, as plain data so that a snapshot can hold them.
        self.current = self.previous = position.fields()
        self.last_move = 0
        self.reversible_moves = b""  # start and target of each, since a capture or pawn move
        self._begin_turn(position)

    @property
    def position(self) -> Position:
        return Position(*self.current)

    def apply(self, line: str) -> None:
        super().apply(line)
        self.drawn = bool(self.outcome) and not any(self.totals) and self.named_winner is None

    def on_move(self, text: str) -> None:
        position = self.position
        move = notation.read(position, text, self.names[self.mover()])
        if position.victim(move) or position.board[move & 127] & 7 == PAWN:
            self.halfmove_clock, self.reversible_moves = 0, b""
        else:
            self.halfmove_clock += 1
            self.reversible_moves += bytes([move & 127, move >> 7])
        self.move_number += position.side == BLACK
        position = position.after(move)
        self.previous, self.last_move, self.current = self.current, move, position.fields()
        self._begin_turn(position)

    def _begin_turn(self, position: Position) -> None:
        self.turn = seat = self.mover()
        if not (position.movers and position.opponents):
            winner = 1 - seat if position.movers else seat
            self._win(winner, self.names[winner] + " has no men left")
        elif not position.can_move():
            more = len(position.movers) - len(position.opponents)
            stuck = self.names[seat] + " cannot move"
            if self.setup.options["stalemate"] == "wins":
                self._win(seat, stuck)
            elif more:
                self._win(seat if more < 0 else 1 - seat, stuck + ", and fewer men win")
            else:
                self.outcome, self.drawn = stuck + ", and the men are equal", True

    def _win(self, seat: int, reason: str) -> None:
        self.totals[seat] = 1
        self.outcome = reason

    def mover(self) -> int:
        return int(self.current[1] == BLACK)

    def repetitions(self) -> int:
        """How often this position has stood, found by taking the moves back."""
        present, trail = self.position.board, self.reversible_moves
        board = present[:]
        times = 1
        for at in range(len(trail) - 2, -1, -2):
            board[trail[at]], board[trail[at + 1]] = board[trail[at + 1]], 0
            if (len(trail) - at) % 4 == 0 and board == present:
                times += 1
        return times

    def grounds_for_draw(self) -> str:
        if self.halfmove_clock >= FIFTY_MOVES:
            return "the fifty-move rule"
        return "threefold repetition" if self.repetitions() >= REPETITIONS else ""

    def on_claim(self, text: str) -> None:
        if text.lower() not in ("", "draw"):
            raise NotUnderstood("nothing follows the word claim")
        self.outcome = self.grounds_for_draw()
        if not self.outcome:
            raise Illegal(
                "a draw may be claimed only when a position has come three times, or after fifty "
                "moves each with no capture or pawn move"
            )

    def on_draw(self, text: str) -> None:
        if text.lower() not in ("", "adjudged"):
            raise NotUnderstood("nothing follows the word draw, unless it is adjudged")
        if self.setup.computers:
            raise Illegal("the computer agrees to no draw; claim one when the rules allow")
        self.outcome = "a draw was " + (text.lower() or "agreed")

    def on_resign(self, text: str) -> None:
        self._lose(text, " resigned")

    def on_timeout(self, text: str) -> None:
        self._lose(text, " ran out of time")

    def on_forfeit(self, text: str) -> None:
        self._lose(text, " forfeited")

    def _lose(self, text: str, how: str) -> None:
        seat = self.seat(text) if text else self.mover()
        self._win(1 - seat, self.names[seat] + how)

    def event(self, move: int) -> str:
        return "move " + notation.write(self.position, move)

    def last_written(self) -> str:
        return notation.write(Position(*self.previous), self.last_move) if self.last_move else ""

    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        moves = sorted(self.event(move) for move in self.position.moves())
        return moves + ["claim"] * bool(self.grounds_for_draw())

    def random_move(self, chance: "Chance") -> str:
        if self.grounds_for_draw():
            return "claim"
        return self.event(chance.pick(self.position.moves()))

    def seen_by(self, seat: int) -> tuple[Position, int, bool, str]:
        """The position, half-moves left of the fifty, any claim, and the stalemate rule."""
        left, stalemate = FIFTY_MOVES - self.halfmove_clock, self.setup.options["stalemate"]
        return self.position, left, bool(self.grounds_for_draw()), stalemate

    def remark(self, side: int) -> str:
        return ("White", "Black")[side]

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        """`captures` are the compulsory moves, if any; `victims`, what they take."""
        seen = super().view(seat)
        position = self.position
        forced = [] if self.outcome else [one for one in position.moves() if position.victim(one)]
        seen["board"] = position.ranks()
        seen["captures"] = sorted(notation.write(position, move) for move in forced)
        seen["victims"] = sorted({square_name(position.victim(move)) for move in forced})
        seen["claim"] = "" if self.outcome else self.grounds_for_draw()
        return seen

    def describe(self, line: str) -> str:
        word = first_word(line)[0]
        if word == "move":
            return f"{self.names[1 - self.mover()]} played {self.last_written()}"
        if word == "claim":
            return "a draw was claimed by " + self.outcome
        return self.outcome if word in self.EVENTS else super().describe(line)
