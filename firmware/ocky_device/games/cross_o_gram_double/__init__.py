"""The screens of Double Solitaire."""

SCREENS = {"play": "grams.klondike.KlondikeScreen"}
