"""The screens of Suicide chess."""
