"""The screens of Boxes."""

SCREENS = {"play": "boxes.curtain.BoxesCurtain", "play over": "boxes.game_over.BoxesGameOver"}
