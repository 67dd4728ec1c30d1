"""A small seeded generator, so that every interpreter deals the same cards."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    Item = TypeVar("Item")

# Wichmann and Hill's three generators (Applied Statistics algorithm AS 183). Their products stay
# far below 2**30, so nothing allocates on the board. Records depend on this sequence.
_M1 = 30269  # not in a tuple, where a frozen number above 8,191 becomes a slow, long integer
_M2 = 30307
_M3 = 30323
_SPAN = 1 << 15
SEEDS = 1 << 30


class Chance:
    def __init__(self, seed: int) -> None:
        self._a = seed % (_M1 - 1) + 1
        self._b = seed // 7 % (_M2 - 1) + 1
        self._c = seed // _M1 % (_M3 - 1) + 1
        for _ in range(4):  # neighbouring seeds start close together
            self._next()

    def _next(self) -> int:
        self._a = a = self._a * 171 % _M1
        self._b = b = self._b * 172 % _M2
        self._c = c = self._c * 170 % _M3
        return ((a << 15) // _M1 + (b << 15) // _M2 + (c << 15) // _M3) & _SPAN - 1

    def below(self, bound: int) -> int:
        """A number from 0 up to `bound`, which is at most 32,768."""
        fair = _SPAN - _SPAN % bound
        while True:
            value = self._next()
            if value < fair:
                return value % bound

    def pick(self, items: "Sequence[Item]") -> "Item":
        return items[self.below(len(items))]

    def shuffle(self, items: "list[Item]") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]


def nth_shuffle(seed: "int | None", number: int) -> Chance:
    """The chance for one of a game's shuffles, so that the state need only count them."""
    return Chance(((seed or 0) + 1_000_003 * number) % SEEDS)
