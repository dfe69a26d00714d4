"""Sheets to print, each one self-contained HTML for A4."""
