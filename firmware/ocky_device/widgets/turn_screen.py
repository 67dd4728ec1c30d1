"""The screen on which people take their turns, in a game with no secrets."""

from ocky_core import bots
from ocky_device.widgets.screen import GameScreen


class TurnScreen(GameScreen):
    """Opened over a Curtain. It closes on a computer's turn, which the Curtain plays."""

    KEY_ORDER: tuple[str, ...] = ("right", "down", "x", "y")
    HINTS = True

    def begin_turn(self) -> None:
        raise NotImplementedError

    def refresh(self) -> None:
        self.work = None
        if bots.level_to_act(self.app.match.state):
            self.app.back()
        else:
            self.begin_turn()

    def hint(self) -> None:
        self.app.say("Looking for a hint", at_top=True)
        super().hint()
