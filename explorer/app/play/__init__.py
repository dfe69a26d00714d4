"""Play: one game, and the forms that start one."""
