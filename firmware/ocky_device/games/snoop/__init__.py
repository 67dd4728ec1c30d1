"""The screens of SNOOP."""
