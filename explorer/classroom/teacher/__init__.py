"""The teacher's side of a live class."""
