"""The screens of Spite and Malice."""
