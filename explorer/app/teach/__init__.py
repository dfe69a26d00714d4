"""Teach: the plan, a teacher's own lessons and boards, and printing."""
