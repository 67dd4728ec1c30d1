"""The screens of 'Thai' Patience."""

SCREENS = {
    "play": "thai_patience.play.PatienceCurtain",
    "play over": "thai_patience.game_over.PatienceGameOver",
}
