"""Live classes: what the users of one server share."""
