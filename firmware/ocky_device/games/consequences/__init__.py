"""The screens of Consequences."""

SCREENS = {
    "table": "consequences.table_mode.PromptScreen",
    "play": "consequences.curtain.ConsequencesCurtain",
    "play over": "consequences.game_over.ConsequencesGameOver",
}
