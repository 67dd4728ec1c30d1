"""The route: every game at its start, middle and end, and then the screens that lie deeper."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from ocky.party import device_file, guests, planner
from ocky.play.seating import new_setup
from ocky.play.terminal_game import word_list
from ocky_core import bots, games
from ocky_core.chance import Chance
from ocky_core.errors import Refused
from ocky_core.match import Match
from tools.screens.visitor import Visitor

SCRIPTS = Path(__file__).parents[2] / "docs/pictures/scripts"
FEW = ("Annabel", "Bob", "Zoë", "Dev")
CROWD = (
    "Christopher Featherstonehaugh", "Wilhelmina", "Zoë Ångström", "李明", "Mary-Jo Smith",
    "Bartholomew", "Αλέξανδρος", "Al", "Maximilian", "Grandma Josephine", "Владимир", "Mohammed",
)  # fmt: skip
LONGEST_GAME = 400  # events
IN_EVERY_MENU = ("New game", "End game", "Shelve game", "Settings", "Undo")
HOME = "hold b 700"


def played(game: str, mode: str, names: Sequence[str], *options: str) -> list[Match]:
    """One game at its start, at two points on the way, and at its end."""
    match, chance = Match(new_setup(game, names, options, mode, seed=1)), Chance(1)
    words = word_list(match) if mode == "play" else None
    while not match.state.outcome and match.events < LONGEST_GAME:
        with suppress(Refused):
            thought = bots.think(match, "easy", words) if mode == "play" else None
            match.apply(bots.finish(thought) if thought else match.state.random_move(chance))
    if not match.state.outcome:
        match.apply("end")
    events = list(match.log)
    stops = sorted({0, min(len(events) // 3, 9), len(events) - 1, len(events)})
    return [Match(match.setup, events[:stop]) for stop in stops]


def visit_game(visitor: Visitor, game: str, mode: str, crowded: bool) -> None:
    """A crowd is the most players with awkward names; otherwise the computer takes a seat."""
    fewest, most = games.rules(game).PLAYERS
    names = list(CROWD[:most] if crowded else FEW[: max(fewest, min(3, most))])
    if mode == "play" and most > 1 and not crowded:
        names[1] = "easy"
    visitor.scene = f"{game}, {mode}" + ", a crowd" * crowded
    stages = played(game, mode, names)
    for match in stages:
        visitor.open(match)
        visitor.look(visitor.scene if match.state.outcome and crowded else None)
        _arrive(visitor)
        for key in ("y", "centre", "a"):
            if key in visitor.screen()["keys"]:
                visitor.do(f"use {key}; {HOME}")
                _arrive(visitor)
    visitor.open(stages[1])
    _visit_menu(visitor)


def _arrive(visitor: Visitor) -> None:
    """Goes past a curtain."""
    if visitor.screen()["keys"].get("a") == "Ready":
        visitor.do("press a")


def _names_a_game(row: str) -> bool:
    return any(games.title(game) in row for game in games.ids())


def _visit_menu(visitor: Visitor) -> None:
    done = [*IN_EVERY_MENU, "Delete game"]
    passed: set[str] = set()
    while True:
        _arrive(visitor)
        if visitor.screen()["keys"].get("b") != "Menu":
            return
        visitor.do("press b")
        while (row := visitor.screen()["chosen"]) in done or _names_a_game(row):
            if row == "Delete game":
                visitor.do(HOME)
                return
            if row in passed:  # what comes next has been looked at
                visitor.device.call("key", "down")
            else:
                visitor.do("use down")
            passed.add(row)
        done.append(row)
        visitor.do("press a")
        while visitor.screen()["keys"].get("a") == "More":
            visitor.do("press a")
        visitor.do(HOME)


def visit_set_up(visitor: Visitor) -> None:
    for game in games.ids():
        visitor.do(f"choose New game; choose {games.title(game)}")
        visitor.look(game)
        if len(games.modes(game)) > 1:
            visitor.do("choose Played")
        while visitor.screen()["chosen"] != "Rules":
            visitor.do("use down")
        visitor.do("press b b")
    for steps in (
        f"choose New game; choose Tally; choose Players; press a a; type {CROWD[0]}; use Done",
        "press a a; use y; use y; use y; use y; type Bob; use Done; press a; press b",
        "choose Add a player; type Cy; use Done; use up; use right; choose Rename Team 1",
        "type The Unstoppable Reds; use Done; choose Done; choose Target; use Keypad; press b b",
        "choose Start; press b; choose Players; choose Someone joins; type Dee; use Done; press a",
        "press b; choose Players; choose Someone leaves; press a; press a a; press b; use Undo",
        "press b; choose Settings; choose About; press b; choose Knock sensor",
        "choose Learn this table" + "; wait 600; knock" * 5 + "; use Save; choose Live scope",
        "wait 900; knock; press b; choose Tables; use Name; type Dining room; use Done; press b",
        f"choose Forget this table; {HOME}",
        "press b; choose Turn timer; press a; wait 61000; press b b",
        "press b; choose End game; use End; use Places; use QR; press b b; choose Break the tie",
        f"{HOME}; press b; choose Saved games; use Delete; {HOME}; press b; choose Shelve game",
    ):
        visitor.do(steps, "setting up")
    visitor.device.call("selftest", 1)
    visitor.do("wait 100")
    visitor.device.call("selftest", 0)


def visit_named(visitor: Visitor) -> None:
    menu = f"{HOME}; press b"
    for steps in (
        "choose New game; use right; use right; use right; use right; use right; use right",
        "choose Hide games; choose Boxes; press b",
        "choose Name a game; type Ticket to Ride Europe; use Done; choose Rows; type Birds",
        "use Done; type Tucked cards; use Done; use up; use Move; choose Done; choose Decimals",
        "choose Key steps; press a; press a; choose Done; choose Rules; press b; choose Forget",
        "press b; choose Start; press a; type 31.5; press a; press b b; choose Finishing places",
        "press a; choose A tie; use Places",
        f"{menu}; choose New game; choose Cribbage; choose Exact finish; choose Start; press a",
        f"type 122; press a; {menu}; choose New game; choose Golf; choose Usual rules; press b b",
        "choose Name a game; type Pandemic; use Done; choose Winner; choose Winner",
        "choose Score in; choose Score in; choose Start; choose We lost",
        f"{menu}; choose New game; choose Twitch; choose Rules; press a a b; choose Start",
        "press b; choose Forfeit; press a; type 25; press a; press b; choose Saved games",
    ):
        visitor.do(steps, steps)


def visit_depths(visitor: Visitor) -> None:
    """From the manual's own games."""
    for name, steps in (
        ("manual-friday", "wait 500; use Knock?; press a; press a; use Cards; type K7"),
        ("manual-friday", "wait 500; knock; press x; wait 2000; knock; wait 4000; use Knock?"),
        ("manual-friday", "wait 500; knock; wait 4000; use Knock?; use Who?; press a; use Was not"),
        ("manual-friday", "sensor missing; wait 4000; use Knock?; sensor fitted; wait 4000"),
        ("twitch-last-two", "press a; wait 900; knock"),
        ("slosh-table", "press a; use Tiles; type 643; press b b; use Sheet; use More; press a"),
        ("snoop-table", "press a; type GBVRBVRBVOBVYBV; type OGVRGVGBV; press b"),
        ("", "press b; choose View, correct; press a"),
        ("suicide-chess-match", "press b; choose View, correct; press a"),
        ("scrabble", "use More; choose Exchange; use Mark; press b; choose Hint"),
        ("scrabble-table", "use More; choose Count a word; type QUIZ3; press b; use More"),
        ("", f"choose Last tiles; press a; type QAT; {HOME}; use More; choose Use the board"),
        ("", f"press a; type ZZ; {HOME}; use More; choose Word judge; type zebra; use Judge"),
        ("consequences", "press a; type they opened a tea shop on the Moon.; use Spell; press b"),
        ("", "press a" + "; press a" * 13),
        ("spades", "press a a; press b; use Sheet; use up; press a a; use More; press a a"),
        ("oh-hell", "press a; press b; use Sheet; use More; choose Remove"),
        ("cricket", "press a; type T20 D19; use Done; use Sheet; press a"),
        ("bridge", "press a a a a a; press a; use Sheet"),
        ("yahtzee", "choose Chance; press b; choose Yahtzee"),
        ("thai-patience-lost", "use How?; press a; press a"),
    ):
        visitor.scene = name or visitor.scene
        visitor.do(f"open {SCRIPTS / name}.ocky; {steps}" if name else steps, "in depth")
    for solitaire in ("canister", "thai-patience"):
        visitor.open(Match(new_setup(solitaire, ["easy"], seed=1)))
        visitor.do("wait 1000", "the computer's")
    setup = new_setup("cross-o-grams", FEW[:2], (), "play", seed=1)
    while "?" not in Match(setup).state.view(1)["hand"]:  # type: ignore[operator]
        setup.seed = (setup.seed or 0) + 1
    visitor.open(Match(setup))
    visitor.do("press a; use Pick")


