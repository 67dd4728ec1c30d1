"""The screens of An-O-Grams."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.an_o_grams.play import AnOGramsScreen

SCREENS = {"play": GameScreens(AnOGramsScreen)}
