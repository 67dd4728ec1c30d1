"""What An-O-Grams and Casino-Grams share: words that lie in front of the players."""

from ocky_core.games.grams.cards import spelt
from ocky_device.games.grams.grams_screen import GramsScreen
from ocky_device.gfx.canvas import wrap
from ocky_device.gfx.font import SMALL
from ocky_device.gfx.inks import FAINT, GOOD, PLAIN
from ocky_device.widgets.menu import Menu, Row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.grams.hands import HandGame
    from ocky_device.gfx.canvas import Canvas


class TableWordsScreen(GramsScreen):
    state: "HandGame"

    def aside(self) -> str:
        return f"stock {len(self.state.stock)}"

    def draw_words(self, canvas: "Canvas", top: int, bottom: int, first: list[str]) -> None:
        """After the lines `first`, each player's words; whoever made one last comes first."""
        state = self.state
        lines = [(line, GOOD) for line in first]
        owners: list[int] = []
        for owner, _ in reversed(state.words):
            if owner not in owners:
                owners.append(owner)
                words = " ".join([spelt(word) for at, word in state.words if at == owner])
                text = f"{state.names[owner]}: {words}"
                lines += [(line, PLAIN) for line in wrap(text, canvas.width - 8, SMALL)]
        room = (bottom - top) // SMALL.height
        if len(lines) > room:
            lines[room - 1 :] = [("and more", FAINT)]
        for text, ink in lines or [(self.empty_table_text(), FAINT)]:
            canvas.text(text, 4, top, canvas.width - 8, SMALL, ink)
            top += SMALL.height

    def choose_word(self, words: "list[tuple[int, str]]") -> None:
        """Asks which, the latest first, and goes on to spell a longer one from it."""

        def add_to(word: "tuple[int, str]") -> None:
            self.spell(self.state.playable(self.seat()), word[1], word)

        def act() -> None:
            self.app.back()
            add_to(words[-1 - menu.index])

        rows = [Row(spelt(word), act, self.state.names[owner]) for owner, word in reversed(words)]
        menu = Menu(self.app, "Which word?", rows)
        if len(words) == 1:
            add_to(words[0])
        else:
            self.app.open(menu)
