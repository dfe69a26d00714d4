"""Playing a game, setting one up, and sharing it."""
