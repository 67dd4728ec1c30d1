"""The screens of 'Thai' Patience."""
