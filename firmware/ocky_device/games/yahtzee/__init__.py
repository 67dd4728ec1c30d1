"""The screens of Yahtzee."""

from ocky_device.game_screens import GameScreens
from ocky_device.games.yahtzee.card import Card

SCREENS = {"table": GameScreens(Card)}
