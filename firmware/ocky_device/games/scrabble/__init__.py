"""The screens of Scrabble."""

SCREENS = {
    "table": "scrabble.table_mode.ScrabbleScoreboard",
    "play": "scrabble.play_mode.ScrabbleCurtain",
}
