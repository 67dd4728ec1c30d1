"""The screens of 'Thai' Patience."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.thai_patience.game_over import PatienceGameOver
from ocky_device.games.thai_patience.play import PatienceCurtain

SCREENS = {"play": GameScreens(PatienceCurtain, game_over=PatienceGameOver)}
