"""The screens of Yahtzee."""

SCREENS = {"table": "yahtzee.card.Card"}
