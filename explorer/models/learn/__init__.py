"""Lessons, practice and the rulebook's examples."""
