"""The screens of Battleships."""

SCREENS = {
    "table": "battleships.curtain.BattleshipsCurtain",
    "play": "battleships.curtain.BattleshipsCurtain",
}
