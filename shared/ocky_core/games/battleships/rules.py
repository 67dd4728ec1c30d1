"""Battleships. A seat that gives no fleet keeps it on paper and answers each shot aloud."""

from ocky_core.errors import Ambiguous, Illegal, NotUnderstood
from ocky_core.game import Game
from ocky_core.games.battleships import fleet
from ocky_core.games.battleships.fleet import (
    HIT,
    KINDS,
    LENGTHS,
    MISS,
    SIZE,
    SQUARES,
    SUNK,
    UNKNOWN,
    Ship,
    ship_name,
    square_name,
)
from ocky_core.options import Choice, Number
from ocky_core.text import first_word, listing, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.chance import Chance
    from ocky_core.setup import Setup


class Rules(Game):
    PLAYERS = (2, 2)
    EVENTS = ("fleet", "fire")
    OPTIONS = (
        Choice("follow-up", "After a hit", "adjacent", "anywhere", "none"),
        Choice("touching", "Ships touch", "yes", "no"),
        Number("keeper", "Has the device", "1", 1, 2).only_in("table"),
    )
    FIRST_MODE = "play"
    BOT = "bot"
    SECRETS = True
    HELP = (
        "Each fleet has a battleship (4 squares), two cruisers (3), three destroyers (2) and four "
        "submarines (1), lying across or down.",
        "Call a square. A hit earns another shot; a miss passes the turn. The kind of ship is "
        "told only when it sinks. Sink the whole fleet to win.",
        "House rules: after a hit that sinks nothing, the next shot must be directly beside a hit "
        "on a ship still afloat. Ships may touch. No square is shot twice. The score is ships "
        "sunk.",
    )

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.touching = setup.options["touching"] == "yes"
        self.attacker = 0
        self.turn = 0
        # Each of these is indexed by the seat whose grid it is.
        self.fleets: list[tuple[Ship, ...]] = [(), ()]
        self.wrecks: list[tuple[Ship, ...]] = [(), ()]
        self.marks = [bytes(SQUARES), bytes(SQUARES)]
        self.must_follow = False  # whether the next shot must be beside a hit
        self.last_targets = [44, 44]  # where each seat last fired, or the middle of the grid
        self.last_shot: tuple[int, int, str] | None = None  # who fired, where, and the answer

    def to_place(self) -> "int | None":
        """The seat whose fleet is needed before any shot."""
        if self.setup.mode == "table":
            return None if any(self.fleets) else int(self.setup.options["keeper"]) - 1
        return self.fleets.index(()) if () in self.fleets else None

    def to_act(self) -> "int | None":
        placing = self.to_place()
        return super().to_act() if placing is None or self.outcome else placing

    def seen_by(self, seat: int) -> "Game":
        seen = self.copy()
        if seen.fleets[1 - seat]:
            seen.fleets[1 - seat] = (b"",)  # shows that it is placed, but not where
        return seen

    def on_fleet(self, text: str) -> None:
        number, _, ships = text.partition(" ")
        seat = self.seat(number)
        if self.fleets[seat]:
            raise Illegal(f"{self.names[seat]}'s fleet is already placed")
        if self.last_shot:
            raise Illegal("fleets are placed before the first shot")
        self.fleets[seat] = fleet.read_fleet(ships, self.touching)

    def targets(self) -> list[int]:
        """The squares that the next shot may go to."""
        marks = self.marks[1 - self.attacker]
        if not self.must_follow:
            return [square for square in range(SQUARES) if marks[square] == UNKNOWN]
        found: list[int] = []
        for hit in self._open_hits():
            found += [at for at in fleet.beside(hit) if marks[at] == UNKNOWN and at not in found]
        return found

    def _open_hits(self) -> list[int]:
        return [at for at, mark in enumerate(self.marks[1 - self.attacker]) if mark == HIT]

    def check_shot(self, square: int) -> None:
        name = self.names[self.attacker]
        missing = self.to_place()
        if missing is not None:
            raise Illegal(f"{self.names[missing]}'s fleet must be placed before the first shot")
        if self.marks[1 - self.attacker][square] != UNKNOWN:
            raise Illegal(f"{name} has already fired at {square_name(square)}")
        if self.must_follow and square not in self.targets():
            hits = [square_name(hit) for hit in self._open_hits()]
            raise Illegal(
                f"{name} hit {listing(hits, 'and')}, so the next shot must be beside "
                + ("it: " if len(hits) == 1 else "one of them: ")
                + listing([square_name(at) for at in self.targets()])
            )

    def answers(self, square: int) -> list[str]:
        """What a defender on paper could truthfully answer to a shot there."""
        defender = 1 - self.attacker
        marks, wrecks = self.marks[defender], self.wrecks[defender]
        can_hit, sinkable = fleet.possible_answers(square, marks, wrecks, self.touching)
        return ["miss"] + ["hit"] * can_hit + ["sunk " + ship_name(ship) for ship in sinkable]

    def on_fire(self, text: str) -> None:
        name, _, said = text.partition(" ")
        square = fleet.read_square(name)
        self.check_shot(square)
        defender = 1 - self.attacker
        answer = self._answer(square, said)
        marks = bytearray(self.marks[defender])
        marks[square] = MISS if answer == "miss" else HIT
        if answer.startswith("sunk"):
            wreck = fleet.read_ship(answer[5:])
            for at in wreck:
                marks[at] = SUNK
            self.wrecks[defender] += (wreck,)
            self.totals[self.attacker] += 1
            answer = KINDS[len(wreck)] + " sunk"
        self.marks[defender] = bytes(marks)
        self.last_targets[self.attacker] = square
        self.last_shot = (self.attacker, square, answer)
        follow_up = self.setup.options["follow-up"]
        self.must_follow = answer == "hit" and follow_up == "adjacent"
        if self.totals[self.attacker] == len(LENGTHS):
            self.outcome = self.names[defender] + "'s fleet is sunk"
        elif answer == "miss" or follow_up == "none":
            self.turn = self.attacker = defender

    def _answer(self, square: int, said: str) -> str:
        """The defender's answer in full, from the fleet if we hold it or else from `said`."""
        defender = 1 - self.attacker
        where = square_name(square)
        word, ship = first_word(said)
        if word not in ("", "miss", "hit", "sunk") or (ship and word != "sunk"):
            raise NotUnderstood(f"the answer to a shot is miss, hit or sunk, not {quoted(said)}")
        if self.fleets[defender]:
            possible = [self._true_answer(square)]
        elif not said:
            raise NotUnderstood(
                f"{self.names[defender]} has given no fleet, so give the answer too: "
                f"fire {where} miss, hit or sunk"
            )
        else:
            possible = ["miss"] if word == "miss" else self.answers(square)
        said = word + (" " + ship_name(fleet.read_ship(ship)) if ship else "")
        fitting = [one for one in possible if said in ("", one, first_word(one)[0])]
        if len(fitting) > 1:
            raise Ambiguous(f"say which ship went down at {where}: {listing(fitting)}")
        if not fitting:
            raise Illegal(f"the answer at {where} cannot be {said}; it is {listing(possible)}")
        return fitting[0]

    def _true_answer(self, square: int) -> str:
        marks = self.marks[1 - self.attacker]
        for ship in self.fleets[1 - self.attacker]:
            if bytes([square]) in ship:
                sinks = all(at == square or marks[at] == HIT for at in ship)
                return "sunk " + ship_name(ship) if sinks else "hit"
        return "miss"

    def legal_moves(self) -> list[str]:
        if self.outcome or self.to_place() is not None:
            return []
        if self.fleets[1 - self.attacker]:
            return ["fire " + square_name(at) for at in self.targets()]
        return [
            f"fire {square_name(at)} {one}" for at in self.targets() for one in self.answers(at)
        ]

    def random_move(self, chance: "Chance") -> str:
        seat = self.to_place()
        if seat is not None:
            return fleet.fleet_event(seat, fleet.random_fleet(chance, self.touching))
        targets = self.targets()
        if not targets:  # a defender on paper has given answers that cannot all be true
            return "end"
        square = chance.pick(targets)
        answer = "" if self.fleets[1 - self.attacker] else " " + chance.pick(self.answers(square))
        return "fire " + square_name(square) + answer

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        """`waters` has ten rows for each seat: . unknown, o miss, x hit, # sunk, S own ship."""
        seen = super().view(seat)
        waters = []
        for owner in (0, 1):
            own = b"".join(self.fleets[owner]) if owner == seat else b""
            signs = "".join(
                "S" if mark == UNKNOWN and bytes([at]) in own else ".ox#"[mark]
                for at, mark in enumerate(self.marks[owner])
            )
            waters.append([signs[at : at + SIZE] for at in range(0, SQUARES, SIZE)])
        seen["waters"] = waters
        return seen

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word == "fleet":
            return self.names[self.seat(rest.partition(" ")[0])] + "'s fleet"
        if word == "fire" and self.last_shot:
            seat, square, answer = self.last_shot
            return f"{self.names[seat]} fired at {square_name(square)}: {answer}"
        return super().describe(line)
