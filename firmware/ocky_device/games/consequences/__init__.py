"""The screens of Consequences."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.consequences.curtain import ConsequencesCurtain
from ocky_device.games.consequences.game_over import ConsequencesGameOver

SCREENS = {
    "table": "table_mode",
    "play": GameScreens(ConsequencesCurtain, game_over=ConsequencesGameOver),
}
