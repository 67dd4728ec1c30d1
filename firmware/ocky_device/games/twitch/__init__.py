"""The screens of Twitch."""
