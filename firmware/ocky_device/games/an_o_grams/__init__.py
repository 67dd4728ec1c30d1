"""The screens of An-O-Grams."""