def visit_evening(visitor: Visitor) -> None:
    path = visitor.state / "guests.csv"
    path.write_text("\n".join(["name", *CROWD, *FEW]), "utf-8")
    programme = planner.plan(guests.read_guests(path)[0], 120)
    visitor.device.put_file("evening", device_file.encode(programme))
    if visitor.screen()["keys"].get("b"):
        visitor.do(f"{HOME}; press b")
    for steps in (
        "choose The evening; press a; use How; press b; use Places; press a; use Tie; press b b",
        "use Leaders; press a; press b; choose Guests; use down; press a; use up; press a",
        "type Persephone Montgomery; use Done; choose Cards; choose Take a seat; press b",
        "choose Start afresh; press b",
        "choose Next part; press a; use Start; wait 500",
    ):
        visitor.do(steps, "the evening")


def legs() -> dict[str, Callable[[Visitor], None]]:
    """Each may start from a new device."""

    def game_leg(game: str) -> Callable[[Visitor], None]:
        def leg(visitor: Visitor) -> None:
            for mode in games.modes(game):
                for crowded in (False, True):
                    visit_game(visitor, game, mode, crowded)

        return leg

    first = {"set-up": visit_set_up, "evening": visit_evening, "depths": visit_depths}
    first["named"] = visit_named
    return first | {game: game_leg(game) for game in games.ids()}
