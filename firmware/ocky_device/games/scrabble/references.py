"""What a player may look at without taking a turn: the judge, unseen tiles and tips."""

from ocky_core.games.scrabble import board, tiles
from ocky_core.games.scrabble.rules import TIPS
from ocky_device.games.scrabble.actions import allows_disputed, rules
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import FAINT, PANEL
from ocky_device.widgets.dialogs import Reader, title
from ocky_device.widgets.judge import Judge
from ocky_device.widgets.screen import Screen

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from ocky_device.app import App
    from ocky_device.gfx.canvas import Canvas


def reference_rows(app: "App", rack: str = "") -> "list[tuple[str, Callable[[], object]]]":
    """`rack` is that of the player who is looking."""

    def replace_menu(screen: Screen) -> None:
        app.screens.pop()
        app.open(screen)

    return [
        ("Word judge", lambda: replace_menu(Judge(app, allows_disputed(app)))),
        ("Unseen tiles", lambda: replace_menu(UnseenTiles(app, rack))),
        ("Tips", lambda: replace_menu(Reader(app, "Tips", TIPS))),
    ]


class UnseenTiles(Screen):
    """The tiles that are neither on the board nor on one's own rack."""

    def __init__(self, app: "App", rack: str) -> None:
        super().__init__(app)
        self._counts = board.unseen(rules(app).board, rack)

    def draw_static(self, canvas: "Canvas") -> None:
        counts, wide = self._counts, (canvas.width - 2) // 5
        title(canvas, "Unseen", f"{sum(counts)} tiles")
        for index, kind in enumerate(tiles.KINDS):
            x, y = 2 + index % 5 * wide, 30 + index // 5 * 31
            if counts[index]:
                canvas.button(f"{kind} {counts[index]}", x, y, wide - 2, 29, SMALL, PANEL)
        vowels = sum(counts[tiles.KINDS.index(vowel)] for vowel in "AEIOU")
        note = f"{vowels} vowels, {sum(counts[:26]) - vowels} consonants"
        canvas.centred(
            note if rules(self.app).board_complete else "Counts the board only", 219, SMALL, FAINT
        )
