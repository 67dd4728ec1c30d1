"""Scrabble with the bag and the racks on the device."""

from ocky_core.chance import Chance
from ocky_core.errors import Illegal
from ocky_core.games.scrabble import board, rules, tiles
from ocky_core.text import counted, first_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.parts.crossword import Laying
    from ocky_core.setup import Setup

    # The board, the rack, tiles in the bag, the words open to challenge, whether a player has
    # gone out, and whether the disputed words are on.
    Seen = tuple[bytes, str, int, str, bool, bool]

# The game ends after this many rounds with no word laid, or one fewer once the bag is empty.
IDLE_ROUNDS = 3


class Rules(rules.Rules):
    EVENTS = ("play", "pass", "exchange", "challenge")
    SECRETS = True

    def __init__(self, setup: "Setup") -> None:
        super().__init__(setup)
        self.bag = ""
        self.idle_turns = 0  # turns since a word was laid
        self.before_play = ("", "", 0)  # rack, bag and idle turns, which a challenge restores
        self._return_to_bag(tiles.full_set())
        self.racks = [self._refilled("") for _ in self.names]

    def _return_to_bag(self, returned: str) -> None:
        # The seed is mixed with the bag's contents, so that no two shuffles of a game are alike.
        salt = sum((self.bag[:9] + returned).encode()) * len(self.bag)
        bag = list(self.bag + returned)
        Chance((self.setup.seed or 0) ^ salt).shuffle(bag)
        self.bag = "".join(bag)

    def _refilled(self, rack: str) -> str:
        wanted = tiles.RACK - len(rack)
        rack, self.bag = rack + self.bag[:wanted], self.bag[wanted:]
        return tiles.in_order(rack)

    def _remove_from_rack(self, used: str) -> None:
        kept = tiles.without(self.racks[self.turn], used)
        if kept is None:
            raise Illegal("those tiles are not all on the rack")
        self.racks[self.turn] = self._refilled(kept)

    def allows_challenges(self) -> bool:
        return self.setup.options["words"] == "challenged"

    def gone_out(self) -> bool:
        """Whether a rack is empty. The game goes on only while its word may be challenged."""
        return "" in self.racks

    def apply(self, line: str) -> None:
        word = first_word(line)[0]
        if word in ("play", "exchange") and self.gone_out() and not self.outcome:
            raise Illegal("the last tile is down: challenge the word, or pass to accept it")
        super().apply(line)
        if self.outcome or (self.last_turn and self.allows_challenges()):
            return
        rounds = IDLE_ROUNDS if self.bag else IDLE_ROUNDS - 1
        if self.gone_out() or self.idle_turns >= rounds * len(self.names):
            self.finish(tuple(rack or "-" for rack in self.racks))

    def without_rack(self, text: str) -> str:
        return text

    def end_turn(self, news: str) -> None:
        super().end_turn(news)
        self.idle_turns += 1

    def use_tiles(self, laying: "Laying", laid: bytes) -> None:
        if self.allows_challenges():
            self.before_play = (self.racks[self.turn], self.bag, self.idle_turns)
        self._remove_from_rack("".join(tiles.on_rack(tile) for _, tile in laying.placed))

    def on_play(self, text: str) -> None:
        super().on_play(text)
        self.idle_turns = 0

    def exchange_tiles(self, text: str) -> int:
        returned = tiles.read_rack(text)
        if len(self.bag) < tiles.RACK:
            found = counted(len(self.bag), "tile")
            raise Illegal(f"an exchange needs {tiles.RACK} tiles in the bag, and it has {found}")
        self._remove_from_rack(returned)
        self._return_to_bag(returned)
        return len(returned)

    def on_challenge(self, text: str) -> None:
        if not self.allows_challenges():
            raise Illegal("words are checked as they are laid; challenges need words: challenged")
        last = self.last_turn
        super().on_challenge(text)
        if last and first_word(text)[0] == "won":
            self.racks[last[0]], self.bag, self.idle_turns = self.before_play
            self.idle_turns += 1
            self._return_to_bag("")  # shuffles, since the tiles drawn meanwhile were seen

    def open_words(self) -> str:
        """The words that the player to move may challenge."""
        return self.last_turn[2] if self.last_turn and self.allows_challenges() else ""

    def random_move(self, chance: Chance) -> str:
        roll, verdict = chance.below(20), "challenge " + chance.pick(("won", "lost"))
        rack = self.racks[self.turn]
        if self.open_words() and roll < 3:
            return verdict
        if self.gone_out() or roll == 3:
            return "pass"
        if roll == 4 and len(self.bag) >= tiles.RACK:
            return "exchange " + rack[: 1 + chance.below(tiles.RACK)]
        return board.random_play(self.board, list(rack), chance)

    def seen_by(self, seat: int) -> "Seen":
        disputed = self.setup.options["disputed"] == "on"
        rack = self.racks[seat]
        return self.board, rack, len(self.bag), self.open_words(), self.gone_out(), disputed

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        seen = super().view(seat)
        seen["bag"] = len(self.bag)
        seen["gone_out"] = self.gone_out()
        seen["left"] = list(self.tiles_left)
        if seat is not None:
            seen["rack"] = self.racks[seat]
        return seen
