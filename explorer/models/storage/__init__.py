"""The copy of a user's work that the browser stores."""
