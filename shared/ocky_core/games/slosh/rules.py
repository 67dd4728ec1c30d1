"""Slosh, played with real dominoes: the opening double, the spots and the accounts."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.games.slosh import tiles
from ocky_core.options import FIRST_DEALER, Choice, Number
from ocky_core.rounds import RoundGame
from ocky_core.text import WENT_OUT, first_word, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup

HAND_SIZE = 6
DOUBLES = (4, 5, 6, 0, 1, 2, 3)
ALL_SPOTS = tiles.spots(tiles.SET)
MOST_SPOTS = 61  # on the six heaviest tiles


class Rules(RoundGame):
    PLAYERS = (4, 4)
    EVENTS: tuple[str, ...] = ("round", "score", "dealer")
    OPTIONS = (
        Choice("stakes", "Stakes", "spots", "wins"),
        Number("hands", "Hands", "7", 1, 99),
        Number(FIRST_DEALER.key, FIRST_DEALER.label, "1", 1, 4).only_in("table"),
    )
    PLAY = "play"
    BOT = "bot"
    ROUND = "Hand"
    GOES_OUT = True
    LEAST = 0
    HELD = "spots left"
    RANKS = tuple([tiles.name(tile) for tile in tiles.SET])
    HELP = (
        "Four players get six tiles each from a double-six set; four stay out.",
        "The opening double is 4-4, then 5-5, 6-6, 0-0, 1-1, 2-2 and 3-3. Its holder leads it; "
        "if nobody has it, redeal.",
        "Its four sides start an arm for each player. Play on your own arm, matching its end.",
        "If you cannot, you miss, and the player on your left may play on your arm as well as "
        "their own. The first with no tiles wins.",
        "House rules: for spots, each loser pays the winner their spots; for wins, a hand is "
        "worth 1. Highest after 7 hands wins.",
        "An arm is open only on the turn straight after its owner missed. Someone who misses may "
        "still use an open arm.",
        "If all four miss in a row, the fewest spots wins and is paid in full. A tie for fewest "
        "voids the hand, and its double is led again.",
    )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.gains: tuple[int, ...] = ()  # from the last hand
        self.hand_winner: int | None = None  # of the last hand, unless it was void

    @staticmethod
    def terms(setup: "Setup") -> "tuple[int | None, int | None]":
        return None, setup.number("hands")

    def double(self) -> int:
        """The number on this hand's opening double."""
        return DOUBLES[(self.round - 1) % len(DOUBLES)]

    def points(self, seat: int, cell: str) -> int:
        """The spots in a cell. What they cost is known only when all four are in."""
        name = self.names[seat]
        if not cell.strip(", "):
            raise NotUnderstood(f"{name}'s cell is empty: give the tiles, their spots or - for out")
        if cell in WENT_OUT:
            for other, other_cell, _ in self.cells:
                if other_cell in WENT_OUT:
                    raise self.second_out(other, seat, "tiles")
            return 0
        held = _tiles_in(cell)
        self._check_tiles(name, held)
        spots = tiles.spots(held) if held else whole_number(cell, name + "'s spots", 0, MOST_SPOTS)
        others = [done[2] for done in self.cells if done[1] not in WENT_OUT]
        if not spots and 0 in others:
            raise Illegal(f"{name} cannot hold 0 spots too: there is only one 0-0")
        most = ALL_SPOTS - 2 * self.double()
        if spots + sum(others) > most:
            raise Illegal(f"the hands add up to {spots + sum(others)}, but the set leaves {most}")
        return spots

    def _check_tiles(self, name: str, held: bytes) -> None:
        if len(held) > HAND_SIZE:
            raise Illegal(f"{name} cannot hold {len(held)} tiles: a hand has {HAND_SIZE}")
        listed = list(held)
        for _, cell, _ in self.cells if held else ():
            listed += list(_tiles_in(cell))
        for tile in held:
            if tile == tiles.tile_of(self.double(), self.double()):
                raise Illegal(f"{name} cannot hold {tiles.name(tile)}: it opened this hand")
            if listed.count(tile) > 1:
                raise Illegal(f"{name} cannot hold a second {tiles.name(tile)}: the set has one")

    def credit(self, seat: int, cell: str) -> None:
        self.latest.append((seat, cell, self.points(seat, cell)))

    def after_round(self) -> None:
        # Going out beats holding the 0-0.
        held = [-1 if cell in WENT_OUT else spots for _, cell, spots in sorted(self.cells)]
        gains = [0] * len(held)
        self.hand_winner = held.index(min(held)) if held.count(min(held)) == 1 else None
        if self.hand_winner is None:
            self.round -= 1  # a void hand does not count
        elif self.setup.options["stakes"] == "wins":
            gains[self.hand_winner] = 1
        else:
            gains = [0 if seat == self.hand_winner else -spots for seat, spots in enumerate(held)]
            gains[self.hand_winner] = -sum(gains)
        self.gains = tuple(gains)
        self.totals = [total + gain for total, gain in zip(self.totals, gains)]
        self.latest = [(seat, cell, gains[seat]) for seat, cell, _ in self.latest]
        if self.round == self.rounds:
            self.outcome = "the last hand is played"

    def hand_result(self) -> str:
        """Who won the last hand, in words."""
        if self.hand_winner is None:
            return "a tie for fewest voids the hand"
        paid = f", +{self.gains[self.hand_winner]}" * (self.setup.options["stakes"] == "spots")
        return self.names[self.hand_winner] + " wins the hand" + paid

    def highest_cell(self) -> int:
        return MOST_SPOTS

    def caption(self) -> str:
        return f"lead {self.double()}-{self.double()}"

    def notes(self, side: int) -> list[str]:
        if not self.just_scored() or self.outcome:
            return []
        return ["void" if self.hand_winner is None else self.gain_text(self.gains[side])]

    def random_cell(self, chance: "Chance") -> str:
        return str(1 + chance.below(30))

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen.update({"double": self.double(), "hands": self.rounds})
        return seen

    def describe(self, line: str) -> str:
        if first_word(line)[0] == "round":
            return self.hand_result()
        return super().describe(line) + (": " + self.hand_result() if self.just_scored() else "")


def _tiles_in(cell: str) -> bytes:
    """The tiles that a cell lists, or none if it gives their sum."""
    if not cell.lstrip("+-−–—").strip("0123456789"):
        return b""
    return bytes([tiles.read_tile(word) for word in cell.replace(",", " ").split()])
