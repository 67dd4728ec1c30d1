"""The screens of Cross-O-Grams."""
