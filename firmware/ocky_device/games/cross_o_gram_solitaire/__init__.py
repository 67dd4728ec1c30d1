"""The screens of Cross-O-Gram Solitaire."""

SCREENS = {"play": "grams.klondike.KlondikeScreen"}
