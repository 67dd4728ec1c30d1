"""Cross-O-Grams in Play mode."""

from ocky_device.games.grams.crossword import CrosswordScreen
from ocky_device.widgets.menu import choose

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ocky_core.games.cross_o_grams.play import Rules
    from ocky_device.games.grams.spelling import Action


class CrossOGramsScreen(CrosswordScreen):
    state: "Rules"

    def aside(self) -> str:
        return f"stock {len(self.state.stock)}"

    def keys(self) -> "dict[str, Action]":
        keys = super().keys()
        if self.state.may_discard():
            keys["y"] = ("Draw", self._offer_discard)
        if self.state.layout:
            keys["a"] = ("Look", self.place)
        return keys

    def _offer_discard(self) -> None:
        cards = sorted(set(self.state.playable(self.seat())))
        labels = ["Discard " + card for card in cards] + ["Draw"]
        choose(self.app, "Before drawing", labels, lambda at: self.play(labels[at].lower()))
