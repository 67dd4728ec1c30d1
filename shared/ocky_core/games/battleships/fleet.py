"""Squares, ships, and where a fleet may lie.

A square is row * 10 + column, and a ship is the bytes of its squares.
"""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.text import is_digits, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from ocky_core.chance import Chance

Ship = bytes
SIZE = 10
SQUARES = SIZE * SIZE
COLUMNS = "ABCDEFGHIJ"
LENGTHS = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
KINDS = ("", "submarine", "destroyer", "cruiser", "battleship")  # by length
UNKNOWN, MISS, HIT, SUNK = 0, 1, 2, 3  # what the shots so far say of a square


def read_square(text: str) -> int:
    column, row = text[:1].upper(), text[1:]
    if not column or column not in COLUMNS or not is_digits(row) or not 1 <= int(row) <= SIZE:
        raise NotUnderstood(f"{quoted(text)} is not a square: they run from A1 to J10")
    return (int(row) - 1) * SIZE + COLUMNS.index(column)


def square_name(square: int) -> str:
    return COLUMNS[square % SIZE] + str(square // SIZE + 1)


def ship_at(square: int, length: int, down: bool) -> "Ship | None":
    """The ship that starts there, unless it would leave the grid."""
    if (square // SIZE if down else square % SIZE) + length > SIZE:
        return None
    step = SIZE if down else 1
    return bytes(range(square, square + length * step, step))


def read_ship(text: str) -> Ship:
    start, dash, finish = text.partition("-")
    first, last = sorted((read_square(start), read_square(finish if dash else start)))
    if first // SIZE == last // SIZE:
        ship = bytes(range(first, last + 1))
    elif first % SIZE == last % SIZE:
        ship = bytes(range(first, last + 1, SIZE))
    else:
        raise Illegal(f"{text.upper()} must lie across or down")
    if len(ship) > LENGTHS[0]:
        raise Illegal(f"{text.upper()} is {len(ship)} squares long; no ship has more than 4")
    return ship


def ship_name(ship: Ship) -> str:
    return square_name(ship[0]) + ("-" + square_name(ship[-1]) if len(ship) > 1 else "")


def beside(square: int) -> list[int]:
    """Above, below, left and right."""
    row, column = divmod(square, SIZE)
    steps = ((row > 0, -SIZE), (row < SIZE - 1, SIZE), (column > 0, -1), (column < SIZE - 1, 1))
    return [square + step for on_grid, step in steps if on_grid]


def within(reach: int, ship: Ship, other: Ship) -> bool:
    """Whether two ships come that close, corners included. A reach of 0 is an overlap."""
    return (
        ship[0] // SIZE - reach <= other[-1] // SIZE
        and other[0] // SIZE - reach <= ship[-1] // SIZE
        and ship[0] % SIZE - reach <= other[-1] % SIZE
        and other[0] % SIZE - reach <= ship[-1] % SIZE
    )


def obstacle(ship: Ship, others: "Sequence[Ship]", touching: bool) -> "Ship | None":
    """A ship among the others that is in this one's way."""
    for other in others:
        if within(0 if touching else 1, ship, other):
            return other
    return None


def check_room(ship: Ship, others: "Sequence[Ship]", touching: bool) -> None:
    other = obstacle(ship, others, touching)
    if other is not None:
        fault = "overlaps" if within(0, ship, other) else "may not touch"
        raise Illegal(f"{ship_name(ship)} {fault} {ship_name(other)}")


def read_fleet(text: str, touching: bool) -> tuple[Ship, ...]:
    ships: list[Ship] = []
    for word in text.replace(",", " ").replace("–", "-").replace(" - ", "-").split():
        ship = read_ship(word)
        check_room(ship, ships, touching)
        ships.append(ship)
    lengths = [len(ship) for ship in ships]
    for length in (4, 3, 2, 1):
        if lengths.count(length) != LENGTHS.count(length):
            raise Illegal(
                "a fleet has 1 battleship (4 squares), 2 cruisers (3), 3 destroyers (2) and 4 "
                f"submarines (1); this one has {lengths.count(length)} of length {length}"
            )
    return tuple(ships)


def random_fleet(chance: "Chance", touching: bool) -> list[Ship]:
    ships: list[Ship] = []
    while len(ships) < len(LENGTHS):
        # Longest first, so even without touching there is always room for the next.
        ship = ship_at(chance.below(SQUARES), LENGTHS[len(ships)], chance.below(2) == 1)
        if ship is not None and obstacle(ship, ships, touching) is None:
            ships.append(ship)
    return ships


def fleet_event(seat: int, ships: "Sequence[Ship]") -> str:
    return f"fleet {seat + 1} " + " ".join(ship_name(ship) for ship in ships)


def lengths_afloat(wrecks: "tuple[Ship, ...]") -> list[int]:
    lengths = list(LENGTHS)
    for wreck in wrecks:
        lengths.remove(len(wreck))
    return lengths


def ships_through(
    square: int, marks: bytes, wrecks: "tuple[Ship, ...]", touching: bool
) -> list[Ship]:
    """Every ship still afloat that could cover the square, longest first."""
    hits = [bytes([at]) for at in range(SQUARES) if marks[at] == HIT]
    found: list[Ship] = []
    for length in sorted(set(lengths_afloat(wrecks)), reverse=True):
        for step in (1, SIZE):
            for start in range(square, max(-1, square - length * step), -step):
                ship = ship_at(start, length, step == SIZE)
                if ship is None or ship in found or square not in list(ship):
                    continue
                if any(marks[at] == MISS for at in ship) or obstacle(ship, wrecks, touching):
                    continue
                others = [hit for hit in hits if hit not in ship]
                if touching or not any(within(1, ship, hit) for hit in others):
                    found.append(ship)
    return found


def possible_answers(
    square: int, marks: bytes, wrecks: "tuple[Ship, ...]", touching: bool
) -> tuple[bool, list[Ship]]:
    """Whether a shot there could be a plain hit, and the ships that it could sink."""
    ships = ships_through(square, marks, wrecks, touching)
    sinkable = [ship for ship in ships if all(at == square or marks[at] == HIT for at in ship)]
    return len(sinkable) < len(ships), sinkable
