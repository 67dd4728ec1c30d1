"""The screens of Twitch."""

SCREENS = {"table": "twitch.scoreboard.TwitchScoreboard", "play": "twitch.play.TwitchCurtain"}
