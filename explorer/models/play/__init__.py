"""Playing a game, and setting one up."""
