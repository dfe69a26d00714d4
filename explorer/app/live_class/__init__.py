"""The pages of a live class."""
