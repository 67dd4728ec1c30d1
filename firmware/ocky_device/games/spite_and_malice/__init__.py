"""The screens of Spite and Malice."""

SCREENS = {"play": "spite_and_malice.play.SpiteCurtain"}
