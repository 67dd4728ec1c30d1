"""The screens of Double Solitaire."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.grams.klondike import KlondikeScreen

SCREENS = {"play": GameScreens(KlondikeScreen)}
