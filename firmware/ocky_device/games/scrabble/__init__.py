"""The screens of Scrabble. The two modes together would take too much heap."""

SCREENS = {"table": "table_mode", "play": "play_mode"}
