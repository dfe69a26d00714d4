"""Sniggle: rules S1 to S21."""
