"""The screens of Cross-O-Grams."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.cross_o_grams.play import CrossOGramsScreen

SCREENS = {"play": GameScreens(CrossOGramsScreen)}
