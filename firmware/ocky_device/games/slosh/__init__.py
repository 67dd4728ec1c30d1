"""The screens of Slosh."""

SCREENS = {"play": "slosh.play.SloshCurtain"}
