"""The screens of Casino-Grams."""
