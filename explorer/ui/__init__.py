"""What every screen is built from: models to watch, long jobs, the board, panels and controls."""
