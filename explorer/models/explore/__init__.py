"""Odds, the coach and the lab."""
