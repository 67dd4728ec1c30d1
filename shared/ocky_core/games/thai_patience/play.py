"""'Thai' Patience, dealt and refereed."""

from ocky_core import bots
from ocky_core.chance import Chance
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.game import Game
from ocky_core.games.thai_patience import ends, rules, solver
from ocky_core.parts import cards
from ocky_core.parts.cards import all_shown
from ocky_core.parts.picture import squared
from ocky_core.text import counted, first_word, listing, nothing_follows, quoted, whole_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.setup import Setup

    Seen = tuple[bytes, bytes, bool]  # the row, the cards to come in sorted order, `undealt`

CARDS_IN_A_LINE = 9


class Rules(Game):
    """The score is the cards left, in the row or still to be turned."""

    PLAYERS = rules.Rules.PLAYERS
    OPTIONS = rules.Rules.OPTIONS
    HELP = rules.Rules.HELP
    BOT = rules.Rules.BOT
    EVENTS = ("turn", "take", "stop", "deal")

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.lowest_wins = True
        self.turn = 0
        # A winnable pack takes a search to find, so it comes in an event and replay only reads it.
        self.undealt = setup.options["deals"] == "winnable"
        self.pack = cards.PACK if self.undealt else cards.shuffled(Chance(setup.seed or 0))
        self.stock = self.pack
        self.row = b""
        self.moves = b""  # a way of removing, or TURN, for each so far
        self.taken = b""  # the last three removed
        self.stopped = False
        self.totals = [len(self.pack)]

    def ways(self) -> list[int]:
        """The removals that the row allows."""
        row = self.row
        return ends.open_ways(ends.weights(row if len(row) < 7 else row[:3] + row[-3:]))

    def turns_to_removal(self) -> int:
        """How many cards to turn until one allows a new removal."""
        row = ends.weights(self.row)
        for count, weight in enumerate(ends.weights(self.stock), 1):
            row += bytes([weight])
            if ends.open_ways(row) not in ([], [ends.FIRST_THREE]):
                return count
        return len(self.stock)

    def on_deal(self, text: str) -> None:
        """Gives the pack's order, and turns its first card."""
        if self.moves:
            raise Illegal("the pack is dealt before the first card is turned")
        pack = bytes([cards.read_card(word) for word in text.replace(",", " ").split()])
        missing = [cards.shown(card) for card in set(cards.PACK) - set(pack)]
        if missing or len(pack) != len(cards.PACK):
            fault = min(missing) + " is missing" if missing else f"this has {len(pack)}"
            raise Illegal(f"a deal lists each of the 52 cards once; {fault}")
        self.pack = self.stock = pack
        self.undealt = False
        self.on_turn("")

    def on_turn(self, text: str) -> None:
        if self.undealt:
            raise Illegal("with deals: winnable, a deal that lists the 52 cards comes first")
        if not self.stock:
            raise Illegal("every card is turned: remove three, or stop")
        count = whole_number(text, "the cards to turn", 1, len(self.stock)) if text else 1
        self.row += self.stock[:count]
        self.stock = self.stock[count:]
        self.moves += bytes([ends.TURN]) * count

    def on_take(self, text: str) -> None:
        name = text.lower().replace(" ", "-")
        if name not in ends.WAYS:
            raise NotUnderstood(f"take {listing(ends.WAYS)}, not {quoted(text)}")
        if len(self.row) < 3:
            raise Illegal(f"three cards go at a time, and the row has {len(self.row)}")
        way = ends.WAYS.index(name)
        self.taken = ends.three(self.row, way)
        if not ends.total(self.taken):
            raise Illegal(f"{all_shown(self.taken)} do not total 10, 20 or 30")
        self.row = ends.after(self.row, way)
        self.moves += bytes([way])
        self.totals[0] -= 3

    def on_stop(self, text: str) -> None:
        """Gives up, and looks at the cards that were to come."""
        nothing_follows("stop", text)
        self.stopped = True

    def won(self) -> bool:
        return not self.stock and len(self.row) == rules.Rules.WON

    def apply(self, line: str) -> None:
        super().apply(line)
        if not self.outcome and (self.stopped or not (self.stock or self.ways())):
            self.outcome = counted(self.totals[0], "card") + " left"
        self.drawn = bool(self.outcome) and not self.won()

    def legal_moves(self) -> list[str]:
        if self.outcome or self.undealt:
            return []
        return [ends.event(way) for way in self.ways()] + ["turn" if self.stock else "stop"]

    def random_move(self, chance: "Chance") -> str:
        if self.undealt:
            return bots.finish(solver.winnable_deal(chance))
        return super().random_move(chance)

    def seen_by(self, seat: int) -> "Seen":
        return self.row, bytes(sorted(self.stock)), self.undealt

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        row = self.row
        lines = [
            all_shown(row[at : at + CARDS_IN_A_LINE]) for at in range(0, len(row), CARDS_IN_A_LINE)
        ]
        lines.append(f"{len(self.stock)} to turn")
        seen["board"] = squared(lines)
        seen["row"] = [cards.name(card) for card in row]
        seen["stock"] = len(self.stock)
        if self.drawn and not self.undealt and (self.stopped or not self.stock):
            seen["pack"] = [cards.name(card) for card in self.pack]
            seen["moves"] = list(self.moves)
        return seen

    def describe(self, line: str) -> str:
        word, rest = first_word(line)
        if word == "take":
            return "removed " + all_shown(self.taken)
        if word in ("turn", "deal"):
            count = int(rest) if word == "turn" and rest else 1
            return "turned " + (all_shown(self.row[-count:]) if count < 4 else f"{count} cards")
        return "stopped" if word == "stop" else super().describe(line)
