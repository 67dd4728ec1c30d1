"""The screens of Scrabble."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.scrabble.play_mode import ScrabbleCurtain

SCREENS = {"table": "table_mode", "play": GameScreens(ScrabbleCurtain)}
