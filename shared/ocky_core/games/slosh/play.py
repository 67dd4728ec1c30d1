"""Slosh, dealt and refereed. A turn is your own arm first, and then an open one."""

from ocky_core.chance import nth_shuffle
from ocky_core.errors import Illegal
from ocky_core.games.slosh import rules, tiles
from ocky_core.games.slosh.rules import HAND_SIZE
from ocky_core.parts.dealing import shuffled, without
from ocky_core.parts.picture import squared
from ocky_core.text import counted, first_word, nothing_follows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup

SEATS = 4


class Rules(rules.Rules):
    EVENTS = ("play", "slosh", "pass")
    SECRETS = True

    turn: int

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.shuffles = 0
        self.last_player = 0  # who last played or passed
        self.last_hands: tuple[bytes, ...] = ()  # what each held when the last hand ended
        self._deal()

    def _deal(self) -> None:
        opener = bytes([tiles.tile_of(self.double(), self.double())])
        dealt = SEATS * HAND_SIZE
        order = b""
        while opener not in order[:dealt]:
            self.shuffles += 1
            order = shuffled(nth_shuffle(self.setup.seed, self.shuffles), tiles.SET)
        self.hands = [
            bytes(sorted(order[at : at + HAND_SIZE])) for at in range(0, dealt, HAND_SIZE)
        ]
        self.sleeping = order[dealt:]  # the four tiles that are not dealt
        self.turn = order.index(opener) // HAND_SIZE
        self.arms = [b""] * SEATS  # the double's number, then each tile's outer end
        self.open_arm: int | None = None
        self.has_played = False  # on their own arm, this turn
        self.misses = 0  # turns in a row with no tile laid

    def own_fits(self) -> bytes:
        """The tiles that fit the player's own arm. If there are any, one must be laid."""
        hand, arm = self.hands[self.turn], self.arms[self.turn]
        if not arm:
            return bytes([tiles.tile_of(self.double(), self.double())])
        return b"" if self.has_played else tiles.matching(hand, arm[-1])

    def open_fits(self) -> bytes:
        """The tiles that the player may lay on the open arm. Their own arm comes first."""
        if self.open_arm is None or self.own_fits():
            return b""
        return tiles.matching(self.hands[self.turn], self.arms[self.open_arm][-1])

    def on_play(self, text: str) -> None:
        tile, seat = tiles.read_tile(text), self.turn
        if self.has_played:
            raise Illegal(f"{self.names[seat]} has had their own arm: slosh a tile, or pass")
        if self.arms[seat]:
            self._extend(seat, tile)
        elif tile == self.own_fits()[0]:
            self.hands[seat] = without(self.hands[seat], tile)
            self.arms = [bytes([self.double()])] * SEATS
        else:
            raise Illegal(f"{self.names[seat]} must lead {tiles.name(self.own_fits()[0])}")
        self.last_player, self.has_played, self.misses = seat, True, 0
        # The turn stays whether or not a tile fits the open arm, so that nothing is given away.
        if self.open_arm is None or not self.hands[seat]:
            self._end_turn()

    def on_slosh(self, text: str) -> None:
        tile = tiles.read_tile(text)
        if self.open_arm is None:
            raise Illegal("no arm is open: one opens only just after its owner misses")
        self._own_arm_first()
        self._extend(self.open_arm, tile)
        self.misses = 0
        self._end_turn()

    def on_pass(self, text: str) -> None:
        nothing_follows("pass", text)
        self._own_arm_first()
        if not self.has_played:
            self.misses += 1
        self._end_turn()

    def _own_arm_first(self) -> None:
        if self.own_fits():
            raise Illegal(f"{self.names[self.turn]} can play on their own arm, so must")

    def _extend(self, owner: int, tile: int) -> None:
        end, hand = self.arms[owner][-1], self.hands[self.turn]
        if end not in (tile >> 3, tile & 7):
            raise Illegal(f"{self.names[owner]}'s arm ends in {end}, so the tile must have a {end}")
        if bytes([tile]) not in hand:
            raise Illegal(f"{self.names[self.turn]} does not hold {tiles.name(tile)}")
        self.hands[self.turn] = without(hand, tile)
        self.arms[owner] += bytes([tiles.far_end(tile, end)])

    def _end_turn(self) -> None:
        self.last_player = seat = self.turn
        if self.hands[seat] and self.misses < SEATS:
            self.open_arm = None if self.has_played else seat
            self.has_played = False
            self.turn = (seat + 1) % SEATS
            return
        self.last_hands = tuple(self.hands)
        self.on_round("|".join([str(tiles.spots(hand)) if hand else "-" for hand in self.hands]))
        if not self.outcome:
            self._deal()

    def points(self, seat: int, cell: str) -> int:
        """The device's own count needs no checking."""
        return 0 if cell == "-" else int(cell)

    def legal_moves(self) -> list[str]:
        if self.outcome:
            return []
        own = ["play " + tiles.name(tile) for tile in self.own_fits()]
        return own or ["slosh " + tiles.name(tile) for tile in self.open_fits()] + ["pass"]

    def random_move(self, chance: "Chance") -> str:
        return chance.pick(self.legal_moves())

    def seen_by(self, seat: int) -> dict[str, object]:
        acting = seat == self.turn
        return {
            "hand": self.hands[seat],
            "end": self.arms[seat][-1] if self.arms[seat] else self.double(),
            "own": self.own_fits() if acting else b"",
            "open": self.open_fits() if acting else b"",
        }

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen["board"] = squared(self._cross_lines())
        seen["arms"] = [list(arm) for arm in self.arms]
        seen["open"] = self.open_arm
        seen["unscored"] = []
        seen["sizes"] = [len(hand) for hand in self.hands]
        seen["scored"] = [
            {"tiles": [tiles.name(tile) for tile in self.last_hands[other]], "points": gain}
            for other, _, gain in self.latest
        ]
        if seat is not None:
            seen["hand"] = [tiles.name(tile) for tile in self.hands[seat]]
            fits = self.own_fits() or self.open_fits()
            seen["playable"] = [tiles.name(tile) for tile in fits if seat == self.turn]
        return seen

    def _cross_lines(self) -> list[str]:
        """The layout as text. Seat 1's arm runs down, and the others follow clockwise."""
        double = self.double()
        down, left, up, right = (
            [(arm[at], arm[at + 1]) for at in range(len(arm) - 1)] for arm in self.arms
        )
        west = "".join([f"[{outer}|{inner}]" for inner, outer in reversed(left)])
        east = "".join([f"[{inner}|{outer}]" for inner, outer in right])
        margin = " " * len(west)
        lines = [margin + f"[{outer}/{inner}]" for inner, outer in reversed(up)]
        lines.append(west + (f"<{double}|{double}>" if self.arms[0] else "< | >") + east)
        lines += [margin + f"[{inner}/{outer}]" for inner, outer in down]
        lines.append("")
        for seat, arm in enumerate(self.arms):
            held = counted(len(self.hands[seat]), "tile")
            needs = f", needs {arm[-1]}" if arm else ""
            opened = ", OPEN to " + self.names[self.turn] if seat == self.open_arm else ""
            lines.append("v<^>"[seat] + f" {self.names[seat]}: {held}{needs}{opened}")
        return lines

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word not in self.EVENTS:
            return super().describe(line)
        if self.just_scored():
            return ("" if b"" in self.last_hands else "all four miss: ") + self.hand_result()
        name = self.names[self.last_player]
        if word == "pass":
            return name + (" misses" if self.open_arm == self.last_player else " is done")
        verb = " sloshes " if word == "slosh" else " plays "
        led = max(len(arm) for arm in self.arms) == 1
        return name + (" leads " if led else verb) + tiles.name(tiles.read_tile(rest))
