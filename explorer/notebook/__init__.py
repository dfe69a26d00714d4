"""What a notebook uses: the stepper, tables, checked exercises and the tournament."""
