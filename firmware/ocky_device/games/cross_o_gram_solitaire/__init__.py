"""The screens of Cross-O-Gram Solitaire."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.grams.klondike import KlondikeScreen

SCREENS = {"play": GameScreens(KlondikeScreen)}
