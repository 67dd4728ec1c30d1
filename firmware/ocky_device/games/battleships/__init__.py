"""The screens of Battleships."""
