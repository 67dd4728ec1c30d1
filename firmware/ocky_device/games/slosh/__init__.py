"""The screens of Slosh."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.slosh.play import SloshCurtain

SCREENS = {"play": GameScreens(SloshCurtain)}
