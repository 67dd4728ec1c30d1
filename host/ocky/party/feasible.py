"""Whether everyone can be seated at once, and if not, why."""

from collections.abc import Iterator
from itertools import combinations

from ocky.party.catalogue import CATALOGUE, PartyGame
from ocky.party.guests import Guest
from ocky_core.errors import Illegal
from ocky_core.text import counted, listing

MOST_TRIES = 100_000

Seats = tuple[int, ...]


def any_seating(guests: list[Guest], offered: list[PartyGame]) -> list[Seats]:
    """Legal tables for all, however dull. A refusal carries the line of the guest at fault."""
    takers = {
        game: {at for at, guest in enumerate(guests) if guest.plays(game)} for game in offered
    }
    playable = {game: seats for game, seats in takers.items() if len(seats) >= game.fewest}
    for at, guest in enumerate(guests):
        if not any(at in seats for seats in playable.values()):
            raise Illegal(_why_alone(guest, takers, guests)).at(guest.line)
    search = _Search(playable, len(guests))
    found = search.seat(frozenset(range(len(guests))))
    if found is None:
        raise Illegal(_why_no_seating(search, guests)).at(guests[search.hardest[0]].line)
    return found


class _Search:
    """Seats the hardest to please first. Guests who play the same games are interchangeable."""

    def __init__(self, takers: dict[PartyGame, set[int]], count: int) -> None:
        self.games = [[game for game in takers if at in takers[game]] for at in range(count)]
        self.hardest = sorted(range(count), key=lambda at: len(self.games[at]))
        self.tries = 0
        self._takers = takers
        self._taste = [self.games.index(games) for games in self.games]
        self._failed: set[Seats] = set()

    def seat(self, left: frozenset[int]) -> list[Seats] | None:
        if not left:
            return []
        if self._tastes(left) not in self._failed:
            for table in self._tables([at for at in self.hardest if at in left]):
                if (rest := self.seat(left.difference(table))) is not None:
                    return [table, *rest]
            self._failed.add(self._tastes(left))
        return None

    def _tables(self, left: list[int]) -> Iterator[Seats]:
        for game in self.games[left[0]]:
            others = [at for at in left[1:] if at in self._takers[game]]
            # Any table of twice the fewest could be two tables.
            for size in range(game.fewest, min(game.most, 2 * game.fewest - 1) + 1):
                for company in self._companies(others, size - 1):
                    self.tries += 1
                    if self.tries > MOST_TRIES:
                        return
                    yield (left[0], *company)

    def _companies(self, others: list[int], size: int) -> Iterator[Seats]:
        tastes = [self._taste[at] for at in others]
        few = [at for index, at in enumerate(others) if tastes[:index].count(tastes[index]) < size]
        return combinations(few, size)

    def _tastes(self, seats: frozenset[int]) -> Seats:
        return tuple(sorted(self._taste[at] for at in seats))


def _takes(game: PartyGame) -> str:
    return f"{game.title} takes {game.fewest}" + " or more" * (game.most > game.fewest)


def _why_alone(guest: Guest, takers: dict[PartyGame, set[int]], guests: list[Guest]) -> str:
    own = [game for game in takers if guest.plays(game)]
    if not own and any(map(guest.plays, CATALOGUE)):
        return f"--without leaves no game that {guest.name} will play"
    if not own:
        noted = listing(sorted(guest.notes - {"keen"}), "and")
        left = f" that suits a guest noted as {noted}" if noted else ""
        return f"{guest.name} declines every game on offer{left}; take something off that list"
    reasons = [
        f"{_takes(game)}, and only "
        + listing([guests[at].name for at in sorted(takers[game])], "and")
        + " will play"
        for game in own[:3]
    ]
    more = f"; and so on for {len(own) - 3} more" if len(own) > 3 else ""
    return f"{guest.name} would be left idle: {'; '.join(reasons)}{more}"


def _why_no_seating(search: _Search, guests: list[Guest]) -> str:
    games = search.games[search.hardest[0]]
    names = [guests[at].name for at in search.hardest if set(search.games[at]) <= set(games)]
    verdict = "no seating was found for" if search.tries > MOST_TRIES else "no seating holds"
    return (
        f"{verdict} all {counted(len(guests), 'guest')} at once. The hardest to seat: "
        f"{listing(names, 'and')}, left with only {listing([game.title for game in games], 'and')}"
        f" ({'; '.join(map(_takes, games[:3]))})"
    )
