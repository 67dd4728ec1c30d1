"""The screens of Spite and Malice."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.spite_and_malice.play import SpiteCurtain

SCREENS = {"play": GameScreens(SpiteCurtain)}
