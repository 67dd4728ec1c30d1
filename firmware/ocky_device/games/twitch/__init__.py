"""The screens of Twitch. With the detector, the two modes together would take too much heap."""

SCREENS = {"table": "scoreboard", "play": "play"}
