"""The screens of Casino-Grams."""

SCREENS = {"play": "casino_grams.play.CasinoScreen"}
