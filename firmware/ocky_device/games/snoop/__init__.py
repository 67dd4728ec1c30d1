"""The screens of SNOOP."""

SCREENS = {
    "table": "snoop.scoreboard.SnoopScoreboard",
    "table choice": "snoop.scoreboard.CardChoice",
    "table over": "snoop.round_scores.SnoopGameOver",
    "play": "snoop.play.SnoopCurtain",
    "play over": "snoop.round_scores.SnoopGameOver",
}
