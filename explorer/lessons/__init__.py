"""Lessons and exercises as data. The engine works out every answer; none is stored."""
