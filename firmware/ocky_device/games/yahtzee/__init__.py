"""The screens of Yahtzee."""
