"""The screens of Boxes."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.boxes.curtain import BoxesCurtain
from ocky_device.games.boxes.game_over import BoxesGameOver

SCREENS = {"play": GameScreens(BoxesCurtain, game_over=BoxesGameOver)}
