"""A package for each game with screens of its own, named after its id. See `game_screens`."""
