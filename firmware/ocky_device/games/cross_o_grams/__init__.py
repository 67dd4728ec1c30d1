"""The screens of Cross-O-Grams."""

SCREENS = {"play": "cross_o_grams.play.CrossOGramsScreen"}
