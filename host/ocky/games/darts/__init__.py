"""Darts on the host."""

from ocky.games import HostGame, PartyEntry

GAME = HostGame(
    party=PartyEntry(
        players=(1, 12),
        traits="teens",
        kit="dartboard",
        how="Count down from 301, three darts a visit. The first to exactly 0 wins; going below "
        "scores nothing.",
        options="start: 301,out: any",
    ),
)
