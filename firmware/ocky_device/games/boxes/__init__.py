"""The screens of Boxes."""
