"""Widgets that each show one model, and work alone."""
