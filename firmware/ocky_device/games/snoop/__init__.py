"""The screens of SNOOP."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.snoop.play import SnoopCurtain
from ocky_device.games.snoop.round_scores import SnoopGameOver

SCREENS = {"table": "scoreboard", "play": GameScreens(SnoopCurtain, game_over=SnoopGameOver)}
