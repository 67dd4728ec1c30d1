"""The computer's moves: an alpha-beta search that follows forced captures to their end."""

from ocky_core.games.suicide_chess import notation

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator

    from ocky_core.bots import Thought
    from ocky_core.chance import Chance
    from ocky_core.games.suicide_chess.position import Position

# Work is counted in units of about 0.1 ms of the board's time.
BUDGET = {"easy": 1_500, "strong": 23_000}
SLICE = 80
PER_POSITION, PER_MAN, PER_MOVE = 12, 2, 1
WIN = 10_000
DEEPEST = 14  # half-moves; each is a generator on the board's small stack
FREE_CHOICE, CHOICE_OF_CAPTURES = 4, 1  # what a move takes from the depth; a forced one is free


class Search:
    def __init__(self, budget: int) -> None:
        self.left = budget
        self._pause_at = budget - SLICE

    def value(
        self, position: "Position", depth: int, ply: int, low: int, high: int, theirs: int
    ) -> "Generator[None, None, int]":
        """For the side to move. `theirs` is how many moves the other side had to choose from."""
        moves = position.moves_of(position.movers)
        self.left -= PER_POSITION + PER_MAN * len(position.movers) + PER_MOVE * len(moves) // 2
        if not moves:
            return WIN - ply
        if self.left < self._pause_at:
            self._pause_at = self.left - SLICE
            yield
        forced = position.victim(moves[0])
        if forced and len(position.waiters) == 1:
            return ply + 1 - WIN
        if ply == DEEPEST or (depth <= 0 and not forced):
            return len(moves) - theirs
        if len(moves) > 1:
            depth -= CHOICE_OF_CAPTURES if forced else FREE_CHOICE
        for move in moves:
            if self.left < 0:
                break
            after = position.after(move)
            value = -(yield from self.value(after, depth, ply + 1, -high, -low, len(moves)))
            if value > low:
                low = value
                if low >= high:
                    break
        return low


def think(
    seen: "tuple[Position, int, bool]", level: str, chance: "Chance", words: object
) -> "Thought":
    position, moves_left, may_claim = seen
    moves = position.moves()
    chance.shuffle(moves)
    search = Search(BUDGET[level])
    best = depth = 0
    while len(moves) > 1 and search.left > 0 and abs(best) < WIN - DEEPEST - 1 and depth < 40:
        low = -WIN
        for move in list(moves):
            value = -(
                yield from search.value(position.after(move), depth, 1, -WIN, -low, len(moves))
            )
            if search.left < 0:
                break
            if value > low:
                best = low = value
                moves.remove(move)
                moves.insert(0, move)
        depth += FREE_CHOICE
    if may_claim and (best <= 0 or moves_left <= 0):
        return "claim"
    return "move " + notation.write(position, moves[0])
