"""The screens of Casino-Grams."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.casino_grams.play import CasinoScreen

SCREENS = {"play": GameScreens(CasinoScreen)}
