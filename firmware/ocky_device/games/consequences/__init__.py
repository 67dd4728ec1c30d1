"""The screens of Consequences."""
