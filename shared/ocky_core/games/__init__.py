"""The registry. A game's module is imported only when that game is chosen."""

import sys

from ocky_core.errors import Missing
from ocky_core.game import Game
from ocky_core.text import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

importer: "Callable[[str], object]" = __import__  # a program may put its own here

LONGEST_ID = 30
BOTH = ("table", "play")
PLAYED = {"table": "on the table", "play": "on the device"}
# Only literals, so that these tables stay in the board's flash. A game's rules are the class
# `Rules` in the module named after its id, or in that package's `rules.py`.
GAMES = (
    ("twitch", "Twitch", ("table", "play")),
    ("tally", "Tally", ("table",)),
    ("hearts", "Hearts", ("table",)),
    ("spades", "Spades", ("table",)),
    ("oh-hell", "Oh Hell", ("table",)),
    ("yahtzee", "Yahtzee", ("table",)),
    ("darts", "Darts", ("table",)),
    ("battleships", "Battleships", ("table", "play")),
    ("scrabble", "Scrabble", ("table", "play")),
    ("suicide-chess", "Suicide chess", ("table", "play")),
    ("boxes", "Boxes", ("table", "play")),
    ("consequences", "Consequences", ("table", "play")),
    ("slosh", "Slosh", ("table", "play")),
    ("spite-and-malice", "Spite and Malice", ("table", "play")),
    ("thai-patience", "'Thai' Patience", ("table", "play")),
    ("snoop", "SNOOP", ("table", "play")),
    ("cross-o-grams", "Cross-O-Grams", ("table", "play")),
    ("an-o-grams", "An-O-Grams", ("table", "play")),
    ("casino-grams", "Casino-Grams", ("table", "play")),
    ("cross-o-gram-solitaire", "Cross-O-Gram Solitaire", ("table", "play")),
    ("cross-o-gram-double", "Double Solitaire", ("table", "play")),
    ("canister", "Canister Solitaire", ("table", "play")),
    ("skull-king", "Skull King", ("table",)),
    ("phase-10", "Phase 10", ("table",)),
    ("skyjo", "Skyjo", ("table",)),
    ("molkky", "Mölkky", ("table",)),
    ("cricket", "Cricket", ("table",)),
    ("gin-rummy", "Gin Rummy", ("table",)),
    ("bridge", "Bridge", ("table",)),
)
GROUPS = (
    ("Your games", ("tally",)),
    ("Cards", (
        "twitch", "hearts", "spades", "oh-hell", "spite-and-malice", "snoop", "skull-king",
        "phase-10", "skyjo", "gin-rummy", "bridge",
    )),
    ("Boards and dice", (
        "yahtzee", "darts", "battleships", "suicide-chess", "boxes", "slosh", "molkky",
        "cricket",
    )),
    ("Words", (
        "scrabble", "consequences", "cross-o-grams", "an-o-grams", "casino-grams",
        "cross-o-gram-double",
    )),
    ("Solitaires", ("thai-patience", "cross-o-gram-solitaire", "canister")),
)  # fmt: skip
YOURS = GROUPS[0][0]


class OwnGames:
    """Those that are not built in. A program that has some puts its own kind of this in `own`."""

    def ids(self) -> list[str]:
        return []

    def title(self, game: str) -> str:
        raise NotImplementedError

    def load(self, game: str) -> "Any":
        """What `ocky_core.own_rules.load` gives."""
        raise NotImplementedError


own = OwnGames()


def use(games: OwnGames) -> None:
    global own
    own = games


def ids() -> list[str]:
    """A game that has since been built in hides one's own of that id."""
    built_in = [entry[0] for entry in GAMES]
    return built_in + [game for game in own.ids() if game not in built_in]


def _built_in(game: str) -> "tuple[str, str, tuple[str, ...]] | None":
    for entry in GAMES:
        if entry[0] == game:
            return entry
    return None


def is_id(text: str) -> bool:
    """Whether a game could be called so. It is then safe as a file's name, and in a command."""
    letters = "abcdefghijklmnopqrstuvwxyz0123456789-"
    return 0 < len(text) <= LONGEST_ID and text[0] != "-" and not text.strip(letters)


def is_own(game: str) -> bool:
    return not _built_in(game) and game in own.ids()


def has(game: str) -> bool:
    return bool(_built_in(game)) or game in own.ids()


def missing(game: str) -> Missing:
    advice = f"; add it with ocky games --add {game.replace('-', '_')}.py" * is_id(game)
    refusal = Missing(f"there is no game called {quoted(game)} here{advice}")
    refusal.game = game
    return refusal


def _entry(game: str) -> "tuple[str, str, tuple[str, ...]] | None":
    """None for a game of one's own."""
    if not has(game):
        raise missing(game)
    return _built_in(game)


def title(game: str) -> str:
    entry = _entry(game)
    return entry[1] if entry else own.title(game)


def modes(game: str) -> tuple[str, ...]:
    entry = _entry(game)
    return entry[2] if entry else ("table",)


def group(game: str) -> str:
    """Its heading in the list of games."""
    return ([name for name, members in GROUPS if game in members] + [YOURS])[0]


def module_name(game: str) -> str:
    _entry(game)
    return game.replace("-", "_")


def load(game: str, part: str = "") -> "Any":
    """A module of the game's package or, if it has a dot, of one that several games share."""
    if not _entry(game):
        return own.load(game)
    name = "ocky_core.games." + (part if "." in part else module_name(game))
    importer(name)
    if "." not in part and not hasattr(sys.modules[name], "Rules"):
        name += "." + (part or "rules")
        importer(name)
    return sys.modules[name]


def rules(game: str, mode: str = "") -> type[Game]:
    """With no mode, the class that describes the game: its players, options and help."""
    found: type[Game] = load(game).Rules
    part = found.PLAY if mode == "play" else found.TABLE if mode else ""
    if part:
        found = load(game, part).Rules
    return found
