"""The one interface that every game offers."""

from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.text import (
    decimal_text,
    first_word,
    listing,
    nothing_follows,
    quoted,
    whole_number,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Self

    from ocky_core.chance import Chance
    from ocky_core.options import Option
    from ocky_core.setup import Setup


class Game:
    """A game's state. The event `fire G4` calls `on_fire("G4")`.

    Seats count from 0 here and from 1 in a record. A side is a team, or a player in none.
    An event that is refused may leave the state half changed, so `Match` plays it on a copy.
    """

    TITLE = ""  # of a game of one file
    PLAYERS = (1, 12)
    TEAMS = False  # whether players may form teams. PLAYERS then counts the sides
    PARTNERS = False  # whether seats 1 and 3 always play against 2 and 4
    OPTIONS: "tuple[Option, ...]" = ()
    EVENTS: tuple[str, ...] = ()
    HELP: tuple[str, ...] = ()  # the rules screen, a paragraph each
    KNOCKS = False
    FIRST_MODE = "table"  # the one offered until another has been played
    PLAY = ""  # the submodule whose `Rules` take over in Play mode, if these do not serve both
    TABLE = ""  # the same for Table mode, where a dealt game has no room for its code
    BOT = ""  # the submodule whose `think` plays a seat; see `ocky_core.bots`
    SECRETS = False  # whether seats hold things that the others may not see
    WORDS = False  # whether its judge and computer players need the word list
    DEALS = "deals"  # what the dealer does
    DOING = "play"  # what someone does on their turn
    dealer: "int | None" = None
    in_rounds = False  # whether each row of the sheet is a round, and `rounds_played` counts them
    keeps_scores = shows_dealer = True

    def __init__(self, setup: "Setup") -> None:
        self.setup = setup
        self.mode = setup.mode  # unless the events themselves show that it is the other
        self.names = list(setup.players)
        self.side_names: list[str] = []
        self.side_of: list[int] = []
        for seat, name in enumerate(self.names):
            mates = [seat % 2, seat % 2 + 2] if self.PARTNERS else [seat]
            name = " & ".join([self.names[mate] for mate in mates]) if self.PARTNERS else name
            for team, seats in setup.teams:
                if seat in seats:
                    name, mates = team, seats
            if min(mates) < seat:
                self.side_of.append(self.side_of[min(mates)])
            else:
                self.side_of.append(len(self.side_names))
                self.side_names.append(name)
        self.totals = [0] * len(self.side_names)
        self.decimals = 0  # totals count tenths if this is 1, and hundredths if it is 2
        self.rounds_played = 0
        self.playing = list(range(len(self.names)))  # seats that have not left
        self.lowest_wins = False
        self.turn: int | None = None
        self.outcome = ""  # why the game is over, once it is
        self.drawn = False  # over, and nobody won
        self.abandoned = False  # ended with nothing scored
        self.places: list[int] = []  # of each side, if the table gave them
        self.named_winner: int | None = None

    def copy(self) -> "Self":
        """Copies lists and bytearrays one level deep: keep what is inside them immutable."""
        twin = object.__new__(type(self))
        put, kind_of, mutable = setattr, type, (list, bytearray)  # built-ins are slow to look up
        for name, value in self.__dict__.items():
            put(twin, name, value[:] if kind_of(value) in mutable else value)
        return twin

    def apply(self, line: str) -> None:
        word, rest = first_word(line)
        if word == "winner":
            self._name_winner(self.seat(rest))
        elif word != "end" and word not in self.EVENTS:
            known = listing(self.EVENTS + ("undo", "correct", "end", "winner"))
            raise NotUnderstood(f"{quoted(word)} is not an event of {self.setup.game}: use {known}")
        elif self.outcome:
            raise Illegal(f"the game is over ({self.outcome}); only undo, correct or winner follow")
        elif word == "end":
            self.end(rest)
        else:
            getattr(self, "on_" + word)(rest)

    def end(self, text: str) -> None:
        nothing_follows("end", text)
        self.outcome = "ended by the table"
        if not self.has_scores():
            self.outcome = "ended with nothing scored"
            self.drawn = self.abandoned = True

    def has_scores(self) -> bool:
        opening = self.setup.start().totals
        return self.totals[: len(opening)] != opening

    def counts(self) -> bool:
        """Whether the game belongs in statistics."""
        return bool(self.outcome) and not self.abandoned

    def title(self) -> str:
        return self.setup.title()

    @classmethod
    def help_for(cls, options: dict[str, str]) -> tuple[str, ...]:
        """The rules screen. Override this where its words depend on the options."""
        return cls.HELP

    def help(self) -> tuple[str, ...]:
        return self.help_for(self.setup.options) or self.HELP

    def score_text(self, points: int) -> str:
        return decimal_text(points, self.decimals)

    def gain_text(self, points: int) -> str:
        return "+" * (points >= 0) + self.score_text(points)

    def score_values(self) -> "list[int | float | None]":
        """Each side's, as a number. A game of places alone has none."""
        if self.places and not self.has_scores():
            return [None] * len(self.totals)
        unit = 10**self.decimals
        return [total / unit if total % unit else total // unit for total in self.totals]

    def legal_moves(self) -> list[str]:
        """The events that may come next, where they are few enough to list."""
        return []

    def to_act(self) -> "int | None":
        """The seat that chooses the next event, or None if it is for the table to enter."""
        return None if self.outcome else self.turn

    def seen_by(self, seat: int) -> "Any":
        """All that a computer player in that seat is given."""
        return self.view(seat)

    def random_move(self, chance: "Chance") -> str:
        return chance.pick(self.legal_moves())

    def view(self, seat: "int | None" = None) -> dict[str, object]:
        """What that seat may see, as plain data. With no seat, what the whole room may."""
        return {"turn": self.turn, "outcome": self.outcome}

    def describe(self, line: str) -> str:
        """The event that led to this state, in words that the whole room may see."""
        word, rest = first_word(line)
        if word == "winner":
            return self.names[self.seat(rest)] + " wins the tie"
        return "end of the game" if word == "end" else line

    def remark(self, side: int) -> str:
        """A word to show beside a side's score."""
        return ""

    def notes(self, side: int) -> list[str]:
        """All that the room is told beside it, the most needed first."""
        return [remark] if (remark := self.remark(side)) else []

    def long_note(self, side: int) -> str:
        """A longer note, which a small screen shows for one side at a time."""
        return ""

    def marks_grid(self) -> list[list[str]]:
        """Marks to show under the sides' names. Each row is a label, and a sign for each side."""
        return []

    def score_of(self, side: int) -> str:
        return self.score_text(self.totals[side])

    def figures(self, side: int) -> "tuple[int, float] | None":
        """Legs won and an average, for a game whose last totals say little."""
        return None

    def entered(self, side: int) -> "str | None":
        """Its score so far in this round: "" if one is awaited, and None if none is."""
        return None

    def heading(self) -> str:
        """How far the game has got."""
        return ""

    def caption(self) -> str:
        """A few words beside that, such as the target."""
        return ""

    def status(self) -> str:
        """A line about the play, such as a way to finish."""
        return ""

    def rematch(self) -> "Setup":
        """The same again, for those who are at the table now."""
        setup = self.setup.reseated([self.names[seat] for seat in self.playing])
        for place, seat in enumerate(self.playing):
            for team, seats in setup.teams:
                if self.side_names[self.side_of[seat]] == team and place not in seats:
                    seats.append(place)  # a substitute
        setup.teams = [team for team in setup.teams if team[1]]
        return setup

    def seat(self, text: str) -> int:
        return whole_number(text, "the seat", 1, len(self.names)) - 1

    def standings(self) -> list[int]:
        """A number for each side, of which the lowest is best."""
        return self.totals if self.lowest_wins else [-total for total in self.totals]

    def ranks(self) -> list[int]:
        """Each seat's place. Equals share one; those who left come after those who stayed."""
        stayed = [self.side_of[seat] for seat in self.playing]
        results = self.places or self.standings()
        keys = [
            (side not in stayed, side != self.named_winner, results[side]) for side in self.side_of
        ]
        order = sorted(keys)
        return [order.index(key) + 1 for key in keys]

    def side_ranks(self) -> list[int]:
        """Each seat's place as people are shown it: the second of two teams is 2nd, not 3rd."""
        ranks = self.ranks()
        order = sorted(dict(zip(self.side_of, ranks)).values())
        return [order.index(rank) + 1 for rank in ranks]

    def leaders(self) -> list[int]:
        """The sides in first place."""
        return sorted({self.side_of[seat] for seat, rank in enumerate(self.ranks()) if rank == 1})

    def winners(self) -> list[int]:
        if not self.outcome or self.drawn or self.abandoned:
            return []
        return [seat for seat, rank in enumerate(self.ranks()) if rank == 1]

    def result(self) -> dict[str, object]:
        scores = self.score_values()
        seats = zip(self.names, self.side_of, self.ranks(), self.side_ranks())
        return {
            "game": self.setup.game,
            "name": self.title(),
            "finished": bool(self.outcome),
            "winners": [self.names[seat] for seat in self.winners()],
            "players": [
                {"name": name, "score": scores[side], "rank": rank, "side_rank": side_rank}
                for name, side, rank, side_rank in seats
            ],
        }

    def _name_winner(self, seat: int) -> None:
        if not self.outcome:
            raise Illegal("a winner is named only when the game is over; end it first")
        leaders = self.leaders()
        names = listing([self.side_names[side] for side in leaders], "and")
        if len(leaders) < 2:
            raise Illegal(f"there is no tie to break: first place went to {names}")
        if self.side_of[seat] not in leaders:
            raise Illegal(f"the tie is between {names}, so {self.names[seat]} cannot win it")
        self.named_winner = self.side_of[seat]
        self.drawn = self.abandoned = False
