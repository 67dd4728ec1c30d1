"""The screens of the core's score pad. They serve any game that has none of its own."""
