"""A win rate with its 95% margin."""

from dataclasses import dataclass
from math import sqrt

Z = 1.96


@dataclass(frozen=True)
class Rate:
    wins: float
    games: int

    @property
    def share(self) -> float:
        return self.wins / self.games

    @property
    def margin(self) -> float:
        """To the farther end of Wilson's interval, which holds near 0% and 100% too."""
        share, games = self.share, self.games
        scale = 1 + Z**2 / games
        centre = (share + Z**2 / (2 * games)) / scale
        half = Z * sqrt(share * (1 - share) / games + Z**2 / (4 * games**2)) / scale
        return abs(centre - share) + half

    def __str__(self) -> str:
        return f"{self.share:.1%} ± {self.margin:.1%} ({self.wins:g}/{self.games})"
