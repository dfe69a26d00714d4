"""Explore: the analysis board."""
