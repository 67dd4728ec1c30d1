"""The screens of Suicide chess."""

SCREENS = {
    "play": "suicide_chess.curtain.ChessCurtain",
    "play over": "suicide_chess.game_over.ChessGameOver",
}
