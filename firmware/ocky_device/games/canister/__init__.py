"""The screens of Canister Solitaire."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.canister.play import CanisterScreen

SCREENS = {"play": GameScreens(CanisterScreen)}
