"""Slosh's earlier hands, corrected as they were entered: in spots, or tile by tile."""

from ocky_device.games.slosh.counting import Spots
from ocky_device.screens.history import History


class Hands(History):
    ENTRY = Spots
