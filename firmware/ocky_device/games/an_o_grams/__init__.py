"""The screens of An-O-Grams."""

SCREENS = {"play": "an_o_grams.play.AnOGramsScreen"}
