"""A pupil's side of a live class."""
