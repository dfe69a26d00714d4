"""Tournaments between strategies."""
