"""The screens of Slosh."""
