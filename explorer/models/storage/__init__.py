"""The copy of a user's work that the browser stores.

schema.py says what is stored and under which names; start there.
"""
