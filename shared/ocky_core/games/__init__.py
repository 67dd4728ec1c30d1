"""The registry. A game's module is imported only when that game is chosen."""

import sys

from ocky_core.errors import NotUnderstood
from ocky_core.game import Game
from ocky_core.words import listing, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

importer: "Callable[[str], object]" = __import__  # a program may put its own here

BOTH = ("table", "play")
PLAYED = {"table": "on the table", "play": "on the device"}
GROUPS = ("Your games", "Cards", "Boards and dice", "Words", "Solitaires")
# id, title, mode or "both", group. Only literals, so that the table stays in the board's flash.
# The rules are the class `Rules` in `rules.py` of the package named after the id.
REGISTRY = (
    ("twitch", "Twitch", "both", "Cards"),
    ("tally", "Tally", "table", "Your games"),
    ("hearts", "Hearts", "table", "Cards"),
    ("spades", "Spades", "table", "Cards"),
    ("oh-hell", "Oh Hell", "table", "Cards"),
    ("yahtzee", "Yahtzee", "table", "Boards and dice"),
    ("darts", "Darts", "table", "Boards and dice"),
    ("battleships", "Battleships", "both", "Boards and dice"),
    ("scrabble", "Scrabble", "both", "Words"),
    ("suicide-chess", "Suicide chess", "both", "Boards and dice"),
    ("boxes", "Boxes", "both", "Boards and dice"),
    ("consequences", "Consequences", "both", "Words"),
    ("slosh", "Slosh", "both", "Boards and dice"),
    ("spite-and-malice", "Spite and Malice", "both", "Cards"),
    ("thai-patience", "'Thai' Patience", "both", "Solitaires"),
    ("snoop", "SNOOP", "both", "Cards"),
    ("cross-o-grams", "Cross-O-Grams", "both", "Words"),
    ("an-o-grams", "An-O-Grams", "both", "Words"),
    ("casino-grams", "Casino-Grams", "both", "Words"),
    ("cross-o-gram-solitaire", "Cross-O-Gram Solitaire", "both", "Solitaires"),
    ("cross-o-gram-double", "Double Solitaire", "both", "Words"),
    ("canister", "Canister Solitaire", "both", "Solitaires"),
)
GAMES = tuple(
    [(game, name, BOTH if mode == "both" else (mode,)) for game, name, mode, _ in REGISTRY]
)


def ids() -> list[str]:
    return [entry[0] for entry in GAMES]


def _entry(game: str) -> tuple[str, str, tuple[str, ...]]:
    for entry in GAMES:
        if entry[0] == game:
            return entry
    raise NotUnderstood(f"there is no game called {quoted(game)}; choose {listing(ids())}")


def title(game: str) -> str:
    return _entry(game)[1]


def modes(game: str) -> tuple[str, ...]:
    return _entry(game)[2]


def group(game: str) -> str:
    """Its heading in the list of games."""
    for entry in REGISTRY:
        if entry[0] == game:
            return entry[3]
    return GROUPS[0]


def module_name(game: str) -> str:
    return _entry(game)[0].replace("-", "_")


def load(game: str, part: str = "") -> "Any":
    """A module of the game's package or, if it has a dot, of one that several games share."""
    name = "ocky_core.games." + (module_name(game) + ".") * ("." not in part) + (part or "rules")
    importer(name)
    return sys.modules[name]


def rules(game: str, mode: str = "") -> type[Game]:
    """With no mode, the class that describes the game: its players, options and help."""
    found: type[Game] = load(game).Rules
    part = found.PLAY if mode == "play" else found.TABLE if mode else ""
    if part:
        found = load(game, part).Rules
    return found
