"""Table mode: the totals, whose turn it is, and the clock."""

from ocky_core.text import listing
from ocky_device.games.pad.scoreboard import Scoreboard
from ocky_device.games.scrabble.actions import allows_disputed, challenge, rules, unlisted
from ocky_device.games.scrabble.clock import Clock
from ocky_device.games.scrabble.references import reference_rows
from ocky_device.games.scrabble.score_entry import WordEntry
from ocky_device.games.scrabble.word_placing import SquareScreen
from ocky_device.widgets.dialogs import title
from ocky_device.widgets.judge import Judge
from ocky_device.widgets.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas

ENTRY_LABELS = {"score": "Score", "word": "Word", "play": "Board"}


class ScrabbleScoreboard(Scoreboard):
    """Y lists the ways to score a turn, and A repeats the last one used."""

    def __init__(self, app: "App") -> None:
        super().__init__(app)
        self.clock = Clock(app)

    def refresh(self) -> None:
        self.clock.follow_turn()
        super().refresh()

    def tick(self, now: int) -> bool:
        return self.clock.tick(now)

    def labels(self) -> dict[str, str]:
        way = ENTRY_LABELS.get(rules(self.app).scored_by, "Enter")
        return {"a": way, "b": "Menu", "x": "Undo", "y": "More"}

    def extras(self) -> "list[tuple[str, Callable[[], object]]]":
        return reference_rows(self.app)

    def draw_title(self, canvas: "Canvas", heading: str, aside: str) -> None:
        """It changes each second, so `draw` has it."""

    def draw(self, canvas: "Canvas") -> None:
        time = self.clock.text()
        title(canvas, "Scrabble", ("over " if time[:1] == "+" else "") + time)
        super().draw(canvas)

    def save(self, line: str) -> None:
        super().save(self.clock.stamped(line))

    def on_a(self) -> None:
        if rules(self.app).scored_by:
            self._entry(rules(self.app).scored_by)()
        else:
            self.on_y()

    def _entry(self, word: str) -> "Callable[[], None]":
        """Opens the screen that makes that kind of event, in place of any menu."""
        app = self.app

        def begin() -> None:
            del app.screens[1:]
            if word in ("play", "word"):
                app.open(SquareScreen(app) if word == "play" else WordEntry(app))
            else:
                self.doing(word)()

        return (lambda: _ask_verdict(app)) if word == "challenge" else begin

    def on_y(self) -> None:
        """The three ways to score, and whatever else a turn can be."""
        app, state = self.app, self.state
        ways = [("Enter a score", "score"), ("Count a word", "word"), ("Use the board", "play")]
        rows = [Row(label, self._entry(word)) for label, word in ways + state.rare_tasks()]
        rows += [Row(label, act) for label, act in reference_rows(app)]
        rows.append(Row("Score sheet", lambda: app.show("games.pad.sheet.SheetScreen")))
        app.open(Menu(app, self.chosen(), rows))


def _ask_verdict(app: "App") -> None:
    """Says whether the word list has the words, and leaves the verdict to the players."""
    words = rules(app).last_words()
    lacking = unlisted(app, words)
    rows = [
        Row("Word comes off", lambda: challenge(app, "won", False)),
        Row("Word stands", lambda: challenge(app, "lost", True)),
        Row("Word judge", lambda: app.open(Judge(app, allows_disputed(app)))),
    ]
    menu = Menu(app, "Challenge", rows)
    app.open(menu)
    if words:
        menu.index = 0 if lacking else 1
        found = listing(lacking or words, "and")
        app.say(f"The word list {'lacks' if lacking else 'has'} {found}")
