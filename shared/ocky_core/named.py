"""Named games: tallies that are set up once. A definition is a list of headers, `name:` first."""

from ocky_core import games
from ocky_core.errors import Illegal, NotUnderstood
from ocky_core.setup import Setup
from ocky_core.text import listing, quoted

GAME = "tally"
MOST = 100  # of the owner's own
NAME = "name: "
RESERVED = 22  # of the games. A family may have named a tally after any that came later
# name, group, and the rest of its definition
SHIPPED = (
    ("Canasta", "Cards", ("target: 5000", "steps: 5 50 100")),
    ("Cribbage", "Cards", ("target: 121", "steps: 1 2 4", "entry: any-order")),
    ("Farkle", "Boards and dice", ("target: 10000", "steps: 50 100 500")),
    ("Golf", "Cards", ("wins: lowest", "rounds: 9")),
    ("Rummy", "Cards", ()),
    ("Uno", "Cards", ("target: 500", "entry: any-order")),
)


def key(name: str) -> bytes:
    """Equal for two spellings of one name. MicroPython knows the case of ASCII letters only."""
    return name.encode().lower()


def name_of(definition: list[str]) -> str:
    return definition[0][len(NAME) :]


def shipped(name: str) -> list[str]:
    """The definition that ocky comes with, or an empty list."""
    for known, _, headers in SHIPPED:
        if key(known) == key(name):
            return [NAME + known] + list(headers)
    return []


def spelt(name: str) -> str:
    """A shipped game keeps its own spelling."""
    return name_of(shipped(name) or [NAME + name])


def is_built_in(name: str) -> bool:
    """Whether a game with rules of its own has always gone by that name."""
    wanted = key(name)
    return any(wanted in (key(one[0]), key(one[1])) for one in games.GAMES[:RESERVED])


def check_name(name: str) -> None:
    if not name:
        raise NotUnderstood("the game needs a name")
    if is_built_in(name):
        raise Illegal(f"{name} is one of ocky's own games; choose another name")


def header_keys() -> list[str]:
    """What a definition may hold. The first dealer belongs with the players instead."""
    return [option.key for option in games.rules(GAME).OPTIONS if option.key != "dealer"] + ["bgg"]


def set_header(setup: Setup, header: str, value: str) -> None:
    if header not in header_keys():
        raise NotUnderstood(f"a named game has no {quoted(header)}; use {listing(header_keys())}")
    setup.set(header, value)


def setup_of(definition: list[str]) -> Setup:
    """With no players yet."""
    setup = Setup(GAME)
    for line in definition:
        header, _, value = line.partition(": ")
        setup.set(header, value)
    return setup


def definition_of(setup: Setup) -> list[str]:
    """Refuses options that contradict each other."""
    check_name(setup.options["name"])
    kept = header_keys()
    lines = [line for line in setup.lines() if line.partition(":")[0] in kept[1:]]
    definition = [NAME + spelt(setup.options["name"])] + lines
    trial = setup_of(definition)
    trial.set("player", "A")
    trial.start()
    return definition
