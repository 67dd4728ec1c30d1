"""The screens of Suicide chess."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.suicide_chess.curtain import ChessCurtain
from ocky_device.games.suicide_chess.game_over import ChessGameOver

SCREENS = {"play": GameScreens(ChessCurtain, game_over=ChessGameOver)}
